//! A camp: trodden ground, with tents round its edge and the middle left for waggons.

use glam::{DVec2, dvec2};

use crate::art::frame::{Frame, count, spread};
use crate::art::grass::{EARTH_WASH, FIRE_WASH};
use crate::art::palette::{
    DARK_TIMBER, DIRT, FRIEND, PALE_TIMBER, SACKING, SHADOW, SOOT, STONE, STRAW,
};
use crate::art::svg::{Id, Path, Rect, Svg, Transform};
use crate::chance::Random;
use crate::geometry::Vector;

const RIDGE_TENT: Id = Id("tent", 0);
const PAVILION: Id = Id("tent", 1);

pub fn define(svg: &mut Svg) {
    svg.define(RIDGE_TENT, |svg| {
        svg.stroke("M-14 0H14M-8-6l-2-4M8-6l2-4M-8 6l-2 4M8 6l2 4M0-10V10", SACKING, 0.5);
        svg.fill("M-9-7H9L11.5 0L9 7H-9L-11.5 0Z", SACKING.lit(-0.22)).edged(DARK_TIMBER, 0.7);
        svg.fill("M-8.8-6.6H8.8L7.5 0H-7.5Z", SACKING.lit(0.55));
        svg.fill("M-8.8-6.6L-7.5 0L-8.8 6.6L-11 0Z", SACKING.lit(0.1));
        svg.stroke("M-8.4-5.4H8.4M-8.4 5.4H8.4", FRIEND.mixed(SACKING, 0.3), 1.1).square_ended();
        svg.stroke("M-7.5 0H7.5", DARK_TIMBER, 0.7);
    });
    svg.define(PAVILION, |svg| {
        svg.circle(DVec2::ZERO, 10.0, SACKING.lit(0.3)).edged(DARK_TIMBER, 0.7);
        svg.stroke("M4.8 0A4.8 4.8 0 1 1 4.8-.01", FRIEND.mixed(SACKING, 0.35), 9.6)
            .dashed(&[2.51, 2.51])
            .square_ended();
        svg.circle(DVec2::ZERO, 1.4, STRAW).edged(DARK_TIMBER, 0.5);
    });
}

pub fn camp(svg: &mut Svg, frame: &mut Frame) {
    let side = frame.area.size.min_element().clamp(80.0, 180.0);
    frame.as_if(svg, side, &|svg, Frame { area, random, shadow, .. }| {
        svg.oval(DVec2::ZERO, area.grown(26.0).half(), EARTH_WASH);
        for (inset, colour) in [(6.0, DIRT.lit(-0.1)), (-9.0, DIRT), (-28.0, DIRT.lit(0.15))] {
            svg.fill(Path::new().patch(random, DVec2::ZERO, area.grown(inset).half()), colour)
                .opacity(0.55);
        }
        ruts(svg, random, area.grown(-22.0));
        svg.stroke(
            Path::new().flecks(random, area.grown(-18.0), 70, dvec2(3.2, 1.2)),
            STRAW.lit(0.3),
            0.7,
        )
        .square_ended();

        let rim = area.grown(-11.0);
        let along = || spread(count(area.size.x, 38.0, 10));
        // The front right corner is left open, as the way out.
        let front = along().filter(|&x| x < 0.5).map(|x| (rim.at(x, 1.0), 0.0));
        let pitches = along().map(|x| (rim.at(x, -1.0), 0.0)).chain(front.step_by(2));
        let pitches = pitches.chain([-0.35, 0.3].map(|y| (rim.at(-1.0, y), -90.0)));
        let mut stores = Path::new();
        for (n, (at, degrees)) in pitches.enumerate() {
            svg.circle(at + *shadow * 3.2, 12.0, SHADOW).opacity(0.28);
            let tent = if n % 3 == 2 { PAVILION } else { RIDGE_TENT };
            let turn = degrees + random.between(-12.0, 12.0);
            svg.reuse(tent).placed(Transform::at(at).turned(turn).scaled(1.3));
            stores.specks(random, Rect::sized(13.0, 5.0).moved(at - at.unit() * 19.0), n % 3);
        }
        svg.stroke(&stores, DARK_TIMBER, 5.6);
        svg.stroke(&stores, PALE_TIMBER, 4.0);

        for hearth in [rim.at(0.9, -0.1), rim.at(-0.35, 0.1)] {
            svg.circle(hearth, 14.0, FIRE_WASH).opacity(0.7);
            svg.circle(hearth, 5.2, SOOT).edged(STONE, 2.2).dashed(&[0.0, 3.2]);
            svg.circle(hearth, 4.4, FIRE_WASH);
        }
    });
}

/// Where waggons have turned.
fn ruts(svg: &mut Svg, random: &mut Random, yard: Rect) {
    let mut ruts = Path::new();
    for down in [-0.7, 0.0, 0.6] {
        let (from, bend) = (yard.at(-0.8, down), yard.at(0.2, down + random.between(-0.6, 0.6)));
        for wheel in [dvec2(0.0, -4.5), dvec2(0.0, 4.5)] {
            ruts.move_to(from + wheel).curve_to(bend + wheel, yard.at(1.25, 0.55) + wheel);
        }
    }
    svg.stroke(&ruts, DIRT.lit(-0.35), 1.5).opacity(0.35);
}
