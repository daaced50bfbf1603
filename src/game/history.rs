//! What has been played, and what can be redone.

use crate::rules::Crossing;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Cross(Crossing),
    /// A move like any other, so that it can be undone.
    StartOver,
}

impl Move {
    fn crossing(&self) -> Option<&Crossing> {
        match self {
            Move::Cross(crossing) => Some(crossing),
            Move::StartOver => None,
        }
    }
}

/// Whether the player has had hints, auto-play, the map or the review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Never,
    /// Only before starting over. Undoing that brings the help back.
    EarlierAttempt,
    ThisAttempt,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    moves: Vec<Move>,
    /// The moves after these have been undone.
    played: usize,
}

impl History {
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn played(&self) -> usize {
        self.played
    }

    /// The crossing that led to the present position, unless that is the start.
    pub fn last_crossing(&self) -> Option<&Crossing> {
        self.moves[..self.played].last()?.crossing()
    }

    /// The crossings since the start, or since starting over.
    pub fn trail(&self) -> Vec<&Crossing> {
        let mut trail: Vec<_> = self.moves[..self.played].iter().rev().map_while(Move::crossing).collect();
        trail.reverse();
        trail
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    pub(super) fn push(&mut self, next: Move) {
        self.moves.truncate(self.played);
        self.moves.push(next);
        self.played += 1;
    }

    pub(super) fn undo(&mut self) -> Option<&Move> {
        self.played = self.played.checked_sub(1)?;
        self.moves.get(self.played)
    }

    pub(super) fn redo(&mut self) -> Option<&Move> {
        let next = self.moves.get(self.played)?;
        self.played += 1;
        Some(next)
    }
}
