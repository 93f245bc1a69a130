//! Gardens and fields. Nothing grows tall in them, since they give no cover.

use glam::{DVec2, dvec2};

use super::frame::Frame;
use super::palette::{SOIL, STRAW};
use super::svg::{Colour, Path, Rect, Svg};
use super::texture::Texture;
use crate::chance::Random;

const FURROWS: Texture = Texture::new("furrows", dvec2(61.0, 9.0), 1, 4);
const CABBAGES: Texture = Texture::new("cabbages", dvec2(10.0, 9.0), 7, 3);
const BLOOMS: Texture = Texture::new("blooms", dvec2(8.0, 9.0), 7, 3);
const SEEDLINGS: Texture = Texture::new("seedlings", dvec2(47.0, 9.0), 1, 3);
const STUBBLE: Texture = Texture::new("stubble", dvec2(53.0, 9.0), 1, 3);

const HEADLAND: Colour = Colour(0x857a49);
const REAPED: Colour = Colour(0xae9a58);
const LEAF: Colour = Colour(0x86a666);
const DEEP_LEAF: Colour = Colour(0x35502c);
const PETALS: [Colour; 3] = [Colour(0xe9dfc4), Colour(0xe0bb58), Colour(0xc98a92)];

pub fn define(svg: &mut Svg) {
    FURROWS.define(svg, &furrows);
    CABBAGES.define(svg, &cabbages);
    BLOOMS.define(svg, &blooms);
    SEEDLINGS.define(svg, &|svg, random| {
        drills(svg, random, SEEDLINGS, [DEEP_LEAF.mixed(LEAF, 0.15), LEAF])
    });
    STUBBLE.define(svg, &|svg, random| {
        drills(svg, random, STUBBLE, [STRAW.lit(-0.3), STRAW.lit(0.25)]);
    });
}

pub fn garden(svg: &mut Svg, frame: &mut Frame) {
    let crop = frame.choose([CABBAGES, BLOOMS, CABBAGES, SEEDLINGS]);
    plot(svg, frame, SOIL, Some(crop));
}

pub fn field(svg: &mut Svg, frame: &mut Frame) {
    let (ground, crop) =
        frame.choose([(REAPED, Some(STUBBLE)), (SOIL, None), (SOIL.lit(-0.1), Some(SEEDLINGS))]);
    plot(svg, frame, ground, crop);
}

fn plot(svg: &mut Svg, frame: &mut Frame, ground: Colour, crop: Option<Texture>) {
    frame.lengthwise(svg, &|svg, frame| {
        svg.rect(frame.area.grown(3.0), HEADLAND).rounded(7.0).opacity(0.6);
        svg.rect(frame.area, ground).rounded(4.0);
        for texture in [FURROWS].into_iter().chain(crop) {
            texture.cover(svg, frame.area.grown(-2.5), frame.look);
        }
    });
}

fn furrows(svg: &mut Svg, random: &mut Random) {
    for (down, colour, width) in [(0.66, SOIL.lit(-0.6), 2.4), (-0.3, STRAW.lit(0.4), 1.6)] {
        let mut lines = Path::new();
        for row in FURROWS.cells() {
            lines.line(row.at(-1.0, down), row.at(1.0, down));
        }
        svg.stroke(&lines, colour, width).opacity(width / 9.0);
        let mut clods = Path::new();
        clods.specks(random, FURROWS.tile().grown(-1.0), 34);
        svg.stroke(&clods, colour, 1.7).opacity(0.3);
    }
}

/// The middle of each cell, less a few plants that have been picked.
fn plants(random: &mut Random, texture: Texture) -> Vec<DVec2> {
    texture.cells().map(|cell| cell.centre).filter(|_| random.chance(92)).collect()
}

fn clumps(random: &mut Random, plants: &[DVec2], radius: f64) -> Path {
    let mut leaves = Path::new();
    for &plant in plants {
        leaves.puff(random, plant, radius, 5);
    }
    leaves
}

fn cabbages(svg: &mut Svg, random: &mut Random) {
    let plants = plants(random, CABBAGES);
    let mut hearts = Path::new();
    for &plant in &plants {
        hearts.dot(plant);
    }
    svg.fill(&clumps(random, &plants, 3.7), DEEP_LEAF);
    svg.fill(&clumps(random, &plants, 2.5), LEAF);
    svg.stroke(&hearts, LEAF.lit(0.5), 1.8);
}

fn blooms(svg: &mut Svg, random: &mut Random) {
    let plants = plants(random, BLOOMS);
    svg.fill(&clumps(random, &plants, 3.4), DEEP_LEAF.mixed(LEAF, 0.3));
    for (row, colour) in plants.chunks(BLOOMS.columns.into()).zip(PETALS) {
        let mut heads = Path::new();
        for &plant in row {
            heads.specks(random, Rect::sized(4.4, 4.4).moved(plant), 3);
        }
        svg.stroke(&heads, colour, 1.7);
    }
}

/// Rows of short stalks.
fn drills(svg: &mut Svg, random: &mut Random, texture: Texture, colours: [Colour; 2]) {
    for colour in colours {
        let mut stalks = Path::new();
        for row in texture.cells() {
            let ridge = Rect { size: dvec2(row.size.x, 2.6), ..row };
            stalks.flecks(random, ridge, 44, dvec2(0.4, -1.5));
        }
        svg.stroke(&stalks, colour, 1.1);
    }
}
