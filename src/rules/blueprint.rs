//! A puzzle as somebody described it, and the checks that turn it into a [`Puzzle`].

use super::{Boat, Danger, Group, GroupId, Position, Puzzle, Rule, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Blueprint {
    pub title: String,
    pub story: Option<String>,
    pub boat: Boat,
    pub groups: Vec<Group>,
    pub rules: Vec<Rule>,
    pub start: Option<Position>,
    pub goal: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

/// Why a blueprint is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NoCapacity,
    NoSeats,
    NoPeople,
    NoRower,
    GroupTooLarge(GroupId),
    TooManyPositions,
    TooManyLoads,
    TooMuchWork,
    /// The position counts people whom the puzzle does not have.
    Impossible(End),
    /// The rejected puzzle comes along so that the danger can be put into words.
    Unsafe {
        end: End,
        puzzle: Box<Puzzle>,
        danger: Box<Danger>,
    },
}

impl Blueprint {
    pub fn build(&self) -> Result<Puzzle, Flaw> {
        self.check_cast()?;
        let puzzle = Puzzle::unchecked(self.clone());
        check_size(&puzzle)?;
        for end in [End::Start, End::Goal] {
            let position = puzzle.end(end);
            if !puzzle.has_position(position) {
                return Err(Flaw::Impossible(end));
            }
            if let Some(danger) = puzzle.danger(position) {
                return Err(Flaw::Unsafe { end, puzzle: Box::new(puzzle), danger: Box::new(danger) });
            }
        }
        Ok(puzzle)
    }

    fn check_cast(&self) -> Result<(), Flaw> {
        match (self.boat.seats, self.boat.max_weight) {
            (None, None) => return Err(Flaw::NoCapacity),
            (Some(0), _) => return Err(Flaw::NoSeats),
            _ => {}
        }
        let present = || self.groups.iter().filter(|group| group.count > 0);
        if present().next().is_none() {
            return Err(Flaw::NoPeople);
        }
        if !present().any(Group::rows) {
            return Err(Flaw::NoRower);
        }
        match present().find(|group| u64::from(group.count) > limits::GROUP_SIZE) {
            Some(group) => Err(Flaw::GroupTooLarge(group.id)),
            None => Ok(()),
        }
    }
}

fn check_size(puzzle: &Puzzle) -> Result<(), Flaw> {
    let positions = puzzle.position_count();
    if positions > limits::POSITIONS {
        return Err(Flaw::TooManyPositions);
    }
    let loads = puzzle.fitting_loads().take(limits::LOADS as usize + 1).count() as u64;
    if loads > limits::LOADS {
        return Err(Flaw::TooManyLoads);
    }
    if positions * loads > limits::WORK {
        return Err(Flaw::TooMuchWork);
    }
    Ok(())
}
