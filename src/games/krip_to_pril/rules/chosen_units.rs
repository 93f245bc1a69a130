//! Phase (c): the active side moves or fires one unit after another, until the dice stop it.

use super::Rule;
use super::percentage_dice::{Stakes, throw};
use super::units::{acting_side, ready_units};
use crate::games::krip_to_pril::prelude::*;

const STOP: Stakes = Stakes { within: PercentageTest::Stopped, over: PercentageTest::CarryOn };

/// The chance that the side is stopped after the next unit that it chooses.
pub fn next_stop_chance(view: &View) -> i8 {
    view.numbers.chosen_units.stop_chance(view.state.orders.saturating_add(1))
}

/// After each chosen unit, the dice may stop the side from choosing another.
pub fn is_stopped(play: &mut Play) -> Step<bool> {
    let view = play.view();
    if ready_units(&view).is_empty() {
        return Ok(true);
    }
    let (side, acted) = (acting_side(&view), play.state.orders);
    let chance = play.numbers.chosen_units.stop_chance(acted);
    let units = counted(acted.into(), "unit", "units");
    let title = format!("{} have used {units}", capitalised(army(side)));
    let entry = Entry::new(side, title).rule(Rule::ChosenUnits);
    if chance == 100 {
        play.referee.note(entry.result("stopped for certain").weight(Weight::Notable));
        return Ok(true);
    }
    throw(play, entry, Modifiers::from_base("Chance of being stopped", chance), STOP, side)
}
