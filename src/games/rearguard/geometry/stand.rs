//! One rectangular base, and the places beside it where another would line up.

use glam::{DVec2, dvec2};

use super::shape::Shape;
use crate::geometry::{Angle, Footprint, Length, Outline, Point, Vector};

/// The width of every element.
pub const FRONT: f64 = 40.0;
/// What is left between bases that are lined up, so that rounding never makes them overlap.
pub(super) const HAIR: f64 = 0.5;
/// Bases nearer than this are touching.
pub(super) const TOUCH: f64 = 1.5;
/// Bases nearer than this would overlap once their corners were rounded.
const CLEAR: f64 = 0.2;
/// Facings that differ by no more than this many degrees are the same.
const SQUARE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stand {
    pub centre: DVec2,
    pub facing: Angle,
    pub depth: f64,
    /// The facing as a unit vector.
    pub ahead: DVec2,
}

/// An edge of a base.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Front,
    Left,
    Right,
    Rear,
}

impl Face {
    pub const ALL: [Self; 4] = [Self::Front, Self::Left, Self::Right, Self::Rear];
}

impl Stand {
    pub fn new(centre: DVec2, facing: Angle, depth: f64) -> Self {
        Self { centre, facing, depth, ahead: facing.into() }.at(centre)
    }

    /// The centre is rounded as the board will round it, so what fits here fits there.
    pub fn at(self, centre: DVec2) -> Self {
        Self { centre: Point::from(centre).into(), ..self }
    }

    pub fn facing(self, facing: Angle) -> Self {
        Self { facing, ahead: facing.into(), ..self }
    }

    pub fn advanced(self, distance: f64) -> Self {
        self.at(self.centre + self.ahead * distance)
    }

    /// A point given as so far ahead of the centre and so far to its right.
    pub fn point(&self, ahead: f64, right: f64) -> DVec2 {
        self.centre + dvec2(ahead, right).rotate(self.ahead)
    }

    /// The inverse of [`Stand::point`].
    pub fn sees_at(&self, point: DVec2) -> DVec2 {
        (point - self.centre).seen_from(self.ahead)
    }

    pub fn corners(&self) -> [DVec2; 4] {
        let (out, along) = (self.depth / 2.0, FRONT / 2.0);
        [(-out, -along), (out, -along), (out, along), (-out, along)].map(|(x, y)| self.point(x, y))
    }

    pub fn shape(&self) -> Shape {
        Shape::new(self.corners().into())
    }

    pub fn footprint(&self) -> Footprint {
        let length = |mm: f64| Length::tenths((mm * 10.0).round() as i32);
        let (width, depth) = (length(self.depth), length(FRONT));
        Footprint { centre: self.centre.into(), width, depth, angle: self.facing }
    }

    pub fn outline(&self) -> Outline {
        self.footprint().rectangle()
    }

    /// From edge to edge, as the tape measures it.
    pub fn range(&self, other: &Self) -> f64 {
        self.outline().gap(&other.outline()).in_mm()
    }

    /// How far the base reaches from its centre along a unit vector.
    pub fn extent(&self, direction: DVec2) -> f64 {
        let direction = direction.seen_from(self.ahead);
        (direction.x.abs() * self.depth + direction.y.abs() * FRONT) / 2.0
    }

    pub fn is_within(&self, distance: f64, other: &Self) -> bool {
        let apart = other.centre - self.centre;
        let limit = distance + FRONT + (self.depth + other.depth) / 2.0;
        let parts = |axis: DVec2| {
            apart.dot(axis).abs() - self.extent(axis) - other.extent(axis) >= distance
        };
        apart.dot(apart) < limit * limit
            && ![self.ahead, self.ahead.perp(), other.ahead, other.ahead.perp()]
                .into_iter()
                .any(parts)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.is_within(CLEAR, other)
    }

    pub fn touches(&self, other: &Self) -> bool {
        self.is_within(TOUCH, other)
    }

    /// Whether this base's facing is the other's, turned by so many degrees.
    pub fn is_turned_from(&self, other: &Self, degrees: i32) -> bool {
        let off = other.facing.turned(degrees - self.facing.in_degrees()).in_degrees();
        off.min(360 - off) <= SQUARE
    }

    /// Where a base of some depth stands with its front against one edge of this one.
    /// On a flank, its corner meets this one's front corner.
    pub fn against(&self, face: Face, depth: f64) -> Self {
        let lengthwise = (self.depth + depth) / 2.0 + HAIR;
        let (level, aside) = ((self.depth - FRONT) / 2.0, (FRONT + depth) / 2.0 + HAIR);
        let (centre, turn) = match face {
            Face::Front => (self.point(lengthwise, 0.0), 180),
            Face::Left => (self.point(level, -aside), 90),
            Face::Right => (self.point(level, aside), -90),
            Face::Rear => (self.point(-lengthwise, 0.0), 0),
        };
        Self::new(centre, self.facing.turned(turn), depth)
    }

    /// Where a base of some depth stands in line with this one, to its left and to its right.
    pub fn abreast(&self, depth: f64) -> [Self; 2] {
        let level = (self.depth - depth) / 2.0;
        [-1.0, 1.0].map(|hand| Self { depth, ..*self }.at(self.point(level, hand * (FRONT + HAIR))))
    }

    /// The edge of another base that this one's front is lined up against.
    pub fn lined_up_on(&self, other: &Self) -> Option<Face> {
        if !self.touches(other) {
            return None;
        }
        Face::ALL.into_iter().find(|&face| {
            let place = other.against(face, self.depth);
            self.is_turned_from(&place, 0) && place.centre.distance(self.centre) <= 2.0 * TOUCH
        })
    }
}
