//! What a position is worth, as a share of the best score and as a chance of winning.

use super::prospects::expected_score;
use super::sketch::{CardsLeft, Sketch};
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::moving_and_contact::crowd_of;
use crate::games::rearguard::rules::new_units::ap_to_come;
use crate::games::rearguard::rules::troops::ap_of;
use crate::games::rearguard::rules::who_is_where::in_play;
use crate::games::rearguard::rules::winning::{ap_saved, has_won};

// The log odds of a win, fitted to the veteran's games on the classic valley. The lead is the
// expected score less the winning one, over the root of the AP that are still to be saved or lost.
const WITH_NO_LEAD: f64 = 0.08;
const FOR_THE_LEAD: f64 = 1.57;

/// The final score to expect, as a share of the best. It is exact once the game is over.
pub fn value(view: &View) -> f64 {
    let sketch = Sketch::of(view, crowd_of(view), CardsLeft::of(view));
    let expected = sketch.filter(|_| !view.state.is_over()).map(|it| expected_score(&it));
    (expected.unwrap_or(ap_saved(view).into()) / f64::from(view.numbers.best_score())).min(1.0)
}

pub fn chance_of_winning(view: &View, value: f64) -> f64 {
    let at_stake = ap_of(view, &in_play(view, ARMY)) + ap_to_come(view, ARMY);
    let needed = view.numbers.winning_score();
    if has_won(view) || view.state.is_over() || ap_saved(view) + at_stake < needed {
        return has_won(view).into();
    }
    // Scores are whole numbers, so the line lies halfway between two.
    let lead = value * f64::from(view.numbers.best_score()) - (f64::from(needed) - 0.5);
    logistic(WITH_NO_LEAD + FOR_THE_LEAD * lead / f64::from(at_stake).sqrt())
}
