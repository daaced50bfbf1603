//! `rivercross list`.

use std::io::Write;

use serde_json::{Value, json};

use super::Exit;
use crate::notation::words;
use crate::puzzles;
use crate::rules::{Group, Puzzle};
use crate::solver::Solution;

pub(super) fn run(as_json: bool, out: &mut impl Write) -> anyhow::Result<Exit> {
    if as_json {
        writeln!(out, "{}", puzzles::collection().map(|(id, puzzle)| entry(id, &puzzle)).collect::<Value>())?;
        return Ok(Exit::Done);
    }
    for (id, puzzle) in puzzles::collection() {
        let shortest = Solution::of(&puzzle).shortest().map(|shortest| words::cost(&puzzle, shortest.cost()));
        writeln!(out, "{id:<21}{:<28}{:>12}", puzzle.title(), shortest.unwrap_or_default())?;
    }
    Ok(Exit::Done)
}

fn entry(id: &str, puzzle: &Puzzle) -> Value {
    let group =
        |group: &Group| json!({ "name": group.name(), "letter": group.letter(), "count": group.count() });
    json!({ "id": id, "title": puzzle.title(), "groups": puzzle.groups().iter().map(group).collect::<Value>() })
}
