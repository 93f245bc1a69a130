//! Clumps of reeds, for marshes and river banks.

use glam::DVec2;

use crate::art::svg::{Colour, Path, Svg};
use crate::chance::Random;
use crate::geometry::Vector;

const BLADES: [Colour; 2] = [Colour(0x3a4c28), Colour(0xc4c274)];
const BULRUSH: Colour = Colour(0x5a361c);

/// A fan of blades from each root, leaning towards the light.
pub fn reeds(svg: &mut Svg, random: &mut Random, roots: &[DVec2], shadow: DVec2) {
    let upright = (-shadow).degrees() + 45.0;
    let (mut blades, mut heads) = (<[Path; 2]>::default(), Path::new());
    for &root in roots {
        for (n, lean) in [-48.0, -24.0, 0.0, 24.0, 48.0].into_iter().enumerate() {
            let blade = DVec2::heading(upright + lean + random.between(-9.0, 9.0))
                * random.between(5.0, 8.5);
            blades[n % 2].line(root, root + blade);
            if n == 2 && random.chance(45) {
                heads.line(root + blade, root + blade * 1.3);
            }
        }
    }
    for (blades, colour) in blades.iter().zip(BLADES) {
        svg.stroke(blades, colour, 1.0).square_ended();
    }
    svg.stroke(&heads, BULRUSH, 1.8);
}
