//! The numbers that a player may change, and the limits within which any game can be finished.

use serde_json::Value;

use super::troops::{self, Class};
use crate::rules::{Impossible, Knob, Setting};
use crate::table::{PlayingCard, Troop};

/// A field's name and label, and its least and greatest values.
type Field = (&'static str, &'static str, i32, i32);

const GAME: &[Field] = &[
    ("baggage", "Baggage elements", 0, 16),
    ("winning_share", "Share of the AP needed to win, in %", 1, 100),
];

const PIPS: &[Field] = &[
    ("sides", "Sides of the PIP die", 4, 12),
    ("command", "Command radius, in paces", 100, 2400),
    ("rally", "PIPs to rally", 0, 4),
    ("order", "PIPs to move or halt", 0, 2),
    ("aerial", "More to move an aerial", 0, 3),
    ("out_of_command", "More beyond the command radius", 0, 3),
];

const COMBAT: &[Field] = &[
    ("general", "Evalon", -3, 3),
    ("uphill", "Uphill", -3, 3),
    ("second_rank", "Second rank", -3, 3),
    ("flank", "Each flank", -3, 3),
    ("rear", "Enemy in the rear", -3, 3),
    ("bad_going", "Bad going", -3, 3),
    ("shot_in_woods", "Shot at in a wood", -3, 3),
    ("each_helper", "Each extra element shooting", -3, 3),
    ("most_helpers", "Most extra elements that count", 0, 4),
    ("range", "Shooting range, in paces", 100, 800),
    ("flight", "Flight from a fight, in paces", 100, 1200),
];

/// The last two mean nothing to an aerial.
const PROFILE: &[Field] = &[
    ("ap", "AP", 1, 9),
    ("against_foot", "Factor against foot", 0, 9),
    ("against_others", "Factor against others", 0, 9),
    ("good_going", "Move in good going, in paces", 200, 1600),
    ("bad_going", "Move in bad going, in paces", 0, 1600),
    ("road", "Move along a road, in paces", 200, 1600),
];

pub fn knobs() -> Vec<Knob> {
    let mut knobs = Vec::new();
    let mut add = |group: &str, part: &str, fields: &[(&str, &str, i32, i32)]| {
        for &(field, label, min, max) in fields {
            knobs.push(Knob::new(
                group,
                label,
                &format!("{part}/{field}"),
                Setting::Whole { min, max },
            ));
        }
    };
    add("The game", "", GAME);
    add("PIPs", "/pips", PIPS);
    add("Combat", "/combat", COMBAT);
    for (row, troop) in Troop::ALL.into_iter().enumerate() {
        let fields = if troops::class(troop) == Class::Aerial { &PROFILE[..4] } else { PROFILE };
        add(troops::name(troop), &format!("/troops/{row}"), fields);
    }
    for (group, part, ace) in
        [("Elements for each spade", "spades", 1), ("Elements for each heart", "hearts", 14)]
    {
        for row in 0..13 {
            add(
                group,
                &format!("/{part}/{row}"),
                &[("count", &PlayingCard(ace + row).to_string(), 0, 4)],
            );
        }
    }
    knobs
}

pub fn check(numbers: &Value) -> Result<(), Impossible> {
    for Knob { pointer, group, label, setting } in knobs() {
        let value = numbers.pointer(&pointer).and_then(Value::as_i64).unwrap_or_default();
        if let Setting::Whole { min, max } = setting
            && !(min.into()..=max.into()).contains(&value)
        {
            return Err(Impossible(format!("{group}: “{label}” must be from {min} to {max}")));
        }
    }
    Ok(())
}
