//! The search behind every route: A* over the corners of whatever is in a base's way.

use std::ops::Range;
use std::sync::OnceLock;

use pathfinding::prelude::astar;

use super::BASE_RADIUS;
use super::search::cheapest_first;
use super::{Edge, Going, Length, Obstacles, Outline, Point, Segment, Table, TerrainId};

/// Where the centre of a base may go: the table, less each barrier grown by the base's radius.
#[derive(Debug)]
pub(super) struct RouteGraph {
    table: Table,
    barriers: Vec<(TerrainId, Outline)>,
    corners: Vec<Corner>,
}

#[derive(Debug)]
struct Corner {
    at: Point,
    /// The sides of the barrier that meet here, each with the [`Segment::side_of`] that rounding
    /// and play can give a point on it.
    sides: [(Segment, i64); 2],
    /// Worked out when first needed, since most routes touch few corners.
    links: OnceLock<Vec<(usize, Length)>>,
}

impl Corner {
    /// A shortest route only ever brushes past a corner; it never heads into it.
    fn is_brushed_from(&self, point: Point) -> bool {
        let depths = self.sides.map(|(side, slack)| (side.side_of(point), slack));
        depths.iter().any(|&(depth, slack)| depth >= -slack)
            && depths.iter().any(|&(depth, slack)| depth <= slack)
    }

    fn hops_from(&self, thresholds: &[Segment]) -> impl Iterator<Item = Segment> {
        let hops = thresholds.iter().map(|line| Segment::new(line.nearest_to(self.at), self.at));
        hops.filter(|hop| self.is_brushed_from(hop.from))
    }

    /// The shortest hop, were nothing in the way.
    fn least_from(&self, thresholds: &[Segment]) -> Option<Length> {
        self.hops_from(thresholds).map(Segment::length).min()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Node {
    Start,
    /// On the way from the start to a corner, before anyone has looked whether that way is
    /// clear. Looking is the costly part, and the search never gets to most of these.
    Towards(usize),
    Corner(usize),
    Goal,
}

impl RouteGraph {
    /// Barriers are this much smaller than their corners, so a base can slide along a wall.
    const PLAY: Length = Length::tenths(3);
    /// How many units off a side a base that is sliding along it can be.
    const SLACK: i32 = Self::PLAY.in_tenths() + 2;

    pub(super) fn new(table: &Table, obstacles: Obstacles) -> Self {
        let in_the_way = || {
            table.pieces().filter(|(_, piece)| match piece.kind.going() {
                Going::Solid => true,
                Going::Obstacle => obstacles == Obstacles::Avoid,
                Going::Open => false,
            })
        };
        let barriers =
            in_the_way().map(|(id, piece)| (id, piece.outline_grown(BASE_RADIUS - Self::PLAY)));
        let mut graph = Self {
            table: Table::bare(table.width, table.depth),
            barriers: barriers.collect(),
            corners: Vec::new(),
        };
        for (_, piece) in in_the_way() {
            let outline = piece.outline_grown(BASE_RADIUS);
            let ring = outline.corners();
            for (index, &at) in ring.iter().enumerate() {
                if graph.is_clear(Segment::new(at, at)) {
                    let [after, before] =
                        [1, ring.len() - 1].map(|step| ring[(index + step) % ring.len()]);
                    let sides = [Segment::new(before, at), Segment::new(at, after)]
                        .map(|side| (side, i64::from((side.length() * Self::SLACK).in_tenths())));
                    graph.corners.push(Corner { at, sides, links: OnceLock::new() });
                }
            }
        }
        graph
    }

    pub(super) fn barrier_on(&self, line: Segment) -> Option<TerrainId> {
        self.barriers.iter().find(|(_, barrier)| barrier.touches(line)).map(|(id, _)| *id)
    }

    /// The barriers on a line, each with the part of the line that it takes up.
    pub(super) fn spans_on(&self, line: Segment) -> impl Iterator<Item = (TerrainId, Range<f64>)> {
        self.barriers.iter().filter_map(move |(id, barrier)| Some((*id, barrier.span_of(line)?)))
    }

    /// The parts of a line on which a base is on the table and clear of barriers.
    pub(super) fn clear_parts(&self, line: Segment) -> Vec<Segment> {
        let mut spans: Vec<_> = self.spans_on(line).map(|(_, span)| span).collect();
        for edge in Edge::ALL {
            let rim = self.table.edge(edge, BASE_RADIUS);
            let inwards = rim.side_of(self.table.centre()).signum();
            let [from, to] = [line.from, line.to].map(|end| (rim.side_of(end) * inwards) as f64);
            match (from < 0.0, to < 0.0) {
                (true, true) => return Vec::new(),
                (true, false) => spans.push(0.0..from / (from - to)),
                (false, true) => spans.push(from / (from - to)..1.0),
                (false, false) => {}
            }
        }
        line.without(spans)
    }

    pub(super) fn is_clear(&self, line: Segment) -> bool {
        self.table.holds(line.from, BASE_RADIUS)
            && self.table.holds(line.to, BASE_RADIUS)
            && self.barrier_on(line).is_none()
    }

    fn shortest_clear(&self, lines: impl Iterator<Item = Segment>) -> Option<Segment> {
        Segment::shortest_where(lines, |line| self.is_clear(line))
    }

    /// The shortest clear line from any of some thresholds that brushes a corner.
    fn hop(&self, thresholds: &[Segment], corner: &Corner) -> Option<Segment> {
        self.shortest_clear(corner.hops_from(thresholds))
    }

    /// The corners that a route can go on to from one, and how far each is.
    fn links(&self, index: usize) -> &[(usize, Length)] {
        let here = &self.corners[index];
        here.links.get_or_init(|| {
            let corners = self.corners.iter().enumerate();
            corners
                .filter(|(_, to)| here.is_brushed_from(to.at) && to.is_brushed_from(here.at))
                .map(|(index, to)| (index, Segment::new(here.at, to.at)))
                .filter(|(_, line)| self.is_clear(*line))
                .map(|(index, line)| (index, line.length()))
                .collect()
        })
    }

    fn onward(&self, node: Node, starts: &[Segment]) -> Vec<(Node, i32)> {
        let corners = self.corners.iter().enumerate();
        match node {
            Node::Start => corners
                .filter_map(|(index, to)| {
                    Some((Node::Towards(index), to.least_from(starts)?.in_tenths()))
                })
                .collect(),
            Node::Towards(index) => {
                let to = &self.corners[index];
                let hop = self.hop(starts, to).zip(to.least_from(starts));
                let rest = hop.map(|(hop, so_far)| (hop.length() - so_far).in_tenths());
                Vec::from_iter(rest.map(|rest| (Node::Corner(index), rest)))
            }
            Node::Corner(index) => {
                let links = self.links(index).iter();
                links.map(|&(to, length)| (Node::Corner(to), length.in_tenths())).collect()
            }
            Node::Goal => Vec::new(),
        }
    }

    pub(super) fn shortest(&self, starts: &[Segment], goals: &[Segment]) -> Option<Vec<Point>> {
        let bridges: Vec<Segment> =
            starts.iter().flat_map(|a| goals.iter().flat_map(|b| a.bridges_to(*b))).collect();
        let direct = self.shortest_clear(bridges.iter().copied());
        let as_the_crow_flies = bridges.iter().map(|line| line.length()).min()?;
        if let Some(line) = direct.filter(|line| line.length() == as_the_crow_flies) {
            return Some(vec![line.from, line.to]);
        }

        let last_leg = |node: Node| match node {
            Node::Corner(index) => self.hop(goals, &self.corners[index]),
            Node::Start => direct,
            Node::Towards(_) | Node::Goal => None,
        };
        let successors = |&node: &Node| {
            let mut next = self.onward(node, starts);
            next.extend(last_leg(node).map(|leg| (Node::Goal, leg.length().in_tenths())));
            next
        };
        let estimate = |&node: &Node| match node {
            Node::Towards(index) | Node::Corner(index) => {
                let to_goals = goals.iter().map(|goal| goal.distance(self.corners[index].at));
                to_goals.min().unwrap_or_default().in_tenths()
            }
            _ => 0,
        };
        let (nodes, _) = astar(&Node::Start, successors, estimate, |node| *node == Node::Goal)?;

        let turns: Vec<&Corner> = nodes.iter().filter_map(|&node| self.corner(node)).collect();
        let (Some(first), Some(last)) = (turns.first(), turns.last()) else {
            return direct.map(|line| vec![line.from, line.to]);
        };
        let mut points = vec![self.hop(starts, first)?.from];
        points.extend(turns.iter().map(|corner| corner.at));
        points.push(self.hop(goals, last)?.from);
        // An end may itself be a corner.
        points.dedup();
        Some(points)
    }

    fn corner(&self, node: Node) -> Option<&Corner> {
        match node {
            Node::Corner(index) => self.corners.get(index),
            _ => None,
        }
    }

    /// Every corner within `limit` of the start, with how far it is.
    pub(super) fn corners_within(&self, starts: &[Segment], limit: Length) -> Vec<(Point, Length)> {
        let first_hop = |(index, corner): (usize, &Corner)| {
            corner.least_from(starts).filter(|&least| least <= limit)?;
            Some((index, self.hop(starts, corner)?.length()))
        };
        let first_hops: Vec<_> = self.corners.iter().enumerate().filter_map(first_hop).collect();
        let reached = cheapest_first(limit.in_tenths().into(), &mut |from| {
            let links = from.map_or(&first_hops[..], |index| self.links(index));
            links.iter().map(|&(to, length)| (to, length.in_tenths().into())).collect()
        });
        reached
            .iter()
            .map(|found| (self.corners[found.node].at, Length::covering(found.cost)))
            .collect()
    }
}
