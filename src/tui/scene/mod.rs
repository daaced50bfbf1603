//! The picture of the river. `stage` and `figures` decide where things are; `pixels` and
//! `characters` are two ways to draw the same arrangement.
//!
//! Lengths here are in pixels: one column wide and half a row tall.

mod canvas;
mod cast;
mod characters;
mod figures;
mod formation;
mod labels;
mod landscape;
mod palette;
mod pixels;
mod sprites;
mod stage;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use self::cast::Cast;
pub use self::figures::Figure;
use self::stage::Stage;
use super::Theme;
use super::animation::Moment;
use super::lineup::{Lineup, Pick};
use crate::game::Status;
use crate::rules::{Load, Puzzle};

/// What to show.
pub(super) struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub cast: &'a Cast,
    pub lineup: &'a Lineup,
    pub moment: Moment,
    pub status: Status,
    /// Those to mark as the next load.
    pub marked: Option<&'a Load>,
    pub cursor: Option<Pick>,
}

/// Where the things that can be clicked were drawn.
pub(super) struct Drawn {
    pub figures: Vec<Figure>,
    pub boat: Rect,
}

impl Scene<'_> {
    /// Figures are sized for `usual_rows`, so that they stay put when a long message takes a row.
    pub fn draw(&self, area: Rect, usual_rows: u16, theme: Theme, buffer: &mut Buffer) -> Drawn {
        let stage = Stage::new(self, area, usual_rows, theme);
        let figures = figures::place(self, &stage);
        if theme.has_pixels() {
            pixels::draw(self, &stage, &figures, theme, buffer);
        } else {
            characters::draw(self, &stage, &figures, theme, buffer);
        }
        labels::draw(self, &stage, &figures, theme, buffer);
        Drawn { figures, boat: stage.boat_area() }
    }
}

/// Draws one of each group in a row, as many as fit.
pub(super) fn portrait(cast: &Cast, area: Rect, theme: Theme, buffer: &mut Buffer) {
    if theme.has_pixels() {
        pixels::portrait(cast, area, theme, buffer);
    } else {
        characters::portrait(cast, area, theme, buffer);
    }
}

/// A number from 0 to 1 that looks random but is the same in every frame.
fn noise(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_add(7).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    f32::from(((mixed ^ (mixed >> 13)) >> 8) as u16) / 65_536.0
}
