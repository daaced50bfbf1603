//! What the game says about itself, in the same words on screen and in plain play.

use super::{Game, Knowledge, Status};
use crate::notation::words::{self, sentence};
use crate::notation::{briefing, describe_danger};
use crate::rules::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Hint,
    Warning,
    Loss,
    Win,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub tone: Tone,
    pub headline: String,
    pub detail: String,
}

impl Remark {
    pub fn new(tone: Tone, headline: impl Into<String>) -> Remark {
        Remark { tone, headline: headline.into(), detail: String::new() }
    }

    pub fn with(self, detail: impl Into<String>) -> Remark {
        Remark { detail: detail.into(), ..self }
    }

    /// The goal and the rules.
    pub fn briefing(puzzle: &Puzzle) -> Remark {
        Remark::new(Tone::Plain, briefing::task(puzzle)).with(briefing::rules(puzzle).join(" "))
    }

    pub fn moored(cause: &str) -> Remark {
        Remark::new(Tone::Warning, format!("The boat stays moored: {cause}."))
    }

    /// Headline and detail, run together.
    pub fn paragraph(&self) -> String {
        format!("{} {}", self.headline, self.detail)
    }
}

impl Game {
    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Remark> {
        match self.status() {
            Status::Playing => None,
            Status::Lost(danger) => {
                let cause = sentence(&describe_danger(self.puzzle(), &danger));
                Some(Remark::new(Tone::Loss, cause).with(danger.says().unwrap_or_default()))
            }
            Status::Won => Some(self.victory()),
        }
    }

    /// What the player should hear from the solver without asking.
    pub fn solver_trouble(&self) -> Option<Remark> {
        match self.knowledge() {
            Knowledge::Hopeless(_, why) => {
                Some(Remark::new(Tone::Warning, why.headline()).with(why.detail(self.puzzle())))
            }
            Knowledge::Failed(cause) => Some(
                Remark::new(Tone::Warning, format!("The solver failed: {}.", words::excerpt(cause)))
                    .with("You can play on, without hints."),
            ),
            Knowledge::Thinking(_) | Knowledge::Solvable(_) => None,
        }
    }

    /// That the solver is thinking, and how far it has come.
    pub fn thinking(&self) -> String {
        match self.knowledge() {
            Knowledge::Thinking(Some(progress)) => {
                format!("thinking, {} positions so far...", progress.done())
            }
            _ => "thinking...".to_owned(),
        }
    }

    /// The running score, as names and values: `Crossings 2`, `Shortest 11`.
    pub fn score(&self) -> Vec<(&'static str, String)> {
        let (travelled, is_timed) = (self.travelled(), self.puzzle().is_timed());
        let mut score = vec![("Crossings", travelled.crossings().to_string())];
        score.extend(is_timed.then(|| ("Minutes", travelled.cost().to_string())));
        let unit = if is_timed { " min" } else { "" };
        score.extend(self.shortest().map(|shortest| ("Shortest", format!("{}{unit}", shortest.cost()))));
        score
    }

    fn victory(&self) -> Remark {
        let (puzzle, travelled) = (self.puzzle(), self.travelled());
        let cheer = if puzzle.ends_across() { "Everyone is across" } else { "Goal reached" };
        let took = format!("It took {}", words::length(puzzle, travelled.cost(), travelled.crossings()));
        let detail = match self.shortest() {
            Some(shortest) if shortest.cost() == travelled.cost() => format!("{took}, the fewest possible."),
            Some(shortest) => format!("{took}; it can be done in {}.", words::cost(puzzle, shortest.cost())),
            None => format!("{took}."),
        };
        Remark::new(Tone::Win, format!("{cheer}!")).with(detail)
    }
}
