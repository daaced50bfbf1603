//! What the player can do, and the one table of keys behind dispatch, the footer and the help.

use crossterm::event::KeyCode;

use super::lineup::Pick;
use crate::rules::{Group, GroupId, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Board(GroupId),
    PutAshore(GroupId),
    LastAshore,
    /// Move this figure into or out of the boat.
    Toggle(Pick),
    ToggleChosen,
    Go(Direction),
    Row,
    Hint,
    AutoPlay,
    Step,
    Faster,
    Slower,
    Undo,
    Redo,
    StartOver,
    Map,
    Review,
    Puzzles,
    Help,
    Close,
    Quit,
    /// Act on a panel's selected line.
    Confirm,
    /// Select this line of a panel.
    Select(usize),
    /// Select this line of the form, and change its value.
    Adjust(usize, Direction),
    Type(char),
    Erase,
}

impl Action {
    pub fn is_for_a_panel(self) -> bool {
        use Action::{Adjust, Confirm, Erase, Go, Select, Type};
        matches!(self, Go(_) | Confirm | Select(_) | Adjust(..) | Type(_) | Erase)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
}

/// Which screen a binding belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Context {
    River,
    Help,
    Review,
    Picker,
    Form,
}

pub(super) struct Binding {
    contexts: &'static [Context],
    keys: &'static [KeyCode],
    pub action: Action,
    /// How the keys are written. A binding without a label is not shown.
    pub label: &'static str,
    /// For the footer.
    pub word: &'static str,
    /// For the help.
    pub meaning: &'static str,
}

const RIVER: &[Context] = &[Context::River];
const PANELS: &[Context] = &[Context::Help, Context::Review, Context::Picker, Context::Form];
const ANYWHERE: &[Context] =
    &[Context::River, Context::Help, Context::Review, Context::Picker, Context::Form];

const fn bind(
    contexts: &'static [Context],
    keys: &'static [KeyCode],
    action: Action,
    [label, word, meaning]: [&'static str; 3],
) -> Binding {
    Binding { contexts, keys, action, label, word, meaning }
}

const UNLISTED: [&str; 3] = [""; 3];

#[rustfmt::skip]
const BINDINGS: &[Binding] = {
    use KeyCode::{Backspace, Char, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up};
    &[
        bind(RIVER, &[Char(' ')], Action::ToggleChosen, ["Space", "move", "move it in or out"]),
        bind(RIVER, &[Enter], Action::Row, ["Enter", "row", "row the boat over"]),
        bind(RIVER, &[Backspace], Action::LastAshore, ["Bksp", "ashore", "last rider ashore"]),
        bind(RIVER, &[Char('h')], Action::Hint, ["h", "hint", "hint; again: load"]),
        bind(RIVER, &[Char('a')], Action::AutoPlay, ["a", "auto", "auto-play, or pause"]),
        bind(RIVER, &[Char('.')], Action::Step, [".", "step", "auto-play one step"]),
        bind(RIVER, &[Char('+'), Char('=')], Action::Faster, ["+", "faster", "auto-play faster"]),
        bind(RIVER, &[Char('-')], Action::Slower, ["-", "slower", "auto-play slower"]),
        bind(RIVER, &[Char('u')], Action::Undo, ["u", "undo", "undo"]),
        bind(RIVER, &[Char('r')], Action::Redo, ["r", "redo", "redo"]),
        bind(RIVER, &[Char('n')], Action::StartOver, ["n", "start over", "start over"]),
        bind(RIVER, &[Tab], Action::Map, ["Tab", "map", "map of positions"]),
        bind(RIVER, &[Char('v')], Action::Review, ["v", "review", "review crossings"]),
        bind(RIVER, &[Char('p')], Action::Puzzles, ["p", "puzzles", "choose a puzzle"]),
        bind(RIVER, &[Char('?')], Action::Help, ["?", "help", "this help"]),
        bind(RIVER, &[Esc], Action::Close, UNLISTED),
        bind(PANELS, &[Up], Action::Go(Direction::Up), ["Up", "", ""]),
        bind(PANELS, &[Down], Action::Go(Direction::Down), ["Down", "", ""]),
        bind(&[Context::Review], &[Enter], Action::Confirm, ["Enter", "play from here", ""]),
        bind(&[Context::Picker, Context::Form], &[Enter], Action::Confirm, ["Enter", "play", ""]),
        bind(&[Context::Form], &[Tab], Action::Go(Direction::Down), UNLISTED),
        bind(&[Context::Form], &[Char(' ')], Action::Go(Direction::Right), UNLISTED),
        bind(&[Context::Form], &[Backspace], Action::Erase, UNLISTED),
        bind(PANELS, &[Esc], Action::Close, ["Esc", "close", ""]),
        bind(&[Context::Help], &[Char('?'), Enter], Action::Close, UNLISTED),
        bind(&[Context::Review], &[Char('v')], Action::Close, UNLISTED),
        bind(&[Context::Review], &[Char('p')], Action::Puzzles, ["p", "puzzles", ""]),
        bind(&[Context::Picker], &[Char('p')], Action::Close, UNLISTED),
        bind(ANYWHERE, &[Char('q')], Action::Quit, ["q", "quit", "quit"]),
        bind(ANYWHERE, &[Left], Action::Go(Direction::Left), UNLISTED),
        bind(ANYWHERE, &[Right], Action::Go(Direction::Right), UNLISTED),
        bind(RIVER, &[Up], Action::Go(Direction::Up), UNLISTED),
        bind(RIVER, &[Down], Action::Go(Direction::Down), UNLISTED),
        bind(PANELS, &[PageUp], Action::Go(Direction::PageUp), UNLISTED),
        bind(PANELS, &[PageDown], Action::Go(Direction::PageDown), UNLISTED),
        bind(PANELS, &[Home], Action::Go(Direction::First), UNLISTED),
        bind(PANELS, &[End], Action::Go(Direction::Last), UNLISTED),
    ]
};

/// The bindings that the footer and the help may show, in their order.
pub(super) fn listed(context: Context) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| binding.contexts.contains(&context) && !binding.label.is_empty())
}

pub(super) fn action(context: Context, key: KeyCode, puzzle: &Puzzle) -> Option<Action> {
    match (command(context, key), context, key) {
        (None, Context::River, KeyCode::Char(typed)) => group_action(typed, puzzle),
        (None, Context::Form, KeyCode::Char(typed)) => Some(Action::Type(typed)),
        (action, _, _) => action,
    }
}

/// The key that boards `group`: its letter, unless that is a command or not on every keyboard.
pub(super) fn boarding_key(group: &Group) -> Option<char> {
    let letter = group.letter().to_ascii_lowercase();
    if letter.is_ascii_lowercase() && !is_reserved(letter) { Some(letter) } else { digit(group) }
}

pub(super) fn is_reserved(letter: char) -> bool {
    command(Context::River, KeyCode::Char(letter.to_ascii_lowercase())).is_some()
}

fn command(context: Context, key: KeyCode) -> Option<Action> {
    let binding =
        BINDINGS.iter().find(|binding| binding.contexts.contains(&context) && binding.keys.contains(&key));
    binding.map(|binding| binding.action)
}

fn group_action(typed: char, puzzle: &Puzzle) -> Option<Action> {
    let group =
        puzzle.groups().iter().find(|group| digit(group) == Some(typed) || group.has_letter(typed))?;
    Some(if typed.is_uppercase() { Action::PutAshore(group.id()) } else { Action::Board(group.id()) })
}

fn digit(group: &Group) -> Option<char> {
    char::from_digit(group.id().index() as u32 + 1, 10)
}

impl Direction {
    /// The line of a list of `len` that this leads to from `line`.
    pub fn apply(self, line: usize, len: usize) -> usize {
        const PAGE: usize = 6;
        let target = match self {
            Direction::Left | Direction::Up => line.saturating_sub(1),
            Direction::Right | Direction::Down => line + 1,
            Direction::PageUp => line.saturating_sub(PAGE),
            Direction::PageDown => line + PAGE,
            Direction::First => 0,
            Direction::Last => len,
        };
        target.min(len.saturating_sub(1))
    }
}
