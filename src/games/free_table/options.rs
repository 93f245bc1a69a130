//! What the player chooses before a game.

use crate::rulebook::prelude::*;

pub const ALL: &[OptionSpec] = &[TERRAIN.spec, SIZE.spec];

named! {
    pub enum Landscape {
        Village = "village", "Village";
        Farmland = "farmland", "Farmland";
        Wooded = "wooded", "Close country";
        Trenches = "trenches", "Trenches";
        Bare = "bare", "Bare";
    }
}

pub const TERRAIN: GameOption<Landscape> = GameOption::one_of("terrain", "Terrain")
    .of_the_table()
    .help("Any piece can be moved, added or taken away in play.");

named! {
    pub enum TableSize {
        ThreeByTwo = "3x2", "3 × 2 ft";
        ThreeByThree = "3x3", "3 × 3 ft";
        FourByThree = "4x3", "4 × 3 ft";
        FourByFour = "4x4", "4 × 4 ft";
        SixByFour = "6x4", "6 × 4 ft";
    }
}

pub const SIZE: GameOption<TableSize> =
    GameOption::one_of("size", "Table").of_the_table().help("The editor takes any other size.");
