//! The checker and the solver against the `pathfinding` crate, on random puzzles.

use pathfinding::prelude::{astar_bag, bfs_reach, dijkstra};
use proptest::prelude::*;
use rivercross::notation::{WrittenPlan, write_load};
use rivercross::puzzles;
use rivercross::rules::{Position, Side};
use rivercross::solver::{DepthFirst, Plan, Solution};

use crate::model::{Model, State, models, seeded};

fn state(position: &Position) -> State {
    (position.left().counts().to_vec(), position.boat() == Side::Left)
}

fn states(plan: &Plan) -> Vec<State> {
    plan.crossings().iter().map(|crossing| state(crossing.position())).collect()
}

fn solve(model: &Model) -> Solution {
    Solution::of(&puzzles::parse(&model.toml()).unwrap())
}

fn valid_models() -> impl Strategy<Value = Model> {
    models().prop_filter("valid", Model::is_valid)
}

/// Least minutes, then fewest crossings.
fn distance(model: &Model, from: &State) -> Option<(u64, u64)> {
    const MINUTE: u64 = 1 << 20;
    let moves =
        |state: &State| model.moves(state).into_iter().map(|(next, minutes)| (next, minutes * MINUTE + 1));
    dijkstra(from, moves, |state| *state == model.goal).map(|(_, cost)| (cost / MINUTE, cost % MINUTE))
}

/// Plain backtracking, with no pruning.
fn count_routes(model: &Model, path: &mut Vec<State>) -> usize {
    let here = path.last().unwrap().clone();
    if here == model.goal {
        return 1;
    }
    let mut routes = 0;
    for (next, _) in model.moves(&here) {
        if !path.contains(&next) {
            path.push(next);
            routes += count_routes(model, path);
            path.pop();
        }
    }
    routes
}

fn textbook_dfs(model: &Model, here: &State, tried: &mut Vec<State>) -> Option<Vec<State>> {
    tried.push(here.clone());
    if *here == model.goal {
        return Some(Vec::new());
    }
    model.moves(here).into_iter().find_map(|(next, _)| {
        let rest = (!tried.contains(&next)).then(|| textbook_dfs(model, &next, tried))??;
        Some([vec![next], rest].concat())
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_puzzle_is_accepted_exactly_when_it_is_valid(model in models()) {
        prop_assert_eq!(puzzles::parse(&model.toml()).is_ok(), model.is_valid());
    }

    #[test]
    fn positions_crossings_and_distances_agree(model in valid_models()) {
        let solution = solve(&model);
        let neighbours = |state: &State| model.moves(state).into_iter().map(|(next, _)| next);
        prop_assert_eq!(solution.reachable(), bfs_reach(model.start.clone(), neighbours).count() as u64);
        for position in solution.positions().step_by(1 + solution.reachable() as usize / 8) {
            let mut ours: Vec<_> =
                solution.safe_crossings(&position).map(|step| (state(step.position()), step.cost())).collect();
            ours.reverse();
            prop_assert_eq!(ours, model.moves(&state(&position)));

            let promised = solution.distance(&position).map(|d| (d.cost(), d.crossings()));
            prop_assert_eq!(promised, distance(&model, &state(&position)));
            let followed = solution.best_crossings(&position).fold((0, 0), |(cost, n), step| (cost + step.cost(), n + 1));
            prop_assert_eq!(followed, promised.unwrap_or((0, 0)));
        }
    }

    #[test]
    fn route_counts_agree(model in valid_models()) {
        let solution = solve(&model);
        if solution.reachable() <= 40 {
            let bag = astar_bag(&model.start, |state| model.moves(state), |_| 0, |state| *state == model.goal);
            let shortest = bag.map_or(0, |(routes, _)| routes.count());
            prop_assert_eq!(solution.count_shortest_routes(), shortest.into());
            prop_assert_eq!(solution.shortest_routes().count(), shortest);
        }
        if solution.reachable() <= 16 {
            prop_assert_eq!(solution.routes().count(), count_routes(&model, &mut vec![model.start.clone()]));
        }
    }

    #[test]
    fn depth_first_search_is_the_textbook_one(model in valid_models()) {
        let ours = DepthFirst::of(&puzzles::parse(&model.toml()).unwrap());
        let mut tried = Vec::new();
        prop_assert_eq!(ours.plan().map(states), textbook_dfs(&model, &model.start, &mut tried));
        prop_assert_eq!(ours.explored(), tried.len() as u64);
    }

    #[test]
    fn a_written_plan_reads_back_the_same(model in valid_models(), separator in prop::sample::select(vec!["\n", "; "])) {
        let solution = solve(&model);
        if let Some(plan) = solution.plan() {
            let loads: Vec<_> = plan.crossings().iter().map(|step| write_load(solution.puzzle(), step.load())).collect();
            let replay = WrittenPlan::read(solution.puzzle(), &loads.join(separator)).unwrap().replay();
            prop_assert!(replay.is_solved());
            prop_assert_eq!(replay.crossings(), plan.crossings());
        }
    }
}
