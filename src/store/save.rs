//! A game as its moves. Loading replays them through the checker, so a save cannot cheat.

use serde::{Deserialize, Serialize};

use super::Slot;
use crate::game::{Game, Help, Move};
use crate::rules::{Load, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Save {
    /// For people who look at the file.
    #[serde(default)]
    title: String,
    pub edition: Option<String>,
    moves: Vec<SavedMove>,
    /// The moves after these have been undone.
    played: usize,
    #[serde(with = "SavedHelp")]
    help: Help,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedMove {
    Cross(Vec<u32>),
    StartOver,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Help", rename_all = "snake_case")]
enum SavedHelp {
    Never,
    EarlierAttempt,
    ThisAttempt,
}

impl Save {
    pub fn of(slot: &Slot, game: &Game) -> Save {
        let saved = |each: &Move| match each {
            Move::Cross(crossing) => SavedMove::Cross(crossing.load().counts().to_vec()),
            Move::StartOver => SavedMove::StartOver,
        };
        Save {
            title: game.puzzle().title().to_owned(),
            edition: slot.edition().map(str::to_owned),
            moves: game.history().moves().iter().map(saved).collect(),
            played: game.history().played(),
            help: game.help(),
        }
    }

    /// `None` if these moves could not have been played.
    pub fn replay(&self, puzzle: &Puzzle) -> Option<Game> {
        let mut game = Game::new(puzzle.clone());
        for each in &self.moves {
            let played = match each {
                SavedMove::Cross(counts) => {
                    counts.len() == puzzle.groups().len()
                        && game.row(&Load::new(counts.iter().copied())).is_ok()
                }
                SavedMove::StartOver => game.start_over(),
            };
            if !played {
                return None;
            }
        }
        for _ in 0..self.moves.len().checked_sub(self.played)? {
            game.undo();
        }
        game.set_help(self.help);
        Some(game)
    }
}
