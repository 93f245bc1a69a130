//! Questions about a move. A rule states the intent; geometry finds a route on screen, and a
//! person carries it out on a real table.

use super::survey::{Anchor, Query, Topic};
use super::{Seen, Step};
use crate::table::{Allowance, FigureId, Length, Place, Point, Position, Route, TerrainId};

/// Where a figure is making for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// This spot, or the nearest with room for his base.
    Spot(Point),
    /// The wall of a building.
    Building(TerrainId),
    /// Wherever the player puts him on a real table.
    OpenGround,
}

/// One of the speeds at which a figure may move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub name: &'static str,
    pub allowance: Allowance,
}

impl Pace {
    /// The allowance of the last in a list that runs from slow to fast.
    pub fn fastest(paces: &[Self]) -> Allowance {
        let standing_still = Allowance { open: Length::ZERO, crossing: Length::ZERO };
        paces.last().map_or(standing_still, |pace| pace.allowance)
    }
}

/// One move, ending in the open or against a wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Stride {
    /// The position, in the list of paces, of the slowest that covers it.
    pub pace: usize,
    pub end: Place,
    /// Missing on a real table.
    pub route: Option<Route>,
}

impl Stride {
    pub fn path(&self) -> Vec<Point> {
        self.route.as_ref().map(|route| route.points.clone()).unwrap_or_default()
    }
}

impl Seen<'_> {
    /// The move that gets a figure to his goal, if one at any of these paces does.
    pub fn arrival(&self, figure: FigureId, goal: Goal, paces: &[Pace]) -> Step<Option<Stride>> {
        let topic = Topic::Arrival { turn: self.turn(), allowance: Pace::fastest(paces).open };
        let route = || self.route_to(figure, goal, Pace::fastest(paces));
        let title = || match goal {
            Goal::Building(id) => format!("Does {} reach {}?", self.name(figure), self.name(id)),
            _ => format!("How far does {} move?", self.name(figure)),
        };
        self.stride(self.query(topic, figure, goal), figure, paces, route, title)
    }

    /// The move that takes a figure as far towards his goal as he can get.
    pub fn advance(&self, figure: FigureId, goal: Goal, paces: &[Pace]) -> Step<Option<Stride>> {
        let allowance = Pace::fastest(paces);
        let topic = Topic::Advance { turn: self.turn(), allowance: allowance.open };
        let route = || {
            let journey = self.journey(figure, goal, allowance)?;
            self.ground().stride_along(
                self.position(figure),
                &journey,
                allowance,
                &self.crowd(figure),
            )
        };
        let title = || match goal {
            Goal::Building(id) => {
                format!("Move {} towards {}. How far?", self.name(figure), self.name(id))
            }
            _ => format!("How far does {} get?", self.name(figure)),
        };
        self.stride(self.query(topic, figure, goal), figure, paces, route, title)
    }

    /// The best route for a single move, whether or not it is short enough.
    pub fn route_to(&self, figure: FigureId, goal: Goal, allowance: Allowance) -> Option<Route> {
        self.ground().cheapest_route(
            self.position(figure),
            self.destination(figure, goal)?,
            allowance,
        )
    }

    /// The best route for as many moves as it takes.
    pub fn journey(&self, figure: FigureId, goal: Goal, allowance: Allowance) -> Option<Route> {
        self.ground().quickest_route(
            self.position(figure),
            self.destination(figure, goal)?,
            allowance,
        )
    }

    /// The piece that leaves no room for a base at a point.
    pub fn in_the_way(&self, point: Point) -> Option<TerrainId> {
        self.ground().in_the_way(point)
    }

    /// A place for one figure next to another.
    pub fn beside(&self, figure: FigureId, other: FigureId) -> Place {
        match self[other].place {
            Place::At(point) => Place::At(self.room_near(figure, point).unwrap_or(point)),
            shared => shared,
        }
    }

    fn stride(
        &self,
        query: Query,
        figure: FigureId,
        paces: &[Pace],
        find_route: impl FnOnce() -> Option<Route>,
        title: impl FnOnce() -> String,
    ) -> Step<Option<Stride>> {
        let mut route = None;
        let measure = || {
            route = find_route();
            let covers = |pace: &Pace| route.as_ref().is_some_and(|r| pace.allowance.permits(r));
            paces.iter().position(covers).unwrap_or(paces.len())
        };
        let wording = || {
            let label = |pace: &Pace| {
                format!("{}: up to {}", pace.name, self.units().label(pace.allowance.open))
            };
            (title(), paces.iter().map(label).chain(["He cannot".into()]).collect())
        };
        let pace = self.pick_one(query, measure, wording)?;
        if pace == paces.len() {
            return Ok(None);
        }
        // A route to a wall pays no heed to who already stands there.
        let end = route.as_ref().map_or(Place::Unmeasured, |route| {
            Place::At(self.room_near(figure, route.end()).unwrap_or(route.end()))
        });
        Ok(Some(Stride { pace, end, route }))
    }

    fn query(&self, topic: Topic, figure: FigureId, goal: Goal) -> Query {
        let mut about = vec![Anchor::Figure(figure, self.board.moves_made(figure))];
        if let Goal::Building(id) = goal {
            about.push(Anchor::Terrain(id));
        }
        Query { topic, about }
    }

    fn destination(&self, figure: FigureId, goal: Goal) -> Option<Position> {
        match goal {
            _ if self.is_real_table() => None,
            Goal::Spot(point) => self.room_near(figure, point).map(Position::Man),
            Goal::Building(id) => Some(Position::In(id)),
            Goal::OpenGround => None,
        }
    }

    fn room_near(&self, figure: FigureId, point: Point) -> Option<Point> {
        self.ground().standing_room(point, &self.crowd(figure)).next()
    }

    /// The other bases that stand in the open.
    fn crowd(&self, figure: FigureId) -> Vec<Point> {
        let others = self.figures().filter(|other| other.id != figure && !other.removed);
        let points = others.filter_map(|other| match other.place {
            Place::At(point) => Some(point),
            _ => None,
        });
        points.collect()
    }
}
