//! The phases of the turn and the points in hand, which are always in view.

use sandtable::internal::board::Side;
use sandtable::internal::rulebook::{Gauge, Scene, Track};
use yew::prelude::*;

pub fn side_class(side: Side) -> &'static str {
    match side {
        Side::Blue => "blue",
        Side::Red => "red",
    }
}

pub fn dashboard(scene: &Scene) -> Option<Html> {
    (scene.strip.is_some() || !scene.gauges.is_empty()).then(|| {
        html! {
            <section class="dash" aria-label="Phase and points">
                {scene.strip.as_ref().map(|strip| steps("strip", strip))}
                <div class="gauges">{for scene.gauges.iter().map(gauge)}</div>
            </section>
        }
    })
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
            <span>{&gauge.name}{" "}</span><b>{gauge.value}</b>{gauge.out_of.map(|most| html! { <small>{format!("/{most}")}</small> })}
        </p>
    }
}
