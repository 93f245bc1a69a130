//! The sides, the markers and counters, and each man's record.

use std::num::NonZeroU8;

use super::arms::{Arms, Vehicle};
use crate::board::badge::*;
use crate::engine::campaign::{Joined, Roster};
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
        JOINED: Joined = "weeks-missed";
        /// How many weeks running he has been out of the line.
        WEEKS_OUT: i16 = "weeks-out";
        BATTLES: i16 = "battles";
        /// The enemies that he has put down.
        FELLED: i16 = "felled";
        /// How often he has been carried in, and lived.
        FALLS: i16 = "falls";
        GRENADES_THROWN: i16 = "thrown";
        DIED_IN_WEEK: Option<NonZeroU8> = "died";
        CAPTURED_IN_WEEK: Option<NonZeroU8> = "captured";
        /// His rating at the end of each week, by its number.
        RATING_AFTER: i16 [MOST_WEEKS + 1] = "rating-after";
    }
}

pub const ROSTER: Roster = Roster {
    names: PerSide([&AUSTRALIAN_NAMES, &JAPANESE_NAMES]),
    uniforms: PerSide([Uniform::Australian, Uniform::Japanese]),
    is_a_man: |figure| Vehicle::of(figure.model).is_none(),
    struck_off: &[DIED_IN_WEEK, CAPTURED_IN_WEEK],
    passing_markers: &[
        RESTING,
        ILL,
        CAUTIOUS,
        CARRYING,
        ADVANCING,
        HOLDING,
        IMMOBILISED,
        GUN_OUT,
        EXPOSED,
    ],
    passing_counters: &[GRENADES_THROWN.counter],
};

/// Enough for the largest platoon and a replacement every week.
const AUSTRALIAN_NAMES: [&str; 31] = [
    "Kelly", "Doyle", "Nash", "Webb", "Quinn", "Tully", "Boyd", "Marsh", "Flynn", "Hogan", "Reid",
    "Lacey", "Ward", "Cobb", "Ennis", "Ford", "Gale", "Irwin", "Judd", "Lowe", "Moss", "Oakes",
    "Pike", "Ryan", "Shaw", "Tate", "Vane", "York", "Amos", "Bell", "Dunn",
];
const JAPANESE_NAMES: [&str; 31] = [
    "Sato", "Mori", "Ito", "Kato", "Abe", "Ono", "Hara", "Ueda", "Goto", "Endo", "Aoki", "Wada",
    "Imai", "Kudo", "Noda", "Ota", "Sano", "Seki", "Toda", "Yano", "Baba", "Doi", "Fujii", "Hori",
    "Iida", "Kubo", "Miura", "Nagai", "Oda", "Saito", "Tani",
];
