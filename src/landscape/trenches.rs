//! A defended line: trenches and a pillbox in the east, and shell holes in front of them.

use glam::{DVec2, dvec2};

use super::catalogue::usual_size;
use super::countryside;
use super::farmland::{hedgerows, named, scatter};
use super::site::Site;
use crate::chance::{Random, Seed, Stream};
use crate::geometry::{Length, Rectangle, Style, Table, TerrainKind, Vector};

/// A table that is the same for the same arguments on every platform. All its fieldworks are in
/// the eastern half, and there are more of them than a squad can man.
pub fn trenches(seed: Seed, width: Length, depth: Length) -> Table {
    let random = &mut Random::new(seed, Stream::Layout);
    let mut site = Site::new(random, dvec2(width.in_mm(), depth.in_mm()));

    let front = site.random.between(0.68, 0.74);
    let bays = (site.size.y / 150.0).round() as usize;
    let pillbox = site.random.index(bays);
    for bay in 0..bays {
        let kind = if bay == pillbox { TerrainKind::Pillbox } else { TerrainKind::Trench };
        dig(&mut site, kind, dvec2(front, (bay as f64 + 0.5) / bays as f64), bay);
    }
    for bay in 0..bays / 2 {
        dig(
            &mut site,
            TerrainKind::Trench,
            dvec2(0.9, (bay as f64 + 0.5) / (bays / 2) as f64),
            bay,
        );
    }

    let (cottages, woods, craters) = (site.quota(1, 1), site.quota(2, 3), site.quota(8, 10));
    scatter(&mut site, TerrainKind::Building(Style::Cottage), cottages, (0.3, 0.48));
    scatter(&mut site, TerrainKind::Wood, woods, (0.15, 0.5));
    scatter(&mut site, TerrainKind::Crater, craters, (0.25, 0.66));
    scatter(&mut site, TerrainKind::Field, woods, (0.1, 0.6));
    let cover = site.quota(6, 8);
    hedgerows(&mut site, cover);
    countryside::trees(&mut site, &[]);
    Table { terrain: named(site.finish()), ..Table::bare(width, depth) }
}

/// One bay of a line, at so many shares of the table. Bays zigzag, and all face west.
fn dig(site: &mut Site, kind: TerrainKind, shares: DVec2, bay: usize) {
    let slant = site.random.between(8.0, 20.0) * if bay.is_multiple_of(2) { 1.0 } else { -1.0 };
    let centre = shares * site.size + dvec2(site.random.between(-14.0, 14.0), 0.0);
    site.add(kind, Rectangle::new(centre, DVec2::heading(90.0 + slant), usual_size(kind)));
}
