//! The root of the page: it follows the address, and holds what every screen shares.

use gloo::events::EventListener;
use gloo::utils::window;
use sandtable::internal::art;
use sandtable::internal::engine::{BadSetup, Game, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::lab::Trial;
use sandtable::internal::storage::{Settings, Shared as Linked, editable_address, read_address};
use sandtable::internal::words::excerpt;
use yew::prelude::*;

use crate::browser::{DownloadRetry, fresh_id, fresh_seed, now, set_title, today};
use crate::editor::Editor;
use crate::lab::Lab;
use crate::pictures::PictureDefinitions;
use crate::play::Play;
use crate::replay::ReplayScreen;
use crate::report::{report_screen, service_record};
use crate::review::review_screen;
use crate::route::{Route, Source};
use crate::saved::SavedGames;
use crate::screens::{Home, NewGame, problem, rules_screen, spent_try};
use crate::settings::Preferences;
use crate::share::{arrival, game_in};
use crate::storage::SHELF;
use crate::unsaved::NotSavedWarning;
use crate::update::UpdateOffer;
use crate::widgets::{SceneryDefinitions, Shared, definitions};

/// Takes the player to a game that is not on the shelf yet.
#[derive(Clone, Default, PartialEq)]
pub struct Launcher(pub Callback<Game>);

pub enum Msg {
    AddressChanged,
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
            screen: screen_for(Route::current()),
            visits: 0,
            preferences: Preferences {
                settings: SHELF.settings(),
                on_change: link.callback(Msg::Settings),
            },
            launcher: Launcher(link.callback(|game| Msg::Launch(Box::new(game)))),
            art: definitions(&art::figure_defs()),
            _address_listener: EventListener::new(&window(), "hashchange", move |_| {
                link.send_message(Msg::AddressChanged);
            }),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Settings(settings) => self.preferences.settings = settings,
            Msg::AddressChanged => self.show(screen_for(Route::current())),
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

fn screen_for(route: Route) -> Html {
    // A screen that shows a game names it in its turn.
    set_title(match route {
        Route::Setup(_) => "New game",
        Route::Edit(_) => "Table editor",
        Route::Lab(_) => "The lab",
        Route::Rules(_) => "Rules",
        Route::Saved => "Saved games",
        Route::Record => "Service record",
        _ => "",
    });
    // A game's table is a bitmap, which brings its own.
    let draws_scenery = !matches!(
        route,
        Route::New(_)
            | Route::Daily
            | Route::Lesson(_)
            | Route::Play(_)
            | Route::Replay(_)
            | Route::Review(_)
    );
    let screen = match route {
        Route::Home => Ok(html! { <Home /> }),
        Route::Setup(address) => form(&address),
        Route::Edit(address) => setup_at(&address).map(|setup| html! { <Editor {setup} /> }),
        Route::Rules(address) => rules_screen(&address).map_err(|bad| bad.to_string()),
        Route::Lab(challenge) => lab_setup(&challenge).map(|setup| html! { <Lab {setup} /> }),
        Route::New(address) => start(&address),
        Route::Daily => daily(),
        Route::Lesson(game) => start_lesson(&game),
        Route::Play(id) => Ok(open(Source::Shelf(id), |game, _| play(game))),
        Route::Link(payload) => Ok(arrival(&payload).unwrap_or_else(|cause| bad_link(&cause))),
        Route::Replay(source) => Ok(open(source, replay)),
        Route::Report(source) => Ok(open(source, report)),
        Route::Review(source) => Ok(open(source, review)),
        Route::Saved => Ok(html! { <SavedGames /> }),
        Route::Record => Ok(service_record()),
        Route::Unknown(address) => Err(format!("there is no page at “{}”", excerpt(&address))),
    };
    let screen = screen.unwrap_or_else(|cause| problem("That address does not work", &cause, None));
    html! { <>{screen}if draws_scenery { <SceneryDefinitions /> }</> }
}

fn setup_at(address: &str) -> Result<Setup, String> {
    read_address(address, fresh_seed(), TITLES).map_err(|bad| bad.to_string())
}

fn form(address: &str) -> Result<Html, String> {
    let setup = SHELF.read_form_address(address, fresh_seed()).map_err(|bad| bad.to_string())?;
    Ok(html! { <NewGame {setup} /> })
}

fn lab_setup(challenge: &str) -> Result<Setup, String> {
    match Linked::read(&format!("#/{challenge}"), TITLES).map_err(|bad| bad.to_string())? {
        Linked::Challenge(setup) => Ok(setup),
        _ => Err("the lab tests a set-up, not a game under way".into()),
    }
}

fn start(address: &str) -> Result<Html, String> {
    begin(Game::start(SHELF.with_names(setup_at(address)?), fresh_id()))
}

fn start_lesson(game: &str) -> Result<Html, String> {
    begin(Game::start_lesson(setup_at(game)?.title, fresh_id()))
}

/// Today's try: begun, taken up again, or shown as it ended.
fn daily() -> Result<Html, String> {
    let (title, date) = (TITLES[0], today());
    match SHELF.daily_try(date) {
        None => begin(SHELF.start_daily(title, date, fresh_id())),
        Some(counted) if SHELF.holds(counted.id) => {
            Route::Play(counted.id).show();
            Ok(open(Source::Shelf(counted.id), |game, _| play(game)))
        }
        Some(counted) => {
            let setup = date.setup(title).map_err(|bad| bad.to_string())?;
            Ok(spent_try(&counted, editable_address(&setup)))
        }
    }
}

fn begin(game: Result<Game, BadSetup>) -> Result<Html, String> {
    let game = game.map_err(|bad| bad.to_string())?;
    // From here on a reload continues this game, and does not start another.
    Route::Play(game.id()).show();
    Ok(play_new(game))
}

fn open(source: Source, screen: fn(Game, Source) -> Html) -> Html {
    let heading = "That game cannot be opened";
    let game = match &source {
        Source::Link(payload) => game_in(payload).map_err(|cause| bad_link(&cause)),
        Source::Lab(number, challenge) => lab_setup(challenge)
            .and_then(|setup| Trial::on_this_table(&setup).game(*number))
            .map_err(|cause| problem(heading, &cause, None)),
        Source::Shelf(id) => match SHELF.open(*id) {
            Some(kept) => kept.map_err(|bad| problem(heading, &bad.to_string(), Some(*id))),
            None => Err(problem(heading, "this browser has no such saved game", None)),
        },
    };
    game.map_or_else(|problem| problem, |game| screen(game, source))
}

fn bad_link(cause: &str) -> Html {
    problem("That link does not open", cause, None)
}

fn play(game: Game) -> Html {
    set_title(game.heading());
    html! { <Play game={Shared::new(game)} /> }
}

fn play_new(game: Game) -> Html {
    // What storage refuses is held in memory, and the page says so.
    SHELF.keep(&game, None, now()).ok();
    play(game)
}

fn replay(game: Game, source: Source) -> Html {
    set_title(&format!("Replay: {}", game.heading()));
    html! { <ReplayScreen game={Shared::new(game)} {source} /> }
}

fn report(game: Game, source: Source) -> Html {
    set_title(&format!("Report: {}", game.heading()));
    report_screen(game, &source)
}

fn review(game: Game, source: Source) -> Html {
    set_title(&format!("Review: {}", game.heading()));
    review_screen(game, source)
}
