//! The first lesson: the enemy is a pile of cards, and is wherever he is drawn.

use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::orders::{fire, patrol};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::drawing_cards::chance_of_drawing_a_soldier;
use crate::games::house_clearing::rules::finishing_the_walk::is_known_empty;
use crate::games::house_clearing::rules::friendly_actions::awaiting_orders;
use crate::games::house_clearing::rules::section_3_searching::{has_searches_left, last_search};
use crate::games::house_clearing::rules::who_is_where::{at_large, not_entered, weapon};

pub const LESSON: Lesson<State> = Lesson {
    outline: LessonOutline {
        idea: "The pile",
        // The first house gives only blanks, the first soldier is shot as he runs, and the patrol
        // draws another in a house that has been searched.
        seed: Seed(2744),
        options: &[("buildings", "4")],
        briefing: [
            "The enemy is in no house yet. He is a pile of cards: a few soldiers, shuffled in among blanks.",
            "To win, enter every building, draw every soldier out of the pile, and shoot or capture him.",
        ],
        closing: "The enemy is wherever his card is drawn, even in a house you have searched. Play on until \
                  the pile holds only blanks. If in doubt, take a Hint.",
    },
    steps: &[
        LessonStep {
            teach: go_in,
            meanwhile: "Deal with any enemy. Then tap a building and confirm, to send the squad.",
            is_done_by: is_a_journey,
        },
        LessonStep {
            teach: search_together,
            meanwhile: "Deal with any enemy, and get your men into a building to search it.",
            is_done_by: is_a_search,
        },
        LessonStep {
            teach: move_on,
            meanwhile: "Deal with any enemy, and finish searching where you are. Then tap another building.",
            is_done_by: is_a_journey,
        },
        LessonStep {
            teach: search_under_cover,
            meanwhile: "Deal with any enemy, and gather your men in a building that has searches left.",
            is_done_by: is_a_search,
        },
        LessonStep {
            teach: open_fire,
            meanwhile: "Search house by house until a soldier’s card comes up, and you have a shot at him.",
            is_done_by: |_, order| order.is_one_of(&[Action::Fire, Action::Assault]),
        },
        LessonStep {
            teach: patrol,
            meanwhile: "A soldier’s card stays out, so the pile thins. Now you lead: search house by house, \
                        fire at whoever turns up, and stop at the last search.",
            is_done_by: |_, order| order.is_one_of(&[Action::Patrol, Action::FinishTheWalk]),
        },
    ],
};

fn is_a_journey(_: &View, order: &Order) -> bool {
    order.is_one_of(&[Action::GoTo, Action::MoveCautiously, Action::MoveNormally])
        && matches!(order.target, Target::Terrain(_))
}

fn is_a_search(_: &View, order: &Order) -> bool {
    order.is_one_of(&[Action::Search, Action::SearchUntilContact])
}

/// The men who wait for an order, unless there is an enemy to see to first.
fn free_men(view: &View) -> Option<Vec<FigureId>> {
    Some(awaiting_orders(view)).filter(|men| !men.is_empty() && at_large(view).is_empty())
}

/// The building that they are all in, if a search there would not be the game's last.
fn place_to_search(view: &View, men: &[FigureId]) -> Option<TerrainId> {
    let here = view.building_of(*men.first()?)?;
    let are_gathered = men.iter().all(|&man| view.building_of(man) == Some(here));
    (are_gathered && has_searches_left(view, here) && last_search(view).is_none()).then_some(here)
}

fn nearest_not_entered(view: &View, men: &[FigureId]) -> Option<TerrainId> {
    view.nearest(*men.first()?, &not_entered(view)).ok()?
}

fn go_in(view: &View) -> Option<Teaching> {
    let men = free_men(view)?;
    let building = nearest_not_entered(view, &men)?;
    let words = format!(
        "Tap {} and confirm, to send the squad in. Coming within {} of a house, or going in, may \
         draw one of the pile’s {} cards.",
        view.name(building),
        view.label(view.numbers.section_1.distance),
        view.pile_size(PILE),
    );
    Some(Teaching { words, order: Action::GoTo.by(&men, Target::Terrain(building)) })
}

fn search_together(view: &View) -> Option<Teaching> {
    let men = free_men(view)?;
    let building = place_to_search(view, &men)?;
    let words = format!(
        "Searching draws the most cards, and each extra man helps. Tap “Search {} until contact”. \
         A house allows only {}.",
        view.name(building),
        in_words(view.numbers.section_3.search.allowed.into(), "search", "searches"),
    );
    Some(Teaching { words, order: Action::SearchUntilContact.by(&men, Target::Terrain(building)) })
}

fn move_on(view: &View) -> Option<Teaching> {
    let men = free_men(view).filter(|men| place_to_search(view, men).is_none())?;
    let building = nearest_not_entered(view, &men)?;
    let words = format!(
        "Blanks go back in the pile, so they never prove a house empty. The next card has a {} \
         chance of being a soldier. Tap {} and go on.",
        chance_of_drawing_a_soldier(view),
        view.name(building),
    );
    Some(Teaching { words, order: Action::GoTo.by(&men, Target::Terrain(building)) })
}

fn search_under_cover(view: &View) -> Option<Teaching> {
    let men = free_men(view).filter(|men| men.len() > 1)?;
    let building = place_to_search(view, &men)?;
    let best_shot = men.iter().copied().min_by_key(|&man| weapon(view, man).factor)?;
    let words = format!(
        "A search takes a man’s whole turn, so keep {} ready to fire. Choose the others by name \
         (under Force, on a phone), then search {}.",
        view.name(best_shot),
        view.name(building),
    );
    let searchers = only(&men, |man| man != best_shot);
    Some(Teaching {
        words,
        order: Action::SearchUntilContact.by(&searchers, Target::Terrain(building)),
    })
}

fn open_fire(view: &View) -> Option<Teaching> {
    at_large(view).into_iter().find_map(|enemy| {
        let order = |men: &[FigureId]| Action::Fire.by(men, Target::Figure(enemy));
        let best_shot = fire::check(view, &order(&awaiting_orders(view))).ok()?.men[0];
        let words = format!(
            "{} was only a card until you drew him. Choose {}, and tap the enemy to fire.",
            view.name(enemy),
            view.name(best_shot),
        );
        Some(Teaching { words, order: order(&[best_shot]) })
    })
}

fn patrol(view: &View) -> Option<Teaching> {
    let men = free_men(view)?;
    if is_known_empty(view) {
        let words = "No soldier is left in the pile. Tap “Finish the job” to end the game.".into();
        return Some(Teaching { words, order: Action::FinishTheWalk.by(&[], Target::None) });
    }
    patrol::offer(view, &men)?;
    let words = format!(
        "The last search ends the game, and the chance of a soldier in the pile is still {}. \
         Walking draws cards too: choose “Patrol until contact”.",
        view.state.pile_odds.chance_of_no_soldier().otherwise(),
    );
    Some(Teaching { words, order: Action::Patrol.by(&men, Target::None) })
}
