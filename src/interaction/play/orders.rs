//! What the chosen figures could be ordered to do, and which of it matters most.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::rc::Rc;

use super::reach::Reach;
use crate::arrange::Arrange;
use crate::board::FigureId;
use crate::engine::{Game, Mode};
use crate::geometry::{Point, TerrainId};
use crate::referee::{Refusal, Stop};
use crate::rulebook::{
    self, Forecast, Offer, OfferKind, Order, Overlay, Preview, Scene, Selection, Target, Toolbox,
    Verb,
};
use crate::words::uncapitalised;

/// The rest are in the list of orders.
const MOST_CARDS: usize = 5;
const MOST_DESTINATIONS: usize = 4;

/// A legal order, with what it would do.
#[derive(Debug, PartialEq)]
pub struct Proposal {
    pub order: Order,
    pub kind: OfferKind,
    /// Its offer's name: "Fire at".
    pub name: &'static str,
    pub preview: Preview,
}

impl Proposal {
    /// An attack with no odds is either the whole force's, which comes first, or does nothing yet.
    fn worth(&self) -> i32 {
        let without_odds = if self.order.target == Target::None { i32::MAX } else { 0 };
        self.preview.forecast.as_ref().map_or(without_odds, Forecast::worth)
    }

    pub fn is_a_job(&self) -> bool {
        matches!(self.kind, OfferKind::Task | OfferKind::Minor)
    }

    /// Whether it is likely to do the enemy more harm than its own side.
    pub fn is_promising(&self) -> bool {
        self.worth() > 0
    }
}

/// Attacks first, and the best of those. At a real table some odds wait on a measurement and so
/// cannot be compared, and the game's own order stands.
pub(super) fn put_the_best_first(proposals: &mut [Rc<Proposal>], game: &Game) {
    if game.setup().mode == Mode::Screen {
        proposals.arrange_by_key(|it| (it.kind != OfferKind::Attack, Reverse(it.worth())));
    }
}

pub fn consider(game: &Game, offer: &Offer, target: Target) -> Result<Rc<Proposal>, Refusal> {
    consider_by_way_of(game, offer, &[], target)
}

pub(super) fn consider_by_way_of(
    game: &Game,
    offer: &Offer,
    waypoints: &[Point],
    target: Target,
) -> Result<Rc<Proposal>, Refusal> {
    let order = Order { via: waypoints.to_vec(), ..offer.at(target) };
    let preview = match game.preview(&order) {
        Ok(preview) => preview,
        Err(Stop::Refused(refusal)) => return Err(refusal),
        // At a real table nothing more can be said until the player has measured.
        Err(Stop::Ask(_)) => Preview::plain(wording(game, offer, target)),
    };
    Ok(Rc::new(Proposal { order, kind: offer.kind, name: offer.name, preview }))
}

/// For an order that a bot has thought of, which may be on no offer.
pub fn proposal_of(game: &Game, order: Order) -> Option<Rc<Proposal>> {
    let offer = game.offers(&order.actors).into_iter().find(|offer| offer.verb == order.verb);
    let (kind, name) = offer.map_or((OfferKind::Task, ""), |offer| (offer.kind, offer.name));
    Some(Rc::new(Proposal { preview: game.preview(&order).ok()?, order, kind, name }))
}

/// "Fire at Lang".
fn wording(game: &Game, offer: &Offer, target: Target) -> String {
    let seen = game.seen_by(game.player());
    match target {
        Target::Figure(id) => format!("{} {}", offer.name, seen.name(id)),
        Target::Terrain(id) => format!("{} {}", offer.name, seen.name(id)),
        Target::None | Target::Ground(_) => match (offer.kind, &offer.actors[..]) {
            // Several men may each have the same job on offer.
            (OfferKind::Task, &[man]) => {
                format!("{}: {}", seen.name(man), uncapitalised(offer.name))
            }
            _ => offer.name.into(),
        },
    }
}

pub struct Orders {
    /// The first leads. With nobody chosen, offers are for the whole force.
    pub chosen: Vec<FigureId>,
    /// The chosen piece of terrain. Nobody is chosen with it.
    pub piece: Option<TerrainId>,
    pub(super) only_move: Option<Verb>,
    pub toolbox: Toolbox,
    pub offers: Vec<Offer>,
    /// Every attack that can be made, best first.
    pub attacks: Vec<Rc<Proposal>>,
    /// The few that deserve a card, best first, and one for each target.
    pub best: Vec<Rc<Proposal>>,
    /// A few places that are worth going to, nearest first.
    pub destinations: Vec<Rc<Proposal>>,
    pub end_turn: Option<Rc<Proposal>>,
    pub(super) overlays: Vec<Overlay>,
    /// Worked out when it is first drawn.
    pub(super) reach: OnceCell<Reach>,
}

impl Orders {
    pub(super) fn new(game: &Game, scene: &Scene) -> Self {
        Self::of(game, scene, Selection::default())
    }

    /// With nobody chosen, a figure whose card is up chooses himself.
    pub(super) fn of(game: &Game, scene: &Scene, selection: Selection) -> Self {
        let (toolbox, Selection { figures: chosen, piece, only_move }) =
            (game.toolbox(&selection), selection);
        let chosen = if chosen.is_empty() { Vec::from_iter(scene.active) } else { chosen };
        let mut offers =
            if game.awaits_the_other_player() { Vec::new() } else { game.offers(&chosen) };
        // The last order may have put an end to it.
        let only_move = only_move.filter(|way| offers.iter().any(|offer| offer.verb == *way));
        offers.retain(|offer| {
            offer.kind != OfferKind::Move || only_move.as_ref().is_none_or(|way| offer.verb == *way)
        });
        let legal = |kind: OfferKind| -> Vec<Rc<Proposal>> {
            let offers = offers.iter().filter(|offer| offer.kind == kind);
            let orders =
                offers.flat_map(|offer| offer.targets().iter().map(move |&at| (offer, at)));
            orders.filter_map(|(offer, target)| consider(game, offer, target).ok()).collect()
        };
        let timely = |kind| {
            let mut proposals = legal(kind);
            proposals.retain(|proposal| proposal.preview.is_timely);
            proposals
        };

        let mut attacks = legal(OfferKind::Attack);
        put_the_best_first(&mut attacks, game);
        let jobs =
            [legal(OfferKind::Task), timely(OfferKind::EndGame), timely(OfferKind::Standing)];
        let best = match game.setup().mode {
            Mode::Screen => best_on_screen(&attacks, &jobs.concat(), taught(game, &jobs[0])),
            Mode::Umpire => {
                let mut jobs = jobs.concat();
                // The light umpire has these with their building's tile.
                let has_a_tile = |target| match target {
                    Target::Terrain(id) => game.board().table()[id].is_building(),
                    _ => false,
                };
                jobs.retain(|it| !game.setup().is_light() || !has_a_tile(it.order.target));
                best_at_a_real_table(&attacks, &jobs)
            }
        };
        Self {
            destinations: destinations(game, &offers),
            end_turn: legal(OfferKind::EndTurn).into_iter().next(),
            overlays: game.overlays(&chosen),
            reach: OnceCell::new(),
            chosen,
            piece,
            only_move,
            toolbox,
            attacks,
            best,
            offers,
        }
    }

    pub fn on_the_ground(&self) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(|offer| offer.takes(Target::Ground(Point::default())))
    }

    /// Whether a place can be supported from afar, besides being gone to.
    pub(super) fn has_support_for(&self, target: Target) -> bool {
        self.offers.iter().any(|offer| offer.kind == OfferKind::Support && offer.takes(target))
    }

    /// The orders that the player picks between, once he has pointed at something.
    pub(super) fn ways(&self, target: Target) -> Vec<&Offer> {
        if !self.has_support_for(target) {
            return self.on_the_ground().collect();
        }
        let is_a_way = |offer: &&Offer| matches!(offer.kind, OfferKind::Move | OfferKind::Support);
        self.offers.iter().filter(is_a_way).filter(|offer| offer.takes(target)).collect()
    }

    /// The order that a point on the ground gives with nobody chosen, if the game draws its reach.
    pub(super) fn for_the_whole_force(&self) -> Option<&Offer> {
        let offer = self.on_the_ground().next().filter(|_| self.chosen.is_empty());
        offer.filter(|offer| matches!(offer.aim, rulebook::Aim::Point(_)))
    }

    pub(super) fn is_offered(&self, target: Target) -> bool {
        self.offers.iter().any(|offer| offer.takes(target))
    }

    /// The chosen figures with one added, or taken away if he is among them.
    pub fn toggled(&self, figure: FigureId) -> Vec<FigureId> {
        let mut chosen = self.chosen.clone();
        chosen.retain(|&other| other != figure);
        chosen.extend((chosen.len() == self.chosen.len()).then_some(figure));
        chosen
    }
}

/// The task whose card a lesson is asking for. A phone may have room for no other.
fn taught<'a>(game: &Game, tasks: &'a [Rc<Proposal>]) -> Option<&'a Rc<Proposal>> {
    let order = game.lesson()?.order?;
    let mut alike =
        tasks.iter().filter(|it| it.order.verb == order.verb && it.order.target == order.target);
    alike.find(|it| order.actors.iter().all(|actor| it.order.actors.contains(actor)))
}

/// Tasks come before a second attack, whose odds are on the table anyway. An attack that is likely
/// to go badly comes after everything else.
fn best_on_screen(
    attacks: &[Rc<Proposal>],
    jobs: &[Rc<Proposal>],
    taught: Option<&Rc<Proposal>>,
) -> Vec<Rc<Proposal>> {
    let (promising, rash) = attacks.split_at(attacks.partition_point(|it| it.is_promising()));
    let (first, later) = promising.split_at(promising.len().min(1));
    let (tasks, others) = jobs.split_at(jobs.partition_point(|it| it.kind == OfferKind::Task));
    let mut best = one_for_each_target(&[first, tasks, later, others, rash].concat());
    if let Some(taught) = taught {
        best.retain(|other| other != taught);
        best.insert(0, taught.clone());
    }
    best.truncate(MOST_CARDS);
    best
}

/// The tiles offer the other attacks, which leaves room for the jobs that have no tile.
fn best_at_a_real_table(attacks: &[Rc<Proposal>], jobs: &[Rc<Proposal>]) -> Vec<Rc<Proposal>> {
    let has_a_job = jobs.iter().any(|job| job.kind != OfferKind::Standing);
    let attacks = one_for_each_target(attacks).into_iter().take(if has_a_job { 1 } else { 2 });
    attacks.chain(jobs.iter().take(MOST_CARDS - 1).cloned()).collect()
}

/// A route is costly, so places are tried as the crow flies, and only until there are enough.
fn destinations(game: &Game, offers: &[Offer]) -> Vec<Rc<Proposal>> {
    let (board, moves) =
        (game.board(), offers.iter().filter(|offer| offer.kind == OfferKind::Move));
    let mut places: Vec<(&Offer, Target)> =
        moves.flat_map(|offer| offer.targets().iter().map(move |&place| (offer, place))).collect();
    places.arrange_by_key(|&(offer, place)| {
        let Target::Terrain(place) = place else { return None };
        let from = board.position((*offer.actors.first()?).into())?;
        Some(board.ground().centre(from).distance(board.table()[place].footprint.centre))
    });
    let legal = places.into_iter().filter_map(|(offer, place)| consider(game, offer, place).ok());
    let mut nearest: Vec<_> =
        legal.filter(|it| it.preview.is_timely).take(MOST_DESTINATIONS).collect();
    nearest.arrange_by_key(|it| it.preview.distance.as_ref().map(|(length, _)| *length));
    nearest
}

/// The first for each. Orders that have no target are all kept.
pub(super) fn one_for_each_target(proposals: &[Rc<Proposal>]) -> Vec<Rc<Proposal>> {
    let mut kept: Vec<Rc<Proposal>> = Vec::new();
    for proposal in proposals {
        let target = proposal.order.target;
        if target == Target::None || kept.iter().all(|other| other.order.target != target) {
            kept.push(proposal.clone());
        }
    }
    kept
}

/// Every order that can be listed.
pub struct Listed {
    /// Attacks are best first.
    pub legal: Vec<Rc<Proposal>>,
    /// What each would have been called, and why not.
    pub refused: Vec<(String, Refusal)>,
}

pub fn all_orders(game: &Game, orders: &Orders) -> Listed {
    let mut listed = Listed { legal: orders.attacks.clone(), refused: Vec::new() };
    let is_listed = |order: &Order| orders.attacks.iter().any(|attack| attack.order == *order);
    for offer in &orders.offers {
        for &target in offer.targets().iter().filter(|&&target| !is_listed(&offer.at(target))) {
            match consider(game, offer, target) {
                Ok(proposal) => listed.legal.push(proposal),
                Err(refusal) => listed.refused.push((wording(game, offer, target), refusal)),
            }
        }
    }
    listed
}

/// What tapping a man at a briefing does.
pub fn task_for(game: &Game, man: FigureId) -> Option<Rc<Proposal>> {
    let offers = game.offers(&[man]);
    let mut his_own =
        offers.iter().filter(|offer| offer.kind == OfferKind::Task && offer.actors == [man]);
    his_own.find_map(|offer| {
        consider(game, offer, *offer.targets().first().unwrap_or(&Target::None)).ok()
    })
}
