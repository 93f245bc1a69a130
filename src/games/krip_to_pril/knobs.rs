//! The numbers that a player may change. Within these limits no sum overflows, the odds can be
//! counted, and every phase ends.

use super::numbers::Numbers;
use super::units::Arm;
use crate::rulebook::prelude::*;

const UNIT: &[Field] = &[
    ("name", "Name", Setting::Name),
    ("levels", "Efficiency levels", Setting::whole(1, 9)),
    ("range", "Range, in inches", Setting::whole(1, 60)),
    ("hit", "Hit chance", Setting::whole(0, 100)),
    ("combat", "Combat points", Setting::whole(0, 100)),
];

const ISSUED: &[Field] = &[
    ("issued/0", "In place of German infantry", Setting::whole(0, 8)),
    ("issued/1", "In place of British infantry", Setting::whole(0, 8)),
];

const BARRAGE: &[Field] = &[
    ("cards", "Cards for each side", Setting::whole(0, 10)),
    ("throws", "Throws", Setting::whole(1, 4)),
    ("hit", "Hit chance", Setting::whole(0, 100)),
];

const BOUND: &[Field] = &[
    ("bounds", "Bounds that the British must last", Setting::whole(1, 60)),
    ("full_move", "A move, in inches", Setting::whole(1, 24)),
    ("stop_step", "Stop chance for each chosen unit", Setting::whole(0, 100)),
    ("support/drawn", "Support cards drawn", Setting::whole(0, 6)),
    ("support/blanks", "Blank support cards", Setting::whole(1, 20)),
];

const FIRE: &[Field] = &[
    ("throws", "Throws", Setting::whole(1, 3)),
    ("cover", "Target in cover", Setting::whole(-100, 0)),
    ("long_range", "Over half range", Setting::whole(-100, 0)),
    ("infantry_at_tank", "Infantry at a tank", Setting::whole(-100, 0)),
    ("least", "Least chance", Setting::whole(0, 100)),
];

const LOSSES: &[Field] = &[
    ("losses/hit", "Loss points for a hit", Setting::whole(1, 50)),
    ("losses/level", "Loss points to a level", Setting::whole(10, 99)),
    ("losses/marker/0", "A marker, on 1 to 25", Setting::whole(0, 50)),
    ("losses/marker/1", "A marker, on 26 to 50", Setting::whole(0, 50)),
    ("losses/marker/2", "A marker, on 51 to 75", Setting::whole(0, 50)),
    ("losses/marker/3", "A marker, on 76 to 100", Setting::whole(0, 50)),
    ("morale/pass", "Morale passes on", Setting::whole(0, 100)),
    ("morale/earlier_level", "For each level lost before", Setting::whole(-100, 0)),
    ("fall_back", "Falling back, in inches", Setting::whole(1, 24)),
];

const REACTION: &[Field] = &[
    ("start", "At the start", Setting::whole(0, 30)),
    ("gain", "Gained each bound", Setting::whole(0, 30)),
    ("most", "Most that can be held", Setting::whole(0, 30)),
    ("cost", "Cost of an order", Setting::whole(1, 30)),
    ("received", "Chance that it arrives", Setting::whole(0, 100)),
];

const ASSAULT: &[Field] = &[
    ("winner", "Winner's loss points", Setting::whole(0, 50)),
    ("loser", "Loser's loss points", Setting::whole(0, 50)),
    ("tie", "Each, in a tie", Setting::whole(0, 50)),
];

const GROUPS: &[Group] = &[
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
        knobs.extend(Knob::weapon(at, &profile.name, UNIT));
        if at != Arm::Infantry as usize {
            knobs.extend(Knob::weapon(at, &profile.name, ISSUED));
        }
    }
    knobs.extend(Knob::groups(GROUPS));
    knobs
}
