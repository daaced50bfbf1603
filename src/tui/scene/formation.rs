//! Fits everybody onto one bank: singly if possible, else as crowds, else as mere tokens.

use std::cmp::Reverse;

use super::Cast;
use super::sprites::Build;
use crate::rules::{Group, GroupId, Puzzle};

/// The row of text under a figure.
pub(super) const LABEL_HEIGHT: i32 = 2;
/// A larger group is always one figure with a count, so that a frame's cost has a bound.
const MOST_DRAWN_SINGLY: u32 = 30;

/// A grid of standing places, the same on both banks.
#[derive(Clone, Debug)]
pub(super) struct Formation {
    /// Screen pixels to a sprite's pixel.
    pub scale: i32,
    pub build: Build,
    /// Whether there is room only for labels.
    pub is_tokens: bool,
    pub cell_width: i32,
    pub cell_height: i32,
    /// The width of a cell in the boat.
    pub rider_width: i32,
    pub columns: i32,
    pub rows: i32,
    /// For each group, whether one figure stands for all of it.
    crowded: Vec<bool>,
    first_place: Vec<i32>,
}

/// The room on one bank.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub width: i32,
    pub height: i32,
    /// The largest scale for full figures. At 0 there are only slim ones.
    pub largest_scale: i32,
}

impl Formation {
    pub fn new(puzzle: &Puzzle, cast: &Cast, room: Room) -> Formation {
        let groups = puzzle.groups();
        let mut crowded: Vec<bool> = groups.iter().map(|group| group.count() > MOST_DRAWN_SINGLY).collect();
        let mut by_size: Vec<u32> = groups.iter().map(Group::count).filter(|&count| count > 1).collect();
        by_size.sort_by_key(|&count| Reverse(count));
        let mut by_size = by_size.into_iter();
        loop {
            let at_size = |(build, scale): (Build, i32)| {
                let (width, height) = (cast.widest(build) * scale, build.height() * scale);
                // Large figures may touch hands, and animals have air enough in their outline.
                let gap = match (scale, width) {
                    (1, ..=5) => 1,
                    (1, ..=7) => 0,
                    _ => -scale,
                };
                let columns = (room.width + gap) / (width + gap);
                let rows = (room.height - 4 * (scale - 1)) / (height + LABEL_HEIGHT);
                let formation = Formation::grid(groups, &crowded, columns, rows.max(1));
                (formation.rows <= rows.max(1) && columns > 0).then_some(Formation {
                    scale,
                    build,
                    cell_width: width,
                    rider_width: width,
                    cell_height: height,
                    ..formation
                })
            };
            let full_sizes = (1..=room.largest_scale).rev().map(|scale| (Build::Full, scale));
            if let Some(formation) = full_sizes.chain([(Build::Slim, 1)]).find_map(at_size) {
                return formation;
            }
            let Some(largest) = by_size.next() else { return Formation::tokens(groups, &crowded, room) };
            for (is_crowded, group) in crowded.iter_mut().zip(groups) {
                *is_crowded |= group.count() == largest;
            }
        }
    }

    pub fn is_crowded(&self, group: GroupId) -> bool {
        self.crowded[group.index()]
    }

    /// The column and row where a member stands.
    pub fn cell(&self, group: GroupId, standing_place: u32) -> (i32, i32) {
        let offset = if self.is_crowded(group) { 0 } else { standing_place as i32 };
        let place = self.first_place[group.index()] + offset;
        (place % self.columns, place / self.columns)
    }

    /// As few columns as will do, so that the tokens have room for names.
    fn tokens(groups: &[Group], crowded: &[bool], room: Room) -> Formation {
        // A long message may take this many rows from the scene.
        const SPARE_ROWS: i32 = 4;
        let rows = (room.height / LABEL_HEIGHT - SPARE_ROWS).max(1);
        let columns = groups.len().div_ceil(rows as usize).max(2) as i32;
        let grid = Formation::grid(groups, crowded, columns, 0);
        Formation { is_tokens: true, cell_width: room.width / grid.columns - 1, rider_width: 3, ..grid }
    }

    /// A few large groups get rows of their own. Otherwise everybody fills two rows, or more if need be.
    fn grid(groups: &[Group], crowded: &[bool], most_columns: i32, most_rows: i32) -> Formation {
        let size = |(group, &is_crowded): (&Group, &bool)| if is_crowded { 1 } else { group.count() };
        let sizes: Vec<u32> = groups.iter().zip(crowded).map(size).collect();
        let most_columns = most_columns.max(1) as u32;
        let largest = sizes.iter().copied().max().unwrap_or(1);
        let wide = largest.div_ceil(largest.div_ceil(most_columns));
        let own_rows =
            sizes.len() <= 3 && sizes.iter().map(|size| size.div_ceil(wide)).sum::<u32>() as i32 <= most_rows;
        let columns = if own_rows { wide } else { sizes.iter().sum::<u32>().div_ceil(2).min(most_columns) };
        let (mut first_place, mut next) = (Vec::new(), 0);
        for size in sizes {
            first_place.push(next as i32);
            next += if own_rows { size.next_multiple_of(columns) } else { size };
        }
        Formation {
            scale: 1,
            build: Build::Slim,
            is_tokens: false,
            cell_width: 0,
            cell_height: 0,
            rider_width: 0,
            columns: columns as i32,
            rows: next.div_ceil(columns) as i32,
            crowded: crowded.to_vec(),
            first_place,
        }
    }
}
