//! Plays a written plan through the checker.

use super::reader::{Order, Step};
use super::{describe_danger, describe_refusal, write_position};
use crate::rules::{Crossing, Load, Position, Puzzle};

/// What became of a [`WrittenPlan`](super::WrittenPlan).
#[derive(Clone, Debug)]
pub struct Replay {
    crossings: Vec<Crossing>,
    fault: Option<Fault>,
    solved: bool,
}

/// The first illegal step of a plan.
#[derive(Clone, Debug)]
pub struct Fault {
    step: usize,
    line: usize,
    load: Option<Load>,
    message: String,
}

impl Replay {
    pub(super) fn of<'a>(puzzle: &Puzzle, steps: impl IntoIterator<Item = &'a Step>) -> Replay {
        let mut crossings: Vec<Crossing> = Vec::new();
        let mut position = puzzle.start().clone();
        for (number, step) in (1..).zip(steps) {
            let load = step.load(&position);
            match load.clone().and_then(|load| safe_crossing(puzzle, &position, &load)) {
                Ok(crossing) => {
                    position = crossing.position().clone();
                    crossings.push(crossing);
                }
                Err(message) => {
                    let fault = Fault { step: number, line: step.line, load: load.ok(), message };
                    return Replay { crossings, fault: Some(fault), solved: false };
                }
            }
        }
        Replay { crossings, fault: None, solved: position == *puzzle.goal() }
    }

    /// The legal steps.
    pub fn crossings(&self) -> &[Crossing] {
        &self.crossings
    }

    /// What the legal steps cost.
    pub fn cost(&self) -> u64 {
        self.crossings.iter().map(Crossing::cost).sum()
    }

    /// The step that ended the replay early, if any.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Whether every step is legal and the last one reaches the goal.
    pub fn is_solved(&self) -> bool {
        self.solved
    }
}

impl Fault {
    /// The step, from 1.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The line it is written on, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Why it is illegal.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The load that the checker rejected, if the step got that far.
    pub(crate) fn load(&self) -> Option<&Load> {
        self.load.as_ref()
    }
}

impl Step {
    /// The load that this step asks for at `from`, or why it makes no sense there.
    pub(crate) fn load(&self, from: &Position) -> Result<Load, String> {
        let side = from.boat();
        if self.to == Some(side) {
            return Err(format!(
                "the arrow or direction says {side}, but the boat is on the {side} bank and can only go {}",
                side.opposite()
            ));
        }
        match &self.order {
            Order::Sail(load) => Ok(load.clone()),
            Order::Arrive(next) => from.load_to(next).ok_or_else(|| {
                format!(
                    "no crossing leads from {} to {}: the boat and everyone who moves must go {}",
                    write_position(from),
                    write_position(next),
                    side.opposite()
                )
            }),
        }
    }
}

fn safe_crossing(puzzle: &Puzzle, from: &Position, load: &Load) -> Result<Crossing, String> {
    let crossing = puzzle.cross(from, load).map_err(|refusal| describe_refusal(puzzle, &refusal))?;
    match puzzle.danger(crossing.position()) {
        Some(danger) => Err(describe_danger(puzzle, &danger)),
        None => Ok(crossing),
    }
}
