//! The beat that is being told. It stands in the dock, which is idle, so the fight stays in view.

use sandtable::internal::board::{Entry, Weight};
use sandtable::internal::interaction::play::{Beat, Interaction, Line, Volley};
use sandtable::internal::words::capitalised;
use yew::prelude::*;

use super::dashboard::side_class;
use super::fitting::Spare;
use super::log::contents;
use crate::table::portrait;
use crate::widgets::{cards, die, handful};

/// The log and the announcer say the same to a screen reader.
pub fn beat(ui: &Interaction) -> Option<Html> {
    let (playback, board) = (ui.playback(), &ui.tabletop().board);
    let (class, told) = match playback.beat.as_ref()? {
        Beat::Moves => (classes!(), Html::default()),
        Beat::Told(Line::Entry(entry)) => ("entry".into(), contents(entry, None)),
        Beat::Told(Line::Volley(volley)) => ("fired".into(), fired(volley)),
        Beat::Drawn(entry, faces) => {
            let line = Line::Entry(entry.clone());
            let (title, outcome) = line.gist(&ui.title().words);
            let words = html! { <p><b>{title}</b>{if outcome.is_empty() { "" } else { ": " }}{outcome}</p> };
            ("drawn".into(), html! { <>{cards(faces)}{words}</> })
        }
        Beat::Casualty(id, fate) => {
            let words = html! { <p><b>{format!("{} {fate}", board[*id].name)}</b><span>{&*board[*id].role}</span></p> };
            (
                classes!("casualty", side_class(board[*id].side)),
                html! { <>{portrait(board, *id)}{words}</> },
            )
        }
    };
    let key = format!("{} {}", playback.shown, playback.told.len());
    let beat = html! { <div {key} class={classes!("beat", "fresh", class)} aria-hidden="true">{told}</div> };
    Some(html! { <>{beat}</> })
}

fn fired(volley: &Volley) -> Html {
    let dice = |entry: &Entry| handful(entry).or_else(|| Some(die(entry.throw?, entry.side)));
    let throws = volley.entries.iter().filter_map(dice).enumerate().map(|(rank, dice)| {
        html! { <span data-spare={Spare::Aside(rank).number()}>{dice}</span> }
    });
    let is_telling = volley.weight() == Weight::TurningPoint;
    html! {
        <>
            <p><b>{&volley.title}</b></p>
            <div class="throws">{for throws}</div>
            <p class={classes!("upshot", is_telling.then_some("telling"))}>{capitalised(&volley.result)}{"."}</p>
        </>
    }
}
