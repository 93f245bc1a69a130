//! The middle of the dock: the likeliest next orders, or what the aimed one would bring.

use sandtable::internal::rulebook::Target;
use yew::html::Scope;
use yew::prelude::*;

use super::command::{Hold, Proposal};
use super::forecast::ChoiceCard;
use super::{Msg, Play};
use crate::widgets::{Icon, Shared, button, sends};

/// The rest are in the list of orders.
const MOST_CARDS: usize = 12;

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
            _ if self.command.choices.is_empty() => {
                html! { <>{self.modes(link)}{self.destinations(link)}</> }
            }
            _ => {
                html! { <>{self.modes(link)}{for self.command.choices.iter().take(MOST_CARDS).map(card)}</> }
            }
        }
    }

    /// Where a point on the ground could mean several orders, a button for each.
    fn modes(&self, link: &Scope<Self>) -> Option<Html> {
        let offers: Vec<_> = self.command.offers_on_the_ground().collect();
        let current = self.command.armed.as_ref().unwrap_or(&offers.first()?.verb);
        let buttons = offers.iter().map(|offer| {
            let onclick = sends(link, Msg::Arm(offer.verb.clone()));
            html! { <button aria-pressed={(offer.verb == *current).to_string()} {onclick}>{offer.name}</button> }
        });
        let is_wanted = offers.len() > 1 && !self.command.chosen.is_empty();
        is_wanted.then(|| html! { <div class="modes switch" role="group" aria-label="What a spot means">{for buttons}</div> })
    }

    fn destinations(&self, link: &Scope<Self>) -> Html {
        let table = self.playback.board.table();
        let buttons = self.command.destinations.iter().map(|proposal| {
            let name = match proposal.order.target {
                Target::Terrain(place) if !table[place].name.is_empty() => {
                    html! { <><span class="unseen">{"Go to the "}</span>{&table[place].name}</> }
                }
                _ => html! { {&proposal.preview.button} },
            };
            let note = proposal.preview.takes.clone().or(proposal.preview.cost.clone());
            html! {
                <button onclick={sends(link, Msg::Propose(proposal.clone()))}>
                    <span>{name}</span><span class="secondary">{" "}{note}</span>
                </button>
            }
        });
        let are_places = self
            .command
            .destinations
            .iter()
            .all(|proposal| matches!(proposal.order.target, Target::Terrain(_)));
        if self.command.destinations.is_empty() {
            return Html::default();
        }
        html! { <div class="destinations swiped">if are_places { <span aria-hidden="true">{"Go to"}</span> }{for buttons}</div> }
    }

    /// All but the first are about the table, and wait until it is in view.
    pub(super) fn is_time_for_a_tip(&self) -> bool {
        self.tip == 0 || self.playback.scene.briefing.is_none()
    }

    /// A first game's tips, one for each of its first orders.
    pub(super) fn tip(&self) -> Option<Html> {
        let title = self.session.game.setup().title;
        let is_dismissed = self.preferences.settings.tips_dismissed.iter().any(|id| id == title.id);
        let is_busy = self.command.offers.is_empty()
            || !self.is_time_for_a_tip()
            || self.notice.is_some()
            || self.status().is_some() && !self.has_chosen_himself()
            || self.playback.is_running
            || !self.playback.news.is_empty();
        let tip = title.tips.get(self.tip).filter(|_| !is_dismissed && !is_busy)?;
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
