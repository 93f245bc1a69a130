//! An order as a button, with the score needed, each factor and the odds.

use sandtable::internal::rulebook::{Forecast, Odds, OfferKind, Severity, Target};
use yew::prelude::*;

use super::command::Proposal;
use crate::widgets::{Icon, Shared, chips};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub proposal: Shared<Proposal>,
    pub on_choose: Callback<Shared<Proposal>>,
}

fn class_of(severity: Severity) -> &'static str {
    match severity {
        Severity::Nothing => "nothing",
        Severity::Light => "light",
        Severity::Heavy => "heavy",
        Severity::Decisive => "decisive",
    }
}

#[component]
pub fn ChoiceCard(props: &Props) -> Html {
    let (proposal, preview) = (props.proposal.clone(), &props.proposal.preview);
    let (class, icon) = match proposal.kind {
        OfferKind::Attack => ("attack", Icon::Target),
        OfferKind::Task | OfferKind::Minor => match proposal.order.target {
            Target::Terrain(_) => ("task", Icon::Home),
            _ => ("task", Icon::Whistle),
        },
        OfferKind::Move | OfferKind::EndTurn => ("task", Icon::Arrow),
        OfferKind::Standing => ("task", Icon::Bot),
        OfferKind::EndGame => ("task", Icon::Check),
    };
    let forecast = preview.forecast.as_ref();
    html! {
        <button class={classes!("choice", class, forecast.is_none().then_some("brief"))} onclick={props.on_choose.reform(move |_| proposal.clone())}>
            <span class="head">
                {icon.draw()}
                <span class="title">
                    <span>{&preview.button}</span>
                    {for forecast.map(|forecast| html! { <span class="needs">{": "}{&forecast.headline}</span> })}
                </span>
                {for preview.cost.iter().map(|cost| html! { <span class="cost">{" "}{cost}</span> })}
                {for forecast.map(faces)}
            </span>
            <span class="factors">
                {for forecast.map(|forecast| chips(&forecast.modifiers))}
                <span class="details">{preview.details.join(" · ")}{" "}</span>
            </span>
            {for forecast.map(chances)}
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
    let possible = forecast.chances.iter().filter(|odds| !odds.chance.is_nil());
    let chances = possible.map(|Odds { chance, name, severity, .. }| {
        html! { <span><i class={class_of(*severity)} /><b>{chance.to_string()}</b>{" "}{name}{" "}</span> }
    });
    html! { <span class="chances">{for chances}</span> }
}
