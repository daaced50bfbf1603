//! Sky, hills, banks and water in pixels. Nothing here moves, so an animation sends few bytes.

use super::canvas::{Canvas, Stamp};
use super::noise;
use super::palette::{
    FAR_HILLS, FLOWER, FOAM, GRASS, NEAR_HILLS, NIGHT_SKY, SAND, SKY, SUN, TUFT, WATER, WHITE,
};
use super::sprites::Sprite;
use super::stage::Stage;
use crate::rules::Side;
use crate::tui::Theme;
use crate::tui::theme::Paint;

/// Shares of the width.
pub(super) const OUTER_TREES: [f32; 3] = [0.03, 0.76, 0.88];
const RIVERSIDE_TREES: [f32; 2] = [0.32, 0.66];
const CLOUDS: [f32; 2] = [0.07, 0.8];

pub(super) fn draw(canvas: &mut Canvas, stage: &Stage, is_night: bool, theme: Theme) {
    let shade = |[near, far]: [Paint; 2], y: i32, from: i32, to: i32| {
        near.toward(
            far,
            if theme.has_gradients() { (y - from) as f32 / (to - from).max(1) as f32 } else { 0.0 },
        )
    };
    for y in 0..stage.horizon {
        canvas.fill(0, y, stage.width, 1, shade(if is_night { NIGHT_SKY } else { SKY }, y, 0, stage.horizon));
    }
    if !is_night {
        sun_and_clouds(canvas, stage);
    }
    hills(canvas, stage);
    for y in stage.horizon..stage.height {
        let [grass, water] = [GRASS, WATER].map(|paints| shade(paints, y, stage.horizon, stage.height));
        ground_line(canvas, stage, y, grass, water);
    }
    // A tree right behind a head would look like a hat.
    let outer = OUTER_TREES.into_iter().filter(|_| stage.corner.y > stage.horizon + 1);
    let tree_width = (Sprite::named("tree").width() * stage.scale()) as f32;
    let riverside = RIVERSIDE_TREES.map(|share| share - tree_width / 2.0 / stage.width as f32);
    for share in outer.chain(riverside) {
        let x = (share * stage.width as f32) as i32;
        canvas.stamp(Stamp::new(Sprite::named("tree"), x, stage.horizon + 1, stage.scale()), WHITE);
    }
    if is_night {
        canvas.wash(NIGHT_SKY[0], if theme.has_gradients() { 0.42 } else { 0.2 });
        moon_and_stars(canvas, stage);
    }
}

/// How high the hills rise at `x`, as a share of the sky.
fn ridge(stage: &Stage, x: i32, range: f32) -> f32 {
    let along = x as f32 / stage.width as f32;
    0.36 - 0.17 * range + 0.13 * (along * 8.0 + range * 2.4).sin() + 0.07 * (along * 21.0 + range).sin()
}

fn hills(canvas: &mut Canvas, stage: &Stage) {
    for (range, paint) in [(0.0, FAR_HILLS), (1.0, NEAR_HILLS)] {
        for x in 0..stage.width {
            let rise = (ridge(stage, x, range) * stage.horizon as f32).round() as i32;
            canvas.fill(x, stage.horizon - rise, 1, rise, paint);
        }
    }
}

fn ground_line(canvas: &mut Canvas, stage: &Stage, y: i32, grass: Paint, water: Paint) {
    let scale = stage.scale();
    let (left, right) = (stage.shore(Side::Left, y), stage.width - stage.shore(Side::Right, y));
    canvas.fill(0, y, stage.width, 1, grass);
    for x in (0..stage.width).filter(|x| noise(x / scale, y / scale) < 0.03) {
        let is_flower = noise(y, x) < 0.12 / scale as f32;
        canvas.fill(x, y, 1, 1, if is_flower { FLOWER } else { TUFT.toward(grass, 0.3) });
    }
    let beach = 2 * scale;
    canvas.fill(left, y, right - left, 1, SAND);
    canvas.fill(left + beach, y, right - left - 2 * beach, 1, water);
    if (y - stage.horizon) % (3 * scale) == 1 {
        for x in (left + beach + 1..right - beach - 4 * scale).filter(|&x| noise(x, y) < 0.07 / scale as f32)
        {
            canvas.fill(x, y, 3 * scale, 1, FOAM.toward(water, 0.62));
        }
    }
}

fn sun_and_clouds(canvas: &mut Canvas, stage: &Stage) {
    disc(canvas, stage, SUN);
    for (share, lower) in CLOUDS.into_iter().zip(0..) {
        let (x, y) = ((share * stage.width as f32) as i32, stage.horizon * (42 - 10 * lower) / 100);
        canvas.stamp(Stamp::new(Sprite::named("cloud"), x, y, stage.scale()), WHITE);
    }
}

fn moon_and_stars(canvas: &mut Canvas, stage: &Stage) {
    for (x, y) in (0..stage.width).flat_map(|x| (0..stage.horizon * 2 / 5).map(move |y| (x, y))) {
        if noise(x, y) < 0.04 / stage.scale() as f32 {
            canvas.fill(x, y, 1, 1, WHITE.toward(NIGHT_SKY[0], noise(y, x) * 0.6));
        }
    }
    disc(canvas, stage, WHITE);
}

fn disc(canvas: &mut Canvas, stage: &Stage, paint: Paint) {
    let radius = (stage.horizon / 4).max(2);
    let (centre_x, centre_y) = (stage.width * 52 / 100, radius + 1);
    for y in -radius..=radius {
        let half = ((radius * radius + radius - y * y) as f32).sqrt() as i32;
        canvas.fill(centre_x - half, centre_y + y, 2 * half + 1, 1, paint);
    }
}
