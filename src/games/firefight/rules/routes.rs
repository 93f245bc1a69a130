//! On screen: the way that each man of a party takes, and the spot where he stops.

use super::cover::{is_cover_at, is_fenced_off};
use super::weapon_teams::mate_of;
use crate::games::firefight::prelude::*;

/// Kept in hand, so that rounding a stopping point cannot tip a move over its limit.
const HAIR: Length = Length::tenths(5);

/// How finely a move is searched for a point where the man can be seen.
pub const SAMPLED_EVERY: Length = Length::inches(1);

/// One man's part in a move.
#[derive(Clone, Debug)]
pub struct Leg {
    pub man: FigureId,
    pub to: Place,
    /// Missing at a real table.
    pub route: Option<Route>,
}

impl Leg {
    pub fn unmeasured(man: FigureId, to: Place) -> Self {
        Self { man, to, route: None }
    }

    pub fn all_to(men: &[FigureId], to: Place) -> Vec<Self> {
        men.iter().map(|&man| Self::unmeasured(man, to)).collect()
    }

    pub fn along(man: FigureId, route: Route) -> Self {
        Self { man, to: Place::At(route.end()), route: Some(route) }
    }

    pub fn men(legs: &[Self]) -> Vec<FigureId> {
        legs.iter().map(|leg| leg.man).collect()
    }

    /// For a preview.
    pub fn routes(legs: &[Self]) -> Vec<(FigureId, Route)> {
        legs.iter().filter_map(|leg| Some((leg.man, leg.route.clone()?))).collect()
    }

    pub fn path(&self) -> Vec<Point> {
        self.route.as_ref().map(|route| route.points.clone()).unwrap_or_default()
    }

    pub fn length(&self) -> Length {
        self.route.as_ref().map_or(Length::ZERO, |route| route.length)
    }
}

/// A party whose men are given their places one at a time, each keeping clear of the rest.
pub struct Formation<'v> {
    view: &'v View<'v>,
    pub legs: Vec<Leg>,
}

impl<'v> Formation<'v> {
    pub fn new(view: &'v View<'v>) -> Self {
        Self { view, legs: Vec::new() }
    }

    /// Every other base in the open. A man's old spot is kept clear too, in case he never leaves it.
    pub fn crowd(&self, man: FigureId) -> Vec<Point> {
        let others = self.view.figures().filter(|figure| figure.id != man && !figure.removed);
        let places = others.map(|figure| figure.place).chain(self.legs.iter().map(|leg| leg.to));
        places.filter_map(Place::point).collect()
    }

    fn route(&self, man: FigureId, to: Position) -> Option<Route> {
        self.view.ground().route(self.view.position(man), to, Obstacles::Cross)
    }

    pub fn route_within(&self, man: FigureId, to: Position, limit: Length) -> Option<Route> {
        self.view.ground().route_within(self.view.position(man), to, Obstacles::Cross, limit)
    }

    pub fn entering(&self, man: FigureId, building: TerrainId, limit: Length) -> Option<Leg> {
        let route = self.route_within(man, Position::In(building), limit)?;
        Some(Leg { man, to: Place::In(building), route: Some(route) })
    }

    /// Where one move towards a goal would end, were nobody in the way.
    fn furthest(&self, man: FigureId, goal: Position, limit: Length) -> Option<Point> {
        let (ground, table) = (self.view.ground(), self.view.table());
        let goal = match goal {
            Position::Man(Point { x, y }) => {
                let inside = |at: Length, side: Length| at.clamp(Base::RADIUS, side - Base::RADIUS);
                let point = Point::new(inside(x, table.width), inside(y, table.depth));
                Position::Man(ground.standing_room(point, &[]).next()?)
            }
            other => other,
        };
        let route = self.route(man, goal)?;
        Some(if route.length <= limit { route.end() } else { route.after(limit - HAIR) })
    }

    /// As near to a goal as one move can bring him.
    pub fn towards(&self, man: FigureId, goal: Position, limit: Length) -> Option<Leg> {
        let (ideal, crowd) = (self.furthest(man, goal, limit)?, self.crowd(man));
        self.to_first_of(man, self.view.ground().standing_room(ideal, &crowd).take(24), limit)
    }

    /// To the first of some spots that he can reach.
    pub fn to_first_of(
        &self,
        man: FigureId,
        spots: impl Iterator<Item = Point>,
        limit: Length,
    ) -> Option<Leg> {
        let mut routes = spots.filter_map(|at| self.route_within(man, Position::Man(at), limit));
        Some(Leg::along(man, routes.next()?))
    }

    /// A place near the man in front: in cover if he is, on his side of it, and not bunched.
    pub fn following(&self, man: FigureId, ahead: &Leg, limit: Length) -> Option<Leg> {
        let (view, ground) = (self.view, self.view.ground());
        let anchor = ahead.route.as_ref()?.end();
        let (ideal, crowd) = (self.furthest(man, Position::Man(anchor), limit)?, self.crowd(man));
        let wants_cover = ahead.to.point().is_none_or(|at| is_cover_at(ground, at));
        let (numbers, bases) = (view.numbers, Base::RADIUS * 2);
        let serves_a_gun = mate_of(view, man) == Some(ahead.man);
        let reach_of_gun = numbers.command.beside + Base::RADIUS + Length::mm(5);
        let drawback = |spot: Point| {
            let is_near = |at: Point| at.distance(spot) <= numbers.automatic_fire.bunched + bases;
            let faults = [
                (self.legs.iter().filter_map(|leg| leg.to.point()).any(is_near), 70),
                (wants_cover && !is_cover_at(ground, spot), 160),
                (is_fenced_off(ground, spot, anchor), 120),
                (serves_a_gun && spot.distance(anchor) > reach_of_gun, 400),
            ];
            let penalty: i32 = faults.iter().filter(|(applies, _)| *applies).map(|f| f.1).sum();
            spot.distance(anchor) + Length::mm(penalty)
        };

        let rings = [0, 28, 54, 80, 108].into_iter().flat_map(|mm| {
            let bearings = (0..if mm == 0 { 1 } else { 16 }).map(|n| Angle::degrees(n * 45 / 2));
            bearings.map(move |bearing| ideal.offset(bearing, Length::mm(mm), Length::ZERO))
        });
        let is_possible = |&spot: &Point| {
            ground.range(view.position(man), Position::Spot(spot)) <= limit
                && ground.has_room(spot, &crowd)
        };
        let mut spots: Vec<_> = rings.filter(is_possible).map(|at| (drawback(at), at)).collect();
        spots.arrange_by_key(|(drawback, _)| *drawback);
        self.to_first_of(man, spots.iter().map(|(_, at)| *at), limit)
    }

    /// Whom a man keeps close to: his mate if he has been placed, or else the first man.
    pub fn ahead_of(&self, man: FigureId) -> Option<&Leg> {
        let mate = mate_of(self.view, man);
        self.legs.iter().find(|leg| Some(leg.man) == mate).or(self.legs.first())
    }

    /// For a man in the open who can find nowhere to go.
    pub fn standing_still(&self, man: FigureId) -> Option<Leg> {
        Some(Leg::along(man, Route::through(vec![self.view[man].place.point()?])))
    }
}
