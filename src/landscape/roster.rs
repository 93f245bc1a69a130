//! Which buildings a village has.

use glam::{DVec2, dvec2};

use crate::chance::Random;
use crate::geometry::BuildingSize::{self, Large, Medium, Small};
use crate::geometry::{Style, Vector};

/// A building that has yet to be given a place.
#[derive(Clone, Copy)]
pub struct Building {
    pub name: &'static str,
    pub style: Style,
    pub size: DVec2,
}

/// The order that sizes are added in: any three are a mix, and a crowd is mostly small.
const SIZES: [BuildingSize; 12] =
    [Small, Medium, Large, Medium, Small, Large, Small, Small, Medium, Small, Medium, Medium];

pub const MOST_BUILDINGS: usize = SIZES.len();

/// The least that holds a few men.
const SMALLEST: DVec2 = dvec2(90.0, 84.0);

/// With only so many square centimetres of table each, all buildings are the smallest.
const CRAMPED: f64 = 400.0;

/// The likeliest come first.
fn candidates(size: BuildingSize) -> Vec<(&'static str, Style)> {
    match size {
        Small => vec![
            ("Cottage", Style::Cottage),
            ("Smithy", Style::Workshop),
            ("Dairy", Style::Shop),
            ("Lodge", Style::Cottage),
            ("Stable", Style::Barn),
            ("Pottery", Style::Workshop),
        ],
        Medium => vec![
            ("Chapel", Style::Chapel),
            ("Bakery", Style::Shop),
            ("Farm", Style::House),
            ("School", Style::House),
            ("Mill", Style::Workshop),
        ],
        Large => vec![("Barn", Style::Barn), ("Inn", Style::Inn), ("Manor", Style::House)],
    }
}

/// So many buildings with different names, made smaller if each has little ground.
pub fn roster(random: &mut Random, count: usize, square_cm_each: f64) -> Vec<Building> {
    let mut unused = [Small, Medium, Large].map(candidates);
    let building = |(index, &class): (usize, &BuildingSize)| {
        // One building of each class keeps its size for as long as it can.
        let full_size_from = if index < 3 { 550.0 } else { 800.0 };
        let roominess = ((square_cm_each - CRAMPED) / (full_size_from - CRAMPED)).clamp(0.0, 1.0);
        let unused = &mut unused[class as usize];
        let choice = if random.chance(50) { 0 } else { random.index(unused.len()) };
        let (name, style) = unused.remove(choice);
        Building { name, style, size: SMALLEST.part_way(floor(random, class, style), roominess) }
    };
    let mut roster: Vec<_> = SIZES.iter().take(count).enumerate().map(building).collect();
    random.shuffle(&mut roster);
    roster
}

/// The ranges keep each floor area inside its class.
fn floor(random: &mut Random, class: BuildingSize, style: Style) -> DVec2 {
    let (width, depth) = match (class, style) {
        (_, Style::Chapel) => (148..=164, 86..=92),
        (Small, _) => (102..=116, 84..=92),
        (Medium, _) => (118..=136, 94..=102),
        (Large, _) => (152..=162, 106..=110),
    };
    dvec2(random.within(width).into(), random.within(depth).into())
}
