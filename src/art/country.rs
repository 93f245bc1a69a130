//! What sort of country a table lies in. All of it is flat and faint, since none of it is terrain.

use glam::{DVec2, dvec2};

use super::frame::{count, scenery, spread};
use super::organic::{anywhere_in, jitter};
use super::palette::{DIRT, STONE};
use super::svg::{Colour, Path, Rect, Svg};
use crate::chance::Random;
use crate::geometry::{Table, TerrainKind, Vector};

const PASTURE: DVec2 = dvec2(185.0, 135.0);
/// Ripe, lush, fallow and young.
const SWARDS: [Colour; 4] =
    [Colour(0xc9bd68), Colour(0x4c7238), Colour(0xa08c58), Colour(0x8fb05a)];
const MOWN: Colour = Colour(0xe3e2a0);
const TRODDEN: Colour = Colour(0xc8bb86);
const HEATHER: [Colour; 3] = [Colour(0x8a6670), Colour(0x865480), Colour(0xc898c0)];
const BUTTERCUPS: [Colour; 3] = [Colour(0xa9ab58), Colour(0x5e7838), Colour(0xecd45c)];

/// Towns stand among pastures, and a river runs through heath. A village has enough in it already.
pub fn country(svg: &mut Svg, table: &Table, area: Rect) {
    let has = |kind: TerrainKind| table.terrain.iter().any(|piece| piece.kind == kind);
    let random = &mut scenery(7);
    if has(TerrainKind::Town) {
        pastures(svg, random, area);
    } else if has(TerrainKind::River) {
        heath(svg, random, area);
    }
}

/// A patchwork. The lines between are pale paths, which nobody could take for hedges.
fn pastures(svg: &mut Svg, random: &mut Random, area: Rect) {
    let (area, slant) = (area.grown(110.0), DVec2::heading(7.0));
    let (files, ranks) = (count(area.size.x, PASTURE.x, 14), count(area.size.y, PASTURE.y, 14));
    let mut corner = |file: usize, rank: usize| {
        let share = dvec2(file as f64 / files as f64, rank as f64 / ranks as f64) - 0.5;
        area.centre + (area.size * share + jitter(random, 26.0)).rotate(slant)
    };
    let corners: Vec<Vec<DVec2>> =
        (0..=ranks).map(|rank| (0..=files).map(|file| corner(file, rank)).collect()).collect();

    let mut swards: [Path; SWARDS.len()] = Default::default();
    let (mut swathes, mut balks) = (Path::new(), Path::new());
    for (north, south) in corners.iter().zip(&corners[1..]) {
        for file in 0..files {
            let mut plot = [north[file], north[file + 1], south[file + 1], south[file]];
            balks.polyline(&plot[..3]);
            // Some keep the plain colour.
            if let Some(sward) = swards.get_mut(random.index(SWARDS.len() + 2)) {
                sward.polygon(&plot);
            }
            plot.rotate_left(random.index(2));
            if random.chance(45) {
                mow(&mut swathes, plot);
            }
        }
    }
    for (sward, colour) in swards.iter().zip(SWARDS) {
        svg.fill(sward, colour).opacity(0.3);
    }
    svg.stroke(&swathes, MOWN, 6.0).opacity(0.09).square_ended();
    svg.stroke(&balks, TRODDEN, 2.6).opacity(0.36).square_ended();
}

fn mow(swathes: &mut Path, [a, b, c, d]: [DVec2; 4]) {
    for across in spread(count(a.distance(b), 16.0, 12)) {
        let share = (across + 1.0) / 2.0;
        let (from, to) = (a.part_way(b, share), d.part_way(c, share));
        swathes.line(from.part_way(to, 0.05), from.part_way(to, 0.95));
    }
}

/// Sheep tracks, scrapes of bare earth, and drifts of flowers.
fn heath(svg: &mut Svg, random: &mut Random, area: Rect) {
    let one_for_each = |square_cm: f64| count(area.size.x * area.size.y / 100.0, square_cm, 14);
    let (mut tracks, mut scrapes, mut pebbles) = (Path::new(), Path::new(), Path::new());
    for _ in 0..one_for_each(520.0) {
        let scrape = anywhere_in(random, area);
        let bearing = random.between(0.0, 360.0);
        for way in [bearing, bearing + 170.0] {
            wander(&mut tracks, random, scrape, way);
        }
        let radii = dvec2(random.between(14.0, 30.0), random.between(9.0, 17.0));
        scrapes.patch(random, scrape, radii).patch(random, scrape + radii * 0.8, radii * 0.4);
        pebbles.specks(random, Rect { centre: scrape, size: radii * 1.6 }, 7);
    }
    svg.stroke(&tracks, TRODDEN, 2.4).opacity(0.3);
    svg.fill(&scrapes, DIRT).opacity(0.42);
    svg.stroke(&pebbles, STONE.lit(0.2), 1.5).opacity(0.8);

    for [ground, leaf, flower] in [HEATHER, BUTTERCUPS] {
        let (mut drifts, mut leaves, mut flowers) = (Path::new(), Path::new(), Path::new());
        for _ in 0..one_for_each(620.0) {
            let centre = anywhere_in(random, area);
            for share in [1.0, 0.6, 0.4] {
                let size = dvec2(62.0, 40.0) * share;
                let drift = Rect { centre: centre + jitter(random, 30.0), size };
                drifts.patch(random, drift.centre, drift.half() * 1.15);
                for sprigs in [&mut leaves, &mut flowers] {
                    sprigs.flecks(
                        random,
                        drift.grown(-4.0),
                        (share * 16.0) as usize,
                        dvec2(0.0, -1.8),
                    );
                }
            }
        }
        svg.fill(&drifts, ground).opacity(0.3);
        for (sprigs, colour) in [(leaves, leaf), (flowers, flower)] {
            svg.stroke(&sprigs, colour, 1.6).opacity(0.75).square_ended();
        }
    }
}

fn wander(track: &mut Path, random: &mut Random, mut at: DVec2, bearing: f64) {
    track.move_to(at);
    let mut step = DVec2::heading(bearing) * 17.0;
    for _ in 0..4 {
        let bend = at + step;
        step = DVec2::heading(bearing + random.between(-40.0, 40.0)) * 17.0;
        at = bend + step;
        track.curve_to(bend, at);
    }
}
