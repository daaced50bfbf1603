//! Reads plans as people write them, and refuses where it cannot be sure.
//!
//! ```text
//! plan   = { line }                         blank lines, comments and headings are skipped
//! line   = { arrow | phrase }               parted by numbering, brackets, `;`, `.` and "then"
//! phrase = tuple | piece { "," piece }      a tuple is a load or, with one more field, a position
//! piece  = { [count] (name | letters) | filler }
//! ```

mod commas;
mod line;
mod piece;
mod tokens;

use self::commas::Style;
use self::line::{Line, Phrase};
use super::{Replay, words, write_load, write_position};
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

    fn new(puzzle: &Puzzle, line: usize, text: &str, cause: &str) -> Self {
        let example = example_load(puzzle);
        let message = format!(
            "cannot read `{}`: {cause}. Write one load a line, like `{}` or `{}`.",
            words::excerpt(text),
            write_load(puzzle, &example),
            words::crowd(puzzle, &example),
        );
        Self { line, message }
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
        let error = |line: usize, cause: String| PlanError::new(puzzle, line, texts[line - 1], &cause);
        let mut lines = Vec::new();
        for (number, text) in step_lines(puzzle, &texts) {
            lines.push(Line::read(puzzle, number, text).map_err(|cause| error(number, cause))?);
        }
        let style = Style::of(lines.iter().flat_map(Line::phrases).filter_map(Phrase::pieces));
        let mut steps = Vec::new();
        for line in &lines {
            steps.extend(line.steps(puzzle, style).map_err(|cause| error(line.number, cause))?);
        }
        let steps = without_start(puzzle, steps).map_err(|(line, cause)| error(line, cause))?;
        Ok(Self { puzzle, steps })
    }

    /// Plays the steps through the checker, up to the first that is illegal.
    pub fn replay(&self) -> Replay {
        Replay::of(self.puzzle, &self.steps)
    }
}

/// Reads a line that holds one step, as a player types it.
pub(crate) fn read_step(puzzle: &Puzzle, text: &str) -> Result<Step, PlanError> {
    let steps =
        Line::read(puzzle, 1, uncommented(text)).and_then(|line| line.steps(puzzle, Style::LoadALine));
    let step = steps.and_then(|steps| match <[Step; 1]>::try_from(steps) {
        Ok([step]) => Ok(step),
        Err(_) => Err("it is not one load".to_owned()),
    });
    step.map_err(|cause| PlanError::new(puzzle, 1, text, &cause))
}

/// A small load to show in messages: a mixed one, if any may sail.
pub(crate) fn example_load(puzzle: &Puzzle) -> Load {
    let sails = |load: &Load| puzzle.check_load(load).is_ok();
    let mixed = puzzle.fitting_loads().find(|load| sails(load) && load.present().count() > 1);
    mixed
        .or_else(|| puzzle.fitting_loads().find(sails))
        .unwrap_or_else(|| Load::of(puzzle.everyone().clone()))
}

fn uncommented(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// The lines that hold steps, each with its number.
fn step_lines<'t>(puzzle: &Puzzle, texts: &[&'t str]) -> Vec<(usize, &'t str)> {
    let numbered = (1..).zip(texts.iter().map(|text| uncommented(text)));
    let mut lines: Vec<_> = numbered.filter(|(_, text)| !text.is_empty() && !text.ends_with(':')).collect();
    if lines.first().is_some_and(|(_, text)| is_title(puzzle, text)) {
        lines.remove(0);
    }
    // `2 C` alone is two cannibals. Only a column that counts 1, 2, 3 shows bare numbers to be numbering.
    let unnumbered = (1_usize..).zip(&lines).map(|(step, &(number, text))| {
        let (first, rest) = text.split_once(char::is_whitespace)?;
        (first.parse() == Ok(step)).then_some((number, rest))
    });
    unnumbered.collect::<Option<Vec<_>>>().filter(|lines| lines.len() > 2).unwrap_or(lines)
}

/// A title may name groups, as "Wolf, Goat and Cabbage" does, but it is no load that could sail.
fn is_title(puzzle: &Puzzle, text: &str) -> bool {
    let has_title = text.to_lowercase().contains(&puzzle.title().to_lowercase());
    if Line::read(puzzle, 1, text).is_err() {
        return has_title || piece::is_prose(puzzle, text);
    }
    let cannot_sail =
        |step: Step| matches!(step.order, Order::Sail(load) if puzzle.check_load(&load).is_err());
    has_title && read_step(puzzle, text).is_ok_and(cannot_sail)
}

/// A list of positions begins with the start, which is no step.
fn without_start(puzzle: &Puzzle, mut steps: Vec<Step>) -> Result<Vec<Step>, (usize, String)> {
    let is_position = |step: &Step| matches!(step.order, Order::Arrive(_));
    let Some(first) = steps.first() else { return Ok(steps) };
    if let Some(odd) = steps.iter().find(|step| is_position(step) != is_position(first)) {
        return Err((odd.line, "the plan mixes loads and positions".to_owned()));
    }
    match &first.order {
        Order::Sail(_) => Ok(steps),
        Order::Arrive(position) if position == puzzle.start() => Ok(steps.split_off(1)),
        Order::Arrive(_) => Err((
            first.line,
            format!("a list of positions must begin with the start, `({})`", write_position(puzzle.start())),
        )),
    }
}
