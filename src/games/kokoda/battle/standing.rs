//! Standing orders, by which a man plays his own cards until something happens to him.

use crate::games::kokoda::pieces::{ADVANCING, HOLDING};
use crate::games::kokoda::play::Play;
use crate::games::kokoda::state::{Activation, Standing};
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// Whether a side's player has left the rest of the battle to the bot.
    pub fn is_handed_over(&self, side: Side) -> bool {
        self.state.battle().is_some_and(|battle| battle.handed_over.contains(&side))
    }

    pub fn orders_of(&self, man: FigureId) -> Option<Standing> {
        let battle = self.state.battle()?;
        if self.is_handed_over(self[man].side) {
            return Some(Standing::Advance);
        }
        battle.standing_orders.iter().find(|(other, _)| *other == man).map(|&(_, orders)| orders)
    }

    pub fn acts_by_himself(&self, man: FigureId) -> bool {
        self.orders_of(man).is_some()
    }

    pub fn standing_order(&self, card: Activation) -> Step<Order> {
        if self.is_handed_over(self[card.man].side) {
            return self.suggest();
        }
        let stays_put = self.orders_of(card.man) == Some(Standing::Hold);
        self.order_for(Activation { moved: card.moved || stays_put, ..card })
    }

    /// What it means for a man to get on with the mission: "advance on the outpost".
    pub fn advancing(&self, man: FigureId) -> String {
        match (self[man].side == self.attacker(), self.mission().objective()) {
            (true, objective) => format!("advance on {}", objective.unwrap_or("the enemy")),
            (false, objective) => format!("defend {}", objective.unwrap_or("the track")),
        }
    }
}

impl Play<'_, '_> {
    pub fn give_standing_orders(&mut self, men: &[FigureId], orders: Option<Standing>) {
        self.in_battle(|battle| {
            battle.standing_orders.retain(|(man, _)| !men.contains(man));
            battle.standing_orders.extend(men.iter().filter_map(|&man| Some((man, orders?))));
        });
        men.iter().for_each(|&man| self.show_his_orders(man));
    }

    pub(super) fn show_his_orders(&mut self, man: FigureId) {
        let given = self.state.battle().into_iter().flat_map(|battle| &battle.standing_orders);
        let orders = given.copied().find(|&(other, _)| other == man).map(|(_, orders)| orders);
        self.set_marker(man, ADVANCING, orders == Some(Standing::Advance));
        self.set_marker(man, HOLDING, orders == Some(Standing::Hold));
    }

    /// A man who is hit, spent or set upon turns to the player again.
    pub(super) fn rouse(&mut self, man: FigureId) {
        self.give_standing_orders(&[man], None);
    }
}
