//! The sides, the markers and counters, and each unit's record.

use crate::rulebook::prelude::*;

/// The attackers.
pub const GERMANS: Side = Side::Blue;
pub const BRITISH: Side = Side::Red;

pieces! {
    markers {
        FIGHTING = stock::FIGHTING;
        ACTED = stock::ACTED;
    }
    counters {
        LEVELS = counter("levels").pips("levels", LEVELS_LOST);
        LEVELS_LOST = counter("levels-lost");
        /// Losses short of the next level.
        LOSS_POINTS = counter("loss-points").number("loss points", "", |_| Alarm::Amber);
        CASUALTY_MARKERS =
            counter("casualty-markers").number("casualty markers", "✚", |_| Alarm::Red);
    }
    record {
        /// The position of its type in the game's numbers.
        PROFILE: u16 = "profile";
        /// The morale checks that it must take at the end of this phase.
        CHECKS_DUE: i16 = "checks-due";
        /// Once it is lost: the levels that it last had.
        LAST_LEVELS: i16 = "last-levels";
    }
}
