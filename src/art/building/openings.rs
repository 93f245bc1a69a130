//! Doors and windows.

use glam::dvec2;

use crate::art::palette::{DARK_TIMBER, IVORY, MORTAR, STONE, TIMBER};
use crate::art::svg::{Colour, Path, Rect, Svg, Transform};

pub const WALL_THICKNESS: f64 = 8.0;
pub const WALL_EDGE: Colour = Colour(0x37322a);
pub const GLASS: Colour = Colour(0x86b9c8);
const WINDOW_WIDTH: f64 = 15.0;

/// Two in each wall, where `spots` stands a man at a window. `inset` is from the outer face.
fn windows(floor: Rect, inset: f64, thickness: f64) -> [Path; 3] {
    let [mut panes, mut sashes, mut mullions]: [Path; 3] = Default::default();
    let wall = floor.grown(-inset).half();
    for corner in Rect::sized(2.0, 2.0).corners() {
        let in_side = (dvec2(floor.size.x / 4.0, wall.y), dvec2(WINDOW_WIDTH, thickness));
        let in_end = (dvec2(wall.x, floor.size.y / 5.0), dvec2(thickness, WINDOW_WIDTH));
        for ((place, size), along) in [(in_side, dvec2(1.0, 0.0)), (in_end, dvec2(0.0, 1.0))] {
            let centre = place * corner;
            let (length, across) = (along * (WINDOW_WIDTH / 2.0 - 1.0), along.perp() * thickness);
            panes.rect(Rect { centre, size });
            sashes.line(centre - length, centre + length);
            mullions.line(centre - across * 0.5, centre + across * 0.5);
        }
    }
    [panes, sashes, mullions]
}

/// What shows of the door and windows while the roof is on.
pub fn under_the_eaves(svg: &mut Svg, floor: Rect) {
    let [panes, _, mullions] = windows(floor, -1.0, 4.6);
    svg.fill(&panes, GLASS.lit(0.45)).edged(WALL_EDGE, 1.0);
    svg.stroke(&mullions, WALL_EDGE, 0.8);
    let door = Rect::sized(19.0, 8.0).moved(floor.at(0.0, 1.0));
    svg.rect(door, TIMBER.lit(-0.2)).edged(DARK_TIMBER, 0.8);
}

pub fn doorstep(svg: &mut Svg, floor: Rect) {
    let step = Rect::new(-13.0, floor.half().y - 1.0, 26.0, 10.0);
    svg.rect(step, STONE).rounded(1.5).edged(MORTAR, 0.8);
}

/// The windows and the open door, cut through the walls of a roofless building.
pub fn through_the_walls(svg: &mut Svg, floor: Rect, threshold: Colour) {
    let [panes, sashes, mullions] = windows(floor, WALL_THICKNESS / 2.0, WALL_THICKNESS + 1.0);
    svg.fill(&panes, GLASS).edged(WALL_EDGE, 1.0);
    svg.stroke(&sashes, IVORY, 1.5).square_ended();
    svg.stroke(&mullions, WALL_EDGE, 0.9);

    svg.group(Transform::at(floor.at(0.0, 1.0) - dvec2(0.0, WALL_THICKNESS)), |svg| {
        const JAMBS: &str = "M-11 0v8M11 0v8";
        const SWING: &str = "M11 0A22 22 0 0 0-3.5-20.7";
        svg.rect(Rect::new(-11.0, -1.0, 22.0, WALL_THICKNESS + 2.0), threshold);
        svg.stroke(JAMBS, WALL_EDGE, 1.4);
        svg.stroke(SWING, WALL_EDGE, 0.6).dashed(&[1.6, 2.6]).opacity(0.7);
        svg.rect(Rect::new(0.0, -1.5, 22.0, 3.0), TIMBER)
            .edged(DARK_TIMBER, 0.8)
            .placed(Transform::at(dvec2(-10.5, 0.0)).turned(-70.0));
    });
}
