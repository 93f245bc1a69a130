//! The decisions that were made in a game, and the way back to each.

use super::journal::Opening;
use super::refusals::Refused;
use super::{Game, MatchId};
use crate::board::{Chapter, Fact, Side};
use crate::referee::Refusal;
use crate::rulebook::Order;

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    page: usize,
    pub side: Side,
    pub turn: u16,
    pub chapter: Option<Chapter>,
    /// The first release did not keep it.
    pub order: Option<Order>,
    /// Whether the player left it to the bot.
    pub by_bot: bool,
}

impl Game {
    /// Those of the sides that people hold. A ruling is no decision.
    pub fn decisions(&self) -> Vec<Decision> {
        let start = &self.journal.start;
        let (mut turn, mut chapter, mut decisions) = (start.turn(), start.chapter(), Vec::new());
        for (number, page) in self.journal.pages.iter().enumerate() {
            if page.opens == Opening::Order && !page.is_a_ruling() {
                decisions.push(Decision {
                    page: number,
                    side: page.by.unwrap_or(self.player()),
                    turn,
                    chapter: chapter.cloned(),
                    order: page.order.clone(),
                    by_bot: page.by_bot,
                });
            }
            for fact in &page.facts {
                match fact {
                    Fact::TurnBegan(next) => turn = *next,
                    Fact::Chapter(next) => chapter = Some(next),
                    _ => {}
                }
            }
        }
        decisions
    }

    /// The game as it stood when a decision was to be made.
    pub fn before(&self, decision: &Decision) -> Result<Self, Refusal> {
        let mut game = self.clone();
        game.return_to(decision.page).map_err(Refused::Damaged)?;
        Ok(game)
    }

    /// A new match from there, marked as a rewind.
    pub fn try_again(&self, decision: &Decision, id: MatchId) -> Result<Self, Refusal> {
        if self.is_by_link() {
            return Err(Refused::EarlierTurnByLink.into());
        }
        let rewinds = self.rewinds.saturating_add(1);
        Ok(Self { id, match_id: id, rewinds, is_a_lesson: false, ..self.before(decision)? })
    }
}
