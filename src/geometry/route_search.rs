//! The search behind every route: A* over the corners of whatever is in a base's way.

use super::bounds::Bounds;
use super::route_graph::RouteGraph;
use super::shortest_way::{Maze, Search, Way};
use super::{Length, Point, Segment};

pub(super) struct RouteSearch<'a> {
    graph: &'a RouteGraph,
    starts: &'a [Segment],
    goals: &'a [Segment],
    /// The shortest way that turns no corner.
    direct: Option<Segment>,
    /// A corner that is outside either is too far from the starts or from the goals.
    near: [Bounds; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Node {
    Start,
    Goal,
    /// On the way from the start to a corner, before anyone has looked whether that way is
    /// clear. Looking is the costly part, and the search never gets to most of these.
    Towards(usize),
    Corner(usize),
}

impl Node {
    fn numbered(number: usize) -> Self {
        match number {
            0 => Self::Start,
            1 => Self::Goal,
            _ if number.is_multiple_of(2) => Self::Towards(number / 2 - 1),
            _ => Self::Corner(number / 2 - 1),
        }
    }

    fn number(self) -> usize {
        match self {
            Self::Start => 0,
            Self::Goal => 1,
            Self::Towards(index) => index * 2 + 2,
            Self::Corner(index) => index * 2 + 3,
        }
    }

    fn corner(self) -> Option<usize> {
        match self {
            Self::Towards(index) | Self::Corner(index) => Some(index),
            Self::Start | Self::Goal => None,
        }
    }
}

impl<'a> RouteSearch<'a> {
    /// The shortest route. It may be missed if it is over the limit, or within a hair of it.
    pub fn shortest(
        graph: &'a RouteGraph,
        starts: &'a [Segment],
        goals: &'a [Segment],
        limit: Length,
    ) -> Option<Vec<Point>> {
        let mut bridges = Vec::new();
        for start in starts {
            goals.iter().for_each(|&goal| bridges.extend_from_slice(&start.bridges_to(goal)));
        }
        let as_the_crow_flies =
            Segment::shortest_where(bridges.iter().copied(), |_| true)?.length();
        if as_the_crow_flies > limit {
            return None;
        }
        let direct = graph.shortest_clear(bridges.into_iter());
        if let Some(line) = direct.filter(|line| line.length() == as_the_crow_flies) {
            return Some(vec![line.from, line.to]);
        }
        Way::within(limit, &|limit| {
            let near = [starts, goals].map(|lines| Bounds::round_lines(lines).grown(limit));
            Self { graph, starts, goals, direct, near }.run(limit)
        })
    }

    fn run(&self, limit: Length) -> Option<Way<Point>> {
        let Way { stops, is_tied } = Search::run(self, limit)?;
        let turns = stops.iter().filter_map(|&number| Node::numbered(number).corner());
        let turns: Vec<_> = turns.map(|index| &self.graph.corners[index]).collect();
        let (Some(first), Some(last)) = (turns.first(), turns.last()) else {
            return self.direct.map(|line| Way { stops: vec![line.from, line.to], is_tied });
        };
        let mut stops = vec![self.graph.hop(self.starts, first)?.from];
        stops.extend(turns.iter().map(|corner| corner.at));
        stops.push(self.graph.hop(self.goals, last)?.from);
        // A corner is met on the way to it and again on arrival, and an end may itself be one.
        stops.dedup();
        Some(Way { stops, is_tied })
    }
}

impl Maze for RouteSearch<'_> {
    fn nodes(&self) -> usize {
        Node::Towards(self.graph.corners.len()).number()
    }

    fn goal(&self) -> usize {
        Node::Goal.number()
    }

    fn least_to_go(&self, node: usize) -> Length {
        let Some(index) = Node::numbered(node).corner() else { return Length::ZERO };
        let at = self.graph.corners[index].at;
        self.goals.iter().map(|goal| goal.distance(at)).min().unwrap_or_default()
    }

    fn step_on(&self, from: usize, search: &mut Search) {
        let Self { graph, starts, goals, near, .. } = self;
        let last_leg = match Node::numbered(from) {
            Node::Start => {
                for (index, to) in graph.corners.iter().enumerate() {
                    if near[0].contains(to.at)
                        && near[1].contains(to.at)
                        && let Some(least) = to.least_from(starts)
                    {
                        search.offer(Node::Towards(index).number(), least);
                    }
                }
                self.direct
            }
            Node::Towards(index) => {
                let to = &graph.corners[index];
                if let Some(hop) = graph.hop(starts, to)
                    && let Some(so_far) = to.least_from(starts)
                {
                    search.offer(Node::Corner(index).number(), hop.length() - so_far);
                }
                None
            }
            Node::Corner(index) => {
                for &(to, length) in graph.links(index) {
                    search.offer(Node::Corner(to).number(), length);
                }
                graph.hop(goals, &graph.corners[index])
            }
            Node::Goal => None,
        };
        if let Some(leg) = last_leg {
            search.offer(Node::Goal.number(), leg.length());
        }
    }

    fn is_one_place(&self, a: usize, b: usize) -> bool {
        Node::numbered(a).corner() == Node::numbered(b).corner()
    }
}
