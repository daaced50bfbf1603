//! Positions as text: `3,1,R`, or `(3, 1, 0)` as textbooks write it.

use super::words;
use crate::rules::{Crowd, Group, Position, Puzzle, Side};

/// Why some text is not a position of the puzzle, and how to write one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(String);

/// The left bank's counts in group order, then the boat's side: `3,1,R`.
pub fn write_position(position: &Position) -> String {
    let counts: String = position.left().counts().iter().map(|count| format!("{count},")).collect();
    let side = match position.boat() {
        Side::Left => 'L',
        Side::Right => 'R',
    };
    format!("{counts}{side}")
}

/// Reads what [`write_position`] writes. Brackets and spaces are allowed, and the side may be
/// `L`, `left` or `1`, or `R`, `right` or `0`. The position need not be safe.
///
/// # Errors
///
/// The text has another form, or counts more of a group than the puzzle has.
pub fn read_position(puzzle: &Puzzle, text: &str) -> Result<Position, PositionError> {
    read_position_of(puzzle.groups(), text)
}

/// [`read_position`] for a puzzle that is still being put together.
pub(crate) fn read_position_of(groups: &[Group], text: &str) -> Result<Position, PositionError> {
    let lower = text.to_lowercase();
    let is_separator = |c: char| c.is_whitespace() || ",;()[]<>'\"".contains(c);
    let fields: Vec<&str> = lower.split(is_separator).filter(|field| !field.is_empty()).collect();
    let parsed = fields.split_last().and_then(|(side, counts)| {
        let counts: Vec<u32> = counts.iter().map(|count| count.parse().ok()).collect::<Option<_>>()?;
        (counts.len() == groups.len()).then_some(Position::new(Crowd::new(counts), read_side(side)?))
    });
    let Some(position) = parsed else {
        return Err(PositionError(format!(
            "`{}` is not a position: count the {} on the left bank, then give the boat's side, as in `{}`",
            words::excerpt(text),
            words::list(groups.iter().map(Group::plural), "and"),
            write_position(&Position::new(Crowd::new(groups.iter().map(Group::count)), Side::Left)),
        )));
    };
    match groups.iter().find(|group| position.left().count(group.id()) > group.count()) {
        Some(group) => Err(PositionError(format!(
            "`{}` puts {} on the left bank, but the puzzle has only {}",
            words::excerpt(text),
            words::counted(group, position.left().count(group.id())),
            group.count(),
        ))),
        None => Ok(position),
    }
}

pub(super) fn read_side(field: &str) -> Option<Side> {
    match field {
        "l" | "left" | "1" => Some(Side::Left),
        "r" | "right" | "0" => Some(Side::Right),
        _ => None,
    }
}
