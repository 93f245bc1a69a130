//! A table made ready for measuring, and the range between things on it.

use std::borrow::Cow;
use std::mem::take;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::BASE_RADIUS;
use super::detour::Verge;
use super::leg_chart::LegChart;
use super::memo::Memo;
use super::route_graph::RouteGraph;
use super::{
    Allowance, Edges, Footprint, Length, Obstacles, Outline, Point, Route, Segment, Table, Terrain,
    TerrainId,
};

/// Something to measure from or to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    /// A bare spot, such as the end of a tape.
    Spot(Point),
    /// A man's round base.
    Man(Point),
    /// A round base of some other radius.
    Disc(Point, Length),
    /// A rectangular base.
    Stand(Footprint),
    /// A piece of terrain, or anyone in it: both measure from its outline.
    In(TerrainId),
    OffTable(Edges),
}

/// A table with its outlines worked out. Ruler, overlays, bots and rulings all measure here.
#[derive(Debug)]
pub struct Ground {
    table: Table,
    outlines: Vec<Outline>,
    /// What blocks sight.
    pub(super) screens: Vec<(TerrainId, Outline)>,
    graph_across: OnceLock<RouteGraph>,
    graph_round: OnceLock<RouteGraph>,
    verges: OnceLock<Vec<Verge>>,
    /// Every man's way to every building is asked for several times after each order.
    pub(super) journeys: Memo<(Position, Position, Allowance), Option<Route>>,
    /// And so is his first move along it, which holds until somebody moves.
    pub(super) strides: Memo<(Position, Route, Allowance, Vec<Point>), Option<Route>>,
    leg_chart: Mutex<LegChart>,
}

impl PartialEq for Ground {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.table == other.table
    }
}

/// Without whatever has been worked out since.
impl Clone for Ground {
    fn clone(&self) -> Self {
        Self::of(self.table.clone(), self.outlines.clone(), self.screens.clone())
    }
}

impl Ground {
    /// Rounding a turned piece's corners can open a hairline between two that touch. This shuts it.
    pub const SEAM: Length = Length::tenths(2);

    pub fn new(table: Table) -> Self {
        let outlines = table.terrain.iter().map(|piece| piece.outline()).collect();
        let screens = table.pieces().filter_map(|(id, piece)| screen_of(id, piece)).collect();
        Self::of(table, outlines, screens)
    }

    /// Replaces a piece, adds one after the last, or takes one away, without redrawing the others.
    pub fn rearrange(&mut self, id: TerrainId, piece: Option<&Terrain>) {
        let (at, count) = (usize::from(id.0), self.outlines.len());
        let old = at.min(count)..(at + 1).min(count);
        self.table.terrain.splice(old.clone(), piece.cloned());
        self.outlines.splice(old, piece.map(Terrain::outline));
        let [first, next] =
            [at, at + 1].map(|at| self.screens.partition_point(|(id, _)| usize::from(id.0) < at));
        if piece.is_none() {
            self.screens[next..].iter_mut().for_each(|(id, _)| id.0 -= 1);
        }
        self.screens.splice(first..next, piece.and_then(|piece| screen_of(id, piece)));
        let table = Table { terrain: take(&mut self.table.terrain), ..self.table.clone() };
        *self = Self::of(table, take(&mut self.outlines), take(&mut self.screens));
    }

    fn of(table: Table, outlines: Vec<Outline>, screens: Vec<(TerrainId, Outline)>) -> Self {
        Self {
            outlines,
            screens,
            graph_across: OnceLock::new(),
            graph_round: OnceLock::new(),
            verges: OnceLock::new(),
            journeys: Memo::of_at_most(1_500),
            strides: Memo::of_at_most(1_500),
            leg_chart: Mutex::default(),
            table,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn outline(&self, id: TerrainId) -> &Outline {
        &self.outlines[usize::from(id.0)]
    }

    pub(super) fn route_graph(&self, obstacles: Obstacles) -> &RouteGraph {
        let graph = match obstacles {
            Obstacles::Cross => &self.graph_across,
            Obstacles::Avoid => &self.graph_round,
        };
        graph.get_or_init(|| RouteGraph::new(&self.table, obstacles))
    }

    pub(super) fn verges(&self) -> &[Verge] {
        self.verges.get_or_init(|| Verge::all_on(&self.table))
    }

    pub(super) fn leg_chart(&self) -> MutexGuard<'_, LegChart> {
        self.leg_chart.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How often a piece has been looked at in finding routes and room: work that needs no clock.
    pub fn looks(&self) -> usize {
        let graphs = [&self.graph_across, &self.graph_round].into_iter().filter_map(OnceLock::get);
        graphs.map(|graph| graph.barriers.looks()).sum()
    }

    /// The piece that a finger on this point means: a building if there is one, else the smallest.
    pub fn piece_at(&self, point: Point, slack: Length) -> Option<TerrainId> {
        let under_finger = self.table.pieces().filter(|(id, piece)| {
            let slack = if piece.is_building() { Length::ZERO } else { slack };
            self.outline(*id).is_within(slack, point)
        });
        let topmost = under_finger.min_by_key(|(_, piece)| {
            let area = piece.footprint.width.in_mm() * piece.footprint.depth.in_mm();
            (!piece.is_building(), area as i64)
        });
        topmost.map(|(id, _)| id)
    }

    pub fn centre(&self, position: Position) -> Point {
        match position {
            Position::Spot(centre) | Position::Man(centre) | Position::Disc(centre, _) => centre,
            Position::Stand(base) => base.centre,
            Position::In(id) => self.table[id].footprint.centre,
            Position::OffTable(edges) => match edges.iter().next() {
                Some(edge) => self.table.edge(edge, Length::ZERO).middle(),
                None => self.table.centre(),
            },
        }
    }

    /// From base edge to base edge, so bases that touch read zero. Off the table is out of range.
    pub fn range(&self, from: Position, to: Position) -> Length {
        use Position::{Man, Spot};
        let gap = match (from, to) {
            (Spot(a) | Man(a), Spot(b) | Man(b)) => Some(a.distance(b)),
            (Spot(point) | Man(point), other) | (other, Spot(point) | Man(point)) => {
                self.core(other).map(|core| core.distance(point))
            }
            _ => self.core(from).zip(self.core(to)).map(|(a, b)| a.gap(&b)),
        };
        let radius = |position| match position {
            Man(_) => BASE_RADIUS,
            Position::Disc(_, radius) => radius,
            _ => Length::ZERO,
        };
        gap.map_or(Length::LIMIT, |gap| (gap - radius(from) - radius(to)).max(Length::ZERO))
    }

    /// The line that [`Ground::range`] measures along, carried on to the centre of a round base.
    pub fn range_line(&self, from: Position, to: Position) -> Option<Segment> {
        self.core(from)?.bridge_to(&*self.core(to)?)
    }

    /// A position as a convex shape. A round base is only its centre.
    fn core(&self, position: Position) -> Option<Cow<'_, Outline>> {
        match position {
            Position::Spot(at) | Position::Man(at) | Position::Disc(at, _) => {
                Some(Cow::Owned(Outline::new(vec![at])))
            }
            Position::Stand(base) => Some(Cow::Owned(base.rectangle())),
            Position::In(id) => Some(Cow::Borrowed(self.outline(id))),
            Position::OffTable(_) => None,
        }
    }
}

fn screen_of(id: TerrainId, piece: &Terrain) -> Option<(TerrainId, Outline)> {
    piece.kind.blocks_sight().then(|| (id, piece.outline_grown(Ground::SEAM)))
}
