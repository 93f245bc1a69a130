//! Who is worth resting: the bot's choice, and the one that is suggested to the player.
//!
//! Each card taken out makes for a smaller squad, and leaves illness a better man to take. Against
//! that, the squad is fitter, and a worn man is sure of his week's recovery.

use super::combat_effectiveness::rating_of;
use super::prospects::Prospects;
use super::rest::would_recover;
use super::squad_selection::available;
use super::who_is_where::arms_of;
use crate::games::kokoda::prelude::*;

/// What a playing card gives back, on average.
const A_CARD: i16 = 7;

/// What a point recovered for later weeks is worth, against one in this battle.
const LATER: f64 = 0.5;

/// So many of the weakest men, or of the weakest with rifles or worse, as leave the best deck.
pub fn due_a_rest(view: &View, side: Side) -> Vec<FigureId> {
    let mut men = available(view, side);
    men.arrange_by_key(|&man| rating_of(view, man));
    // A deck's prospects depend only on its size.
    let by_size = (0..=men.len()).map(|size| Prospects::with(view, side, size));
    let prospects: Vec<Prospects> = by_size.collect();
    let worth_without = |rested: &[FigureId]| {
        let deck = only(&men, |man| !rested.contains(&man));
        worth_of(view, &deck, &prospects[deck.len()])
    };
    let rifle = view.numbers.weapon(RIFLE).firepower();
    let riflemen = only(&men, |man| firepower_of(view, man) <= rifle);
    let choices = (0..=men.len()).rev().flat_map(|count| [men.get(..count), riflemen.get(..count)]);
    let weighed = choices.flatten().map(|rested| (rested, worth_without(rested)));
    weighed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(rested, _)| rested.into()).unwrap_or_default()
}

/// Of a deck, weakest first: the points that its squad can lose times the fire that it gives,
/// against an enemy whose own top-up grows with it.
fn worth_of(view: &View, deck: &[FigureId], prospects: &Prospects) -> f64 {
    let (mut points, mut fire) = (0.0, 0.0);
    for (&man, goes) in deck.iter().zip(&prospects.chances) {
        let missed = LATER * f64::from(recovery_missed(view, man));
        points += goes * (f64::from(rating_of(view, man)) - missed);
        fire += goes * firepower_of(view, man);
    }
    let enemies = prospects.enemies.max(1.0);
    points * fire / (enemies * enemies)
}

fn firepower_of(view: &View, man: FigureId) -> f64 {
    view.numbers.weapon(arms_of(view, man)).firepower()
}

/// By going out this week.
fn recovery_missed(view: &View, man: FigureId) -> i16 {
    // To lose the headquarters is to lose every later week.
    let is_a_last_stand =
        view.state.mission() == Mission::Headquarters && view[man].side == view.state.defender();
    let matters = would_recover(view, man) && view.state.weeks_to_come() > 0 && !is_a_last_stand;
    if matters { A_CARD.min(view.get(man, FIRST_RATING) - rating_of(view, man)) } else { 0 }
}
