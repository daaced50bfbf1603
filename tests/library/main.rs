//! The public library, used as another crate would use it.
#![allow(clippy::unwrap_used)]

mod cross_check;
mod figures;
mod plans;
mod puzzle_files;
