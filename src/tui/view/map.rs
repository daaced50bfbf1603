//! The map: positions in columns by distance, joined by their crossings.

use ratatui::layout::{Position as Cell, Rect};
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Line as Stroke};
use unicode_width::UnicodeWidthStr;

use super::page::{Page, padded, split_bottom, split_top};
use crate::game::{Chart, Game, Link, Status, Stop};
use crate::notation::{spell, words, write_load, write_position};
use crate::rules::{Group, Position, Puzzle, Side};
use crate::tui::theme::Role;

/// The least from one stop to the next in a column: its name, a mark, and a row for loads.
const ROWS_PER_STOP: u16 = 3;
const MOST_STOPS_IN_A_COLUMN: u16 = 5;

pub(super) fn draw(page: &mut Page, area: Rect, game: &Game) {
    let (heading, rest) = split_top(padded(area), 1);
    let (rest, legend) = split_bottom(rest, 1);
    let (ruler, field) = split_top(rest, 1);
    let puzzle = game.puzzle();
    let name_width = [puzzle.start(), game.position(), &Position::new(puzzle.everyone().clone(), Side::Left)]
        .map(|position| name(puzzle, position).width() as u16)
        .into_iter()
        .max()
        .unwrap_or(1);
    let columns_at = |gap: u16| usize::from((field.width + gap) / (name_width + gap));
    // Names may all but touch if that shows the whole puzzle.
    let is_small = game.solution().is_some_and(|solution| solution.depth() < columns_at(1) as u64);
    let height = (field.height.saturating_sub(1) / ROWS_PER_STOP).clamp(1, MOST_STOPS_IN_A_COLUMN);
    let Some(chart) = Chart::around(game, columns_at(if is_small { 1 } else { 5 }), height.into()) else {
        let why = if game.is_thinking() {
            format!("The solver is {}", game.thinking())
        } else {
            "The solver failed.".to_owned()
        };
        page.write(heading, page.line(format!("No map yet. {why}"), Role::Faint));
        return;
    };
    page.write(heading, page.line(page.clipped(&title(game, &chart), heading.width), Role::Title));
    page.write(legend, key(page, puzzle, legend.width));

    let grid = Grid::new(&chart, field, name_width);
    for (column, distance) in chart.columns.iter().enumerate() {
        centred(page, ruler, Cell::new(grid.x(column), ruler.y), &distance.to_string(), Role::Outline);
    }
    draw_links(page, field, &chart, &grid, puzzle);
    // The player's stop is first, and its mark must lie on top.
    for (index, stop) in chart.stops.iter().enumerate().rev() {
        draw_stop(page, field, game, stop, grid.centres[index], index == 0);
    }
}

/// Where the stops go.
struct Grid {
    left: u16,
    pitch: u16,
    centres: Vec<Cell>,
}

impl Grid {
    fn new(chart: &Chart, field: Rect, name_width: u16) -> Grid {
        let gaps = (chart.columns.len() as u16 - 1).max(1);
        let pitch = (field.width.saturating_sub(name_width) / gaps).min(name_width + 9);
        let left = field.x + (field.width - pitch * (chart.columns.len() as u16 - 1)) / 2;
        let mut grid = Grid { left, pitch, centres: Vec::new() };
        let peers =
            |stop: &Stop| chart.stops.iter().filter(|other| other.column == stop.column).collect::<Vec<_>>();
        let tallest = chart.stops.iter().map(|stop| peers(stop).len()).max().unwrap_or(1) as u16;
        let step = (field.height.saturating_sub(4) / (tallest - 1).max(1)).min(8);
        for stop in &chart.stops {
            let peers = peers(stop);
            let above = peers.iter().filter(|other| other.position > stop.position).count() as u16;
            let top = field.y + field.height.saturating_sub(1 + step * (peers.len() as u16 - 1)) / 2;
            grid.centres.push(Cell::new(grid.x(stop.column), top + above * step));
        }
        grid
    }

    fn x(&self, column: usize) -> u16 {
        self.left + self.pitch * column as u16
    }
}

fn draw_links(page: &mut Page, field: Rect, chart: &Chart, grid: &Grid, puzzle: &Puzzle) {
    let ends = |link: &Link| link.ends.map(|stop| grid.centres[stop]);
    let role = |link: &Link| if link.rowed { Role::Trail } else { Role::Outline };
    let mut links: Vec<&Link> = chart.links.iter().collect();
    links.sort_by_key(|link| link.rowed);
    let (level, slanted): (Vec<&Link>, Vec<&Link>) =
        links.iter().partition(|link| ends(link)[0].y == ends(link)[1].y);

    let theme = page.theme;
    let point = |cell: Cell| {
        (f64::from(cell.x - field.x) + 0.5, f64::from(field.bottom().saturating_sub(cell.y)) - 0.5)
    };
    Canvas::default()
        .marker(theme.glyph(Marker::Braille, Marker::Custom('.')))
        .background_color(theme.page().bg.unwrap_or(Color::Reset))
        .x_bounds([0.0, field.width.into()])
        .y_bounds([0.0, field.height.into()])
        .paint(|canvas| {
            for link in &slanted {
                let [(x1, y1), (x2, y2)] = ends(link).map(point);
                canvas.draw(&Stroke {
                    x1,
                    y1,
                    x2,
                    y2,
                    color: theme.style(role(link)).fg.unwrap_or(Color::Reset),
                });
            }
        })
        .render(field, page.buffer);
    for link in level {
        let [a, b] = ends(link);
        let dash = if link.rowed { theme.glyph("━", "=") } else { theme.glyph("─", "-") };
        let span = Rect::new(a.x.min(b.x), a.y, a.x.abs_diff(b.x), 1);
        page.write(span.intersection(field), page.line(dash.repeat(span.width.into()), role(link)));
    }

    // In a thicket of crossings only the player's own are named.
    let is_sparse = chart.links.len() <= chart.stops.len() + 3;
    for link in links.into_iter().filter(|link| is_sparse || link.ends.contains(&0)) {
        let [a, b] = ends(link);
        let middle = Cell::new((a.x + b.x) / 2, ((a.y + b.y) / 2).saturating_sub(u16::from(a.y == b.y)));
        centred(
            page,
            field,
            middle,
            &write_load(puzzle, &link.load),
            if link.rowed { Role::Trail } else { Role::Faint },
        );
    }
}

fn draw_stop(page: &mut Page, field: Rect, game: &Game, stop: &Stop, centre: Cell, is_here: bool) {
    let puzzle = game.puzzle();
    let role = match (is_here, stop.visited) {
        (true, _) => Role::Selected,
        (false, true) => Role::Trail,
        (false, false) => Role::Text,
    };
    centred(page, field, centre, &name(puzzle, &stop.position), role);
    let ends = [(puzzle.start(), "start"), (puzzle.goal(), "goal")];
    let end = ends.into_iter().find(|(position, _)| **position == stop.position);
    let minutes =
        (puzzle.is_timed() && game.shortest().is_some()).then(|| format!("{} min", stop.distance.cost()));
    let marks = [
        end.map(|(_, word)| (word.to_owned(), Role::Win)).or(minutes.map(|minutes| (minutes, Role::Faint))),
        (is_here && end.is_none() && !puzzle.is_timed())
            .then(|| (page.theme.glyph("▲", "^").to_owned(), Role::Key)),
        is_here.then(|| ("you are here".to_owned(), Role::Key)),
        (stop.visited && !is_here && end.is_none() && !puzzle.is_timed())
            .then(|| (trail_mark(page).to_owned(), Role::Trail)),
    ];
    for ((text, role), y) in marks.into_iter().flatten().zip(centre.y + 1..) {
        centred(page, field, Cell::new(centre.x, y), &text, role);
    }
}

fn trail_mark(page: &Page) -> &'static str {
    page.theme.glyph("•", "o")
}

/// Writes `text` around `centre`, nudged sideways to stay within `field`.
fn centred(page: &mut Page, field: Rect, centre: Cell, text: &str, role: Role) {
    let width = text.width() as u16;
    let x = centre.x.saturating_sub(width / 2).min(field.right().saturating_sub(width)).max(field.x);
    let spot = Rect::new(x, centre.y, width, 1).intersection(field);
    page.clear(spot, page.theme.page());
    page.write(spot, page.line(text, role));
}

/// Numbers suit a few large groups, and letters suit many small ones.
fn uses_letters(puzzle: &Puzzle) -> bool {
    puzzle.groups().len() > 2 && puzzle.groups().iter().all(|group| group.count() <= 2)
}

fn name(puzzle: &Puzzle, position: &Position) -> String {
    if !uses_letters(puzzle) {
        return write_position(position);
    }
    let [left, right] = [Side::Left, Side::Right].map(|side| spell(puzzle, &puzzle.bank(position, side)));
    if position.boat() == Side::Left { format!("{left}*|{right}") } else { format!("{left}|*{right}") }
}

fn title(game: &Game, chart: &Chart) -> String {
    let reachable = game.solution().map_or(0, |solution| solution.reachable());
    let extent = match chart.stops.len() as u64 {
        shown if shown < reachable => format!("{shown} of {reachable} positions"),
        _ => words::amount(reachable, "position"),
    };
    match (game.status(), game.shortest()) {
        (Status::Lost(_), _) => "Map: your last crossing left the safe positions".to_owned(),
        (_, Some(_)) => format!("Map: {extent}, by crossings to the goal"),
        (_, None) => format!("Map: {extent}, by crossings from the start. No way out"),
    }
}

fn key(page: &Page, puzzle: &Puzzle, width: u16) -> Line<'static> {
    let trail = format!("  {} your trail", trail_mark(page));
    let reading = if uses_letters(puzzle) {
        "left bank | right bank, * is the boat".to_owned()
    } else {
        format!(
            "{} on the left, then the boat's side",
            puzzle.groups().iter().map(Group::plural).collect::<Vec<_>>().join(", ")
        )
    };
    let reading = page.clipped(&reading, width.saturating_sub(trail.width() as u16));
    Line::from(vec![page.span(reading, Role::Faint), page.span(trail, Role::Trail)])
}
