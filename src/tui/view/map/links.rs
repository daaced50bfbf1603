//! The lines of the map, and the loads written on them.

use ratatui::layout::{Position as Cell, Rect};
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Line};

use super::centred;
use super::grid::Grid;
use crate::game::{Chart, Link};
use crate::notation::write_load;
use crate::rules::Puzzle;
use crate::tui::theme::Role;
use crate::tui::view::page::Page;

/// A thicket of crossings is thinned to the player's own, and a best way on from every stop.
pub(super) fn draw(page: &mut Page, chart: &Chart, grid: &Grid, puzzle: &Puzzle) {
    let is_sparse = 4 * chart.links.len() <= 5 * chart.stops.len();
    let is_named = |link: &Link| is_sparse || link.ends.contains(&0);
    let mut links: Vec<&Link> =
        chart.links.iter().filter(|link| is_named(link) || link.rowed || link.leads_on).collect();
    links.sort_by_key(|link| link.rowed);

    let ends = |link: &Link| link.ends.map(|stop| grid.centres[stop]);
    for link in &links {
        line(page, grid.field, ends(link), link.rowed);
    }
    for link in links.into_iter().filter(|link| is_named(link)) {
        let [a, b] = ends(link);
        // Rounded away from the axis, where the marks are.
        let y = (a.y + b.y + u16::from(a.y + b.y > 2 * grid.axis())) / 2;
        let middle = Cell::new((a.x + b.x) / 2, y.saturating_sub(u16::from(a.y == b.y)));
        let role = if link.rowed { Role::Trail } else { Role::Faint };
        centred(page, grid.field, middle, &write_load(puzzle, &link.load), role);
    }
}

fn line(page: &mut Page, field: Rect, [a, b]: [Cell; 2], rowed: bool) {
    let (theme, role) = (page.theme, if rowed { Role::Trail } else { Role::Outline });
    let area = Rect::new(a.x.min(b.x), a.y.min(b.y), a.x.abs_diff(b.x) + 1, a.y.abs_diff(b.y) + 1)
        .intersection(field);
    if a.y == b.y {
        let dash = if rowed { theme.glyph("━", "=") } else { theme.glyph("─", "-") };
        page.write(area, page.line(dash.repeat(area.width.into()), role));
        return;
    }
    // From the middle of one corner cell to the middle of the opposite one.
    let (width, height, falls) = (f64::from(area.width), f64::from(area.height), (a.x < b.x) == (a.y < b.y));
    let (y1, y2) = if falls { (height - 0.5, 0.5) } else { (0.5, height - 0.5) };
    let color = theme.style(role).fg.unwrap_or_default();
    Canvas::default()
        .marker(theme.glyph(Marker::Braille, Marker::Custom(if falls { '\\' } else { '/' })))
        .background_color(theme.page().bg.unwrap_or_default())
        .x_bounds([0.0, width])
        .y_bounds([0.0, height])
        .paint(|canvas| canvas.draw(&Line { x1: 0.5, y1, x2: width - 0.5, y2, color }))
        .render(area, page.buffer);
}
