//! Trenches, craters and pillboxes.

use glam::{DVec2, dvec2};

use super::frame::{Frame, count, spread};
use super::palette::{DARK_TIMBER, DIRT, MORTAR, PALE_TIMBER, SACKING, SHADOW, SOIL, SOOT, WATER};
use super::svg::{Colour, Path, Rect, Svg, Transform};
use crate::geometry::Vector;

const MUD: Colour = Colour(0x4b3b27);
const CONCRETE: Colour = Colour(0xa3a296);
const CAMOUFLAGE: [Colour; 2] = [Colour(0x6c7650), Colour(0x7d6c4c)];

/// A cut with duckboards, between banks of spoil. Sandbags line its front.
pub fn trench(svg: &mut Svg, frame: &mut Frame) {
    frame.lengthwise(svg, &|svg, frame| {
        frame.as_if(svg, 34.0, &|svg, Frame { area, random, shadow, .. }| {
            let (spoil, cut) = (area.grown(5.0), area.grown(-4.5));
            svg.rect(spoil.moved(*shadow * 1.5), SHADOW).rounded(11.0).opacity(0.2);
            svg.rect(spoil, SOIL).rounded(11.0);
            let clods = count(area.size.x, 3.0, 120);
            svg.stroke(Path::new().specks(random, spoil, clods), DIRT, 2.2).opacity(0.7);
            svg.rect(cut, MUD.lit(-0.45)).rounded(3.0).edged(DARK_TIMBER, 1.6);
            svg.rect(cut.grown(-2.5).moved(*shadow * 1.8), MUD).rounded(2.0);

            let mut slats = Path::new();
            for along in spread(count(cut.size.x, 4.4, 120)) {
                slats.line(cut.at(along * 0.94, -0.34), cut.at(along * 0.94, 0.34));
            }
            svg.stroke(&slats, PALE_TIMBER.lit(-0.2), 2.6).square_ended();

            let mut bags = Path::new();
            for along in spread(count(area.size.x, 11.0, 60)) {
                let (middle, half) = (area.at(along, 1.0), dvec2(2.6, random.between(-0.6, 0.6)));
                bags.line(middle - half, middle + half);
            }
            svg.stroke(&bags, DARK_TIMBER, 7.4).opacity(0.7);
            svg.stroke(&bags, SACKING.lit(-0.12), 5.8);
        });
    });
}

pub fn crater(svg: &mut Svg, frame: &mut Frame) {
    frame.as_if(svg, 48.0, &|svg, Frame { area, random, shadow, look, .. }| {
        let radii = area.half();
        let mut splashes = Path::new();
        for turn in spread(15) {
            let way = DVec2::heading(turn * 180.0 + random.between(-9.0, 9.0)) * radii;
            splashes.line(way * 0.9, way * random.between(1.1, 1.35));
        }
        svg.stroke(&splashes, SOIL, 3.0).opacity(0.6);
        svg.fill(Path::new().blob(random, radii, 0.14), SOIL).edged(SOIL.lit(0.15), 1.5);
        svg.stroke(Path::new().specks(random, area.grown(-5.0), 22), DIRT, 1.8);
        svg.fill(Path::new().blob(random, radii * 0.74, 0.12), MUD.lit(-0.35));
        let floor = Transform::at(*shadow * 2.4);
        svg.fill(Path::new().blob(random, radii * 0.56, 0.14), MUD.lit(0.06)).placed(floor);
        if look.is_multiple_of(3) {
            svg.fill(Path::new().blob(random, radii * 0.3, 0.25), WATER).opacity(0.8);
        }
    });
}

/// A concrete block with cut corners, and a slit in its front and each end.
pub fn pillbox(svg: &mut Svg, frame: &mut Frame, is_entered: bool) {
    frame.as_if(svg, 56.0, &|svg, Frame { area, random, shadow, .. }| {
        svg.fill(Path::new().blob(random, area.grown(9.0).half(), 0.1), SOIL).opacity(0.8);
        svg.fill(&chamfered(area.moved(*shadow * 5.0)), SHADOW).opacity(0.35);
        svg.fill(&chamfered(*area), CONCRETE.lit(-0.2)).edged(MORTAR, 1.2);

        let (mut slits, wall) = (Path::new(), area.grown(-2.6));
        slits.line(wall.at(-0.45, 1.0), wall.at(0.45, 1.0));
        for end in [-1.0, 1.0] {
            slits.line(wall.at(end, -0.25), wall.at(end, 0.3));
        }
        svg.stroke(&slits, SOOT, 3.0).square_ended();
        svg.stroke(Path::new().line(wall.at(-0.2, -1.0), wall.at(0.2, -1.0)), DARK_TIMBER, 4.0)
            .square_ended();

        let inner = area.grown(-5.5);
        if is_entered {
            svg.fill(&chamfered(inner), MORTAR);
            svg.fill(&chamfered(inner.grown(-1.6).moved(*shadow * 1.4)), CONCRETE.lit(-0.4));
            return;
        }
        svg.fill(&chamfered(inner), CONCRETE).edged(CONCRETE.lit(0.3), 0.8);
        for (colour, across) in CAMOUFLAGE.into_iter().zip([-0.4, 0.4]) {
            let patch = Transform::at(inner.at(across, across * 0.6));
            svg.fill(Path::new().blob(random, inner.half() * 0.45, 0.45), colour)
                .placed(patch)
                .opacity(0.7);
        }
        svg.circle(inner.at(0.45, -0.45), 2.6, SOOT).edged(CONCRETE.lit(0.3), 1.0);
    });
}

fn chamfered(block: Rect) -> Path {
    let corners = [
        (-0.65, -1.0),
        (0.65, -1.0),
        (1.0, -0.6),
        (1.0, 0.6),
        (0.65, 1.0),
        (-0.65, 1.0),
        (-1.0, 0.6),
        (-1.0, -0.6),
    ];
    let mut path = Path::new();
    path.polygon(&corners.map(|(across, down)| block.at(across, down)));
    path
}
