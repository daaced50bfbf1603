//! Plans as JSON, out and back in.

use std::collections::BTreeMap;

use anyhow::Context;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::rules::{Crossing, Crowd, Group, Puzzle};

pub(super) fn plan(puzzle: &Puzzle, crossings: &[Crossing]) -> Value {
    let counts = |crowd: &Crowd, least: u32| -> Map<String, Value> {
        let groups = puzzle.groups().iter().filter(|group| crowd.count(group.id()) >= least);
        groups.map(|group| (group.name().to_owned(), crowd.count(group.id()).into())).collect()
    };
    let step = |crossing: &Crossing| {
        json!({
            "load": counts(crossing.load(), 1),
            "to": crossing.to().to_string(),
            "left_bank": counts(crossing.position().left(), 0),
        })
    };
    crossings.iter().map(step).collect()
}

#[derive(Deserialize)]
struct Written {
    plan: Vec<WrittenStep>,
}

#[derive(Deserialize)]
struct WrittenStep {
    load: BTreeMap<String, u32>,
    to: Option<String>,
}

/// What `solve --json` prints, rewritten a step a line for the plan reader. `None` for other text.
pub(super) fn plan_as_lines(puzzle: &Puzzle, text: &str) -> Option<anyhow::Result<String>> {
    let written: Written = serde_json::from_str(text).ok()?;
    let line = |step: &WrittenStep| {
        let term = |(name, count): (&String, &u32)| {
            let letter = puzzle.groups().iter().find(|group| group.name() == name).map(Group::letter);
            letter
                .map(|letter| format!("{count}{letter} "))
                .with_context(|| format!("the plan names `{name}`, who is not in this puzzle"))
        };
        let load: String = step.load.iter().map(term).collect::<anyhow::Result<_>>()?;
        Ok(format!("{load}({})\n", step.to.as_deref().unwrap_or_default()))
    };
    Some(written.plan.iter().map(line).collect())
}
