//! Speed as ratios within one run: our search against `pathfinding::bfs`, and a crowded frame
//! against the classic's. `docs/limits.md` has the figures.
#![allow(clippy::unwrap_used)]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/player.rs"]
mod player;

use std::hint::black_box;
use std::time::{Duration, Instant};

use player::{Player, classic};
use rivercross::internal::{Depth, Theme};
use rivercross::solver::Solution;

fn main() {
    println!(
        "{:<16}{:>11}{:>13}{:>13}{:>14}",
        "M, C, seats", "crossings", "rivercross", "pathfinding", "times faster"
    );
    for (m, c, seats) in
        [(1000, 900, 10), (1000, 500, 20), (2000, 1000, 10), (1000, 1000, 4), (2000, 2000, 100)]
    {
        let puzzle = classic(m, c, seats);
        let ours = || Solution::of(black_box(&puzzle)).plan().unwrap().crossings().len();
        let theirs = || peer(black_box(m as i16), black_box(c as i16), black_box(seats as i16));
        let crossings = ours();
        assert_eq!(crossings, theirs());
        let [ours, theirs] = race(ours, theirs);
        let instance = format!("{m}, {c}, {seats}");
        println!(
            "{instance:<16}{crossings:>11}{ours:>13.2?}{theirs:>13.2?}{:>14.1}",
            theirs.div_duration_f64(ours)
        );
    }

    let theme = Theme::new(Depth::True, false);
    let [mut small, mut crowded] =
        [classic(3, 3, 2), classic(1000, 1000, 100)].map(|puzzle| Player::themed(puzzle, theme));
    small.press("cc\n").wait(200);
    crowded.press(&"mc".repeat(50)).press("\n").wait(200);
    let [crowded, small] = race(|| crowded.buffer(), || small.buffer());
    println!(
        "\nA frame in mid-crossing at 80x24: classic {small:.1?}, 2,000 people {crowded:.1?}, ratio {:.2}",
        crowded.div_duration_f64(small)
    );
    println!(
        "Bytes for boarding two and crossing at 80x24: {}",
        Player::themed(classic(3, 3, 2), theme).bytes_for("cc\n")
    );
}

/// The solver that one would write for this puzzle alone: a state of six bytes, the loads listed
/// once, no allocation for successors, and a stop at the goal.
fn peer(missionaries: i16, cannibals: i16, seats: i16) -> usize {
    let loads: Vec<(i16, i16)> =
        (0..=seats).flat_map(|m| (0..=seats - m).map(move |c| (m, c))).skip(1).collect();
    let is_safe = |m: i16, c: i16| m >= 0 && c >= 0 && (m == 0 || m >= c);
    let successors = |&(m, c, boat_left): &(i16, i16, bool)| {
        let sign = if boat_left { -1 } else { 1 };
        let moved = loads.iter().map(move |&(dm, dc)| (m + sign * dm, c + sign * dc, !boat_left));
        moved.filter(move |&(m, c, _)| is_safe(m, c) && is_safe(missionaries - m, cannibals - c))
    };
    let path = pathfinding::prelude::bfs(&(missionaries, cannibals, true), successors, |&state| {
        state == (0, 0, false)
    });
    path.unwrap().len() - 1
}

/// The median time of each, run in turns so that both meet the same noise.
fn race<A, B>(mut first: impl FnMut() -> A, mut second: impl FnMut() -> B) -> [Duration; 2] {
    fn time<T>(run: impl FnOnce() -> T) -> Duration {
        let began = Instant::now();
        black_box(run());
        began.elapsed()
    }
    let (began, mut times) = (Instant::now(), [Vec::new(), Vec::new()]);
    while times[0].len() < 7 || began.elapsed() < Duration::from_secs(2) {
        times[0].push(time(&mut first));
        times[1].push(time(&mut second));
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    })
}
