//! Turns lines into steps, and gives each arrow to its step.

use super::commas::{self, Style};
use super::line::{Line, Phrase};
use super::{Doubt, Order, Step};
use crate::notation::write_position;
use crate::rules::{Puzzle, Side};

pub(super) fn of(puzzle: &Puzzle, lines: &[Line], style: Style) -> Result<Vec<Step>, Doubt> {
    let is_chain = is_chain(lines);
    let mut steps: Vec<Step> = Vec::new();
    for line in lines {
        let more = on(puzzle, line, style, is_chain).map_err(|cause| Doubt::new(line.number, cause))?;
        // `A -> B` on one line and `B -> C` on the next name B twice.
        let repeats = more.len() > 1
            && more[0].is_position()
            && steps.last().is_some_and(|last| last.order == more[0].order);
        steps.extend(more.into_iter().skip(repeats.into()));
    }
    Ok(steps)
}

/// A list of positions begins with the start, which is no step.
pub(super) fn without_start(puzzle: &Puzzle, mut steps: Vec<Step>) -> Result<Vec<Step>, Doubt> {
    let Some(first) = steps.first() else { return Ok(steps) };
    if let Some(odd) = steps.iter().find(|step| step.is_position() != first.is_position()) {
        return Err(Doubt::new(odd.line, "the plan mixes loads and positions"));
    }
    match &first.order {
        Order::Sail(_) => Ok(steps),
        Order::Arrive(position) if position == puzzle.start() => Ok(steps.split_off(1)),
        Order::Arrive(_) => Err(Doubt::new(
            first.line,
            format!("a list of positions must begin with the start, `({})`", write_position(puzzle.start())),
        )),
    }
}

/// Whether the arrows only mean "then", as in `CC -> C -> CC`, on however many lines.
fn is_chain(lines: &[Line]) -> bool {
    let links = |line: &Line| -> Option<Vec<bool>> {
        let is_arrow = |phrase: &Phrase| match phrase {
            Phrase::Arrow(Side::Left) => None,
            Phrase::Pieces(pieces) if commas::is_list(pieces) => None,
            other => Some(matches!(other, Phrase::Arrow(_))),
        };
        line.phrases.iter().filter(|phrase| !matches!(phrase, Phrase::Stop)).map(is_arrow).collect()
    };
    let Some(lines) = lines.iter().map(links).collect::<Option<Vec<_>>>() else { return false };
    matches!(lines.concat()[..], [false, .., false])
        && lines.iter().all(|line| line.windows(2).all(|pair| pair[0] != pair[1]))
        && lines.iter().any(|line| line.windows(3).any(|three| three == [false, true, false]))
}

fn on(puzzle: &Puzzle, line: &Line, style: Style, is_chain: bool) -> Result<Vec<Step>, String> {
    let mut steps: Vec<Step> = Vec::new();
    // Each arrow, with the index of the step that follows it, and whether it leads that step.
    let mut arrows = Vec::new();
    let step = |order, to| Step { line: line.number, order, to };
    for stretch in line.phrases.split(|phrase| matches!(phrase, Phrase::Stop)) {
        let is_arrow = |phrase: &Phrase| matches!(phrase, Phrase::Arrow(_));
        let arrows_lead =
            stretch.first().is_some_and(is_arrow) && (steps.is_empty() || !stretch.iter().all(is_arrow));
        for phrase in stretch {
            match phrase {
                Phrase::Arrow(side) => arrows.push((steps.len(), arrows_lead, *side)),
                Phrase::Tuple(order) => steps.push(step(order.clone(), None)),
                Phrase::Pieces(pieces) => {
                    let loads = commas::loads(puzzle, pieces, style)?;
                    steps.extend(loads.into_iter().map(|(load, to)| step(Order::Sail(load), to)));
                }
                Phrase::Stop => {}
            }
        }
    }
    let of_positions = steps.iter().all(Step::is_position);
    for (next, leads, side) in arrows.into_iter().filter(|_| !is_chain) {
        // Positions tell the direction themselves. Only `<-` between two of them says anything more.
        if of_positions && !(side == Side::Left && (1..steps.len()).contains(&next)) {
            continue;
        }
        let owner = if leads || of_positions { next } else { next - 1 };
        let step = steps.get_mut(owner).ok_or("an arrow has no load")?;
        if step.to.replace(side) == Some(side.opposite()) {
            return Err("it gives two directions for one load".to_owned());
        }
    }
    Ok(steps)
}
