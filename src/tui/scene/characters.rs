//! The scene in ASCII characters, for `--ascii` and for terminals without colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::cast::Look;
use super::figures::{self, Figure};
use super::palette::{self, FAR_HILLS, GRASS, HULL, SAND, SUN, WATER, WHITE};
use super::sprites::{Build, Sprite};
use super::stage::Stage;
use super::{Cast, Scene, landscape, noise};
use crate::rules::Side;
use crate::tui::Theme;
use crate::tui::theme::Paint;

/// Writes inside one area, at columns and rows that may lie outside it.
struct Sheet<'a> {
    area: Rect,
    theme: Theme,
    buffer: &'a mut Buffer,
}

impl Sheet<'_> {
    fn write(&mut self, column: i32, row: i32, text: &str, paint: Paint) {
        let style = Style::new().fg(self.theme.colour(paint));
        let (columns, rows) = (0..i32::from(self.area.width), 0..i32::from(self.area.height));
        for (column, character) in (column..).zip(text.chars()) {
            if columns.contains(&column)
                && rows.contains(&row)
                && let Some(cell) =
                    self.buffer.cell_mut((self.area.x + column as u16, self.area.y + row as u16))
            {
                cell.set_char(character).set_style(style);
            }
        }
    }

    /// Draws `sprite` centred in its own width, with its last line above `ground`.
    fn sprite(&mut self, sprite: &Sprite, column: i32, ground: i32, mirrored: bool, paint: Paint) {
        let width = sprite.characters.iter().map(|line| line.len()).max().unwrap_or(0);
        let column = column + (sprite.width() - width as i32) / 2;
        for (row, line) in (ground - sprite.characters.len() as i32..).zip(&sprite.characters) {
            let padded = format!("{line:width$}");
            let line: String = if mirrored { padded.chars().rev().map(mirror).collect() } else { padded };
            let indent = line.len() - line.trim_start().len();
            self.write(column + indent as i32, row, line.trim(), paint);
        }
    }

    fn figure(&mut self, look: &Look, column: i32, ground: i32, faces_left: bool) {
        // People face the reader; only animals, which are wider, have a side to turn.
        let mirrored = faces_left && look.sprite.width() > Sprite::named("person").width();
        self.sprite(look.sprite.build(Build::Slim), column, ground, mirrored, look.tint.toward(WHITE, 0.55));
        if look.has_oar {
            for (row, part) in (ground - 4..).zip(["0", "|", "|", "|"]) {
                self.write(column - 1, row, part, HULL[0]);
            }
        }
    }
}

pub(super) fn draw(scene: &Scene, stage: &Stage, figures: &[Figure], theme: Theme, buffer: &mut Buffer) {
    let mut sheet = Sheet { area: stage.area, theme, buffer };
    draw_sky(&mut sheet, stage, scene.cast.is_night);
    draw_river(&mut sheet, stage);
    let formation = &stage.formation;
    for figure in figures.iter().filter(|_| !formation.is_tokens) {
        let look = scene.cast.look(figure.pick.group);
        let column = figure.corner.x
            + figure.jolt.x
            + (formation.cell_width - look.sprite.build(Build::Slim).width()) / 2;
        let ground = (figure.corner.y + figure.jolt.y + formation.cell_height + 1) / 2;
        sheet.figure(look, column, ground, figure.faces_left);
    }
    draw_boat(&mut sheet, scene, stage);
    for (point, scrap) in figures::confetti(scene, stage) {
        sheet.write(point.x, point.y.div_euclid(2), ["*", "+", "o"][scrap % 3], palette::confetti(scrap));
    }
}

pub(super) fn portrait(cast: &Cast, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let mut sheet = Sheet { area, theme, buffer };
    for (look, column) in cast.in_a_row(area.width.into()) {
        sheet.figure(look, column, i32::from(area.height) - 1, false);
    }
}

fn draw_sky(sheet: &mut Sheet, stage: &Stage, is_night: bool) {
    let ground = horizon_row(stage);
    sheet.write(0, ground, &"_".repeat(stage.width as usize), FAR_HILLS);
    if ground < 3 {
        return;
    }
    let across = |share: f32| (share * stage.width as f32) as i32;
    for share in landscape::OUTER_TREES {
        sheet.sprite(Sprite::named("tree"), across(share), ground + 1, false, GRASS[0]);
    }
    sheet.sprite(Sprite::named("cloud"), across(0.25), ground / 2 + 1, false, FAR_HILLS);
    let light =
        if is_night { ["*  .-,     .", "  ( (   *", "   `-'"] } else { [r" \ | /", r"-- O --", r" / | \"] };
    for (row, line) in (0..).zip(light) {
        sheet.write(across(0.57), row, line, SUN);
    }
}

/// Without colour, scenery behind a figure would blur it, so the horizon lies above them all.
fn horizon_row(stage: &Stage) -> i32 {
    stage.horizon.min(stage.corner.y) / 2
}

fn draw_river(sheet: &mut Sheet, stage: &Stage) {
    for row in horizon_row(stage) + 1..stage.height / 2 {
        let shore = |side, row: i32| stage.shore(side, (2 * row).max(stage.horizon));
        let slope = |side, slanted| if shore(side, row + 1) < shore(side, row) { slanted } else { "|" };
        let (left, right) = (shore(Side::Left, row), stage.width - 1 - shore(Side::Right, row));
        sheet.write(left, row, slope(Side::Left, "/"), SAND);
        sheet.write(right, row, slope(Side::Right, "\\"), SAND);
        let is_boat_row = (-6..=2).contains(&(row - stage.boat.y / 2));
        let is_hidden =
            |column: i32| is_boat_row && (-2..stage.boat_length).contains(&(column - stage.boat.x));
        for column in (left + 2..right - 3).filter(|&column| noise(column, row) < 0.07 && !is_hidden(column))
        {
            sheet.write(column, row, "~~", WATER[0]);
        }
    }
}

fn draw_boat(sheet: &mut Sheet, scene: &Scene, stage: &Stage) {
    let (column, row, length) = (stage.boat.x, stage.boat.y / 2, stage.boat_length.max(4) as usize);
    sheet.write(column, row, &format!("\\{}/", "=".repeat(length - 2)), HULL[0]);
    sheet.write(column + 1, row + 1, &format!("\\{}/", "_".repeat(length - 4)), HULL[0]);
    let moment = &scene.moment;
    let stroke = if moment.is_gliding() { (moment.progress * 8.0) as usize % 4 } else { 0 };
    let (oar, sweep) = [("/", -1), ("|", 0), ("\\", 1), ("|", 0)][stroke];
    for oarlock in [column + stage.boat_length / 3, column + stage.boat_length * 2 / 3] {
        sheet.write(oarlock, row, "o", WHITE);
        sheet.write(oarlock + sweep, row + 1, oar, WHITE);
        sheet.write(oarlock + 2 * sweep, row + 2, oar, WHITE);
    }
}

fn mirror(character: char) -> char {
    let pairs = ["()", "<>", "[]", "{}", "/\\"].map(str::as_bytes);
    let twin = pairs
        .iter()
        .find_map(|pair| pair.iter().position(|&half| char::from(half) == character).map(|at| pair[1 - at]));
    twin.map_or(character, char::from)
}
