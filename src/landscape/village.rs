//! A whole village, from the roads to the last tree.

use glam::{DVec2, dvec2};

use super::countryside::{self, is_cover};
use super::layout::Layout;
use super::road::Road;
use super::roster::{Building, MOST_BUILDINGS, roster};
use super::rows::Rows;
use super::site::Site;
use super::yards;
use crate::chance::{Random, Seed, Stream};
use crate::geometry::{Length, Table, TerrainKind};

/// A village that is the same for the same arguments on every platform.
///
/// The buildings come first in the list, each with a name of its own and a path to a road. Each
/// one's nearest neighbour is 15 to 25 cm away where that fits, and never under 6 cm. Ten always
/// fit on 2 × 2 ft; a smaller table gets as many as it can hold, and none gets more than twelve.
/// The middle two thirds of the west edge are left clear for men to come on.
pub fn village(seed: Seed, buildings: usize, width: Length, depth: Length) -> Table {
    let random = &mut Random::new(seed, Stream::Layout);
    let size = dvec2(width.in_mm(), depth.in_mm());
    let roster = roster_that_fits(random, buildings, size);
    let layout = Layout::new(random, &roster, size);

    let mut site = Site::new(random, size);
    build(&mut site, &layout, &roster);
    dress(&mut site, &layout, &roster);

    let mut terrain = site.finish();
    for (piece, building) in terrain.iter_mut().zip(&roster) {
        piece.name = building.name.into();
    }
    Table { terrain, ..Table::bare(width, depth) }
}

/// Buildings are made smaller before any is left out.
fn roster_that_fits(random: &mut Random, wanted: usize, table: DVec2) -> Vec<Building> {
    for count in (1..=wanted.min(MOST_BUILDINGS)).rev() {
        let square_cm_each = table.x * table.y / 100.0 / count as f64;
        for share in [1.0, 0.9, 0.8, 0.0] {
            let roster = roster(random, count, square_cm_each * share);
            if Rows::widest(&roster, table).fit() {
                return roster;
            }
        }
    }
    Vec::new()
}

fn build(site: &mut Site, layout: &Layout, roster: &[Building]) {
    for (&plot, building) in layout.plots.iter().zip(roster) {
        site.add(TerrainKind::Building(building.style), plot);
    }
    for piece in layout.plan.roads.iter().chain(&layout.paths).flat_map(Road::pieces) {
        if site.holds(piece.centre) {
            site.add(TerrainKind::Lane, piece);
        }
    }
    if let Some(square) = layout.plan.common.filter(|common| common.is_paved) {
        site.add(TerrainKind::Square, square.plot);
    }
}

/// The order is that of who needs room most: what is added later makes do with what is left.
fn dress(site: &mut Site, layout: &Layout, roster: &[Building]) {
    let roads = &layout.plan.roads;
    let houses = || layout.plots.iter().copied().zip(roster.iter().map(|building| building.style));
    let bound_plots = |site: &mut Site, cover: usize| {
        for (house, style) in houses() {
            if site.count(is_cover) + 2 <= cover {
                yards::bound_plot(site, house, style, roads);
            }
        }
    };
    let cover = site.quota(16, 19);

    if let Some(common) = layout.plan.common {
        yards::furnish_common(site, common);
    }
    for (house, style) in houses() {
        yards::furnish_yard(site, house, style);
    }
    if site.random.chance(70) {
        countryside::one_of(site, TerrainKind::Pond, &|site| site.anywhere());
    }
    countryside::fields(site, roads, cover);
    bound_plots(site, cover);
    countryside::one_of(site, TerrainKind::Well, &|site| countryside::roadside(site, roads, 24.0));
    countryside::line_roads(site, roads, cover);
    // Where the roadsides are taken up, the plots make up some of the shortfall.
    for _ in 0..3 {
        bound_plots(site, cover * 5 / 6);
    }
    countryside::trees(site, &layout.plots);
}
