//! What every view draws with.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};

use super::Layout;
use crate::tui::Theme;
use crate::tui::keys::Action;
use crate::tui::theme::Role;

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

pub(super) struct Page<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub layout: Layout,
}

impl Page<'_> {
    pub fn span(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.theme.style(role))
    }

    pub fn line(&self, text: impl Into<String>, role: Role) -> Line<'static> {
        self.span(text, role).into()
    }

    pub fn wrapped(&self, text: &str, width: u16, role: Role) -> Vec<Line<'static>> {
        let options =
            textwrap::Options::new(width.max(1).into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
        let lines = if text.is_empty() { Vec::new() } else { textwrap::wrap(text, options) };
        lines.into_iter().map(|line| self.line(line, role)).collect()
    }

    /// As much of `text` as fits `width`, with an ellipsis if that is not all.
    pub fn clipped(&self, text: &str, width: u16) -> String {
        let fits = |text: &str| Span::raw(text).width() <= usize::from(width);
        if fits(text) {
            return text.to_owned();
        }
        let starts = text.char_indices().map(|(end, _)| format!("{}{}", &text[..end], self.ellipsis()));
        starts.take_while(|start| fits(start)).last().unwrap_or_default()
    }

    pub fn ellipsis(&self) -> &'static str {
        self.theme.glyph("…", "...")
    }

    pub fn write(&mut self, area: Rect, line: Line) {
        line.render(area, self.buffer);
    }

    /// Writes a line a row, and marks the last row if some are left over.
    pub fn write_all(&mut self, area: Rect, lines: Vec<Line>) {
        let is_cut = lines.len() > usize::from(area.height);
        for (row, line) in area.rows().zip(lines) {
            self.write(row, line);
        }
        if is_cut {
            self.write(
                split_bottom(area, 1).1,
                self.line(format!(" {}", self.ellipsis()), Role::Faint).right_aligned(),
            );
        }
    }

    pub fn clear(&mut self, area: Rect, style: Style) {
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, style);
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.layout.hotspots.push((area, action));
    }

    /// Draws a titled box in the middle of `within`, with room for `width` by `height` if that
    /// fits, and returns that room.
    pub fn panel(&mut self, within: Rect, title: &str, width: u16, height: u16) -> Rect {
        let (width, height) = (within.width.min(width + 4), within.height.min(height.saturating_add(2)));
        let area = Rect::new(
            within.x + (within.width - width) / 2,
            within.y + (within.height - height) / 2,
            width,
            height,
        );
        self.clear(area, self.theme.page());
        Block::bordered()
            .border_set(self.theme.glyph(border::ROUNDED, ASCII_BORDER))
            .border_style(self.theme.style(Role::Outline))
            .title(self.line(format!(" {title} "), Role::Title))
            .render(area, self.buffer);
        area.inner(Margin::new(2, 1))
    }
}

/// The pointer and role of a line in a list. The pointer shows the selection without colour.
pub(super) fn selection(is_selected: bool) -> (char, Role) {
    if is_selected { ('>', Role::Selected) } else { (' ', Role::Text) }
}

/// `area` without the column of air at each side.
pub(super) fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

pub(super) fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let rows = rows.min(area.height);
    (Rect { height: rows, ..area }, Rect { y: area.y + rows, height: area.height - rows, ..area })
}

pub(super) fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(rows))
}

pub(super) fn split_left(area: Rect, columns: u16) -> (Rect, Rect) {
    let columns = columns.min(area.width);
    (Rect { width: columns, ..area }, Rect { x: area.x + columns, width: area.width - columns, ..area })
}
