//! The coach's facts in English.

use super::outlook::{Drawback, Outcome, Viewpoint};
use super::reason::{Alternative, Merit};
use crate::notation::words::{self, agree, amount, sentence};
use crate::notation::{describe_danger_briefly, describe_refusal};
use crate::rules::{Crossing, Load, Refusal, Side};

impl Viewpoint<'_> {
    /// Why `best` is the load to take: a sentence on the alternatives, and one on the load itself.
    pub fn explain(&self, best: &Crossing) -> String {
        let reason = self.reason(best);
        let alternatives: Vec<String> =
            reason.alternatives.iter().map(|each| self.tell_alternative(each)).collect();
        let merits: Vec<String> = reason.merits.iter().map(|each| self.tell_merit(each, best)).collect();
        let clauses = [alternatives, merits].into_iter().filter(|clauses| !clauses.is_empty());
        clauses.map(|clauses| sentence(&clauses.join("; "))).collect::<Vec<_>>().join(" ")
    }

    /// What is wrong with a detour, as a predicate.
    pub fn tell_detour(&self, detour: &Crossing) -> String {
        match self.best().and_then(|best| self.drawback(detour, &best)) {
            Some(drawback) => tell_drawback(&drawback),
            None => "leads where nothing beats rowing straight back".to_owned(),
        }
    }

    /// What the load in the boat would do.
    pub(super) fn tell_considered(&self, load: &Load, outcome: &Outcome, best: &Load) -> String {
        let puzzle = self.puzzle();
        match outcome {
            Outcome::Refused(refusal) => {
                format!("your load cannot sail: {}", describe_refusal(puzzle, refusal))
            }
            Outcome::Unsafe(danger) => {
                format!("your load would lose: {}", describe_danger_briefly(puzzle, danger))
            }
            Outcome::Best(_) if load == best => "your load is right".to_owned(),
            Outcome::Best(_) => "your load is just as good as this one".to_owned(),
            Outcome::Detour { crossing, .. } => {
                format!("your load is a detour: it {}", self.tell_detour(crossing))
            }
        }
    }

    fn tell_alternative(&self, alternative: &Alternative) -> String {
        let puzzle = self.puzzle();
        match alternative {
            Alternative::Refused(load, refusal) => {
                let riders = words::some(puzzle, load);
                match refusal {
                    Refusal::NoRower => format!("{riders} cannot row"),
                    Refusal::TooHeavy { .. } => format!("{riders} would be too heavy for the boat"),
                    _ => format!("{riders} may not sail, as {}", describe_refusal(puzzle, refusal)),
                }
            }
            Alternative::Unsafe(load, danger) => {
                let verb = match self.here.boat() {
                    Side::Left => agree(load.size(), "goes alone", "go"),
                    Side::Right => agree(load.size(), "returns alone", "return"),
                };
                format!(
                    "if {} {verb}, {}",
                    words::some(puzzle, load),
                    describe_danger_briefly(puzzle, danger)
                )
            }
            Alternative::Detour(load, drawback) => {
                let concession = if puzzle.rules().is_empty() { "" } else { "is safe, but " };
                format!("sending {} {concession}{}", self.riders(load), tell_drawback(drawback))
            }
        }
    }

    fn tell_merit(&self, merit: &Merit, best: &Crossing) -> String {
        let puzzle = self.puzzle();
        let one = |group| words::some(puzzle, &puzzle.empty_load().with(group, 1));
        match merit {
            Merit::Finishes => "that crossing reaches the goal".to_owned(),
            Merit::Retreats => "the last crossing led away from the goal, and this takes it back".to_owned(),
            Merit::NothingElseIsSafe => "no other load can cross safely".to_owned(),
            Merit::OnlyOtherUndoes => "the only other safe load just undoes the last crossing".to_owned(),
            Merit::Ties { example, others: 1 } => format!("sending {} is equally good", self.riders(example)),
            Merit::Ties { example, others } => {
                format!("{others} other loads are equally good, such as {}", self.riders(example))
            }
            Merit::SharesTime { slow, slowest } => format!(
                "{} needs {} anyway, so {} rides along at no extra cost",
                one(*slowest),
                amount(puzzle.group(*slowest).minutes().into(), "minute"),
                one(*slow),
            ),
            Merit::Stations(rider) => format!("this puts {} in place for a later trip back", one(*rider)),
            Merit::Prepares(next) => {
                let (riders, staying) = (words::some(puzzle, next.load()), best.load().minus(next.load()));
                let is_distinct = staying.present().all(|(group, _)| next.load().count(group) == 0);
                match next.to() {
                    Side::Right => format!("this brings the boat for {riders} to cross next"),
                    Side::Left if staying.is_empty() || !is_distinct => {
                        format!("then {riders} can bring the boat back")
                    }
                    Side::Left => {
                        format!(
                            "then {riders} can bring the boat back, leaving {} across",
                            words::some(puzzle, &staying)
                        )
                    }
                }
            }
        }
    }

    fn riders(&self, load: &Load) -> String {
        format!("{}{}", words::some(self.puzzle(), load), agree(load.size(), " alone", ""))
    }
}

fn tell_drawback(drawback: &Drawback) -> String {
    match drawback {
        Drawback::Undoes => "just undoes the last crossing".to_owned(),
        Drawback::DeadEnd { size: 1 } => "leaves no way on but straight back".to_owned(),
        Drawback::DeadEnd { size } => format!("leads into a dead end of {size} positions"),
        Drawback::Slower { minutes, instead_of } => {
            format!("takes {} instead of {instead_of}", amount(*minutes, "minute"))
        }
        Drawback::CostsLater(minutes) => format!("loses {} later on", amount(*minutes, "minute")),
        Drawback::LeavesBehind(more) => format!("leaves {more} more on the wrong bank"),
    }
}
