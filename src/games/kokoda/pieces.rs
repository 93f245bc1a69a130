//! The sides, the markers and counters, and each man's record.

use super::arms::Arms;
use crate::board::badge::*;
use crate::rulebook::prelude::*;

pub const AUSTRALIANS: Side = Side::Blue;
pub const JAPANESE: Side = Side::Red;

pub const MOST_WEEKS: u8 = 13;

pieces! {
    markers {
        /// Cannot move.
        IMMOBILISED = marker("immobilised", "Immobilised")
            .badge(OCTAGON, RUST, BROKEN_TRACK, IVORY, 1.7);
        /// Cannot fire.
        GUN_OUT = marker("gun-out", "Gun out").badge(DIAMOND, RUST, BROKEN_GUN, IVORY, 2.0);
        CARRYING = stock::CARRYING;
        EXPOSED = marker("exposed", "Crew exposed").badge(EYE, AMBER, EXCLAMATION, INK, 2.0);
        ADVANCING = stock::ADVANCING;
        HOLDING = stock::HOLDING;
        CAUTIOUS = marker("cautious", "Keeping low").badge(DISC, BRACKEN, DOWN, IVORY, 1.9);
        RESTING = marker("resting", "Resting").badge(DISC, SKY, LETTER_Z, INK, 1.8);
        ILL = marker("ill", "Ill").badge(SQUARE, BRACKEN, CROSS, IVORY, 2.6);
    }
    counters {
        /// How much fight he has left.
        RATING = counter("rating").number("rating", "", |rating| match rating {
            ..=5 => Alarm::Red,
            6..=10 => Alarm::Amber,
            _ => Alarm::None,
        });
    }
    record {
        ARMS: Arms = "arms";
        FIRST_RATING: i16 = "first-rating";
        /// The weeks that had passed when he came up as a replacement.
        WEEKS_MISSED: i16 = "weeks-missed";
        /// How many weeks running he has been out of the line.
        WEEKS_OUT: i16 = "weeks-out";
        BATTLES: i16 = "battles";
        /// The enemies that he has put down.
        FELLED: i16 = "felled";
        /// How often he has been carried in, and lived.
        FALLS: i16 = "falls";
        GRENADES_THROWN: i16 = "thrown";
        DIED_IN_WEEK: i16 = "died";
        CAPTURED_IN_WEEK: i16 = "captured";
        /// His rating at the end of each week, by its number.
        RATING_AFTER: i16 [MOST_WEEKS + 1] = "rating-after";
    }
}
