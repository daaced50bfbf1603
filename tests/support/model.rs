//! Random puzzles, with the rules written a second time so that they share no code with the crate.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The left bank, and whether the boat is there.
pub type State = (Vec<u32>, bool);

#[derive(Clone, Debug)]
pub struct Kind {
    count: u32,
    rows: bool,
    weight: u32,
    minutes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Victim,
    Threat,
    Guard,
    Bystander,
}

#[derive(Clone, Debug)]
struct Law {
    roles: Vec<Role>,
    /// `None` for an `apart` rule.
    margin: Option<i64>,
    in_boat: bool,
}

#[derive(Clone, Debug)]
pub struct Model {
    kinds: Vec<Kind>,
    seats: u32,
    max_weight: u32,
    laws: Vec<Law>,
    pub start: State,
    pub goal: State,
}

impl Model {
    pub fn is_valid(&self) -> bool {
        self.kinds.iter().any(|kind| kind.rows && kind.count > 0)
            && self.safe(&self.start)
            && self.safe(&self.goal)
    }

    /// Each safe crossing with its minutes, largest load first.
    pub fn moves(&self, (left, boat_left): &State) -> Vec<(State, u64)> {
        let here = if *boat_left { left.clone() } else { self.right(left) };
        let mut loads = vec![Vec::new()];
        for &available in &here {
            let extend = |load: &Vec<u32>| {
                (0..=available).rev().map(|n| [&load[..], &[n]].concat()).collect::<Vec<_>>()
            };
            loads = loads.iter().flat_map(extend).collect();
        }
        let row = |load: Vec<u32>| {
            let aboard = || load.iter().zip(&self.kinds).filter(|(n, _)| **n > 0);
            let sails = aboard().any(|(_, kind)| kind.rows)
                && load.iter().sum::<u32>() <= self.seats
                && aboard().map(|(n, kind)| n * kind.weight).sum::<u32>() <= self.max_weight
                && self.laws.iter().all(|law| !law.in_boat || law.holds(&load));
            let moved = left.iter().zip(&load).map(|(l, n)| if *boat_left { l - n } else { l + n });
            let next = (moved.collect(), !boat_left);
            let minutes = aboard().map(|(_, kind)| u64::from(kind.minutes)).max()?;
            (sails && self.safe(&next)).then_some((next, minutes))
        };
        loads.into_iter().filter_map(row).collect()
    }

    pub fn safe(&self, (left, _): &State) -> bool {
        self.laws.iter().all(|law| law.holds(left) && law.holds(&self.right(left)))
    }

    pub fn toml(&self) -> String {
        let (start, goal) = (text(&self.start), text(&self.goal));
        let mut toml = format!("title = 'Random'\nstart = '{start}'\ngoal = '{goal}'\n");
        toml += &format!("[boat]\nseats = {}\nmax_weight = {}\n", self.seats, self.max_weight);
        for (Kind { count, rows, weight, minutes }, name) in self.kinds.iter().zip(NAMES) {
            toml +=
                &format!("[[group]]\nname = '{name}'\nplural = '{name}s'\ncount = {count}\nrows = {rows}\n");
            toml += &format!("weight = {weight}\nminutes = {minutes}\n");
        }
        for law in &self.laws {
            let names = |role| {
                law.roles
                    .iter()
                    .zip(NAMES)
                    .filter(move |(r, _)| **r == role)
                    .map(|(_, name)| name)
                    .collect::<Vec<_>>()
            };
            toml += &format!(
                "[[rule]]\nvictims = {:?}\nthreats = {:?}\n",
                names(Role::Victim),
                names(Role::Threat)
            );
            toml += &match law.margin {
                Some(margin) => format!("kind = 'outnumber'\nmargin = {margin}\n"),
                None => format!("kind = 'apart'\nunless = {:?}\n", names(Role::Guard)),
            };
            toml += &format!("in_boat = {}\n", law.in_boat);
        }
        toml
    }

    pub fn right(&self, left: &[u32]) -> Vec<u32> {
        self.kinds.iter().zip(left).map(|(kind, left)| kind.count - left).collect()
    }
}

const NAMES: [&str; 4] = ["ant", "bee", "cat", "dog"];

impl Law {
    fn holds(&self, place: &[u32]) -> bool {
        let sum = |role| {
            place.iter().zip(&self.roles).filter(|(_, r)| **r == role).map(|(n, _)| i64::from(*n)).sum()
        };
        let (victims, threats, guards): (i64, i64, i64) =
            (sum(Role::Victim), sum(Role::Threat), sum(Role::Guard));
        victims == 0 || threats == 0 || self.margin.map_or(guards > 0, |margin| victims - threats >= margin)
    }
}

fn text((left, boat_left): &State) -> String {
    left.iter().map(|n| format!("{n},")).collect::<String>() + if *boat_left { "L" } else { "R" }
}

pub fn models() -> impl Strategy<Value = Model> {
    (1_usize..=4, any::<bool>())
        .prop_flat_map(|(groups, timed)| {
            let kind = (
                0_u32..=(12 / groups as u32).min(5),
                prop::bool::weighted(0.75),
                0_u32..4,
                1_u32..=if timed { 6 } else { 1 },
            )
                .prop_map(|(count, rows, weight, minutes)| Kind { count, rows, weight, minutes });
            let roles = Just([Role::Victim, Role::Threat, Role::Guard, Role::Bystander][..groups].to_vec())
                .prop_shuffle();
            let law = (roles, prop::option::of(-1_i64..2), any::<bool>())
                .prop_map(|(roles, margin, in_boat)| Law { roles, margin, in_boat });
            let end =
                || prop::option::weighted(0.25, (prop::collection::vec(0_u32..60, groups), any::<bool>()));
            let laws = prop::collection::vec(law, 0..=if groups > 1 { 2 } else { 0 });
            (prop::collection::vec(kind, groups), 1_u32..5, 3_u32..12, laws, end(), end())
        })
        .prop_map(|(kinds, seats, max_weight, laws, start, goal)| {
            let fit = |(left, boat): State| {
                (left.iter().zip(&kinds).map(|(n, kind)| n % (kind.count + 1)).collect(), boat)
            };
            let start = start.map_or((kinds.iter().map(|kind| kind.count).collect(), true), fit);
            let goal = goal.map_or((vec![0; kinds.len()], false), fit);
            Model { kinds, seats, max_weight, laws, start, goal }
        })
}
