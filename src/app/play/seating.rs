//! Games for two people, and for none: handing over, waiting for a link, and watching the bots.

use gloo::timers::callback::Timeout;
use sandtable::internal::rules::Seats;
use yew::html::Scope;
use yew::prelude::*;

use super::dashboard::side_class;
use super::playback::Playback;
use super::sheets::Open;
use super::{Msg, Play};
use crate::browser::prefers_reduced_motion;
use crate::route::Route;
use crate::widgets::{self, Icon, button, sends};

/// Between one bot's order and the next. With no animation, it is all the time there is to look.
const THINKING_MS: u32 = 450;
const STILL_THINKING_MS: u32 = 1200;

impl Play {
    /// It stands in for the whole page, so that no secret is even behind it.
    pub(super) fn hand_over_screen(&self, link: &Scope<Self>) -> Option<Html> {
        let game = &self.session.game;
        let is_due = game.needs_handing_over()
            && !self.playback.is_running
            && self.seated != Some(game.player());
        let side = game.setup().title.side(game.player()).name;
        is_due.then(|| {
            html! {
                <main class="hand-over">
                    <div class={classes!("paper", "panel", side_class(game.player()))}>
                        <h1>{"Hand over"}</h1>
                        <p data-testid="prompt">{format!("{side} to move. The other player should look away.")}</p>
                        {button("primary large", Icon::Arrow, "Show my side", sends(link, Msg::TakeSeat))}
                        {widgets::link("", Icon::Home, "Home", Route::Home.href())}
                    </div>
                </main>
            }
        })
    }

    /// Shows the player what his opponent has done while he was away.
    pub(super) fn take_seat(&mut self, ctx: &Context<Self>) {
        self.seated = Some(self.session.game.player());
        self.playback = Playback::catching_up_with(&self.session.game);
        self.show_what_happened(ctx);
    }

    pub(super) fn send_button(&self, link: &Scope<Self>) -> Option<Html> {
        let is_time = self.session.game.awaits_the_other_player();
        is_time.then(|| {
            button("primary", Icon::Share, "Send your move", sends(link, Msg::Open(Open::Share)))
        })
    }

    pub(super) fn watch_button(&self, link: &Scope<Self>) -> Option<Html> {
        let (icon, name) =
            if self.is_watching { (Icon::Pause, "Pause") } else { (Icon::Bot, "Watch") };
        let is_offered =
            self.session.game.seats() == Seats::Neither && self.playback.scene.verdict.is_none();
        let step = (!self.is_watching).then(|| html! { <button class="repeats" onclick={sends(link, Msg::PlayForMe)}>{"Step"}</button> });
        let watch = button("primary", icon, name, sends(link, Msg::ToggleWatching));
        is_offered.then(|| html! { <div class="watching"><>{step}</>{watch}</div> })
    }

    /// Has a bot give the next order in a moment, if the player is watching and the table is still.
    pub(super) fn keep_watching(&mut self, ctx: &Context<Self>) {
        self.is_watching &= self.playback.scene.verdict.is_none() && self.sheet.is_none();
        let is_due =
            self.is_watching && !self.playback.is_running && self.session.game.question().is_none();
        if !is_due {
            self.next_order = None;
        } else if self.next_order.is_none() {
            let link = ctx.link().clone();
            let pause = if prefers_reduced_motion() { STILL_THINKING_MS } else { THINKING_MS };
            self.next_order = Some(Timeout::new(pause, move || link.send_message(Msg::PlayForMe)));
        }
    }
}
