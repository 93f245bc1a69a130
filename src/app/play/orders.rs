//! Every order as a list, with ranges and odds: the whole game without pointing at the table.

use sandtable::internal::rulebook::OfferKind;
use yew::html::Scope;
use yew::prelude::*;

use super::command::{consider, name_of};
use super::forecast::ChoiceCard;
use super::{Msg, Play};

impl Play {
    pub(super) fn order_list(&self, link: &Scope<Self>) -> Html {
        let game = &self.session.game;
        let orders = self
            .command
            .offers
            .iter()
            .flat_map(|offer| offer.targets().iter().map(move |&target| (offer, target)));
        let outcomes: Vec<_> =
            orders.map(|(offer, target)| (offer, target, consider(game, offer, target))).collect();
        let legal = |heading, kinds: &[OfferKind]| {
            let proposals = outcomes.iter().filter_map(|(.., outcome)| outcome.as_ref().ok());
            let cards = proposals.filter(|proposal| kinds.contains(&proposal.kind)).map(|proposal| {
                html! { <ChoiceCard proposal={proposal.clone()} on_choose={link.callback(Msg::Propose)} /> }
            });
            section(heading, cards.collect())
        };
        let refusals = outcomes.iter().filter_map(|(offer, target, outcome)| {
            let order = format!("{} {}", offer.name, name_of(game, *target));
            Some(html! { <p class="refusal"><b>{order.trim_end()}</b>{": "}{outcome.as_ref().err()?}{"."}</p> })
        });
        let who = if self.command.chosen.is_empty() {
            "Nobody is chosen, so these orders go to everyone who is free."
        } else {
            "These orders go to those you have chosen."
        };
        html! {
            <div class="order-list">
                {self.roster(link)}
                <p class="secondary">{who}</p>
                {legal("Attack", &[OfferKind::Attack])}
                {legal("Here", &[OfferKind::Task, OfferKind::Minor])}
                {legal("Move", &[OfferKind::Move])}
                {legal("Standing orders", &[OfferKind::Standing])}
                {legal("Finish", &[OfferKind::EndTurn, OfferKind::EndGame])}
                {section("Not possible now", refusals.collect())}
            </div>
        }
    }
}

fn section(heading: &'static str, items: Vec<Html>) -> Option<Html> {
    (!items.is_empty()).then(|| html! { <section><h3>{heading}</h3><div class="order-items">{for items}</div></section> })
}
