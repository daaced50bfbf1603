//! The largest puzzle accepted. `docs/limits.md` gives the reasons.

pub(crate) const GROUPS: u64 = 26;
pub(crate) const GROUP_SIZE: u64 = 10_000;
pub(crate) const RULES: u64 = 200;
pub(crate) const POSITIONS: u64 = 20_000_000;
pub(crate) const LOADS: u64 = 50_000;
/// Positions times loads: the most steps that a search can take.
pub(crate) const WORK: u64 = 50_000_000_000;
