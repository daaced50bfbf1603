//! The list of puzzles.

use crate::puzzles;
use crate::rules::Puzzle;
use crate::store::{Record, Slot, Store};

#[derive(Debug)]
pub(super) struct Entry {
    pub slot: Slot,
    pub puzzle: Puzzle,
    pub record: Option<Record>,
}

/// The collection, and after it a line that leads to the form.
#[derive(Debug)]
pub(super) struct Picker {
    pub entries: Vec<Entry>,
    pub selected: usize,
}

impl Picker {
    pub fn new(store: &Store, selected: Option<&str>) -> Picker {
        let entry = |(id, puzzle)| {
            let slot = Slot::builtin(id, &puzzle, &puzzle);
            Entry { record: store.record(&slot), slot, puzzle }
        };
        Picker {
            entries: puzzles::collection().map(entry).collect(),
            selected: puzzles::ids().position(|id| Some(id) == selected).unwrap_or(0),
        }
    }

    pub fn lines(&self) -> usize {
        self.entries.len() + 1
    }

    /// `None` on the form's line.
    pub fn entry(&self) -> Option<&Entry> {
        self.entries.get(self.selected)
    }
}

/// The puzzle to try after winning `current`: the next in the collection that has no record, or
/// failing that simply the next.
pub(super) fn suggestion(store: &Store, current: &Slot) -> Option<Entry> {
    let Picker { mut entries, selected } = Picker::new(store, current.builtin_id());
    entries.rotate_left(selected + usize::from(current.builtin_id().is_some()));
    entries.retain(|entry| entry.slot != *current);
    let unsolved = entries.iter().position(|entry| entry.record.is_none());
    entries.into_iter().nth(unsolved.unwrap_or(0))
}
