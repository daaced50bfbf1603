//! Who may not be with whom.

use super::GroupId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RuleKind {
    /// Broken where victims < threats + margin.
    Outnumber { margin: i32 },
    /// Broken where none of these guardians is present.
    Apart { unless: Vec<GroupId> },
}

/// A condition on every place where victims and threats are together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub kind: RuleKind,
    pub victims: Vec<GroupId>,
    pub threats: Vec<GroupId>,
    pub in_boat: bool,
    pub says: Option<String>,
}

impl Rule {
    /// Whether the rule is broken in a place that holds `count(group)` of each group.
    pub(super) fn is_broken(&self, count: impl Fn(GroupId) -> u32) -> bool {
        let sum = |groups: &[GroupId]| groups.iter().map(|&group| i64::from(count(group))).sum::<i64>();
        let victims = sum(&self.victims);
        if victims == 0 {
            return false;
        }
        let threats = sum(&self.threats);
        threats > 0
            && match &self.kind {
                RuleKind::Outnumber { margin } => victims < threats + i64::from(*margin),
                RuleKind::Apart { unless } => sum(unless) == 0,
            }
    }
}
