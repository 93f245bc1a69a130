//! The sections on the campaign.

use crate::games::kokoda::arms::Arms;
use crate::games::kokoda::missions::Mission;
use crate::games::kokoda::numbers::Numbers;
use crate::rulebook::prelude::*;

pub fn track() -> Vec<Block> {
    vec![
        Block::text(
            "New Guinea, 1942. One track joins the Australians at Port Moresby to the Japanese at \
             Buna, with five missions on each side of its middle. One side begins by attacking \
             at the first mission beyond it, and there is one battle a week.",
        ),
        Block::text(
            "A victory takes the attacker on to the next mission, and a defeat sends him back one. \
             If he fails at the first, the other side attacks at its own first mission.",
        ),
        Block::ruling(
            "Whoever stands in enemy territory attacks. Winning mission 5 wins the campaign. If \
             nobody has after the last week, normally the thirteenth, the winner is the side that \
             its battle leaves in enemy territory.",
        ),
        Block::supplied("The spaces are named after places on the real trail."),
    ]
}

pub fn effectiveness(numbers: &Numbers) -> Vec<Block> {
    let cards = numbers.squad.rating_cards;
    let fright = |arms| numbers.weapon(arms).fright.to_string();
    let row = |event: &str, cost: String| vec![event.into(), cost];
    vec![
        Block::text(format!(
            "One number stands for a man’s wind, nerve and wounds. He starts with the total of \
             {cards} playing cards, from 1 for an ace to 13 for a king, and carries what is left \
             from each battle to the next. At zero he falls."
        )),
        Block::table(
            Source::Article,
            &["When he", "He loses"],
            vec![
                row("Is missed by a rifle", fright(Arms::RIFLE)),
                row("Is missed by a grenade", fright(Arms::GRENADE)),
                row("Is missed by a mortar", fright(Arms::MORTAR)),
                row("Is hit", "An average die: 2, 3, 3, 4, 4 or 5".into()),
                row("Moves fast", numbers.moves.fatigue.to_string()),
            ],
        ),
        Block::ruling(
            "A man fights as well at 1 as at 39. The crew of a machine gun or a mortar is one \
             figure, with one rating.",
        ),
    ]
}

pub fn squads(numbers: &Numbers) -> Vec<Block> {
    let squad = &numbers.squad;
    let row = |mission: Mission| {
        let assignment = numbers.assignment(mission);
        let change = |blanks: i8| if blanks == 0 { "–".into() } else { signed(blanks.into()) };
        let name = format!("{} {}", mission.number(), mission.name());
        vec![name, change(assignment.attacker_blanks), change(assignment.defender_blanks)]
    };
    vec![
        Block::Steps(vec![
            format!(
                "A side’s deck has a card for each of its {} riflemen, its machine gun and its \
                 mortar, less anyone resting or lost, and {} blanks.",
                squad.riflemen, squad.blanks
            ),
            format!(
                "The mission may add or remove blanks, and the side that won the last battle \
                 removes {}.",
                squad.morale
            ),
            format!(
                "From week {} it also has {} illness cards.",
                squad.illness_week, squad.illness_cards
            ),
            "Roll 3d6 and draw that many cards. The men drawn are the squad.".into(),
            "For each illness card drawn, choose one of them to stay behind this week.".into(),
        ]),
        Block::table(
            Source::Article,
            &["Mission", "Attacker’s blanks", "Defender’s blanks"],
            Mission::ALL.map(row).into(),
        ),
        Block::ruling(format!(
            "The bigger squad nearly always wins, so a side keeps drawing until it has {} men \
             after illness, or runs out of cards. The option “As printed” turns this off.",
            squad.at_least
        )),
        Block::ruling(
            "Blanks are counted afresh each week, and the illness cards join only once. A side with \
             no squad forfeits, and if neither has one the defender wins.",
        ),
    ]
}

pub fn missions(numbers: &Numbers) -> Vec<Block> {
    let row = |mission: Mission| {
        let assignment = numbers.assignment(mission);
        let task = match mission {
            Mission::Prisoner => "Carry a fallen enemy to his own edge".into(),
            Mission::Patrol => "Be first to put two thirds of the enemy down, rounding up".into(),
            _ if assignment.stops == 1 => "Control the objective at one STOP".into(),
            _ => format!("Control the objective at {} STOPs", assignment.stops),
        };
        vec![format!("{} {}", mission.number(), mission.name()), task, assignment.turns.to_string()]
    };
    vec![
        Block::table(
            Source::Supplied,
            &["Mission", "The attacker must", "Turns"],
            Mission::ALL.map(row).into(),
        ),
        Block::supplied(format!(
            "The attackers control the objective when one of them stands on it and they outnumber \
             the defenders within {} hexes. The STOPs need not follow one another. The defender \
             wins when the turns run out.",
            numbers.missions.control_range
        )),
        Block::supplied(
            "The attackers start along their own edge, 12 to 15 hexes from the objective, and \
             any who do not fit there start one hex in. The \
             defenders start on it and round it, in cover where they can. In missions 1 and 4 they \
             gather three quarters of the way up the table.",
        ),
        Block::ruling(
            "A side with nobody left standing loses at once. On its own card a side may also break off, \
             and lose the battle to spare its men.",
        ),
    ]
}

pub fn casualties(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text("Roll 2d6 for each man who fell. On a double he dies."),
        Block::ruling(format!(
            "Only a man at zero rolls, and a prisoner does not. The dead and the captured leave the \
             deck for good. Each week one new rifleman joins a side that has fewer than {} cards.",
            numbers.squad.riflemen + 2
        )),
    ]
}

pub fn recovery(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "Before the draw you may rest anyone, by taking his card out of the deck. A week out of \
             the line adds one playing card to his rating, for up to {} weeks running.",
            numbers.squad.rest_weeks
        )),
        Block::ruling(
            "Anyone who is not fielded recovers in the same way, whether he was rested, sick or just \
             not drawn. Nobody rises above his first rating. A man at zero has to rest.",
        ),
    ]
}
