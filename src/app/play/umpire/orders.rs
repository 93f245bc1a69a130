//! The orders under the player's thumb.

use sandtable::internal::interaction::play::{Event, Proposal, TileOrder, consider, tile_orders};
use sandtable::internal::rulebook::{OfferKind, Target};
use yew::prelude::*;

use crate::play::Screen;
use crate::play::card::card;
use crate::play::dock::main_buttons;

pub fn orders(screen: &Screen) -> Html {
    let ui = screen.ui;
    if ui.scene().verdict.is_some() {
        return html! { <div class="buttons">{main_buttons(screen)}</div> };
    }
    let for_the_tile = tile_orders(ui);
    let is_listed =
        |order| for_the_tile.iter().any(|it| it.outcome.as_ref().is_ok_and(|it| it.order == order));
    let mut cards = ui.cards();
    cards.retain(|proposal| !is_listed(proposal.order.clone()));
    let offers = ui.orders().offers.iter();
    let offers = offers.filter(|offer| offer.kind == OfferKind::Move && offer.takes(Target::None));
    let moves = offers.filter_map(|offer| consider(ui.game(), offer, Target::None).ok()).map(|proposal| {
        html! { <button onclick={screen.sends(Event::Propose(proposal.clone()))}>{&proposal.preview.button}</button> }
    });
    html! {
        <>
            <div class="order-items">{for cards.iter().map(|proposal| card(screen, proposal, None))}</div>
            {tile_buttons(screen, &for_the_tile)}
            <div class="buttons">{for moves}{main_buttons(screen)}</div>
        </>
    }
}

fn tile_buttons(screen: &Screen, orders: &[TileOrder]) -> Option<Html> {
    let (game, tile) =
        (screen.ui.game(), screen.ui.umpiring().tile.filter(|_| !orders.is_empty())?);
    let name = match tile {
        Target::Figure(figure) => game.seen_by(game.player()).name(figure),
        Target::Terrain(building) => game.seen_by(game.player()).name(building),
        Target::None | Target::Ground(_) => return None,
    };
    // The tile already says which building.
    let is_plain = |order: &TileOrder, proposal: &Proposal| {
        matches!(tile, Target::Terrain(_))
            && proposal.preview.button == format!("{} {name}", order.name)
            && (game.setup().is_light() || proposal.kind == OfferKind::Support)
    };
    let button = |order: &TileOrder| match &order.outcome {
        Ok(proposal) => html! {
            <button onclick={screen.sends(Event::Propose(proposal.clone()))}>
                <b>{if is_plain(order, proposal) { order.name } else { &proposal.preview.button }}</b>{" "}<span>{proposal.preview.details.join(", ")}</span>
            </button>
        },
        Err(refusal) => html! {
            <button disabled=true title={refusal.to_string()}><b>{order.name}</b>{" "}<span class="unseen">{refusal.to_string()}</span></button>
        },
    };
    Some(html! {
        <div class={classes!("tile-orders", (orders.len() > 6).then_some("many"))} role="group" aria-label={format!("Orders for {name}")}>{for orders.iter().map(button)}</div>
    })
}
