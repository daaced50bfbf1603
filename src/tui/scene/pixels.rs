//! The scene in colour.

use std::f32::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Stamp};
use super::cast::Look;
use super::figures::{self, Figure, Mark};
use super::palette::{self, DANGER, FOAM, GRASS, HALO, HULL, OAR, SUN, WHITE};
use super::stage::Stage;
use super::{Cast, Scene, landscape};
use crate::rules::Side;
use crate::tui::Theme;

pub(super) fn draw(scene: &Scene, stage: &Stage, figures: &[Figure], theme: Theme, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(stage.area);
    landscape::draw(&mut canvas, stage, scene.cast.is_night, theme);
    if !stage.formation.is_tokens {
        for figure in figures {
            draw_figure(&mut canvas, scene, stage, figure);
        }
    }
    draw_boat(&mut canvas, scene, stage);
    for (point, scrap) in figures::confetti(scene, stage) {
        canvas.fill(point.x, point.y, stage.scale(), stage.scale(), palette::confetti(scrap));
    }
    canvas.show(theme, buffer);
}

pub(super) fn portrait(cast: &Cast, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let (width, height) = (i32::from(area.width), 2 * i32::from(area.height));
    let mut canvas = Canvas::new(area);
    canvas.fill(0, 0, width, height, GRASS[0]);
    for (look, x) in cast.in_a_row(width) {
        let stamp = Stamp::new(look.sprite, x, height - 1, 1);
        canvas.stamp(stamp, look.tint);
        draw_oar(&mut canvas, look, stamp);
    }
    canvas.show(theme, buffer);
}

fn draw_figure(canvas: &mut Canvas, scene: &Scene, stage: &Stage, figure: &Figure) {
    let (look, formation) = (scene.cast.look(figure.pick.group), &stage.formation);
    let sprite = look.sprite.build(formation.build);
    let x = figure.corner.x + figure.jolt.x + (formation.cell_width - sprite.width() * formation.scale) / 2;
    let y = figure.corner.y + figure.jolt.y + formation.cell_height;
    let stamp = Stamp { mirrored: figure.faces_left, ..Stamp::new(sprite, x, y, formation.scale) };
    match figure.mark {
        _ if scene.cursor.is_some_and(|cursor| figure.includes(cursor)) => canvas.halo(stamp, WHITE),
        Some(Mark::Hinted(_)) => canvas.halo(stamp, HALO),
        Some(Mark::Victim) => canvas.halo(stamp, DANGER),
        Some(Mark::Threat) | None => {}
    }
    canvas.stamp(stamp, look.tint);
    draw_oar(canvas, look, stamp);
}

/// Where not everyone can row, those who can hold an oar.
fn draw_oar(canvas: &mut Canvas, look: &Look, stamp: Stamp) {
    if look.has_oar {
        let Stamp { sprite, foot, scale, mirrored } = stamp;
        let (x, height) =
            (foot.x + if mirrored { sprite.width() * scale } else { -scale }, sprite.height() * scale);
        canvas.fill(x, foot.y - height, scale, height, HULL[2]);
        canvas.fill(x, foot.y - height - scale, scale, 4 * scale, OAR);
    }
}

fn draw_boat(canvas: &mut Canvas, scene: &Scene, stage: &Stage) {
    let (scale, x, y, length) = (stage.scale(), stage.boat.x, stage.boat.y, stage.boat_length);
    for (plank, paint) in (0..).zip(HULL) {
        canvas.fill(x + plank * scale, y + plank * scale, length - 2 * plank * scale, scale, paint);
    }
    for end in [x, x + length - scale] {
        canvas.fill(end, y - scale, scale, scale, HULL[0]);
    }
    if scene.cast.is_night {
        canvas.fill(x + length - scale, y - 4 * scale, scale, 3 * scale, HULL[2]);
        canvas.fill(x + length - scale, y - 6 * scale, 2 * scale, 2 * scale, SUN);
    }

    let moment = &scene.moment;
    let astern = if moment.from.boat == Side::Left { -1 } else { 1 };
    let stroke = if moment.is_gliding() { (moment.progress * 2.0 * TAU).cos() } else { 1.0 };
    let drift = if moment.is_gliding() { (moment.progress * 8.0) as i32 * astern } else { 0 };
    for step in (2..length / scale - 2).filter(|step| (step - drift).rem_euclid(4) != 0) {
        canvas.fill(x + step * scale, y + 3 * scale, scale, 1, FOAM);
    }
    for oarlock in [x + length / 3, x + length * 2 / 3].map(|third| third - 2 * scale * astern) {
        for reach in 0..5 * scale {
            let sweep = (reach as f32 * stroke).round() as i32 * astern;
            let blade = if reach >= 4 * scale { 2 } else { 1 };
            canvas.fill(oarlock + sweep, y + reach, blade * scale, 1, OAR);
        }
    }
}
