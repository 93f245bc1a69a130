//! The numbers that a player may change, which is all of them, and the limits on each.

use super::numbers::Numbers;
use crate::rulebook::prelude::*;

const COST: Setting = Setting::whole(1, 6);
/// Together these never come to more than a pool can hold.
const SAVE: Setting = Setting::whole(0, 3);
const MOVE: Setting = inches(2, 10);
const NEAR: Setting = inches(1, 12);

const fn inches(min: i32, max: i32) -> Setting {
    Setting::Length { min: Length::inches(min), max: Length::inches(max) }
}

const WEAPON: &[Field] = &[
    ("name", "Name", Setting::Name),
    ("fire/0", "Dice in the first band", Setting::whole(1, 10)),
    ("fire/1", "In the second", Setting::whole(0, 10)),
    ("fire/2", "In the third", Setting::whole(0, 10)),
    ("fire/3", "Beyond", Setting::whole(0, 10)),
    ("close", "In close combat", Setting::whole(1, 10)),
    ("issued/0", "Allied privates who carry it instead", Setting::whole(0, 12)),
    ("issued/1", "German privates who carry it instead", Setting::whole(0, 12)),
];

const GROUPS: &[Group] = &[
    (
        "Action points",
        "/costs",
        &[
            ("dive", "Dive to cover", COST),
            ("safe_move", "Safe move", COST),
            ("move_to_cover", "Move ending in cover", COST),
            ("move_in_open", "Move in the open", COST),
            ("advance", "Advance", COST),
            ("fire", "Fire", COST),
            ("aim", "Aim", COST),
            ("prime", "Prime grenades", COST),
            ("throw", "Throw grenades", COST),
            ("assault", "Close assault", COST),
            ("motivate", "Motivate", COST),
            ("unsuppress", "Unsuppress", COST),
            ("rally", "Rally", COST),
            ("orders", "Give orders", COST),
            ("each_in_group", "Each private in a group", Setting::whole(1, 2)),
            ("lift", "Pick up a casualty", COST),
        ],
    ),
    (
        "Hits and wounds",
        "",
        &[
            ("needs", "A hit or a save needs", Setting::whole(4, 6)),
            ("loader", "A loader’s dice in close combat", Setting::whole(1, 10)),
            ("harm/dead", "A wound roll kills up to", Setting::whole(1, 2)),
            ("harm/light_wound", "It wounds up to", Setting::whole(3, 5)),
            ("harm/grenade_misses", "A grenade misses up to", Setting::whole(1, 3)),
            ("harm/grenade_suppresses", "It suppresses up to", Setting::whole(4, 6)),
        ],
    ),
    (
        "Saving dice",
        "/saves",
        &[
            ("basic", "Always", Setting::whole(1, 2)),
            ("long_range", "At the longest range", SAVE),
            ("crossing", "Crossing the line of fire", SAVE),
            ("light", "In light cover, or near cover", SAVE),
            ("heavy", "In heavy cover", SAVE),
            ("dug_in", "In a trench or pillbox", Setting::whole(0, 4)),
            ("close_heavy", "Close combat, in hard cover", SAVE),
            ("close_dug_in", "Close combat, dug in", SAVE),
        ],
    ),
    (
        "Distances",
        "/distances",
        &[
            ("full_move", "A move", MOVE),
            ("carrying", "A move with a casualty", MOVE),
            ("dive", "A dive", inches(1, 4)),
            ("rout", "A rout", MOVE),
            ("assault", "A close assault", MOVE),
            ("bands/0", "First range band", inches(2, 9)),
            ("bands/1", "Second range band", inches(10, 18)),
            ("bands/2", "Third range band", inches(19, 48)),
            ("crossing", "Crossing counts beyond", NEAR),
            ("near_cover", "Near cover", inches(1, 4)),
            ("bunched", "Bunched", inches(1, 3)),
            ("spray", "Width of a spray", NEAR),
            ("beside", "Beside a leader or a gun", inches(2, 4)),
            ("command", "Command", NEAR),
            ("command_in_sight", "Command, in sight", NEAR),
            ("command_in_quiet", "Command, in sight and not under fire", inches(1, 18)),
            ("grenade", "Grenade", inches(1, 8)),
            ("grenade_at_house", "Grenade into a house", inches(1, 8)),
            ("blast", "Blast", inches(1, 3)),
            ("blast_in_trench", "Blast along a trench", inches(1, 3)),
            ("hidden", "Hidden men are found at", inches(12, 24)),
        ],
    ),
    (
        "Scenarios",
        "/aims",
        &[
            ("zone", "Size of an objective", inches(2, 8)),
            ("turns_to_hold", "Turns to hold the centre", Setting::whole(1, 9)),
            ("losses_allowed", "Losses allowed in a rescue", Setting::whole(0, 12)),
            ("lull", "Quiet turns that end a game", Setting::whole(5, 30)),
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
    knobs
}
