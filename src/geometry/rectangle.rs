//! Turned rectangles, for trying many places quickly.

use glam::{DVec2, dvec2};

use super::{Footprint, Length, Vector};

/// A turned rectangle, perhaps with rounded ends. Far cheaper to measure than an exact outline.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub centre: DVec2,
    /// The unit vector along its width.
    pub axis: DVec2,
    pub size: DVec2,
    pub is_round: bool,
}

/// The space between two rectangles, negative if they overlap, and the way from the first to the second.
#[derive(Clone, Copy)]
pub struct Gap {
    pub width: f64,
    pub direction: DVec2,
}

impl Rectangle {
    pub fn new(centre: DVec2, axis: DVec2, size: DVec2) -> Self {
        Self { centre, axis, size, is_round: false }
    }

    pub fn upright(centre: DVec2, size: DVec2) -> Self {
        Self::new(centre, DVec2::X, size)
    }

    pub fn strip(from: DVec2, to: DVec2, breadth: f64) -> Self {
        Self::new(from.part_way(to, 0.5), (to - from).unit(), dvec2(from.distance(to), breadth))
    }

    /// A point given from the centre: along the width, and out towards the front.
    pub fn point(self, along: f64, out: f64) -> DVec2 {
        self.centre + dvec2(along, out).rotate(self.axis)
    }

    pub fn front(self) -> DVec2 {
        self.axis.perp()
    }

    pub fn middle_of_front(self) -> DVec2 {
        self.point(0.0, self.size.y / 2.0)
    }

    /// How far it extends from its centre along a unit vector.
    pub fn reach(self, direction: DVec2) -> f64 {
        self.core_reach(direction) + self.rounding()
    }

    fn rounding(self) -> f64 {
        if self.is_round { self.size.min_element() / 2.0 } else { 0.0 }
    }

    /// The same, for the rectangle that is left when the rounding is pared off.
    fn core_reach(self, direction: DVec2) -> f64 {
        let core = self.size * 0.5 - self.rounding();
        core.dot(direction.seen_from(self.axis).abs())
    }

    /// The nearest place to its own at which it is `margin` inside a table of this size.
    pub fn kept_on(self, table: DVec2, margin: f64) -> DVec2 {
        let within = |place: f64, side: f64, direction: DVec2| {
            let inset = self.reach(direction) + margin;
            place.min(side - inset).max(inset)
        };
        dvec2(within(self.centre.x, table.x, DVec2::X), within(self.centre.y, table.y, DVec2::Y))
    }

    pub fn is_on(self, table: DVec2, margin: f64) -> bool {
        self.kept_on(table, margin).distance(self.centre) < 0.1
    }

    /// Whether the two are more than `margin` apart. A near thing may be judged too close.
    pub fn clears(self, other: Self, margin: f64) -> bool {
        let beyond_doubt = (self.size.max_element() + other.size.max_element()) * 0.71 + margin;
        let apart = other.centre - self.centre;
        apart.length_squared() > beyond_doubt * beyond_doubt || self.gap(other).width > margin
    }

    /// Never more than the true gap, and equal to it when the two lie square to each other.
    pub fn gap(self, other: Self) -> Gap {
        let (ours, theirs) = (self.gap_to_box_round(other), other.gap_to_box_round(self));
        if ours.width >= theirs.width {
            ours
        } else {
            Gap { direction: -theirs.direction, ..theirs }
        }
    }

    /// The space between the two cores, as seen across a unit vector.
    pub(super) fn gap_along(self, axis: DVec2, other: Self) -> f64 {
        (other.centre - self.centre).dot(axis).abs()
            - self.core_reach(axis)
            - other.core_reach(axis)
    }

    /// The gap to the smallest box, square to this rectangle, that holds the other.
    fn gap_to_box_round(self, other: Self) -> Gap {
        let apart = other.centre - self.centre;
        let [along, across] = [self.axis, self.front()].map(|axis| Gap {
            width: self.gap_along(axis, other),
            direction: axis * apart.dot(axis).signum(),
        });
        let gap = if along.width > 0.0 && across.width > 0.0 {
            let diagonal = along.direction * along.width + across.direction * across.width;
            Gap { width: diagonal.length(), direction: diagonal.unit() }
        } else if along.width > across.width {
            along
        } else {
            across
        };
        Gap { width: gap.width - self.rounding() - other.rounding(), ..gap }
    }

    pub fn footprint(self) -> Footprint {
        Footprint {
            centre: self.centre.into(),
            width: Length::from_mm(self.size.x),
            depth: Length::from_mm(self.size.y),
            angle: self.axis.bearing(),
        }
    }
}
