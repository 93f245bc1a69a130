//! Taking orders back. The generator goes back with them, so undo never re-rolls.

use super::journal::{Bookmark, Opening};
use super::stepping::{Job, Pending};
use super::{Game, MatchId, TurnStart};
use crate::board::Fact;
use crate::referee::{Refusal, Survey};
use crate::rulebook::Impossible;
use crate::storage::by_link::Correspondence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    /// Nothing had been rolled or revealed since.
    Freely,
    /// The player had seen something, and the record says so.
    AsARewind,
}

impl Game {
    pub fn can_undo(&self) -> bool {
        self.has_an_answer_to_take_back()
            || self.has_an_order_pending()
            || self.order_to_take_back().is_some()
    }

    /// Takes back the last answer since the last order, or else that order.
    pub fn undo(&mut self) -> Result<Undone, Refusal> {
        if self.is_by_link() { self.undo_by_link() } else { self.take_back() }
    }

    pub(crate) fn take_back(&mut self) -> Result<Undone, Refusal> {
        if self.has_an_answer_to_take_back() {
            return self.take_back_an_answer();
        }
        if self.has_an_order_pending() {
            (self.asking, self.trail) = (None, None);
            self.touch();
            return Ok(Undone::Freely);
        }
        let page =
            self.order_to_take_back().ok_or_else(|| Refusal::from("there is nothing to undo"))?;
        let mut since = self.journal.pages[page..].iter().flat_map(|page| &page.facts);
        let is_rewind = since.any(Fact::is_roll_or_reveal);

        self.return_to(page).map_err(damaged)?;
        self.rewinds = self.rewinds.saturating_add(is_rewind.into());
        Ok(if is_rewind { Undone::AsARewind } else { Undone::Freely })
    }

    /// A new match, marked as a rewind, from one of the turns of this game's replay.
    /// Standing orders are dropped, or they would play the same turns all over again.
    pub fn carry_on_from(&self, start: TurnStart, id: MatchId) -> Result<Self, Refusal> {
        if self.is_by_link() {
            return Err(Refusal::from("a game by link cannot be taken up from an earlier turn"));
        }
        let page = self.journal.turn_page_after(start.facts_before);
        let page = page.ok_or_else(|| Refusal::from("the game cannot be taken up from there"))?;

        let mut game = self.copy(id);
        (game.match_id, game.correspondence) = (id, Correspondence::default());
        game.return_to(page).map_err(damaged)?;
        game.rewinds = game.rewinds.saturating_add(1);
        game.rules.drop_standing_orders();
        game.open_page(if page == 0 { Opening::Start } else { Opening::Turn });
        if game.runs_by_itself() {
            game.run(Pending::automatic())?;
        }
        Ok(game)
    }

    /// An order that is waiting on its first answers, and has changed nothing yet.
    fn has_an_order_pending(&self) -> bool {
        self.asking.as_ref().is_some_and(|asking| asking.pending.job != Job::Automatic)
    }

    /// Goes back to the moment before a page began, and drops it and all that follows.
    pub(crate) fn return_to(&mut self, page: usize) -> Result<(), Impossible> {
        self.resume_at(page, &self.journal.pages[page].from.clone())
    }

    /// Keeps so many pages, and takes the game up at the bookmark that they lead to.
    pub(crate) fn resume_at(&mut self, page: usize, bookmark: &Bookmark) -> Result<(), Impossible> {
        let board =
            self.journal.board_before(page).map_err(|fault| Impossible(fault.to_string()))?;
        let rules = self.setup.title.rules.resume(&bookmark.state, &self.setup.house_rules)?;
        rules.validate(&board)?;

        (self.board, self.rules) = (board, rules);
        (self.dice, self.steps) = (bookmark.dice, bookmark.steps);
        self.journal.pages.truncate(page);
        self.forget_played();
        (self.asking, self.trail) = (None, None);
        // The miniatures are about to be put back, so what was measured no longer holds.
        if let Survey::Person(said) = &mut self.survey {
            said.clear();
        }
        self.touch();
        Ok(())
    }
}

pub fn damaged(fault: Impossible) -> Refusal {
    Refusal::from(format!("the earlier position is damaged: {fault}"))
}
