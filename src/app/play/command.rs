//! The order that the player is putting together: who is chosen, and what he points at.

use std::cell::OnceCell;

use sandtable::internal::arrange::Arrange;
use sandtable::internal::board::FigureId;
use sandtable::internal::engine::Game;
use sandtable::internal::geometry::Point;
use sandtable::internal::referee::{Refusal, Stop};
use sandtable::internal::rulebook::{
    self, Offer, OfferKind, Order, Overlay, Preview, Target, Verb,
};

use super::briefing::Task;
use crate::widgets::Shared;

/// A legal order, with what it would do.
pub struct Proposal {
    pub order: Order,
    pub kind: OfferKind,
    pub preview: Preview,
}

sandtable::refusals! {
    enum Refused {
        NothingThere = "there is nothing to do there";
    }
}

/// A proposal, or the reason why there can be none.
pub type Outcome = Result<Shared<Proposal>, Refusal>;

pub fn consider(game: &Game, offer: &Offer, target: Target) -> Outcome {
    let order = offer.at(target);
    let preview = match game.preview(&order) {
        Ok(preview) => preview,
        Err(Stop::Refused(refusal)) => return Err(refusal),
        // At a real table nothing more can be said until the player has measured.
        Err(Stop::Ask(_)) => {
            let button = format!("{} {}", offer.name, name_of(game, target)).trim_end().to_owned();
            Preview { title: button.clone(), button, ..Preview::default() }
        }
    };
    Ok(Shared::new(Proposal { order, kind: offer.kind, preview }))
}

fn proposals(game: &Game, offer: &Offer) -> impl Iterator<Item = Shared<Proposal>> {
    offer.targets().iter().filter_map(|&target| consider(game, offer, target).ok())
}

/// Empty for a target that has none.
pub fn name_of(game: &Game, target: Target) -> String {
    let seen = game.seen_by(game.player());
    match target {
        Target::Figure(id) => seen.name(id),
        Target::Terrain(id) => seen.name(id),
        Target::None | Target::Ground(_) => String::new(),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    Hovering,
    Dragging,
    /// Set by a tap or the arrow keys, and waiting to be confirmed.
    Pinned,
}

#[derive(Clone, PartialEq)]
pub struct Aim {
    pub at: Point,
    pub target: Target,
    pub hold: Hold,
    pub outcome: Outcome,
}

impl Aim {
    pub fn preview(&self) -> Option<&Preview> {
        self.outcome.as_ref().ok().map(|proposal| &proposal.preview)
    }
}

pub struct Command {
    /// The first leads. With nobody chosen, offers are for the whole force.
    pub chosen: Vec<FigureId>,
    pub offers: Shared<Vec<Offer>>,
    /// The orders that deserve a button, best first.
    pub choices: Vec<Shared<Proposal>>,
    /// The places that are worth going to, nearest first.
    pub destinations: Vec<Shared<Proposal>>,
    pub end_turn: Option<Shared<Proposal>>,
    pub overlays: Shared<Vec<Overlay>>,
    /// Worked out when a briefing first shows them.
    pub briefing_tasks: OnceCell<Vec<Task>>,
    /// Which order a point on the ground gives, where the player has said.
    pub armed: Option<Verb>,
    pub aim: Option<Aim>,
}

impl Command {
    /// With nobody chosen, a figure whose card is up chooses himself.
    pub fn new(game: &Game, chosen: Vec<FigureId>) -> Self {
        let chosen = if chosen.is_empty() { Vec::from_iter(game.scene().active) } else { chosen };
        let offers = if game.awaits_the_other_player() { Vec::new() } else { game.offers(&chosen) };
        let legal = |kind: OfferKind| {
            let offers = offers.iter().filter(move |offer| offer.kind == kind);
            offers.flat_map(|offer| proposals(game, offer))
        };
        let timely = |kind| legal(kind).filter(|proposal| proposal.preview.is_timely);
        let deserves_a_card =
            |offer: &&Offer| matches!(offer.kind, OfferKind::Attack | OfferKind::Task);
        // Every order gets its best target in before any gets its second.
        let mut ranked: Vec<(usize, Shared<Proposal>)> = offers
            .iter()
            .filter(deserves_a_card)
            .flat_map(|offer| proposals(game, offer).enumerate())
            .collect();
        ranked.arrange_by_key(|(rank, proposal)| (*rank, proposal.kind != OfferKind::Attack));
        let choices = ranked.into_iter().map(|(_, proposal)| proposal);
        let choices =
            choices.chain(timely(OfferKind::Standing)).chain(timely(OfferKind::EndGame)).collect();
        let mut destinations: Vec<_> = timely(OfferKind::Move).collect();
        destinations.arrange_by_key(|proposal| {
            proposal.preview.distance.as_ref().map(|(length, _)| *length)
        });
        let end_turn = legal(OfferKind::EndTurn).next();
        let (offers, overlays) = (Shared::new(offers), Shared::new(game.overlays(&chosen)));
        Self {
            chosen,
            choices,
            destinations,
            end_turn,
            offers,
            overlays,
            briefing_tasks: OnceCell::new(),
            armed: None,
            aim: None,
        }
    }

    pub fn offers_on_the_ground(&self) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(|offer| offer.takes(Target::Ground(Point::default())))
    }

    /// The order that a point on the ground gives with nobody chosen, if the game draws its reach.
    pub fn for_the_whole_force(&self) -> Option<&Offer> {
        let offer = self.offers_on_the_ground().next().filter(|_| self.chosen.is_empty());
        offer.filter(|offer| matches!(offer.aim, rulebook::Aim::Point(_)))
    }

    /// The chosen figures with one added, or taken away if he is among them.
    pub fn toggled(&self, figure: FigureId) -> Vec<FigureId> {
        let mut chosen = self.chosen.clone();
        chosen.retain(|&other| other != figure);
        chosen.extend((chosen.len() == self.chosen.len()).then_some(figure));
        chosen
    }

    /// The first offer that works on a target wins. If none does, the first one's refusal stands.
    pub fn aim_at(&mut self, game: &Game, at: Point, target: Target, hold: Hold) {
        let outcome = match self.aim.take() {
            Some(aim) if aim.target == target && aim.hold == hold => aim.outcome,
            _ => {
                // A figure dropped where he stands should not start a job there.
                let suits = |kind| match kind {
                    OfferKind::Move | OfferKind::Attack => true,
                    OfferKind::Minor | OfferKind::Standing => false,
                    _ => hold != Hold::Dragging,
                };
                let is_meant = |offer: &&Offer| match (&self.armed, target) {
                    (Some(armed), Target::Ground(_)) => offer.verb == *armed,
                    _ => suits(offer.kind),
                };
                let offers =
                    self.offers.iter().filter(|offer| offer.takes(target)).filter(is_meant);
                let mut outcomes = offers.map(|offer| consider(game, offer, target));
                let first = outcomes.next().unwrap_or(Err(Refused::NothingThere.into()));
                if first.is_ok() { first } else { outcomes.find(Result::is_ok).unwrap_or(first) }
            }
        };
        self.aim = Some(Aim { at, target, hold, outcome });
    }

    pub fn pinned(&self) -> Option<&Shared<Proposal>> {
        self.aim.as_ref().filter(|aim| aim.hold == Hold::Pinned)?.outcome.as_ref().ok()
    }
}
