//! The text at each figure: its key, its count, and whatever colour alone must not tell.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Scene;
use super::figures::{Figure, Mark};
use super::formation::LABEL_HEIGHT;
use super::stage::{Point, Stage};
use crate::game::Status;
use crate::tui::Theme;
use crate::tui::lineup::Whereabouts;
use crate::tui::theme::Role;

pub(super) fn draw(scene: &Scene, stage: &Stage, figures: &[Figure], theme: Theme, buffer: &mut Buffer) {
    let formation = &stage.formation;
    for figure in figures {
        let label = if formation.is_tokens {
            token(scene, figure, theme)
        } else {
            label(scene, stage, figure, theme)
        };
        let sprite_height = scene.cast.look(figure.pick.group).sprite.height() * formation.scale;
        let y = figure.corner.y
            + formation.cell_height
            + match figure.whereabouts {
                _ if formation.is_tokens => 0,
                Whereabouts::Aboard => -sprite_height - LABEL_HEIGHT,
                Whereabouts::Ashore(_) if stage.has_label_rows() => 0,
                Whereabouts::Ashore(_) => -LABEL_HEIGHT,
            };
        let width = label.width() as i32;
        let x = (figure.corner.x + (formation.cell_width - width) / 2).min(stage.width - width).max(0);
        label.render(stage.cells(Point { x, y: y.max(0) & !1 }, width, 1), buffer);

        if scene.cursor.is_some_and(|cursor| figure.includes(cursor)) {
            let y = figure.corner.y
                + if formation.is_tokens { 0 } else { formation.cell_height - 4 * formation.scale };
            let inset = i32::from(!formation.is_tokens);
            for (x, pointer) in
                [(inset - 1, theme.glyph("▶", ">")), (formation.cell_width - inset, theme.glyph("◀", "<"))]
            {
                let cell = stage.cells(Point { x: figure.corner.x + x, y: y & !1 }, 1, 1);
                Span::styled(pointer, ink(theme, Role::Selected)).render(cell, buffer);
            }
        }
    }
}

fn ink(theme: Theme, role: Role) -> Style {
    theme.bar().patch(theme.style(role))
}

fn label(scene: &Scene, stage: &Stage, figure: &Figure, theme: Theme) -> Line<'static> {
    let (group, look) = (scene.puzzle.group(figure.pick.group), scene.cast.look(figure.pick.group));
    let is_aboard = figure.whereabouts == Whereabouts::Aboard;
    let count = (figure.count() > 1).then(|| format!("x{}", figure.count()));
    let key = look.key.filter(|_| figure.is_within_reach && !is_aboard && scene.status == Status::Playing);
    let lead = match figure.mark {
        _ if figure.is_walking => None,
        Some(Mark::Victim) => Some(("help!".to_owned(), Role::Alarm)),
        Some(Mark::Threat) => Some(("grr".to_owned(), Role::Warning)),
        Some(Mark::Hinted(wanted)) => {
            let pointer = if is_aboard { theme.glyph("▼", "v") } else { theme.glyph("▲", "^") };
            let what =
                if count.is_some() && !is_aboard { wanted.to_string() } else { String::from_iter(key) };
            Some((format!("{pointer}{what}"), Role::Selected))
        }
        None => key.map(|key| (key.to_string(), Role::Key)),
    };

    // The first of these that fits is shown. A count is shown in any case.
    let is_lone_column = stage.formation.columns == 1;
    let room =
        if is_lone_column && !is_aboard { 16 } else { stage.pitch.x.min(stage.formation.cell_width + 4) - 1 };
    let room = if is_aboard {
        stage.formation.cell_width - 1
    } else {
        room - lead.as_ref().map_or(0, |(text, _)| text.chars().count() as i32 + 1)
    };
    let mut notes = Vec::new();
    notes.extend(look.couple.map(|couple| format!("{}{couple}", theme.glyph("♥", "#"))));
    if scene.puzzle.is_timed() {
        notes.extend([format!("{} min", group.minutes()), format!("{}m", group.minutes())]);
    }
    if scene.puzzle.boat().max_weight().is_some() {
        notes.extend([format!("wt {}", group.weight()), group.weight().to_string()]);
    }
    if !is_aboard && (group.count() == 1 || look.is_stand_in) {
        notes.push(group.name().to_owned());
    }
    let fits = |note: &String| {
        Span::raw(note).width() as i32 <= room && !figure.is_walking && (stage.has_label_rows() || is_aboard)
    };
    let note = count.or_else(|| notes.into_iter().find(fits));

    let gap = (lead.is_some() && note.is_some()).then(|| (" ".to_owned(), Role::Text));
    let parts = lead.into_iter().chain(gap).chain(note.map(|note| (note, Role::Text)));
    parts.map(|(text, role)| Span::styled(text, ink(theme, role))).collect()
}

/// The whole of a figure where there is no room to draw one: its key, or else its letter.
fn token(scene: &Scene, figure: &Figure, theme: Theme) -> Line<'static> {
    let look = scene.cast.look(figure.pick.group);
    let name = look.key.unwrap_or(scene.puzzle.group(figure.pick.group).letter());
    let count = if figure.count() > 1 { format!("x{}", figure.count()) } else { String::new() };
    let (open, close, style) = match figure.mark {
        Some(Mark::Hinted(_)) => ('*', '*', ink(theme, Role::Selected)),
        Some(Mark::Victim | Mark::Threat) => ('!', '!', ink(theme, Role::Alarm)),
        None => ('(', ')', theme.bar().fg(theme.colour(look.tint.toward(super::palette::WHITE, 0.4)))),
    };
    Span::styled(format!("{open}{name}{count}{close}"), style).into()
}
