//! The middle of the dock: the likeliest next orders, or what the aimed one would bring.

use sandtable::internal::rules::Target;
use yew::html::Scope;
use yew::prelude::*;

use super::command::{Hold, Proposal};
use super::forecast::ChoiceCard;
use super::page::sends;
use super::{Msg, Play};
use crate::widgets::{Icon, Shared, button};

impl Play {
    pub(super) fn choices(&self, link: &Scope<Self>) -> Html {
        if self.playback.is_running || self.placing.is_some() {
            return Html::default();
        }
        if self.tape.is_some() {
            return html! { <div class="hint paper">{self.units_switch()}</div> };
        }
        let card = |proposal: &Shared<Proposal>| {
            html! { <ChoiceCard proposal={proposal.clone()} on_choose={link.callback(Msg::Propose)} /> }
        };
        let aim = self.command.aim.as_ref();
        match aim.and_then(|aim| Some((aim.hold, aim.outcome.as_ref().ok()?))) {
            Some((_, proposal)) if proposal.preview.forecast.is_some() => card(proposal),
            Some((Hold::Dragging | Hold::Pinned, proposal)) => consequences(proposal),
            _ if self.command.choices.is_empty() => self.destinations(link),
            _ => self.command.choices.iter().take(2).map(card).collect(),
        }
    }

    fn destinations(&self, link: &Scope<Self>) -> Html {
        let table = self.playback.board.table();
        let buttons = self.command.destinations.iter().filter_map(|proposal| {
            let Target::Terrain(place) = proposal.order.target else { return None };
            Some(html! {
                <button onclick={sends(link, Msg::Propose(proposal.clone()))}>
                    <span><span class="unseen">{"Go to the "}</span>{&table[place].name}</span>
                    <span class="secondary">{" "}{proposal.preview.takes.clone()}</span>
                </button>
            })
        });
        if self.command.destinations.is_empty() {
            return Html::default();
        }
        html! { <div class="destinations"><span aria-hidden="true">{"Go to"}</span>{for buttons}</div> }
    }

    /// A first game's tips, one for each of its first orders.
    pub(super) fn tip(&self) -> Option<Html> {
        let (game, title) = (&self.session.game, self.session.game.setup().title);
        let is_dismissed = self.preferences.settings.tips_dismissed.iter().any(|id| id == title.id);
        let is_busy = self.command.offers.is_empty()
            || self.notice.is_some()
            || self.status().is_some()
            || self.playback.is_running
            || !self.playback.news.is_empty();
        let tip = title.tips.get(game.orders_given()).filter(|_| !is_dismissed && !is_busy)?;
        let preferences = self.preferences.clone();
        let dismiss =
            move |_| preferences.change(|settings| settings.tips_dismissed.push(title.id.into()));
        Some(html! {
            <div class="notice tip">
                <p><b>{"Tip: "}</b>{*tip}</p>
                {button("bare", Icon::Close, "No more tips", dismiss.into())}
            </div>
        })
    }
}

/// What will follow a move. The first detail is beside the figure's portrait already.
fn consequences(proposal: &Proposal) -> Html {
    let details = proposal.preview.details.iter().skip(1);
    html! { <ul class="consequences paper">{for details.map(|detail| html! { <li>{detail}{"."}</li> })}</ul> }
}
