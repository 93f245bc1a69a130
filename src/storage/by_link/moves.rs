//! A move as the orders that made it, for when its facts are too long for a message. The
//! recipient's rules play it again, and must come to the same position.

use serde::{Deserialize, Serialize};

use super::Player;
use super::milestone::Milestone;
use crate::board::Side;
use crate::engine::stepping::{Job, Pending};
use crate::engine::{Game, MatchId, Mode};
use crate::is_default;
use crate::rulebook::{Next, PerSide};
use crate::storage::BadSave;
use crate::storage::document::FORMAT;
use crate::storage::save::Save;

/// Far more than a real move takes.
const MOST_STEPS: u32 = 1000;

/// A finished step, by its number in the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played(u32, Pending);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Move {
    sandtable: u32,
    #[serde(rename = "move")]
    pub match_id: MatchId,
    /// The id of its rules.
    pub game: String,
    pub to: Side,
    pub(super) after: Milestone,
    pub(super) until: Milestone,
    played: Vec<Played>,
    #[serde(default, skip_serializing_if = "is_default")]
    players: PerSide<Player>,
    #[serde(default, skip_serializing_if = "is_default")]
    rewinds: u32,
    /// Where it starts, for a recipient who may have no copy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) position: Option<Box<Save>>,
}

impl Move {
    /// The game that it leads to, if it says where it starts.
    pub(crate) fn to_game(&self) -> Option<Result<Game, BadSave>> {
        let start = Game::from_save(Save::clone(self.position.as_ref()?));
        Some(start.and_then(|start| self.played_on(start).ok_or(BadSave::OtherRules)))
    }

    /// The game as its sender sent it, given one that stands where the move starts.
    pub(super) fn played_on(&self, mut game: Game) -> Option<Game> {
        let thinks = |played: &Played| matches!(played.1.job, Job::Bot(_));
        if !game.is_by_link() || self.played.iter().any(thinks) {
            return None;
        }
        // An overruling is checked against what its maker could see.
        (game.holder, game.setup.has_own_dice) = (self.to.opponent(), false);
        for step in
            self.after.steps..self.until.steps.min(self.after.steps.checked_add(MOST_STEPS)?)
        {
            if game.next() == Next::Over || game.asking.is_some() {
                return None;
            }
            let played = self.played.iter().find(|played| played.0 == step);
            game.attempt(played.map_or_else(Pending::automatic, |played| played.1.clone())).ok()?;
        }
        (game.holder, game.rewinds, game.is_sent) = (self.to, self.rewinds, true);
        game.correspondence.players = self.players.clone();
        game.correspondence.played.clear();
        (game.milestone() == self.until && game.asking.is_none()).then_some(game)
    }
}

impl Game {
    /// The player's last move, with the position that it starts from. There is none at a real table,
    /// where the rules cannot be run without the sender's tape.
    pub(crate) fn to_move(&self) -> Option<Move> {
        let sent = self.as_sent();
        let mut start = Self::clone(&sent);
        let first = sent.first_page_unseen_by(sent.holder);
        if first < sent.journal.pages.len() {
            start.return_to(first).ok()?;
        }
        start.is_sent = true;
        let mut played = self.correspondence.played.clone();
        played.retain(|played| (start.steps..sent.steps).contains(&played.0));
        let made = Move {
            sandtable: FORMAT,
            match_id: self.match_id,
            game: self.setup.title.id.into(),
            to: sent.holder,
            after: start.milestone(),
            until: sent.milestone(),
            played,
            players: self.correspondence.players.clone(),
            rewinds: self.rewinds,
            position: Some(start.to_position().into()),
        };
        // A move may have been begun in format 1, or hold an overruling that draws on earlier turns.
        let plays_again = || made.to_game().is_some_and(|game| game.is_ok());
        (self.setup.mode == Mode::Screen && plays_again()).then_some(made)
    }

    /// Notes the step that is about to be counted.
    pub(crate) fn note_played(&mut self, pending: Pending) {
        if self.is_by_link() && pending != Pending::automatic() {
            self.correspondence.played.push(Played(self.steps, pending));
        }
    }

    /// Forgets the steps that have been taken back.
    pub(crate) fn forget_played(&mut self) {
        self.correspondence.played.retain(|played| played.0 < self.steps);
    }

    /// How often this move has made the absent player reply.
    pub(super) fn replies_drawn(&self) -> usize {
        let played = self.correspondence.played.iter();
        played.filter(|played| matches!(played.1.job, Job::Reply(_))).count()
    }
}
