//! A town's roofs. Everything of one colour shares a path, so the markup stays light.

use glam::{DVec2, Vec2Swizzles, dvec2};

use crate::art::palette::{GOLD, IVORY, SHADOW, SOOT, STONE};
use crate::art::svg::{Colour, Path, Rect, Svg};
use crate::chance::Random;

/// Three of tile, and last the slate that a church has.
const COVERINGS: [Colour; 4] =
    [Colour(0xb0603f), Colour(0xc0844c), Colour(0x96574a), Colour(0x6f7c8c)];
const SLATE: usize = COVERINGS.len() - 1;

#[derive(Default)]
pub struct Roofs {
    /// The way shadows fall.
    shadow: DVec2,
    shadows: Path,
    coverings: [Path; COVERINGS.len()],
    shaded_slopes: Path,
    courses: Path,
    ridges: Path,
    chimneys: Path,
    tower: Option<Rect>,
}

impl Roofs {
    pub fn new(shadow: DVec2) -> Self {
        Self { shadow, ..Self::default() }
    }

    pub fn house(&mut self, random: &mut Random, roof: Rect) {
        let hip = if random.chance(45) { 0.8 } else { 0.0 };
        let [from, to] = self.roof(roof, random.index(COVERINGS.len()), hip);
        self.chimneys.dot(from + (to - from) * random.between(0.15, 0.85));
    }

    /// With its tower at the west end.
    pub fn church(&mut self, nave: Rect) {
        let tower = Rect { centre: nave.at(-1.0, 0.0) + dvec2(11.0, 0.0), size: dvec2(24.0, 24.0) };
        self.roof(nave, SLATE, 0.7);
        for length in [4.0, 8.0] {
            self.shadows.rect(tower.moved(self.shadow * length));
        }
        self.tower = Some(tower);
    }

    /// Its ridge runs the longer way, and stops short of each end by `hip` of a slope's breadth.
    fn roof(&mut self, roof: Rect, covering: usize, hip: f64) -> [DVec2; 2] {
        let axis = if roof.size.x >= roof.size.y { DVec2::X } else { DVec2::Y };
        let away_from_the_sun = |axis: DVec2| axis * roof.half() * axis.dot(self.shadow).signum();
        let (end, eave) = (away_from_the_sun(axis), away_from_the_sun(axis.yx()));
        let reach = end * (1.0 - hip * eave.length() / end.length());
        let (middle, ridge) = (roof.centre, [roof.centre - reach, roof.centre + reach]);

        self.shadows.rect(roof.moved(self.shadow * 3.4));
        self.coverings[covering].rect(roof);
        let far_eaves = [middle + end - eave, middle + end + eave, middle - end + eave];
        self.shaded_slopes.polygon(&[ridge[0], ridge[1], far_eaves[0], far_eaves[1], far_eaves[2]]);
        for down in [-0.68, -0.34, 0.34, 0.68] {
            let half = reach + (end - reach) * f64::abs(down);
            self.courses.line(middle + eave * down - half, middle + eave * down + half);
        }
        self.ridges.line(ridge[0], ridge[1]);
        ridge
    }

    pub fn draw(&self, svg: &mut Svg) {
        svg.fill(&self.shadows, SHADOW).opacity(0.34);
        for (roofs, colour) in self.coverings.iter().zip(COVERINGS) {
            svg.fill(roofs, colour.lit(0.16)).edged(colour.lit(-0.6), 1.0);
        }
        svg.fill(&self.shaded_slopes, SOOT).opacity(0.36);
        svg.stroke(&self.courses, SOOT, 0.6).opacity(0.25).square_ended();
        svg.stroke(&self.ridges, IVORY, 1.1).opacity(0.45).square_ended();
        svg.stroke(&self.chimneys, STONE.lit(0.3), 3.6).set("stroke-linecap", &"square");
        svg.stroke(&self.chimneys, SOOT, 1.7);
        if let Some(tower) = self.tower {
            spire(svg, tower, self.shadow);
        }
    }
}

fn spire(svg: &mut Svg, tower: Rect, shadow: DVec2) {
    const COPPER: Colour = Colour(0x5f9a88);
    svg.rect(tower, STONE.lit(0.25)).edged(SOOT, 1.0);
    let corners = tower.grown(-2.6).corners();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let outwards = (from + to - 2.0 * tower.centre) / tower.size;
        svg.fill(
            Path::new().polygon(&[from, to, tower.centre]),
            COPPER.lit(outwards.dot(shadow) * -0.36),
        )
        .edged(COPPER.lit(-0.5), 0.6);
    }
    svg.circle(tower.centre, 1.6, GOLD);
}
