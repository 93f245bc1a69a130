//! What the player chooses before a game.

use crate::rulebook::prelude::*;

pub const ALL: &[OptionSpec] = &[LAYOUT.spec, DEPTH.spec];

named! {
    pub enum Layout {
        Classic = "classic", "Classic";
        Varied = "varied", "A new one each game";
    }
}

pub const LAYOUT: GameOption<Layout> = GameOption::one_of("layout", "Valley")
    .of_the_table()
    .help("The classic valley is the same every time, so scores on it compare fairly.");

pub const DEPTH: GameOption<u16> = GameOption::number("depth", "Depth in inches", 30, 24..=36)
    .of_the_table()
    .help("A deeper table means a longer run to the bridge.");
