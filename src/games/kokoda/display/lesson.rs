//! The first lesson: the deck says who acts, and the rating says for how long.

use crate::games::kokoda::orders::action::Action;
use crate::games::kokoda::orders::move_to::watchers_of;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::combat_effectiveness::{WOUND_DIE, rating_of};
use crate::games::kokoda::rules::command_and_control::{may_attack, may_move};
use crate::games::kokoda::rules::deck::DECK;
use crate::games::kokoda::rules::missions::defenders_post;
use crate::games::kokoda::rules::movement::{destinations, in_hexes};
use crate::games::kokoda::rules::shooting::shots_from;
use crate::games::kokoda::rules::who_is_where::{arms_of, hex_map, hex_of};

pub const LESSON: Lesson<State> = Lesson {
    outline: LessonOutline {
        idea: "The deck and the rating",
        seed: Seed(38683),
        options: &[("mission", "2")],
        briefing: [
            "New Guinea, 1942. Lead your Australians up the track, and take the flagged Japanese outpost.",
            "A deck of cards says who acts next. The number on each man is the fight that he has left.",
        ],
        closing: "Cards say who acts, and every shot wears a man down. To win, stand on the flag at a STOP, with more men near it than they have.",
    },
    steps: &[
        LessonStep {
            teach: begin,
            meanwhile: "Press Begin to turn the first card.",
            is_done_by: |_, order| order.is(Action::Begin),
        },
        LessonStep {
            teach: advance,
            meanwhile: "Play on, until one of your men can move up.",
            is_done_by: is_a_move,
        },
        LessonStep {
            teach: run,
            meanwhile: "A man may move and attack on one card, in either order. If he has a shot, tap the enemy to fire. If not, play on.",
            is_done_by: is_a_move,
        },
        LessonStep {
            teach: fire,
            meanwhile: "As each man’s card comes up, drag him towards the flag, until one has a shot. Jungle gives cover, and blocks sight.",
            is_done_by: is_a_shot,
        },
        LessonStep {
            teach: slip_away,
            meanwhile: "Fire first if he has a shot. Then drag him into jungle or out of sight, to spare his own rating.",
            is_done_by: is_a_move,
        },
        LessonStep {
            teach: pick_the_weakest,
            meanwhile: "Bring your men up as their cards turn, until one has another shot. Look for the enemy with the lowest number.",
            is_done_by: is_a_shot,
        },
    ],
};

fn is_a_move(_: &View, order: &Order) -> bool {
    order.is(Action::Move)
}

fn is_a_shot(_: &View, order: &Order) -> bool {
    order.is(Action::Fire) || order.is(Action::Grenade)
}

fn begin(view: &View) -> Option<Teaching> {
    view.state.placing()?;
    let words = format!(
        "One deck holds {} cards for each man on either side, and a STOP. Only the man whose card is turned may act. Press Begin to turn the first.",
        view.numbers.deck.cards_each
    );
    Some(Teaching { words, order: Action::Begin.by(&[], Target::None) })
}

fn advance(view: &View) -> Option<Teaching> {
    let (name, order) = move_up(view, |_, speed| speed != Speed::Fast)?;
    let words = format!(
        "{name}’s card is up. Drag him up to {} towards the flag. STOP is 1 of the {} cards left, and ends the turn whoever is still waiting.",
        in_hexes(view, Speed::Normal),
        view.pile_size(DECK)
    );
    Some(Teaching { words, order })
}

fn run(view: &View) -> Option<Teaching> {
    let (name, order) = move_up(view, |_, speed| speed == Speed::Fast)?;
    let words = format!(
        "The {} on {name} is his rating, and at zero he falls. Drag him {} to run: it costs {} of it, which he will not get back today.",
        rating_of(view, view.state.card()?.man),
        in_hexes(view, Speed::Fast),
        view.numbers.movement.fatigue
    );
    Some(Teaching { words, order })
}

fn fire(view: &View) -> Option<Teaching> {
    let (man, enemy) = weakest_target(view)?;
    let (least, most) = WOUND_DIE.faces().into_inner();
    let words = format!(
        "{} has a shot. Tap {} to fire. A hit takes {least} to {most} off his rating of {}, and even a miss takes {}.",
        view.name(man),
        view.name(enemy),
        rating_of(view, enemy),
        view.numbers.weapon(arms_of(view, man)).fright
    );
    Some(Teaching { words, order: Action::Fire.by(&[man], Target::Figure(enemy)) })
}

fn slip_away(view: &View) -> Option<Teaching> {
    let man = view.state.card().filter(|card| card.attacked)?.man;
    let is_unseen = |hex| watchers_of(view, man, hex).is_empty();
    let (name, order) = move_up(view, |hex, speed| speed != Speed::Fast && is_unseen(hex))?;
    let words = format!(
        "{name} may still move. Their shots wear him down too, and his next card may be long in coming: drag him to a hex that no enemy can see."
    );
    Some(Teaching { words, order })
}

fn pick_the_weakest(view: &View) -> Option<Teaching> {
    let (man, enemy) = weakest_target(view)?;
    let words = format!(
        "Fire at {}, the weakest target. A man fights as well on his last point as his first, but at zero his cards leave the deck.",
        view.name(enemy)
    );
    Some(Teaching { words, order: Action::Fire.by(&[man], Target::Figure(enemy)) })
}

/// The name of the man whose card is up, and his move to the suitable hex nearest the flag.
fn move_up(view: &View, suits: impl Fn(Hex, Speed) -> bool) -> Option<(String, Order)> {
    let man = view.state.card().filter(|&card| may_move(view, card))?.man;
    let (post, map) = (defenders_post(view), hex_map(view));
    let hexes = destinations(view, man).into_iter().filter(|&(hex, speed)| suits(hex, speed));
    let (hex, _) = hexes.min_by_key(|&(hex, _)| (hex.range(post), !map.gives_cover(hex)))?;
    Some((view.name(man), Action::Move.by(&[man], Target::Ground(hex.centre()))))
}

/// The man whose card is up, and the weakest enemy that he can fire at.
fn weakest_target(view: &View) -> Option<(FigureId, FigureId)> {
    let man = view.state.card().filter(|&card| may_attack(view, card))?.man;
    let targets = shots_from(view, man, hex_of(view, man)?).into_iter().map(|shot| shot.target);
    Some((man, targets.min_by_key(|&enemy| rating_of(view, enemy))?))
}
