//! The geometry of banks, river and boat.

use ratatui::layout::Rect;

use super::Scene;
use super::formation::{Formation, LABEL_HEIGHT, Room};
use crate::notation::briefing;
use crate::rules::{GroupId, Puzzle, Side};
use crate::tui::Theme;

/// A larger boat would leave no river to cross.
const MOST_SEATS_DRAWN: u32 = 6;
/// The pitch that a key and a weight need.
const ROOMY_LABEL: i32 = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub x: i32,
    pub y: i32,
}

pub(super) struct Stage {
    pub area: Rect,
    pub width: i32,
    pub height: i32,
    pub horizon: i32,
    pub formation: Formation,
    /// From one standing place to the next.
    pub pitch: Point,
    /// The top left standing place on the left bank.
    pub corner: Point,
    /// Whether the rows of figures leave a line free for labels.
    pub has_label_rows: bool,
    bank: i32,
    /// How far the shore winds, as a share of the width. In characters that would look ragged.
    winding: f32,
    /// How many riders the boat shows singly.
    pub seats: u32,
    /// The left end of the gunwale, in this frame.
    pub boat: Point,
    pub boat_length: i32,
}

impl Stage {
    pub fn new(scene: &Scene, area: Rect, usual_rows: u16, theme: Theme) -> Stage {
        let (width, height) = (i32::from(area.width), 2 * i32::from(area.height));
        // Four figures abreast need a little of the river's width.
        let share = if (7..=8).contains(&scene.puzzle.everyone().size()) { 34 } else { 32 };
        let (bank, usual_height) = (width * share / 100, 2 * i32::from(usual_rows));
        // Characters come in one size, which is that of the slim figures.
        let largest_scale = if theme.has_pixels() { (usual_height / 24).min(width / 56).max(1) } else { 0 };
        let formation = Formation::new(
            scene.puzzle,
            scene.cast,
            Room { width: bank, height: usual_height, largest_scale },
        );
        let Formation { scale, cell_width, cell_height, rider_width, columns, rows, .. } = formation;

        let spread =
            |room: i32, cell: i32, count: i32, ideal: i32| ((room - cell) / (count - 1).max(1)).min(ideal);
        let snug = spread(bank, cell_width, columns, (cell_width + 5 * scale).max(ROOMY_LABEL));
        // An oar takes a column, and one more keeps it from the neighbour.
        let least_gap = if briefing::everyone_rows(scene.puzzle) { 1 } else { 2 };
        let across = if snug > cell_width + least_gap { snug - 1 } else { snug };
        let has_label_rows = height >= rows * (cell_height + LABEL_HEIGHT) || formation.is_tokens;
        let footing = cell_height + if has_label_rows { LABEL_HEIGHT } else { 0 };
        let ideal = footing + even((height - 10 * scale - rows * footing) / (3 * rows)).max(0);
        let down = even(spread(height, footing, rows, ideal)).max(LABEL_HEIGHT);
        let block = Point { x: (columns - 1) * across + cell_width, y: (rows - 1) * down + footing };
        let horizon = (height * 30 / 100).min(height - block.y + cell_height / 2).max(0);
        let top = even((horizon + height - block.y) / 2).min(height - block.y).max(0);

        // Slim figures have no arms to keep them apart.
        let seat = rider_width + i32::from(rider_width <= 5);
        let river = width - 2 * bank;
        let seats =
            most_riders(scene.puzzle).min(((river - 8 * scale) / seat).max(2) as u32).min(MOST_SEATS_DRAWN);
        let boat_length = (seats.max(2) as i32 * seat + 4 * scale).min(river - 4 * scale);
        let gunwale =
            even((horizon + (height - horizon) * 64 / 100).max(cell_height).min(height - 6 * scale));
        let mut stage = Stage {
            area,
            width,
            height,
            horizon,
            formation,
            pitch: Point { x: across, y: down },
            corner: Point { x: (bank - block.x + 1) / 2, y: top },
            has_label_rows,
            bank,
            winding: if theme.has_pixels() { 0.008 } else { 0.0 },
            seats,
            boat: Point { x: 0, y: gunwale },
            boat_length,
        };
        let moment = &scene.moment;
        stage.boat.x = ease(stage.mooring(moment.from.boat), stage.mooring(moment.to.boat), moment.progress);
        stage
    }

    pub fn scale(&self) -> i32 {
        self.formation.scale
    }

    /// How far the grass of `side` reaches in from that edge. The river narrows into the distance.
    pub fn shore(&self, side: Side, y: i32) -> i32 {
        let depth = (self.height - y) as f32 / (self.height - self.horizon).max(1) as f32;
        let phase = if side == Side::Left { 0.0 } else { 2.0 };
        let bend = (depth * 7.0 + phase).sin() * self.winding + depth * depth * 0.06;
        self.bank + (bend * self.width as f32).round() as i32
    }

    /// The top left of the cell where a member stands.
    pub fn standing(&self, side: Side, group: GroupId, standing_place: u32) -> Point {
        let (column, row) = self.formation.cell(group, standing_place);
        let x = self.corner.x + column * self.pitch.x;
        let x = if side == Side::Left { x } else { self.width - x - self.formation.cell_width };
        Point { x, y: self.corner.y + row * self.pitch.y }
    }

    /// The top left of the cell of rider `seat`, where `riders` share the boat.
    pub fn seated(&self, seat: u32, riders: u32) -> Point {
        let Formation { scale, rider_width, cell_height, .. } = self.formation;
        let (places, room) = (riders.max(self.seats) as i32, self.boat_length - 4 * scale - rider_width);
        let offset = if places > 1 { room * seat as i32 / (places - 1) } else { room / 2 };
        // The hull hides a figure's legs.
        let sunk = if self.formation.is_tokens { -LABEL_HEIGHT } else { 2 * scale };
        Point { x: self.boat.x + 2 * scale + offset, y: self.boat.y + sunk - cell_height }
    }

    pub fn boat_area(&self) -> Rect {
        self.cells(self.boat, self.boat_length, 4 * self.scale())
    }

    /// The screen cells that a box of pixels touches.
    pub fn cells(&self, corner: Point, width: i32, height: i32) -> Rect {
        let column = |x: i32| self.area.x + x.clamp(0, self.width) as u16;
        let row = |y: i32| self.area.y + (y.clamp(0, self.height) / 2) as u16;
        let (x, y) = (column(corner.x), row(corner.y));
        Rect::new(x, y, column(corner.x + width) - x, row(corner.y + height + 1) - y)
    }

    fn mooring(&self, side: Side) -> i32 {
        let inset = self.shore(side, self.boat.y + 2 * self.scale()) + self.scale() - 1;
        if side == Side::Left { inset } else { self.width - inset - self.boat_length }
    }
}

/// Part of the way from `from` to `to`, slowly at both ends.
pub(super) fn ease(from: i32, to: i32, progress: f32) -> i32 {
    let eased = progress * progress * (3.0 - 2.0 * progress);
    from + ((to - from) as f32 * eased).round() as i32
}

/// Rounds down to the top of a row.
pub(super) fn even(y: i32) -> i32 {
    y & !1
}

/// The most who could ever ride together.
fn most_riders(puzzle: &Puzzle) -> u32 {
    let mut lightest_first: Vec<_> = puzzle.groups().iter().collect();
    lightest_first.sort_by_key(|group| group.weight());
    let members = lightest_first.into_iter().flat_map(|group| (0..group.count()).map(|_| group.id()));
    let loads = members.scan(puzzle.empty_load(), |load, group| {
        *load = load.with(group, load.count(group) + 1);
        puzzle.check_capacity(load).ok()
    });
    loads.take(MOST_SEATS_DRAWN as usize).count() as u32
}
