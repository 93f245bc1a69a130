//! Who a game is shown to away from its own screen, and what he gets.

use super::Game;
use crate::board::{Viewer, VisibleBoard};
use crate::rulebook::{Scene, Seats};

impl Game {
    /// Whom its thumbnails, replays and reports are for. Either of two players may come across
    /// those, so they get only what both know.
    pub fn audience(&self) -> Viewer {
        match self.seats() {
            Seats::Solo(side) => side.into(),
            _ => Viewer::Public,
        }
    }

    /// The board as its audience knows it.
    pub fn board_on_show(&self) -> VisibleBoard {
        self.board().seen_by(self.audience())
    }

    /// The scene as its audience knows it.
    pub fn scene_on_show(&self) -> Scene {
        self.scene_known_to(self.audience())
    }
}
