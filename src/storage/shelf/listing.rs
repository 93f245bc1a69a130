//! The list of saved games, read from their heads alone.

use serde::{Deserialize, Serialize};

use super::{Shelf, Store};
use crate::engine::{Game, MatchId, Score};
use crate::words::uncapitalised;

/// One line in the list of saved games.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: MatchId,
    /// Milliseconds since 1970. This and the summary are missing if the save is unreadable.
    pub saved_at: Option<u64>,
    pub summary: Option<Summary>,
}

/// What can be said of a game without opening it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The id of its rules.
    pub game: String,
    /// The player's name for it, or else the name of its rules.
    pub heading: String,
    pub revision: u32,
    /// "Week 3, turn 2". The first release did not say.
    #[serde(default)]
    pub turn_name: String,
    /// How far it has got, or how it ended.
    pub status: String,
    /// Set once it is over.
    pub score: Option<Score>,
    /// Set while a campaign is under way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub whereabouts: Option<String>,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let mut scene = game.scene_on_show();
        if game.is_by_link() {
            let whose = if game.awaits_the_other_player() { "his move" } else { "your move" };
            let side = uncapitalised(game.setup().title.side(game.player()).name);
            scene.progress.push(format!("you play {side} by link, and it is {whose}"));
        }
        Self {
            game: game.setup().title.id.into(),
            heading: game.heading().into(),
            revision: game.revision(),
            turn_name: game.setup().title.turn_name(game.board()),
            status: scene.verdict.map_or(scene.progress.join(", "), |verdict| verdict.headline),
            score: game.score(),
            whereabouts: scene.whereabouts,
        }
    }
}

impl<S: Store> Shelf<S> {
    /// Every kept game, damaged or not. The latest is first.
    pub fn list(&self) -> Vec<Listing> {
        let mut list: Vec<Listing> = Vec::new();
        for id in self.ids() {
            let (saved_at, summary) = self.stamp(id).map(|s| (s.saved_at, s.summary)).unzip();
            let at = list.partition_point(|other| other.saved_at > saved_at);
            list.insert(at, Listing { id, saved_at, summary });
        }
        list
    }
}
