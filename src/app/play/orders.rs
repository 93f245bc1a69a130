//! Every order as a list, with ranges and odds: the whole game without pointing at the table.

use sandtable::internal::rules::{Offer, OfferKind};
use yew::html::Scope;
use yew::prelude::*;

use super::command::{consider, name_of};
use super::forecast::ChoiceCard;
use super::{Msg, Play};

impl Play {
    pub(super) fn order_list(&self, link: &Scope<Self>) -> Html {
        let section = |heading: &'static str, kinds: &[OfferKind]| {
            let offers = self.command.offers.iter().filter(|offer| kinds.contains(&offer.kind));
            let items: Vec<Html> = offers.flat_map(|offer| self.items(link, offer)).collect();
            (!items.is_empty()).then(|| html! { <section><h3>{heading}</h3><div class="order-items">{for items}</div></section> })
        };
        let who = if self.command.chosen.is_empty() {
            "Nobody is chosen, so these orders go to everyone who is free."
        } else {
            "These orders go to the men you have chosen."
        };
        html! {
            <div class="order-list">
                {self.roster(link)}
                <p class="secondary">{who}</p>
                {section("Attack", &[OfferKind::Attack])}
                {section("Here", &[OfferKind::Task, OfferKind::Minor])}
                {section("Go to", &[OfferKind::Move])}
                {section("Finish", &[OfferKind::EndTurn, OfferKind::EndGame])}
            </div>
        }
    }

    fn items(&self, link: &Scope<Self>, offer: &Offer) -> Vec<Html> {
        let game = &self.session.game;
        let items = offer.targets().iter().map(|&target| match consider(game, offer, target) {
            Ok(proposal) => {
                html! { <ChoiceCard {proposal} on_choose={link.callback(Msg::Propose)} /> }
            }
            Err(reason) => {
                let order = format!("{} {}", offer.name, name_of(game, target));
                html! { <p class="refusal"><b>{order.trim_end()}</b>{": "}{reason}{"."}</p> }
            }
        });
        items.collect()
    }
}
