//! The form for a classic puzzle of any size.

use ratatui::layout::Rect;

use super::page::{Page, selection, split_left, split_top};
use crate::notation::words;
use crate::tui::form::Form;
use crate::tui::keys::{Action, Direction};
use crate::tui::theme::Role;

pub(super) const TITLE: &str = "The classic, any size";

pub(super) fn draw(page: &mut Page, within: Rect, form: &Form) {
    let fields = form.fields();
    let area = page.panel(within, TITLE, 52, 10);
    let (rows, below) = split_top(split_top(area, 1).1, fields.len() as u16);
    for (index, (row, (name, value))) in rows.rows().zip(fields).enumerate() {
        let (pointer, role) = selection(index == form.selected);
        let cells = [
            (format!("{pointer} {name:<22}"), Role::Text, Action::Select(index)),
            (" - ".to_owned(), Role::Key, Action::Adjust(index, Direction::Left)),
            (format!("{value:^7}"), role, Action::Select(index)),
            (" + ".to_owned(), Role::Key, Action::Adjust(index, Direction::Right)),
        ];
        let mut rest = row;
        for (text, role, action) in cells {
            let (cell, after) = split_left(rest, text.len() as u16);
            page.write(cell, page.line(text, role));
            page.on_click(cell, action);
            rest = after;
        }
    }
    let advice = match &form.complaint {
        Some(complaint) => page.wrapped(&words::sentence(complaint), area.width, Role::Warning),
        None => page.wrapped("Type a number, or change it with Left and Right.", area.width, Role::Faint),
    };
    page.write_all(split_top(below, 1).1, advice);
}
