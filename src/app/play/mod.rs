//! The game screen. [`Interaction`] decides everything; this reports to it, and draws it.

mod beat;
mod briefing;
mod card;
mod dashboard;
mod dock;
mod field;
mod fitting;
mod header;
mod keys;
mod lesson;
pub mod log;
mod messages;
mod orders;
mod overrule;
mod page;
mod question;
mod record;
pub mod result;
mod road_map;
mod roster;
mod saving;
mod screen;
mod seating;
mod settings;
mod sheets;
mod side;
mod sound;
mod thinker;
mod tools;
mod umpire;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use sandtable::internal::engine::Game;
use sandtable::internal::interaction::play::{
    Event, Interaction, Keeping, Redraw, Response, Tastes, under_the_pointer,
};
use yew::context::ContextHandle;
use yew::prelude::*;

use self::saving::Saving;
pub use self::screen::Screen;
pub use self::sheets::extra_sheet;
use self::sound::Speaker;
use self::thinker::Thinker;
use self::umpire::{Awake, keep_awake};
use crate::browser::focus;
use crate::settings::Preferences;
use crate::storage::shelf;
use crate::table::Live;
use crate::widgets::Shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// It must be on the shelf already.
    pub game: Shared<Game>,
}

pub enum Msg {
    Event(Event),
    Preferences(Preferences),
    LoadNewer,
    Redraw,
}

pub struct Play {
    ui: Interaction,
    send: Callback<Event>,
    saving: Saving,
    preferences: Preferences,
    live: Live,
    speaker: Speaker,
    thinker: Thinker,
    offers_the_lesson: bool,
    timer: Option<Timeout>,
    _subscription: Option<ContextHandle<Preferences>>,
    _listeners: [EventListener; 2],
    _awake: Option<Awake>,
}

impl Component for Play {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (link, game) = (ctx.link().clone(), Game::clone(&ctx.props().game));
        let (preferences, subscription) = link.context(link.callback(Msg::Preferences)).unzip();
        let (preferences, send) = (preferences.unwrap_or_default(), link.callback(Msg::Event));
        let tastes = settings::tastes(&preferences, game.setup());
        let (saving, ui) = (Saving::of(&game), interaction(game, tastes));
        ui.first_event().into_iter().for_each(|event| send.emit(event));
        let on_resize =
            EventListener::new(&window(), "resize", move |_| link.send_message(Msg::Redraw));
        Self {
            _awake: ui.is_umpiring().then(keep_awake),
            offers_the_lesson: lesson::is_a_first_game(ui.game()),
            thinker: Thinker::default(),
            _listeners: [keys::listen(send.reform(Event::Key)), on_resize],
            _subscription: subscription,
            ui,
            send,
            saving,
            preferences,
            live: Live::default(),
            speaker: Speaker::default(),
            timer: None,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        // The browser's wish for less motion may have changed since the last order.
        if !matches!(message, Msg::Event(Event::Pointer(_))) {
            self.suit_the_player();
        }
        match message {
            Msg::Event(event) => {
                let response = self.ui.handle(event);
                return self.carry_out(response);
            }
            Msg::Preferences(preferences) => {
                if preferences.settings.has_sound && !self.preferences.settings.has_sound {
                    self.speaker.try_out();
                }
                self.preferences = preferences;
                self.suit_the_player();
            }
            Msg::LoadNewer => match self.saving.load_newer() {
                Ok(game) => self.ui = interaction(game, self.ui.tastes()),
                Err(why) => self.ui.tell(why),
            },
            Msg::Redraw => {}
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let screen = Screen {
            ui: &self.ui,
            send: &self.send,
            preferences: &self.preferences,
            live: &self.live,
            offers_the_lesson: self.offers_the_lesson,
            redraw: ctx.link().callback(|()| Msg::Redraw),
            load_newer: self.saving.has_parted().then(|| ctx.link().callback(|_| Msg::LoadNewer)),
        };
        match seating::hand_over_screen(&screen) {
            Some(hand_over) => hand_over,
            None if self.ui.is_umpiring() => umpire::page(&screen),
            None => page::page(&screen),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        dock::mark_as_stale(false);
        self.thinker.keep_up_with(&self.ui, &self.send);
        fitting::leave_out_what_does_not_fit();
        if !self.ui.is_umpiring() {
            self.live.show_now(under_the_pointer(&self.ui));
        }
    }
}

fn interaction(game: Game, tastes: Tastes) -> Interaction {
    let mut ui = Interaction::new(game, tastes);
    ui.set_kept(shelf().kept_orders(ui.title()));
    ui
}

impl Play {
    fn suit_the_player(&mut self) {
        self.ui.suit(settings::tastes(&self.preferences, self.ui.game().setup()));
    }

    /// Says whether the page must be drawn again.
    fn carry_out(&mut self, response: Response) -> bool {
        if response.should_save {
            self.saving.save(self.ui.game_to_save());
            if self.ui.is_umpiring() {
                umpire::show_from_the_top();
            }
        }
        for keeping in self.ui.take_keeping() {
            match keeping {
                // A write that is refused is held, and the page says that it is not saved.
                Keeping::Keep(kept) => drop(shelf().keep_order(self.ui.title(), &kept)),
                Keeping::Forget(kept) => shelf().forget_order(self.ui.title(), &kept),
            }
            // Another tab may have kept some too.
            self.ui.set_kept(shelf().kept_orders(self.ui.title()));
        }
        if let Some(ms) = response.wait {
            let send = self.send.clone();
            self.timer = Some(Timeout::new(ms, move || send.emit(Event::TimeUp)));
        }
        if let Some(sound) = response.sound.filter(|_| self.preferences.settings.has_sound) {
            self.speaker.play(sound);
        }
        if response.should_focus_the_table {
            focus(".surface");
        }
        if response.redraw == Redraw::Pointer {
            dock::mark_as_stale(true);
            self.live.show(under_the_pointer(&self.ui));
        }
        response.redraw == Redraw::Page
    }
}
