//! What the player could order now.

use super::numbers::Paces;
use super::orders::Action;
use super::pieces::{ARMY, EVALON, PURSUIT, Troop};
use super::state::Phase;
use super::view::View;
use crate::arrange::Arrange;
use crate::board::FigureId;
use crate::geometry::Length;
use crate::rulebook::{Aim, Offer, OfferKind, Vocabulary};

impl View<'_> {
    /// With nobody chosen, the moves on offer are Evalon's.
    pub fn offers(&self, chosen: &[FigureId]) -> Vec<Offer> {
        let mut chosen = chosen.to_vec();
        chosen.retain(|&element| self.is_in_play(element) && self[element].side == ARMY);
        let (mut offers, last) = match (self.state.phase, chosen.as_slice()) {
            (Phase::Deployment, _) if self.is_real_table() => (Vec::new(), Action::Begin),
            (Phase::Deployment, _) => {
                let anywhere = Aim::Point(self.table().depth);
                (vec![Action::Deploy.offer(OfferKind::Move, &[EVALON], anywhere)], Action::Begin)
            }
            (Phase::Orders, []) => (self.for_the_whole_army(), Action::EndTurn),
            (Phase::Orders, &[fugitive]) if self.is_fleeing(fugitive) => {
                let facing =
                    Action::Rally.offer(OfferKind::Move, &chosen, Aim::Point(Length::inches(2)));
                let rally = Action::Rally.offer(OfferKind::Task, &chosen, Aim::figures(&chosen));
                (
                    [rally].into_iter().chain((!self.is_real_table()).then_some(facing)).collect(),
                    Action::EndTurn,
                )
            }
            (Phase::Orders, _) => {
                let able: Vec<_> =
                    chosen.iter().copied().filter(|&element| self.can_move(element)).collect();
                let mut offers = self.moves_for(if able.is_empty() { &chosen } else { &able });
                chosen.retain(|&element| element != EVALON && self.is_unpaid(element));
                offers.extend(
                    (!chosen.is_empty()).then(|| Action::Halt.plain(OfferKind::Task, &chosen)),
                );
                (offers, Action::EndTurn)
            }
            _ => return Vec::new(),
        };
        offers.push(last.plain(OfferKind::EndTurn, &[]));
        offers
    }

    fn moves_for(&self, actors: &[FigureId]) -> Vec<Offer> {
        let leader = actors[0];
        let [.., pace] = self.numbers.paces(self.troop(leader)).map(Paces::length);
        let ground = || if self.is_real_table() { Aim::no_target() } else { Aim::Point(pace) };
        let mut enemies = self.in_play(PURSUIT);
        enemies.retain(|&enemy| {
            self.is_real_table() || self.range(leader, enemy).is_some_and(|range| range <= pace)
        });
        // The first is the one that gets a card, so it is the weakest.
        enemies.arrange_by_key(|&enemy| {
            (self.profile(enemy).against_others, self.range(leader, enemy))
        });

        let mut offers = vec![
            Action::Charge.offer(OfferKind::Attack, actors, Aim::figures(&enemies)),
            Action::Move.offer(OfferKind::Move, actors, ground()),
        ];
        if !self.can_move(leader) {
            // These two remain so that a drag is told why.
            return offers;
        }
        if actors == [EVALON] && self.followers().map_or(true, |followers| !followers.is_empty()) {
            offers.push(Action::ChargeAlone.offer(
                OfferKind::Attack,
                actors,
                Aim::figures(&enemies),
            ));
            offers.push(Action::MoveAlone.offer(OfferKind::Move, actors, ground()));
        }
        if !self.is_real_table() {
            offers.push(Action::Turn.offer(OfferKind::Move, actors, ground()));
        }
        let kind = if leader == EVALON { OfferKind::EndGame } else { OfferKind::Task };
        offers.push(Action::Cross.plain(kind, &[leader]));
        offers
    }

    fn for_the_whole_army(&self) -> Vec<Offer> {
        let unpaid = self.army_where(|element| element != EVALON && self.is_unpaid(element));
        let wavering = self.wavering().unwrap_or(unpaid);
        let mut fugitives = self.army_where(|element| {
            self.is_fleeing(element) && self.troop(element) != Troop::Baggage
        });
        fugitives.arrange_by_key(|&fugitive| self.range(EVALON, fugitive));

        let mut offers = Vec::new();
        offers.extend(self.is_quiet().then(|| Action::Wait.plain(OfferKind::Task, &[])));
        if wavering.len() > 1 {
            offers.push(Action::Halt.plain(OfferKind::Task, &wavering));
        }
        offers.push(Action::Halt.offer(OfferKind::Task, &[EVALON], Aim::figures(&wavering)));
        offers.extend(self.moves_for(&[EVALON]));
        offers.push(Action::Rally.offer(OfferKind::Task, &[EVALON], Aim::figures(&fugitives)));
        offers
    }
}
