//! The rule page: the aim, the turn, leaders and movement.

use crate::games::firefight::ALLIES;
use crate::games::firefight::ending::NIGHTFALL;
use crate::games::firefight::numbers::Numbers;
use crate::games::firefight::scenario::Scenario;
use crate::games::firefight::view::inches;
use crate::rulebook::prelude::*;

pub fn scenarios(numbers: &Numbers) -> Vec<Block> {
    let row = |scenario: Scenario| vec![scenario.name().into(), scenario.aim(ALLIES, numbers)];
    vec![
        Block::text(
            "Two squads meet, one figure to a man. Most soldiers under fire do very little, so a \
             side has only a few action points (AP) a turn, and leaders are what stretch them.",
        ),
        Block::ruling(
            "In any scenario, a side is beaten once two thirds of its men are dead, taken, fled or routing.",
        ),
        Block::table(
            Source::Supplied,
            &["Scenario", "The Allies must"],
            Scenario::ALL.iter().copied().map(row).collect(),
        ),
        Block::ruling(format!(
            "The first and third are encounters, with the same aim for both sides. In the rest the \
             Germans defend. A game also ends at any turn limit, with turn {NIGHTFALL}, or after {} turns \
             in which nobody is hurt, lost or brought to safety. A defender then wins. An encounter \
             goes to the last side to have held the centre, or else to the one that has lost the \
             smaller share of its men, or else to the Germans.",
            numbers.aims.lull
        )),
        Block::ruling(format!(
            "Objectives are judged as each turn ends. A routing man holds nothing, and a suppressed \
             one does not leave the table. A man within {} of a stretcher case can pick him up. The \
             bearer cannot fight or dive, and drops him on being killed, routed or assaulted. Nobody \
             fires at a stretcher case. An officer who flees the table has got away.",
            inches(numbers.distances.beside)
        )),
    ]
}

pub fn turn() -> Vec<Block> {
    let steps = [
        "Each side throws three dice and adds the best two. That is its AP for the turn.",
        "The side with more AP takes one action and pays for it. It carries on for as long as it is ahead. Once it is level or behind, the other side acts. A run of actions is a phase.",
        "When neither has any AP, routing men run on and suppressed men test their nerve.",
        "Any close combat is fought to a finish, and then objectives are judged.",
    ];
    vec![
        Block::Steps(steps.map(Into::into).into()),
        Block::text(
            "If the throws are level, a defender says who starts. In an encounter, both throw again.",
        ),
        Block::ruling(
            "A man may act any number of times in a turn. A side may give up all the AP it has left.",
        ),
        Block::ruling(
            "By link, an absent player may hold his points. The other side’s phase then goes on until \
             it has none, and all its moves can still be fired on.",
        ),
    ]
}

pub fn actions(numbers: &Numbers) -> Vec<Block> {
    let costs = &numbers.costs;
    let rows = |rows: &[(&str, u8)]| {
        rows.iter().map(|(name, cost)| vec![(*name).into(), cost.to_string()]).collect()
    };
    let printed = [
        ("Dive to cover", costs.dive),
        ("Move ending in cover", costs.move_to_cover),
        ("Advance", costs.advance),
        ("Fire", costs.fire),
        ("Close assault", costs.assault),
        ("Motivate", costs.motivate),
        ("Form a group, for each private", costs.each_in_group),
    ];
    let supplied = [
        ("Safe move", costs.safe_move),
        ("Move in the open", costs.move_in_open),
        ("Aim", costs.aim),
        ("Prime grenades", costs.prime),
        ("Throw grenades", costs.throw),
        ("Unsuppress", costs.unsuppress),
        ("Rally", costs.rally),
        ("Give orders", costs.orders),
        ("Pick up a casualty", costs.lift),
    ];
    vec![
        Block::text(
            "The tables of the original are lost. These costs follow from its text and examples.",
        ),
        Block::table(Source::Article, &["Action", "AP"], rows(&printed)),
        Block::table(Source::Supplied, &["Action", "AP"], rows(&supplied)),
    ]
}

pub fn leaders(numbers: &Numbers) -> Vec<Block> {
    let distances = &numbers.distances;
    vec![
        Block::text(format!(
            "NCOs and officers are leaders. One commands any man within {}, any that he can see \
             within {}, and any that he can see within {} who is not under fire. A man who is \
             carrying out orders is in command wherever he is.",
            inches(distances.command),
            inches(distances.command_in_sight),
            inches(distances.command_in_quiet)
        )),
        Block::ruling(
            "A man is under fire if he, or a man bunched with him, was shot at this turn or the \
             last. A leader who is suppressed, routing or in close combat commands nobody.",
        ),
        Block::text(format!(
            "A quality roll is a d6 that must beat the leader’s quality, normally 2. Add 1 if leader \
             and man are within {}. Each of these needs one, and a man in the leader’s command:",
            inches(distances.beside)
        )),
        Block::Steps(vec![
            "Motivate: he ignores his first suppression this turn, and until then may aim under fire.".into(),
            "Unsuppress: he sheds one suppression. A suppressed leader can try this on himself."
                .into(),
            "Rally: he stops routing.".into(),
        ]),
        Block::ruling(
            "Orders need no roll. They name a building, or the spot where an enemy is. Orders to \
             cover it last until the man moves. Orders to clear it last until he is inside, and \
             make a move safe only if it is towards the place. Both end if he attacks somewhere else or routs, or if \
             the enemy leaves that spot. They do not let a leader motivate, unsuppress or rally him from afar.",
        ),
    ]
}

pub fn groups() -> Vec<Block> {
    vec![
        Block::text(
            "A leader can group men in his command, paying for each private. Until the turn ends, \
             one payment buys an action for all of them. Nothing else gets so much from so few points.",
        ),
        Block::ruling(
            "Any of a group may act without the rest, and all count as in command. A move costs what \
             the dearest man’s would. The group does nothing as one while its leader cannot command. \
             Its men fire in turn at the target named; those who cannot hit him, or who see him \
             fall first, turn to the nearest enemy that they can.",
        ),
        Block::text(
            "With the fire teams option, groups are formed for nothing before the game. Each lasts \
             from turn to turn, until it meets fire or has an enemy in sight.",
        ),
        Block::ruling("A fire team may move in any direction. It breaks up if it fires."),
    ]
}

pub fn moving(numbers: &Numbers) -> Vec<Block> {
    let distances = &numbers.distances;
    vec![
        Block::supplied(format!(
            "A move is up to {}, or {} with a casualty. Walls and hedges cost nothing to cross.",
            inches(distances.full_move),
            inches(distances.carrying)
        )),
        Block::ruling(format!(
            "The app charges the lowest price that applies. A safe move is one by a man in command \
             and not under fire, whom no known enemy can see at any point of it. A dive goes up to \
             {} and ends in cover; he must be in command, under fire or in sight of an enemy. A \
             move ends in cover if it ends in a building, trench, crater or trees, or within {} of \
             a wall, a hedge or the like.",
            inches(distances.dive),
            inches(Ground::COVER_REACH)
        )),
        Block::text(
            "A building has doors and windows on every side, and nobody minds where in it a man stands.",
        ),
        Block::ruling(
            "So a building is one space, with one floor. Men in it see, are seen and measure from \
             its walls, and are bunched with each other. One that the enemy holds can be entered only by assault.",
        ),
        Block::text(format!(
            "Advance takes the whole squad up to {} straight ahead, into buildings too. It must be \
             a side’s first action of the game. An option allows it until there is firing or an enemy is in sight.",
            inches(distances.full_move)
        )),
        Block::ruling(
            "A man who advances stops at cover in the second half of his move. A defender cannot advance.",
        ),
    ]
}

pub fn hidden(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "In attack and defence, the defender’s positions are secret and the app referees. A man \
             is put on the table when he fires, or when an attacker comes within {}.",
            inches(numbers.distances.hidden)
        )),
        Block::ruling(
            "He also appears if he moves, or calls out to a man or is called to. The defender has \
             half the table to deploy in. At a real \
             table, tell the app which men are in buildings, and mark the others on a sketch map.",
        ),
    ]
}
