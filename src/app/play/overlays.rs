//! What a game has asked to have drawn over the table.

use sandtable::internal::rulebook::{Overlay, Tone};
use yew::prelude::*;

use super::roster::tone_class;
use crate::table::{Label, Layer, area, arrow, loops, ring};
use crate::widgets::Shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub overlays: Shared<Vec<Overlay>>,
    /// Off while an aimed order brings its own.
    pub shows_shade: bool,
    /// Off while any order is aimed, to leave room for its own.
    pub shows_labels: bool,
}

/// For those that change only with the choice of figure, so that a drag never redraws them.
#[component]
pub fn Overlays(props: &Props) -> Html {
    draw(props.overlays.iter().filter(|overlay| match overlay {
        Overlay::Shade(_) => props.shows_shade,
        Overlay::Label { .. } => props.shows_labels,
        _ => true,
    }))
}

pub fn is_shade(overlay: &Overlay) -> bool {
    matches!(overlay, Overlay::Shade(_))
}

pub fn draw<'a>(overlays: impl Iterator<Item = &'a Overlay> + Clone) -> Html {
    let labels = overlays.clone().filter_map(|overlay| {
        let Overlay::Label { at, text, tone } = overlay else { return None };
        let class = match tone {
            Tone::Plain | Tone::Good => "pill",
            Tone::Warning => "pill alert",
            Tone::Danger => "pill danger",
        };
        Some(html! { <Label at={*at} {class}>{text}</Label> })
    });
    html! { <><Layer>{for overlays.filter_map(shape)}</Layer><div>{for labels}</div></> }
}

fn shape(overlay: &Overlay) -> Option<Html> {
    let (tone, shape) = match overlay {
        Overlay::Area { loops: outlines, tone } => {
            (tone, html! { <>{area("tint", outlines)}{loops("edge", outlines)}</> })
        }
        Overlay::Ring { centre, radius, tone } => (tone, ring("radius", *centre, *radius)),
        Overlay::Arrow { line, tone } => (tone, arrow("heading-for", *line)),
        Overlay::Shade(outlines) => return Some(area("shade", outlines)),
        Overlay::Label { .. } => return None,
    };
    Some(html! { <g class={classes!("overlay", tone_class(*tone))}>{shape}</g> })
}
