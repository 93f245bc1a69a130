//! Dijkstra's search over numbered nodes, compiled once for everyone to keep the download small.

use ordered_float::OrderedFloat;
use pathfinding::prelude::dijkstra_reach;

/// The nodes that a node leads to, each with the cost of getting there. `None` is the start.
type Links<'a> = dyn FnMut(Option<usize>) -> Vec<(usize, f64)> + 'a;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reached {
    pub node: usize,
    /// The node before it on the cheapest way, unless that is the start.
    pub by: Option<usize>,
    pub cost: f64,
}

/// Every node that can be reached for no more than a limit, cheapest first.
pub fn cheapest_first(limit: f64, links: &mut Links) -> Vec<Reached> {
    let onward = |&from: &Option<usize>| {
        links(from).into_iter().map(|(node, cost)| (Some(node), OrderedFloat(cost)))
    };
    dijkstra_reach(&None, onward)
        .take_while(|found| found.total_cost.0 <= limit)
        .filter_map(|found| {
            Some(Reached { node: found.node?, by: found.parent?, cost: found.total_cost.0 })
        })
        .collect()
}
