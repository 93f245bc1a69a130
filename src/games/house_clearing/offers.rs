//! What the squad could be ordered to do now.

use super::orders::Action;
use super::pieces::GUARDING;
use super::state::Phase;
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// With nobody chosen, offers go to every free man who is not busy with a standing order.
    pub fn offers(&self, chosen: &[FigureId]) -> Vec<Offer> {
        if self.state.phase != Phase::Squad {
            return Vec::new();
        }
        let mut men = chosen.to_vec();
        men.retain(|man| self.squad().contains(man));
        let is_chosen = !men.is_empty();
        if !is_chosen {
            men = self.squad();
            men.retain(|&man| self.is_free(man) && self.state.task(man).is_none());
            men.arrange_by_key(|&man| !self.is_ready(man));
        }
        let offer = |action: Action, kind, aim| action.offer(kind, &men, aim);
        let enemies = || Aim::figures(&self.at_large());
        let buildings = Aim::pieces(self.buildings());

        let mut offers = vec![
            offer(Action::Fire, OfferKind::Attack, enemies()),
            offer(Action::Assault, OfferKind::Attack, enemies()),
            offer(Action::GoTo, OfferKind::Move, buildings),
        ];
        if let Some(&leader) = men.first() {
            let aim = if self.is_real_table() {
                Aim::no_target()
            } else {
                Aim::Ground(self.paces(leader, false))
            };
            offers.push(offer(Action::Move, OfferKind::Move, aim));
        }
        for building in self.buildings() {
            if men.iter().any(|&man| self.building_of(man) == Some(building)) {
                let here = || Aim::pieces([building]);
                offers.push(offer(Action::SearchUntilContact, OfferKind::Task, here()));
                offers.push(offer(Action::Search, OfferKind::Minor, here()));
            }
        }
        if is_chosen
            && men.len() == 1
            && !self.has(men[0], GUARDING)
            && !self.prisoners().is_empty()
        {
            offers.push(offer(Action::Guard, OfferKind::Minor, Aim::no_target()));
        }
        offers.push(offer(Action::EndTurn, OfferKind::EndTurn, Aim::no_target()));
        offers.push(offer(Action::CallClear, OfferKind::EndGame, Aim::no_target()));
        offers
    }
}
