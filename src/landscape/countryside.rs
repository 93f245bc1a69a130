//! What fills the ground between the yards: fields, a pond, roadside walls and trees.

use glam::{DVec2, dvec2};

use super::catalogue::usual_size;
use super::road::Road;
use super::site::Site;
use super::yards::{beside, enclose};
use crate::geometry::{Rectangle, TerrainKind, Vector};

/// How many places are tried for each piece that is wanted.
const TRIES: usize = 22;

/// Whether a kind counts towards a table's share of cover.
pub fn is_cover(kind: TerrainKind) -> bool {
    use TerrainKind::{Cart, Fence, Hedge, Wall};
    matches!(kind, Wall | Hedge | Fence | Cart)
}

/// Fields lie along the nearest road. They shrink as the tries run out, to suit what room is left.
pub fn fields(site: &mut Site, roads: &[Road], cover: usize) {
    for _ in 0..site.quota(2, 2) + site.open_country() {
        let wanted = dvec2(site.random.between(190.0, 280.0), site.random.between(100.0, 150.0));
        let field = (0..TRIES * 2).find_map(|tries| {
            let size = wanted * (1.0 - 0.55 * tries as f64 / (TRIES * 2) as f64);
            let centre = site.anywhere();

            let to_road = Road::nearest_of(roads, centre)?.middle.nearest(centre) - centre;
            let mut plot = Rectangle::new(centre, -to_road.unit().perp(), size);
            plot.centre = plot.kept_on(site.size, 10.0);
            site.try_add(TerrainKind::Field, plot).then_some(plot)
        });
        if let Some(field) = field.filter(|_| site.count(is_cover) + 2 <= cover) {
            let kind = if site.random.chance(60) { TerrainKind::Hedge } else { TerrainKind::Fence };
            enclose(site, field, kind);
        }
    }
}

/// Puts one piece of this kind somewhere, unless the table has one already.
pub fn one_of(site: &mut Site, kind: TerrainKind, place: &dyn Fn(&mut Site) -> DVec2) {
    for _ in 0..TRIES {
        if site.has(kind) {
            return;
        }
        let size = usual_size(kind) * site.random.between(0.9, 1.15);
        let plot =
            Rectangle::new(place(site), DVec2::heading(site.random.between(-40.0, 40.0)), size);
        site.try_add(kind, plot);
    }
}

/// A place this far from the edge of some road.
pub fn roadside(site: &mut Site, roads: &[Road], verge: f64) -> DVec2 {
    let Some(road) = site.random.pick(roads) else {
        return DVec2::ZERO;
    };
    let aside = site.either_side() * (road.breadth / 2.0 + verge);
    road.middle.beside(road.middle.length() * site.random.between(0.2, 0.8), aside)
}

/// Lines the roads with walls and hedges until the table has this much cover.
pub fn line_roads(site: &mut Site, roads: &[Road], cover: usize) {
    use TerrainKind::{Fence, Hedge, Wall};
    for _ in 0..cover * 10 {
        let Some(road) = site.random.pick(roads).filter(|_| site.count(is_cover) < cover) else {
            return;
        };
        let kind = [Wall, Wall, Wall, Hedge, Hedge, Fence][site.random.index(6)];
        let aside = site.either_side() * road.verge(usual_size(kind).y);
        let length = site.random.between(100.0, 170.0);
        let start = site.random.between(0.0, road.middle.length() - length);
        if let Some(run) = site.run(
            kind,
            road.middle.beside(start, aside),
            road.middle.beside(start + length, aside),
        ) {
            site.add(kind, run);
        }
    }
}

/// A tree by some of the houses, and the rest in clumps, mostly towards the table's edges.
pub fn trees(site: &mut Site, houses: &[Rectangle]) {
    let wanted = site.quota(12, 15) + site.open_country() * 5;
    let planted = |site: &Site| site.count(|kind| kind == TerrainKind::Tree);
    for &house in houses.iter().step_by(2).take(wanted / 3) {
        let size = crown(site, 42.0);
        beside(site, house, TerrainKind::Tree, size, 14.0);
    }
    for tries in 0..wanted * TRIES {
        if planted(site) >= wanted {
            return;
        }
        // Smaller trees find room where the first ones could not.
        let size = crown(site, if tries < wanted * 4 { 52.0 } else { 36.0 });
        let mut tree = Rectangle::upright(site.anywhere(), size);
        tree.centre += (tree.centre - site.size * 0.5) * 0.2;
        tree.centre = tree.kept_on(site.size, -6.0);
        if !site.try_add(TerrainKind::Tree, tree) {
            continue;
        }
        for _ in 0..(wanted - planted(site)).min(3) {
            let size = crown(site, 34.0);
            let bearing = DVec2::heading(site.random.between(0.0, 360.0));
            let centre = tree.centre + bearing * ((tree.size.x + size.x) / 2.0 - 6.0);
            site.try_add(TerrainKind::Tree, Rectangle::upright(centre, size));
        }
    }
}

fn crown(site: &mut Site, least: f64) -> DVec2 {
    dvec2(1.0, 1.0) * site.random.between(least, least + 16.0).round()
}
