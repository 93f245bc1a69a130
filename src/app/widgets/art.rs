//! Drawings from `art`, on the page.

use std::cell::Cell;

use sandtable::internal::art;
use sandtable::internal::geometry::Point;
use yew::prelude::*;

/// Markup from `art`, which never holds a player's text.
pub fn raw(markup: String) -> Html {
    Html::from_html_unchecked(markup.into())
}

/// A small decorative drawing from `art`.
pub fn drawing(class: &str, view_box: &str, markup: &str) -> Html {
    raw(format!(r#"<svg class="{class}" viewBox="{view_box}" aria-hidden="true">{markup}</svg>"#))
}

/// For an SVG polygon, in millimetres.
pub fn svg_points(points: &[Point]) -> String {
    points.iter().map(|point| format!("{},{} ", point.x.in_mm(), point.y.in_mm())).collect()
}

/// What drawings refer to. Browsers ignore it inside `display: none`, so it has no size instead.
pub fn definitions(defs: &str) -> Html {
    drawing("art", "0 0 1 1", &format!("<defs>{defs}</defs>"))
}

/// For a screen that draws terrain in the page itself. They are large, and slow to style.
#[component]
pub fn SceneryDefinitions() -> Html {
    definitions(&art::scenery_defs())
}

/// The same drawing, as the marker on an invisible line.
///
/// Whenever anything on the page changes shape, Chromium goes through every turned, scaled or
/// translucent element again to share them out among layers. A marker counts as one, however much
/// it holds. `name` must be the only one of its kind on the page.
pub fn stamp(name: &str, markup: &str) -> String {
    format!(
        r#"<marker id="stamp-{name}" markerUnits="userSpaceOnUse" overflow="visible">{markup}</marker><path d="M0 0h1" marker-start="url(#stamp-{name})"/>"#
    )
}

/// A [`drawing`] of many parts, which may be on the page during a drag.
pub fn stamped(class: &'static str, view_box: &str, markup: String) -> Html {
    html! { <Stamped {class} view_box={view_box.to_owned()} {markup} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    class: &'static str,
    view_box: String,
    markup: String,
}

#[component]
fn Stamped(Props { class, view_box, markup }: &Props) -> Html {
    thread_local!(static MADE: Cell<u32> = const { Cell::new(0) });
    let name = use_memo((), |()| format!("drawing-{}", MADE.replace(MADE.get() + 1)));
    drawing(class, view_box, &stamp(&name, markup))
}
