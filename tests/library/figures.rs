//! Figures that other searches produced. The lengths for equal numbers agree with OEIS A356480.

use std::collections::HashSet;

use rivercross::notation::write_load;
use rivercross::puzzles::{self, Setup};
use rivercross::solver::{DepthFirst, Solution};

fn solve(missionaries: u32, cannibals: u32, seats: u32) -> Solution {
    Solution::of(&puzzles::classic(missionaries, cannibals, seats).unwrap())
}

fn cost(solution: &Solution) -> Option<u64> {
    solution.shortest().map(|distance| distance.cost())
}

#[test]
fn small_classics_match_in_length_routes_and_positions() {
    for ((m, c, b), shortest, shortest_routes, routes, reachable) in [
        ((2, 2, 2), Some(5), 4, 4, 12),
        ((3, 3, 2), Some(11), 4, 4, 16),
        ((3, 3, 3), Some(5), 6, 94, 18),
        ((4, 4, 2), None, 0, 0, 11),
        ((4, 4, 3), Some(9), 32, 200, 22),
        ((5, 5, 3), Some(11), 25, 361, 28),
        ((6, 6, 3), None, 0, 0, 17),
    ] {
        let solution = solve(m, c, b);
        assert_eq!(cost(&solution), shortest, "{m},{c},{b}");
        assert_eq!(solution.count_shortest_routes(), shortest_routes.into(), "{m},{c},{b}");
        assert_eq!(solution.shortest_routes().count(), shortest_routes, "{m},{c},{b}");
        assert_eq!(solution.routes().count(), routes, "{m},{c},{b}");
        assert_eq!(solution.reachable(), reachable, "{m},{c},{b}");
    }
}

#[test]
fn large_classics_match() {
    for ((m, c, b), shortest, routes, reachable) in [
        ((20, 15, 4), 23, "13728020625", 248),
        ((100, 80, 6), 71, "631933633451632163755293306577022853120", 3718),
    ] {
        let solution = solve(m, c, b);
        assert_eq!(cost(&solution), Some(shortest));
        assert_eq!(solution.count_shortest_routes().to_string(), routes);
        assert_eq!(solution.reachable(), reachable);
    }
    assert_eq!(cost(&solve(1000, 900, 10)), Some(421));
    assert_eq!(cost(&solve(1000, 1000, 4)), Some(1997));
}

#[test]
fn a_strict_boat_allows_fewer_routes() {
    let strict = Setup::default().strict_boat().apply(&puzzles::classic(20, 15, 4).unwrap()).unwrap();
    assert_eq!(Solution::of(&strict).count_shortest_routes().to_string(), "723072162");
}

#[test]
fn the_collection_matches_and_is_in_order() {
    let expected: [(&str, u64, usize); 10] = [
        ("wolf-goat-cabbage", 7, 2),
        ("family-boat", 9, 1),
        ("soldiers", 12, 1),
        ("missionaries", 11, 4),
        ("knights-and-goblins", 11, 4),
        ("five-missionaries", 11, 25),
        ("one-rower", 13, 4),
        ("jealous-couples", 11, 486),
        ("night-crossing", 15, 2),
        ("officer-and-thief", 17, 2),
    ];
    assert!(puzzles::ids().eq(expected.map(|(id, _, _)| id)));
    for (id, shortest, routes) in expected {
        let solution = Solution::of(&puzzles::builtin(id).unwrap());
        assert_eq!(cost(&solution), Some(shortest), "{id}");
        assert_eq!(solution.count_shortest_routes(), routes.into(), "{id}");
        assert_eq!(solution.shortest_routes().count(), routes, "{id}");
    }
}

#[test]
fn the_classic_plan_is_the_well_known_one() {
    let solution = solve(3, 3, 2);
    let plan = solution.plan().unwrap();
    let loads: Vec<_> =
        plan.crossings().iter().map(|step| write_load(solution.puzzle(), step.load())).collect();
    assert_eq!(loads.join(" "), "CC C CC C MM MC MM C CC C CC");
}

#[test]
fn depth_first_search_backs_up_and_ends() {
    let crossings = |m, c, b| {
        DepthFirst::of(&puzzles::classic(m, c, b).unwrap()).plan().map(|plan| plan.crossings().len())
    };
    assert_eq!(crossings(20, 15, 4), Some(131));
    assert_eq!(crossings(2, 2, 2), Some(5));
    assert!(crossings(4, 4, 3).unwrap() >= 9);
    assert_eq!(crossings(4, 4, 2), None);
}

#[test]
fn routes_of_a_large_puzzle_are_distinct_and_loop_free() {
    let solution = solve(100, 80, 6);
    let mut routes = HashSet::new();
    for route in solution.routes().take(50) {
        let positions: Vec<_> = route.crossings().iter().map(|step| step.position().clone()).collect();
        assert_eq!(positions.iter().collect::<HashSet<_>>().len(), positions.len());
        assert_eq!(positions.last(), Some(solution.puzzle().goal()));
        routes.insert(positions);
    }
    assert_eq!(routes.len(), 50);
}

#[test]
fn a_start_that_is_the_goal_is_solved_in_no_crossings() {
    let puzzle = Setup::default().goal("3,3,L").apply(&puzzles::classic(3, 3, 2).unwrap()).unwrap();
    let solution = Solution::of(&puzzle);
    assert_eq!(cost(&solution), Some(0));
    assert_eq!(solution.routes().count(), 1);
    assert_eq!(solution.count_shortest_routes(), 1_u8.into());
    assert_eq!(DepthFirst::of(&puzzle).plan().unwrap().crossings(), []);
}

#[test]
fn a_position_of_another_puzzle_has_no_distance() {
    let other = puzzles::builtin("officer-and-thief").unwrap();
    assert_eq!(solve(3, 3, 2).distance(other.start()), None);
    assert_eq!(solve(3, 3, 2).distance(puzzles::classic(90, 80, 2).unwrap().start()), None);
}
