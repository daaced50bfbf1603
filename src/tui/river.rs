//! The game as it is played on screen: moves with their animations, hints, and auto-play.

use std::time::Duration;

use super::animation::{Animation, Moment};
use super::auto_play::AutoPlay;
use super::keys::Action;
use super::lineup::{Lineup, Pick, Tableau, Whereabouts};
use super::scene::Cast;
use crate::game::{Answer, Game, Hint, Move, Rejection, Remark, Status, Tone};
use crate::notation::{describe_refusal, words};
use crate::rules::{Crossing, GroupId, Load, Position, Refusal};

const FRAME: Duration = Duration::from_millis(30);
/// More of the plan than this fits no screen.
const PLAN_SHOWN: usize = 60;

/// How far the player has asked for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Asked {
    Nothing,
    ToSee,
    /// Asked twice before the solver could answer.
    ToLoad,
}

#[derive(Debug)]
pub(super) struct River {
    pub game: Game,
    pub cast: Cast,
    pub lineup: Lineup,
    pub cursor: Option<Pick>,
    /// Shown until the player's next move.
    pub notices: Vec<Remark>,
    pub auto: AutoPlay,
    /// The hint, or auto-play's account of its next crossing.
    pub advice: Option<Hint>,
    /// What auto-play has yet to row, or the beginning of it.
    pub plan: Vec<Crossing>,
    asked: Asked,
    animation: Animation,
}

impl River {
    pub fn new(game: Game) -> River {
        let cast = Cast::of(game.puzzle());
        River {
            lineup: Lineup::new(game.puzzle()),
            cursor: None,
            notices: cast.complaints(),
            auto: AutoPlay::default(),
            advice: None,
            plan: Vec::new(),
            asked: Asked::Nothing,
            animation: Animation::default(),
            cast,
            game,
        }
    }

    pub fn moment(&self) -> Moment {
        self.animation.moment(self.tableau())
    }

    /// Whether the picture is still catching up with the game.
    pub fn is_travelling(&self) -> bool {
        self.animation.is_travelling()
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let turn = self.auto.until_next().filter(|_| !self.game.is_thinking());
        if self.animation.is_running() { Some(FRAME) } else { turn }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let was_travelling = self.is_travelling();
        self.animation.advance(elapsed);
        self.auto.advance(elapsed);
        let has_landed = was_travelling && !self.is_travelling();
        if self.auto.is_on() && (has_landed || self.auto.is_due()) {
            self.drive();
        }
    }

    pub fn learn(&mut self, answer: Answer) {
        self.game.learn(answer);
        if self.auto.is_on() {
            self.drive();
        } else if self.asked != Asked::Nothing {
            self.advise(&self.game.load());
        }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Faster => self.auto.faster(),
            Action::Slower => self.auto.slower(),
            Action::AutoPlay if self.auto.is_running() => self.auto.toggle(),
            Action::AutoPlay | Action::Step => self.hand_over(action),
            _ => {
                self.settle();
                self.take(action);
            }
        }
    }

    /// Lets the picture catch up, unless auto-play is setting the pace.
    pub fn hurry(&mut self) {
        if !self.auto.is_on() {
            self.animation = Animation::default();
        }
    }

    /// Finishes the animation and takes over from auto-play, as any move by the player does.
    pub fn settle(&mut self) {
        self.animation = Animation::default();
        self.notices.clear();
        if self.auto.is_on() {
            self.auto.stop();
            self.advice = None;
        }
    }

    /// Clears away the hint and the cursor, which brings the rules back into view.
    pub fn dismiss(&mut self) {
        self.settle();
        self.moved_on();
        self.cursor = None;
    }

    /// Plays on from before the crossing at `index`.
    pub fn rewind(&mut self, index: usize) {
        self.game.rewind(index);
        self.moved_on();
        self.notify(Tone::Plain, format!("Playing on from before crossing {}.", index + 1));
    }

    pub fn tableau(&self) -> Tableau {
        Tableau::new(self.game.position(), &self.game.load())
    }

    fn take(&mut self, action: Action) {
        match action {
            Action::Board(group) => self.reseat(|river| river.board(group)),
            Action::PutAshore(group) => self.reseat(|river| river.game.put_ashore(group)),
            Action::LastAshore => {
                self.game.last_aboard().into_iter().for_each(|group| self.take(Action::PutAshore(group)))
            }
            Action::Toggle(pick) => self.toggle(pick),
            Action::Row => self.row(&self.game.load(), 1.0),
            Action::Hint => self.hint(),
            Action::Undo if self.game.last_aboard().is_some() => self.reseat(|river| river.game.empty_boat()),
            Action::Undo => self.travel(Game::undo, "There is nothing to undo."),
            Action::Redo => self.travel(Game::redo, "There is nothing to redo."),
            Action::StartOver => {
                if self.game.start_over() {
                    self.notify(Tone::Plain, "Started over. Undo brings the last game back.".to_owned());
                }
                self.moved_on();
            }
            _ => {}
        }
    }

    /// Makes a change to who sits in the moored boat, and shows them walk.
    fn reseat(&mut self, change: impl FnOnce(&mut River)) {
        let before = self.tableau();
        change(self);
        self.animation = Animation::through(&[before, self.tableau()], 1.0);
        if self.asked != Asked::Nothing {
            // Somebody half way to the hinted load needs no verdict on that half.
            let load = self.game.load();
            let hinted = self.advice.as_ref().and_then(|hint| hint.load.as_ref());
            let is_following = hinted.is_some_and(|hinted| hinted.contains(&load));
            self.advise(&if is_following { self.game.puzzle().empty_load() } else { load });
        }
    }

    fn board(&mut self, group: GroupId) {
        if let Err(Rejection::Refused(refusal)) = self.game.board(group) {
            let puzzle = self.game.puzzle();
            let who = words::one(puzzle, group);
            let why = describe_refusal(puzzle, &refusal);
            let text = match refusal {
                Refusal::NotOnBank { present: 0, .. } => format!("nobody boards: {why}"),
                Refusal::NotOnBank { .. } if puzzle.group(group).count() == 1 => {
                    format!("{who} is already aboard")
                }
                Refusal::NotOnBank { .. } => format!("nobody else boards: {why}, already aboard"),
                _ => format!("{who} stays ashore: {why}"),
            };
            self.notify(Tone::Warning, words::sentence(&text));
        }
    }

    fn toggle(&mut self, pick: Pick) {
        let before = self.tableau();
        let from = before.whereabouts(pick.group, pick.rank);
        if from == Whereabouts::Ashore(before.boat.opposite()) {
            if self.game.status() == Status::Playing {
                self.notify(
                    Tone::Warning,
                    format!("The boat is at the {} bank: only those there can board.", before.boat),
                );
            }
            return;
        }
        self.take(if from == Whereabouts::Aboard {
            Action::PutAshore(pick.group)
        } else {
            Action::Board(pick.group)
        });
        if pick.alone && self.tableau() != before {
            let rank = before.next_to_move(pick.group, from);
            self.lineup.swap(pick.group, pick.rank, rank);
            self.cursor = self.cursor.map(|_| Pick { rank, ..pick });
        }
    }

    fn row(&mut self, load: &Load, speed: f32) {
        let (before, from) = (self.tableau(), self.game.position().clone());
        match self.game.row(load) {
            Ok(_) => self.sail(before, &from, load, speed),
            Err(Rejection::Refused(refusal)) => {
                self.notices.push(Remark::moored(&describe_refusal(self.game.puzzle(), &refusal)))
            }
            Err(Rejection::Over) => {}
        }
    }

    /// Undoes or redoes a move.
    fn travel(&mut self, through_history: fn(&mut Game) -> Option<Move>, otherwise: &str) {
        const SPEED: f32 = 2.0;
        let (before, from) = (self.tableau(), self.game.position().clone());
        match through_history(&mut self.game) {
            Some(Move::Cross(crossing)) => self.sail(before, &from, crossing.load(), SPEED),
            Some(Move::StartOver) => self.moved_on(),
            None => self.notify(Tone::Warning, otherwise.to_owned()),
        }
    }

    /// Shows `load` go from `from` to the game's position.
    fn sail(&mut self, before: Tableau, from: &Position, load: &Load, speed: f32) {
        let legs =
            [before, Tableau::new(from, load), Tableau::new(self.game.position(), load), self.tableau()];
        let animation = Animation::through(&legs, speed);
        self.animation =
            if self.game.status() == Status::Playing { animation } else { animation.with_finale() };
        if !self.auto.is_on() {
            self.moved_on();
        }
    }

    fn moved_on(&mut self) {
        self.asked = Asked::Nothing;
        self.advice = None;
    }

    fn hint(&mut self) {
        if self.game.status() != Status::Won {
            self.asked = if self.asked == Asked::Nothing { Asked::ToSee } else { Asked::ToLoad };
            self.advise(&self.game.load());
        }
    }

    fn advise(&mut self, considered: &Load) {
        let hint = self.game.hint(considered);
        let load = hint.load.clone().filter(|_| self.asked == Asked::ToLoad);
        self.advice = Some(hint);
        if let Some(load) = load {
            self.asked = Asked::ToSee;
            self.reseat(|river| drop(river.game.load_boat(&load)));
        }
    }

    fn hand_over(&mut self, action: Action) {
        self.animation = Animation::default();
        self.notices.clear();
        self.asked = Asked::Nothing;
        if action == Action::Step {
            self.auto.step()
        } else {
            self.auto.toggle()
        }
        self.drive();
    }

    /// Makes the crossings that are due, and then narrates the one under way or else the next.
    fn drive(&mut self) {
        while let Some(load) = self.narrate().filter(|_| self.auto.take_turn()) {
            self.row(&load, self.auto.speed().max(1.0));
            if !self.auto.is_due() {
                break;
            }
        }
    }

    /// Returns the next load. Auto-play ends when there will be none.
    fn narrate(&mut self) -> Option<Load> {
        let hint = self.game.narration();
        let load = hint.load.clone();
        let crossings = self.game.solution().map(|solution| solution.best_crossings(self.game.position()));
        self.plan = crossings.into_iter().flatten().take(PLAN_SHOWN).collect();
        self.advice = (self.game.status() != Status::Won).then_some(hint);
        if load.is_none() && !self.game.is_thinking() {
            self.auto.stop();
        }
        load
    }

    fn notify(&mut self, tone: Tone, text: String) {
        self.notices.push(Remark::new(tone, text));
    }
}
