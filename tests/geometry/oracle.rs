//! Slow, plain geometry in floating-point millimetres. It reads footprints and shares no
//! calculation with the code under test.

use sandtable::internal::geometry::{Footprint, Point, Terrain, TerrainKind as Kind};

pub type Xy = (f64, f64);

/// The radius of a man's base.
pub const RADIUS: f64 = 13.0;

pub fn distance(a: Xy, b: Xy) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

pub fn mix(a: Xy, b: Xy, share: f64) -> Xy {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

/// A point given from `origin` along axes that are turned clockwise.
pub fn turned(origin: Xy, degrees: i32, (x, y): Xy) -> Xy {
    let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
    (origin.0 + x * cos - y * sin, origin.1 + x * sin + y * cos)
}

/// Points from one end of a line to the other, at most `spacing` apart.
pub fn samples(a: Xy, b: Xy, spacing: f64) -> impl Iterator<Item = Xy> {
    let steps = (distance(a, b) / spacing).ceil().max(1.0);
    (0..=steps as u32).map(move |step| mix(a, b, f64::from(step) / steps))
}

fn distance_to_line(point: Xy, a: Xy, b: Xy) -> f64 {
    let along = (point.0 - a.0) * (b.0 - a.0) + (point.1 - a.1) * (b.1 - a.1);
    let squared = (b.0 - a.0).powi(2) + (b.1 - a.1).powi(2);
    distance(point, mix(a, b, (along / squared.max(1e-12)).clamp(0.0, 1.0)))
}

fn is_right_of(point: Xy, a: Xy, b: Xy) -> bool {
    (b.0 - a.0) * (point.1 - a.1) > (b.1 - a.1) * (point.0 - a.0)
}

pub fn is_solid(kind: Kind) -> bool {
    matches!(kind, Kind::Building(_) | Kind::HighWall | Kind::Pond)
}

pub fn is_low(kind: Kind) -> bool {
    matches!(kind, Kind::Wall | Kind::Hedge | Kind::Fence | Kind::Cart | Kind::Well)
}

pub fn is_obstacle(kind: Kind) -> bool {
    is_low(kind) || kind == Kind::Haystack
}

pub fn is_opaque(kind: Kind) -> bool {
    matches!(kind, Kind::Building(_) | Kind::HighWall | Kind::Tree | Kind::Haystack)
}

/// A polygon of any shape.
pub struct Shape {
    pub sides: Vec<(Xy, Xy)>,
    /// A circle that holds it, to dismiss far lines quickly.
    circle: (Xy, f64),
}

impl Shape {
    fn new(corners: &[Xy]) -> Self {
        let next = |index: usize| corners[(index + 1) % corners.len()];
        let centre = mix(corners[0], corners[corners.len() / 2], 0.5);
        let radius = corners.iter().map(|&corner| distance(centre, corner)).fold(0.0, f64::max);
        let sides = corners.iter().enumerate().map(|(index, &corner)| (corner, next(index)));
        Self { sides: sides.collect(), circle: (centre, radius) }
    }

    pub fn through(points: &[Point]) -> Self {
        Self::new(&points.iter().map(|point| point.in_mm()).collect::<Vec<_>>())
    }

    /// A piece's footprint with a margin on every side. Round pieces have twelve sides.
    pub fn of(piece: &Terrain, margin: f64) -> Self {
        use Kind::*;
        let is_round = matches!(piece.kind, Tree | Haystack | Well | Pond | Square);
        Self::on(piece.footprint, is_round, margin)
    }

    pub fn on(footprint: Footprint, is_round: bool, margin: f64) -> Self {
        let unit: Vec<Xy> = if is_round {
            (0..12).map(|hour| turned((0.0, 0.0), hour * 30, (1.0, 0.0))).collect()
        } else {
            vec![(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        };
        let Footprint { centre, width, depth, angle } = footprint;
        let half = (width.in_mm() / 2.0 + margin, depth.in_mm() / 2.0 + margin);
        let place =
            |(x, y): Xy| turned(centre.in_mm(), angle.in_degrees(), (x * half.0, y * half.1));
        Self::new(&unit.into_iter().map(place).collect::<Vec<_>>())
    }

    /// By the even-odd rule.
    pub fn holds(&self, (x, y): Xy) -> bool {
        let is_passed = |(a, b): &&(Xy, Xy)| {
            (a.1 > y) != (b.1 > y) && x < a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1)
        };
        self.sides.iter().filter(is_passed).count() % 2 == 1
    }

    /// The distance to the rim, negative inside.
    pub fn clearance(&self, point: Xy) -> f64 {
        let to_sides = self.sides.iter().map(|&(a, b)| distance_to_line(point, a, b));
        let to_rim = to_sides.fold(f64::INFINITY, f64::min);
        if self.holds(point) { -to_rim } else { to_rim }
    }

    /// Whether a line comes within `margin` of the shape, or that far into it if negative.
    ///
    /// Walks the line in steps too short to jump the shape, down to 0.02 mm.
    pub fn is_within(&self, margin: f64, a: Xy, b: Xy) -> bool {
        if distance_to_line(self.circle.0, a, b) > self.circle.1 + margin {
            return false;
        }
        let (length, mut walked) = (distance(a, b).max(1e-9), 0.0);
        while walked <= length {
            let room = self.clearance(mix(a, b, walked / length)) - margin;
            if room <= 0.0 {
                return true;
            }
            walked += room.max(0.02);
        }
        false
    }

    pub fn is_met_by(&self, a: Xy, b: Xy) -> bool {
        let cuts = |&(c, d): &(Xy, Xy)| {
            is_right_of(c, a, b) != is_right_of(d, a, b)
                && is_right_of(a, c, d) != is_right_of(b, c, d)
        };
        distance_to_line(self.circle.0, a, b) <= self.circle.1
            && (self.sides.iter().any(cuts) || self.holds(a))
    }

    pub fn corners(&self) -> impl Iterator<Item = Xy> {
        self.sides.iter().map(|side| side.0)
    }

    pub fn rim(&self, spacing: f64) -> impl Iterator<Item = Xy> {
        self.sides.iter().flat_map(move |&(a, b)| samples(a, b, spacing))
    }
}

/// Dijkstra's search over every pair of points: the least length from any start to any goal.
pub fn shortest(
    starts: &[Xy],
    turns: &[Xy],
    goals: &[Xy],
    is_open: impl Fn(Xy, Xy) -> bool,
) -> Option<f64> {
    let mut waiting: Vec<(Xy, f64, bool)> = Vec::new();
    waiting.extend(turns.iter().map(|&at| (at, f64::INFINITY, false)));
    waiting.extend(goals.iter().map(|&at| (at, f64::INFINITY, true)));
    let spread = |waiting: &mut [(Xy, f64, bool)], from: Xy, so_far: f64| {
        for (at, best, _) in waiting {
            let length = so_far + distance(from, *at);
            if length < *best && is_open(from, *at) {
                *best = length;
            }
        }
    };
    for &start in starts {
        spread(&mut waiting, start, 0.0);
    }
    loop {
        let nearest = (0..waiting.len()).min_by(|&a, &b| waiting[a].1.total_cmp(&waiting[b].1))?;
        let (at, length, is_goal) = waiting.swap_remove(nearest);
        if is_goal || length.is_infinite() {
            return length.is_finite().then_some(length);
        }
        spread(&mut waiting, at, length);
    }
}
