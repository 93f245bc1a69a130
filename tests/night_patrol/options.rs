//! What the player chooses before a game.

use sandtable::internal::rulebook::prelude::*;

pub const ALL: &[OptionSpec] = &[SIDE.spec, NIGHTS.spec];

const SIDE: GameOption<Seats> = GameOption::seats(
    "You play",
    &[(Seats::Solo(Side::Blue), "blue", "Blue"), (Seats::Both, "both", "Both sides")],
);

pub const NIGHTS: GameOption<u16> =
    GameOption::number("nights", "Nights", 2, 1..=3).help("The survivors go out again.");
