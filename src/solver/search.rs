//! Dijkstra's search, a layer at a time. Without times it is a breadth-first search.
//!
//! A crossing's cost depends on its load alone. So the queue holds no single positions, only jobs:
//! "from this layer, sail every load of this pace". The first job to see a position settles it, and
//! the checker is asked about each position once.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::Distance;
use super::node_set::NodeSet;
use super::space::{Node, Run, Space};
use super::table::{Layer, Table};
use super::watch::Watch;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Job {
    /// The distance of whatever the job finds.
    distance: Distance,
    layer: usize,
    pace: usize,
}

/// The distance of every position that can be reached from `origin`; `None` if called off.
pub(super) fn search(space: &Space, origin: Node, watch: &mut Watch) -> Option<Table> {
    let paces = by_pace(space.runs());
    let mut seen = NodeSet::new(space.size());
    seen.insert(origin);
    let mut order = vec![origin];
    let mut layers: Vec<Layer> = Vec::new();
    let mut jobs = BinaryHeap::new();
    let mut distance = Distance::ZERO;
    loop {
        let found = layers.last().map_or(0, |layer| layer.span.end)..order.len();
        if !found.is_empty() {
            for (pace, (cost, _)) in paces.iter().enumerate() {
                jobs.push(Reverse(Job { distance: distance.then(*cost), layer: layers.len(), pace }));
            }
            layers.push(Layer { distance, span: found });
        }
        let Some(Reverse(next)) = jobs.peek() else {
            return Some(Table::new(space.size(), order, layers));
        };
        distance = next.distance;
        while jobs.peek().is_some_and(|Reverse(job)| job.distance == distance)
            && let Some(Reverse(job)) = jobs.pop()
        {
            for index in layers[job.layer].span.clone() {
                if job.pace == 0 {
                    watch.step()?;
                }
                for (targets, _) in space.targets(order[index], &paces[job.pace].1) {
                    seen.insert_range(targets, |node| {
                        if space.is_safe(node) {
                            order.push(node);
                        }
                    });
                }
            }
        }
    }
}

fn by_pace(runs: &[Run]) -> Vec<(u64, Vec<Run>)> {
    let mut paces: BTreeMap<u64, Vec<Run>> = BTreeMap::new();
    for run in runs {
        paces.entry(run.cost).or_default().push(*run);
    }
    paces.into_iter().collect()
}
