//! What a `#/g/` link holds. Nothing is saved until the player chooses to continue.

use sandtable::internal::record::{Game, Shared as Linked};
use sandtable::internal::rules::Seats;
use yew::prelude::*;

use crate::browser::{fresh_id, now, set_title};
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
    let (kind, history) = match &linked {
        Linked::Challenge(_) => ("A challenge: the same table and the same dice", None),
        Linked::Position(_) => ("A shared position", None),
        // Its history may be no more than the last move.
        Linked::WholeGame(game) if game.seats() == Seats::ByLink => {
            ("A game for two, played by link", Some(history(payload)))
        }
        Linked::WholeGame(_) => ("A whole game, with every move and roll", Some(history(payload))),
    };
    let game = into_game(linked)?;
    let kept = SHELF.open(game.id()).and_then(Result::ok);
    if let Some(kept) = kept.as_ref().filter(|kept| kept.has_overtaken(&game)) {
        return Ok(old_link(kept));
    }
    set_title(&format!("Shared game: {}", game.heading()));

    let (picture, description) = (framed_picture(&game), description(&game));
    let (keeping, carry_on) = way_to_carry_on(game, kept);
    Ok(html! {
        <div class="page">
            <Masthead heading="Sandtable" />
            <main class="arrival">
                {picture}
                <div class="paper panel">
                    <p class="secondary">{kind}</p>
                    {description}
                    <div class="actions">
                        {carry_on}
                        {history}
                    </div>
                    <p class="secondary">{keeping}</p>
                </div>
            </main>
        </div>
    })
}

/// What Continue will do, and the button.
fn way_to_carry_on(game: Game, kept: Option<Game>) -> (&'static str, Html) {
    let replied = kept.and_then(|kept| Some((kept.followed_by(&game)?, kept.revision())));
    let keeping = match &replied {
        Some(_) => {
            "This is your opponent’s reply. Continue adds it to your game and shows what he did."
        }
        None if SHELF.holds(game.id()) => {
            "You have a save of this game already. It stays as it is, and this is saved beside it."
        }
        None => "Continue adds it to your saved games, and replaces none of them.",
    };
    let carry_on = move |_| match &replied {
        Some((both, revision)) if SHELF.keep(both, Some(*revision), now()).is_ok() => {
            Route::Play(both.id()).go()
        }
        _ => take_up(game.clone()),
    };
    (keeping, button("primary large", Icon::Arrow, "Continue", carry_on.into()))
}

/// It shows the kept game, since the link may be the player's own and hold his opponent's view.
fn old_link(kept: &Game) -> Html {
    html! {
        <div class="page">
            <Masthead heading="Sandtable" />
            <main class="arrival">
                {framed_picture(kept)}
                <div class="paper panel">
                    <p role="status"><b>{"This link is old."}</b>{" Your game has already reached or passed that point."}</p>
                    {description(kept)}
                    <div class="actions">{link("primary large", Icon::Arrow, "Open my game", Route::Play(kept.id()).href())}</div>
                </div>
            </main>
        </div>
    }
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
