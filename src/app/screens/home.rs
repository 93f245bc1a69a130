//! The first screen: the game left on the table, and the games to start.

use gloo::timers::callback::Timeout;
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::rulebook::{Bot, Title};
use sandtable::internal::storage::Listing;
use yew::prelude::*;

use crate::browser::today;
use crate::route::Route;
use crate::saved::{GameCard, PasteFromSafari, SafariWarning, SavedAt};
use crate::settings::use_preferences;
use crate::share::PasteBox;
use crate::storage::SHELF;
use crate::table::{Picture, force};
use crate::widgets::{Icon, Masthead, Shared, link, switch};

/// So many of the latest saves are shown.
const LATEST: usize = 3;
/// Long enough for the page to be painted, and to take a tap.
const BETWEEN_SAMPLES_MS: u32 = 40;

#[component]
pub fn Home() -> Html {
    let mut latest = SHELF.list();
    let specials = specials(TITLES[0], &latest);
    latest.truncate(LATEST);
    let (began_empty, redraw) = (*use_state(|| latest.is_empty()), use_force_update());
    let unfinished =
        |listing: &&Listing| listing.summary.as_ref().is_some_and(|s| s.score.is_none());
    let on_the_table = latest.iter().filter(unfinished).find_map(|listing| {
        Some(left_on_the_table(&SHELF.open(listing.id)?.ok()?, listing.saved_at))
    });
    html! {
        <div class="page home">
            <Masthead heading="Sandtable">
                <p class="tagline">{"Solo miniature wargames. You command; the table plays the enemy."}</p>
                <nav>
                    {link("", Icon::Book, "How to play", Route::Lesson(TITLES[0].id.into()).href())}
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
                {on_the_table.unwrap_or_else(|| welcome(TITLES[0]))}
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
    let words = match SHELF.daily_try(today()).map(|counted| counted.result.is_some()) {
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
    let pictures = use_samples();
    let query = match (*is_umpired, use_preferences().settings.fights_it_out) {
        (false, _) => "",
        (true, false) => "?mode=umpire&detail=light",
        (true, true) => "?mode=umpire&detail=light&combat=own",
    };
    let cards = (TITLES.iter().enumerate())
        .filter(|(_, title)| title.can_be_umpired() || !*is_umpired)
        .map(|(place, title)| title_card(title, pictures.get(place).cloned().flatten(), query));
    html! {
        <>
            <div class="shelf-heading with-switch">
                <h2>{"Start a new game"}</h2>
                {switch("Where to play", &modes, *is_umpired, &is_umpired.setter().to_callback())}
            </div>
            <div class="titles-shelf">{for cards}</div>
        </>
    }
}

/// A picture for each title so far. They come one at a time, since together they would hold up
/// the first screen.
#[hook]
fn use_samples() -> Vec<Option<Html>> {
    let pictures = use_state(Vec::new);
    let (mut longer, setter) = (Vec::clone(&pictures), pictures.setter());
    use_effect_with(pictures.len(), move |&drawn| {
        let next = TITLES.get(drawn).map(|title| {
            Timeout::new(BETWEEN_SAMPLES_MS, move || {
                longer.push(sample(title, Seed(3)));
                setter.set(longer);
            })
        });
        || drop(next)
    });
    Vec::clone(&pictures)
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

fn picture(game: &Game) -> Html {
    html! { <Picture board={Shared::new(game.board_on_show())} /> }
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
    hero(words, Some(picture(game)))
}

fn title_card(title: &Title, picture: Option<Html>, query: &str) -> Html {
    let form = Route::Setup(format!("{}{query}", title.id));
    let to = |route: &Route, words: &str| {
        html! { <a class="button" href={route.href()}>{words}<span class="unseen">{" "}{title.name}</span></a> }
    };
    html! {
        <article key={title.id} class="title-card paper">
            <div class="view">{picture}</div>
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
