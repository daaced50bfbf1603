//! Grades the crossings of an attempt.

use super::coach::{Outcome, Viewpoint};
use super::{Game, Help, Remark, Tone};
use crate::notation::describe_danger;
use crate::notation::words::{self, sentence};
use crate::rules::{Crossing, Load, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grade {
    Best,
    Detour { extra: u64, better: Load },
    Loses,
}

impl Grade {
    pub fn name(&self) -> &'static str {
        match self {
            Grade::Best => "best",
            Grade::Detour { .. } => "detour",
            Grade::Loses => "loses",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub from: Position,
    pub crossing: Crossing,
    pub grade: Grade,
}

/// The graded crossings of an attempt. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    entries: Vec<Entry>,
}

impl Game {
    /// Grades this attempt, which counts as help with whatever is played next.
    ///
    /// # Errors
    ///
    /// What to tell the player when there is nothing to grade, or nothing to grade it by.
    pub fn review(&mut self) -> Result<Review, Remark> {
        let excuse = |text: String| Remark::new(Tone::Warning, text);
        let Some(solution) = self.solution().filter(|solution| solution.shortest().is_some()) else {
            let waiting = || excuse(format!("No review yet: the solver is {}", self.thinking()));
            return Err(self.solver_trouble().unwrap_or_else(waiting));
        };
        let grade = |(from, crossing): (&Position, &Crossing)| {
            let viewpoint = Viewpoint::at(solution, &[from])?;
            let grade = match viewpoint.judge(crossing.load()) {
                Outcome::Best(_) => Grade::Best,
                Outcome::Detour { extra, .. } => {
                    Grade::Detour { extra, better: viewpoint.best()?.load().clone() }
                }
                Outcome::Unsafe(_) | Outcome::Refused(_) => Grade::Loses,
            };
            Some(Entry { from: from.clone(), crossing: crossing.clone(), grade })
        };
        let entries: Vec<Entry> =
            self.positions().into_iter().zip(self.history().trail()).filter_map(grade).collect();
        if entries.is_empty() {
            return Err(excuse("Nothing to review yet: make a crossing first.".to_owned()));
        }
        self.set_help(Help::ThisAttempt);
        Ok(Review { entries })
    }
}

impl Review {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The index of the crossing that lost the game.
    pub fn loss(&self) -> Option<usize> {
        self.entries.iter().position(|entry| entry.grade == Grade::Loses)
    }

    /// `13 crossings: 12 best, 1 detour`.
    pub fn tally(&self) -> String {
        let count = |wanted: fn(&Grade) -> bool| {
            self.entries.iter().filter(|entry| wanted(&entry.grade)).count() as u64
        };
        format!(
            "{}: {} best, {}{}",
            words::amount(self.entries.len() as u64, "crossing"),
            count(|grade| *grade == Grade::Best),
            words::amount(count(|grade| matches!(grade, Grade::Detour { .. })), "detour"),
            if self.loss().is_some() { ", 1 that loses" } else { "" },
        )
    }

    /// Why the crossing at `index` got its grade.
    pub fn comment(&self, game: &Game, index: usize) -> Option<String> {
        let Entry { crossing, .. } = self.entries.get(index)?;
        let positions: Vec<&Position> =
            self.entries[index.saturating_sub(1)..=index].iter().map(|entry| &entry.from).collect();
        let viewpoint = Viewpoint::at(game.solution()?, &positions)?;
        let instead = |fault: String| {
            let better = viewpoint.best()?;
            let riders = words::crowd(game.puzzle(), better.load());
            Some(format!("{} Better: {riders}.", sentence(&fault)))
        };
        match viewpoint.judge(crossing.load()) {
            Outcome::Best(best) => Some(viewpoint.explain(&best)),
            Outcome::Detour { crossing, extra } => instead(format!(
                "it costs {}: it {}",
                words::cost(game.puzzle(), extra),
                viewpoint.tell_detour(&crossing)
            )),
            Outcome::Unsafe(danger) => {
                instead(format!("after this, {}", describe_danger(game.puzzle(), &danger)))
            }
            Outcome::Refused(_) => None,
        }
    }
}
