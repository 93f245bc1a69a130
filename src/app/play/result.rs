//! The result, with the pile turned over card by card.

use std::cmp::Ordering;

use sandtable::internal::record::{Comparison, Game, Setup};
use sandtable::internal::rules::{Medal, Seats, Verdict};
use sandtable::internal::words::counted;
use yew::prelude::*;

use super::Msg;
use super::sheets::Open;
use crate::browser::{ask_to_keep_storage, fresh_seed};
use crate::files;
use crate::route::{Route, Source};
use crate::storage::SHELF;
use crate::widgets::{Icon, Shared, button, card_rows, link};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Shared<Game>,
    pub on_message: Callback<Msg>,
}

#[component]
pub fn ResultCard(props: &Props) -> Html {
    use_effect_with((), |()| ask_to_keep_storage());
    let game = &props.game;
    let Some(verdict) = game.verdict() else { return html! { <div /> } };
    let rewinds = match game.rewinds() {
        0 => String::new(),
        rewinds => format!(" · {}", counted(rewinds as usize, "rewind", "rewinds")),
    };
    let class = classes!(
        "result",
        "paper",
        "scrolls",
        if verdict.winner == game.player() || matches!(game.seats(), Seats::Both | Seats::Neither) {
            "won"
        } else {
            "lost"
        }
    );
    html! {
        <section {class} data-testid="result" tabindex="0" aria-label="Result">
            <h2>{&verdict.headline}</h2>
            <p>{&verdict.reason}</p>
            {verdict.points.map(|points| best_score(game, points))}
            {game.comparison().map(comparison)}
            {card_rows(&verdict.opened)}
            {tallies(&verdict)}
            {what_next(props)}
            {for verdict.medals.iter().map(medal)}
            <div class="keep-safe">
                <p class="secondary">{"Browsers can clear saved games."}</p>
                {button("", Icon::Download, "Back up everything", (|_| files::back_up()).into())}
            </div>
            <p class="secondary">{format!("Seed {}{rewinds}", game.setup().seed)}</p>
        </section>
    }
}

fn best_score(game: &Game, points: u16) -> Html {
    let words = match SHELF.service_record().best_besides(game) {
        Some(best) if best >= points => format!("Your best is {best}."),
        Some(best) => format!("A new best: it was {best}."),
        None => "That is the score to beat.".into(),
    };
    html! { <p class="best-score"><b>{points}</b>{" "}{words}</p> }
}

/// What to say as a challenge begins.
pub fn challenge_to_meet(game: &Game) -> Option<String> {
    let score = game.setup().to_beat.filter(|_| game.orders_given() == 0)?;
    game.verdict().is_none().then(|| format!("To beat: the challenger {score}."))
}

fn comparison(comparison: Comparison) -> Html {
    let is_beaten = comparison.standing() == Ordering::Greater;
    html! {
        <div class={classes!("comparison", is_beaten.then_some("beaten"))}>
            <h3>{comparison.headline()}</h3>
            <p>{format!("You {}.", comparison.ours)}</p>
            <p>{format!("The challenger {}.", comparison.theirs)}</p>
        </div>
    }
}

fn what_next(Props { game, on_message }: &Props) -> Html {
    let again = Setup { seed: fresh_seed(), to_beat: None, ..game.setup().clone() };
    let source = || Source::Shelf(game.id());
    html! {
        <div class="what-next">
            {link("primary", Icon::Dice, "Play again", Route::Setup(again.address()).href())}
            {button("", Icon::Share, "Challenge a friend", on_message.reform(|_| Msg::Open(Open::Share)))}
            {link("", Icon::Report, "Report", Route::Report(source()).href())}
            {link("", Icon::Replay, "Replay", Route::Replay(source()).href())}
        </div>
    }
}

pub fn tallies(verdict: &Verdict) -> Html {
    let tallies = verdict
        .tallies
        .iter()
        .map(|(name, value)| html! { <div><dt>{name}</dt><dd>{value}</dd></div> });
    html! { <dl class="tallies">{for tallies}</dl> }
}

pub fn medal(medal: &Medal) -> Html {
    html! { <p class="medal">{Icon::Medal.draw()}<span><b>{&medal.name}</b>{". "}{medal.citation.trim_end_matches('.')}{"."}</span></p> }
}
