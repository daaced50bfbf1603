//! Plans as JSON, out and back in.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::bail;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::rules::{Crossing, Crowd, Group, Puzzle};

/// Writes `fields` and then a `plan` on one line. A plan may have a million steps, so they are
/// written one at a time.
pub(super) fn write_with_plan(
    out: &mut impl Write,
    fields: Value,
    puzzle: &Puzzle,
    crossings: &[Crossing],
) -> io::Result<()> {
    #[derive(Serialize)]
    struct WithPlan<'a> {
        #[serde(flatten)]
        fields: Value,
        plan: Steps<'a>,
    }
    serde_json::to_writer(&mut *out, &WithPlan { fields, plan: Steps { puzzle, crossings } })?;
    writeln!(out)
}

struct Steps<'a> {
    puzzle: &'a Puzzle,
    crossings: &'a [Crossing],
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let counts = |crowd: &Crowd, least: u32| -> Map<String, Value> {
            let groups = self.puzzle.groups().iter().filter(|group| crowd.count(group.id()) >= least);
            groups.map(|group| (group.name().to_owned(), crowd.count(group.id()).into())).collect()
        };
        serializer.collect_seq(self.crossings.iter().map(|crossing| {
            json!({
                "load": counts(crossing.load(), 1),
                "to": crossing.to().to_string(),
                "left_bank": counts(crossing.position().left(), 0),
            })
        }))
    }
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
        let is_known = |name: &&String| puzzle.groups().iter().any(|group| group.name() == *name);
        if let Some(name) = step.load.keys().find(|name| !is_known(name)) {
            bail!("the plan names `{name}`, who is not in this puzzle");
        }
        let count = |group: &Group| step.load.get(group.name()).unwrap_or(&0).to_string();
        let counts: Vec<String> = puzzle.groups().iter().map(count).collect();
        Ok(format!("{} ({})\n", counts.join(","), step.to.as_deref().unwrap_or_default()))
    };
    Some(written.plan.iter().map(line).collect())
}
