//! The numbers that a player may change.

use std::fmt::Display;

use super::numbers::Numbers;
use crate::rulebook::prelude::*;

const MODIFIER: Setting = Setting::whole(-9, 9);
const MOVE: Setting = Setting::Length { min: Length::cm(8), max: Length::cm(60) };
const RANGE: Setting = Setting::Length { min: Length::cm(2), max: Length::cm(200) };
const RIFLEMEN: Setting = Setting::whole(0, 6);

const WEAPON: &[Field] = &[
    ("name", "Name", Setting::Name),
    ("factor", "Score needed", Setting::whole(1, 12)),
    ("range", "Longest range", RANGE),
    ("bearer", "An enemy with it is called", Setting::Name),
    ("issued/0", "Your riflemen who carry it instead", RIFLEMEN),
    ("issued/1", "Enemy riflemen who carry it instead", RIFLEMEN),
];

const GROUPS: &[Group] = &[
    (
        "Distances",
        "/distances",
        &[
            ("cautious", "Cautious move", MOVE),
            ("normal", "Normal move", MOVE),
            ("escort", "Move with prisoners", MOVE),
            ("runner_exit", "A runner’s first dash", MOVE),
            ("alert", "Alert zone", RANGE),
        ],
    ),
    (
        "Firing",
        "/fire",
        &[
            ("cover", "Target in cover", MODIFIER),
            ("firer_cautious", "Firer moved cautiously", MODIFIER),
            ("firer_normal", "Firer moved normally", MODIFIER),
            ("target_cautious", "Target moved cautiously", MODIFIER),
            ("target_normal", "Target moved normally", MODIFIER),
            ("medium_beyond", "Medium range from", RANGE),
            ("medium_range", "At medium range", MODIFIER),
            ("long_beyond", "Long range from", RANGE),
            ("long_range", "At long range", MODIFIER),
            ("suppressed", "Firer suppressed", MODIFIER),
        ],
    ),
    (
        "Searching",
        "/search",
        &[
            ("allowed", "Searches in a building", Setting::whole(1, 6)),
            ("each_extra_man", "Each extra man", MODIFIER),
            ("each_earlier_search", "Each earlier search", MODIFIER),
            ("small", "Small building", MODIFIER),
            ("large", "Large building", MODIFIER),
        ],
    ),
    (
        "Hand to hand",
        "/hand_to_hand",
        &[
            ("rifle_butt", "Rifle butt", MODIFIER),
            ("entrenching_tool", "Entrenching tool", MODIFIER),
            ("bayonet", "Bayonet", MODIFIER),
            ("sword", "Sword", MODIFIER),
            ("pistol", "Pistol", MODIFIER),
            ("starting", "Starting the fight", MODIFIER),
            ("cover", "Against cover", MODIFIER),
            ("suppressed", "Suppressed", MODIFIER),
        ],
    ),
    (
        "The pile and prisoners",
        "",
        &[
            ("blanks_a_building", "Blanks for each building", Setting::whole(1, 4)),
            ("prisoners_a_guard", "Prisoners held by one guard", Setting::whole(1, 6)),
        ],
    ),
];

pub fn knobs(house_rules: &HouseRules) -> Vec<Knob> {
    let mut knobs = Vec::new();
    let Ok(numbers) = Numbers::with(house_rules) else { return knobs };
    for (place, weapon) in numbers.weapons.iter().enumerate() {
        knobs.extend(Knob::weapon(place, &weapon.name, WEAPON));
    }
    knobs.extend(Knob::groups(GROUPS));
    knobs.extend(rows("Approaching a building", "/approach", &numbers.approach));
    knobs.extend(rows("Entering a building", "/entry", &numbers.entry));
    knobs.extend(rows("An enemy at a window", "/window/results", &numbers.window.results));
    knobs.extend(rows("An enemy indoors", "/indoors/results", &numbers.indoors.results));
    knobs.extend(rows("What a search draws", "/search/results", &numbers.search.results));
    knobs.extend(rows("An enemy who is found", "/found/results", &numbers.found.results));
    knobs
}

/// The highest score of each row of a table but the last.
fn rows<T: Copy + Display>(group: &str, table: &str, bands: &Bands<T>) -> Vec<Knob> {
    let rows = bands.rows().into_iter().filter(|row| row.to.is_some()).enumerate();
    let knob = |(place, row): (usize, Band<T>)| {
        let label = capitalised(&format!("{}, up to", row.result));
        Knob::group((group, table, &[(&format!("up_to/{place}/0"), &label, Setting::whole(0, 12))]))
    };
    rows.flat_map(knob).collect()
}
