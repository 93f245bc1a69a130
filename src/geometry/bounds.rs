//! Upright boxes, for ruling things out before they are measured.

use super::{Length, Point, Segment};

/// Its edge is included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    pub north_west: Point,
    pub south_east: Point,
}

impl Bounds {
    /// The smallest that holds some points.
    pub fn round(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        let (mut north_west, mut south_east) = (first, first);
        for point in points {
            north_west = Point::new(north_west.x.min(point.x), north_west.y.min(point.y));
            south_east = Point::new(south_east.x.max(point.x), south_east.y.max(point.y));
        }
        Self { north_west, south_east }
    }

    pub fn round_lines(lines: &[Segment]) -> Self {
        Self::round(&Vec::from_iter(lines.iter().flat_map(|line| [line.from, line.to])))
    }

    #[inline(always)]
    pub fn grown(self, margin: Length) -> Self {
        Self {
            north_west: Point::new(self.north_west.x - margin, self.north_west.y - margin),
            south_east: Point::new(self.south_east.x + margin, self.south_east.y + margin),
        }
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        !self.is_far_from(Segment::new(point, point))
    }

    /// Whether it is apart from the box round a line.
    #[inline(always)]
    pub fn is_far_from(&self, Segment { from, to }: Segment) -> bool {
        let Self { north_west, south_east } = self;
        (from.x < north_west.x && to.x < north_west.x)
            || (from.x > south_east.x && to.x > south_east.x)
            || (from.y < north_west.y && to.y < north_west.y)
            || (from.y > south_east.y && to.y > south_east.y)
    }
}
