//! The first screen: the game left on the table, and the games to start.

use sandtable::internal::games::TITLES;
use sandtable::internal::record::{Bot, Game, MatchId, Setup};
use sandtable::internal::rules::Title;
use sandtable::internal::table::Seed;
use yew::prelude::*;

use crate::browser::when;
use crate::route::Route;
use crate::storage::SHELF;
use crate::table::{Picture, portrait};
use crate::widgets::{Icon, Masthead, Shared, link};

#[component]
pub fn Home() -> Html {
    let kept = SHELF.games();
    let on_the_table = kept.iter().take(3).find_map(|&(id, saved_at)| {
        let game = SHELF.open(id)?.ok().filter(|game| game.verdict().is_none())?;
        Some(left_on_the_table(&game, saved_at))
    });
    html! {
        <div class="page">
            <Masthead heading="Sandtable">
                <p class="tagline">{"Solo miniature wargames. You command; the table plays the enemy."}</p>
                <nav>{link("", Icon::Book, "How to play", Route::Rules(TITLES[0].id.into()).href())}</nav>
            </Masthead>
            <main>
                {on_the_table.unwrap_or_else(|| welcome(TITLES[0]))}
                <h2 class="shelf-heading">{"Start a new game"}</h2>
                <div class="titles-shelf">{for TITLES.iter().map(|title| title_card(title))}</div>
                if !kept.is_empty() {
                    <h2 class="shelf-heading">{"Saved games"}</h2>
                    <ul class="kept">{for kept.iter().map(|&(id, saved_at)| kept_game(id, saved_at))}</ul>
                }
            </main>
        </div>
    }
}

fn picture(game: &Game) -> Html {
    html! { <Picture board={Shared::new(game.board().clone())} viewer={game.player()} /> }
}

/// A game that the bot has played for a few orders, to show what it looks like.
fn sample(title: &'static Title, seed: Seed) -> Option<Html> {
    let mut game = Game::start(Setup::standard(title, seed), MatchId(0)).ok()?;
    for _ in 0..4 {
        game.play_bot(Bot::Default).ok();
    }
    Some(picture(&game))
}

fn hero(words: Html, picture: Option<Html>) -> Html {
    html! {
        <section class="hero">
            <div class="words paper">{words}</div>
            <div class="view">{picture}</div>
        </section>
    }
}

fn welcome(title: &'static Title) -> Html {
    let words = html! {
        <>
            <p class="secondary">{"The table is laid"}</p>
            <h2>{title.name}</h2>
            <p>{title.blurb}{" No rulebook needed: the app measures, rolls and explains."}</p>
            <div class="actions">{link("primary large", Icon::Arrow, "Play now", Route::New(title.id.into()).href())}</div>
        </>
    };
    hero(words, sample(title, Seed(11)))
}

fn left_on_the_table(game: &Game, saved_at: Option<u64>) -> Html {
    let scene = game.scene();
    let squad = scene.roster.iter().take(8).map(|line| portrait(game.board(), line.figure));
    let words = html! {
        <>
            <p class="secondary">{"Your table is as you left it"}</p>
            <h2>{game.setup().title.name}</h2>
            <p>{scene.progress.join(", ")}{"."}</p>
            <div class="squad">{for squad}</div>
            <div class="actions">
                {link("primary large", Icon::Arrow, "Continue", Route::Play(game.id()).href())}
                {for saved_at.map(|moment| html! { <span class="secondary">{"Saved "}{when(moment)}</span> })}
            </div>
        </>
    };
    hero(words, Some(picture(game)))
}

fn title_card(title: &'static Title) -> Html {
    html! {
        <article class="title-card paper">
            <div class="view">{sample(title, Seed(3))}</div>
            <div class="words">
                <h3>{title.name}</h3>
                <p>{title.blurb}</p>
                <p class="secondary">{title.playing_time}</p>
                <a class="button" href={Route::Setup(title.id.into()).href()}>
                    {"Play"}<span class="unseen">{" "}{title.name}</span>
                </a>
            </div>
        </article>
    }
}

fn kept_game(id: MatchId, saved_at: Option<u64>) -> Html {
    let summary = match SHELF.open(id) {
        Some(Ok(game)) => {
            format!("{}: {}", game.setup().title.name, game.scene().progress.join(", "))
        }
        _ => "A damaged save".into(),
    };
    let saved = saved_at.map(|moment| format!(" Saved {}.", when(moment)));
    html! { <li><a class="button" href={Route::Play(id).href()}>{summary}{"."}{saved}</a></li> }
}
