//! One thing to do at a real table.

use std::sync::Arc;

use crate::board::{Directions, Figure, Marker, Place};

#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    /// Something to do to one miniature.
    For(Box<Figure>, Task),
    /// Something that moves none, such as laying the terrain.
    Note(String),
    /// Every miniature comes off, and the terrain is laid as the game now has it.
    Relay,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// In a place, or at the spot in it that the directions name.
    Put {
        place: Place,
        spot: Option<Directions>,
        is_new: bool,
    },
    /// From where he stands. There are directions, unless a rule has failed to give any.
    Move(Option<Directions>),
    /// Where he has stood before. `undone` are the moves that he has made since.
    PutBack {
        to: Whereabouts,
        undone: Vec<Arc<str>>,
    },
    TakeOff,
    LayDown,
    StandUp,
    Mark(Marker),
    Unmark(Marker),
}

/// Where a miniature stands: the last place that he was put, and the moves that he has made since.
#[derive(Clone, Debug, PartialEq)]
pub struct Whereabouts {
    pub place: Place,
    pub spot: Option<Directions>,
    pub moves: Vec<Option<Directions>>,
}
