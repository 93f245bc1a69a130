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

/// The compass point of a side's own edge.
pub fn edge_of(side: Side) -> &'static str {
    if side == ALLIES { "west" } else { "east" }
}

/// Those of some men whose miniatures stand outdoors, where the board cannot say how they got there.
pub fn in_the_open(view: &View, men: &[FigureId]) -> Vec<FigureId> {
    only(men, |man| view[man].place == Place::Unmeasured && !view[man].concealed)
}
