//! Parts of the page that a moving pointer cannot change, and so need not be drawn at every move.

use std::cell::Cell;

use yew::prelude::*;

/// Whether anything but a pointer's position has changed since the page was last drawn.
pub struct Changes(Cell<bool>);

impl Changes {
    pub fn new() -> Self {
        Self(Cell::new(true))
    }

    pub fn note(&self) {
        self.0.set(true);
    }

    /// For one drawing of the page: a wrapper for each of its cached parts.
    pub fn take(&self) -> impl Fn(&dyn Fn() -> Html) -> Html {
        let has_changed = self.0.take();
        move |draw| html! { <Cached fresh={has_changed.then(draw)} /> }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    /// With nothing here, the last drawing stands.
    fresh: Option<Html>,
}

struct Cached(Html);

impl Component for Cached {
    type Message = ();
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self(ctx.props().fresh.clone().unwrap_or_default())
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        let Some(fresh) = &ctx.props().fresh else { return false };
        self.0 = fresh.clone();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.0.clone()
    }
}
