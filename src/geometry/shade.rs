//! The ground that a figure cannot see, as shapes to draw.

use super::{Ground, Outline, Point, Position, Segment};

/// The shadows that terrain casts from one lookout, each a clockwise polygon.
#[derive(Clone, Debug, PartialEq)]
pub struct Shadows(pub Vec<Vec<Point>>);

impl Ground {
    /// One set of shadows for each of a position's lookouts. Ground is unseen when it lies in a
    /// shadow of every set.
    pub fn shadows(&self, viewer: Position) -> Vec<Shadows> {
        let beyond_the_table = (self.table().width + self.table().depth).in_mm() * 2.0;
        let from_lookout = |eye: Point| {
            let screens = self.screens.iter().filter(|(id, _)| !self.shelters(*id, viewer));
            Shadows(screens.map(|(_, screen)| shadow(eye, screen, beyond_the_table)).collect())
        };
        self.lookouts(viewer).into_iter().map(from_lookout).collect()
    }
}

/// The shadow starts at the screen's far side: what stands in a building or under a tree is seen.
fn shadow(eye: Point, screen: &Outline, far_mm: f64) -> Vec<Point> {
    // A lookout against a neighbour's wall sees nothing, as if from the middle of the neighbour.
    let corners = screen.corners();
    let middle = || corners[0].part_way(corners[corners.len() / 2], 0.5);
    let eye = if screen.contains(eye) { middle() } else { eye };

    let is_far_side = |side: &Segment| side.side_of(eye) > 0;
    let first_near = screen.sides().position(|side| !is_far_side(&side)).unwrap_or(0);
    let from_there = screen.sides().skip(first_near).chain(screen.sides().take(first_near));
    let far_sides: Vec<Segment> = from_there.filter(is_far_side).collect();
    let Some(last) = far_sides.last() else { return Vec::new() };

    let thrown = |point: Point| eye.part_way(point, far_mm / eye.distance(point).in_mm().max(0.1));
    let mut polygon = Vec::with_capacity(far_sides.len() * 3 + 2);
    let mut start = thrown(far_sides[0].from);
    for side in &far_sides {
        let end = thrown(side.to);
        polygon.push(start);
        // A close wall fills nearly half the view, so its shadow needs a corner in the middle.
        if start.distance(end).in_mm() > far_mm {
            polygon.push(thrown(start.part_way(end, 0.5)));
        }
        start = end;
    }
    polygon.extend([start, last.to]);
    polygon.extend(far_sides.iter().rev().map(|side| side.from));
    polygon
}
