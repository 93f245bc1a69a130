//! Taking orders back. The generator goes back with them, so undo never re-rolls.

use super::journal::{Bookmark, Opening};
use super::miniatures::Run;
use super::refusals::Refused;
use super::step::{Input, PendingStep, StepKind};
use super::{Correspondence, Game, MatchId, TurnStart};
use crate::board::{Entry, Fact};
use crate::referee::{Answer, Measurements, Refusal};
use crate::rulebook::Impossible;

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
        self.in_a_run(Run::Undo, |game| {
            if game.is_by_link() { game.undo_by_link() } else { game.take_back() }
        })
    }

    /// Puts the game back as it was before an undo. Nothing is played again, so nothing is rolled
    /// again, and since nothing has been gained it is no longer a rewind.
    pub fn redo(&mut self, before_the_undo: &Self) {
        self.in_a_run(Run::Redo, |game| {
            let (id, revision, units) = (game.id, game.revision, game.units);
            let (hints, is_a_lesson) = (game.hints, game.is_a_lesson);
            *game = Self { id, revision, hints, is_a_lesson, ..before_the_undo.clone() };
            if game.units != units {
                game.read_in(units);
            }
            game.revision = game.revision.saturating_add(1);
        });
    }

    fn take_back(&mut self) -> Result<Undone, Refusal> {
        if self.has_an_answer_to_take_back() {
            return self.take_back_an_answer();
        }
        if self.has_an_order_pending() {
            (self.asking, self.last_decision) = (None, None);
            self.touch();
            return Ok(Undone::Freely);
        }
        let page = self.order_to_take_back().ok_or(Refused::NothingToUndo)?;
        let mut since = self.journal.pages[page..].iter().flat_map(|page| &page.facts);
        let is_rewind = since.any(Fact::is_roll_or_reveal);

        self.return_to(page).map_err(Refused::Damaged)?;
        // A ruling may have gone in ahead of a step that needs no decision.
        if !self.is_by_link() {
            self.run_on()?;
        }
        self.rewinds = self.rewinds.saturating_add(is_rewind.into());
        Ok(if is_rewind { Undone::AsARewind } else { Undone::Freely })
    }

    /// Undoes, and keeps what the opponent's next link, or the next to him, will need.
    fn undo_by_link(&mut self) -> Result<Undone, Refusal> {
        let before = self.clone();
        self.take_back()?;
        self.keep_withdrawn(
            &before,
            before.journal.first_page_unseen_by(self.seating.holder.opponent()),
        );

        let is_rewind = self.things_shown() < before.things_shown();
        self.rewinds = before.rewinds.saturating_add(is_rewind.into());
        if !is_rewind {
            return Ok(Undone::Freely);
        }
        self.correspondence.note_rewind(self.seating.holder);
        Ok(Undone::AsARewind)
    }

    /// Rolls, whoever's dice they were, hidden figures and the opponent's replies.
    fn things_shown(&self) -> usize {
        let shown = self.facts().filter(|fact| match fact {
            Fact::Revealed(figure) => self.board()[*figure].side != self.seating.holder,
            fact => fact.is_roll_or_reveal(),
        });
        shown.count() + self.correspondence.replies_drawn()
    }

    /// The page of the last order. An absent opponent's is not the player's to take back.
    fn order_to_take_back(&self) -> Option<usize> {
        let is_his = |&page: &usize| self.journal.pages[page].by == Some(self.seating.holder);
        self.journal.last_order().filter(|page| !self.is_by_link() || is_his(page))
    }

    fn has_an_answer_to_take_back(&self) -> bool {
        self.last_decision.as_ref().is_some_and(|decision| decision.last_said().is_some())
    }

    fn take_back_an_answer(&mut self) -> Result<Undone, Refusal> {
        let Some(mut decision) = self.last_decision.clone() else { return Ok(Undone::Freely) };
        let (had_seen, habits) = (self.secrets_shown(), self.setup.habits());
        let mut inputs = std::mem::take(&mut decision.inputs);
        let kept = self.last_decision.as_ref().and_then(|it| it.last_said()).unwrap_or_default();
        let was_seeded = matches!(
            inputs.split_off(kept).first(),
            Some(Input::Answer(answer)) if answer.parts().contains(&Answer::RollForMe)
        );

        if decision.pages_before < self.journal.pages.len() {
            self.return_to(decision.pages_before).map_err(Refused::Damaged)?;
        }
        if self.journal.pages.is_empty() {
            self.open_page(Opening::Start);
        }
        self.measured.clone_from(&decision.measured_before);
        self.setup.take_up(decision.habits_before.unwrap_or(habits));
        let kind = decision.kind.clone();
        (self.asking, self.last_decision) = (None, Some(decision));
        self.touch();
        let outcome = self.tell_again(kind, inputs);
        if self.setup.habits() != habits {
            self.take(Input::Habits(habits))?;
        }
        outcome?;

        let is_rewind = was_seeded || self.secrets_shown() < had_seen;
        self.rewinds = self.rewinds.saturating_add(is_rewind.into());
        Ok(if is_rewind { Undone::AsARewind } else { Undone::Freely })
    }

    fn tell_again(&mut self, decision: StepKind, inputs: Vec<Input>) -> Result<(), Refusal> {
        if decision == StepKind::Automatic && !self.runs_by_itself() {
            return Ok(());
        }
        self.run(PendingStep::new(decision))?;
        for input in inputs {
            // A reload makes any open roll that has become the app's.
            let is_ours = !self.setup.has_own_dice && self.admit(&input).is_err();
            if is_ours && self.question().is_some_and(|it| it.accepts(&Answer::RollForMe)) {
                self.take(Input::Answer(Answer::RollForMe)).ok();
            }
            // A save from an earlier release may hold answers to questions that are no longer put.
            if self.admit(&input).is_err() {
                break;
            }
            // If it led to a refusal, that was said the first time.
            self.take(input).ok();
        }
        Ok(())
    }

    /// How many times the player has been shown what he did not say himself.
    fn secrets_shown(&self) -> usize {
        let combat = self.rules.combat_rules();
        let is_his_roll = |entry: &Entry| {
            self.setup.has_own_dice && (!self.setup.is_light() || combat.contains(&&*entry.rule))
        };
        let is_ours = |entry: &&Entry| {
            !entry.cards.is_empty() || entry.throw.is_some() && !is_his_roll(entry)
        };
        self.log().filter(is_ours).count()
    }

    /// A new match, marked as a rewind, from one of the turns of this game's replay.
    /// Standing orders are dropped, or they would play the same turns all over again.
    pub fn carry_on_from(&self, start: TurnStart, id: MatchId) -> Result<Self, Refusal> {
        if self.is_by_link() {
            return Err(Refused::EarlierTurnByLink.into());
        }
        let page = self.journal.turn_page_after(start.facts_before);
        let page = page.ok_or(Refused::NoSuchTurn)?;

        let mut game = self.copy(id);
        (game.match_id, game.correspondence) = (id, Correspondence::default());
        game.playing_on(|game| {
            game.return_to(page).map_err(Refused::Damaged)?;
            game.rewinds = game.rewinds.saturating_add(1);
            game.rules.drop_standing_orders();
            game.open_page(if page == 0 { Opening::Start } else { Opening::Turn });
            game.run_on()
        })?;
        Ok(game)
    }

    /// An order that is waiting on its first answers, and has changed nothing yet.
    /// Whether an undo would only call off the order that is asking, which has yet to be answered.
    pub fn can_call_off(&self) -> bool {
        self.has_an_order_pending() && !self.has_an_answer_to_take_back()
    }

    fn has_an_order_pending(&self) -> bool {
        self.asking.as_ref().is_some_and(|asking| asking.pending.kind != StepKind::Automatic)
    }

    /// Goes back to the moment before a page began, and drops it and all that follows.
    pub(super) fn return_to(&mut self, page: usize) -> Result<(), Impossible> {
        self.resume_at(page, &self.journal.pages[page].from.clone())
    }

    /// Keeps so many pages, and takes the game up at the bookmark that they lead to.
    pub(super) fn resume_at(&mut self, page: usize, bookmark: &Bookmark) -> Result<(), Impossible> {
        let board =
            self.journal.board_before(page).map_err(|fault| Impossible(fault.to_string()))?;
        let rules = self.setup.resume(bookmark, &board)?;

        (self.board, self.rules) = (board, rules);
        (self.dice, self.steps) = (bookmark.dice, bookmark.steps);
        self.journal.pages.truncate(page);
        self.correspondence.forget_played_from(self.steps);
        (self.asking, self.last_decision) = (None, None);
        // The miniatures are about to be put back, so what was measured no longer holds.
        self.measured = Measurements::default();
        self.touch();
        Ok(())
    }
}
