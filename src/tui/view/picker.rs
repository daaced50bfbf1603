//! The list of puzzles, with the selected one's story beside it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::form;
use super::page::{Page, selection, split_bottom, split_left, split_top};
use crate::game::Remark;
use crate::store::Record;
use crate::tui::keys::Action;
use crate::tui::picker::{Entry, Picker};
use crate::tui::scene::{self, Cast};
use crate::tui::theme::Role;

const LIST_WIDTH: u16 = 29;
const PORTRAIT_ROWS: u16 = 6;

pub(super) fn draw(page: &mut Page, within: Rect, picker: &Picker) {
    let area = page.panel(within, "Puzzles, from easy to hard", 90, 20);
    let (list, rest) = split_left(area, LIST_WIDTH);
    let spacing = if usize::from(list.height) >= picker.lines() + 6 { 1 } else { 0 };
    let titles =
        picker.entries.iter().map(|entry| (entry.puzzle.title(), entry.record)).chain([(form::TITLE, None)]);
    for (index, (row, (title, record))) in split_top(list, spacing).1.rows().zip(titles).enumerate() {
        let (pointer, role) = selection(index == picker.selected);
        page.write(row, page.line(format!("{pointer}{} {title:<26}", badge(page, record)), role));
        page.on_click(row, Action::Select(index));
    }
    let [fewest, solved, helped] = badges(page);
    let legend = [format!(" {fewest} fewest  {solved} solved"), format!(" {helped} solved with help")];
    page.write_all(split_bottom(list, 2).1, legend.map(|line| page.line(line, Role::Faint)).into());

    let details = split_left(rest, 2).1;
    match picker.entry() {
        Some(entry) => describe(page, details, entry),
        None => {
            let text = "Choose how many missionaries, cannibals and seats. Not every size has a solution.";
            page.write_all(split_top(details, spacing).1, page.wrapped(text, details.width, Role::Text));
        }
    }
}

fn badges(page: &Page) -> [&'static str; 3] {
    page.theme.glyph(["★", "✓", "·"], ["*", "+", "."])
}

fn badge(page: &Page, record: Option<Record>) -> &'static str {
    let [fewest, solved, helped] = badges(page);
    match record {
        None => " ",
        Some(Record { assisted: true, .. }) => helped,
        Some(Record { fewest: true, .. }) => fewest,
        Some(_) => solved,
    }
}

fn describe(page: &mut Page, area: Rect, entry: &Entry) {
    let puzzle = &entry.puzzle;
    let mut lines = match entry.record {
        Some(record) => {
            page.wrapped(&format!("Your best: {}", record.describe(puzzle)), area.width, Role::Win)
        }
        None => vec![page.line("Not solved yet", Role::Faint)],
    };
    let rules = Remark::briefing(puzzle).paragraph();
    for (text, role) in [(puzzle.story().unwrap_or_default(), Role::Text), (&rules, Role::Faint)] {
        lines.push(Line::default());
        lines.extend(page.wrapped(text, area.width, role));
    }
    let (portrait, text) = split_top(area, if area.height >= 18 { PORTRAIT_ROWS } else { 0 });
    scene::portrait(&Cast::of(puzzle), portrait, page.theme, page.buffer);
    page.write_all(text, lines);
}
