//! What a `#/g/` link holds. Nothing is saved until the player chooses to continue.

use sandtable::internal::engine::Game;
use sandtable::internal::storage::Shared as Linked;
use yew::prelude::*;

use super::match_arrival::{NO_COPY, match_arrival};
use super::pictures::MissingPictures;
use super::scenario_words;
use crate::browser::{fresh_id, set_title};
use crate::house_rules::HouseRulesSummary;
use crate::parts::titles;
use crate::route::{Route, Source};
use crate::storage::{shelf, take_up};
use crate::table::{force, framed_picture};
use crate::widgets::{Icon, Masthead, button, link};

fn read(payload: &str) -> Result<Linked, String> {
    Linked::read(&Route::Link(payload.into()).href(), titles()).map_err(|bad| bad.to_string())
}

/// A challenge is taken at its first decision.
fn into_game(linked: Linked) -> Result<Game, String> {
    match linked {
        Linked::Challenge(setup) => {
            Game::start(shelf().with_names(setup), fresh_id()).map_err(|bad| bad.to_string())
        }
        Linked::Position(game) | Linked::WholeGame(game) => Ok(game),
        Linked::Move(_) => Err(NO_COPY.into()),
    }
}

pub fn game_in(payload: &str) -> Result<Game, String> {
    into_game(read(payload)?)
}

pub fn arrival(payload: &str) -> Result<Html, String> {
    let linked = read(payload)?;
    if let Some(page) = match_arrival(&linked, payload) {
        set_title("A game by link");
        return Ok(page);
    }
    let (kind, history) = match &linked {
        Linked::Challenge(_) => ("A challenge: the same table and the same dice", None),
        Linked::WholeGame(_) => ("A whole game, with every move and roll", Some(history(payload))),
        Linked::Position(_) | Linked::Move(_) => ("A shared position", None),
    };
    let game = into_game(linked)?;
    set_title(&format!("Shared game: {}", game.heading()));

    let keeping = if shelf().holds(game.id()) {
        "You have a save of this game already. It stays as it is, and this is saved beside it."
    } else {
        "Continue adds it to your saved games, and replaces none of them."
    };
    let to_take_up = game.clone();
    let carry_on = Callback::from(move |_| take_up(to_take_up.clone()));
    let panel = html! {
        <>
            <p class="secondary">{kind}</p>
            {standing(&game)}
            {game.setup().scenario.as_ref().map(scenario_words)}
            {for game.setup().to_beat_in_words().map(|words| html! { <p><b>{"To beat: "}</b>{words}</p> })}
            {force(&game)}
            <MissingPictures pictures={game.pictures()} />
            <div class="actions">
                {button("primary large", Icon::Arrow, "Continue", carry_on)}
                {history}
            </div>
            <p class="secondary">{keeping}</p>
        </>
    };
    Ok(landing(framed_picture(&game), panel))
}

pub(super) fn landing(picture: Html, panel: Html) -> Html {
    html! {
        <div class="page">
            <Masthead heading="Sandtable" />
            <main class="arrival">
                {picture}
                <div class="paper panel">{panel}</div>
            </main>
        </div>
    }
}

/// Its name, and how far it has got.
pub(super) fn standing(game: &Game) -> Html {
    let (scene, title) = (game.scene_on_show(), game.setup().title);
    let status = match &scene.verdict {
        Some(verdict) => format!("{}. {}", verdict.headline, title.turn_name(game.board())),
        None => scene.progress.join(", "),
    };
    html! {
        <>
            <h2>{game.heading()}</h2>
            <p>
                {for (game.heading() != title.name).then(|| format!("{}. ", title.name))}
                {status}{"."}
            </p>
            <HouseRulesSummary setup={game.setup().clone()} />
        </>
    }
}

pub(super) fn history(payload: &str) -> Html {
    let source = || Source::Link(payload.into());
    html! {
        <>
            {link("", Icon::Replay, "Replay", Route::Replay(source()).href())}
            {link("", Icon::Report, "Report", Route::Report(source()).href())}
        </>
    }
}
