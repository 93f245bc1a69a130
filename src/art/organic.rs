//! Shapes that nature makes: no two alike.

use glam::{DVec2, dvec2};

use super::svg::{Path, Rect};
use crate::chance::Random;
use crate::geometry::Vector;

/// A random step of up to `reach` along each axis.
pub fn jitter(random: &mut Random, reach: f64) -> DVec2 {
    dvec2(random.between(-reach, reach), random.between(-reach, reach))
}

pub fn anywhere_in(random: &mut Random, area: Rect) -> DVec2 {
    area.centre + jitter(random, 1.0) * area.half()
}

/// Points round a circle of radius 1, each pulled in by up to `dent`.
fn uneven_ring(random: &mut Random, points: usize, dent: f64) -> Vec<DVec2> {
    let start = random.between(0.0, 360.0);
    let point = |n: usize| {
        let turn = (n as f64 + random.between(-0.2, 0.2)) / points as f64;
        DVec2::heading(start + turn * 360.0) * random.between(1.0 - dent, 1.0)
    };
    (0..points).map(point).collect()
}

impl Path {
    /// A scalloped clump of leaves.
    pub fn puff(
        &mut self,
        random: &mut Random,
        centre: DVec2,
        radius: f64,
        lobes: usize,
    ) -> &mut Self {
        let ring = uneven_ring(random, lobes, 0.18);
        let mut last = centre + ring.last().copied().unwrap_or_default() * radius;
        self.move_to(last);
        for point in ring {
            let next = centre + point * radius;
            let bulge = (last - next).perp() * 0.62;
            self.curve_to(last.part_way(next, 0.5) + bulge, next);
            last = next;
        }
        self.close()
    }

    /// A smooth, uneven oval about the origin.
    pub fn blob(&mut self, random: &mut Random, radii: DVec2, dent: f64) -> &mut Self {
        // A curve falls short of its control points, so they are set a little wide.
        let radii = radii * (1.04 + dent / 2.0);
        let ring: Vec<DVec2> = uneven_ring(random, 11, dent).iter().map(|p| p * radii).collect();
        let point = |n: usize| ring[n % ring.len()];
        self.move_to(point(0).part_way(point(1), 0.5));
        for n in 1..=ring.len() {
            self.curve_to(point(n), point(n).part_way(point(n + 1), 0.5));
        }
        self.close()
    }

    /// Dots strewn over an area.
    pub fn specks(&mut self, random: &mut Random, area: Rect, count: usize) -> &mut Self {
        for _ in 0..count {
            self.dot(anywhere_in(random, area));
        }
        self
    }

    /// Short strokes strewn over an area, all leaning much the same way.
    pub fn flecks(
        &mut self,
        random: &mut Random,
        area: Rect,
        count: usize,
        lean: DVec2,
    ) -> &mut Self {
        for _ in 0..count {
            let root = anywhere_in(random, area);
            self.line(root, root + lean + jitter(random, lean.length() * 0.5));
        }
        self
    }
}
