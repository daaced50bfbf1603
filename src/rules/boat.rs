//! What the boat can carry.

/// The boat's capacity. It has a number of seats, a weight limit, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boat {
    pub(crate) seats: Option<u32>,
    pub(crate) max_weight: Option<u32>,
}

impl Boat {
    /// How many may ride, if their number is limited.
    pub fn seats(&self) -> Option<u32> {
        self.seats
    }

    /// What a load may weigh, if its weight is limited.
    pub fn max_weight(&self) -> Option<u32> {
        self.max_weight
    }
}
