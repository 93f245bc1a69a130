//! Our standing orders, by which a man plays his own cards until something happens to him.

use crate::games::kokoda::prelude::*;

pub fn orders_of(view: &View, man: FigureId) -> Option<StandingOrder> {
    if view.state.is_handed_over(view[man].side) {
        return Some(StandingOrder::Advance);
    }
    view.state.orders_given_to(man)
}

pub fn acts_by_himself(view: &View, man: FigureId) -> bool {
    orders_of(view, man).is_some()
}

pub fn give_standing_orders(play: &mut Play, men: &[FigureId], orders: Option<StandingOrder>) {
    play.state.in_battle(|battle| {
        battle.standing_orders.retain(|(man, _)| !men.contains(man));
        battle.standing_orders.extend(men.iter().filter_map(|&man| Some((man, orders?))));
    });
    men.iter().for_each(|&man| show_his_orders(play, man));
}

pub fn show_his_orders(play: &mut Play, man: FigureId) {
    let orders = play.state.orders_given_to(man);
    play.referee.set_marker(man, ADVANCING, orders == Some(StandingOrder::Advance));
    play.referee.set_marker(man, HOLDING, orders == Some(StandingOrder::Hold));
}

/// A man who is hit, spent or set upon turns to the player again.
pub fn cancel_his_orders(play: &mut Play, man: FigureId) {
    give_standing_orders(play, &[man], None);
}
