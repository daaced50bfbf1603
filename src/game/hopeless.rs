//! Why a puzzle has no solution, and what would give it one.

use std::ops::ControlFlow;

use crate::notation::words::{self, agree, amount};
use crate::puzzles::Setup;
use crate::rules::Puzzle;
use crate::solver::{Distance, Progress, Solution};

const MOST_EXTRA_SEATS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hopeless {
    reachable: u64,
    /// The fewest that any reachable position leaves on the wrong bank.
    misplaced: u64,
    seats: MoreSeats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MoreSeats {
    Untried,
    /// Only weight limits the boat.
    Irrelevant,
    Enough {
        seats: u32,
        distance: Distance,
    },
    NotEnough {
        seats: u32,
    },
    PastTheLimits {
        seats: u32,
    },
}

impl Hopeless {
    pub fn of(solution: &Solution) -> Hopeless {
        let puzzle = solution.puzzle();
        let misplaced = solution.positions().map(|position| puzzle.misplaced(&position)).min().unwrap_or(0);
        Hopeless { reachable: solution.reachable(), misplaced, seats: MoreSeats::Untried }
    }

    /// Searches again with larger boats. Returns `None` if `report` breaks.
    pub fn with_more_seats(
        self,
        puzzle: &Puzzle,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Option<Hopeless> {
        let found = |seats| Some(Hopeless { seats, ..self });
        let Some(now) = puzzle.boat().seats() else { return found(MoreSeats::Irrelevant) };
        let most = now.saturating_add(MOST_EXTRA_SEATS);
        for seats in (now..=most).skip(1) {
            let Ok(roomier) = Setup::default().seats(seats).apply(puzzle) else {
                return found(MoreSeats::PastTheLimits { seats });
            };
            if let Some(distance) = Solution::watched(&roomier, &mut report)?.shortest() {
                return found(MoreSeats::Enough { seats, distance });
            }
        }
        found(MoreSeats::NotEnough { seats: most })
    }

    pub fn headline(&self) -> String {
        format!("This puzzle has no solution: only {} can be reached.", amount(self.reachable, "position"))
    }

    pub fn detail(&self, puzzle: &Puzzle) -> String {
        let everyone = puzzle.everyone().size();
        let closest = match self.misplaced {
            0 => "At best everyone is in place, but the boat is on the wrong bank.".to_owned(),
            behind if !puzzle.ends_across() => {
                format!("At best {behind} {} still on the wrong bank.", agree(behind, "is", "are"))
            }
            behind => format!("At best {} of the {everyone} get across.", everyone - behind),
        };
        let seats = match self.seats {
            MoreSeats::Untried => "Trying a larger boat...".to_owned(),
            MoreSeats::Irrelevant => "More seats would not help: only weight limits this boat.".to_owned(),
            MoreSeats::Enough { seats, distance } => {
                format!("With {seats} seats it takes {}.", words::cost(puzzle, distance.cost()))
            }
            MoreSeats::NotEnough { seats } => format!("Even {seats} seats would not do."),
            MoreSeats::PastTheLimits { seats } => format!("With {seats} seats it is too large to search."),
        };
        format!("{closest} {seats}")
    }
}
