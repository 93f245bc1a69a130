//! The pursuers' move: each at full speed towards the nearest element that it could fight.

use glam::DVec2;

use super::crowd::{Crowd, Element, Move};
use crate::arrange::Arrange;
use crate::board::{FigureId, Side};
use crate::geometry::{Face, Polyline, RouteTree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quarry {
    Element(FigureId),
    /// Those who have escaped, and count as standing at the bridge's far end.
    Escaped,
}

/// What one pursuer did.
#[derive(Clone, Debug)]
pub struct Chase {
    pub pursuer: FigureId,
    /// Its own move, and then its quarry's turn to face it.
    pub moves: Vec<Move>,
    pub makes_contact: bool,
}

impl Chase {
    pub fn crosses(&self) -> bool {
        self.moves.iter().any(|step| step.crosses)
    }
}

impl Crowd {
    /// Moves every pursuer that is not fighting, nearest its quarry first, until one crosses.
    pub fn pursue(&mut self, have_any_escaped: bool) -> Vec<Chase> {
        let lifted =
            self.lift(&|crowd, element| element.side == Side::Red && !crowd.is_fighting(element));
        let range = |pursuer: &Element| {
            self.quarry(pursuer, have_any_escaped).map_or(f64::MAX, |(_, range)| range)
        };
        let mut pack: Vec<_> =
            lifted.into_iter().map(|pursuer| (pursuer, range(&pursuer))).collect();
        pack.arrange_by(|a, b| a.1.total_cmp(&b.1));

        let mut chases: Vec<Chase> = Vec::new();
        for (pursuer, _) in pack {
            let is_over = chases.iter().any(Chase::crosses);
            let quarry = self
                .quarry(&pursuer, have_any_escaped)
                .map_or(Quarry::Escaped, |(quarry, _)| quarry);
            let prey = match quarry {
                Quarry::Element(id) if !is_over => self.get(id).copied(),
                _ => None,
            };
            let contact = prey.and_then(|prey| {
                self.contact(&pursuer, &prey, &Face::ALL)
                    .or_else(|| self.winkle_out(&pursuer, &prey))
            });

            let (step, turn) = match (contact, prey) {
                (Some(contact), _) => (Some(contact.approach), contact.turn),
                (None, Some(prey)) => (
                    self.overlap(&pursuer, &prey)
                        .or_else(|| self.close_on(&pursuer, prey.stand.centre)),
                    None,
                ),
                (None, None) if have_any_escaped && !is_over => {
                    (self.make_for_the_bridge(&pursuer), None)
                }
                (None, None) => (None, None),
            };
            turn.iter().for_each(|turn| self.make(turn));
            let moves = self.put_down(pursuer, step).into_iter().chain(turn).collect();
            let makes_contact = self.get(pursuer.id).is_some_and(|moved| self.is_fighting(moved));
            if let Some(moved) = self.elements.last_mut().filter(|moved| moved.id == pursuer.id) {
                moved.has_charged = makes_contact;
            }
            chases.push(Chase { pursuer: pursuer.id, moves, makes_contact });
        }
        chases
    }

    /// What a pursuer makes for, and how far off that is.
    pub fn quarry(&self, pursuer: &Element, have_any_escaped: bool) -> Option<(Quarry, f64)> {
        let prey: Vec<_> =
            self.of_side(Side::Blue).filter(|prey| self.may_attack(pursuer, prey)).collect();
        let nearest = Self::nearest(&pursuer.stand, &prey)
            .map(|(prey, range)| (Quarry::Element(prey.id), range));
        let far_end = pursuer.stand.outline().distance(self.field.bridge.far_end.into()).in_mm();
        let escaped = have_any_escaped.then_some((Quarry::Escaped, far_end));
        nearest.into_iter().chain(escaped).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Mounted go round bad going, unless their goal is in it or there is no other way.
    fn way_to(&self, pursuer: &Element, goal: DVec2) -> Option<(RouteTree, Polyline)> {
        let from = pursuer.stand.centre;
        let shuns_bad_going = pursuer.is_mounted || pursuer.speeds.bad == 0.0;
        let round = shuns_bad_going.then(|| self.field.barriers_but_at(&[goal]));
        let direct = if pursuer.is_aerial { Vec::new() } else { self.field.water_barriers() };
        round.into_iter().chain([direct]).find_map(|barriers| {
            let guide = self.field.routes_to(goal, barriers);
            guide.route(from).map(|route| (guide, route))
        })
    }

    fn close_on(&self, pursuer: &Element, goal: DVec2) -> Option<Move> {
        let (guide, route) = self.way_to(pursuer, goal)?;
        self.press_on(pursuer, &guide, &route)
    }

    fn make_for_the_bridge(&self, pursuer: &Element) -> Option<Move> {
        let (guide, route) = self.way_to(pursuer, self.field.bridge.exit())?;
        let route = if pursuer.is_aerial { self.flight_path(route.start()) } else { route };
        self.cross(pursuer, &route).or_else(|| self.press_on(pursuer, &guide, &route))
    }

    /// The move into line with the friend who is fighting the quarry.
    fn overlap(&self, pursuer: &Element, prey: &Element) -> Option<Move> {
        let places = self.foe_of(prey)?.stand.abreast(pursuer.stand.depth);
        let moves = places.into_iter().filter_map(|place| self.line_up(pursuer, place, 0.0));
        moves.min_by(|a, b| a.track.length().total_cmp(&b.track.length()))
    }
}
