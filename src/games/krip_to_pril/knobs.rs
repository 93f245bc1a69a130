//! The numbers that a player may change as house rules.

use super::numbers::Numbers;
use super::units::Arm;
use crate::rules::{HouseRules, Knob, Setting};

/// A label, the number's name within its group, and its least and greatest values.
type Row = (&'static str, &'static str, i32, i32);

const UNIT: &[Row] = &[
    ("Efficiency levels", "levels", 1, 9),
    ("Range, in inches", "range", 1, 60),
    ("Hit chance", "hit", 0, 100),
    ("Combat points", "combat", 0, 100),
];

const ISSUED: &[Row] = &[
    ("In place of German infantry", "issued/0", 0, 8),
    ("In place of British infantry", "issued/1", 0, 8),
];

const BARRAGE: &[Row] = &[
    ("Cards for each side", "cards", 0, 10),
    ("Throws", "throws", 1, 4),
    ("Hit chance", "hit", 0, 100),
];

const BOUND: &[Row] = &[
    ("Bounds that the British must last", "bounds", 1, 60),
    ("A move, in inches", "full_move", 1, 24),
    ("Stop chance for each chosen unit", "stop_step", 0, 100),
    ("Support cards drawn", "support/drawn", 0, 6),
    ("Blank support cards", "support/blanks", 1, 20),
];

const FIRE: &[Row] = &[
    ("Throws", "throws", 1, 3),
    ("Target in cover", "cover", -100, 0),
    ("Over half range", "long_range", -100, 0),
    ("Infantry at a tank", "infantry_at_tank", -100, 0),
    ("Least chance", "least", 0, 100),
];

const LOSSES: &[Row] = &[
    ("Loss points for a hit", "losses/hit", 1, 50),
    ("Loss points to a level", "losses/level", 10, 99),
    ("A marker, on 1 to 25", "losses/marker/0", 0, 50),
    ("A marker, on 26 to 50", "losses/marker/1", 0, 50),
    ("A marker, on 51 to 75", "losses/marker/2", 0, 50),
    ("A marker, on 76 to 100", "losses/marker/3", 0, 50),
    ("Morale passes on", "morale/pass", 0, 100),
    ("For each level lost before", "morale/earlier_level", -100, 0),
    ("Falling back, in inches", "fall_back", 1, 24),
];

const REACTION: &[Row] = &[
    ("At the start", "start", 0, 30),
    ("Gained each bound", "gain", 0, 30),
    ("Most that can be held", "most", 0, 30),
    ("Cost of an order", "cost", 1, 30),
    ("Chance that it arrives", "received", 0, 100),
];

const ASSAULT: &[Row] = &[
    ("Winner's loss points", "winner", 0, 50),
    ("Loser's loss points", "loser", 0, 50),
    ("Each, in a tie", "tie", 0, 50),
];

const GROUPS: [(&str, &str, &[Row]); 7] = [
    ("The bound", "", BOUND),
    ("Fire", "/fire", FIRE),
    ("Losses and morale", "", LOSSES),
    ("Artillery", "/support/artillery", BARRAGE),
    ("Aircraft", "/support/aircraft", BARRAGE),
    ("Reaction points", "/reaction", REACTION),
    ("Close assault", "/assault", ASSAULT),
];

pub fn knobs(house_rules: &HouseRules) -> Vec<Knob> {
    let numbers = Numbers::with(house_rules).unwrap_or_else(|_| Numbers::standard());
    let mut knobs = Vec::new();
    for (at, profile) in numbers.profiles.iter().enumerate() {
        let path = format!("/weapons/{at}");
        knobs.push(Knob::new(&profile.name, "Name", &format!("{path}/name"), Setting::Name));
        knobs.extend(group(&profile.name, &path, UNIT));
        if at != Arm::Infantry as usize {
            knobs.extend(group(&profile.name, &path, ISSUED));
        }
    }
    knobs.extend(GROUPS.into_iter().flat_map(|(heading, path, rows)| group(heading, path, rows)));
    knobs
}

fn group(heading: &str, path: &str, rows: &[Row]) -> Vec<Knob> {
    let knob = |&(label, name, min, max): &Row| {
        Knob::new(heading, label, &format!("{path}/{name}"), Setting::Whole { min, max })
    };
    rows.iter().map(knob).collect()
}
