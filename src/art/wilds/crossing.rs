//! A river, and a stone bridge. Both run along their frame's width.

use glam::{DVec2, dvec2};

use crate::art::frame::{Frame, count, spread};
use crate::art::organic::anywhere_in;
use crate::art::palette::{MORTAR, STONE, WATER};
use crate::art::svg::{Colour, Path, Rect, Svg};
use crate::art::texture::FLAGSTONES;
use crate::chance::Random;
use crate::geometry::Vector;

const STREAM: Colour = Colour(0x4d7f86);
const MUD: Colour = Colour(0x6f6c44);
const SHORE: Colour = Colour(0xa79c70);
const RIPPLE: Colour = Colour(0xc4dfd8);
const REEDS: [Colour; 2] = [Colour(0x4b5f33), Colour(0xc2bd76)];

/// A band along the frame whose edges wander by up to `stray`.
fn band(random: &mut Random, area: Rect, stray: f64) -> Path {
    let bends = count(area.size.x, 45.0, 40);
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
            let coats = [
                (breadth(1.0, 8.0), MUD, 0.6, 3.0),
                (breadth(1.0, 1.0), SHORE, 1.0, 2.5),
                (breadth(1.0, -6.0), STREAM.lit(0.14), 1.0, 3.5),
                (breadth(0.68, 0.0), STREAM, 1.0, 5.0),
                (breadth(0.34, 0.0), WATER.lit(-0.15), 0.55, 6.0),
            ];
            for (reach, colour, opacity, stray) in coats {
                svg.fill(&band(random, reach, stray), colour).opacity(opacity);
            }

            let mut ripples = Path::new();
            for _ in 0..count(area.size.x, 16.0, 60) {
                let start = anywhere_in(random, breadth(0.66, 0.0).grown(-2.0)) - dvec2(6.0, 0.0);
                ripples.move_to(start).curve_to(
                    start + dvec2(5.0, -1.6),
                    start + dvec2(random.between(8.0, 15.0), 0.0),
                );
            }
            svg.stroke(&ripples, RIPPLE, 0.9).opacity(0.55);
            for colour in REEDS {
                let mut reeds = Path::new();
                for n in 0..count(area.size.x, 40.0, 24) {
                    let root =
                        area.at(random.between(-0.97, 0.97), if n % 2 == 0 { -0.9 } else { 0.95 });
                    reeds.flecks(random, Rect::sized(9.0, 3.0).moved(root), 6, *shadow * -2.8);
                }
                svg.stroke(&reeds, colour, 0.9);
            }
        });
    });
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
