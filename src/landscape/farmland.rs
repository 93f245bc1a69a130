//! Open country: a lane, a farm or two, hedged fields and woods.

use glam::{DVec2, dvec2};

use super::catalogue::usual_size;
use super::countryside::{self, is_cover};
use super::road::Road;
use super::site::Site;
use super::{label, layout, yards};
use crate::chance::{Random, Seed, Stream};
use crate::geometry::{Length, Rectangle, Style, Table, Terrain, TerrainKind, Vector};

/// How much there is to hide behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Country {
    Open,
    Mixed,
    Close,
}

/// How many places are tried for each piece that is wanted.
const TRIES: usize = 30;

/// Farmland that is the same for the same arguments on every platform. Its buildings and woods
/// keep clear of the two short edges, where men come on.
pub fn farmland(seed: Seed, country: Country, width: Length, depth: Length) -> Table {
    let random = &mut Random::new(seed, Stream::Layout);
    let mut site = Site::new(random, dvec2(width.in_mm(), depth.in_mm()));
    let (buildings, woods, cover) = match country {
        Country::Open => (0, 0, site.quota(3, 4)),
        Country::Mixed => (site.quota(2, 3), site.quota(2, 2), site.quota(15, 18)),
        Country::Close => (site.quota(3, 4), site.quota(4, 5), site.quota(22, 26)),
    };

    let roads = [lane(&mut site)];
    let houses = farms(&mut site, &roads, buildings);
    scatter(&mut site, TerrainKind::Wood, woods, (0.2, 0.8));
    countryside::fields(&mut site, &roads, cover);
    countryside::line_roads(&mut site, &roads, cover / 3);
    hedgerows(&mut site, cover);
    if country != Country::Open {
        countryside::trees(&mut site, &houses);
    }
    Table { terrain: named(site.finish()), ..Table::bare(width, depth) }
}

/// Runs north to south, across the line of advance, so that it is something to get over.
pub(super) fn lane(site: &mut Site) -> Road {
    let size = site.size;
    let controls =
        [0.0, 0.33, 0.67, 1.0].map(|down| dvec2(site.random.between(0.34, 0.66), down) * size);
    let road = Road::curve(controls, Road::SIDE_LANE, 60.0);
    road.pieces().for_each(|piece| site.add(TerrainKind::Lane, piece));
    road
}

/// Buildings face the lane, from each side of it in turn.
fn farms(site: &mut Site, roads: &[Road; 1], wanted: usize) -> Vec<Rectangle> {
    const STYLES: [Style; 4] = [Style::House, Style::Barn, Style::Cottage, Style::Workshop];
    let ([road], first_side) = (roads, site.either_side());
    let mut houses: Vec<(Rectangle, Style)> = Vec::new();
    for _ in 0..wanted * TRIES {
        if houses.len() == wanted {
            break;
        }
        let style = STYLES[houses.len() % STYLES.len()];
        let kind = TerrainKind::Building(style);
        let side = if houses.len().is_multiple_of(2) { first_side } else { -first_side };
        let along = road.middle.length() * site.random.between(0.1, 0.9);
        let centre = road.middle.beside(along, side * site.random.between(90.0, 210.0));
        let plot = Rectangle::new(
            centre,
            -(road.middle.nearest(centre) - centre).unit().perp(),
            usual_size(kind) * 0.9,
        );
        let stands_apart = houses.iter().all(|(other, _)| plot.clears(*other, 70.0));
        if stands_apart && plot.is_on(site.size, layout::EDGE_MARGIN) && site.try_add(kind, plot) {
            houses.push((plot, style));
            let path = layout::path(site.random, plot, style, roads);
            path.iter().flat_map(Road::pieces).for_each(|piece| site.add(TerrainKind::Lane, piece));
        }
    }
    houses.iter().for_each(|&(house, style)| yards::furnish_yard(site, house, style));
    houses.into_iter().map(|(house, _)| house).collect()
}

/// Up to so many pieces of a kind, between two shares of the way from west to east.
pub(super) fn scatter(site: &mut Site, kind: TerrainKind, wanted: usize, (west, east): (f64, f64)) {
    let mut placed = 0;
    for tries in 0..wanted * TRIES {
        let shrunk = 1.0 - 0.4 * tries as f64 / (wanted * TRIES) as f64;
        let size = usual_size(kind) * site.random.between(0.85, 1.1) * shrunk;
        let centre = dvec2(site.random.between(west, east), site.random.between(0.0, 1.0));
        let axis = DVec2::heading(site.random.between(50.0, 130.0));
        placed += usize::from(site.try_add(kind, Rectangle::new(centre * site.size, axis, size)));
        if placed == wanted {
            return;
        }
    }
}

/// Hedges and walls until the table has this much cover. Most lie across the line of advance, and
/// they are tried in each half by turns, so that neither side has all of them.
pub(super) fn hedgerows(site: &mut Site, cover: usize) {
    for tries in 0..cover * TRIES {
        if site.count(is_cover) >= cover {
            return;
        }
        let kind = if site.random.chance(70) { TerrainKind::Hedge } else { TerrainKind::Wall };
        let inland = site.random.between(0.09, 0.46);
        let across = if tries % 2 == 0 { inland } else { 1.0 - inland };
        let centre = dvec2(across, site.random.between(0.05, 0.95)) * site.size;
        let lie = if site.random.chance(80) { 90.0 } else { 0.0 } + site.random.between(-9.0, 9.0);
        let half = DVec2::heading(lie) * site.random.between(60.0, 105.0);
        if let Some(run) =
            site.run(kind, centre - half, centre + half).filter(|run| run.size.x > 75.0)
        {
            site.add(kind, run);
        }
    }
}

/// Gives each building a name of its own.
pub(super) fn named(mut terrain: Vec<Terrain>) -> Vec<Terrain> {
    for at in 0..terrain.len() {
        let kind = terrain[at].kind;
        let name = match kind {
            TerrainKind::Building(Style::House) => "Farmhouse",
            TerrainKind::Building(Style::Workshop) => "Dairy",
            _ if kind.is_building() => label(kind),
            _ => continue,
        };
        terrain[at].name = match terrain[..at].iter().filter(|other| other.kind == kind).count() {
            0 => name.into(),
            earlier => format!("{name} {}", earlier + 1),
        };
    }
    terrain
}
