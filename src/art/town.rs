//! A town, as one area of roofs and streets. Its houses are much smaller than life, so that it
//! reads as a place which stands can be in, and not as buildings that they must go round.

use glam::{DVec2, Vec2Swizzles, dvec2};

use super::frame::{Frame, count, spread};
use super::palette::{DIRT, GRASS, MORTAR, SHADOW, SOOT, STONE};
use super::svg::{Colour, Path, Rect, Svg};
use crate::chance::Random;

/// The shorter side that a town is drawn for. Any other is a scale model of it.
const SIDE: f64 = 200.0;
const PLOT: f64 = 29.0;
const STREET: f64 = 24.0;
const ROOFS: [Colour; 4] = [Colour(0xa5624a), Colour(0xb67a4c), Colour(0x8c5c48), Colour(0x6f7a86)];
const LEAF: Colour = Colour(0x4f6b36);

pub fn define(_: &mut Svg) {}

pub fn town(svg: &mut Svg, frame: &mut Frame) {
    frame.as_if(svg, SIDE, &|svg, frame| {
        let area = frame.area;
        svg.rect(area.grown(3.0), DIRT).rounded(8.0).opacity(0.5);
        svg.rect(area, GRASS.mixed(DIRT, 0.6)).rounded(3.0).edged(MORTAR, 3.6);
        svg.stroke(Path::new().rect(area), STONE, 2.2).dashed(&[5.0, 1.0]).square_ended();
        streets(svg, area);

        let mut houses = Houses::default();
        let quarter = (area.size - dvec2(STREET, STREET)) * 0.5;
        for corner in area.corners() {
            let outwards = dvec2(corner.x.signum(), corner.y.signum());
            let centre = (quarter + dvec2(STREET, STREET)) * outwards * 0.5;
            houses.fill(Rect { centre, size: quarter }.grown(-2.5), frame);
        }
        houses.draw(svg);
    });
}

/// Two that cross at a market place.
fn streets(svg: &mut Svg, area: Rect) {
    let (gates, mut ways) = (area.grown(2.0), Path::new());
    ways.line(gates.at(-1.0, 0.0), gates.at(1.0, 0.0))
        .line(gates.at(0.0, -1.0), gates.at(0.0, 1.0));
    svg.stroke(&ways, STONE.lit(-0.3), STREET).square_ended();
    svg.stroke(&ways, STONE.lit(-0.04), STREET - 3.0).square_ended();
    svg.stroke(&ways, STONE.lit(-0.16), STREET - 7.0).dashed(&[0.8, 3.4]).square_ended();
    svg.circle(DVec2::ZERO, STREET * 0.62, STONE.lit(0.05));
    svg.circle(DVec2::ZERO, 4.0, Colour(0x4f7473)).edged(STONE.lit(-0.4), 2.0);
}

/// Everything of one colour shares a path, so the markup stays light.
#[derive(Default)]
struct Houses {
    shadows: Path,
    roofs: [Path; ROOFS.len()],
    shaded_slopes: Path,
    chimneys: Path,
    trees: Path,
}

impl Houses {
    fn fill(&mut self, quarter: Rect, frame: &mut Frame) {
        let (files, ranks) = (count(quarter.size.x, PLOT, 5), count(quarter.size.y, PLOT, 5));
        let plot = dvec2(quarter.size.x / files as f64, quarter.size.y / ranks as f64);
        for across in spread(files) {
            for down in spread(ranks) {
                let plot = Rect { centre: quarter.at(across, down), size: plot };
                if frame.random.chance(16) {
                    let radius = plot.size.min_element() * 0.36;
                    self.trees.puff(&mut frame.random, plot.centre, radius, 8);
                } else {
                    self.build(plot, frame.shadow, &mut frame.random);
                }
            }
        }
    }

    fn build(&mut self, plot: Rect, shadow: DVec2, random: &mut Random) {
        let share = dvec2(random.between(0.76, 0.92), random.between(0.52, 0.66));
        let (share, downhill) = if random.chance(55) {
            (share, dvec2(0.0, 1.0))
        } else {
            (share.yx(), dvec2(1.0, 0.0))
        };
        let setback = downhill * random.between(-3.0, 3.0);
        let roof = Rect { centre: plot.centre + setback, size: plot.size * share };

        let span = roof.size.dot(downhill);
        let away_from_the_sun = downhill * downhill.dot(shadow).signum();
        let slope = Rect { size: roof.size - downhill * (span / 2.0), ..roof };
        self.shadows.rect(roof.moved(shadow * 2.6));
        self.roofs[random.index(ROOFS.len())].rect(roof);
        self.shaded_slopes.rect(slope.moved(away_from_the_sun * (span / 4.0)));
        self.chimneys.dot(roof.centre + downhill.yx() * random.between(-7.0, 7.0));
    }

    fn draw(&self, svg: &mut Svg) {
        svg.fill(&self.shadows, SHADOW).opacity(0.3);
        svg.fill(&self.trees, LEAF).edged(LEAF.lit(-0.4), 1.2);
        for (roofs, colour) in self.roofs.iter().zip(ROOFS) {
            svg.fill(roofs, colour.lit(0.16)).edged(colour.lit(-0.55), 1.0);
        }
        svg.fill(&self.shaded_slopes, SOOT).opacity(0.3);
        svg.stroke(&self.chimneys, STONE.lit(0.2), 4.0);
        svg.stroke(&self.chimneys, SOOT, 1.8);
    }
}
