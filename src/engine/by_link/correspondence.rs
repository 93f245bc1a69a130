//! What a copy of a match by link keeps besides the game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Checkpoint;
use crate::board::Side;
use crate::engine::step::StepKind;
use crate::engine::{Bookmark, Page, PendingStep};
use crate::is_default;
use crate::rulebook::{PerSide, ReplyId};

/// Only the latest are kept.
const MOST_WITHDRAWN: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Correspondence {
    #[serde(skip_serializing_if = "is_default")]
    pub(super) players: PerSide<Player>,
    /// Whether a link has come from the opponent, who therefore has a copy.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) has_heard: bool,
    /// The steps of the move being made that the rules would not take by themselves.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) played: Vec<PlayedStep>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) withdrawn: Vec<Withdrawn>,
}

/// What every link says of a player. Only his own copy changes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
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

/// A finished step, by its number in the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedStep(pub(super) u32, pub(super) PendingStep);

/// A finished move that is no longer part of the game, kept in case it is answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Withdrawn {
    pub after: Checkpoint,
    pub pages: Vec<Arc<Page>>,
    pub now: Bookmark,
}

impl Correspondence {
    /// Only what both copies know.
    pub(super) fn shared(&self) -> Self {
        Self { players: self.players.clone(), ..Self::default() }
    }

    pub(super) fn edition_of(&self, side: Side) -> u32 {
        self.players[side].edition
    }

    /// Takes the later word of each player. `holder` is the side whose copy this is.
    pub(super) fn hear(&mut self, other: &Self, holder: Side) {
        let opponent = holder.opponent();
        if other.edition_of(holder) > self.edition_of(holder) {
            self.players[holder] = other.players[holder].clone();
        }
        if other.edition_of(opponent) >= self.edition_of(opponent) {
            self.players[opponent] = other.players[opponent].clone();
        }
    }

    pub(super) fn has_left(&self, side: Side, reply: &ReplyId) -> bool {
        self.players[side].replies.contains(reply)
    }

    pub(super) fn leave_reply(&mut self, side: Side, reply: &ReplyId, is_left: bool) {
        let player = &mut self.players[side];
        player.replies.retain(|left| left != reply);
        player.replies.extend(is_left.then(|| reply.clone()));
        player.revise();
    }

    pub(super) fn rewinds_of(&self, side: Side) -> u32 {
        self.players[side].rewinds
    }

    pub(in crate::engine) fn note_rewind(&mut self, side: Side) {
        let player = &mut self.players[side];
        player.rewinds = player.rewinds.saturating_add(1);
        player.revise();
    }

    pub(super) fn withdraw(&mut self, side: Side, withdrawn: Withdrawn) {
        self.withdrawn.insert(0, withdrawn);
        self.withdrawn.truncate(MOST_WITHDRAWN);
        self.players[side].revise();
    }

    pub(in crate::engine) fn note_played(&mut self, number: u32, step: PendingStep) {
        if step != PendingStep::automatic() {
            self.played.push(PlayedStep(number, step));
        }
    }

    /// Forgets the steps that have been taken back.
    pub(in crate::engine) fn forget_played_from(&mut self, number: u32) {
        self.played.retain(|played| played.0 < number);
    }

    /// How often this move has made the absent player reply.
    pub(in crate::engine) fn replies_drawn(&self) -> usize {
        self.played.iter().filter(|played| matches!(played.1.kind, StepKind::Reply(_))).count()
    }
}
