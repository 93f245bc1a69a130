//! What could be ordered now.

use super::orders::Action;
use super::pieces::{CARRYING, RESTING};
use super::state::{Activation, Phase, Standing};
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn offers(&self, chosen: &[FigureId]) -> Vec<Offer> {
        let mut chosen = chosen.to_vec();
        chosen.retain(|&man| self.figure(man).is_some());
        let one_man = chosen.first().map(std::slice::from_ref);

        let mut offers = match (&self.state.phase, one_man) {
            (Phase::Resting(_), Some(man)) => {
                let action = if self.has(man[0], RESTING) { Action::Recall } else { Action::Rest };
                vec![action.plain(OfferKind::Task, man)]
            }
            (Phase::Resting(_), None) => vec![
                Action::RestTheTired.plain(OfferKind::Task, &[]),
                Action::DrawSquad.plain(OfferKind::EndTurn, &[]),
            ],
            (Phase::Drawn(..), Some(man)) => vec![Action::LeaveSick.plain(OfferKind::Task, man)],
            (Phase::Drawn(..), None) => vec![Action::SetOut.plain(OfferKind::EndTurn, &[])],
            (Phase::Decided(_), _) => vec![Action::Return.plain(OfferKind::EndTurn, &[])],
            _ => self.card().map(|card| self.offers_in_battle(card, &chosen)).unwrap_or_default(),
        };
        match self.state.phase {
            _ if !self.is_real_table() => {}
            Phase::Drawn(..) if chosen.is_empty() => {
                offers.push(Action::EnterResult.plain(OfferKind::Task, &[]))
            }
            Phase::Battle(_) => offers.push(Action::EnterResult.plain(OfferKind::Minor, &[])),
            _ => {}
        }
        offers
    }

    fn offers_in_battle(&self, card: Activation, chosen: &[FigureId]) -> Vec<Offer> {
        // Anyone else who is chosen gets the same offers, so that `check` can say whose card it is.
        let is_his = chosen.is_empty() || chosen.contains(&card.man);
        let man = [if is_his { card.man } else { chosen[0] }];
        let mut offers = self.attacks(man[0]);
        if self.is_real_table() {
            let at_pace = |pace| Action::move_at(pace).plain(OfferKind::Move, &man);
            offers.extend(self.paces(man[0]).into_iter().map(at_pace));
        } else {
            let reach = Hex::WIDTH * self.numbers.moves.fast.into();
            offers.push(Action::Move.offer(OfferKind::Move, &man, Aim::Point(reach)));
        }
        offers.push(Action::Done.plain(OfferKind::EndTurn, &[card.man]));

        let squad = self.standing(self[card.man].side);
        let men = if chosen.is_empty() { &man } else { chosen };
        let groups = if men.len() < squad.len() { vec![men, &squad] } else { vec![men] };
        for men in groups {
            for orders in [Standing::Advance, Standing::Hold] {
                offers.push(Action::stand(orders).plain(OfferKind::Standing, men));
            }
            if men.iter().any(|&man| self.acts_by_himself(man)) {
                offers.push(Action::CancelOrders.plain(OfferKind::Standing, men));
            }
        }
        if !self.is_real_table() {
            offers.push(Action::HandOver.plain(OfferKind::Standing, &[]));
        }
        offers.push(Action::BreakOff.plain(OfferKind::EndGame, &[]));
        offers
    }

    /// The weakest targets come first.
    fn attacks(&self, man: FigureId) -> Vec<Offer> {
        let mut enemies = self.enemies_of(man);
        enemies.arrange_by_key(|&enemy| (!self.has(enemy, CARRYING), self.rating(enemy)));
        let attack = |action: Action, within: u8| {
            let is_near = |&&enemy: &&FigureId| {
                self.hex_of(man)
                    .zip(self.hex_of(enemy))
                    .is_none_or(|(from, to)| from.range(to) <= within)
            };
            let targets = enemies.iter().filter(is_near).map(|&enemy| Target::Figure(enemy));
            action.offer(OfferKind::Attack, &[man], Aim::OneOf(targets.collect()))
        };
        let mut offers = vec![attack(Action::Fire, u8::MAX)];
        if self.has_grenade(man) {
            offers.push(attack(Action::Grenade, self.numbers.grenade_range()));
        }
        offers.push(attack(Action::HandToHand, 1));
        offers.retain(|offer| !offer.targets().is_empty());
        offers
    }
}
