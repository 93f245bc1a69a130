//! Street plans: the roads of a village, before anything is built along them.

use glam::{DVec2, dvec2};

use super::road::Road;
use crate::chance::Random;
use crate::geometry::{Rectangle, Vector};

#[derive(Clone, Copy)]
pub enum Pattern {
    Street,
    Junction,
    Crossroads,
    Bend,
    Fork,
    Square,
    Green,
}

impl Pattern {
    pub const ALL: [Self; 7] = [
        Self::Street,
        Self::Junction,
        Self::Crossroads,
        Self::Bend,
        Self::Fork,
        Self::Square,
        Self::Green,
    ];
}

/// Open ground in the middle of the village, which nobody builds on.
#[derive(Clone, Copy)]
pub struct Common {
    pub plot: Rectangle,
    pub is_paved: bool,
}

pub struct Plan {
    pub roads: Vec<Road>,
    pub common: Option<Common>,
    /// Where the first house goes up.
    pub hub: DVec2,
}

impl Plan {
    /// A crowded village gets more side lanes, so that every door has one near.
    pub fn new(random: &mut Random, pattern: Pattern, table: DVec2, is_crowded: bool) -> Self {
        let mut planner = RoadPlanner::new(random, table);
        let street = match pattern {
            Pattern::Bend | Pattern::Fork => planner.bend(),
            Pattern::Street => planner.street(0.5, 0.26),
            Pattern::Junction | Pattern::Crossroads => planner.street(0.5, 0.17),
            Pattern::Square => planner.street(0.5, 0.1),
            Pattern::Green => planner.street(0.4, 0.06),
        };
        let along = |share: f64| street.middle.beside(street.middle.length() * share, 0.0);
        let share = planner.random.between(0.32, 0.42);
        let (hub, far_hub) = (along(share), along(1.0 - share));

        let mut common = None;
        let mut roads = match pattern {
            Pattern::Street => vec![],
            Pattern::Bend => vec![planner.lane_to_far_end(far_hub, 0.45)],
            Pattern::Junction => vec![planner.side_lane(hub, 1.0)],
            Pattern::Crossroads => {
                let opposite = if planner.random.chance(65) { hub } else { far_hub };
                vec![planner.side_lane(hub, 1.0), planner.side_lane(opposite, 0.0)]
            }
            Pattern::Fork => vec![planner.lane_to_far_end(hub, 0.2)],
            Pattern::Square => {
                let size = dvec2(
                    planner.random.between(170.0, 210.0),
                    planner.random.between(125.0, 145.0),
                );
                let plot = Rectangle::new(hub, (far_hub - hub).unit(), size);
                common =
                    Some(Common { plot: Rectangle { is_round: true, ..plot }, is_paved: true });
                vec![planner.side_lane(hub, 1.0), planner.side_lane(hub, 0.0)]
            }
            Pattern::Green => {
                let (ring, plot) = planner.green(&street);
                common = Some(Common { plot, is_paved: false });
                vec![ring]
            }
        };
        if is_crowded && roads.len() < 2 {
            let share = if matches!(pattern, Pattern::Fork) { 0.24 } else { 0.74 };
            roads.push(planner.side_lane(along(share), 0.0));
        }
        roads.insert(0, street);
        Self { roads, common, hub }
    }
}

/// Draws roads on a unit square, whose `x` is the table's longer side, mirrored at random.
struct RoadPlanner<'a> {
    random: &'a mut Random,
    origin: DVec2,
    length: DVec2,
    breadth: DVec2,
}

impl<'a> RoadPlanner<'a> {
    const PIECE_LENGTH: f64 = 85.0;

    fn new(random: &'a mut Random, table: DVec2) -> Self {
        let mut sides = [dvec2(table.x, 0.0), dvec2(0.0, table.y)];
        if table.y > table.x || table.y == table.x && random.chance(50) {
            sides.reverse();
        }
        let mut origin = DVec2::ZERO;
        for side in &mut sides {
            if random.chance(50) {
                origin += *side;
                *side = -*side;
            }
        }
        Self { random, origin, length: sides[0], breadth: sides[1] }
    }

    fn at(&self, x: f64, y: f64) -> DVec2 {
        self.origin + self.length * x + self.breadth * y
    }

    /// The same, pushed a little beyond the nearest edge so that a road runs clean off the table.
    fn exit(&self, x: f64, y: f64) -> DVec2 {
        let outwards = match (x - 0.5).abs() > (y - 0.5).abs() {
            true => self.length * (x - 0.5),
            false => self.breadth * (y - 0.5),
        };
        self.at(x, y) + outwards.unit() * 14.0
    }

    fn about(&mut self, middle: f64, spread: f64) -> f64 {
        self.random.between(middle - spread, middle + spread)
    }

    /// From end to end at about `y`, slanting and winding by up to `sway`.
    fn street(&mut self, y: f64, sway: f64) -> Road {
        let slant = self.about(0.0, sway * 0.8);
        let [start, end] = [y - slant, y + slant].map(|y| self.about(y, 0.05));
        let [first, second] = [start, end].map(|y| self.about(y, sway));
        let controls = [
            self.exit(0.0, start),
            self.at(0.35, first),
            self.at(0.65, second),
            self.exit(1.0, end),
        ];
        Road::curve(controls, Road::HIGH_STREET, Self::PIECE_LENGTH)
    }

    /// In at one end and out at a side.
    fn bend(&mut self) -> Road {
        let (start, end) = (self.about(0.46, 0.07), self.about(0.7, 0.06));
        let corner = self.about(0.36, 0.08);
        let controls = [
            self.exit(0.0, start),
            self.at(0.5, corner),
            self.at(end - 0.04, corner),
            self.exit(end, 1.0),
        ];
        Road::curve(controls, Road::HIGH_STREET, Self::PIECE_LENGTH)
    }

    /// From a junction to the side of the table at `y` 0 or 1.
    fn side_lane(&mut self, from: DVec2, side: f64) -> Road {
        let x = (from - self.origin).dot(self.length) / self.length.dot(self.length);
        let end = self.about(x, 0.06);
        self.lane(from, self.exit(end, side))
    }

    fn lane_to_far_end(&mut self, from: DVec2, y: f64) -> Road {
        let end = self.about(y, 0.12);
        self.lane(from, self.exit(1.0, end))
    }

    fn lane(&mut self, from: DVec2, to: DVec2) -> Road {
        let aside = (to - from).perp();
        let [first, second] =
            [0.33, 0.67].map(|t| from.part_way(to, t) + aside * self.about(0.0, 0.12));
        Road::curve([from, first, second, to], Road::SIDE_LANE, Self::PIECE_LENGTH)
    }

    /// A lane that leaves the street and comes back to it, and the grass between the two.
    fn green(&mut self, street: &Road) -> (Road, Rectangle) {
        let middle = street.middle.length() * self.about(0.5, 0.1);
        let half = self.about(150.0, 15.0).min(street.middle.length() * 0.27);
        let (from, to) =
            (street.middle.beside(middle - half, 0.0), street.middle.beside(middle + half, 0.0));
        let axis = (to - from).unit();
        let bulge = axis.perp() * (half * 1.15).copysign(axis.perp().dot(self.breadth));
        let controls = [from, from.part_way(to, 0.15) + bulge, from.part_way(to, 0.85) + bulge, to];
        let centre =
            street.middle.beside(middle, 0.0).part_way(from.part_way(to, 0.5) + bulge * 0.75, 0.5);
        let grass =
            Rectangle { is_round: true, ..Rectangle::new(centre, axis, dvec2(1.3, 0.6) * half) };
        (Road::curve(controls, Road::SIDE_LANE, Self::PIECE_LENGTH * 0.7), grass)
    }
}
