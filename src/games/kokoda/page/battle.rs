//! The sections on a battle.

use crate::games::kokoda::arms::{Vehicle, Weapon};
use crate::games::kokoda::battle::{Damage, chance_to_hit};
use crate::games::kokoda::numbers::Numbers;
use crate::games::kokoda::soldier::SPENT;
use crate::rulebook::prelude::*;

pub fn deck() -> Vec<Block> {
    vec![
        Block::text(
            "One deck holds two cards for every figure on either side, and a STOP. Cards are turned \
             one at a time. On his card a man may move, fire, or do both in either order. STOP ends \
             the turn, and the whole deck is shuffled.",
        ),
        Block::ruling(
            "STOP ends the turn even as its first card. A fallen man’s cards are taken out.",
        ),
        Block::ruling(format!(
            "A man with a standing order plays his own cards until he is hit, attacked hand to \
             hand, or left at {SPENT} or less by a miss. \
             “Hold and fire” keeps him where he is. “Advance” or “Defend” has him fight for the \
             mission as the bot would. The bot can also be left to finish a whole battle."
        )),
    ]
}

pub fn moving(numbers: &Numbers) -> Vec<Block> {
    let moves = &numbers.moves;
    let row = |pace: &str, hexes: u8| vec![pace.into(), hexes.to_string()];
    vec![
        Block::table(
            Source::Article,
            &["Pace", "Hexes"],
            vec![
                row("Cautious", moves.cautious),
                row("Normal", moves.normal),
                row("Fast", moves.fast),
            ],
        ),
        Block::ruling(
            "A move is made at the slowest pace that covers it. A cautious one puts a man in cover \
             until his next card. A fast one cannot spend his last point.",
        ),
        Block::ruling(format!(
            "A hex holds one standing figure. A man may pass through a friend, but not an enemy. \
             Wading into a river counts as {} hexes; a bridge and all other ground count as one.",
            moves.wading
        )),
        Block::ruling(
            "Jungle and huts give cover. Sight runs from centre to centre, into such a hex but not \
             through it. A line that only grazes them is clear, unless it does so on both sides. \
             Figures never block it.",
        ),
    ]
}

pub fn shooting(numbers: &Numbers) -> Vec<Block> {
    let row = |weapon: &Weapon| {
        let range = match (weapon.least_range, weapon.range) {
            (..=1, Weapon::ANYWHERE..) => "Any".into(),
            (..=1, most) => most.to_string(),
            (least, Weapon::ANYWHERE..) => format!("{least} or more"),
            (least, most) => format!("{least}–{most}"),
        };
        let [open, cover] =
            [false, true].map(|cover| chance_to_hit(weapon.cards, cover).to_string());
        vec![
            weapon.name.clone(),
            range,
            weapon.cards.to_string(),
            open,
            cover,
            weapon.fright.to_string(),
        ]
    };
    vec![
        Block::text(
            "A shot needs a line of sight. Turn the weapon’s cards: any jack, queen or king hits a \
             man in the open, and only a red one hits a man in cover.",
        ),
        Block::table(
            Source::Article,
            &["Weapon", "Hexes", "Cards", "Open", "Cover", "A miss costs"],
            numbers.weapons.iter().map(row).collect(),
        ),
        Block::ruling(
            "Each shot is turned from a full pack, and several picture cards are still one hit. A \
             mortar needs sight too. It and a grenade strike only one man.",
        ),
        Block::supplied(format!(
            "The cards for an LMG and a grenade are ours. Each man or crew takes {} into a battle.",
            counted(numbers.squad.grenades.into(), "grenade", "grenades")
        )),
    ]
}

pub fn hand_to_hand() -> Vec<Block> {
    vec![
        Block::text(
            "Turn three cards. The Australian wins if most are red, and the Japanese if most are black.",
        ),
        Block::ruling(
            "A man may attack an enemy in the next hex like this instead of firing. The loser, \
             whichever he is, loses two average dice. Neither is held in the fight afterwards.",
        ),
    ]
}

pub fn prisoners() -> Vec<Block> {
    vec![Block::supplied(
        "In mission 1, an attacker who ends a move in the hex of a fallen defender seizes him. He \
         can then neither move fast nor attack, and drops him if he falls himself. He wins the \
         battle on reaching any hex along his own edge. If every defender is down, one is taken \
         without more ado.",
    )]
}

pub fn vehicles() -> Vec<Block> {
    let row = |cards: &str, red, black| {
        let damage = |vehicle| capitalised(&Damage::to(vehicle, red, black).to_string());
        vec![cards.into(), damage(Vehicle::Armour), damage(Vehicle::Softskin)]
    };
    vec![
        Block::text(
            "Vehicles are an option. Rifles, revolvers and SMGs reach only an exposed crew. Other \
             weapons turn their usual cards against the vehicle itself. A tank cannot fire once its \
             turret is hit, or move once its tracks are.",
        ),
        Block::table(
            Source::Article,
            &["Jacks, queens and kings", "Armour", "Softskin"],
            vec![
                row("One red", 1, 0),
                row("One black", 0, 1),
                row("One of each", 1, 1),
                row("Two red", 2, 0),
                row("Two black", 0, 2),
            ],
        ),
        Block::ruling(
            "Only a pair in one hand destroys armour: a later hit of the same colour changes \
             nothing. Cover does not help the vehicle itself, and a miss costs it nothing. A crew has \
             one rating, and small arms fire at it as at a man, cover included. A truck’s crew is \
             always exposed, and \
             a tank’s from a normal or fast move until its next card.",
        ),
        Block::supplied(
            "The attacker has a tank with a machine gun, and the defender a truck with an LMG, fresh \
             for each battle. They move as men do, but not into jungle, huts or the river. They \
             count as figures for the mission, but take no part in hand to hand or with prisoners.",
        ),
    ]
}

pub fn real_table() -> Vec<Block> {
    vec![
        Block::ruling(
            "The app holds the decks and the ratings, and tells you what each enemy does. He attacks \
             the weakest man that he can see, and then moves as his mission needs. You move \
             the figures, and say who can see whom.",
        ),
        Block::ruling(
            "To use the app only for the campaign, choose “Enter the result instead” once the squads \
             are drawn. Fight the battle, and then give the winner and what each man has left.",
        ),
    ]
}
