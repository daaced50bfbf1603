//! Hints and their reasons. Nothing is scripted: `outlook` judges loads with the checker and the
//! solver's distances, `reason` picks the facts worth telling, and `wording` puts them in English.

mod outlook;
mod reason;
#[cfg(test)]
mod tests;
mod wording;

pub(super) use outlook::{Outcome, Viewpoint};

use super::{Game, Help, Knowledge, Remark, Status, Tone};
use crate::notation::words;
use crate::rules::{Load, Side};

/// What the game answers when asked for the next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub remark: Remark,
    /// The load to row next, if there is one.
    pub load: Option<Load>,
}

impl Game {
    /// The first move of a shortest plan and its reason, after a verdict on `considered`.
    /// Advice counts as help.
    pub fn hint(&mut self, considered: &Load) -> Hint {
        self.advise(|viewpoint, best, order| {
            let preface = (!considered.is_empty()).then(|| viewpoint.tell_considered(considered, best));
            match preface {
                Some(preface) => format!("Hint: {preface}.\n{}", words::capitalised(&order)),
                None => format!("Hint: {order}"),
            }
        })
        .unwrap_or_else(|| self.no_advice())
    }

    /// A hint in the words of auto-play.
    pub fn narration(&mut self) -> Hint {
        self.advise(|_, _, order| format!("Auto-play: {order}")).unwrap_or_else(|| self.no_advice())
    }

    fn advise(&mut self, headline: impl FnOnce(&Viewpoint, &Load, String) -> String) -> Option<Hint> {
        let positions = self.positions();
        let viewpoint = Viewpoint::at(self.solution()?, &positions)?;
        let best = viewpoint.best()?;
        let riders = words::crowd(self.puzzle(), best.load());
        let order = match best.to() {
            Side::Right => format!("take {riders} across"),
            Side::Left => format!("bring {riders} back"),
        };
        let remaining = viewpoint.remaining();
        let mut to_go = format!("{} to go", words::amount(remaining.crossings(), "crossing"));
        if self.puzzle().is_timed() {
            to_go += &format!(", in {}", words::cost(self.puzzle(), remaining.cost()));
        }
        let headline = headline(&viewpoint, best.load(), format!("{order}. {to_go}."));
        let remark = Remark::new(Tone::Hint, headline).with(viewpoint.explain(&best));
        self.set_help(Help::ThisAttempt);
        Some(Hint { remark, load: Some(best.load().clone()) })
    }

    fn no_advice(&self) -> Hint {
        let hint = |text: &str| Remark::new(Tone::Hint, format!("Hint: {text}"));
        let ending = self.ending().unwrap_or_else(|| hint(&self.thinking()));
        let remark = match (self.status(), self.knowledge()) {
            (Status::Lost(_), _) => hint("undo the last crossing.").with(ending.headline),
            (Status::Playing, Knowledge::Hopeless(_, why)) => {
                hint("none can help.").with(format!("{} {}", why.headline(), why.detail(self.puzzle())))
            }
            (Status::Playing, _) => self.solver_trouble().unwrap_or(ending),
            (Status::Won, _) => ending,
        };
        Hint { remark, load: None }
    }
}
