//! A match played by link. Each player has a copy, and what the copies share is their history.
//! A copy's name, dice setting, seat and revision are its owner's, and decide nothing here.

mod finding;
mod milestone;
mod moves;
mod receiving;
mod replies;
mod sending;
mod withdrawing;

use serde::{Deserialize, Serialize};

pub use moves::Move;
pub use receiving::Arrival;

use self::moves::Played;
use self::withdrawing::Withdrawn;
use crate::engine::{Game, MatchId, Setup};
use crate::is_default;
use crate::rulebook::{Next, PerSide, ReplyId, Seats};

/// What a copy of a match keeps besides the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Correspondence {
    #[serde(skip_serializing_if = "is_default")]
    players: PerSide<Player>,
    /// Whether a link has come from the opponent, who therefore has a copy.
    #[serde(skip_serializing_if = "is_default")]
    has_heard: bool,
    /// The steps of the move being made that the rules would not take by themselves.
    #[serde(skip_serializing_if = "is_default")]
    played: Vec<Played>,
    #[serde(skip_serializing_if = "is_default")]
    withdrawn: Vec<Withdrawn>,
}

/// What every link says of a player. Only his own copy changes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Player {
    /// Goes up whenever he withdraws a move or changes anything here, so that of two links that
    /// disagree the later can be told.
    #[serde(skip_serializing_if = "is_default")]
    edition: u32,
    /// His share of the game's rewinds.
    #[serde(skip_serializing_if = "is_default")]
    rewinds: u32,
    #[serde(skip_serializing_if = "is_default")]
    replies: Vec<ReplyId>,
}

impl Player {
    fn revise(&mut self) {
        self.edition = self.edition.saturating_add(1);
    }
}

impl Game {
    pub fn is_by_link(&self) -> bool {
        self.seats().is_by_link()
    }

    /// The same for every copy of a match by link, whatever id each is saved under.
    pub fn match_id(&self) -> MatchId {
        self.match_id
    }

    /// Whether this came in a link or file that was made for its side by the other.
    pub fn is_from_the_opponent(&self) -> bool {
        self.is_sent
    }

    /// Whether nothing more can be done on this copy until a link arrives.
    pub fn awaits_the_other_player(&self) -> bool {
        let is_his_or_over = [Next::Decision(self.holder), Next::Over].contains(&self.next());
        self.is_by_link() && self.asking.is_none() && !is_his_or_over
    }

    /// Whether the player has finished a move, which may be the one that ended the game.
    pub fn has_a_move_to_send(&self) -> bool {
        let has_ended_it = self.next() == Next::Over && self.decider() == self.holder;
        // One who was invited before the first move has nothing to send yet.
        let has_moved = self.journal.pages.iter().any(|page| page.by == Some(self.holder));
        self.awaits_the_other_player() && (has_moved || !self.has_opponent_joined())
            || self.is_by_link() && has_ended_it
    }

    /// The set-up as this player would start it again. A match's own names the side of its starter.
    pub fn own_setup(&self) -> Setup {
        let mut setup = self.setup.clone();
        if self.is_by_link() {
            Seats::ByLink(Some(self.holder)).take(setup.title, &mut setup.options);
        }
        setup
    }

    /// Until he is known to have a copy, every link to him is an invitation.
    pub fn has_opponent_joined(&self) -> bool {
        let is_his = Some(self.holder.opponent());
        self.correspondence.has_heard || self.journal.pages.iter().any(|page| page.by == is_his)
    }

    /// How often the opponent has taken back an order after it had shown him something.
    pub fn opponents_rewinds(&self) -> u32 {
        self.rewinds.saturating_sub(self.correspondence.players[self.holder].rewinds)
    }
}
