//! Standing orders for some men, and handing a whole side over to the bot.

use super::action::Action;
use crate::engine::campaign::standing;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::standing_orders::{acts_by_himself, give_standing_orders};
use crate::games::kokoda::rules::who_is_where::is_attacker;

/// For those chosen, or else the man whose card is up, and for his whole squad.
pub fn offers(view: &View, man: FigureId, chosen: &[FigureId]) -> Vec<Offer> {
    let squad = standing(view, view[man].side);
    let men = if chosen.is_empty() { &[man] } else { chosen };
    let mut offers = Vec::new();
    for men in if men.len() < squad.len() { vec![men, &squad] } else { vec![men] } {
        offers.extend([Action::Advance, Action::Hold].map(|it| it.plain(OfferKind::Standing, men)));
        if men.iter().any(|&man| acts_by_himself(view, man)) {
            offers.push(Action::CancelOrders.plain(OfferKind::Standing, men));
        }
    }
    if !view.is_real_table() {
        offers.push(Action::HandOver.plain(OfferKind::Standing, &[]));
    }
    offers
}

pub fn check(view: &View, side: Side, men: &[FigureId]) -> Step<Vec<FigureId>> {
    let squad = standing(view, side);
    let are_standing = !men.is_empty() && men.iter().all(|man| squad.contains(man));
    if are_standing { Ok(men.into()) } else { refuse(Refused::NotStanding) }
}

pub fn preview(view: &View, men: &[FigureId], orders: Option<StandingOrder>) -> Preview {
    let squad = standing(view, view[men[0]].side);
    let is_everyone = men.len() > 1 && men.len() == squad.len();
    let who = if is_everyone { "All".into() } else { view.names(men) };
    let until = "On autopilot until hit or worn out";
    let (what, detail) = match orders {
        Some(StandingOrder::Advance) if is_attacker(view, men[0]) => ("advance", until),
        Some(StandingOrder::Advance) => ("defend", until),
        Some(StandingOrder::Hold) => ("hold and fire", until),
        None => ("await orders", "Cancels standing orders"),
    };
    // The man whose card is up has better things to do, and for anyone else there is nothing but this.
    let is_timely = view.state.card().is_some_and(|card| !men.contains(&card.man));
    let leaves_nobody = squad.iter().all(|&man| men.contains(&man) || acts_by_himself(view, man));
    let confirmation = (orders.is_some() && leaves_nobody).then(|| {
        "The battle will run on until one of your men is hit, and may be lost before then. Go on?".into()
    });
    Preview { is_timely, confirmation, ..Preview::plain(format!("{who}: {what}")).detail(detail) }
}

pub fn preview_handing_over() -> Preview {
    let warning = "It will risk your men to win, and break off only when all is lost.";
    let preview = Preview::plain(Action::HandOver.name()).detail("You take over afterwards");
    Preview { confirmation: Some(warning.into()), ..preview }
}

pub fn carry_out(play: &mut Play, men: &[FigureId], orders: Option<StandingOrder>) {
    give_standing_orders(play, men, orders);
}

pub fn carry_out_handing_over(play: &mut Play, side: Side) {
    play.state.in_battle(|battle| battle.handed_over.push(side));
}
