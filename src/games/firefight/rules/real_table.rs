//! How questions are put at a real table, and how its directions are worded.

use crate::games::firefight::prelude::*;

/// A switch that stands at no, or at nobody, until the player says otherwise.
pub const fn switched_off(label: &'static str) -> Manner {
    Manner::Switch(label, Start::At(Start::NO))
}

/// One that stands at yes, if it is about a single man.
pub const fn switched_on(label: &'static str) -> Manner {
    Manner::Switch(label, Start::At(Start::YES))
}

/// For what the app cannot leave to the player, in a step that he may not have started.
pub fn on_a_card(view: &View) -> Manner {
    if view.is_light() { Manner::Intention } else { Manner::Alone }
}

/// The compass point of a side's own edge.
pub fn edge_of(side: Side) -> &'static str {
    if side == ALLIES { "west" } else { "east" }
}

/// Whether the player has made a move himself, and so need not be told to. Only a bot gives reasons.
pub fn is_reported(view: &View, order: &Order) -> bool {
    view.is_light() && order.reason.is_empty()
}

/// Those of some men whose miniatures stand outdoors, where the board cannot say how they got there.
pub fn in_the_open(view: &View, men: &[FigureId]) -> Vec<FigureId> {
    only(men, |man| view[man].place == Place::Unmeasured && !view[man].concealed)
}
