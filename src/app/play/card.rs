//! An order as a button, with the score needed, each factor and the odds.

use std::rc::Rc;

use sandtable::internal::interaction::play::{Event, Proposal};
use sandtable::internal::rulebook::{Favours, Forecast, OfferKind, Severity, Target};
use yew::prelude::*;

use super::Screen;
use super::fitting::Spare;
use crate::widgets::{Icon, chips};

fn class_of(severity: Severity) -> &'static str {
    match severity {
        Severity::Nothing => "nothing",
        Severity::Light => "light",
        Severity::Heavy => "heavy",
        Severity::Decisive => "decisive",
    }
}

pub fn card(screen: &Screen, proposal: &Rc<Proposal>, spare: Option<Spare>) -> Html {
    let preview = &proposal.preview;
    let (class, icon) = match proposal.kind {
        OfferKind::Attack => ("attack", Icon::Target),
        OfferKind::Task | OfferKind::Minor | OfferKind::Support => match proposal.order.target {
            Target::Terrain(_) => ("task", Icon::Home),
            _ => ("task", Icon::Whistle),
        },
        OfferKind::Move | OfferKind::EndTurn => ("task", Icon::Arrow),
        OfferKind::Standing => ("task", Icon::Bot),
        OfferKind::EndGame => ("task", Icon::Check),
    };
    let forecast = preview.forecast.as_ref();
    let class = classes!("choice", class, forecast.is_none().then_some("brief"));
    html! {
        <button {class} data-spare={spare.map(Spare::number)} onclick={screen.sends(Event::Propose(proposal.clone()))}>
            <span class="head">
                {icon.draw()}
                <span class="title">
                    <span>{&preview.button}</span>
                    {for forecast.map(|forecast| html! { <span class="needs">{": "}{&forecast.headline}</span> })}
                </span>
                {for preview.cost.iter().map(|cost| html! { <span class="cost">{" "}{cost}</span> })}
                {for forecast.map(faces)}
            </span>
            {" "}
            {for forecast.map(chances)}
            <span class="factors">
                {for forecast.map(|forecast| chips(&forecast.modifiers))}
                <span class="details">{preview.details.join(" · ")}</span>
            </span>
        </button>
    }
}

/// It repeats the chances as a picture, so a screen reader skips it.
fn faces(forecast: &Forecast) -> Html {
    let faces = (1..).zip(&forecast.faces).map(|(face, &severity): (u8, _)| {
        html! { <span class={class_of(severity)}>{face}</span> }
    });
    html! { <span class="faces" aria-hidden="true">{for faces}</span> }
}

fn chances(forecast: &Forecast) -> Html {
    let chances = forecast.chances.iter().filter(|odds| !odds.chance.is_nil()).map(|odds| {
        let is_against = odds.favours == Favours::Enemy && odds.severity > Severity::Nothing;
        html! {
            <span class={classes!(is_against.then_some("against"))}>
                <i class={class_of(odds.severity)} /><b>{odds.chance.to_string()}</b>{" "}{&odds.name}{" "}
            </span>
        }
    });
    html! { <span class="chances">{for chances}</span> }
}
