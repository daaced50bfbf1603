//! The form for a classic puzzle of any size.

use super::keys::Direction;
use crate::puzzles::{self, CLASSIC, Setup};
use crate::rules::Puzzle;
use crate::store::Slot;

const NUMBER_FIELDS: [&str; 3] = ["Missionaries", "Cannibals", "Seats"];
const STRICT_FIELD: &str = "Rule in the boat too";
const LARGEST_NUMBER: u32 = 99_999;

#[derive(Debug)]
pub(super) struct Form {
    numbers: [u32; 3],
    strict: bool,
    pub selected: usize,
    /// The first digit typed in a field replaces its number, and later ones extend it.
    is_typing: bool,
    /// Why the last attempt to play was refused.
    pub complaint: Option<String>,
}

impl Default for Form {
    fn default() -> Self {
        Self { numbers: [3, 3, 2], strict: false, selected: 0, is_typing: false, complaint: None }
    }
}

impl Form {
    /// Each field's name and value.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let numbers = NUMBER_FIELDS.into_iter().zip(self.numbers.map(|number| number.to_string()));
        numbers.chain([(STRICT_FIELD, if self.strict { "yes" } else { "no" }.to_owned())]).collect()
    }

    pub fn select(&mut self, field: usize) {
        self.selected = field;
        self.is_typing = false;
    }

    /// Left and right change the value, and the others choose a field.
    pub fn go(&mut self, direction: Direction) {
        match direction {
            Direction::Left | Direction::Right if self.selected == NUMBER_FIELDS.len() => self.strict ^= true,
            Direction::Left => self.edit(|number| number.saturating_sub(1)),
            Direction::Right => self.edit(|number| number + 1),
            _ => self.selected = direction.apply(self.selected, NUMBER_FIELDS.len() + 1),
        }
        self.is_typing = false;
    }

    pub fn type_in(&mut self, typed: char) {
        if let Some(digit) = typed.to_digit(10) {
            let extends = std::mem::replace(&mut self.is_typing, true);
            self.edit(|number| if extends { number * 10 + digit } else { digit });
        }
    }

    pub fn erase(&mut self) {
        self.is_typing = true;
        self.edit(|number| number / 10);
    }

    /// The puzzle described, or else `None` and a complaint.
    pub fn submit(&mut self) -> Option<(Slot, Puzzle)> {
        let [missionaries, cannibals, seats] = self.numbers;
        let setup = if self.strict { Setup::default().strict_boat() } else { Setup::default() };
        let puzzle = puzzles::classic(missionaries, cannibals, seats).and_then(|puzzle| setup.apply(&puzzle));
        let puzzle = puzzle.map_err(|error| self.complaint = Some(error.message().to_owned())).ok()?;
        Some((Slot::builtin(CLASSIC, &puzzles::builtin(CLASSIC)?, &puzzle), puzzle))
    }

    fn edit(&mut self, change: impl FnOnce(u32) -> u32) {
        if let Some(number) = self.numbers.get_mut(self.selected) {
            *number = change(*number).min(LARGEST_NUMBER);
        }
        self.complaint = None;
    }
}
