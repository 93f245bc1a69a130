//! A point in a game, named as the game names it.

use crate::board::{Board, Chapter};
use crate::rulebook::Title;
use crate::words::uncapitalised;

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// Counted through the whole game.
    pub turn: u16,
    pub chapter: Option<Chapter>,
}

impl Moment {
    pub fn of(board: &Board) -> Self {
        Self { turn: board.turn(), chapter: board.chapter().cloned() }
    }

    /// "bound 4". In a campaign the chapter places it better than the turn does: "week 3".
    pub fn name(&self, title: &Title) -> String {
        uncapitalised(&match &self.chapter {
            Some(chapter) => chapter.name.clone(),
            None => Chapter::turn_name(None, title.words.turn, self.turn.max(1)),
        })
    }

    /// The turn as its chapter counts it.
    pub fn turn_in_chapter(&self) -> u16 {
        self.turn.saturating_sub(self.chapter.as_ref().map_or(0, |chapter| chapter.after_turn))
    }
}
