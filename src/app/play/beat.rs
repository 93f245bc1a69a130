//! The beat that is being told. It stands in the dock, which is idle, so the fight stays in view.

use sandtable::internal::board::Weight;
use sandtable::internal::interaction::play::{Beat, Interaction, Line, Volley};
use sandtable::internal::words::colon_after;
use yew::prelude::*;

use super::dashboard::side_class;
use super::fitting::Spare;
use super::log::contents;
use crate::table::portrait;
use crate::widgets::{cards, handful};

/// The log and the announcer say the same to a screen reader.
pub fn beat(ui: &Interaction) -> Option<Html> {
    let (playback, board) = (ui.playback(), &ui.tabletop().board);
    let (class, told) = match playback.beat.as_ref()? {
        Beat::Moves => return None,
        Beat::Told(Line::Entry(entry)) => (classes!("entry"), contents(entry, None)),
        Beat::Told(Line::Volley(volley)) => ("fired".into(), fired(volley)),
        Beat::Drawn(entry, faces) => {
            let line = Line::Entry(entry.clone());
            let (title, outcome) = line.gist(&ui.title().words);
            let words = html! { <p><b>{title}</b><span class="outcome">{if outcome.is_empty() { "" } else { colon_after(title) }}{outcome}</span></p> };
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
    let throws = volley.entries.iter().enumerate().filter_map(|(place, entry)| {
        let throw = entry.throw?;
        let dice = handful(entry).unwrap_or_else(|| html! { <span class="handful"><b class="d6">{throw.die.label(throw.face)}</b></span> });
        let rank = if entry.weight == Weight::TurningPoint { 0 } else { place + 1 };
        Some(html! {
            <div data-spare={Spare::Aside(rank).number()}>
                <span>{&entry.title}</span>{dice}<b class="outcome">{&entry.result}</b>
            </div>
        })
    });
    let is_telling = volley.weight() == Weight::TurningPoint;
    html! {
        <>
            <div class="throws">{for throws}</div>
            <p class={classes!("upshot", is_telling.then_some("telling"))}>{&volley.title}<span class="outcome">{": "}{&volley.result}</span></p>
        </>
    }
}
