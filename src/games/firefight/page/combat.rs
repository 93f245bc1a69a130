//! The rule page: fire, and what comes of it.

use crate::games::firefight::numbers::{Arms, Numbers};
use crate::games::firefight::view::inches;
use crate::rulebook::prelude::*;

pub fn fire(numbers: &Numbers) -> Vec<Block> {
    let (distances, saves) = (&numbers.distances, &numbers.saves);
    let [short, medium, long] = distances.bands.map(inches);
    let weapon = |arms: &Arms| {
        let dice = arms.fire.iter().chain([&arms.close]);
        let dice = dice.map(|&dice| if dice == 0 { "–".into() } else { dice.to_string() });
        [arms.name.clone()].into_iter().chain(dice).collect()
    };
    let save = |(reason, dice): (String, i8)| vec![reason, signed(dice.into())];
    let reasons = [
        ("Always".into(), saves.basic),
        (format!("Beyond {long}"), saves.long_range),
        (
            format!("Moved over {} across the line of fire", inches(distances.crossing)),
            saves.crossing,
        ),
        (
            format!("In light cover, or within {} of any cover", inches(distances.near_cover)),
            saves.light,
        ),
        ("Or in heavy cover: a building, a wall, a crater".into(), saves.heavy),
        ("Or in a trench or pillbox".into(), saves.dug_in),
    ];
    vec![
        Block::text(format!(
            "The firer throws his weapon’s dice, and each {}+ is a hit. The target throws his saving \
             dice, and each {0}+ cancels one. Every hit that is left means a wound roll.",
            numbers.needs
        )),
        Block::supplied(format!(
            "Short range is up to {short}, medium up to {medium} and long up to {long}. The examples \
             fix only the MG42’s dice at long and extreme range, and the close combat dice of the \
             MG42, carbine and Garand."
        )),
        Block::table(
            Source::Supplied,
            &["Weapon", "Short", "Medium", "Long", "Extreme", "Close combat"],
            numbers.weapons.iter().map(weapon).collect(),
        ),
        Block::table(Source::Article, &["Saving dice", "Dice"], reasons.map(save).into()),
        Block::supplied(
            "The dice for crossing and for a trench are ours. A wall or hedge covers a man who is close behind it.",
        ),
        Block::text(format!(
            "A man may aim if he is in command or has a support weapon, or else if he is not under \
             fire and no enemy is within {}.",
            inches(distances.assault)
        )),
        Block::supplied(
            "Aiming adds one die to his next shot this turn, unless he moves or is suppressed first.",
        ),
        Block::text(format!(
            "Men with no more than {} between their bases are bunched. Automatic fire gains half its \
             dice again to spray them, so long as all are within {} of each other.",
            inches(distances.bunched),
            inches(distances.spray)
        )),
        Block::ruling(
            "The target takes the full dice. The extra, rounded down, are shared evenly among the \
             others whom the firer can see, spotted or not. Bunching costs no saving dice. At a real \
             table, a range that is too close to call takes a d6: 4 or more gives the nearer band.",
        ),
    ]
}

pub fn targets(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "A man in cover more than {} away cannot be shot at, unless one of these holds:",
            inches(numbers.distances.bands[1])
        )),
        Block::Steps(vec![
            "The firer saw him move there, or fire from there.".into(),
            "The leader of the firer’s group, or one who ordered him to cover the place, saw that."
                .into(),
            "The firer has orders to cover the place, and a friend has orders to clear it.".into(),
            "Friends are putting automatic fire, or three or more single shots, on him.".into(),
        ]),
        Block::ruling(
            "A man has seen it if he has a line of sight and has not moved since it happened. Anyone \
             with a line of sight can also pick out an enemy who fired this turn or the last. Friends’ \
             fire marks a man until he moves or is no longer under fire.",
        ),
        Block::text("Left to himself, a man fires at the closest and easiest target."),
        Block::ruling(
            "So he may not pass over an enemy who is nearer and has no more saving dice. Men in a \
             group, or with orders about the place, fire as they are told. Nobody fires into a close \
             combat. At a real table the players judge which target comes first.",
        ),
    ]
}

pub fn simultaneous() -> Vec<Block> {
    vec![
        Block::text(
            "A shot can be taken as happening during the enemy’s last phase, while his men were still moving.",
        ),
        Block::ruling(
            "It may catch a man at any point of the way, with whatever cover he had there. The app \
             draws those moves, and takes the point that is best for the firer. A man who has to make \
             a wound roll stops at that point. The chance lasts until the firing side has had a \
             phase and the other begins a new one.",
        ),
    ]
}

pub fn teams(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text("An MG42 has a gunner and a loader, who act together for one cost."),
        Block::ruling(format!(
            "They must be within {} of each other. The loader does not fire while he serves the gun, \
             and has {} in close combat. Without an able loader, the gun fires as an LMG. If the \
             gunner is killed, a loader beside him takes it over. Both count towards the cost of a group.",
            inches(numbers.distances.beside),
            counted(numbers.loader.into(), "die", "dice")
        )),
    ]
}

pub fn wounds(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::results("Wound roll, d6", &numbers.wound_table()),
        Block::text(
            "A lightly wounded man takes 1 from every die that he rolls, and can neither dive nor \
             assault. A second light wound kills him.",
        ),
        Block::ruling(
            "A 6 still hits or saves. No scenario here has medics to save a man with two wounds.",
        ),
    ]
}

pub fn nerve(numbers: &Numbers) -> Vec<Block> {
    let row = |cells: [&str; 3]| cells.map(Into::into).into();
    let (far, close) = (inches(numbers.distances.rout), inches(numbers.distances.command));
    vec![
        Block::text(
            "Suppressions add up. A man with any can only dive to cover. As the turn ends he rolls a \
             d6, where S is how many he has.",
        ),
        Block::table(
            Source::Article,
            &["Who", "Routs on", "Sheds one on"],
            vec![
                row(["Most men", "S+1 or less", "S+3 or more"]),
                row(["A supported leader", "S or less", "S+2 or more"]),
            ],
        ),
        Block::text(format!(
            "A leader is supported by a friend within {close}, or between him and the enemy. A natural \
             6 always sheds one and earns another roll, at +1 for each 6 so far. A man who routs runs \
             {far} from the enemy by the safest way. He surrenders if every way leads nearer to them, \
             or if one is closer than {far} and closer than any friend.",
        )),
        Block::ruling(
            "The extra rolls cannot rout him. A routing man loses his suppressions and takes no more. \
             Until rallied he runs again each turn, and is gone when that takes him off his own edge. \
             A way out must be half a run long, and a friend between must be close to the line. \
             A man who routs in close combat surrenders.",
        ),
    ]
}
