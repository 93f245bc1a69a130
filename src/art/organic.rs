//! Shapes that nature makes: no two alike.

use glam::{DVec2, dvec2};

use super::frame::count;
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

/// Points round a circle of radius 1 that swells and shrinks in long waves, by up to `sway`.
pub fn lobed_ring(random: &mut Random, points: usize, sway: f64) -> Vec<DVec2> {
    let waves = [3.0, 5.0].map(|lobes| (lobes, random.between(0.0, 360.0)));
    let point = |n: usize| {
        let bearing = n as f64 * 360.0 / points as f64;
        let [long, short] = waves.map(|(lobes, phase)| DVec2::heading(phase + bearing * lobes).x);
        DVec2::heading(bearing) * (1.0 + sway * (0.6 * long + 0.4 * short))
    };
    (0..points).map(point).collect()
}

/// Places spread evenly over an oval by a sunflower's spiral, from the rim inwards.
pub fn scattered(random: &mut Random, radii: DVec2, places: usize, stray: f64) -> Vec<DVec2> {
    const GOLDEN_ANGLE: f64 = 137.5;
    let start = random.between(0.0, 360.0);
    let place = |n: usize| {
        let out = ((n as f64 + 0.5) / places as f64).sqrt();
        DVec2::heading(start + n as f64 * GOLDEN_ANGLE) * radii * out + jitter(random, stray)
    };
    (0..places).rev().map(place).collect()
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
        self.scalloped(
            uneven_ring(random, lobes, 0.18).iter().map(|p| centre + p * radius).collect(),
        )
    }

    /// A scalloped oval about the origin, which keeps close to its true edge.
    pub fn puff_over(&mut self, random: &mut Random, radii: DVec2, lobes: usize) -> &mut Self {
        self.scalloped(uneven_ring(random, lobes, 0.06).iter().map(|p| p * radii).collect())
    }

    fn scalloped(&mut self, ring: Vec<DVec2>) -> &mut Self {
        let mut last = ring.last().copied().unwrap_or_default();
        self.move_to(last);
        for next in ring {
            let bulge = (last - next).perp() * 0.62;
            self.curve_to(last.part_way(next, 0.5) + bulge, next);
            last = next;
        }
        self.close()
    }

    /// A smooth, uneven oval about the origin.
    pub fn blob(&mut self, random: &mut Random, radii: DVec2, dent: f64) -> &mut Self {
        self.blob_about(random, DVec2::ZERO, radii, dent)
    }

    pub fn blob_about(
        &mut self,
        random: &mut Random,
        centre: DVec2,
        radii: DVec2,
        dent: f64,
    ) -> &mut Self {
        // A curve falls short of its control points, so they are set a little wide.
        let radii = radii * (1.04 + dent / 2.0);
        let ring: Vec<DVec2> =
            uneven_ring(random, 11, dent).iter().map(|p| centre + p * radii).collect();
        self.rounded_loop(&ring)
    }

    /// An oval with a torn edge, as of worn turf.
    pub fn patch(&mut self, random: &mut Random, centre: DVec2, radii: DVec2) -> &mut Self {
        let ring = lobed_ring(random, count(radii.max_element(), 1.3, 48).max(9), 0.12);
        let torn = |point: &DVec2| centre + point * radii * 0.9 + jitter(random, 2.2);
        self.polygon(&ring.iter().map(torn).collect::<Vec<_>>())
    }

    /// A polygon with its corners rounded right off.
    pub fn rounded_loop(&mut self, corners: &[DVec2]) -> &mut Self {
        let point = |n: usize| corners[n % corners.len()];
        self.move_to(point(0).part_way(point(1), 0.5));
        for n in 1..=corners.len() {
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
