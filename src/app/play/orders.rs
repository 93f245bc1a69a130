//! Every order as a list, with ranges and odds: the whole game without pointing at the table.

use sandtable::internal::interaction::play::all_orders;
use sandtable::internal::rulebook::OfferKind;
use yew::prelude::*;

use super::Screen;
use super::card::card;
use super::roster::roster;

pub fn order_list(screen: &Screen) -> Html {
    let listed = all_orders(screen.ui.game(), screen.ui.orders());
    let legal = |heading, kinds: &[OfferKind]| {
        let proposals = listed.legal.iter().filter(|proposal| kinds.contains(&proposal.kind));
        section(heading, proposals.map(|proposal| card(screen, proposal, None)).collect())
    };
    let refusals = listed.refused.iter().map(|(order, why)| {
        html! { <p class="refusal"><b>{order}</b>{format!(": {why}.")}</p> }
    });
    let who = if screen.ui.chosen().is_empty() {
        "Nobody is chosen, so these orders go to everyone who is free."
    } else {
        "These orders go to those you have chosen."
    };
    html! {
        <div class="order-list">
            <p class="secondary">{who}</p>
            {legal("Attack", &[OfferKind::Attack])}
            {legal("Here", &[OfferKind::Task, OfferKind::Minor])}
            {legal("Move", &[OfferKind::Move])}
            {legal("Support", &[OfferKind::Support])}
            {legal("Standing orders", &[OfferKind::Standing])}
            {legal("Finish", &[OfferKind::EndTurn, OfferKind::EndGame])}
            {roster(screen)}
            {section("Not possible now", refusals.collect())}
        </div>
    }
}

fn section(heading: &'static str, items: Vec<Html>) -> Option<Html> {
    (!items.is_empty()).then(|| html! { <section><h3>{heading}</h3><div class="order-items">{for items}</div></section> })
}
