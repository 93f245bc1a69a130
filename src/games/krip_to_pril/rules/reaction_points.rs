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

/// Whether the next bound's gain would take the side over the limit.
pub fn has_points_to_spare(view: &View) -> bool {
    let reaction = &view.numbers.reaction_points;
    view.state.points[acting_side(view)].saturating_add(reaction.gain) > reaction.most
}

pub fn receipt_chance(view: &View) -> Modifiers {
    Modifiers::from_base("Reaction order", view.numbers.reaction_points.received)
}

/// The points are spent whether or not the order gets through. The light umpire need not know
/// which unit it is for.
pub fn send_order(play: &mut Play, unit: Option<FigureId>) -> Step<bool> {
    let (side, chance) = (acting_side(&play.view()), receipt_chance(&play.view()));
    let held = &mut play.state.points[side];
    *held = held.saturating_sub(play.numbers.reaction_points.cost);
    let left = counted((*held).into(), "point", "points");
    let entry = match unit {
        Some(unit) => {
            play.entry(unit, &format!("is sent an order, leaving {left}"), Rule::Reaction)
        }
        None => {
            Entry::new(side, format!("{} send an order, leaving {left}", capitalised(army(side))))
                .rule(Rule::Reaction)
        }
    };
    throw(play, entry, chance, RECEIPT, side.opponent())
}
