//! A marsh: standing water between tussocks, out to a plain edge of mud.

use glam::{DVec2, dvec2};

use super::reeds;
use crate::art::frame::{Frame, count};
use crate::art::organic::scattered;
use crate::art::palette::WATER;
use crate::art::svg::{Colour, Path, Rect, Svg, Transform};

const MIRE: Colour = Colour(0x55583a);
const SEDGE: Colour = Colour(0x6d7c48);
const SKY: Colour = Colour(0x7ba6a0);
const LILY: Colour = Colour(0x9cbc66);

pub fn marsh(svg: &mut Svg, frame: &mut Frame) {
    let side = frame.area.size.min_element().clamp(60.0, 160.0);
    frame.as_if(svg, side, &|svg, Frame { area, random, shadow, .. }| {
        let radii = area.half();
        svg.fill(Path::new().patch(random, DVec2::ZERO, radii + 13.0), MIRE).opacity(0.3);
        svg.fill(Path::new().blob(random, radii, 0.06), MIRE.mixed(WATER, 0.2));
        svg.fill(Path::new().patch(random, DVec2::ZERO, radii * 1.02), SEDGE).opacity(0.65);

        let (mut pools, mut glints, mut lilies) = (Path::new(), Path::new(), Path::new());
        for at in
            scattered(random, area.grown(-17.0).half(), count(radii.x * radii.y, 400.0, 13), 5.0)
        {
            let size = dvec2(random.between(15.0, 27.0), random.between(8.0, 14.0));
            pools.blob_about(random, at, size, 0.5);
            glints.flecks(
                random,
                Rect { centre: at - dvec2(3.0, 0.0), size: size * 0.6 },
                1,
                dvec2(6.0, 0.0),
            );
            lilies.specks(random, Rect { centre: at, size }, 2);
        }
        // Pools that touch run together, and the bank shades the side nearest the sun.
        svg.fill(&pools, WATER.lit(-0.3)).edged(WATER.lit(-0.45), 2.6);
        svg.fill(&pools, SKY.mixed(WATER, 0.45)).placed(Transform::at(*shadow * 0.8));
        svg.stroke(&glints, SKY.lit(0.6), 0.8).opacity(0.7);
        svg.stroke(&lilies, LILY, 2.8);

        let roots =
            scattered(random, area.grown(-2.0).half(), count(radii.x * radii.y, 130.0, 40), 5.0);
        reeds::reeds(svg, random, &roots, *shadow);
    });
}
