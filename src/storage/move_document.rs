//! A move by link, as it travels when it is sent as orders.

use serde::{Deserialize, Serialize};

use super::BadSave;
use super::document::FORMAT;
use super::save::Save;
use crate::board::Side;
use crate::engine::{Checkpoint, Game, MatchId, Move, PlayedStep, Player};
use crate::is_default;
use crate::rulebook::{PerSide, Title};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveDocument {
    sandtable: u32,
    #[serde(rename = "move")]
    pub match_id: MatchId,
    /// The id of its rules.
    pub game: String,
    to: Side,
    after: Checkpoint,
    until: Checkpoint,
    played: Vec<PlayedStep>,
    #[serde(default, skip_serializing_if = "is_default")]
    players: PerSide<Player>,
    #[serde(default, skip_serializing_if = "is_default")]
    rewinds: u32,
    /// Where it starts, for a recipient who may have no copy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) position: Option<Box<Save>>,
}

impl MoveDocument {
    /// The player's last move, with the position that it starts from, if it can be played again.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let (Move { to, after, until, played, players, rewinds }, start) = Move::last_in(game)?;
        let title = game.setup().title;
        let document = Self {
            sandtable: FORMAT,
            match_id: game.match_id(),
            game: title.id.into(),
            to,
            after,
            until,
            played,
            players,
            rewinds,
            position: Some(Save::of_position(&start).into()),
        };
        // A move may have been begun in format 1, or hold an overruling that draws on earlier turns.
        document.to_game(&[title])?.is_ok().then_some(document)
    }

    pub(super) fn to_move(&self) -> Move {
        let Self { to, after, until, rewinds, .. } = *self;
        Move {
            to,
            after,
            until,
            played: self.played.clone(),
            players: self.players.clone(),
            rewinds,
        }
    }

    /// The game that it leads to, if it says where it starts.
    pub(super) fn to_game(&self, titles: &[&'static Title]) -> Option<Result<Game, BadSave>> {
        let start = Save::clone(self.position.as_ref()?).into_game(titles);
        Some(start.and_then(|start| self.to_move().played_on(start).ok_or(BadSave::OtherRules)))
    }
}
