//! Plans and their lengths.

use crate::rules::Crossing;

/// The length of a plan. Distances compare by cost first, then by crossings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Distance {
    cost: u64,
    crossings: u64,
}

impl Distance {
    pub(crate) const ZERO: Distance = Distance { cost: 0, crossings: 0 };

    /// Minutes where the puzzle has times, and crossings otherwise.
    pub fn cost(self) -> u64 {
        self.cost
    }

    /// How often the boat crosses.
    pub fn crossings(self) -> u64 {
        self.crossings
    }

    pub(crate) fn of<'a>(crossings: impl IntoIterator<Item = &'a Crossing>) -> Distance {
        crossings.into_iter().fold(Distance::ZERO, |distance, crossing| distance.then(crossing.cost()))
    }

    /// This distance and one more crossing that costs `cost`.
    pub(crate) fn then(self, cost: u64) -> Distance {
        Distance { cost: self.cost + cost, crossings: self.crossings + 1 }
    }
}

/// Safe crossings that follow one another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan(pub(crate) Vec<Crossing>);

impl Plan {
    /// The crossings in order. The plan passes through one position more than it has crossings.
    pub fn crossings(&self) -> &[Crossing] {
        &self.0
    }

    /// How long the plan is.
    pub fn distance(&self) -> Distance {
        Distance::of(&self.0)
    }
}
