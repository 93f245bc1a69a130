//! Every number in the game.

use sandtable::internal::rulebook::prelude::*;
use sandtable::internal::rulebook::spec::*;

use super::pieces::Hit;

numbers! {
    pub struct Numbers {
        night: Night => under("A night"),
        firing: Firing => under("Firing"),
    }

    pub struct Night {
        men: u8 = 3 => printed("Men in a patrol", 1..=5),
        turns: u8 = 6 => printed("Turns", 1..=12),
        pace: Length = cm(15) => ours("A move", cm(8)..=cm(40)),
    }

    pub struct Firing {
        cover: i8 = -1 => printed("Target in cover", -3..=0),
        results: Bands<Hit> = Bands::new(&[(3, Hit::Miss), (4, Hit::Pinned)], Hit::Killed)
            => printed("What a shot does", 0..=6),
    }
}

impl GameNumbers for Numbers {}
