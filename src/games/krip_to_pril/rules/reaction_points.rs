//! Phase (f): reaction points buy orders, which may never arrive.

use super::Rule;
use super::percentage_dice::{Stakes, throw};
use super::units::acting_side;
use crate::games::krip_to_pril::prelude::*;

pub const RECEIPT: Stakes =
    Stakes { within: PercentageTest::Received, over: PercentageTest::NeverReceived };

pub fn can_pay(view: &View) -> bool {
    view.state.points[acting_side(view)] >= view.numbers.reaction_points.cost
}

pub fn receipt_chance(view: &View) -> Modifiers {
    Modifiers::from_base("Reaction order", view.numbers.reaction_points.received)
}

/// The points are spent whether or not the order gets through.
pub fn send_order(play: &mut Play, unit: FigureId) -> Step<bool> {
    let (side, chance) = (acting_side(&play.view()), receipt_chance(&play.view()));
    let held = &mut play.state.points[side];
    *held = held.saturating_sub(play.numbers.reaction_points.cost);
    let left = counted((*held).into(), "point", "points");
    let entry = play.entry(unit, &format!("is sent an order, leaving {left}"), Rule::Reaction);
    throw(play, entry, chance, RECEIPT, side.opponent())
}
