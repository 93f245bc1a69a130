//! Who is touching whom, and the moves that bring that about.

use super::crowd::{Crowd, Element, Move};
use super::field::FRONT;
use crate::board::{FigureId, Side};
use crate::geometry::{Face, Polyline, Stand, cheapest_first};

/// An element that can reach an enemy may slide this much further, free, to line up with it.
const SLIDE: f64 = FRONT / 2.0;

/// A move into contact.
#[derive(Clone, Debug)]
pub struct Contact {
    pub approach: Move,
    /// The defender's turn to face, if it was hit only in flank or rear.
    pub turn: Option<Move>,
}

/// What an element has against it, besides the enemy to its front.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pressure {
    /// How many of its flanks are overlapped or contacted.
    pub flanks: usize,
    pub is_hit_in_rear: bool,
    /// Whether an enemy's front is against its flank or rear.
    pub is_held: bool,
}

impl Crowd {
    fn enemies_touching(&self, element: &Element) -> impl Iterator<Item = &Element> {
        self.of_side(element.side.opponent()).filter(|enemy| enemy.stand.touches(&element.stand))
    }

    /// The enemy that it stands against, front to front.
    pub fn foe_of(&self, element: &Element) -> Option<&Element> {
        self.enemies_touching(element)
            .find(|enemy| enemy.stand.lined_up_on(&element.stand) == Some(Face::Front))
    }

    /// Whether its front is against an enemy who is fighting it or one of its friends.
    pub fn is_fighting(&self, element: &Element) -> bool {
        self.enemies_touching(element).any(|enemy| {
            element.stand.lined_up_on(&enemy.stand).is_some() && self.foe_of(enemy).is_some()
        })
    }

    pub fn may_attack(&self, attacker: &Element, defender: &Element) -> bool {
        attacker.is_aerial || !defender.is_aerial || self.foe_of(defender).is_some()
    }

    /// Whether lining up at a place would start a fight that the mover may not start.
    pub(super) fn would_pin_an_aerial(&self, mover: &Element, place: &Stand) -> bool {
        let mut aerials = self.of_side(mover.side.opponent()).filter(|enemy| enemy.is_aerial);
        !mover.is_aerial
            && aerials.any(|enemy| place.lined_up_on(&enemy.stand) == Some(Face::Front))
    }

    pub fn pressure_on(&self, element: &Element) -> Pressure {
        let (mut flanks, mut pressure) = ([false; 2], Pressure::default());
        let is_free = |enemy: &&Element| !enemy.is_fleeing && self.foe_of(enemy).is_none();
        for enemy in self.enemies_touching(element).filter(is_free) {
            let aside = element.stand.sees_at(enemy.stand.centre).y;
            let face = enemy.stand.lined_up_on(&element.stand);
            let overlaps =
                enemy.stand.is_turned_from(&element.stand, 180) && aside.abs() >= FRONT - 1.0;
            flanks[usize::from(aside > 0.0)] |=
                overlaps || matches!(face, Some(Face::Left | Face::Right));
            pressure.is_hit_in_rear |= face == Some(Face::Rear);
            pressure.is_held |= face.is_some();
        }
        Pressure { flanks: flanks.into_iter().filter(|&is_covered| is_covered).count(), ..pressure }
    }

    /// The friend that stands squarely behind it, facing the same way, and is not fleeing.
    pub fn second_rank(&self, element: &Element) -> Option<&Element> {
        let is_behind =
            |friend: &&Element| friend.stand.lined_up_on(&element.stand) == Some(Face::Rear);
        self.of_side(element.side).filter(|friend| !friend.is_fleeing).find(is_behind)
    }

    /// Those of some elements that are joined to a leader, each touching the next and facing his way.
    pub fn group(&self, leader: FigureId, among: &[FigureId]) -> Vec<FigureId> {
        let Some(leader) = self.get(leader) else { return Vec::new() };
        let rest: Vec<&Element> =
            self.on_the_table().filter(|element| among.contains(&element.id)).collect();
        let joins = |a: &Stand, b: &Stand| a.touches(b) && a.is_turned_from(b, 0);
        let joined = cheapest_first(f64::MAX, &mut |from| {
            let member = from.map_or(leader, |n| rest[n]);
            let next = (0..rest.len()).filter(|&n| joins(&member.stand, &rest[n].stand));
            next.map(|n| (n, 1.0)).collect()
        });
        joined.iter().map(|member| rest[member.node].id).collect()
    }

    /// The shortest move into contact with one of some edges of an enemy.
    pub(super) fn contact(
        &self,
        attacker: &Element,
        defender: &Element,
        faces: &[Face],
    ) -> Option<Contact> {
        if !self.may_attack(attacker, defender)
            || !attacker.stand.is_within(attacker.speeds.best(), &defender.stand)
        {
            return None;
        }
        let range = attacker.stand.range(&defender.stand);
        let contacts = faces.iter().filter_map(|&face| {
            let place = defender.stand.against(face, attacker.stand.depth);
            let turn = self.turn_to_face(defender, face, &place, &[attacker.id])?;
            let approach = self.line_up(attacker, place, SLIDE)?;
            (range <= self.allowance(attacker, &approach.track))
                .then_some(Contact { approach, turn })
        });
        contacts.min_by(|a, b| a.approach.track.length().total_cmp(&b.approach.track.length()))
    }

    /// Contact with a defender so wedged against the river or the table's edge that none of its
    /// edges has room. It is squared up first, so that no corner of the table is a sanctuary.
    pub(super) fn winkle_out(&self, attacker: &Element, defender: &Element) -> Option<Contact> {
        let is_dry =
            |face| self.field.has_room(&defender.stand.against(face, attacker.stand.depth));
        if is_dry(Face::Front) || is_dry(Face::Rear) || self.foe_of(defender).is_some() {
            return None;
        }
        [270, 0, 180, 90].into_iter().find_map(|degrees| {
            let squared = defender.stand.facing(degrees.into());
            let turn = Move::straight(defender, squared);
            let mut after = self.clone();
            after.make(&turn);
            let contact = after.contact(attacker, after.get(defender.id)?, &[Face::Front])?;
            self.fits(&squared, &[defender.id]).then_some(Contact { turn: Some(turn), ..contact })
        })
    }

    /// The defender's turn, if it must make one. Nothing at all, if it must and has no room.
    pub(super) fn turn_to_face(
        &self,
        defender: &Element,
        face: Face,
        attacker: &Stand,
        movers: &[FigureId],
    ) -> Option<Option<Move>> {
        if face == Face::Front || self.foe_of(defender).is_some() {
            return Some(None);
        }
        let turned = attacker.against(Face::Front, defender.stand.depth);
        let has_room = self.fits(&turned, &[movers, &[defender.id]].concat());
        has_room.then(|| Some(Move::straight(defender, turned)))
    }

    pub(super) fn allowance(&self, mover: &Element, track: &Polyline) -> f64 {
        if mover.is_aerial { mover.speeds.good } else { self.field.allowance(track, mover.speeds) }
    }

    /// The move to exactly this place, if it has room and is within a move and a free slide.
    pub(super) fn line_up(&self, mover: &Element, place: Stand, slide: f64) -> Option<Move> {
        let (from, furthest) = (mover.stand.centre, mover.speeds.best() + slide);
        if from.distance(place.centre) > furthest
            || !self.fits(&place, &[mover.id])
            || self.would_pin_an_aerial(mover, &place)
        {
            return None;
        }
        let shuns_bad_going = mover.is_mounted && mover.side == Side::Red;
        let round = (!mover.is_aerial).then(|| self.field.barriers_but_at(&[from, place.centre]));
        let direct = if mover.is_aerial { Vec::new() } else { self.field.water_barriers() };
        let bases = self.in_the_way(mover, furthest);
        let ways = (!shuns_bad_going).then_some(direct).into_iter().chain(round);
        let mut tracks = ways.filter_map(|mut barriers| {
            barriers.retain(|barrier| barrier.is_within(furthest, from));
            barriers.extend(bases.iter().cloned());
            self.field.routes_to(place.centre, barriers).route(from)
        });
        let track = tracks.find(|track| track.length() <= self.allowance(mover, track) + slide)?;
        Some(Move::along(mover.id, track, place))
    }
}
