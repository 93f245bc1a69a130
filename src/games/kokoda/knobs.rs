//! The numbers that a player may change as house rules.

use super::arms::{Arms, Weapon};
use super::missions::Mission;
use super::numbers::Numbers;
use crate::rulebook::prelude::*;

const MOVING: &[Field] = &[
    ("cautious", "Cautious move, in hexes", Setting::whole(1, 6)),
    ("normal", "Normal move, in hexes", Setting::whole(1, 8)),
    ("fast", "Fast move, in hexes", Setting::whole(1, 10)),
    ("fatigue", "Cost of a fast move", Setting::whole(0, 3)),
    ("wading", "A river hex counts as", Setting::whole(1, 3)),
];

const SQUADS: &[Field] = &[
    ("riflemen", "Riflemen", Setting::whole(4, 16)),
    ("grenades", "Grenades for each man", Setting::whole(0, 5)),
    ("blanks", "Blanks", Setting::whole(0, 14)),
    ("morale", "Blanks taken out by a victory", Setting::whole(0, 4)),
    ("at_least", "Keep drawing up to", Setting::whole(0, 14)),
    ("illness_cards", "Illness cards", Setting::whole(0, 8)),
    ("illness_week", "Week when illness begins", Setting::whole(1, 13)),
    ("rating_cards", "Cards for a first rating", Setting::whole(1, 5)),
    ("rest_weeks", "Weeks running that rest helps", Setting::whole(1, 13)),
];

/// The last means nothing to a mission with no objective.
const MISSION: &[Field] = &[
    ("turns", "Turns", Setting::whole(4, 30)),
    ("attacker_blanks", "Attacker’s extra blanks", Setting::whole(-4, 6)),
    ("defender_blanks", "Defender’s extra blanks", Setting::whole(-4, 6)),
    ("stops", "STOPs in control", Setting::whole(1, 6)),
];

pub fn knobs(numbers: &Numbers) -> Vec<Knob> {
    let mut knobs = Knob::groups(&[("Moving", "/moves", MOVING), ("Squads", "/squad", SQUADS)]);
    let keys = ["prisoner", "outpost", "crossing", "patrol", "headquarters"];
    for (mission, key) in Mission::ALL.into_iter().zip(keys) {
        let fields = if mission.objective().is_some() { MISSION } else { &MISSION[..3] };
        knobs.extend(Knob::group((mission.name(), &format!("/missions/{key}"), fields)));
    }
    for (arms, weapon) in (0..=u8::MAX).map(Arms).zip(&numbers.weapons) {
        knobs.extend(Knob::weapon(arms.0.into(), &weapon.name, &fields_of(arms, weapon)));
    }
    knobs
}

fn fields_of(arms: Arms, weapon: &Weapon) -> Vec<Field<'static>> {
    let mut fields = vec![
        ("name", "Name", Setting::Name),
        ("cards", "Cards turned", Setting::whole(1, 7)),
        ("fright", "Cost of being missed", Setting::whole(0, 4)),
    ];
    if arms == Arms::GRENADE {
        fields.push(("range", "Range in hexes", Setting::whole(1, 4)));
        return fields;
    }
    let range = Setting::whole(3, Weapon::ANYWHERE.into());
    fields.push(("range", "Range in hexes (99 for anywhere)", range));
    if weapon.least_range > 1 {
        fields.push(("least_range", "Least range", Setting::whole(4, 10)));
    }
    fields.push(("issued/0", "Australian riflemen who carry it", Setting::whole(0, 12)));
    fields.push(("issued/1", "Japanese riflemen who carry it", Setting::whole(0, 12)));
    fields
}
