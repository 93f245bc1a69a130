//! The shape of a game, from the pile to the medals.

use super::cm;
use crate::games::house_clearing::ending::NIGHTFALL;
use crate::games::house_clearing::numbers::{Numbers, TurnsAllowed};
use crate::rulebook::prelude::*;

pub fn aim() -> Vec<Block> {
    vec![Block::text(
        "A few enemy soldiers are holed up in a village. You have one man for each building. Get \
         into every building, and account for every enemy, as a casualty or a prisoner. All rolls \
         use one ten-sided die.",
    )]
}

pub fn pile(numbers: &Numbers) -> Vec<Block> {
    let weapons = numbers.enemy_weapons().into_iter();
    let weapons: Vec<&str> = weapons.map(|id| numbers.weapon(id).name.as_str()).collect();
    vec![
        Block::text(format!(
            "Nobody knows where the enemy is, not even the app. He is a pile of cards: one soldier \
             and {} for each building. A soldier who is drawn appears in the building \
             concerned. A blank goes back. Before play, a roll may take cards out unseen.",
            counted(numbers.blanks_a_building.into(), "blank", "blanks")
        )),
        Block::results("Die", &numbers.set_aside),
        Block::text("For an easier game, halve the blanks, double your squad, or do both."),
        Block::ruling(
            "Cards set aside never count against you. Several cards are drawn together before any \
             blank goes back. The chance shown beside the pile uses only what you have seen.",
        ),
        Block::supplied(format!(
            "The enemy’s weapons are dealt in this order: {}.",
            weapons.join(", ")
        )),
    ]
}

pub fn turn() -> Vec<Block> {
    let steps = [
        "Enemies who are running move.",
        "Tied fights go on, and enemies who share a building with your men test.",
        "Your men act, one at a time and once each: move, go in, come out, search, fire, fight or \
         guard.",
        "Guards are posted, suppression wears off, and the game may end.",
    ];
    vec![
        Block::Steps(steps.map(Into::into).into()),
        Block::text(
            "A man is busy once he has moved, searched, fired or fought this turn, and while he is \
             a guard, suppressed or neutralized. A busy man adds nothing to a comrade’s roll.",
        ),
        Block::ruling(
            "An order to several men is carried out one man at a time and stops at the first \
             contact, or for a volley at the first new enemy. “Go to” and “search until contact” \
             carry on over quiet turns. A building counts as yours if you had a man in it when the \
             turn began.",
        ),
    ]
}

pub fn moving(numbers: &Numbers) -> Vec<Block> {
    let distances = &numbers.distances;
    let rows = [
        (distances.normal, "A normal move, or a runner’s"),
        (distances.cautious, "A cautious move"),
        (distances.escort, "A guard with prisoners"),
        (distances.runner_exit, "A runner’s first dash"),
        (distances.alert, "Coming near a building"),
    ];
    vec![
        Block::table(
            Source::Article,
            &["Distance", "For"],
            rows.map(|(distance, what)| vec![cm(distance), what.into()]).into(),
        ),
        Block::text(
            "Halve a move for going into or coming out of a building, for crossing an obstacle, or \
             for being suppressed.",
        ),
        Block::ruling(
            "A move is halved only once, whatever the reasons. One short enough to be cautious is \
             cautious. A building is one space, entered or left through any wall, and a man cannot \
             leave one and enter another in the same turn. Rolls are made where a move ends.",
        ),
        Block::ruling(format!(
            "Range runs from base edge to base edge, and a limit includes its own value. Sight \
             runs from centre to centre. Buildings, trees, haystacks and high walls block it. A \
             man in a building measures from its outline, and sees from its corners and the middle \
             of each wall. He has cover there, or under a tree, or within {} behind a wall, hedge, \
             fence, cart or well.",
            cm(Ground::COVER_REACH)
        )),
    ]
}

pub fn winning() -> Vec<Block> {
    vec![
        Block::text(
            "The game stops when every building has been entered and fully searched, when your \
             last man falls, or when you call the village clear. Then the pile is opened. One \
             soldier in it and you have lost.",
        ),
        Block::ruling(
            "It does not stop by itself while a known enemy is at large. To win you must also have \
             entered every building, and have no known enemy at large.",
        ),
        Block::supplied(format!(
            "With no clock, night falls after turn {NIGHTFALL} and the game stops."
        )),
    ]
}

pub fn clock(numbers: &Numbers) -> Vec<Block> {
    let supplied = &numbers.supplied;
    let turns = |allowed: TurnsAllowed| {
        format!("{} × buildings + {}", allowed.each_building, allowed.extra)
    };
    vec![
        Block::supplied(format!(
            "Against the clock is optional. The game ends after turn {}, and each fully searched \
             building takes a blank out of the pile, so long as {} are sure to remain.",
            turns(supplied.clock),
            supplied.blanks_kept
        )),
        Block::supplied(format!(
            "A win earns Everyone Home if you lost nobody, and Swift Sweep if it came by turn {}.",
            turns(supplied.swift_medal)
        )),
    ]
}
