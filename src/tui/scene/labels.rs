//! The text at each figure: its key, its count, and whatever colour alone must not tell.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Scene;
use super::figures::{Figure, Mark};
use super::formation::LABEL_HEIGHT;
use super::palette::{SHADE, WHITE};
use super::stage::{Point, Stage, even};
use crate::game::Status;
use crate::tui::Theme;
use crate::tui::lineup::Whereabouts;
use crate::tui::theme::Role;

const WIDEST_LABEL: i32 = 16;

pub(super) fn draw(scene: &Scene, stage: &Stage, figures: &[Figure], theme: Theme, buffer: &mut Buffer) {
    let formation = &stage.formation;
    for figure in figures {
        let label = if formation.is_tokens {
            token(scene, figure, theme)
        } else {
            label(scene, stage, figure, theme)
        };
        let sprite_height =
            scene.cast.look(figure.pick.group).sprite.build(formation.build).height() * formation.scale;
        let y = figure.corner.y
            + formation.cell_height
            + match figure.whereabouts {
                _ if formation.is_tokens => 0,
                Whereabouts::Aboard => -sprite_height - LABEL_HEIGHT,
                Whereabouts::Ashore(_) if stage.has_label_rows => 0,
                Whereabouts::Ashore(_) => -LABEL_HEIGHT,
            };
        let width = label.width() as i32;
        let x = (figure.corner.x + (figure.width - width) / 2).min(stage.width - width).max(0);
        label.render(stage.cells(Point { x, y: even(y.max(0)) }, width, 1), buffer);

        if scene.cursor.is_some_and(|cursor| figure.includes(cursor)) {
            let y = figure.corner.y
                + if formation.is_tokens { 0 } else { formation.cell_height - 4 * formation.scale };
            for (x, pointer) in [(-1, theme.glyph("▶", ">")), (figure.width, theme.glyph("◀", "<"))] {
                let cell = stage.cells(Point { x: figure.corner.x + x, y: even(y) }, 1, 1);
                Span::styled(pointer, ink(theme, Role::Selected)).render(cell, buffer);
            }
        }
    }
}

fn ink(theme: Theme, role: Role) -> Style {
    theme.bar().patch(theme.style(role))
}

fn label(scene: &Scene, stage: &Stage, figure: &Figure, theme: Theme) -> Line<'static> {
    let look = scene.cast.look(figure.pick.group);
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
        // A bare digit would be taken for a count.
        None => {
            key.map(|key| (if key.is_ascii_digit() { format!("[{key}]") } else { key.into() }, Role::Key))
        }
    };

    let room = match (is_aboard, stage.formation.columns) {
        (true, _) => stage.formation.cell_width.max(6) - 1,
        (false, 1) => WIDEST_LABEL,
        (false, _) => stage.pitch.x - 1,
    } - lead.as_ref().map_or(0, |(text, _)| text.chars().count() as i32 + 1);
    let has_room = !figure.is_walking && (stage.has_label_rows || is_aboard);
    let fits = |note: &String| has_room && Span::raw(note).width() as i32 <= room;
    let note = count.or_else(|| notes(scene, figure, theme).into_iter().find(fits));

    let gap = (lead.is_some() && note.is_some()).then(|| (" ".to_owned(), Role::Text));
    let mut parts: Vec<(String, Role)> =
        lead.into_iter().chain(gap).chain(note.map(|note| (note, Role::Text))).collect();
    // A lone letter under a figure would look like a third leg.
    if let [(text, _)] = &mut parts[..]
        && text.chars().count() <= 2
        && stage.has_label_rows
    {
        *text = format!(" {text} ");
    }
    let paper =
        if theme.has_pixels() && !is_aboard { theme.page().bg(theme.colour(SHADE)) } else { theme.page() };
    parts.into_iter().map(|(text, role)| Span::styled(text, paper.patch(theme.style(role)))).collect()
}

/// What there is to say of a figure, from the most telling to the shortest.
fn notes(scene: &Scene, figure: &Figure, theme: Theme) -> Vec<String> {
    let (puzzle, look) = (scene.puzzle, scene.cast.look(figure.pick.group));
    let (group, is_ashore) = (puzzle.group(figure.pick.group), figure.whereabouts != Whereabouts::Aboard);
    let (minutes, weight) = (group.minutes(), group.weight());
    let facts = [
        look.couple.map(|couple| vec![format!("{}{couple}", theme.glyph("♥", "#"))]),
        puzzle.is_timed().then(|| vec![format!("{minutes} min"), format!("{minutes}m")]),
        puzzle.boat().max_weight().map(|_| vec![format!("wt {weight}"), format!("w{weight}")]),
        (is_ashore && (group.count() == 1 || look.is_stand_in)).then(|| vec![group.name().to_owned()]),
        (is_ashore && look.has_oar).then(|| vec!["rows".to_owned()]),
    ];
    let facts: Vec<Vec<String>> = facts.into_iter().flatten().collect();
    let together =
        |count: usize| facts[..count].iter().map(|wordings| &*wordings[0]).collect::<Vec<_>>().join(" ");
    (2..=facts.len()).rev().map(together).chain(facts.concat()).collect()
}

/// The whole of a figure where there is no room to draw one: its key, and as much of its name as fits.
fn token(scene: &Scene, figure: &Figure, theme: Theme) -> Line<'static> {
    let (group, look) = (scene.puzzle.group(figure.pick.group), scene.cast.look(figure.pick.group));
    let count = if figure.count() > 1 { format!("x{}", figure.count()) } else { String::new() };
    let (sign, style) = match figure.mark {
        Some(Mark::Hinted(_)) => ('*', ink(theme, Role::Selected)),
        Some(Mark::Victim | Mark::Threat) => ('!', ink(theme, Role::Alarm)),
        None => (' ', theme.bar().fg(theme.colour(look.tint.toward(WHITE, 0.5)))),
    };
    // "husband 10" shortens to "h10".
    let words = group.name().split(' ');
    let short: String =
        words.flat_map(|word| word.chars().take(if word.parse::<u32>().is_ok() { 3 } else { 1 })).collect();
    let lead = match figure.whereabouts {
        Whereabouts::Aboard => sign.to_string().trim().to_owned(),
        Whereabouts::Ashore(_) => format!("{}{sign}", look.key.unwrap_or(' ')),
    };
    let texts = [group.name(), &short].map(|name| format!("{lead}{name}{count}"));
    let text = texts
        .into_iter()
        .find(|text| Span::raw(text).width() as i32 <= figure.width + i32::from(sign != ' '));
    let text = text.unwrap_or_else(|| format!("{}{sign}{count}", look.key.unwrap_or(group.letter())));
    let padding = " ".repeat((figure.width as usize).saturating_sub(Span::raw(&text).width()));
    Span::styled(text + &padding, style).into()
}
