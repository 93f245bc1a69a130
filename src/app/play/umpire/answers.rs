//! Every answer about the table that the app is going by, to be read and corrected.

use sandtable::internal::interaction::play::{Event, with_pick};
use sandtable::internal::referee::Measurement;
use yew::prelude::*;

use super::form::choices;
use crate::play::Screen;

pub fn answers_sheet(screen: &Screen) -> Html {
    let answers = screen.ui.game().remembered_answers();
    let about = match answers.len() {
        0 => "No answer of yours is being kept just now.",
        _ => {
            "Each holds until something that it concerns moves. A change counts for any order under way, and from then on."
        }
    };
    html! {
        <div class="order-list remembered">
            <p class="secondary">{about}</p>
            {for answers.into_iter().map(|said| answer(screen, said))}
        </div>
    }
}

fn answer(screen: &Screen, said: &Measurement) -> Html {
    let title =
        if said.title.is_empty() { "An answer kept without its question" } else { &said.title };
    let (query, picks) = (said.query.clone(), said.picks.clone());
    let on_pick = screen.send.reform(move |pick| {
        Event::Revise(query.clone(), Some(with_pick(&picks, pick, query.takes_several())))
    });
    html! {
        <section>
            <h3>{title}</h3>
            if said.picks.is_empty() {
                <p>{"You said: none."}</p>
            }
            {choices(title, said.choices.iter().map(String::as_str), &said.picks, &on_pick)}
            <button onclick={screen.sends(Event::Revise(said.query.clone(), None))}>{"Ask me again"}</button>
        </section>
    }
}
