//! The replay screen. All that it shows comes from the replay, which knows only what was known then.

mod controls;
mod keys;
mod position;
mod view;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use sandtable::internal::engine::Game;
use yew::prelude::*;

use self::position::{Position, Stride};
use crate::browser::fresh_id;
use crate::route::Source;
use crate::storage::take_up;
use crate::widgets::Shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Shared<Game>,
    pub source: Source,
}

#[derive(Clone, Copy)]
pub enum Msg {
    /// By the chosen stride, unless one is given.
    Back(Option<Stride>),
    Forward(Option<Stride>),
    /// To one of the chosen stride's stops, counting from the start.
    Scrub(usize),
    Stride(Stride),
    TogglePlaying,
    Tick,
    CarryOn,
}

pub struct ReplayScreen {
    position: Position,
    stride: Stride,
    /// Set while it is playing.
    next_tick: Option<Timeout>,
    refusal: Option<String>,
    log: NodeRef,
    _keys: EventListener,
}

impl Component for ReplayScreen {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            position: Position::at_the_start_of(&ctx.props().game),
            stride: Stride::Event,
            next_tick: None,
            refusal: None,
            log: NodeRef::default(),
            _keys: keys::listen(ctx.link().callback(|message| message)),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        // Taking any other control stops the playing.
        let was_playing = self.next_tick.take().is_some();
        self.refusal = None;
        match message {
            Msg::Back(stride) => self.position.back(stride.unwrap_or(self.stride)),
            Msg::Forward(stride) => self.position.forward(stride.unwrap_or(self.stride)),
            Msg::Scrub(stop) => self.position.scrub(self.stride, stop),
            Msg::Stride(stride) => self.stride = stride,
            Msg::TogglePlaying if was_playing => {}
            Msg::TogglePlaying | Msg::Tick => self.play_on(ctx),
            Msg::CarryOn => self.carry_on(&ctx.props().game),
        }
        true
    }

    /// The latest event is at the top of the log.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(log) = self.log.cast::<web_sys::Element>() {
            log.set_scroll_top(0);
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.page(ctx)
    }
}

impl ReplayScreen {
    /// From the end, it starts again.
    fn play_on(&mut self, ctx: &Context<Self>) {
        if self.position.is_at_the_end() {
            self.position.scrub(self.stride, 0);
        } else {
            self.position.forward(self.stride);
        }
        if !self.position.is_at_the_end() {
            let link = ctx.link().clone();
            let pause = self.position.time_to_take_in();
            self.next_tick = Some(Timeout::new(pause, move || link.send_message(Msg::Tick)));
        }
    }

    fn carry_on(&mut self, game: &Game) {
        let Some(start) = self.position.turn_start() else { return };
        match game.carry_on_from(start, fresh_id()) {
            Ok(game) => take_up(game),
            Err(refusal) => self.refusal = Some(refusal.to_string()),
        }
    }
}
