//! What the player is pointing at, and the order that it would give.

use std::rc::Rc;

use super::orders::{consider_by_way_of, put_the_best_first};
use super::{Interaction, Mode, Proposal};
use crate::geometry::Point;
use crate::referee::Refusal;
use crate::rulebook::{Offer, OfferKind, Preview, Target};

crate::refusals! {
    enum Refused {
        NothingThere = "there is nothing to do there";
    }
}

#[derive(Clone)]
pub struct Aim {
    pub at: Point,
    pub target: Target,
    pub outcome: Result<Rc<Proposal>, Refusal>,
    /// Other things that could be done to the same figure, best first.
    alternatives: Vec<Rc<Proposal>>,
}

impl Aim {
    /// A figure gets the best attack on him, and anything else the first offer that works. If
    /// none does, the first one's refusal stands.
    pub(super) fn at(ui: &Interaction, at: Point, target: Target) -> Self {
        if let Some(same) = ui.aim().filter(|aim| aim.target == target) {
            return Self { at, ..same.clone() };
        }
        let armed = ui.armed.as_ref().filter(|&armed| {
            ui.orders.ways(target).iter().any(|offer| offer.verb == *armed && offer.takes(target))
        });
        let is_meant = |offer: &&Offer| match (offer.kind, armed) {
            (_, Some(armed)) => offer.verb == *armed,
            _ if offer.must_be_picked() => false,
            (OfferKind::Move | OfferKind::Attack, _) => true,
            (OfferKind::Minor | OfferKind::Support | OfferKind::Standing, _) => false,
            // A figure who is dropped somewhere should not start a job there.
            _ => !matches!(ui.mode, Mode::Dragging { .. }),
        };
        let (mut legal, mut refusal) = (Vec::new(), None);
        for offer in ui.orders.offers.iter().filter(|offer| offer.takes(target)).filter(is_meant) {
            match consider_by_way_of(&ui.game, offer, &ui.waypoints, target) {
                Ok(proposal) => legal.push(proposal),
                Err(why) => refusal = refusal.or(Some(why)),
            }
            if !legal.is_empty() && !matches!(target, Target::Figure(_)) {
                break;
            }
        }
        put_the_best_first(&mut legal, &ui.game);
        let mut legal = legal.into_iter();
        let outcome = legal.next().ok_or_else(|| refusal.unwrap_or(Refused::NothingThere.into()));
        Self { at, target, outcome, alternatives: legal.collect() }
    }

    pub(super) fn with(at: Point, target: Target, outcome: Result<Rc<Proposal>, Refusal>) -> Self {
        Self { at, target, outcome, alternatives: Vec::new() }
    }

    /// An order that nobody pointed at.
    pub(super) fn of(ui: &Interaction, proposal: Rc<Proposal>) -> Self {
        let (tabletop, order) = (ui.tabletop(), &proposal.order);
        let table = tabletop.board.table();
        let route_end = proposal.preview.routes.first().map(|(_, route)| route.end());
        let at = match order.target {
            Target::Ground(point) => route_end.or(Some(point)),
            Target::Terrain(piece) => table.get(piece).map(|piece| piece.footprint.centre),
            Target::Figure(figure) => tabletop.spot(figure),
            Target::None => route_end.or_else(|| tabletop.spot(*order.actors.first()?)),
        };
        Self::with(at.unwrap_or(table.centre()), order.target, Ok(proposal))
    }

    /// One of its alternatives changes places with it.
    pub(super) fn prefer(&mut self, proposal: &Rc<Proposal>) {
        let other = self.alternatives.iter_mut().find(|other| *other == proposal);
        if let (Some(other), Ok(first)) = (other, &mut self.outcome) {
            std::mem::swap(other, first);
        }
    }

    pub fn proposal(&self) -> Option<&Rc<Proposal>> {
        self.outcome.as_ref().ok()
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.proposal().map(|proposal| &proposal.preview)
    }

    /// A plain move has no card, and nor has support, which leaves room to choose between them.
    pub(super) fn cards(&self) -> Vec<Rc<Proposal>> {
        let has_a_card = |it: &&Rc<Proposal>| {
            !matches!(it.kind, OfferKind::Move | OfferKind::Support | OfferKind::EndTurn)
                || it.preview.forecast.is_some()
        };
        self.proposal().filter(has_a_card).into_iter().chain(&self.alternatives).cloned().collect()
    }
}
