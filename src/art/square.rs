//! A cobbled square.

use glam::{DVec2, dvec2};

use super::frame::{Frame, count, spread};
use super::grass::EARTH_WASH;
use super::svg::{Colour, Path, Svg};

const BEDDING: Colour = Colour(0x8a7d5e);
const COBBLE: Colour = Colour(0xa9a28c);

/// Each course is one dashed line, so the markup grows with the depth and not with the area.
pub fn square(svg: &mut Svg, Frame { area, random, .. }: &mut Frame) {
    let radii = area.half();
    let courses = count(area.size.y, 5.0, 120);
    let gauge = area.size.y / courses as f64;
    let (stone, pitch) = (gauge * 0.3, gauge * 1.3);

    // Every stone is laid plain, and then some are gone over paler or darker.
    let [mut plain, mut pale, mut dark]: [Path; 3] = Default::default();
    for (course, down) in spread(courses).enumerate() {
        let reach = radii.x * (1.0 - down * down).sqrt();
        let stones = (reach / pitch + random.between(-1.2, 0.9)).round().max(0.0);
        let start = dvec2(((course % 2) as f64 / 2.0 - stones) * pitch, down * radii.y);
        let end = dvec2(reach + random.between(-1.2, 0.6) * pitch, start.y);
        plain.line(start, end);
        for tone in [&mut pale, &mut dark] {
            let skipped = f64::from(random.below(9)).min(stones);
            tone.line(start + dvec2(skipped * pitch, 0.0), end);
        }
    }

    svg.oval(DVec2::ZERO, area.grown(gauge * 6.0).half(), EARTH_WASH);
    svg.fill(Path::new().blob(random, radii * 0.97, 0.08), BEDDING).opacity(0.9);
    let tones =
        [(plain, 0.0, [1.0; 3]), (pale, 0.22, [3.0, 2.0, 6.0]), (dark, -0.13, [4.0, 7.0, 2.0])];
    for (lines, light, intervals) in tones {
        let dashes = intervals.map(|stones| [stone, stones * pitch - stone]);
        svg.stroke(&lines, COBBLE.lit(light), gauge * 0.82).dashed(dashes.as_flattened());
    }
}
