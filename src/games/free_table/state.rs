//! What the table remembers besides the board. Whatever the player writes is on the board's papers.

use crate::rulebook::{self, prelude::*};

pub type View<'a> = rulebook::View<'a, State>;
pub type Play<'a, 'r> = rulebook::Play<'a, 'r, State>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// The latest first.
    pub recent_dice: Vec<String>,
    pub activation: Option<Deck>,
    pub outcome: Option<GameResult>,
}

/// The activation deck. Each figure's record says whether his card is still in it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Deck {
    pub has_an_end_card: bool,
    pub is_ended: bool,
}

named! {
    pub enum GameResult {
        Won = "won", "Your side wins";
        Lost = "lost", "The enemy wins";
        Drawn = "drawn", "A draw";
    }
}

impl State {
    pub const RECENT_DICE: usize = 6;

    pub fn check_against(&self, board: &Board) -> Result<(), Impossible> {
        let is_placed = |figure: &Figure| matches!(figure.place, Place::At(_) | Place::Away);
        if !board.figures().iter().all(|figure| is_placed(figure) && !figure.concealed) {
            return Err(Impossible("a figure is neither on the table nor off it".into()));
        }
        if self.recent_dice.len() > Self::RECENT_DICE {
            return Err(Impossible("it remembers too many dice".into()));
        }
        Ok(())
    }
}
