//! The scene's colours.

use ratatui::style::Color::*;

use crate::tui::theme::Paint;

pub(super) const SKY: [Paint; 2] = [Paint::new(0x5fafff, LightCyan), Paint::new(0xf3e6c4, LightCyan)];
pub(super) const NIGHT_SKY: [Paint; 2] = [Paint::new(0x00005f, Black), Paint::new(0x4a4380, Black)];
pub(super) const SUN: Paint = Paint::new(0xfff6bf, LightYellow);
pub(super) const FAR_HILLS: Paint = Paint::new(0x87afbf, Cyan);
pub(super) const NEAR_HILLS: Paint = Paint::new(0x5f9a87, Cyan);
pub(super) const GRASS: [Paint; 2] = [Paint::new(0x66ad5c, Green), Paint::new(0x418a46, Green)];
pub(super) const TUFT: Paint = Paint::new(0x3f8a45, Green);
pub(super) const SAND: Paint = Paint::new(0xe2cd92, Yellow);
pub(super) const WATER: [Paint; 2] = [Paint::new(0x5fafd7, Blue), Paint::new(0x1f63ab, Blue)];
pub(super) const FOAM: Paint = Paint::new(0xd7efff, LightBlue);
pub(super) const HULL: [Paint; 3] =
    [Paint::new(0xd09a58, Yellow), Paint::new(0xa16a38, Red), Paint::new(0x6f4424, Red)];
pub(super) const OAR: Paint = Paint::new(0xf5dca8, White);
pub(super) const DANGER: Paint = Paint::new(0xff3b30, LightRed);
pub(super) const WHITE: Paint = Paint::new(0xf7f4ec, White);
pub(super) const BLACK: Paint = Paint::new(0x1c1c24, Black);

/// Colours that tell groups or couples apart.
pub(super) const TINTS: [Paint; 10] = [
    Paint::new(0x2f55d4, LightBlue),
    Paint::new(0x00e0a8, LightGreen),
    Paint::new(0xe0332b, LightRed),
    Paint::new(0xffc928, LightYellow),
    Paint::new(0x9b4fd6, Magenta),
    Paint::new(0xff8a24, Red),
    Paint::new(0xff8fc4, LightMagenta),
    Paint::new(0x4fe3f0, LightCyan),
    Paint::new(0xf0f0f0, White),
    Paint::new(0x8a5a34, DarkGray),
];

/// What a letter of `assets/sprites.txt` stands for. `.` is see-through.
pub(super) fn pixel(letter: u8, tint: Paint) -> Option<Paint> {
    Some(match letter {
        b'X' => tint,
        b'x' => tint.toward(BLACK, 0.35),
        b's' => Paint::new(0xe8b484, LightYellow),
        b'k' => BLACK,
        b'w' => WHITE,
        b'g' => Paint::new(0xc3c8d2, Gray),
        b'd' => Paint::new(0x5a5f6e, DarkGray),
        b'b' => Paint::new(0x2f3a85, Black),
        b'u' => Paint::new(0x3f7fe0, LightBlue),
        b'r' => Paint::new(0xe2492f, LightRed),
        b'o' => Paint::new(0xf08428, Red),
        b'y' => Paint::new(0xffd43b, Yellow),
        b't' => Paint::new(0xe6c66e, Yellow),
        b'n' => Paint::new(0x9a6434, Red),
        b'N' => Paint::new(0x4d3020, Black),
        b'G' => Paint::new(0x1f6b3a, DarkGray),
        b'L' => Paint::new(0x3fa34d, LightGreen),
        b'l' => Paint::new(0xc4f0a0, White),
        b'p' => Paint::new(0xf57fb0, LightMagenta),
        b'v' => Paint::new(0x8a4fc0, Magenta),
        _ => return None,
    })
}
