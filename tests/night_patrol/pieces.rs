//! What the game is played with.

use std::num::NonZeroU8;

use sandtable::internal::board::badge::*;
use sandtable::internal::rulebook::prelude::*;

pieces! {
    markers {
        PINNED = marker("pinned", "Pinned")
            .badge(BURST, AMBER, DOWN, INK, 2.0)
            .means("He loses his next action.");
        ACTED = stock::ACTED.means("He has had his action.");
    }
    counters {
        KILLS = counter("kills")
            .number("kills", "", |_| Alarm::Red)
            .means("He has killed this many.");
    }
    record {
        KILLED_ON_NIGHT: Option<NonZeroU8> = "killed-on-night";
    }
    miniatures {
        SCOUT = Miniature::new("scout", &[Part::fill("M-7-8L11 0L-7 8Z", Paint::plain(0x3c4a38))]);
    }
}

outcomes! {
    pub enum Hit {
        Miss = "miss", "miss", Routine;
        Pinned = "pinned", "pin", Notable;
        Killed = "killed", "kill", TurningPoint;
    }
}
