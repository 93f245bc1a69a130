//! The result, with the pile turned over card by card.

use sandtable::internal::record::Game;
use sandtable::internal::rules::{Medal, Verdict};
use sandtable::internal::words::counted;
use yew::prelude::*;

use super::Msg;
use super::sheets::Open;
use crate::route::Route;
use crate::widgets::{Icon, Shared, button, cards, link};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Shared<Game>,
    pub on_message: Callback<Msg>,
}

#[component]
pub fn ResultCard(props: &Props) -> Html {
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
        if verdict.winner == game.player() { "won" } else { "lost" }
    );
    html! {
        <section {class} data-testid="result" tabindex="0" aria-label="Result">
            <h2>{&verdict.headline}</h2>
            <p>{&verdict.reason}</p>
            {opened(&verdict)}
            {tallies(&verdict)}
            {for verdict.medals.iter().map(medal)}
            <div class="actions">
                {link("primary", Icon::Dice, "Play again", Route::Setup(game.setup().title.id.into()).href())}
                {button("", Icon::Share, "Challenge a friend", props.on_message.reform(|_| Msg::Open(Open::Share)))}
            </div>
            <p class="secondary">{format!("Seed {}{rewinds}", game.setup().seed)}</p>
        </section>
    }
}

fn opened(verdict: &Verdict) -> Html {
    let piles = verdict
        .opened
        .iter()
        .map(|(name, faces)| html! { <div class="opened"><h3>{name}</h3>{cards(faces)}</div> });
    piles.collect()
}

fn tallies(verdict: &Verdict) -> Html {
    let tallies = verdict
        .tallies
        .iter()
        .map(|(name, value)| html! { <div><dt>{name}</dt><dd>{value}</dd></div> });
    html! { <dl class="tallies">{for tallies}</dl> }
}

fn medal(medal: &Medal) -> Html {
    html! { <p class="medal">{Icon::Medal.draw()}<span><b>{&medal.name}</b>{". "}{&medal.citation}{"."}</span></p> }
}
