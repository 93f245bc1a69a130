//! One rectangular base, and the places beside it where another would line up.

use glam::{DVec2, dvec2};

use super::{Angle, Footprint, Length, Outline, Point, Polygon, Rectangle, Vector};

/// Bases nearer than this are touching.
const TOUCH: f64 = 1.5;
/// Bases nearer than this would overlap once their corners were rounded.
const CLEAR: f64 = 0.2;
/// Facings that differ by no more than this many degrees are the same.
const SQUARE: i32 = 3;

/// Bases that line up with each other have fronts of the same width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stand {
    pub centre: DVec2,
    pub facing: Angle,
    pub front: f64,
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
    /// What is left between bases that are lined up, so that rounding never makes them overlap.
    pub const HAIR: f64 = 0.5;

    pub fn new(centre: DVec2, facing: Angle, front: f64, depth: f64) -> Self {
        Self { centre, facing, front, depth, ahead: facing.into() }.at(centre)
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

    /// The new ground that it would sweep in advancing so far, or in backing if that is negative.
    pub fn swept(&self, distance: f64) -> Self {
        let depth = distance.abs();
        let ahead = ((self.depth + depth) / 2.0).copysign(distance);
        Self { depth, ..*self }.at(self.point(ahead, 0.0))
    }

    /// Its own place, and then others in ever wider rings, each starting from the north.
    pub fn places_within(self, distance: f64) -> impl Iterator<Item = Self> {
        const RING: f64 = 6.0;
        let ring = move |n: u32| {
            let places = (6 * n).max(1);
            let way = move |k: u32| DVec2::heading(f64::from(k) * 360.0 / f64::from(places) - 90.0);
            (0..places).map(move |k| self.at(self.centre + way(k) * (RING * f64::from(n))))
        };
        (0..(distance / RING) as u32).flat_map(ring)
    }

    /// A point given as so far ahead of the centre and so far to its right.
    pub fn point(&self, ahead: f64, right: f64) -> DVec2 {
        self.rectangle().point(ahead, right)
    }

    /// The inverse of [`Stand::point`].
    pub fn sees_at(&self, point: DVec2) -> DVec2 {
        (point - self.centre).seen_from(self.ahead)
    }

    pub fn corners(&self) -> [DVec2; 4] {
        let (out, along) = (self.depth / 2.0, self.front / 2.0);
        [(-out, -along), (out, -along), (out, along), (-out, along)].map(|(x, y)| self.point(x, y))
    }

    fn rectangle(&self) -> Rectangle {
        Rectangle::new(self.centre, self.ahead, dvec2(self.depth, self.front))
    }

    pub fn polygon(&self) -> Polygon {
        Polygon::new(self.corners().into())
    }

    pub fn footprint(&self) -> Footprint {
        let [front, depth] = [self.front, self.depth].map(Length::from_mm);
        Footprint::of_base(self.centre.into(), self.facing, front, depth)
    }

    pub fn outline(&self) -> Outline {
        self.footprint().rectangle()
    }

    /// The line that keeps a distance from its edge.
    pub fn around(&self, distance: f64) -> Vec<Point> {
        let arc = |(corner, quarter): (DVec2, i32)| {
            let first = self.facing.in_degrees() + 180 + 90 * quarter;
            (0..=10).map(move |step| {
                Point::from(corner + DVec2::heading(f64::from(first + 9 * step)) * distance)
            })
        };
        self.corners().into_iter().zip(0..).flat_map(arc).collect()
    }

    /// From edge to edge, as the tape measures it.
    pub fn range(&self, other: &Self) -> f64 {
        self.outline().gap(&other.outline()).in_mm()
    }

    /// How far the base reaches from its centre along a unit vector.
    pub fn extent(&self, direction: DVec2) -> f64 {
        self.rectangle().reach(direction)
    }

    /// Whether it is wholly on a table of this size.
    pub fn is_on(&self, table: DVec2) -> bool {
        let reach = dvec2(self.extent(DVec2::X), self.extent(DVec2::Y)) * 0.999;
        self.centre.cmpge(reach).all() && self.centre.cmple(table - reach).all()
    }

    pub fn is_within(&self, distance: f64, other: &Self) -> bool {
        let limit = distance + (self.front + other.front) / 2.0 + (self.depth + other.depth) / 2.0;
        let parts = |axis: DVec2| self.rectangle().gap_along(axis, other.rectangle()) >= distance;
        self.centre.distance_squared(other.centre) < limit * limit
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
        let lengthwise = (self.depth + depth) / 2.0 + Self::HAIR;
        let (level, aside) =
            ((self.depth - self.front) / 2.0, (self.front + depth) / 2.0 + Self::HAIR);
        let (centre, turn) = match face {
            Face::Front => (self.point(lengthwise, 0.0), 180),
            Face::Left => (self.point(level, -aside), 90),
            Face::Right => (self.point(level, aside), -90),
            Face::Rear => (self.point(-lengthwise, 0.0), 0),
        };
        Self::new(centre, self.facing.turned(turn), self.front, depth)
    }

    /// Where a base of some depth stands in line with this one, to its left and to its right.
    pub fn abreast(&self, depth: f64) -> [Self; 2] {
        let level = (self.depth - depth) / 2.0;
        [-1.0, 1.0].map(|hand| {
            Self { depth, ..*self }.at(self.point(level, hand * (self.front + Self::HAIR)))
        })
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
