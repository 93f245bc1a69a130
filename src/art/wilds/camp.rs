//! A camp: trodden ground, with tents round its edge and the middle left for waggons.

use glam::{DVec2, dvec2};

use crate::art::frame::{Frame, count, spread};
use crate::art::grass::{EARTH_WASH, FIRE_WASH};
use crate::art::palette::{DARK_TIMBER, DIRT, FRIEND, SACKING, SHADOW, SOOT, STONE, STRAW};
use crate::art::svg::{Id, Path, Svg, Transform};

const RIDGE_TENT: Id = Id("tent", 0);
const PAVILION: Id = Id("tent", 1);

pub fn define(svg: &mut Svg) {
    svg.define(RIDGE_TENT, |svg| {
        svg.stroke("M-13 0H13M-9-6l-2-3M9-6l2-3M-9 6l-2 3M9 6l2 3", DARK_TIMBER, 0.6);
        svg.fill("M-10-7H10V7H-10Z", SACKING.lit(-0.22)).edged(DARK_TIMBER, 0.7);
        svg.fill("M-9.6-6.6H9.6V0H-9.6Z", SACKING.lit(0.35));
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
        svg.fill(Path::new().blob(random, area.grown(-8.0).half(), 0.12), DIRT).opacity(0.55);
        svg.stroke(Path::new().flecks(random, area.grown(-14.0), 50, dvec2(2.6, 1.0)), STRAW, 0.7)
            .opacity(0.8);

        let rim = area.grown(-9.0);
        let along = || spread(count(area.size.x, 34.0, 10));
        let pitches = along()
            .map(|x| (rim.at(x, -1.0), 0.0))
            .chain(along().step_by(2).map(|x| (rim.at(x, 1.0), 0.0)));
        let pitches = pitches.chain([-0.35, 0.3].map(|y| (rim.at(-1.0, y), 90.0)));
        for (n, (at, degrees)) in pitches.enumerate() {
            svg.circle(at + *shadow * 2.6, 10.0, SHADOW).opacity(0.28);
            let tent = if n % 3 == 2 { PAVILION } else { RIDGE_TENT };
            svg.reuse(tent).placed(Transform::at(at).turned(degrees + random.between(-12.0, 12.0)));
        }

        let hearth = rim.at(0.96, -0.1);
        svg.circle(hearth, 11.0, FIRE_WASH);
        svg.circle(hearth, 4.6, SOOT).edged(STONE, 2.0).dashed(&[0.0, 2.9]);
        svg.circle(hearth, 3.6, FIRE_WASH);
    });
}
