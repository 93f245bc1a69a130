//! Words on the table. They are HTML, so that they stay upright and one size at any zoom.

use sandtable::internal::board::Board;
use sandtable::internal::interaction::{
    Anchor, Callout, Ghost, Label, LabelKind, Placed, Tabletop, place,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{View, pips, use_view};
use crate::widgets::{Shared, tone_class};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub tabletop: Shared<Tabletop>,
    /// Those that matter most come first.
    pub labels: Vec<Label>,
    /// To be kept clear of, like any other figure.
    #[prop_or_default]
    pub ghosts: Vec<Ghost>,
}

/// They are drawn first and placed afterwards, since only the browser knows how large they are.
#[component]
pub fn Labels(props: &Props) -> Html {
    let (view, layer) = (use_view(), use_node_ref());
    let mut props = props.clone();
    props.labels.retain(|label| label.is_wanted_in(view.frame));
    let labels: Html = props.labels.iter().map(|it| label(it, &props.tabletop.board)).collect();
    use_effect({
        let layer = layer.clone();
        move || layer.cast().iter().for_each(|layer| arrange(layer, &props, view))
    });
    html! { <div ref={layer} class={classes!("labels", (view.frame.scale < 0.8).then_some("small"))}>{labels}</div> }
}

fn label(label: &Label, board: &Board) -> Html {
    let text = html! { <span>{&label.text}</span> };
    let (class, contents) = match (&label.kind, &label.anchor) {
        (&LabelKind::Odds { success, risk, is_best }, _) => {
            let risk = (!risk.is_nil()).then(|| html! { <em>{format!("{risk} risk")}</em> });
            let contents = html! { <>{text}{" "}<b>{success.to_string()}</b>{" "}{risk}</> };
            (classes!("odds", is_best.then_some("best")), contents)
        }
        (LabelKind::Callout(Callout { lead, rest, warning, danger, .. }), _) => (
            "callout".into(),
            html! { <><b>{lead}</b>{" "}<span>{rest}</span><em>{warning}</em>{for danger.iter().map(|(tone, words)| html! { <small class={tone_class(*tone)}>{words}</small> })}</> },
        ),
        (LabelKind::Plaque { is_lit, note }, &Anchor::Piece(piece)) => {
            let class =
                classes!("plaque", is_lit.then_some("lit"), note.is_some().then_some("noted"));
            let note = note.as_ref().map(|(words, tone)| html! { <b class={classes!("note", tone_class(*tone))}>{words}</b> });
            (class, html! { <>{text}{pips(board, piece)}{note}</> })
        }
        (&LabelKind::Note(tone), _) => (classes!("pill", tone_class(tone)), text),
        _ => ("tag".into(), text),
    };
    // The stage reads it back when the label is pressed.
    let target = label.target().and_then(|target| serde_json::to_string(&target).ok());
    html! { <div class="label" data-target={target}><div {class}>{contents}</div></div> }
}

fn arrange(layer: &Element, Props { tabletop, labels, ghosts }: &Props, view: View) {
    let children = layer.children();
    let elements: Vec<HtmlElement> =
        (0..).map_while(|at| children.item(at)).map(JsCast::unchecked_into).collect();
    let size = |it: &HtmlElement| (f64::from(it.offset_width()), f64::from(it.offset_height()));
    let labels: Vec<_> = labels.iter().zip(elements.iter().map(size)).collect();

    let mut figures = tabletop.drawn(view.frame);
    figures.extend(ghosts.iter().map(|it| tabletop.carried(view.frame, it.figure, it.at)));
    let places = place(&labels, &figures, tabletop, view.frame, view.window);
    for (element, placed) in elements.iter().zip(places) {
        element.set_attribute("style", &placed.map(style_of).unwrap_or_default()).ok();
    }
}

fn style_of(Placed { bounds, stem }: Placed) -> String {
    let (left, top) = (bounds.left, bounds.top);
    let stem = stem.map(|(from, to)| {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        format!(
            "--stem:{:.0}px;--stem-at:translate({:.0}px,{:.0}px) rotate({:.3}rad)",
            (across * across + down * down).sqrt(),
            from.0 - left,
            from.1 - top,
            js_sys::Math::atan2(down, across),
        )
    });
    format!("visibility:inherit;left:{left:.1}px;top:{top:.1}px;{}", stem.unwrap_or_default())
}
