//! The first screen: the game left on the table, and the games to start.
//!
//! `static/home.html` is a copy of it, shown until the app has loaded. `scripts/render-home.js`
//! writes that copy and the pictures again.

use sandtable::internal::engine::Game;
use sandtable::internal::rulebook::Title;
use sandtable::internal::storage::Listing;
use yew::prelude::*;

use crate::browser::{linked_file, today};
use crate::parts::titles;
use crate::route::Route;
use crate::saved::{GameCard, PasteFromSafari, SafariWarning, SavedAt};
use crate::settings::use_preferences;
use crate::share::PasteBox;
use crate::storage::shelf;
use crate::table::{Picture, force};
use crate::widgets::{Icon, Masthead, Shared, link, switch};

/// So many of the latest saves are shown.
const LATEST: usize = 3;

#[component]
pub fn Home() -> Html {
    let mut latest = shelf().list();
    let specials = specials(titles()[0], &latest);
    latest.truncate(LATEST);
    let (began_empty, redraw) = (*use_state(|| latest.is_empty()), use_force_update());
    let unfinished =
        |listing: &&Listing| listing.summary.as_ref().is_some_and(|s| s.score.is_none());
    let on_the_table = latest.iter().filter(unfinished).find_map(|listing| {
        Some(left_on_the_table(&shelf().open(listing.id)?.ok()?, listing.saved_at))
    });
    html! {
        <div class="page home">
            <Masthead heading="Sandtable">
                <p class="tagline">{"Solo miniature wargames. You command; the table plays the enemy."}</p>
                <nav>
                    {link("", Icon::Book, "How to play", Route::Lesson(titles()[0].id.into()).href())}
                    {link("", Icon::List, "Saved games", Route::Saved.href())}
                </nav>
            </Masthead>
            <main>
                <div>
                    if began_empty {
                        <PasteFromSafari on_pasted={move |()| redraw.force_update()} />
                    } else {
                        <SafariWarning class="safari-note" />
                    }
                </div>
                {on_the_table.unwrap_or_else(|| welcome(titles()[0]))}
                {specials}
                <Titles />
                <>{latest_games(latest)}</>
                <PasteBox />
            </main>
        </div>
    }
}

/// The main game's campaign, or the one that is under way, and its game of the day.
fn specials(title: &Title, saves: &[Listing]) -> Html {
    let under_way =
        saves.iter().find_map(|it| Some((it.id, it.summary.as_ref()?.whereabouts.clone()?)));
    let campaign = title.campaign.map(|campaign| {
        let query: Vec<_> =
            campaign.options.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let (words, route) = match under_way {
            Some((id, whereabouts)) => (format!("{whereabouts}."), Route::Play(id)),
            None => {
                (campaign.blurb.into(), Route::Setup(format!("{}?{}", title.id, query.join("&"))))
            }
        };
        special(Icon::People, campaign.name, &words, &route)
    });
    let words = match shelf().daily_try(today()).map(|counted| counted.result.is_some()) {
        None => "The same for everyone, and your first try counts.",
        Some(false) => "Your try is under way.",
        Some(true) => "Done for today. See your result.",
    };
    let daily =
        special(Icon::Medal, &format!("Today’s {}", title.words.table), words, &Route::Daily);
    html! { <div class="specials">{campaign}{daily}</div> }
}

fn special(icon: Icon, name: &str, words: &str, route: &Route) -> Html {
    html! { <a class="special paper" href={route.href()}>{icon.draw()}<b>{name}{" "}</b><span>{words}</span></a> }
}

/// A component apart, so that its switch redraws nothing else.
#[component]
fn Titles() -> Html {
    let is_umpired = use_state(|| false);
    let modes = [(false, "Play on screen"), (true, "Umpire my real table")];
    let query = match (*is_umpired, use_preferences().settings.fights_it_out) {
        (false, _) => "",
        (true, false) => "?mode=umpire&detail=light",
        (true, true) => "?mode=umpire&detail=light&combat=own",
    };
    let cards = (titles().iter())
        .filter(|title| title.can_be_umpired() || !*is_umpired)
        .map(|title| title_card(title, query));
    html! {
        <div class="new-games">
            <div class="shelf-heading with-switch">
                <h2>{"Start a new game"}</h2>
                {switch("Where to play", &modes, *is_umpired, &is_umpired.setter().to_callback())}
            </div>
            <div class="titles-shelf">{for cards}</div>
        </div>
    }
}

fn latest_games(latest: Vec<Listing>) -> Option<Html> {
    (!latest.is_empty()).then(|| {
        let cards =
            (1..).zip(latest).map(|(place, listing)| html! { <GameCard {listing} {place} /> });
        html! {
            <>
                <h2 class="shelf-heading">{"Your latest games"}</h2>
                <div class="game-cards">{for cards}</div>
            </>
        }
    })
}

fn sample(name: &str) -> Html {
    let file = format!("home/{name}.webp");
    // The single file carries its pictures in the page.
    let carried = linked_file(&format!("[data-for='{file}']"));
    html! { <img class="picture" src={carried.unwrap_or(file)} alt="" /> }
}

fn hero(words: Html, picture: Html) -> Html {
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
    hero(words, sample("welcome"))
}

fn left_on_the_table(game: &Game, saved_at: Option<u64>) -> Html {
    let scene = game.scene_on_show();
    let words = html! {
        <>
            <p class="secondary">{"Your table is as you left it"}</p>
            <h2>{game.heading()}</h2>
            <p>{scene.whereabouts.unwrap_or(scene.progress.join(", "))}{"."}</p>
            {force(game)}
            <div class="actions">
                {link("primary large", Icon::Arrow, "Continue", Route::Play(game.id()).href())}
                {for saved_at.map(|moment| html! { <SavedAt id={game.id()} {moment} /> })}
            </div>
        </>
    };
    hero(words, html! { <Picture board={Shared::new(game.board_on_show())} /> })
}

fn title_card(title: &Title, query: &str) -> Html {
    let form = Route::Setup(format!("{}{query}", title.id));
    let to = |route: &Route, words: &str| {
        html! { <a class="button" href={route.href()}>{words}<span class="unseen">{" "}{title.name}</span></a> }
    };
    html! {
        <article key={title.id} class="title-card paper">
            <div class="view">{sample(title.id)}</div>
            <div class="words">
                <h3>{title.name}</h3>
                <p>{title.blurb}</p>
                <p class="secondary">{title.playing_time}</p>
                if title.has_set_forces() {
                    {to(&form, "Play")}
                } else {
                    <div class="ways-in">{to(&Route::New(title.id.into()), "Play")}{to(&form, "Set up")}</div>
                }
            </div>
        </article>
    }
}
