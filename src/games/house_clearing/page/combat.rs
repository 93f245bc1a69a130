//! Firing and fighting, and the enemy who will do neither.

use super::cm;
use crate::games::house_clearing::numbers::{Numbers, Sidearm};
use crate::rulebook::prelude::*;

pub fn runners(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "A runner goes {} at once and {} each turn after, towards the nearest other building \
             without your men. Those who have not acted may shoot at him. Once there he hides, and \
             takes the place of the next card drawn for that building. With nowhere to go, he \
             rolls.",
            cm(numbers.distances.runner_exit),
            cm(numbers.distances.normal)
        )),
        Block::results("Die", &numbers.cornered),
        Block::ruling(
            "He counts as moving normally, is slowed like anyone else after his first dash, and is \
             safe on reaching the wall. He stays away from the windows until a draw turns him up. \
             One who gives up in the open walks over to your nearest man.",
        ),
    ]
}

pub fn prisoners(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "Prisoners need guards to the end, one for every {}, and may not be harmed. A guard \
             can march his along at {} a turn.",
            numbers.prisoners_a_guard,
            cm(numbers.distances.escort)
        )),
        Block::ruling(
            "A guard neither searches nor fires. Guards are posted for you at the end of each \
             turn, poorest shots first, and any man at hand can take over. A group that moves off \
             leaves a guard behind, unless someone who is staying will do. A prisoner with no \
             guard hides again, or runs if he is in the open, and no longer counts as having given \
             up. If every survivor is a guard, prisoners are paired up to free one; if that cannot \
             be done, the game ends.",
        ),
    ]
}

pub fn fire(numbers: &Numbers) -> Vec<Block> {
    let fire = &numbers.fire;
    let weapons = numbers.weapons.iter().map(|weapon| {
        vec![weapon.name.clone(), weapon.factor.to_string(), weapon.range.map_or("Any".into(), cm)]
    });
    let medium = format!("Range over {}, up to {}", cm(fire.medium_beyond), cm(fire.long_beyond));
    let long = format!("Range over {}", cm(fire.long_beyond));
    vec![
        Block::text(
            "Start from the weapon’s score and add what applies. That is the roll you need.",
        ),
        Block::table(Source::Article, &["Weapon", "Needs", "Range"], weapons.collect()),
        Block::modifiers(
            "When",
            &[
                ("The target is at a window or in cover", fire.cover),
                ("The firer moved cautiously", fire.firer_cautious),
                ("The firer moved normally", fire.firer_normal),
                ("The target moved cautiously", fire.target_cautious),
                ("The target moved normally", fire.target_normal),
                (&medium, fire.medium_range),
                (&long, fire.long_range),
                ("The firer is suppressed", fire.suppressed),
            ],
        ),
        Block::results("Die − needed", &fire.results),
        Block::text(
            "A suppressed man moves at half speed until the end of the next turn, and a second \
             suppression neutralizes him. A neutralized man can neither move nor fire until then, \
             and is suppressed for a turn afterwards.",
        ),
        Block::ruling(
            "Nothing hits automatically, and a shot that no roll could affect is not rolled. Any \
             other repeated result restarts the wait. Shooting back is free, and happens only \
             where a table allows it. Nobody fires into a fight, or from outside into a building \
             that holds one of his own side, prisoners apart.",
        ),
    ]
}

pub fn hand_to_hand(numbers: &Numbers) -> Vec<Block> {
    let adds = &numbers.hand_to_hand;
    let sidearms = [
        Sidearm::RifleButt,
        Sidearm::EntrenchingTool,
        Sidearm::Bayonet,
        Sidearm::Sword,
        Sidearm::Pistol,
    ];
    let mut modifiers = sidearms.map(|sidearm| numbers.sidearm(sidearm)).to_vec();
    modifiers.extend([
        ("He starts the fight", adds.starting),
        ("His target is in cover", adds.cover),
        ("He is suppressed", adds.suppressed),
    ]);
    let carried = numbers
        .weapons
        .iter()
        .map(|weapon| vec![weapon.name.clone(), numbers.sidearm(weapon.sidearm).0.into()]);
    vec![
        Block::text(
            "Both men roll. The lower total is out of action, and a tie is fought again next turn.",
        ),
        Block::modifiers("With, or when", &modifiers),
        Block::ruling(format!(
            "The two must share a building, or be in sight and within {} in the open, where cover \
             counts as it does for a shot. A tie goes on without the bonus for starting, and uses \
             up each man’s next action. A neutralized man fights as if suppressed.",
            cm(numbers.supplied.arms_length)
        )),
        Block::table(Source::Supplied, &["Armed with", "Fights with"], carried.collect()),
    ]
}
