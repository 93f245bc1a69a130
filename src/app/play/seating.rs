//! Games for two people, and for none: handing over, waiting for a link, and watching the bots.

use gloo::timers::callback::Timeout;
use sandtable::internal::engine::Game;
use sandtable::internal::rulebook::Seats;
use yew::html::Scope;
use yew::prelude::*;

use super::dashboard::side_class;
use super::playback::Playback;
use super::sheets::Open;
use super::{Msg, Play};
use crate::browser::prefers_reduced_motion;
use crate::route::Route;
use crate::share::replies_left;
use crate::widgets::{self, Icon, button, sends};

/// Between one bot's order and the next. With no animation, it is all the time there is to look.
const THINKING_MS: u32 = 450;
const STILL_THINKING_MS: u32 = 1200;

/// What to say as a game by link begins, if its starter has the first move.
pub fn opening_advice(game: &Game) -> Option<String> {
    let is_new = game.is_by_link() && !game.has_opponent_joined() && game.orders_given() == 0;
    let side = game.setup().title.side(game.player()).name;
    (is_new && !game.has_a_move_to_send())
        .then(|| format!("{side} are yours. Make your move, and then invite your opponent."))
}

impl Play {
    /// Whether the side to move has yet to take the device.
    pub(super) fn is_changing_hands(&self) -> bool {
        let game = &self.session.game;
        game.needs_handing_over() && self.seated != Some(game.player())
    }

    /// It stands in for the whole page, so that no secret is even behind it.
    pub(super) fn hand_over_screen(&self, link: &Scope<Self>) -> Option<Html> {
        let game = &self.session.game;
        let is_due = self.is_changing_hands() && !self.playback.is_running;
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
        let game = &self.session.game;
        let name =
            if game.has_opponent_joined() { "Send your move" } else { "Invite your opponent" };
        let send = button("primary", Icon::Share, name, sends(link, Msg::Open(Open::Share)));
        game.has_a_move_to_send().then_some(send)
    }

    /// What to do while the other player has the move.
    pub(super) fn sending_advice(&self) -> Option<String> {
        let game = &self.session.game;
        let advice = match (game.has_opponent_joined(), game.verdict()) {
            (_, Some(_)) => "Send your opponent the last move, so that he sees how it ended.",
            (true, None) => "Send your opponent the link, and open his reply.",
            (false, None) => "Send your opponent the invitation, and open his reply.",
        };
        let wait = "Your opponent has yet to move. Wait for his link.";
        let advice = game.has_a_move_to_send().then_some(advice);
        advice.or(game.awaits_the_other_player().then_some(wait)).map(Into::into)
    }

    /// Above the links of a game by link: whose side they open on, and what goes with them.
    pub(super) fn note_for_the_sender(&self, link: &Scope<Self>) -> Option<Html> {
        let game = &self.session.game;
        let his = game.setup().title.side(game.player().opponent()).name;
        let replies = replies_left(game).filter(|_| game.verdict().is_none());
        game.is_by_link().then(|| {
            html! {
                <div class="for-the-sender">
                    <p>{"The game opens on his side: "}<b>{his}</b>{". "}{replies.clone()}</p>
                    if replies.is_some() {
                        <button onclick={sends(link, Msg::Open(Open::Replies))}>{"Replies"}</button>
                    }
                </div>
            }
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
