//! A move as the orders that made it, for when its facts are too long for a message. The
//! recipient's rules play it again, and must come to the same position.

use super::{Checkpoint, PlayedStep, Player};
use crate::board::Side;
use crate::engine::step::StepKind;
use crate::engine::{Game, Mode, PendingStep};
use crate::rulebook::{Next, PerSide};

/// Far more than a real move takes.
const MOST_STEPS: u32 = 1000;

#[derive(Clone, Debug)]
pub struct Move {
    pub to: Side,
    pub after: Checkpoint,
    pub until: Checkpoint,
    pub played: Vec<PlayedStep>,
    pub players: PerSide<Player>,
    pub rewinds: u32,
}

impl Move {
    /// The player's last move, and the opponent's copy as it stood before it. There is none at a
    /// real table, where the rules cannot be run without the sender's tape.
    pub fn last_in(game: &Game) -> Option<(Self, Game)> {
        if game.setup.mode == Mode::Umpire {
            return None;
        }
        let sent = game.as_sent();
        let mut start = Game::clone(&sent);
        let first = sent.journal.first_page_unseen_by(sent.seating.holder);
        if first < sent.journal.pages.len() {
            start.return_to(first).ok()?;
        }
        start.is_sent = true;
        let mut played = game.correspondence.played.clone();
        played.retain(|played| (start.steps..sent.steps).contains(&played.0));
        let made = Self {
            to: sent.seating.holder,
            after: Checkpoint::now(&start),
            until: Checkpoint::now(&sent),
            played,
            players: game.correspondence.players.clone(),
            rewinds: game.rewinds,
        };
        Some((made, start))
    }

    /// The game as its sender sent it, given one that stands where the move starts.
    pub fn played_on(&self, mut game: Game) -> Option<Game> {
        let thinks = |played: &PlayedStep| matches!(played.1.kind, StepKind::Bot(_));
        if !game.is_by_link() || self.played.iter().any(thinks) {
            return None;
        }
        // An overruling is checked against what its maker could see.
        (game.seating.holder, game.setup.has_own_dice) = (self.to.opponent(), false);
        for step in
            self.after.steps..self.until.steps.min(self.after.steps.checked_add(MOST_STEPS)?)
        {
            if game.next() == Next::Over || game.asking.is_some() {
                return None;
            }
            let played = self.played.iter().find(|played| played.0 == step);
            game.attempt(played.map_or_else(PendingStep::automatic, |played| played.1.clone()))
                .ok()?;
        }
        (game.seating.holder, game.rewinds, game.is_sent) = (self.to, self.rewinds, true);
        game.correspondence.players = self.players.clone();
        game.correspondence.played.clear();
        (Checkpoint::now(&game) == self.until && game.asking.is_none()).then_some(game)
    }
}
