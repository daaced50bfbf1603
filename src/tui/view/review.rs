//! The review: the graded crossings, under a picture of the selected one about to leave.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::captions;
use super::page::{Page, padded, split_bottom, split_top};
use crate::game::{Grade, Status};
use crate::notation::{words, write_load};
use crate::rules::{Load, Puzzle};
use crate::tui::animation::Moment;
use crate::tui::keys::Action;
use crate::tui::lineup::Tableau;
use crate::tui::panel::Reviewing;
use crate::tui::river::River;
use crate::tui::scene::Scene;
use crate::tui::theme::Role;

pub(super) fn draw(page: &mut Page, area: Rect, river: &River, reviewing: &Reviewing) {
    let (puzzle, entries) = (river.game.puzzle(), reviewing.review.entries());
    let comment_rows = if area.width < 120 { 4 } else { 3 };
    let list_rows = (area.height / 4).min(entries.len().try_into().unwrap_or(u16::MAX)).max(2)
        - u16::from(area.height < 20);
    let (upper, lower) = split_bottom(area, 1 + list_rows + comment_rows);
    let (heading, rest) = split_top(padded(lower), 1);
    let (list, comment) = split_top(rest, list_rows);
    page.write(heading, page.line(format!("Review of {}", reviewing.review.tally()), Role::Title));
    draw_list(page, list, puzzle, reviewing);
    page.write_all(comment, page.wrapped(&reviewing.comment, comment.width, Role::Faint));

    let entry = &entries[reviewing.selected];
    let tableau = Tableau::new(&entry.from, entry.crossing.load());
    let scene = Scene {
        moment: Moment::still(tableau.clone()),
        status: Status::Playing,
        marked: None,
        cursor: None,
        ..super::river::scene(river)
    };
    let (picture, caption) = split_bottom(upper, 1);
    scene.draw(picture, picture.height, page.theme, page.buffer);
    captions::draw(page, caption, puzzle, &tableau);
}

fn draw_list(page: &mut Page, area: Rect, puzzle: &Puzzle, reviewing: &Reviewing) {
    let (entries, height) = (reviewing.review.entries(), usize::from(area.height));
    let first = reviewing.selected.saturating_sub(height / 2).min(entries.len().saturating_sub(height));
    let in_words = |load: &Load| words::caption(puzzle, load);
    let widest = |name: &dyn Fn(&Load) -> String| {
        entries.iter().map(|entry| name(entry.crossing.load()).width()).max().unwrap_or(0)
    };
    let in_letters = |load: &Load| write_load(puzzle, load);
    // A detour's line names two loads, and has this much besides.
    let fits = 2 * widest(&in_words) + 42 <= area.width.into();
    let name: &dyn Fn(&Load) -> String = if fits { &in_words } else { &in_letters };
    let (load_width, number_width) =
        (widest(&in_words).min(usize::from(area.width) - 42), entries.len().to_string().len());
    for (row, (index, entry)) in area.rows().zip(entries.iter().enumerate().skip(first)) {
        let is_selected = index == reviewing.selected;
        let load = Some(in_words(entry.crossing.load()))
            .filter(|load| load.width() <= load_width)
            .unwrap_or_else(|| in_letters(entry.crossing.load()));
        let step = format!(
            "{}{:>number_width$}. {} {load}{} ",
            if is_selected { ">" } else { " " },
            index + 1,
            page.theme.arrows().to(entry.crossing.to()),
            " ".repeat(load_width.saturating_sub(load.width())),
        );
        let (role, note) = match &entry.grade {
            Grade::Best => (Role::Win, String::new()),
            Grade::Detour { extra, better } => {
                (Role::Warning, format!(" +{}; better: {}", words::cost(puzzle, *extra), name(better)))
            }
            Grade::Loses => (Role::Loss, String::new()),
        };
        let step = page.span(step, if is_selected { Role::Selected } else { Role::Text });
        page.write(
            row,
            Line::from(vec![
                step,
                page.span(format!(" {}", entry.grade.name()), role),
                page.span(note, Role::Text),
            ]),
        );
        page.on_click(row, Action::Select(index));
    }
}
