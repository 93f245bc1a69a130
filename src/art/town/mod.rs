//! A town, as one area of roofs and streets. Its houses are much smaller than life, so that it
//! reads as a place which stands can be in, and not as buildings that they must go round.

mod roofs;

use glam::{DVec2, Vec2Swizzles, dvec2};

use self::roofs::Roofs;
use super::frame::{Frame, count, spread};
use super::organic::jitter;
use super::palette::{DIRT, GRASS, MORTAR, SHADOW, SOIL, STONE, WATER};
use super::svg::{Colour, Path, Rect, Svg};
use super::wilds;
use crate::chance::Random;

/// The shorter side that a town is drawn for. Any other is a scale model of it.
const SIDE: f64 = 200.0;
const STREET: f64 = 22.0;
/// From the middle of the market place to its sides.
const MARKET: f64 = 27.0;
const FRONTAGE: f64 = 24.0;
/// From the middle of a street to the back of the houses along it.
const BACKS: f64 = 39.0;
const COBBLES: Colour = Colour(0xb5a98c);
const GREENS: Colour = Colour(0x7fa050);

pub fn town(svg: &mut Svg, frame: &mut Frame) {
    frame.as_if(svg, SIDE, &|svg, frame| {
        let area = frame.area;
        svg.rect(area.grown(6.0), DIRT).rounded(12.0).opacity(0.35);
        frame.cast_shadow(svg, area.grown(1.5), 3.5, 0.3);
        svg.rect(area, GRASS.mixed(DIRT, 0.3)).rounded(2.0).edged(MORTAR, 4.4);
        svg.stroke(Path::new().rect(area), STONE.lit(0.15), 2.8)
            .dashed(&[6.0, 0.9, 4.0, 0.9])
            .square_ended();
        streets(svg, area);

        let mut plots = Plots {
            roofs: Roofs::new(frame.shadow),
            beds: Path::new(),
            rows: Path::new(),
            trees: Vec::new(),
        };
        let (inside, churchyard) = (area.grown(-5.0), frame.look % 4);
        for (quarter, corner) in inside.corners().into_iter().enumerate() {
            plots.line_streets(&mut frame.random, corner);
            let near = corner.signum() * (BACKS + 2.0);
            let behind = Rect { centre: (near + corner) / 2.0, size: (corner - near).abs() };
            if quarter == churchyard {
                plots.churchyard(behind);
            } else {
                plots.back_yards(&mut frame.random, behind);
            }
        }
        plots.draw(svg, frame);
    });
}

/// Two that cross at a market place.
fn streets(svg: &mut Svg, area: Rect) {
    let (gates, mut ways) = (area.grown(3.0), Path::new());
    ways.line(gates.at(-1.0, 0.0), gates.at(1.0, 0.0))
        .line(gates.at(0.0, -1.0), gates.at(0.0, 1.0));
    svg.stroke(&ways, COBBLES.lit(-0.2), STREET + 5.0).square_ended();
    svg.rect(Rect::sized(MARKET, MARKET).grown(MARKET / 2.0 + 2.0), COBBLES.lit(-0.08))
        .rounded(8.0);
    svg.stroke(&ways, COBBLES, STREET - 3.0).square_ended();
    svg.stroke(&ways, COBBLES.lit(-0.13), STREET - 5.0).dashed(&[0.7, 2.9]).square_ended();
    svg.circle(DVec2::ZERO, 16.0, COBBLES.lit(0.2)).edged(COBBLES.lit(-0.2), 0.8);
    svg.circle(DVec2::ZERO, 6.4, MORTAR);
    svg.circle(DVec2::ZERO, 4.8, WATER.lit(0.15)).edged(STONE.lit(0.3), 1.8);
}

/// All that stands between the streets.
struct Plots {
    roofs: Roofs,
    beds: Path,
    rows: Path,
    trees: Vec<DVec2>,
}

impl Plots {
    /// Houses shoulder to shoulder, along the two streets that bound the quarter with this corner.
    fn line_streets(&mut self, random: &mut Random, corner: DVec2) {
        for (axis, start) in [(DVec2::X, MARKET - 4.0), (DVec2::Y, BACKS)] {
            let (along, back) = (axis * corner.signum(), axis.yx() * corner.signum());
            let length = corner.dot(along) - start;
            let houses = count(length, FRONTAGE + 2.0, 5);
            for place in spread(houses) {
                let front = length / houses as f64 - random.between(0.6, 3.0);
                let depth = random.between(18.0, 25.0);
                let centre = along * (start + length * (place + 1.0) / 2.0)
                    + back * (STREET / 2.0 + random.between(1.0, 3.0) + depth / 2.0);
                self.roofs.house(random, Rect { centre, size: axis * front + axis.yx() * depth });
            }
        }
    }

    fn churchyard(&mut self, yard: Rect) {
        self.roofs.church(Rect { size: dvec2(yard.size.x.min(62.0), 22.0), ..yard });
        self.trees.extend([yard.at(0.45, 0.7), yard.at(0.6, -0.7)]);
    }

    /// A barn, a kitchen garden and two trees, in any order.
    fn back_yards(&mut self, random: &mut Random, yards: Rect) {
        let mut middles = yards.corners().map(|corner| (corner + yards.centre) / 2.0);
        random.shuffle(&mut middles);
        let [barn, garden, trees @ ..] = middles;
        self.roofs.house(random, Rect::sized(25.0, 17.0).moved(barn));
        let bed = Rect::sized(24.0, 22.0).moved(garden);
        self.beds.rect(bed);
        for row in spread(4) {
            self.rows.line(bed.at(-0.8, row), bed.at(0.85, row));
        }
        self.trees.extend(trees.map(|tree| tree + jitter(random, 3.0)));
    }

    fn draw(&self, svg: &mut Svg, frame: &mut Frame) {
        svg.fill(&self.beds, SOIL).edged(SOIL.lit(-0.2), 1.0);
        svg.stroke(&self.rows, GREENS, 3.0).dashed(&[0.0, 3.8]);
        self.roofs.draw(svg);
        let mut shade = Path::new();
        for &tree in &self.trees {
            shade.dot(tree + frame.shadow * 3.0);
        }
        svg.stroke(&shade, SHADOW, 23.0).opacity(0.28);
        for &tree in &self.trees {
            wilds::plant(svg, &mut frame.random, tree, 0.6, frame.degrees);
        }
    }
}
