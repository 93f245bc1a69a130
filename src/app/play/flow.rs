//! From a choice to an order, and from the order to the showing of what it brought.

use gloo::timers::callback::Timeout;
use sandtable::internal::board::FigureId;
use sandtable::internal::engine::{Game, Undone};
use sandtable::internal::referee::Refusal;
use yew::Context;

use super::command::{Command, Proposal};
use super::playback::Playback;
use super::sheets::Open;
use super::tape::Tape;
use super::{Msg, Play};
use crate::browser::prefers_reduced_motion;
use crate::widgets::Shared;

impl Play {
    pub(super) fn choose(&mut self, figures: Vec<FigureId>) {
        self.skip();
        (self.notice, self.placing, self.is_watching) = (None, None, false);
        self.playback.news.clear();
        self.command = Command::new(&self.session.game, figures);
    }

    pub(super) fn propose(&mut self, ctx: &Context<Self>, proposal: Shared<Proposal>) {
        if proposal.preview.confirmation.is_some() {
            self.sheet = Some(Open::Confirmation(proposal));
        } else {
            self.advance(ctx, |game| game.play(proposal.order.clone()));
        }
    }

    /// Moves the game on, saves it, and starts showing what happened.
    pub(super) fn advance(
        &mut self,
        ctx: &Context<Self>,
        step: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) {
        self.skip();
        (self.sheet, self.tape, self.placing, self.next_order) = (None, None, None, None);
        self.is_drawer_open &= self.is_watching;
        let orders_before = self.session.game.orders_given();
        self.notice = self.session.change(step).err().map(|refusal| format!("{refusal}."));
        self.command = Command::new(&self.session.game, Vec::new());
        if self.notice.is_some() {
            // An answer may have shown that a half-told order could not happen after all.
            self.playback = Playback::at_the_end_of(&self.session.game);
            return;
        }
        self.tip += usize::from(
            self.is_time_for_a_tip() && self.session.game.orders_given() > orders_before,
        );
        self.show_what_happened(ctx);
    }

    pub(super) fn show_what_happened(&mut self, ctx: &Context<Self>) {
        self.playback.begin();
        let is_wanted = !prefers_reduced_motion() && !self.is_umpiring();
        if is_wanted && !self.playback.is_too_long_to_watch(&self.session.game) {
            self.beat(ctx)
        } else {
            self.skip()
        }
    }

    pub(super) fn undo(&mut self) {
        (self.sheet, self.placing, self.is_watching) = (None, None, false);
        self.notice = match self.session.change(Game::undo) {
            Ok(Undone::Freely) => None,
            Ok(Undone::AsARewind) if self.session.game.is_by_link() => {
                Some("Rewound. Your next link will tell your opponent so.".into())
            }
            Ok(Undone::AsARewind) => {
                Some("Rewound. The app’s dice and cards will fall the same way again.".into())
            }
            Err(refusal) => Some(refusal.to_string()),
        };
        self.start_afresh();
    }

    /// After a change that is not more of the same story.
    pub(super) fn start_afresh(&mut self) {
        self.next_beat = None;
        self.is_result_put_away = false;
        self.playback = Playback::at_the_end_of(&self.session.game);
        self.command = Command::new(&self.session.game, Vec::new());
    }

    pub(super) fn beat(&mut self, ctx: &Context<Self>) {
        let link = ctx.link().clone();
        let pause = self.playback.beat(&self.session.game);
        self.next_beat = pause.map(|ms| Timeout::new(ms, move || link.send_message(Msg::Beat)));
    }

    pub(super) fn skip(&mut self) {
        self.next_beat = None;
        self.playback.finish(&self.session.game);
    }

    pub(super) fn open(&mut self, sheet: Open) {
        self.skip();
        self.sheet = Some(sheet);
    }

    pub(super) fn toggle_tape(&mut self) {
        self.skip();
        (self.sheet, self.notice, self.command.aim) = (None, None, None);
        self.tape = if self.tape.is_some() { None } else { Some(Tape::default()) };
    }
}
