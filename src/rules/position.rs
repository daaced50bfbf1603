//! Where everybody is between crossings.

use std::fmt;

use super::{Crowd, Load};

/// A bank of the river.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Side {
    /// Where everybody starts, unless the puzzle says otherwise.
    Left,
    /// Where everybody must end, unless the puzzle says otherwise.
    Right,
}

impl Side {
    pub(crate) fn opposite(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::Left => "left",
            Side::Right => "right",
        })
    }
}

/// Who is on the left bank, and where the boat is moored.
///
/// [`notation::read_position`](crate::notation::read_position) makes one from text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    left: Crowd,
    boat: Side,
}

impl Position {
    pub(crate) fn new(left: Crowd, boat: Side) -> Self {
        Self { left, boat }
    }

    /// Who is on the left bank. [`Puzzle::bank`](super::Puzzle::bank) gives either bank.
    pub fn left(&self) -> &Crowd {
        &self.left
    }

    /// The bank where the boat is moored.
    pub fn boat(&self) -> Side {
        self.boat
    }

    /// Where `load` leads, with no judgement of it.
    pub(super) fn after(&self, load: &Load) -> Position {
        let left = match self.boat {
            Side::Left => self.left.minus(load),
            Side::Right => self.left.plus(load),
        };
        Position::new(left, self.boat.opposite())
    }

    /// The load that would lead to `next`, if the boat and everybody who moves go the same way.
    pub(crate) fn load_to(&self, next: &Position) -> Option<Load> {
        let load = Load::of(match self.boat {
            Side::Left => self.left.minus(&next.left),
            Side::Right => next.left.minus(&self.left),
        });
        (self.after(&load) == *next).then_some(load)
    }
}
