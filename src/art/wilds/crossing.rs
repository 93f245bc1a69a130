//! A river, and a stone bridge. Both run along their frame's width.

use glam::{DVec2, dvec2};

use super::reeds::reeds;
use crate::art::frame::{Frame, count, spread};
use crate::art::organic::anywhere_in;
use crate::art::palette::{MORTAR, SHADOW, STONE, WATER};
use crate::art::svg::{Colour, Path, Rect, Svg, Transform};
use crate::art::texture::FLAGSTONES;
use crate::chance::Random;
use crate::geometry::Vector;

const STREAM: Colour = Colour(0x4d7f86);
const SHALLOWS: Colour = Colour(0x7ba59c);
const LUSH: Colour = Colour(0x557038);
const MUD: Colour = Colour(0x6f6c44);
const SHORE: Colour = Colour(0xa79c70);
const RIPPLE: Colour = Colour(0xc4dfd8);

/// A band along the frame whose edges wander by up to `stray`.
fn band(random: &mut Random, area: Rect, stray: f64) -> Path {
    let bends = count(area.size.x, 30.0, 30);
    let mut path = Path::new();
    path.move_to(area.top_left());
    for side in [-1.0, 1.0] {
        path.line_to(area.at(side, side));
        let mut bend =
            |along: f64| area.at(-side * along, side) + dvec2(0.0, random.between(-stray, stray));
        let bends: Vec<DVec2> = spread(bends).map(&mut bend).collect();
        for (n, &bend) in bends.iter().enumerate() {
            path.curve_to(
                bend,
                bends.get(n + 1).map_or(area.at(-side, side), |&next| bend.part_way(next, 0.5)),
            );
        }
    }
    path.close();
    path
}

pub fn river(svg: &mut Svg, frame: &mut Frame) {
    let side = frame.area.size.min_element().clamp(30.0, 90.0);
    frame.as_if(svg, side, &|svg, frame| {
        frame.lengthwise(svg, &|svg, Frame { area, random, shadow, .. }| {
            let breadth =
                |share: f64, margin: f64| Rect::sized(area.size.x, area.size.y * share + margin);
            svg.fill(&band(random, breadth(1.0, 16.0), 6.0), LUSH).opacity(0.45);
            svg.fill(&band(random, breadth(1.0, 6.0), 3.5), MUD.lit(-0.15));
            svg.fill(&band(random, breadth(1.0, 2.0), 3.0), SHORE.lit(0.1));
            // The bank shades the water on the side nearest the sun.
            let water = band(random, breadth(1.0, -7.0), 4.5);
            svg.fill(&water, STREAM.lit(-0.35)).placed(Transform::at(dvec2(0.0, shadow.y * -1.8)));
            svg.fill(&water, SHALLOWS);
            for (share, colour) in
                [(0.72, STREAM.mixed(SHALLOWS, 0.45)), (0.54, STREAM), (0.28, WATER.lit(-0.12))]
            {
                svg.fill(&band(random, breadth(share, 0.0), 5.5), colour).opacity(0.8);
            }
            ripples(svg, random, breadth(0.66, 0.0));

            let mut on_a_bank = |n: usize| {
                area.at(random.between(-0.97, 0.97), if n.is_multiple_of(2) { -0.92 } else { 0.95 })
            };
            let beds: Vec<DVec2> = (0..count(area.size.x, 28.0, 24)).map(&mut on_a_bank).collect();
            let (stony, reedy) = beds.split_at(beds.len() / 2);
            shingle(svg, random, stony, *shadow);
            let roots =
                reedy.iter().flat_map(|bed| [-7.0, 0.0, 6.0].map(|x| bed + dvec2(x, x * 0.2)));
            reeds(svg, random, &roots.collect::<Vec<_>>(), *shadow);
        });
    });
}

fn ripples(svg: &mut Svg, random: &mut Random, stream: Rect) {
    for (colour, opacity) in [(STREAM.lit(-0.4), 0.4), (RIPPLE, 0.6)] {
        let mut ripples = Path::new();
        for _ in 0..count(stream.size.x, 15.0, 45) {
            let length = dvec2(random.between(7.0, 20.0), 0.0);
            let start = anywhere_in(random, stream.grown(-2.0)) - length / 2.0;
            ripples
                .move_to(start)
                .curve_to(start + length / 2.0 + dvec2(0.0, -1.8), start + length);
        }
        svg.stroke(&ripples, colour, 0.9).opacity(opacity).square_ended();
    }
}

/// Stones keep to the banks, where nobody could take them for a ford.
fn shingle(svg: &mut Svg, random: &mut Random, beds: &[DVec2], shadow: DVec2) {
    for (size, light) in [(2.4, 0.35), (4.4, -0.05)] {
        let mut stones = Path::new();
        for &bed in beds {
            stones.specks(random, Rect::sized(22.0, 6.0).moved(bed), (12.0 / size) as usize);
        }
        svg.stroke(&stones, SHADOW, size).opacity(0.4).placed(Transform::at(shadow * 0.8));
        svg.stroke(&stones, STONE.lit(light), size);
    }
}

/// The parapets stand outside the frame, so that all of it is roadway.
pub fn bridge(svg: &mut Svg, frame: &mut Frame) {
    let side = frame.area.size.min_element().clamp(30.0, 70.0);
    frame.as_if(svg, side, &|svg, frame| {
        let deck = frame.area;
        frame.cast_shadow(svg, Rect::sized(deck.size.x * 0.86, deck.size.y + 10.0), 7.0, 0.35);
        let mut cutwaters = Path::new();
        for (along, side) in [(-0.24, -1.0), (0.24, -1.0), (-0.24, 1.0), (0.24, 1.0)] {
            let pier = deck.at(along, side);
            cutwaters.polygon(&[
                pier - dvec2(6.0, 0.0),
                pier + dvec2(0.0, side * 13.0),
                pier + dvec2(6.0, 0.0),
            ]);
        }
        svg.fill(&cutwaters, STONE.lit(-0.2)).edged(MORTAR, 0.8);
        svg.rect(deck, STONE.mixed(SHORE, 0.45));
        FLAGSTONES.cover(svg, deck, frame.look);

        // The crown of the arch catches the light, and wheels have worn the way over it.
        svg.rect(Rect::sized(deck.size.x * 0.44, deck.size.y), STONE.lit(0.8)).opacity(0.2);
        let mut ruts = Path::new();
        for side in [-0.38, 0.38] {
            ruts.line(deck.at(-1.0, side), deck.at(1.0, side));
        }
        svg.stroke(&ruts, MUD, 4.5).opacity(0.22).square_ended();

        let (mut parapets, mut posts) = (Path::new(), Path::new());
        for side in [-1.0, 1.0] {
            let ends = [-0.92, 0.92].map(|along| deck.at(along, side) + dvec2(0.0, side * 2.6));
            parapets.line(ends[0], ends[1]);
            for end in ends {
                posts.rect(Rect::sized(7.0, 7.0).moved(end + dvec2(0.0, side)));
            }
        }
        svg.stroke(&parapets, MORTAR, 5.6);
        svg.stroke(&parapets, STONE.lit(0.25), 4.2).dashed(&[7.0, 0.8]).square_ended();
        svg.fill(&posts, STONE.lit(0.4)).edged(MORTAR, 0.8);
    });
}
