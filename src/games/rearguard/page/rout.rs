//! The sections on the scenario itself.

use super::super::numbers::{Arrival, Numbers};
use super::super::pips::pips;
use super::super::troops;
use crate::board::Troop;
use crate::rulebook::{Block, Source};

pub fn aim(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "The battle is lost. You are Evalon, a Hero and a general, left to mind {} elements of baggage. \
             The wreck of the army is streaming back towards one bridge, with the enemy behind it. \
             Get as much of it across as you can. Evalon starts wherever you like.",
            numbers.baggage
        )),
        Block::supplied(
            "The article’s map is lost, so the valley is ours: 2 ft wide, with a river along the bottom that \
             nobody can wade. The baggage starts in the camp and on the road below it. 100 paces are an inch.",
        ),
    ]
}

pub fn turn() -> Vec<Block> {
    let steps = [
        "A card is turned from each deck, and any new elements come on.",
        "Evalon rolls for PIPs.",
        "You spend them to rally, halt and move.",
        "The fugitives run.",
        "The pursuers follow.",
        "Rallied Shooters shoot.",
        "Close combat is fought: first by Evalon and the rallied elements, then by the fugitives.",
    ];
    vec![
        Block::Steps(steps.map(Into::into).into()),
        Block::ruling("The article has no step for shooting, so its place is ours."),
    ]
}

pub fn arrivals(numbers: &Numbers) -> Vec<Block> {
    let brings = |Arrival { count, troop }| format!("{count} × {}", troops::name(troop));
    let row = |spots: usize| {
        let rank = match spots {
            1 => "Ace".into(),
            11.. => ["Jack", "Queen", "King"][spots - 11].into(),
            _ => spots.to_string(),
        };
        vec![rank, brings(numbers.hearts[spots - 1]), brings(numbers.spades[spots - 1])]
    };
    vec![
        Block::text(
            "One deck is the hearts and clubs, the other the spades and diamonds. A heart brings more fugitives, \
             a spade more pursuers, and the other suits nobody.",
        ),
        Block::table(
            Source::Article,
            &["Card", "Hearts: fugitives", "Spades: pursuers"],
            (2..=13).chain([1]).map(row).collect(),
        ),
        Block::text(format!(
            "Each new element rolls {} for its place on the top edge, in inches from the left corner. \
             If that place is taken it waits just behind, and comes on when its side moves.",
            Numbers::ENTRY_DICE
        )),
        Block::ruling(
            "The roll places the middle of the base, which is slid in if it would overhang the side. One that \
             is waiting cannot be rallied, and if its way stays blocked it takes the nearest room along the edge. The decks are \
             shuffled once, before the game, so a challenge link has the same cards in the same order.",
        ),
    ]
}

pub fn pip_costs(numbers: &Numbers) -> Vec<Block> {
    let costs = &numbers.pips;
    vec![
        Block::text(format!(
            "Evalon has a d{} of PIPs each turn, and a command radius of {}. Rallying a fugitive within that radius costs {}: \
             it stays where it is, and turns to face any way you choose, as far as there is room.",
            costs.sides,
            costs.command,
            pips(costs.rally)
        )),
        Block::text(format!(
            "On every later turn a rallied element needs {}, to move or to halt, unless it is in Evalon’s group. \
             Without that it is a fugitive again, and runs at once.",
            pips(costs.order)
        )),
        Block::ruling(format!(
            "Evalon’s group is every rallied element that faces his way and touches him or another member. It halts for \
             nothing, and moves for {} at the pace of its slowest member, keeping its shape. It wheels towards a point \
             ahead of it, and otherwise keeps its facing. A member that is fighting or has had its order stays behind.",
            pips(costs.order)
        )),
        Block::ruling(format!(
            "Moving an aerial costs {} more, and any order beyond the radius {} more. The radius runs from base edge to base edge. \
             Each element takes one order a turn, and PIPs cannot be saved. An element in a fight can be rallied or halted, \
             but not moved or turned.",
            pips(costs.aerial),
            pips(costs.out_of_command)
        )),
        Block::ruling("Baggage cannot be rallied. That is our change."),
    ]
}

pub fn flight() -> Vec<Block> {
    vec![
        Block::text(
            "Each fugitive goes on its own, at full speed for the bridge, steering round bad going. All the baggage flees from the start.",
        ),
        Block::text(
            "One that is caught turns and fights. If it is beaten at all it is destroyed. If it wins it runs on next turn, \
             and after a tie it stays to fight again.",
        ),
        Block::ruling(
            "The nearest to the bridge moves first, and may jostle aside those behind it. The rest go round what is in their way \
             where they can, and queue where they cannot. Aerials fly over the queue, but must leave by the bridge too. \
             A fugitive never shoots, follows up or helps a friend.",
        ),
    ]
}

pub fn pursuit() -> Vec<Block> {
    vec![
        Block::text(
            "Each pursuer goes on its own, at full speed for the nearest of your elements, whether fleeing or not. \
             Mounted pursuers steer round bad going. None ever gives up.",
        ),
        Block::ruling(
            "Those who have escaped count as standing at the far end of the bridge, which is how a pursuer comes to cross it. \
             The pursuer nearest its quarry moves first, jostling aside those yet to move. It takes the nearest edge that has room, or failing that lines up \
             beside a friend who is fighting there.",
        ),
        Block::ruling(
            "Mounted pursuers enter a wood or marsh only if their quarry is in it, or there is no other way. \
             A pursuer on the ground ignores an aerial that it could not attack.",
        ),
    ]
}

pub fn winning(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "The game ends as soon as a pursuer crosses the bridge, or Evalon leaves by it, or he dies. \
             Your score is the AP of all that crossed before then, with baggage at {} each.",
            numbers.of(Troop::Baggage).ap
        )),
        Block::ruling(format!(
            "Evalon’s own {} AP count if he leaves, so the best score is {}. The decks are not reshuffled. \
             When they are empty and he has nobody left to save or to fight, he leaves.",
            numbers.of(Troop::Hero).ap,
            numbers.best_score()
        )),
        Block::ruling(format!(
            "An element has crossed once its centre is 20 mm from the far end. Sending Evalon or a rallied element \
             over is a move like any other. Should house rules make a stalemate, night ends the game after turn {}.",
            Numbers::NIGHTFALL
        )),
        Block::supplied(format!(
            "The article names no winner. We call {} AP or more a victory.",
            numbers.winning_score()
        )),
    ]
}
