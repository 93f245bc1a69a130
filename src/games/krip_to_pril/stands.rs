//! Stands on the screen's table: where they are, what lies between them, and where one fits.
//!
//! A unit on a real table has no place, and to geometry it is out of sight and out of reach.

use super::state::Origin;
use super::units::{DEPTH, FRONT};
use super::view::View;
use crate::rulebook::prelude::*;

/// Two stands whose centres are this far apart cannot overlap, however they face.
pub const ELBOW_ROOM: Length = Length::mm(65);
/// A stand whose centre is this far in is wholly on the table.
const MARGIN: Length = Length::mm(32);
/// No move passes this near the centre of an enemy stand.
const BERTH: Length = Length::mm(45);

pub fn stand_at(centre: Point, facing: Angle) -> Footprint {
    Footprint::of_base(centre, facing, FRONT, DEPTH)
}

/// The nearest point at which a whole stand is on the table.
pub fn kept_on(table: &Table, point: Point) -> Point {
    table.nearest_held(point, MARGIN)
}

/// Spots on the table and clear of a crowd, nearest to the one wanted first.
pub fn room_near<'a>(
    table: &'a Table,
    wanted: Point,
    crowd: &'a [Point],
) -> impl Iterator<Item = Point> + 'a {
    let wanted = kept_on(table, wanted);
    let rings = [8, 18, 30, 45, 66, 90, 115, 140, 200, 270, 340]
        .into_iter()
        .flat_map(move |mm| wanted.ring(Length::mm(mm)));
    std::iter::once(wanted).chain(rings).filter(move |&spot| {
        table.holds(spot, MARGIN) && crowd.iter().all(|other| other.distance(spot) >= ELBOW_ROOM)
    })
}

impl View<'_> {
    pub fn centre(&self, unit: FigureId) -> Option<Point> {
        match self[unit].place {
            Place::At(centre) => Some(centre),
            _ => None,
        }
    }

    pub fn stand(&self, unit: FigureId) -> Option<Footprint> {
        Some(stand_at(self.centre(unit)?, self[unit].facing))
    }

    /// What a move is measured from. One that is adjusted starts again from where it began.
    pub fn starting_stand(&self, unit: FigureId) -> Option<Footprint> {
        match self.origin(unit) {
            Some(Origin(_, centre, facing)) => Some(stand_at(centre?, facing)),
            None => self.stand(unit),
        }
    }

    /// The centres of every stand but one.
    pub fn crowd(&self, besides: FigureId) -> Vec<Point> {
        let others = self.all_units().into_iter().filter(|&unit| unit != besides);
        others.filter_map(|unit| self.centre(unit)).collect()
    }

    pub fn gap(&self, from: Option<Footprint>, to: FigureId) -> Length {
        let range = |(a, b)| self.ground().range(Position::Stand(a), Position::Stand(b));
        from.zip(self.stand(to)).map_or(Length::LIMIT, range)
    }

    pub fn is_clear_between(&self, from: Point, to: Point) -> bool {
        self.ground().sight(Position::Spot(from), Position::Spot(to)).is_clear()
    }

    pub fn has_sight(&self, one: FigureId, other: FigureId) -> bool {
        let ends = self.centre(one).zip(self.centre(other));
        ends.is_some_and(|(from, to)| self.is_clear_between(from, to))
    }

    /// Whether one stand has another in sight and in range.
    pub fn bears_on(&self, firer: FigureId, target: FigureId) -> bool {
        self.has_sight(firer, target)
            && self.gap(self.stand(firer), target) <= self.profile(firer).range.length()
    }

    /// The towns and woods.
    pub fn shelters(&self) -> impl Iterator<Item = TerrainId> {
        self.table().pieces().filter(|(_, piece)| piece.kind.shelters()).map(|(id, _)| id)
    }

    pub fn is_sheltered_at(&self, point: Point) -> bool {
        self.shelters().any(|piece| self.ground().outline(piece).contains(point))
    }

    pub fn stands_in(&self, unit: FigureId, piece: TerrainId) -> bool {
        self.centre(unit).is_some_and(|centre| self.ground().outline(piece).contains(centre))
    }

    /// Whether a straight move keeps clear of the enemy. One that starts beside him may leave.
    pub fn skirts_the_enemy(&self, unit: FigureId, way: Segment) -> bool {
        let enemies = self.in_action(self[unit].side.opponent());
        let mut centres = enemies.filter_map(|enemy| self.centre(enemy));
        centres.all(|enemy| way.distance(enemy) >= BERTH.min(way.from.distance(enemy)))
    }

    /// One move towards a goal, heedless of what is in the way.
    pub fn straight_way(&self, unit: FigureId, goal: Point) -> Option<Segment> {
        let from = self.starting_stand(unit)?.centre;
        let goal = kept_on(self.table(), goal);
        Some(Segment::new(from, from.towards(goal, self.numbers.full_move.length())))
    }

    /// One move towards a goal, ending as near to it as there is room.
    pub fn way_towards(&self, unit: FigureId, goal: Point, crowd: &[Point]) -> Option<Segment> {
        let Segment { from, to: wanted } = self.straight_way(unit, goal)?;
        let allowance = self.numbers.full_move.length();
        let way = room_near(self.table(), wanted, crowd)
            .map(|spot| Segment::new(from, spot))
            .find(|&way| way.length() <= allowance && self.skirts_the_enemy(unit, way));
        way.or(Some(Segment::new(from, self.centre(unit)?)))
    }

    /// Where a charging stand lines up: squarely against the nearest side of its target that is
    /// free, and that it can get to without crossing an enemy.
    pub fn place_against(&self, unit: FigureId, target: FigureId) -> Option<Footprint> {
        let (from, theirs) = (self.starting_stand(unit)?.centre, self.stand(target)?);
        let sides = [(0, DEPTH), (90, FRONT), (180, DEPTH), (270, FRONT)].map(|(turn, across)| {
            let outwards = theirs.angle.turned(turn);
            let centre = theirs.centre.offset(outwards, (across + DEPTH) / 2, Length::ZERO);
            stand_at(centre, outwards.turned(180))
        });
        let others = self.all_units().into_iter().filter(|&other| other != unit && other != target);
        let others: Vec<_> = others.filter_map(|other| self.stand(other)).collect();
        let is_free = |place: &Footprint| {
            // Stands may touch, so only the inside of this one has to be clear.
            let inside = place.grown(Length::mm(-1)).rectangle();
            inside.corners().iter().all(|&corner| self.table().holds(corner, Length::ZERO))
                && others.iter().all(|other| !inside.overlaps(&other.rectangle()))
        };
        let enemies = self.in_action(self[target].side).filter_map(|enemy| self.stand(enemy));
        let enemies: Vec<_> = enemies.map(Footprint::rectangle).collect();
        let is_open = |place: &Footprint| {
            enemies.iter().all(|enemy| !enemy.touches(Segment::new(from, place.centre)))
        };
        sides
            .into_iter()
            .filter(is_free)
            .filter(is_open)
            .min_by_key(|place| place.centre.distance(from))
    }
}
