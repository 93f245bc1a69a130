//! The phases of the turn, the points in hand and how far the game has got.

use sandtable::internal::board::Side;
use sandtable::internal::rulebook::{Gauge, Scene, Track};
use sandtable::internal::words::agreeing;
use yew::prelude::*;

use super::fitting::Spare;
use crate::widgets::pile_picture;

pub fn side_class(side: Side) -> &'static str {
    match side {
        Side::Blue => "blue",
        Side::Red => "red",
    }
}

pub fn dashboard(scene: &Scene) -> Html {
    let pile = scene.pile.as_ref().map(|pile| {
        html! {
            <p class="pile-count" data-spare={Spare::Aside(0).number()}>
                {pile_picture()}<b>{pile.cards}</b><span class="unseen">{agreeing(pile.cards, " card in the ", " cards in the ")}{pile.name}</span>
            </p>
        }
    });
    let phrases = scene.progress.iter().enumerate().skip(1).map(|(rank, phrase)| {
        html! { <p class="phrase" data-spare={Spare::Aside(rank).number()}>{phrase}</p> }
    });
    html! {
        <section class="dash" aria-label="Phase and points">
            {scene.strip.as_ref().map(|strip| steps("strip", strip))}
            <div class="gauges fits"><>{for scene.gauges.iter().map(gauge)}</><>{pile}</><>{for phrases}</></div>
        </section>
    }
}

pub fn steps(class: &'static str, track: &Track) -> Html {
    let steps = track.steps.iter().enumerate().map(|(place, step)| {
        let current = (place == track.at).then_some("step");
        html! {
            <li class={classes!(step.side.map(side_class))} aria-current={current} title={step.name.clone()}>
                <b>{&step.mark}</b><span>{" "}{&step.name}</span>
            </li>
        }
    });
    html! { <ol {class}>{for steps}</ol> }
}

fn gauge(gauge: &Gauge) -> Html {
    html! {
        <p class={classes!("gauge", side_class(gauge.side), gauge.is_live.then_some("live"))}>
            <span>{&gauge.name}{" "}</span><b>{gauge.value}{gauge.out_of.map(|most| html! { <small>{format!("/{most}")}</small> })}</b>
        </p>
    }
}
