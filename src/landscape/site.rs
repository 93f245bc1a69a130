//! A table being filled, and the rules for what may go next to what.

use glam::{DVec2, dvec2};

use super::catalogue::usual_size;
use crate::chance::Random;
use crate::geometry::{Going, Rectangle, Terrain, TerrainKind, Vector};

/// Men come on along the middle two thirds of the west edge, and need this much of it clear.
const LANDING: f64 = 38.0;
/// A gap that a man's base fits through however the two sides of it are turned.
const GATEWAY: f64 = 39.0;
/// Any shorter and a wall looks like litter.
const SHORTEST_RUN: f64 = 46.0;

/// A multiple of 1 to 7, so that every choice among that few looks is even.
const LOOKS: u32 = 420;

pub struct Site<'a> {
    pub random: &'a mut Random,
    pub size: DVec2,
    pieces: Vec<(TerrainKind, Rectangle)>,
}

impl<'a> Site<'a> {
    pub fn new(random: &'a mut Random, size: DVec2) -> Self {
        Self { random, size, pieces: Vec::new() }
    }

    /// The area, in tables of 3 × 2 ft.
    fn area(&self) -> f64 {
        self.size.x * self.size.y / (914.4 * 609.6)
    }

    /// A number that suits a 3 × 2 ft table, scaled to this one. Larger ones are more thinly set.
    pub fn quota(&mut self, least: i32, most: i32) -> usize {
        let scale = self.area().min(0.25 + self.area() * 0.75);
        (f64::from(self.random.within(least..=most)) * scale).round() as usize
    }

    /// How much land there is beyond the village,  for extra fields and woods: 0 to 6.
    pub fn open_country(&self) -> usize {
        ((self.area() - 1.0) * 2.0).round() as usize
    }

    pub fn count(&self, is_counted: fn(TerrainKind) -> bool) -> usize {
        self.pieces.iter().filter(|(kind, _)| is_counted(*kind)).count()
    }

    pub fn has(&self, kind: TerrainKind) -> bool {
        self.pieces.iter().any(|(other, _)| *other == kind)
    }

    pub fn holds(&self, place: DVec2) -> bool {
        (0.0..=self.size.x).contains(&place.x) && (0.0..=self.size.y).contains(&place.y)
    }

    pub fn anywhere(&mut self) -> DVec2 {
        dvec2(self.random.between(0.0, self.size.x), self.random.between(0.0, self.size.y))
    }

    /// 1 or -1.
    pub fn either_side(&mut self) -> f64 {
        if self.random.chance(50) { 1.0 } else { -1.0 }
    }

    /// Adds a piece whether or not it fits.
    pub fn add(&mut self, kind: TerrainKind, plot: Rectangle) {
        self.pieces.push((kind, Rectangle { is_round: kind.is_round(), ..plot }));
    }

    pub fn try_add(&mut self, kind: TerrainKind, plot: Rectangle) -> bool {
        let fits = self.fits(kind, plot);
        if fits {
            self.add(kind, plot);
        }
        fits
    }

    pub fn fits(&self, kind: TerrainKind, plot: Rectangle) -> bool {
        let plot = Rectangle { is_round: kind.is_round(), ..plot };
        let edge_margin = match kind {
            TerrainKind::Tree => -plot.size.x * 0.2,
            TerrainKind::Pond => GATEWAY / 2.0,
            _ => 5.0,
        };
        let middle = dvec2(0.0, self.size.y / 2.0);
        let landing = Rectangle::upright(middle, dvec2(LANDING * 2.0, self.size.y * 2.0 / 3.0));
        plot.is_on(self.size, edge_margin)
            && (kind.going() == Going::Open || plot.clears(landing, 2.0))
            && self.pieces.iter().all(|&(other, at)| plot.clears(at, clearance(kind, other)))
    }

    /// The longest part of a line, among a few tried, where a wall, hedge or fence would fit.
    pub fn run(&self, kind: TerrainKind, from: DVec2, to: DVec2) -> Option<Rectangle> {
        const PARTS: [(f64, f64); 7] =
            [(0.0, 1.0), (0.0, 0.8), (0.2, 1.0), (0.0, 0.6), (0.2, 0.8), (0.4, 1.0), (0.0, 0.42)];
        let part = |(start, end): (f64, f64)| {
            Rectangle::strip(from.part_way(to, start), from.part_way(to, end), usual_size(kind).y)
        };
        PARTS.into_iter().map(part).find(|&run| run.size.x >= SHORTEST_RUN && self.fits(kind, run))
    }

    /// Adds what fits of two runs that meet at a corner. They may touch, unlike any other two.
    pub fn add_corner(&mut self, kind: TerrainKind, corner: DVec2, ends: [DVec2; 2]) {
        let [first, second] = ends.map(|end| self.run(kind, corner, end));
        let reaches_corner =
            |run: Rectangle| run.point(-run.size.x / 2.0, 0.0).distance(corner) < 1.0;
        match (first, second) {
            (Some(first), Some(second)) if reaches_corner(first) && reaches_corner(second) => {
                self.add(kind, first);
                self.add(kind, second);
            }
            _ => {
                for run in [first, second].into_iter().flatten() {
                    self.try_add(kind, run);
                }
            }
        }
    }

    /// The pieces in the order that they were added, each with a look of its own.
    pub fn finish(self) -> Vec<Terrain> {
        let piece = |(kind, plot): (TerrainKind, Rectangle)| Terrain {
            kind,
            name: String::new(),
            footprint: plot.footprint(),
            look: self.random.below(LOOKS) as u16,
            is_traced: false,
        };
        self.pieces.into_iter().map(piece).collect()
    }
}

/// The least gap between two pieces. A man can pass between any two that he cannot stand on.
fn clearance(a: TerrainKind, b: TerrainKind) -> f64 {
    use TerrainKind::{Building, Crater, Field, Garden, Haystack, Lane, Square, Tree, Wood};
    match (a, b) {
        (Wood | Crater, _) | (_, Wood | Crater) => 12.0,
        (Tree, Tree) => -9.0,
        (Haystack, Haystack) => 3.0,

        (Tree, Building(_)) => 10.0,
        (Tree, _) | (_, Tree) => 2.0,
        (Garden | Field, Garden | Field | Building(_)) => 14.0,
        (Garden | Field, Lane | Square) => 10.0,
        (_, Garden | Field) | (Garden | Field, _) => 3.0,
        (_, Lane | Square) => 6.0,
        (_, Building(_)) => 28.0,
        _ => GATEWAY,
    }
}
