//! What a `#/g/` link holds. Nothing is saved until the player chooses to continue.

use sandtable::internal::record::{Game, Shared as Linked};
use yew::prelude::*;

use crate::browser::{fresh_id, set_title};
use crate::in_hand::take_up;
use crate::route::{Route, Source};
use crate::storage::SHELF;
use crate::table::{framed_picture, squad};
use crate::widgets::{Icon, Masthead, button, link};

fn read(payload: &str) -> Result<Linked, String> {
    Linked::read(&Route::Link(payload.into()).href()).map_err(|bad| bad.to_string())
}

/// A challenge is taken at its first decision.
fn into_game(linked: Linked) -> Result<Game, String> {
    match linked {
        Linked::Challenge(setup) => Game::start(setup, fresh_id()).map_err(|bad| bad.to_string()),
        Linked::Position(game) | Linked::WholeGame(game) => Ok(game),
    }
}

pub fn game_in(payload: &str) -> Result<Game, String> {
    into_game(read(payload)?)
}

pub fn arrival(payload: &str) -> Result<Html, String> {
    let linked = read(payload)?;
    let (kind, history) = match linked {
        Linked::Challenge(_) => ("A challenge: the same table and the same dice", None),
        Linked::Position(_) => ("A shared position", None),
        Linked::WholeGame(_) => ("A whole game, with every move and roll", Some(history(payload))),
    };
    let game = into_game(linked)?;
    set_title(&format!("Shared game: {}", game.heading()));

    let keeping = if SHELF.holds(game.id()) {
        "You have a save of this game already. It stays as it is, and this is saved beside it."
    } else {
        "Continue adds it to your saved games, and replaces none of them."
    };
    let (picture, description) = (framed_picture(&game), description(&game));
    let carry_on = Callback::from(move |_| take_up(game.clone()));
    Ok(html! {
        <div class="page">
            <Masthead heading="Sandtable" />
            <main class="arrival">
                {picture}
                <div class="paper panel">
                    <p class="secondary">{kind}</p>
                    {description}
                    <div class="actions">
                        {button("primary large", Icon::Arrow, "Continue", carry_on)}
                        {history}
                    </div>
                    <p class="secondary">{keeping}</p>
                </div>
            </main>
        </div>
    })
}

fn description(game: &Game) -> Html {
    let (scene, setup) = (game.scene(), game.setup());
    let status = match &scene.verdict {
        Some(verdict) => format!("{}, in turn {}", verdict.headline, game.board().turn()),
        None => scene.progress.join(", "),
    };
    html! {
        <>
            <h2>{game.heading()}</h2>
            <p>
                {for game.name().map(|_| format!("{}. ", setup.title.name))}
                {status}{"."}
            </p>
            {for setup.to_beat.map(|score| html! { <p><b>{"To beat: "}</b>{format!("the challenger {score}.")}</p> })}
            {squad(game)}
        </>
    }
}

fn history(payload: &str) -> Html {
    let source = || Source::Link(payload.into());
    html! {
        <>
            {link("", Icon::Replay, "Replay", Route::Replay(source()).href())}
            {link("", Icon::Report, "Report", Route::Report(source()).href())}
        </>
    }
}
