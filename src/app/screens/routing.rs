//! The screen for each address.

use sandtable::internal::engine::{BadSetup, Game, MatchId, Setup};
use sandtable::internal::lab::Trial;
use sandtable::internal::storage::{Shared as Linked, editable_address, read_address};
use sandtable::internal::words::excerpt;
use yew::prelude::*;

use super::daily::spent_try;
use super::home::Home;
use super::new_game::NewGame;
use super::rules::rules_screen;
use super::{loading, problem};
use crate::browser::{fresh_id, fresh_seed, now, set_title, today};
use crate::editor::Editor;
use crate::lab::Lab;
use crate::parts::{self, titles};
use crate::play::Play;
use crate::replay::ReplayScreen;
use crate::report::{report_screen, service_record};
use crate::review::review_screen;
use crate::route::{Route, Source};
use crate::saved::SavedGames;
use crate::share::{arrival, game_in};
use crate::storage::shelf;
use crate::widgets::{SceneryDefinitions, Shared};

/// The parts that it [needs](parts::Needs::of) must have arrived.
pub fn screen_for(route: Route) -> Html {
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
        Route::Setup(address) => form(&address),
        Route::New(address) => start(&address),
        Route::Daily => daily(),
        Route::Lesson(game) => start_lesson(&game),
        Route::Play(id) => Ok(open_from_the_shelf(id)),
        Route::Link(payload) => Ok(arrival(&payload).unwrap_or_else(|cause| bad_link(&cause))),
        route => parts::extras().map_or_else(|| Ok(loading()), |extras| (extras.screen)(route)),
    };
    let screen = screen.unwrap_or_else(|cause| problem("That address does not work", &cause, None));
    html! { <>{screen}if draws_scenery { <SceneryDefinitions /> }</> }
}

/// Those that no first move passes through.
pub fn extra_screen(route: Route) -> Result<Html, String> {
    match route {
        Route::Home => Ok(html! { <Home /> }),
        Route::Edit(address) => setup_at(&address).map(|setup| html! { <Editor {setup} /> }),
        Route::Rules(address) => rules_screen(&address).map_err(|bad| bad.to_string()),
        Route::Lab(challenge) => lab_setup(&challenge).map(|setup| html! { <Lab {setup} /> }),
        Route::Replay(source) => Ok(open(source, replay)),
        Route::Report(source) => Ok(open(source, report)),
        Route::Review(source) => Ok(open(source, review)),
        Route::Saved => Ok(html! { <SavedGames /> }),
        Route::Record => Ok(service_record()),
        route => Err(format!("there is no page at “{}”", excerpt(&route.href()))),
    }
}

fn setup_at(address: &str) -> Result<Setup, String> {
    read_address(address, fresh_seed(), titles()).map_err(|bad| bad.to_string())
}

fn form(address: &str) -> Result<Html, String> {
    let setup = shelf().read_form_address(address, fresh_seed()).map_err(|bad| bad.to_string())?;
    Ok(html! { <NewGame {setup} /> })
}

fn lab_setup(challenge: &str) -> Result<Setup, String> {
    match Linked::read(&format!("#/{challenge}"), titles()).map_err(|bad| bad.to_string())? {
        Linked::Challenge(setup) => Ok(setup),
        _ => Err("the lab tests a set-up, not a game under way".into()),
    }
}

fn start(address: &str) -> Result<Html, String> {
    begin(Game::start(shelf().with_names(setup_at(address)?), fresh_id()))
}

fn start_lesson(game: &str) -> Result<Html, String> {
    begin(Game::start_lesson(setup_at(game)?.title, fresh_id()))
}

/// Today's try: begun, taken up again, or shown as it ended.
fn daily() -> Result<Html, String> {
    let (title, date) = (titles()[0], today());
    match shelf().daily_try(date) {
        None => begin(shelf().start_daily(title, date, fresh_id())),
        Some(counted) if shelf().holds(counted.id) => {
            Route::Play(counted.id).show();
            Ok(open_from_the_shelf(counted.id))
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

const CANNOT_BE_OPENED: &str = "That game cannot be opened";

/// Or else the screen that says why not.
fn saved_game(id: MatchId) -> Result<Game, Html> {
    match shelf().open(id) {
        Some(kept) => kept.map_err(|bad| problem(CANNOT_BE_OPENED, &bad.to_string(), Some(id))),
        None => Err(problem(CANNOT_BE_OPENED, "this browser has no such saved game", None)),
    }
}

fn open_from_the_shelf(id: MatchId) -> Html {
    saved_game(id).map_or_else(|problem| problem, play)
}

fn open(source: Source, screen: fn(Game, Source) -> Html) -> Html {
    let game = match &source {
        Source::Link(payload) => game_in(payload).map_err(|cause| bad_link(&cause)),
        Source::Lab(number, challenge) => lab_setup(challenge)
            .and_then(|setup| Trial::on_this_table(&setup).game(*number))
            .map_err(|cause| problem(CANNOT_BE_OPENED, &cause, None)),
        Source::Shelf(id) => saved_game(*id),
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

pub fn play_new(game: Game) -> Html {
    // What storage refuses is held in memory, and the page says so.
    shelf().keep(&game, None, now()).ok();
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
