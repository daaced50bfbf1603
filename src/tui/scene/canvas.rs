//! Pixels, shown two to a cell with half blocks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::palette;
use super::sprites::Sprite;
use super::stage::Point;
use crate::tui::Theme;
use crate::tui::theme::{NIGHT, Paint};

pub(super) struct Canvas {
    area: Rect,
    pixels: Vec<Paint>,
}

/// A sprite, and how and where to draw it.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub sprite: &'static Sprite,
    /// The left end of the line that it stands on.
    pub foot: Point,
    pub scale: i32,
    pub mirrored: bool,
}

impl Stamp {
    pub fn new(sprite: &'static Sprite, x: i32, y: i32, scale: i32) -> Stamp {
        Stamp { sprite, foot: Point { x, y }, scale, mirrored: false }
    }
}

impl Canvas {
    pub fn new(area: Rect) -> Canvas {
        Canvas { area, pixels: vec![NIGHT; 2 * area.area() as usize] }
    }

    /// Whatever falls outside the canvas is left out.
    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, paint: Paint) {
        let (columns, rows) = (i32::from(self.area.width), 2 * i32::from(self.area.height));
        let (left, right) = (x.clamp(0, columns), (x + width.max(0)).clamp(0, columns));
        for row in y.max(0)..rows.min(y + height) {
            self.pixels[(row * columns + left) as usize..(row * columns + right) as usize].fill(paint);
        }
    }

    pub fn stamp(&mut self, stamp: Stamp, tint: Paint) {
        self.trace(stamp, 0, |letter| palette::pixel(letter, tint));
    }

    /// Draws the sprite's shape a pixel larger all round, to be stamped over.
    pub fn halo(&mut self, stamp: Stamp, paint: Paint) {
        self.trace(stamp, 1, |letter| palette::pixel(letter, paint).map(|_| paint));
    }

    /// Mixes `paint` into everything drawn so far.
    pub fn wash(&mut self, paint: Paint, share: f32) {
        self.pixels.iter_mut().for_each(|pixel| *pixel = pixel.toward(paint, share));
    }

    pub fn show(&self, theme: Theme, buffer: &mut Buffer) {
        // Converting to 256 colours is slow, and neighbours are mostly alike.
        let mut recent = [(NIGHT, theme.colour(NIGHT)); 2];
        let columns = usize::from(self.area.width);
        for (index, position) in self.area.positions().enumerate() {
            let upper = index + index / columns * columns;
            for (slot, paint) in recent.iter_mut().zip([self.pixels[upper], self.pixels[upper + columns]]) {
                if slot.0 != paint {
                    *slot = (paint, theme.colour(paint));
                }
            }
            let [(_, upper), (_, lower)] = recent;
            if let Some(cell) = buffer.cell_mut(position) {
                cell.set_symbol(if upper == lower { " " } else { "▀" }).set_fg(upper).set_bg(lower);
            }
        }
    }

    fn trace(&mut self, stamp: Stamp, margin: i32, paint_of: impl Fn(u8) -> Option<Paint>) {
        let Stamp { sprite, foot, scale, mirrored } = stamp;
        for (row, letters) in (-sprite.height()..).zip(&sprite.pixels) {
            for (column, &letter) in (0..).zip(*letters) {
                let Some(paint) = paint_of(letter) else { continue };
                let column = if mirrored { sprite.width() - 1 - column } else { column };
                let (x, y) = (foot.x + column * scale, foot.y + row * scale);
                self.fill(x - margin, y, scale + 2 * margin, scale, paint);
                self.fill(x, y - margin, scale, margin, paint);
            }
        }
    }
}
