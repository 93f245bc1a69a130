//! The numbers that a player may change.

use super::numbers::Numbers;
use crate::rules::{HouseRules, Knob, Setting};
use crate::table::Length;

const MODIFIER: Setting = Setting::Whole { min: -9, max: 9 };
const MOVE: Setting = Setting::Length { min: Length::cm(8), max: Length::cm(60) };
const RANGE: Setting = Setting::Length { min: Length::cm(2), max: Length::cm(200) };

/// A heading, the part of the numbers that it covers, and each field's name, label and range.
type Group = (&'static str, &'static str, &'static [(&'static str, &'static str, Setting)]);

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
            ("allowed", "Searches in a building", Setting::Whole { min: 1, max: 6 }),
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
        "Prisoners",
        "",
        &[("prisoners_a_guard", "Held by one guard", Setting::Whole { min: 1, max: 6 })],
    ),
];

pub fn knobs(house_rules: &HouseRules) -> Vec<Knob> {
    let mut knobs = Vec::new();
    let weapons = Numbers::with(house_rules).map(|numbers| numbers.weapons).unwrap_or_default();
    for (place, weapon) in weapons.iter().enumerate() {
        let fields = [
            ("name", "Name", Setting::Name),
            ("factor", "Score needed", Setting::Whole { min: 1, max: 12 }),
            ("range", "Longest range", RANGE),
        ];
        knobs.extend(fields.map(|(field, label, setting)| {
            Knob::new(&weapon.name, label, &format!("/weapons/{place}/{field}"), setting)
        }));
    }
    for (group, part, fields) in GROUPS {
        knobs.extend(fields.iter().map(|&(field, label, setting)| {
            Knob::new(group, label, &format!("{part}/{field}"), setting)
        }));
    }
    knobs
}
