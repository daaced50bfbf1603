//! Names the files of one puzzle and setup. These names are part of the save format.

use std::hash::Hasher;
use std::path::Path;

use crate::notation::write_position;
use crate::rules::{Group, Puzzle};

/// Where one puzzle and setup keeps its save and its record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    name: String,
    /// Identifies a puzzle file's text. A built-in puzzle has none.
    edition: Option<String>,
    builtin: Option<&'static str>,
}

impl Slot {
    /// For `played`, which is the built-in puzzle `original` or a setup of it.
    pub fn builtin(id: &'static str, original: &Puzzle, played: &Puzzle) -> Slot {
        let name = match variation(original, played).as_str() {
            "" => id.to_owned(),
            variation => format!("{id}-{}", digest([variation.as_bytes()])),
        };
        Slot { name, edition: None, builtin: Some(id) }
    }

    /// For `played`, which is `original` or a setup of it, read as `text` from a canonical `path`.
    pub fn file(path: &Path, text: &str, original: &Puzzle, played: &Puzzle) -> Slot {
        let identity = digest([path.to_string_lossy().as_bytes(), variation(original, played).as_bytes()]);
        // Another editor's line ends or blank lines are no change.
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        Slot {
            name: format!("file-{identity}"),
            edition: Some(digest(lines.map(str::as_bytes))),
            builtin: None,
        }
    }

    /// The id of the built-in puzzle that this is, or is a setup of.
    pub fn builtin_id(&self) -> Option<&'static str> {
        self.builtin
    }

    pub(super) fn edition(&self) -> Option<&str> {
        self.edition.as_deref()
    }

    pub(super) fn save_file(&self) -> String {
        format!("saves/{}.json", self.name)
    }

    /// A changed file may be another puzzle, so each edition keeps its own record.
    pub(super) fn record_file(&self) -> String {
        match &self.edition {
            Some(edition) => format!("records/{}-{edition}.json", self.name),
            None => format!("records/{}.json", self.name),
        }
    }
}

/// What a setup really changed, so that `-m 3 -c 3` shares the classic's save.
fn variation(original: &Puzzle, played: &Puzzle) -> String {
    let traits = |puzzle: &Puzzle| {
        let counts: Vec<String> =
            puzzle.groups().iter().map(Group::count).map(|count| count.to_string()).collect();
        [
            format!("counts={};", counts.join(",")),
            format!("seats={};", puzzle.boat().seats().unwrap_or(0)),
            format!("strict={};", puzzle.rules().iter().all(|rule| rule.in_boat)),
            format!("start={};", write_position(puzzle.start())),
            format!("goal={};", write_position(puzzle.goal())),
        ]
    };
    traits(played)
        .into_iter()
        .zip(traits(original))
        .filter(|(new, old)| new != old)
        .map(|(new, _)| new)
        .collect()
}

/// FNV-1a, since the standard library's hash may change between Rust releases.
fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = fnv::FnvHasher::default();
    for part in parts {
        hasher.write(part);
        hasher.write(b"\n");
    }
    format!("{:016x}", hasher.finish())
}
