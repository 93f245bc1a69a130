//! The numbers that a player may change, and the limits within which any game can be finished.

use super::troops::{self, Class};
use crate::board::Troop;
use crate::chance::PlayingCard;
use crate::rulebook::{Field, Knob, Setting};

const GAME: &[Field] = &[
    ("baggage", "Baggage elements", Setting::whole(0, 16)),
    ("winning_share", "Share of the AP needed to win, in %", Setting::whole(1, 100)),
];

const PIPS: &[Field] = &[
    ("sides", "Sides of the PIP die", Setting::whole(4, 12)),
    ("command", "Command radius, in paces", Setting::whole(100, 2400)),
    ("rally", "PIPs to rally", Setting::whole(0, 4)),
    ("order", "PIPs to move or halt", Setting::whole(0, 2)),
    ("aerial", "More to move an aerial", Setting::whole(0, 3)),
    ("out_of_command", "More beyond the command radius", Setting::whole(0, 3)),
];

const COMBAT: &[Field] = &[
    ("general", "Evalon", Setting::whole(-3, 3)),
    ("uphill", "Uphill", Setting::whole(-3, 3)),
    ("second_rank", "Second rank", Setting::whole(-3, 3)),
    ("flank", "Each flank", Setting::whole(-3, 3)),
    ("rear", "Enemy in the rear", Setting::whole(-3, 3)),
    ("bad_going", "Bad going", Setting::whole(-3, 3)),
    ("shot_in_woods", "Shot at in a wood", Setting::whole(-3, 3)),
    ("each_helper", "Each extra element shooting", Setting::whole(-3, 3)),
    ("most_helpers", "Most extra elements that count", Setting::whole(0, 4)),
    ("range", "Shooting range, in paces", Setting::whole(100, 800)),
    ("flight", "Flight from a fight, in paces", Setting::whole(100, 1200)),
];

/// The last two mean nothing to an aerial.
const PROFILE: &[Field] = &[
    ("ap", "AP", Setting::whole(1, 9)),
    ("against_foot", "Factor against foot", Setting::whole(0, 9)),
    ("against_others", "Factor against others", Setting::whole(0, 9)),
    ("good_going", "Move in good going, in paces", Setting::whole(200, 1600)),
    ("bad_going", "Move in bad going, in paces", Setting::whole(0, 1600)),
    ("road", "Move along a road, in paces", Setting::whole(200, 1600)),
];

pub fn knobs() -> Vec<Knob> {
    let mut knobs = Knob::groups(&[
        ("The game", "", GAME),
        ("PIPs", "/pips", PIPS),
        ("Combat", "/combat", COMBAT),
    ]);
    for (row, troop) in Troop::ALL.into_iter().enumerate() {
        let fields = if troops::class(troop) == Class::Aerial { &PROFILE[..4] } else { PROFILE };
        knobs.extend(Knob::group((troops::name(troop), &format!("/troops/{row}"), fields)));
    }
    for (group, part, ace) in
        [("Elements for each spade", "spades", 1), ("Elements for each heart", "hearts", 14)]
    {
        for row in 0..13 {
            let card = PlayingCard(ace + row).to_string();
            let count = ("count", card.as_str(), Setting::whole(0, 4));
            knobs.extend(Knob::group((group, &format!("/{part}/{row}"), &[count])));
        }
    }
    knobs
}
