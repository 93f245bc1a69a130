//! The plain questions that every section asks: who is in play, and who is fleeing.

use super::troops::is_baggage;
use crate::games::rearguard::prelude::*;

/// Neither destroyed nor gone from the table.
pub fn is_in_play(view: &View, element: FigureId) -> bool {
    view.figure(element).is_some_and(|figure| !figure.removed && figure.place != Place::Away)
}

pub fn in_play(view: &View, side: Side) -> Vec<FigureId> {
    view.in_action(side).filter(|&element| is_in_play(view, element)).collect()
}

pub fn army_where(view: &View, holds: impl Fn(FigureId) -> bool) -> Vec<FigureId> {
    only(&in_play(view, ARMY), holds)
}

/// Evalon, or rallied.
pub fn is_steady(view: &View, element: FigureId) -> bool {
    is_in_play(view, element) && (element == EVALON || view.has(element, RALLIED))
}

pub fn is_fleeing(view: &View, element: FigureId) -> bool {
    is_in_play(view, element) && view[element].side == ARMY && !is_steady(view, element)
}

pub fn rallied_elements(view: &View) -> Vec<FigureId> {
    army_where(view, |element| element != EVALON && is_steady(view, element))
}

/// Baggage can be rallied too, but fights no better for it, so it is not urged on the player.
pub fn is_worth_rallying(view: &View, element: FigureId) -> bool {
    is_fleeing(view, element) && !is_baggage(view, element)
}

pub fn escaped_elements(view: &View) -> Vec<FigureId> {
    view.in_action(ARMY).filter(|&element| view[element].place == Place::Away).collect()
}
