//! The corners of whatever is in a base's way, and the clear lines between them.

use std::sync::OnceLock;

use super::BASE_RADIUS;
use super::barriers::Barriers;
use super::search::cheapest_first;
use super::{Edge, Going, Length, Obstacles, Point, Segment, Table};

/// Where the centre of a base may go: the table, less each barrier grown by the base's radius.
#[derive(Debug)]
pub(super) struct RouteGraph {
    table: Table,
    pub barriers: Barriers,
    pub corners: Vec<Corner>,
}

#[derive(Debug)]
pub(super) struct Corner {
    pub at: Point,
    /// The sides of the barrier that meet here, each with the [`Segment::side_of`] that rounding
    /// and play can give a point on it.
    sides: [(Segment, i64); 2],
    /// Worked out when first needed, since most routes touch few corners.
    links: OnceLock<Vec<(usize, Length)>>,
}

impl Corner {
    /// A shortest route only ever brushes past a corner; it never heads into it.
    #[inline(always)]
    fn is_brushed_from(&self, point: Point) -> bool {
        let [(before, before_slack), (after, after_slack)] = self.sides;
        let (before, after) = (before.side_of(point), after.side_of(point));
        (before >= -before_slack || after >= -after_slack)
            && (before <= before_slack || after <= after_slack)
    }

    /// The shortest line from any of some thresholds that brushes it and passes a test.
    fn hop_from(
        &self,
        thresholds: &[Segment],
        passes: impl Fn(Segment) -> bool,
    ) -> Option<Segment> {
        let hops = thresholds.iter().map(|line| Segment::new(line.nearest_to(self.at), self.at));
        Segment::shortest_where(hops, |hop| self.is_brushed_from(hop.from) && passes(hop))
    }

    /// The shortest hop, were nothing in the way.
    pub fn least_from(&self, thresholds: &[Segment]) -> Option<Length> {
        self.hop_from(thresholds, |_| true).map(Segment::length)
    }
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
            barriers: Barriers::new(table, barriers.collect()),
            corners: Vec::new(),
        };
        for (_, piece) in in_the_way() {
            let outline = piece.outline_grown(BASE_RADIUS);
            let ring = outline.corners();
            for (index, &at) in ring.iter().enumerate() {
                if graph.has_room(at) {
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

    /// The parts of a line on which a base is on the table and clear of barriers.
    pub(super) fn clear_parts(&self, line: Segment) -> Vec<Segment> {
        let mut spans = Vec::from_iter(self.barriers.spans_on(line).into_iter().map(|(_, it)| it));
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

    pub(super) fn has_room(&self, centre: Point) -> bool {
        self.table.holds(centre, BASE_RADIUS) && self.barriers.at(centre).is_none()
    }

    pub(super) fn is_clear(&self, line: Segment) -> bool {
        self.table.holds(line.from, BASE_RADIUS)
            && self.table.holds(line.to, BASE_RADIUS)
            && !self.barriers.any_on(line)
    }

    pub(super) fn shortest_clear(&self, lines: impl Iterator<Item = Segment>) -> Option<Segment> {
        Segment::shortest_where(lines, |line| self.is_clear(line))
    }

    /// The shortest clear line from any of some thresholds that brushes a corner.
    pub(super) fn hop(&self, thresholds: &[Segment], corner: &Corner) -> Option<Segment> {
        corner.hop_from(thresholds, |hop| self.is_clear(hop))
    }

    /// The corners that a route can go on to from one, and how far each is.
    pub(super) fn links(&self, index: usize) -> &[(usize, Length)] {
        let here = &self.corners[index];
        here.links.get_or_init(|| {
            let mut links = Vec::new();
            for (index, to) in self.corners.iter().enumerate() {
                let line = Segment::new(here.at, to.at);
                if here.is_brushed_from(to.at)
                    && to.is_brushed_from(here.at)
                    && !self.barriers.any_on(line)
                {
                    links.push((index, line.length()));
                }
            }
            links
        })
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
