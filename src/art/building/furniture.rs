//! Furniture. It keeps to the walls and to muted colours, so that figures stand out on the floor.

use glam::{DVec2, dvec2};

use crate::art::frame::{Frame, count, spread};
use crate::art::grass::FIRE_WASH;
use crate::art::palette::{
    BRICK, DARK_TIMBER, GOLD, MORTAR, PALE_TIMBER, PLASTER, SACKING, SOOT, STONE, STRAW, TIMBER,
};
use crate::art::svg::{Colour, Path, Rect, Svg, Transform};
use crate::chance::Random;
use crate::geometry::Style;

const LINEN: Colour = Colour(0xefe8d4);
const CRUST: Colour = Colour(0xe6b96e);
const IRON: Colour = Colour(0x3c4148);
const EMBER: Colour = Colour(0xe2622a);
const CLOTHS: [Colour; 3] = [Colour(0x94604a), Colour(0x6c8590), Colour(0x77805a)];

pub fn furnish(svg: &mut Svg, frame: &mut Frame, room: Rect, style: Style) {
    // A thing of this size pushed against the walls: -1 and 1 are the ends, or back and front.
    let put = |width: f64, depth: f64, across: f64, down: f64| {
        let size = dvec2(width, depth);
        Rect { centre: (room.size - size) * dvec2(across, down) * 0.5, size }
    };
    let cloth = frame.choose(CLOTHS);
    match style {
        Style::Cottage => {
            hearth(svg, put(11.0, 24.0, -1.0, 0.0));
            rug(svg, put(36.0, 27.0, -0.25, -0.3), cloth);
            table(svg, put(21.0, 14.0, -0.2, -0.24));
            bed(svg, put(33.0, 19.0, 1.0, -1.0), CLOTHS[1]);
            wooden(svg, put(17.0, 10.0, 1.0, 1.0));
        }
        Style::House => {
            hearth(svg, put(11.0, 24.0, -1.0, 0.0));
            rug(svg, put(46.0, 32.0, -0.1, -0.1), cloth);
            table(svg, put(28.0, 16.0, -0.08, -0.07));
            bed(svg, put(36.0, 21.0, 1.0, -1.0), CLOTHS[2]);
            wooden(svg, put(26.0, 9.0, -0.9, -1.0));
            wooden(svg, put(10.0, 22.0, 1.0, 1.0));
        }
        Style::Shop => {
            oven(svg, put(27.0, 24.0, -1.0, -1.0));
            counter(svg, put(40.0, 13.0, 0.9, -0.95), CRUST);
            sacks(svg, put(11.0, 22.0, -1.0, 1.0));
            barrel(svg, put(11.0, 11.0, 1.0, 1.0));
        }
        Style::Workshop => {
            hearth(svg, put(22.0, 26.0, -1.0, -1.0));
            anvil(svg, put(14.0, 14.0, -0.1, -0.75).centre);
            counter(svg, put(11.0, 38.0, 1.0, -0.9), STONE.lit(-0.2));
            barrel(svg, put(11.0, 11.0, -1.0, 1.0));
        }
        Style::Inn => {
            counter(svg, put(room.size.x * 0.42, 10.0, -0.95, -0.55), LINEN);
            for across in [-1.0, -0.78, -0.56] {
                barrel(svg, put(10.0, 10.0, across, -1.0));
            }
            hearth(svg, put(11.0, 24.0, -1.0, 0.9));
            table(svg, put(22.0, 14.0, 0.8, -0.65));
            table(svg, put(22.0, 14.0, 0.85, 0.65));
        }
        Style::Chapel => {
            svg.rect(put(room.size.x - 16.0, 12.0, -1.0, 0.0), CLOTHS[0]).opacity(0.8);
            pews(svg, room);
            altar(svg, put(12.0, 30.0, 0.96, 0.0));
        }
        Style::Barn => {
            straw(svg, &mut frame.random, put(30.0, 32.0, -0.95, -0.9));
            straw(svg, &mut frame.random, put(24.0, 24.0, 0.9, -0.9));
            for across in [0.1, 0.55] {
                wooden(svg, put(2.5, 28.0, across, -1.0));
            }
            sacks(svg, put(11.0, 22.0, 1.0, 1.0));
            barrel(svg, put(11.0, 11.0, -1.0, 1.0));
        }
    }
}

fn wooden(svg: &mut Svg, area: Rect) {
    svg.rect(area, TIMBER.lit(0.08)).rounded(1.0).edged(DARK_TIMBER, 0.8);
}

/// A wooden top with a row of things on it.
fn counter(svg: &mut Svg, top: Rect, wares: Colour) {
    let along = if top.size.x > top.size.y { dvec2(0.9, 0.0) } else { dvec2(0.0, 0.9) };
    let mut things = Path::new();
    for place in spread(count(top.size.max_element(), 11.0, 12)) {
        things.dot(top.at(along.x * place, along.y * place));
    }
    wooden(svg, top);
    svg.stroke(&things, wares, top.size.min_element().min(14.0) * 0.38);
}

fn table(svg: &mut Svg, top: Rect) {
    for side in [-1.0, 1.0] {
        wooden(svg, Rect::sized(8.0, 8.0).moved(top.at(0.0, side * 1.15)));
    }
    counter(svg, top, LINEN);
}

fn rug(svg: &mut Svg, area: Rect, cloth: Colour) {
    svg.rect(area, cloth).rounded(1.0).edged(SACKING, 1.2).opacity(0.85);
}

fn bed(svg: &mut Svg, area: Rect, blanket: Colour) {
    let sheet = area.grown(-1.8);
    wooden(svg, area);
    svg.rect(sheet, LINEN).rounded(2.0);
    let covered = Rect { centre: sheet.at(-0.3, 0.0), size: sheet.size * dvec2(0.7, 1.0) };
    svg.rect(covered, blanket).rounded(1.0);
}

/// A fireplace against the left-hand wall.
fn hearth(svg: &mut Svg, area: Rect) {
    let grate = Rect { centre: area.at(0.2, 0.0), size: area.size * 0.6 };
    svg.rect(area, STONE.lit(-0.42)).rounded(1.0).edged(MORTAR.lit(-0.3), 1.0);
    svg.rect(grate, SOOT).rounded(1.5);
    svg.oval(grate.centre, grate.size * 0.6, FIRE_WASH).opacity(0.7);
    svg.oval(grate.centre, grate.size * 0.2, EMBER);
}

fn oven(svg: &mut Svg, area: Rect) {
    svg.rect(area, BRICK.lit(-0.08)).rounded(3.0).edged(BRICK.lit(-0.6), 1.0);
    svg.circle(area.at(0.0, -0.1), 8.5, BRICK.lit(0.14)).edged(BRICK.lit(-0.35), 0.8);
    svg.rect(Rect::sized(11.0, 3.4).moved(area.at(0.0, 0.85)), CRUST.mixed(EMBER, 0.4))
        .rounded(1.0);
}

fn anvil(svg: &mut Svg, at: DVec2) {
    const FACE: &str = "M-7-3H4L10 0L4 3H-7Z";
    svg.circle(at, 7.0, TIMBER).edged(DARK_TIMBER, 0.8);
    svg.fill(FACE, IRON).edged(SOOT, 0.7).placed(Transform::at(at));
}

fn barrel(svg: &mut Svg, area: Rect) {
    svg.oval(area.centre, area.half(), TIMBER.lit(0.12)).edged(DARK_TIMBER, 1.0);
    svg.oval(area.centre, area.half() * 0.6, PALE_TIMBER).edged(TIMBER.lit(-0.3), 0.6);
}

fn sacks(svg: &mut Svg, area: Rect) {
    for down in spread(2) {
        let sack = Rect::sized(area.size.x, area.size.y / 2.0).moved(area.at(0.0, down));
        svg.rect(sack, SACKING).rounded(4.0).edged(SACKING.lit(-0.4), 0.7);
    }
}

/// Two files of benches facing the altar, with a gap to let the door open.
fn pews(svg: &mut Svg, room: Rect) {
    let mut benches = Path::new();
    let nave = room.half().x - 20.0;
    for place in spread(count(nave * 2.0, 14.0, 24)) {
        let along = place * nave - 10.0;
        for side in [-1.0, 1.0] {
            if side < 0.0 || along.abs() > 16.0 {
                benches.line(dvec2(along, side * 11.0), dvec2(along, side * (room.half().y - 4.0)));
            }
        }
    }
    svg.stroke(&benches, TIMBER.lit(-0.2), 5.4);
    svg.stroke(&benches, PALE_TIMBER, 3.8);
}

fn altar(svg: &mut Svg, area: Rect) {
    const CROSS: &str = "M-4 0H4M1.3-3V3";
    svg.rect(area, LINEN).rounded(1.0).edged(PLASTER.lit(-0.5), 0.8);
    svg.stroke(CROSS, GOLD.lit(-0.2), 1.5).placed(Transform::at(area.centre));
}

fn straw(svg: &mut Svg, random: &mut Random, heap: Rect) {
    svg.fill(Path::new().blob(random, heap.half(), 0.2), STRAW.lit(-0.08))
        .placed(Transform::at(heap.centre));
    for (light, lean) in [(-0.3, dvec2(3.0, 2.0)), (0.4, dvec2(-2.0, 3.0))] {
        svg.stroke(Path::new().flecks(random, heap.grown(-2.0), 22, lean), STRAW.lit(light), 0.7);
    }
}
