//! Weapons, pointing along `x`. Each has a silhouette of its own, and overhangs its base only a
//! little, so as not to cover the next man.

use glam::dvec2;

use super::palette::IVORY;
use super::svg::{Colour, Id, Svg, Transform};
use crate::board::Model;

const STOCK: Colour = Colour(0x9a5622);
const STEEL: Colour = Colour(0x15181b);
const BRIGHT_STEEL: Colour = Colour(0xa9afb5);
const BRASS: Colour = Colour(0xe3b84c);
const OLIVE: Colour = Colour(0x8a9a52);
const LENS: Colour = Colour(0x8fdcf5);

/// A stroke: its path, width and colour.
type Part = (&'static str, f64, Colour);

fn parts(model: Model) -> &'static [Part] {
    match model {
        Model::PISTOL => &[("M12.5 0H17.5", 2.8, STEEL)],
        Model::RIFLE => {
            &[("M12 0H21.5", 1.9, STEEL), ("M0 0H17", 3.3, STOCK), ("M6 0H11", 1.7, STEEL)]
        }
        Model::SNIPER => &[
            ("M12 0H23", 1.7, STEEL),
            ("M0 0H9", 3.2, STOCK),
            ("M7 0H15", 4.8, STEEL),
            ("M8 0H14.5", 2.4, LENS),
        ],
        Model::SMG => {
            &[("M2 0H15", 4.0, STEEL), ("M15 0H18.5", 2.2, STEEL), ("M13.5 0v7", 3.0, STEEL)]
        }
        Model::LMG => &[
            ("M0 0H6", 3.6, STOCK),
            ("M6 0H16", 4.8, STEEL),
            ("M16 0H22", 3.0, STEEL),
            ("M20.5-6L15.5 0L20.5 6", 2.0, STEEL),
            ("M9.5 0h0", 8.4, STEEL),
            ("M9.5 0h0", 2.6, BRIGHT_STEEL),
        ],
        Model::CARBINE => {
            &[("M12 0H18.5", 1.8, STEEL), ("M1 0H14.5", 3.1, STOCK), ("M10 0v4.5", 2.2, STEEL)]
        }
        Model::MACHINE_GUN => &[
            ("M7-11L14 0L7 10", 2.6, STEEL),
            ("M11 3Q11 8 14 10.5", 3.4, BRASS),
            ("M5 0H18", 7.0, STEEL),
            ("M18 0H22", 3.4, STEEL),
            ("M12 0h0M15 0h0M18 0h0", 1.7, BRIGHT_STEEL),
        ],
        Model::MORTAR => &[
            ("M8-5.5v11", 6.0, STEEL),
            ("M20-7L16 0L20 7", 1.7, STEEL),
            ("M8 0H18.5", 7.6, STEEL),
            ("M9 0H18.5", 5.2, OLIVE),
            ("M18.5 0h0", 3.6, STEEL),
        ],
        // The rest are drawn whole, and not as a man with a weapon.
        _ => &[],
    }
}

const WEAPONS: [Model; 8] = [
    Model::PISTOL,
    Model::RIFLE,
    Model::SNIPER,
    Model::SMG,
    Model::LMG,
    Model::CARBINE,
    Model::MACHINE_GUN,
    Model::MORTAR,
];

fn number(model: Model) -> usize {
    WEAPONS.iter().position(|&weapon| weapon == model).unwrap_or_default()
}

pub fn id(model: Model) -> Id {
    Id("weapon", number(model))
}

/// The pale edge that lifts a weapon off dark ground. It goes under the man who holds it.
pub fn edge_id(model: Model) -> Id {
    Id("weapon-edge", number(model))
}

pub fn define(svg: &mut Svg) {
    const AT_THE_SHOULDER: Transform = Transform::at(dvec2(0.0, 3.4));
    for model in WEAPONS {
        for (id, is_the_edge) in [(edge_id(model), true), (id(model), false)] {
            let strokes = |svg: &mut Svg| {
                for &(path, width, colour) in parts(model) {
                    let (colour, width) =
                        if is_the_edge { (IVORY, width + 1.7) } else { (colour, width) };
                    svg.stroke(path, colour, width);
                }
            };
            svg.define_as("g", id, |group| group.placed(AT_THE_SHOULDER).containing(strokes));
        }
    }
}
