//! The sections on fire, close assault and what they do to a unit.

use super::inches;
use crate::games::krip_to_pril::losses::marker_table;
use crate::games::krip_to_pril::numbers::{Numbers, Profile};
use crate::games::krip_to_pril::support::Weapon;
use crate::rulebook::prelude::*;

pub fn fire(numbers: &Numbers) -> Vec<Block> {
    let fire = &numbers.fire;
    let profile =
        |unit: &Profile| vec![unit.name.clone(), inches(unit.range), format!("{}%", unit.hit)];
    let modifiers = [
        (fire.cover, "The target is in a town or wood"),
        (fire.long_range, "The target is beyond half range"),
        (fire.infantry_at_tank, "Infantry fire at a tank"),
    ];
    let modifiers = modifiers.map(|(value, when)| vec![signed(value.into()), when.into()]);
    vec![
        Block::text(format!(
            "A unit that fires makes {}, and each hit costs its target {} loss points. In phase \
             (d) every unit of the side that is not active may fire.",
            counted(fire.throws.into(), "throw", "throws"),
            numbers.losses.hit
        )),
        Block::table(
            Source::Supplied,
            &["Firer", "Range", "Hits on, or under"],
            numbers.profiles.iter().map(profile).collect(),
        ),
        Block::table(Source::Supplied, &["Add", "When"], modifiers.into()),
        Block::supplied(format!(
            "The chance is never under {}. The firer must see its target. Units in contact neither \
             fire nor are fired at.",
            fire.least
        )),
        Block::ruling(
            "Range is from edge to edge of the stands, and sight from centre to centre. A unit is \
             in a town or wood if its centre is. Either blocks sight, unless one of the two units \
             is in it. Other units never do.",
        ),
    ]
}

pub fn losses(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "Every {} loss points strike off one efficiency level, and the rest are carried over. \
             Each level lost brings a casualty marker and a morale check. A unit with no levels \
             left is destroyed.",
            numbers.losses.level
        )),
        Block::ruling(
            "Until then it moves and fights at full strength. Nothing is ever recovered.",
        ),
    ]
}

pub fn morale(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text("A unit that fails a morale check falls back."),
        Block::supplied(format!(
            "It passes on {} or less, {} for each level that it had lost before. Each failure takes \
             it back {}, and if that is off the table it is lost.",
            numbers.morale.pass,
            signed(numbers.morale.earlier_level.into()),
            inches(numbers.fall_back)
        )),
        Block::ruling(
            "Checks wait until the end of the phase, or of a side's half of phase (f), so that \
             several units can fire at one target where it stands. Germans fall back due north and \
             British due south, to the nearest spot with room. The centre of the stand decides \
             whether it has left the table.",
        ),
    ]
}

pub fn support(numbers: &Numbers) -> Vec<Block> {
    let row = |(weapon, target): (Weapon, &str)| {
        let barrage = weapon.barrage(numbers);
        let throws = format!("{} at {}%", barrage.throws, barrage.hit);
        vec![capitalised(weapon.name()), barrage.cards.to_string(), throws, target.into()]
    };
    let weapons = [(Weapon::Artillery, "One that a friend can see"), (Weapon::Aircraft, "Any")];
    vec![
        Block::text("Cards decide which side gets artillery or an air strike."),
        Block::supplied(format!(
            "Draw {} from a deck of those below and {}. It is shuffled afresh when it runs out. \
             Each hit costs {} loss points.",
            counted(numbers.support.drawn.into(), "card", "cards"),
            counted(numbers.support.blanks.into(), "blank", "blanks"),
            numbers.losses.hit
        )),
        Block::table(
            Source::Supplied,
            &["Card", "For each side", "Throws", "Target"],
            weapons.map(row).into(),
        ),
        Block::ruling(
            "The card's owner picks the target. Cover and range make no difference, but a unit in \
             contact is safe from both. A card with no target is wasted.",
        ),
    ]
}

pub fn assault(numbers: &Numbers) -> Vec<Block> {
    let costs = &numbers.assault;
    let points = |unit: &Profile| vec![unit.name.clone(), unit.combat.to_string()];
    let points = numbers.profiles.iter().map(points).collect();
    vec![
        Block::text(format!(
            "Each of two units in contact throws, and adds its combat points. The higher total \
             wins, and takes {} loss points. The loser takes {} and a casualty marker, and falls \
             back {}.",
            costs.winner,
            costs.loser,
            inches(numbers.fall_back)
        )),
        Block::table(Source::Article, &["Unit", "Combat points"], points),
        Block::supplied(format!(
            "The infantry's points are ours. Each further unit in contact adds half its points. In \
             a tie each takes {} loss points, and they stay in contact.",
            costs.tie
        )),
        Block::ruling(
            "Any move may be an assault on an enemy whose stand is within a move of the unit's own. \
             Lining up against it is free: the unit takes the nearest side that has room, and that it \
             can reach without crossing an enemy. Units in contact cannot move.",
        ),
        Block::ruling(
            "Assaults are fought in the order that they were made. The strongest attacker leads, \
             and only it and its target suffer the result. A helper must touch the opposing leader. \
             No unit fights or helps twice in a bound; any still in contact fight in the next.",
        ),
        Block::ruling(
            "A level lost in an assault brings its own marker and morale check, so a loser may fall \
             back twice.",
        ),
    ]
}

pub fn markers(numbers: &Numbers) -> Vec<Block> {
    let rows = marker_table(numbers).rows().into_iter();
    let rows = rows.map(|row| vec![row.scores(), row.result.to_string()]);
    vec![
        Block::text("A unit with casualty markers throws for further losses."),
        Block::table(Source::Supplied, &["Throw", "Each marker costs"], rows.collect()),
        Block::supplied(
            "The marker is then removed. One earned in this phase waits for the next bound.",
        ),
    ]
}
