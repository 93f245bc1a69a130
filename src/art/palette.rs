//! The colours that several drawings share. Each keeps its own peculiar ones to itself.

use super::svg::Colour;
use crate::board::{BaseColour, Figure, Side};

pub const SHADOW: Colour = Colour(0x141c10);
pub const BLACK: Colour = Colour(0x000000);
/// What figures are outlined in.
pub const INK: Colour = Colour(0x1e1e18);
pub const IVORY: Colour = Colour(0xfff8e8);

pub const GRASS: Colour = Colour(0x808d56);
pub const DIRT: Colour = Colour(0xb09a6e);
pub const SOIL: Colour = Colour(0x836a46);
pub const STRAW: Colour = Colour(0xcdb060);
pub const WATER: Colour = Colour(0x4f7473);

pub const STONE: Colour = Colour(0xb7b2a1);
pub const MORTAR: Colour = Colour(0x49463d);
pub const BRICK: Colour = Colour(0xa25d40);
pub const PLASTER: Colour = Colour(0xded5bd);
pub const SOOT: Colour = Colour(0x2a211b);
pub const GOLD: Colour = Colour(0xe3c36c);

pub const TIMBER: Colour = Colour(0x7b5430);
pub const PALE_TIMBER: Colour = Colour(0xa47e4e);
pub const DARK_TIMBER: Colour = Colour(0x3a2715);
pub const SACKING: Colour = Colour(0xdccfa8);

pub const FRIEND: Colour = Colour(0x2563a8);
pub const ENEMY: Colour = Colour(0xa92c1e);
/// What marks a leader.
pub const BRIGHT_GOLD: Colour = Colour(0xffc928);

pub fn base_colour(figure: &Figure) -> Colour {
    match (figure.colour, figure.side) {
        (Some(BaseColour::Blue), _) | (None, Side::Blue) => FRIEND,
        (Some(BaseColour::Red), _) | (None, Side::Red) => ENEMY,
        (Some(BaseColour::Green), _) => Colour(0x14713c),
        (Some(BaseColour::Yellow), _) => Colour(0xf2cf1d),
        (Some(BaseColour::Orange), _) => Colour(0xe87a14),
        (Some(BaseColour::Purple), _) => Colour(0x7a3fa8),
        (Some(BaseColour::White), _) => Colour(0xe6e4dc),
        (Some(BaseColour::Black), _) => Colour(0x26262a),
    }
}
