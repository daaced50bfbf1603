//! The help panel: the keys, and the puzzle's story and rules.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::page::{Page, split_left};
use crate::game::Remark;
use crate::notation::briefing;
use crate::rules::Puzzle;
use crate::tui::keys::{self, Action, Context};
use crate::tui::theme::Role;

const WIDTH: u16 = 76;
const NARROWEST_COLUMN: u16 = 28;
const WHAT_COUNTS_AS_HELP: &str = "Hints, auto-play, the map and the review count as help in your records.";

/// Cells side by side, each with what a click on it does.
type Row = Vec<(Line<'static>, Option<Action>)>;

pub(super) fn draw(page: &mut Page, within: Rect, puzzle: &Puzzle, scroll: usize) {
    let width = WIDTH.min(within.width - 4);
    let rows = rows(page, puzzle, width);
    let area = page.panel(within, "Help", width, rows.len().try_into().unwrap_or(u16::MAX));
    let hidden = rows.len().saturating_sub(area.height.into());
    page.layout.help_pages = hidden + 1;
    for (mut rest, row) in area.rows().zip(rows.into_iter().skip(scroll.min(hidden))) {
        let cell_width = if row.len() > 1 { width / 2 } else { width };
        for (line, action) in row {
            let (cell, after) = split_left(rest, cell_width);
            page.write(cell, line);
            action.into_iter().for_each(|action| page.on_click(cell, action));
            rest = after;
        }
    }
    if scroll < hidden {
        let border = Rect { y: area.bottom(), height: 1, ..area };
        page.write(
            border,
            page.line(page.theme.glyph(" more ↓ ", " more: Down "), Role::Key).right_aligned(),
        );
    }
}

fn rows(page: &Page, puzzle: &Puzzle, width: u16) -> Vec<Row> {
    let cell = |label: &str, meaning: &str, action| {
        (
            Line::from(vec![page.span(format!("{label:<7}"), Role::Key), page.span(meaning, Role::Text)]),
            action,
        )
    };
    let mut cells: Row = Vec::new();
    for group in puzzle.groups().iter().filter(|group| group.count() > 0) {
        let key = keys::boarding_key(group).map_or("click".to_owned(), String::from);
        let meaning = page.clipped(&format!("board {}", briefing::member(puzzle, group)), width / 2 - 8);
        cells.push(cell(&key, &meaning, Some(Action::Board(group.id()))));
    }
    cells.push(cell("Shift", "+letter: put ashore", None));
    cells.push(cell("Click", "figure or boat", None));
    cells.push(cell("Arrows", "choose a figure", None));
    cells.extend(
        keys::listed(Context::River)
            .map(|binding| cell(binding.label, binding.meaning, Some(binding.action))),
    );
    let second_column =
        cells.split_off(if width < 2 * NARROWEST_COLUMN { cells.len() } else { cells.len().div_ceil(2) });
    let mut second_column = second_column.into_iter();
    let mut rows: Vec<Row> =
        cells.into_iter().map(|cell| vec![cell, second_column.next().unwrap_or_default()]).collect();

    let rules = page.wrapped(&Remark::briefing(puzzle).paragraph(), width, Role::Text);
    let story = page.wrapped(puzzle.story().unwrap_or_default(), width, Role::Faint);
    let records = page.wrapped(WHAT_COUNTS_AS_HELP, width, Role::Faint);
    for paragraph in [rules, story, records].into_iter().filter(|paragraph| !paragraph.is_empty()) {
        rows.push(Vec::new());
        rows.extend(paragraph.into_iter().map(|line| vec![(line, None)]));
    }
    rows
}
