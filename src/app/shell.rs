//! The root of the page: it follows the address, and holds what every screen shares.

use gloo::events::EventListener;
use gloo::utils::window;
use sandtable::internal::art;
use sandtable::internal::engine::Game;
use sandtable::internal::storage::Settings;
use yew::prelude::*;

use crate::browser::DownloadRetry;
use crate::parts::{self, Needs};
use crate::pictures::PictureDefinitions;
use crate::route::Route;
use crate::screens::{loading, not_loaded, play_new, screen_for};
use crate::settings::Preferences;
use crate::storage::shelf;
use crate::unsaved::NotSavedWarning;
use crate::update::UpdateOffer;
use crate::widgets::definitions;

/// Takes the player to a game that is not on the shelf yet.
#[derive(Clone, Default, PartialEq)]
pub struct Launcher(pub Callback<Game>);

pub enum Msg {
    AddressChanged,
    /// The parts that a visit was waiting for have come, or have failed to.
    Fetched {
        visit: u32,
        has_failed: bool,
    },
    Launch(Box<Game>),
    Settings(Settings),
}

pub struct Shell {
    screen: Html,
    /// Counts the screens shown, so that each starts afresh.
    visits: u32,
    preferences: Preferences,
    launcher: Launcher,
    art: Html,
    _address_listener: EventListener,
}

impl Component for Shell {
    type Message = Msg;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        Self {
            screen: screen_at_the_address(ctx, 0),
            visits: 0,
            preferences: Preferences {
                settings: shelf().settings(),
                on_change: link.callback(Msg::Settings),
            },
            launcher: Launcher(link.callback(|game| Msg::Launch(Box::new(game)))),
            art: definitions(&art::figure_defs()),
            _address_listener: EventListener::new(&window(), "hashchange", move |_| {
                link.send_message(Msg::AddressChanged);
            }),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Settings(settings) => self.preferences.settings = settings,
            Msg::Fetched { visit, .. } if visit != self.visits => return false,
            Msg::Fetched { has_failed: true, .. } => {
                self.show(not_loaded(ctx.link().callback(|_| Msg::AddressChanged)));
            }
            Msg::AddressChanged | Msg::Fetched { .. } => {
                self.show(screen_at_the_address(ctx, self.visits + 1));
            }
            Msg::Launch(game) => {
                Route::Play(game.id()).push();
                self.show(play_new(*game));
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! {
            <ContextProvider<Preferences> context={self.preferences.clone()}>
                <ContextProvider<Launcher> context={self.launcher.clone()}>
                    {self.art.clone()}
                    <PictureDefinitions />
                    <NotSavedWarning />
                    <div class="screen">
                        <div key={self.visits} class="screen">{self.screen.clone()}</div>
                    </div>
                    <UpdateOffer />
                    <DownloadRetry />
                </ContextProvider<Launcher>>
            </ContextProvider<Preferences>>
        }
    }
}

impl Shell {
    fn show(&mut self, screen: Html) {
        self.screen = screen;
        self.visits += 1;
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

fn screen_at_the_address(ctx: &Context<Shell>, visit: u32) -> Html {
    let route = Route::current();
    let needs = Needs::of(&route);
    if needs.are_met() {
        return screen_for(route);
    }
    ctx.link().send_future(async move {
        Msg::Fetched { visit, has_failed: parts::fetch(|| needs).await.is_err() }
    });
    loading()
}
