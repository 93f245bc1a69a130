//! The numbers that a player may change as house rules.

use super::arms::{Arms, Weapon};
use super::missions::Mission;
use super::numbers::Numbers;
use crate::rules::{Knob, Setting};

pub fn knobs(numbers: &Numbers) -> Vec<Knob> {
    let mut knobs = Vec::new();
    let mut add = |group: &str, label: &str, pointer: &str, min, max| {
        knobs.push(Knob::new(group, label, pointer, Setting::Whole { min, max }));
    };

    add("Moving", "Cautious move, in hexes", "/moves/cautious", 1, 6);
    add("Moving", "Normal move, in hexes", "/moves/normal", 1, 8);
    add("Moving", "Fast move, in hexes", "/moves/fast", 1, 10);
    add("Moving", "Cost of a fast move", "/moves/fatigue", 0, 3);
    add("Moving", "A river hex counts as", "/moves/wading", 1, 3);

    add("Squads", "Riflemen", "/squad/riflemen", 4, 16);
    add("Squads", "Grenades for each man", "/squad/grenades", 0, 5);
    add("Squads", "Blanks", "/squad/blanks", 0, 14);
    add("Squads", "Blanks taken out by a victory", "/squad/morale", 0, 4);
    add("Squads", "Keep drawing up to", "/squad/at_least", 0, 14);
    add("Squads", "Illness cards", "/squad/illness_cards", 0, 8);
    add("Squads", "Week when illness begins", "/squad/illness_week", 1, 13);
    add("Squads", "Cards for a first rating", "/squad/rating_cards", 1, 5);
    add("Squads", "Weeks running that rest helps", "/squad/rest_weeks", 1, 13);

    let keys = ["prisoner", "outpost", "crossing", "patrol", "headquarters"];
    for (mission, key) in Mission::ALL.into_iter().zip(keys) {
        add(mission.name(), "Turns", &format!("/missions/{key}/turns"), 4, 30);
        add(
            mission.name(),
            "Attacker’s extra blanks",
            &format!("/missions/{key}/attacker_blanks"),
            -4,
            6,
        );
        add(
            mission.name(),
            "Defender’s extra blanks",
            &format!("/missions/{key}/defender_blanks"),
            -4,
            6,
        );
        if mission.objective().is_some() {
            add(mission.name(), "STOPs in control", &format!("/missions/{key}/stops"), 1, 6);
        }
    }
    knobs.extend((0..=u8::MAX).map(Arms).zip(&numbers.weapons).flat_map(of_a_weapon));
    knobs
}

fn of_a_weapon((arms, weapon): (Arms, &Weapon)) -> Vec<Knob> {
    let knob = |label, field, setting| {
        Knob::new(&weapon.name, label, &format!("/weapons/{}/{field}", arms.0), setting)
    };
    let whole = |min, max| Setting::Whole { min, max };
    let mut knobs = vec![
        knob("Name", "name", Setting::Name),
        knob("Cards turned", "cards", whole(1, 7)),
        knob("Cost of being missed", "fright", whole(0, 4)),
    ];
    if arms == Arms::GRENADE {
        knobs.push(knob("Range in hexes", "range", whole(1, 4)));
        return knobs;
    }
    knobs.push(knob(
        "Range in hexes (99 for anywhere)",
        "range",
        whole(3, Weapon::ANYWHERE.into()),
    ));
    if weapon.least_range > 1 {
        knobs.push(knob("Least range", "least_range", whole(4, 10)));
    }
    knobs.push(knob("Australian riflemen who carry it", "issued/0", whole(0, 12)));
    knobs.push(knob("Japanese riflemen who carry it", "issued/1", whole(0, 12)));
    knobs
}
