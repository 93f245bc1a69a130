//! Weapons, pointing along `x`. Each overhangs its base with a silhouette of its own.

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
            &[("M12 0H25", 1.9, STEEL), ("M0 0H19", 3.3, STOCK), ("M6 0H11", 1.7, STEEL)]
        }
        Model::SNIPER => &[
            ("M12 0H30", 1.7, STEEL),
            ("M0 0H9", 3.2, STOCK),
            ("M8 0H17", 4.8, STEEL),
            ("M9 0H16.5", 2.4, LENS),
        ],
        Model::SMG => {
            &[("M2 0H17", 4.0, STEEL), ("M16 0H20.5", 2.2, STEEL), ("M14.5 0v8", 3.0, STEEL)]
        }
        Model::LMG => &[
            ("M0 0H6", 3.6, STOCK),
            ("M6 0H19", 4.2, STEEL),
            ("M19 0H28", 2.3, STEEL),
            ("M25.5-6L19.5 0L25.5 6", 1.7, STEEL),
            ("M11 0h0", 8.4, STEEL),
            ("M11 0h0", 2.6, BRIGHT_STEEL),
        ],
        Model::CARBINE => {
            &[("M12 0H21", 1.8, STEEL), ("M1 0H16", 3.1, STOCK), ("M10 0v4.5", 2.2, STEEL)]
        }
        Model::MACHINE_GUN => &[
            ("M7-9L15 0L7 9M15 0H23", 1.9, STEEL),
            ("M4 0H16", 5.0, STEEL),
            ("M16 0H27", 4.2, BRIGHT_STEEL),
            ("M27 0H31", 2.0, STEEL),
            ("M12 3Q11 9 15 12", 3.0, BRASS),
        ],
        Model::MORTAR => &[
            ("M11-5.5v11", 6.0, STEEL),
            ("M24-7L19 0L24 7", 1.7, STEEL),
            ("M11 0H22", 7.0, STEEL),
            ("M12 0H22", 4.6, OLIVE),
            ("M22 0h0", 3.4, STEEL),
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
        svg.tag("g").set("id", &edge_id(model)).placed(AT_THE_SHOULDER).containing(|svg| {
            for &(path, width, _) in parts(model) {
                svg.stroke(path, IVORY, width + 1.7);
            }
        });
        svg.tag("g").set("id", &id(model)).placed(AT_THE_SHOULDER).containing(|svg| {
            for &(path, width, colour) in parts(model) {
                svg.stroke(path, colour, width);
            }
        });
    }
}
