//! What the game remembers besides the board.

use sandtable::internal::rulebook::{self, prelude::*};

pub type View<'a> = rulebook::View<'a, State>;
pub type Play<'a, 'r> = rulebook::Play<'a, 'r, State>;

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub nights: u8,
    /// Zero until the patrols are raised.
    pub night: u8,
    /// Not counting this one.
    pub turns_left: u8,
    pub to_act: Side,
    pub is_over: bool,
}

impl State {
    pub fn new(nights: u8) -> Self {
        Self { nights, night: 0, turns_left: 0, to_act: Side::Blue, is_over: false }
    }
}
