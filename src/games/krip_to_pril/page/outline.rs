//! The sections on the battle, the sequence, moving and winning.

use super::inches;
use crate::games::krip_to_pril::numbers::{Numbers, Profile};
use crate::rulebook::prelude::*;

pub fn battle(numbers: &Numbers) -> Vec<Block> {
    let levels = |unit: &Profile| vec![unit.name.clone(), unit.levels.to_string()];
    let levels = numbers.profiles.iter().map(levels).collect();
    vec![
        Block::text(
            "Eight German units attack seven British, who are stretched thin between two towns \
             4 ft apart: Krip in the west and Pril in the east. A unit is one stand.",
        ),
        Block::table(Source::Article, &["Unit", "Efficiency levels"], levels),
        Block::supplied(
            "The table is 5 × 3 ft. The Germans have five infantry units and the British four, \
             and each side has two light tanks and a heavy one. You may choose other forces, \
             and other tables, on which the towns may be nearer.",
        ),
        Block::ruling(
            "The Germans form up 6 in from the north edge, opposite the westernmost town. One British \
             unit holds that town alone. The rest are evenly spaced over the further three fifths of \
             the way to the easternmost town, with the tanks in the middle.",
        ),
    ]
}

pub fn bound(numbers: &Numbers) -> Vec<Block> {
    let full_move = inches(numbers.full_move);
    let phases = [
        ("a", "Active side", format!("Every unit may move {full_move}")),
        ("b", "Other side", format!("Every tank may move {full_move}")),
        ("c", "Active side", "Chosen units move or fire, until the dice call a halt".into()),
        ("d", "Other side", "Every unit may fire".into()),
        ("e", "By card", "Artillery and aircraft".into()),
        ("f", "Both, active first", "Reaction points buy more moves and shots".into()),
        ("g", "Both", "Close assaults are fought".into()),
        ("h", "Both", "Casualty markers are diced".into()),
    ];
    let rows = phases.map(|(letter, who, what)| vec![format!("({letter})"), who.into(), what]);
    vec![
        Block::text("The sides take turns to be active, for one bound of eight phases."),
        Block::table(Source::Article, &["Phase", "Who", "What"], rows.into()),
        Block::ruling(
            "The Germans are active in the first bound. A phase in which nobody could do anything \
             is passed over. All throws are of percentage dice.",
        ),
    ]
}

pub fn moving(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "A move is up to {}, for infantry and tanks alike.",
            inches(numbers.full_move)
        )),
        Block::ruling(
            "A move is a straight line, measured at the centre of the stand. Terrain does not slow \
             it, and facing does not matter. It may pass through friends but not through the enemy, \
             and may not leave the table. Unless it is an assault, it ends clear of every other stand.",
        ),
        Block::ruling(
            "In phases (a) and (b), one order can move the whole force. Until you end \
             the phase you may change any unit's move, measuring from where it began, unless it \
             has made an assault.",
        ),
    ]
}

pub fn chosen_units(numbers: &Numbers) -> Vec<Block> {
    // In millionths, which is exact for the standard steps.
    let mut reached: u32 = 1_000_000;
    let mut rows = Vec::new();
    for unit in 1..=10 {
        let stop = numbers.stop_chance(unit);
        rows.push(vec![unit.to_string(), percentage(reached), format!("{stop}%")]);
        reached = reached * u32::from((100 - stop).unsigned_abs()) / 100;
        if reached == 0 {
            break;
        }
    }
    vec![
        Block::text(
            "The active side picks units one at a time, and each either moves or fires. After each \
             it throws to see whether it is stopped, and the risk grows every time.",
        ),
        Block::table(
            Source::Article,
            &["Unit", "Chance that it gets to act", "Stop chance after it"],
            rows,
        ),
        Block::ruling("No unit acts twice in this phase, and the side may stop when it likes."),
    ]
}

/// "48%", "19.2%", "3.84%".
fn percentage(millionths: u32) -> String {
    let digits = format!("{}.{:02}", millionths / 10_000, millionths % 10_000 / 100);
    format!("{}%", digits.trim_end_matches('0').trim_end_matches('.'))
}

pub fn reaction(numbers: &Numbers) -> Vec<Block> {
    let reaction = &numbers.reaction;
    vec![
        Block::text(format!(
            "Each side begins with {} reaction points (RP). An order for one unit to move or fire \
             costs {}, and arrives on a throw of {} or less. If it does not, the points are gone all \
             the same. The active side gives its orders first. Unspent points are kept.",
            reaction.start, reaction.cost, reaction.received
        )),
        Block::supplied(format!(
            "From the second bound on, each side gains {} RP as the bound begins, up to {}.",
            reaction.gain, reaction.most
        )),
        Block::ruling(
            "A unit may be sent any number of orders, whatever it did earlier in the bound.",
        ),
    ]
}

pub fn winning(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::supplied(format!(
            "A side is beaten as soon as it has lost more than half its units. The Germans also \
             win by holding every town at the end of a bound, and the British by lasting {} bounds.",
            numbers.bounds
        )),
        Block::ruling(
            "To hold a town is to have a unit in it while the enemy has none. Phases (g) and (h) \
             are played out before losses are counted; if both sides are then beaten, or by the same \
             round of morale checks, the attack has failed and the British win.",
        ),
    ]
}
