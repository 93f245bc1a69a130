//! Questions about a move. A rule states the intent; geometry finds a route on screen, and a
//! person carries it out on a real table.

use super::Wording;
use super::query::{Anchor, Query, Topic};
use super::{Seen, Step, refuse};
use crate::board::{FigureId, Place};
use crate::geometry::{Allowance, Length, Point, Position, Route, TerrainId};

crate::refusals! {
    enum Refused {
        NoRoom(figure: String) = "there is no room for {figure} there";
    }
}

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
        self.ask_move(figure, goal, paces, || self.permitted_route(figure, goal, paces))
    }

    /// The move that takes a figure to open ground, or as near it as he can get.
    pub fn follow(&self, figure: FigureId, goal: Goal, paces: &[Pace]) -> Step<Option<Stride>> {
        let allowance = Pace::fastest(paces);
        self.ask_move(figure, goal, paces, || {
            let to = self.destination(figure, goal)?;
            let direct = self.ground().permitted_route(self.position(figure), to, allowance);
            direct.or_else(|| self.part_of_the_way(figure, goal, allowance))
        })
    }

    /// The move that takes a figure towards a building that he cannot reach, at his fastest pace.
    /// At a real table there is nothing to ask: the player just makes it.
    pub fn advance(&self, figure: FigureId, building: TerrainId, paces: &[Pace]) -> Option<Stride> {
        let route = self.part_of_the_way(figure, Goal::Building(building), Pace::fastest(paces));
        let pace =
            paces.len().checked_sub(1).filter(|_| route.is_some() || self.is_real_table())?;
        Some(self.stride(figure, pace, route))
    }

    fn ask_move(
        &self,
        figure: FigureId,
        goal: Goal,
        paces: &[Pace],
        find_route: impl FnOnce() -> Option<Route>,
    ) -> Step<Option<Stride>> {
        let mut route = None;
        let measure = || {
            route = find_route();
            let covers = |pace: &Pace| route.as_ref().is_some_and(|r| pace.allowance.permits(r));
            paces.iter().position(covers).unwrap_or(paces.len())
        };
        let query = self.arrival_query(figure, goal, Pace::fastest(paces));
        let pace = self.pick_one(query, measure, || self.arrival_in_words(figure, goal, paces))?;
        Ok((pace < paces.len()).then(|| self.stride(figure, pace, route)))
    }

    /// The best route for a single move, unless it is too long for any of the paces.
    fn permitted_route(&self, figure: FigureId, goal: Goal, paces: &[Pace]) -> Option<Route> {
        let fastest = Pace::fastest(paces);
        // House rules can make a cautious pace the longer one.
        if paces.iter().any(|pace| !fastest.covers(pace.allowance)) {
            return self.route_to(figure, goal, fastest);
        }
        let to = self.destination(figure, goal)?;
        self.ground().permitted_route(self.position(figure), to, fastest)
    }

    fn part_of_the_way(&self, figure: FigureId, goal: Goal, allowance: Allowance) -> Option<Route> {
        let journey = self.journey(figure, goal, allowance)?;
        self.ground().stride_along(self.position(figure), &journey, allowance, &self.crowd(figure))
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
            Place::At(point) => {
                // A crowded alley may have no room close by.
                let further_off = [100, 200].into_iter().flat_map(|mm| point.ring(Length::mm(mm)));
                let mut around = std::iter::once(point).chain(further_off);
                Place::At(around.find_map(|it| self.room_near(figure, it)).unwrap_or(point))
            }
            shared => shared,
        }
    }

    /// The nearest that a figure can be put to a place, however far he is from it.
    pub fn room_at(&self, figure: FigureId, place: Place) -> Step<Place> {
        let room = match (place, self.is_real_table()) {
            (Place::In(id), _) => {
                self.table().get(id).is_some_and(|piece| piece.is_building()).then_some(place)
            }
            (Place::At(point), false) => self.room_near(figure, point).map(Place::At),
            (Place::Unmeasured, true) => Some(place),
            _ => None,
        };
        room.map_or_else(|| refuse(Refused::NoRoom(self.name(figure))), Ok)
    }

    fn stride(&self, figure: FigureId, pace: usize, route: Option<Route>) -> Stride {
        // A route to a wall pays no heed to who already stands there.
        let end = route.as_ref().map_or(Place::Unmeasured, |route| {
            Place::At(self.room_near(figure, route.end()).unwrap_or(route.end()))
        });
        Stride { pace, end, route }
    }

    fn arrival_query(&self, figure: FigureId, goal: Goal, allowance: Allowance) -> Query {
        let mut about = vec![Anchor::Figure(figure, self.board.moves_made(figure))];
        if let Goal::Building(id) = goal {
            about.push(Anchor::Terrain(id));
        }
        Query { topic: Topic::Arrival { turn: self.turn(), allowance: allowance.open }, about }
    }

    fn arrival_in_words(&self, figure: FigureId, goal: Goal, paces: &[Pace]) -> Wording {
        let (man, label) = (self.name(figure), |length| self.units().label(length));
        let bands = paces.iter().map(|pace| {
            let Allowance { open, crossing } = pace.allowance;
            let over_walls =
                (crossing < open).then(|| format!(", or {} over an obstacle", label(crossing)));
            format!(
                "Up to {}{} ({})",
                label(open),
                over_walls.unwrap_or_default(),
                pace.name.to_lowercase()
            )
        });
        let (title, too_far) = match goal {
            Goal::Building(id) => {
                (format!("How far is {man} from {}?", self.name(id)), "Further than that")
            }
            _ => (format!("How far will {man} move?"), "He has no room to move"),
        };
        Wording::new(title, bands.chain([too_far.into()]).collect())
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
        others.filter_map(|other| other.place.point()).collect()
    }
}
