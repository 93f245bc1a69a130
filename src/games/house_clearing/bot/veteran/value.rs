//! The squad's chance of winning.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::section_1_windows::at_windows;
use crate::games::house_clearing::rules::victory_or_defeat::{Grade, deadline, last_turn};
use crate::games::house_clearing::rules::who_is_where::{at_large, not_entered, prisoners, squad};

// Log odds, fitted to about 5,000 games played by variants of the doctrine, with 3 to 9 buildings
// and some against the clock.
const BASE: f64 = -1.72;
/// For the square root of the number of men who are not needed as guards.
const FREE_MEN: f64 = 2.67;
/// For the square root of the number of enemies still to be dealt with.
const ENEMIES: f64 = -1.83;
/// For the square root of the searches left for each card in the pile, while it may hold a soldier.
const SEARCHES_IN_HAND: f64 = 1.05;
/// For the square of the turns needed over the turns left.
const HASTE: f64 = -0.89;

/// What an enemy who hides or runs counts for, beside one who is in the pile or at a window.
const GONE_TO_GROUND: f64 = 0.75;
/// In a room with your men, or neutralized.
const CORNERED: f64 = 0.4;

pub fn value(view: &View) -> f64 {
    if let Phase::Over(ending) = &view.state.phase {
        return f64::from(Grade::of(view, ending).winner() == SQUAD);
    }
    let all_blank = view.state.pile_odds.chance_of_no_soldier().probability();
    let can_finish = deadline(view).is_none() || not_entered(view).is_empty();
    let least = if can_finish && at_large(view).is_empty() { all_blank } else { 0.0 };
    // With no search left, the game ends before many more cards can be drawn.
    let most = if searches_left(view) > 0.0 { 1.0 } else { all_blank };

    let searches_a_card = searches_left(view) / view.pile_size(PILE).max(1) as f64;
    let log_odds = BASE
        + FREE_MEN * free_men(view).sqrt()
        + ENEMIES * enemies_left(view).sqrt()
        + SEARCHES_IN_HAND * searches_a_card.sqrt() * (1.0 - all_blank)
        + HASTE * haste(view) * haste(view);
    least + (most - least) * logistic(log_odds)
}

fn free_men(view: &View) -> f64 {
    let a_guard = f64::from(view.numbers.enemy_surrender.prisoners_a_guard.max(1));
    (squad(view).len() as f64 - prisoners(view).len() as f64 / a_guard).max(0.0)
}

fn enemies_left(view: &View) -> f64 {
    let at_windows = at_windows(view);
    let counts_for = |enemy| match () {
        _ if at_windows.contains(&enemy) => 1.0,
        _ if view.has(enemy, HIDING) || view.has(enemy, RUNNING) => GONE_TO_GROUND,
        _ => CORNERED,
    };
    view.state.pile_odds.soldiers_expected()
        + at_large(view).into_iter().map(counts_for).sum::<f64>()
}

fn searches_left(view: &View) -> f64 {
    view.table().buildings().map(|it| f64::from(view.count(it, SEARCHES_LEFT).max(0))).sum()
}

/// A rough count of the turns that the work left would take, for each turn that there is.
fn haste(view: &View) -> f64 {
    let walking = 2 * not_entered(view).len() + 3 * at_large(view).len();
    let needed =
        walking as f64 + searches_left(view) + 2.0 * view.state.pile_odds.soldiers_expected();
    let turns_left = last_turn(view).saturating_sub(view.turn().into()) + 1;
    (needed / turns_left as f64).min(2.0)
}
