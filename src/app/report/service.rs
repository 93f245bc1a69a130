//! The service record: results and medals across all games.

use sandtable::internal::storage::{Afterwards, ServiceLine, ServiceRecord};
use sandtable::internal::words::{capitalised, counted, uncapitalised};
use yew::prelude::*;

use crate::browser::when;
use crate::parts::title;
use crate::route::{Route, Source};
use crate::storage::shelf;
use crate::widgets::{Icon, Masthead, link};

pub fn service_record() -> Html {
    let record = shelf().service_record();
    html! {
        <div class="page narrow">
            <Masthead heading="Service record">
                <nav>{link("", Icon::List, "Saved games", Route::Saved.href())}</nav>
            </Masthead>
            <main class="service paper panel">
                if record.lines.is_empty() {
                    <h2>{"No battles yet"}</h2>
                    <p>{"Each game that you command against the app or by link is entered here with its medals, and stays when its save is deleted."}</p>
                    <div class="actions">{link("primary", Icon::Dice, "Choose a game", Route::Home.href())}</div>
                } else {
                    {totals(&record)}
                    {medals(&record)}
                    <h2>{"Battles"}</h2>
                    <ol class="battles">{for record.lines.iter().map(battle)}</ol>
                }
            </main>
        </div>
    }
}

fn totals(record: &ServiceRecord) -> Html {
    let (fought, won) = (record.commanded().count(), record.wins());
    let medals = record.medals().iter().map(|(_, count)| count).sum();
    let totals = [("Fought", fought), ("Won", won), ("Lost", fought - won), ("Medals", medals)];
    let totals = totals.map(|(name, count)| html! { <div><dt>{name}</dt><dd>{count}</dd></div> });
    html! { <dl class="tallies">{for totals}</dl> }
}

fn medals(record: &ServiceRecord) -> Option<Html> {
    let won = record.medals();
    let medal = |&(name, count): &(&str, usize)| {
        let times = (count > 1).then(|| format!("× {count}"));
        html! { <li class="medal">{Icon::Medal.draw()}<b>{name}</b>{times}</li> }
    };
    (!won.is_empty()).then(|| {
        html! { <><h2>{"Medals"}</h2><ul class="medals">{for won.iter().map(medal)}</ul></> }
    })
}

fn battle(line: &ServiceLine) -> Html {
    let report = shelf().holds(line.id).then(|| Route::Report(Source::Shelf(line.id)).href());
    let score = title(&line.game).map(|title| line.score_in_words(title));
    let outcome = if line.score.is_win { "won" } else { "lost" };
    html! {
        <li class={line.was_commanded().then_some(outcome)}>
            <div>
                <h3>{&line.result}</h3>
                <p>
                    {for score.map(|score| format!("{}. ", capitalised(&score)))}
                    {for line.was_commanded().then(|| line.medals.join(", "))}
                </p>
                {for outside_help(line).map(|words| html! { <p>{words}</p> })}
                <p class="secondary">{&line.heading}{for line.opponent.map(|it| format!(", {}", uncapitalised(&it.against())))}{", "}{when(line.finished_at)}</p>
            </div>
            {report.map(|address| link("", Icon::Report, "Report", address))}
        </li>
    }
}

/// What the bot, the player's rulings and his undos had to do with a result.
pub fn outside_help(line: &ServiceLine) -> Option<String> {
    let all = counted(line.orders + line.orders_by_bot, "order", "orders");
    let sentences = [
        (line.orders_by_bot > 0, format!("The bot gave {} of {all}.", line.orders_by_bot)),
        (
            line.rulings > 0,
            format!("{} made by hand.", counted(line.rulings, "ruling was", "rulings were")),
        ),
        (!line.was_commanded(), "This game does not count in your record.".into()),
        (
            line.afterwards == Some(Afterwards::Undone),
            "A defeat was taken back, and still counts in your record.".into(),
        ),
        (
            line.afterwards == Some(Afterwards::Won),
            "It was won after a defeat was taken back. Your record counts the defeat.".into(),
        ),
    ];
    let said: Vec<String> =
        sentences.into_iter().filter_map(|(is_so, it)| is_so.then_some(it)).collect();
    (!said.is_empty()).then(|| said.join(" "))
}
