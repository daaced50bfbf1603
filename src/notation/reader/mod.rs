//! Reads plans as people write them, and refuses where it cannot be sure.
//!
//! ```text
//! plan   = { line }                         blank lines, comments and headings are skipped
//! line   = { arrow | phrase }               parted by numbering, brackets, `;`, `.` and "then"
//! phrase = tuple | piece { "," piece }      a tuple is a load or, with one more field, a position
//! piece  = { [count] (name | letters) | filler }
//! ```

mod commas;
mod doubts;
mod line;
mod page;
mod piece;
mod steps;
mod tokens;

use self::commas::Style;
use self::line::{Line, Phrase};
use self::page::{Page, uncommented};
use super::{Replay, words, write_load};
use crate::rules::{Load, Position, Puzzle, Side};

/// What a step asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Sail(Load),
    Arrive(Position),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub line: usize,
    pub order: Order,
    /// The bank that the writer says the boat goes to.
    pub to: Option<Side>,
}

impl Step {
    fn is_position(&self) -> bool {
        matches!(self.order, Order::Arrive(_))
    }
}

/// A [`PlanError`] that has yet to quote its line.
struct Doubt {
    line: usize,
    cause: String,
}

impl Doubt {
    fn new(line: usize, cause: impl Into<String>) -> Doubt {
        Doubt { line, cause: cause.into() }
    }
}

/// A line of a plan that could not be read with certainty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct PlanError {
    line: usize,
    message: String,
}

impl PlanError {
    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong there, and a form that would be read.
    pub fn message(&self) -> &str {
        &self.message
    }

    fn new(puzzle: &Puzzle, text: &str, Doubt { line, cause }: Doubt) -> Self {
        let (text, forms) = (words::excerpt(text), example_forms(puzzle).join("` or `"));
        Self {
            line,
            message: format!("cannot read `{text}`: {cause}. Write one load a line, like `{forms}`."),
        }
    }
}

/// A plan that has been read but not yet judged.
#[derive(Clone, Debug)]
pub struct WrittenPlan<'a> {
    puzzle: &'a Puzzle,
    steps: Vec<Step>,
}

impl<'a> WrittenPlan<'a> {
    /// Reads loads in letters, words or tuples, or a list of positions that begins with the start.
    ///
    /// # Errors
    ///
    /// The first line whose meaning is not certain.
    pub fn read(puzzle: &'a Puzzle, text: &str) -> Result<Self, PlanError> {
        let texts: Vec<&str> =
            text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')).collect();
        let steps = read_plan(puzzle, &texts)
            .map_err(|doubt| PlanError::new(puzzle, texts[doubt.line - 1], doubt))?;
        Ok(Self { puzzle, steps })
    }

    /// Plays the steps through the checker, up to the first that is illegal.
    pub fn replay(&self) -> Replay {
        Replay::of(self.puzzle, &self.steps)
    }
}

/// Reads a line that holds one step, as a player types it.
pub(crate) fn read_step(puzzle: &Puzzle, text: &str) -> Result<Step, PlanError> {
    only_step(puzzle, text).map_err(|doubt| PlanError::new(puzzle, text, doubt))
}

/// A small load, mixed if any such may sail: in letters and, if its names can be read, in words.
pub(crate) fn example_forms(puzzle: &Puzzle) -> Vec<String> {
    let sails = |load: &Load| puzzle.check_load(load).is_ok();
    let mixed = puzzle.fitting_loads().find(|load| sails(load) && load.present().count() > 1);
    let load = mixed
        .or_else(|| puzzle.fitting_loads().find(sails))
        .unwrap_or_else(|| Load::of(puzzle.everyone().clone()));
    let reads_back =
        |text: &String| only_step(puzzle, text).is_ok_and(|step| step.order == Order::Sail(load.clone()));
    std::iter::once(write_load(puzzle, &load))
        .chain(Some(words::crowd(puzzle, &load)).filter(reads_back))
        .collect()
}

fn read_plan(puzzle: &Puzzle, texts: &[&str]) -> Result<Vec<Step>, Doubt> {
    let page = Page::of(puzzle, texts);
    let lines = page.lines.iter().map(|&(number, text)| read_line(puzzle, number, text));
    let lines: Vec<Line> = lines.collect::<Result<_, _>>()?;
    let style = Style::of(lines.iter().flat_map(|line| &line.phrases).filter_map(Phrase::pieces));
    let steps = steps::without_start(puzzle, steps::of(puzzle, &lines, style)?)?;
    if Replay::of(puzzle, &steps).is_solved() {
        return Ok(steps);
    }
    let doubt = if lines.is_empty() {
        doubts::skipped(puzzle, texts)
    } else {
        let title = page.title.and_then(|line| doubts::title(puzzle, line, &steps));
        title.or_else(|| doubts::commas(puzzle, &lines, &steps))
    };
    doubt.map_or(Ok(steps), Err)
}

fn only_step(puzzle: &Puzzle, text: &str) -> Result<Step, Doubt> {
    let steps = steps::of(puzzle, &[read_line(puzzle, 1, uncommented(text))?], Style::LoadALine)?;
    <[Step; 1]>::try_from(steps).map(|[step]| step).map_err(|_| Doubt::new(1, "it is not one load"))
}

fn read_line(puzzle: &Puzzle, number: usize, text: &str) -> Result<Line, Doubt> {
    Line::read(puzzle, number, text).map_err(|cause| Doubt::new(number, cause))
}
