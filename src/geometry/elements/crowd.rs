//! Every element on the table, as a copy on which moves can be tried, and who is touching whom.

use std::sync::Arc;

use glam::DVec2;

use super::field::{Field, Speeds};
use crate::geometry::{Angle, Face, Polygon, Polyline, Stand};

/// A moving base passes this far from any other: just enough to stop alongside it.
const ELBOW_ROOM: f64 = 0.3;

/// What a game decides about its elements.
pub trait CrowdRules: Copy {
    type Id: Copy + PartialEq;
    type Side: Copy + PartialEq;
    /// Whatever else its rules must know of an element.
    type Status: Copy;

    /// Whether a mover must go round another element.
    fn must_go_round(crowd: &Crowd<Self>, mover: &Element<Self>, other: &Element<Self>) -> bool;

    fn may_attack(crowd: &Crowd<Self>, attacker: &Element<Self>, defender: &Element<Self>) -> bool;

    fn may_line_up(crowd: &Crowd<Self>, mover: &Element<Self>, place: &Stand) -> bool;

    /// Whether it lines up only by a way that goes round bad going.
    fn shuns_bad_going(mover: &Element<Self>) -> bool;

    /// The facings to try, best first, for an element that stops here on some heading.
    fn facings(&self, centre: DVec2, heading: DVec2) -> [Angle; 2];
}

#[derive(Clone, Copy)]
pub struct Element<R: CrowdRules> {
    pub id: R::Id,
    pub side: R::Side,
    /// Just beyond the north edge, for one that is waiting to come on.
    pub stand: Stand,
    pub speeds: Speeds,
    /// Whether it passes over all terrain.
    pub is_aerial: bool,
    pub status: R::Status,
}

impl<R: CrowdRules> Element<R> {
    pub fn is_waiting(&self) -> bool {
        self.stand.centre.y < 0.0
    }
}

#[derive(Clone)]
pub struct Move<R: CrowdRules> {
    pub id: R::Id,
    pub track: Polyline,
    pub end: Stand,
    /// Whether it goes on from its end, and off the table.
    pub leaves: bool,
}

impl<R: CrowdRules> Move<R> {
    pub fn along(id: R::Id, track: Polyline, end: Stand) -> Self {
        Self { id, track, end, leaves: false }
    }

    /// From nowhere in particular.
    pub fn to(id: R::Id, end: Stand) -> Self {
        Self::along(id, Polyline::from(end.centre), end)
    }

    pub fn straight(element: &Element<R>, end: Stand) -> Self {
        Self::along(element.id, Polyline::from(element.stand.centre).to(end.centre), end)
    }
}

#[derive(Clone)]
pub struct Crowd<R: CrowdRules> {
    pub rules: R,
    pub field: Arc<Field>,
    pub elements: Vec<Element<R>>,
}

impl<R: CrowdRules> Crowd<R> {
    pub fn get(&self, id: R::Id) -> Option<&Element<R>> {
        self.elements.iter().find(|element| element.id == id)
    }

    pub fn get_mut(&mut self, id: R::Id) -> Option<&mut Element<R>> {
        self.elements.iter_mut().find(|element| element.id == id)
    }

    /// Those of some elements that have a base to measure.
    pub fn get_all(&self, ids: &[R::Id]) -> Vec<Element<R>> {
        ids.iter().filter_map(|&id| self.get(id).copied()).collect()
    }

    pub fn on_the_table(&self) -> impl Iterator<Item = &Element<R>> {
        self.elements.iter().filter(|element| !element.is_waiting())
    }

    pub fn of_side(&self, side: R::Side) -> impl Iterator<Item = &Element<R>> {
        self.on_the_table().filter(move |element| element.side == side)
    }

    pub fn make(&mut self, step: &Move<R>) {
        if step.leaves {
            self.elements.retain(|element| element.id != step.id);
        } else if let Some(element) = self.get_mut(step.id) {
            element.stand = step.end;
        }
    }

    /// A copy on which some moves have been made.
    pub fn after(&self, moves: &[Move<R>]) -> Self {
        let mut after = self.clone();
        moves.iter().for_each(|step| after.make(step));
        after
    }

    /// Takes some elements off the table, to be put back one at a time.
    pub fn lift(&mut self, is_lifted: &dyn Fn(&Self, &Element<R>) -> bool) -> Vec<Element<R>> {
        let (lifted, left) = self.elements.iter().partition(|element| is_lifted(self, element));
        self.elements = left;
        lifted
    }

    /// Whether a base could stand there, if these elements were out of its way.
    pub fn fits(&self, stand: &Stand, but: &[R::Id]) -> bool {
        !self.is_taken(stand, but) && self.field.has_room(stand)
    }

    /// Whether a base there would overlap any element but these.
    pub fn is_taken(&self, stand: &Stand, but: &[R::Id]) -> bool {
        self.on_the_table().any(|other| other.stand.overlaps(stand) && !but.contains(&other.id))
    }

    /// The nearest place to a base's own that has room for it and suits the caller.
    pub fn room_near(
        &self,
        stand: Stand,
        but: &[R::Id],
        suits: &dyn Fn(DVec2) -> bool,
    ) -> Option<Stand> {
        let mut places = stand.places_within(self.field.size.length());
        places.find(|place| self.fits(place, but) && suits(place.centre))
    }

    /// The nearest place with room that is straight to the left or right of a base's own.
    pub fn room_beside(&self, stand: Stand) -> Option<Stand> {
        const STEP: f64 = 2.5;
        let distances = (0..(self.field.size.x / STEP) as u32).map(|n| f64::from(n) * STEP);
        let each_way = distances.flat_map(|aside| [aside, -aside]);
        each_way.map(|aside| stand.at(stand.point(0.0, aside))).find(|place| self.fits(place, &[]))
    }

    /// A base turned as nearly to a facing as there is room for.
    pub fn turned_to(&self, id: R::Id, stand: Stand, facing: Angle) -> Option<Stand> {
        let squared = [0, 90, 180, 270].map(|quarter| stand.facing.turned(quarter));
        let nearby = [0, 15, -15, 30, -30].map(|off| facing.turned(off));
        let error = |turned: &Stand| -turned.ahead.dot(facing.into());
        let options = nearby.into_iter().chain(squared).map(|facing| stand.facing(facing));
        options
            .filter(|turned| self.fits(turned, &[id]))
            .min_by(|a, b| error(a).total_cmp(&error(b)))
    }

    /// The bases that a mover must go round, out to some distance, as barriers to its centre.
    pub fn bases_in_the_way(&self, mover: &Element<R>, distance: f64) -> Vec<Polygon> {
        let front = self.field.front;
        let blocks = |other: &&Element<R>| {
            other.stand.centre.distance(mover.stand.centre) < distance + 1.5 * front
                && other.id != mover.id
                && R::must_go_round(self, mover, other)
        };
        let barrier = |other: &Element<R>| other.stand.polygon().grown(front / 2.0 + ELBOW_ROOM);
        self.on_the_table().filter(blocks).map(barrier).collect()
    }

    /// The terrain that a mover cannot enter, as barriers to its centre.
    pub fn solids_in_the_way(&self, mover: &Element<R>) -> &[Polygon] {
        if mover.is_aerial { &[] } else { self.field.solid_barriers() }
    }

    /// The furthest that the going would let a mover go along a track.
    pub fn allowance(&self, mover: &Element<R>, track: &Polyline) -> f64 {
        if mover.is_aerial { mover.speeds.good } else { self.field.allowance(track, mover.speeds) }
    }

    /// The nearest element to a base, from edge to edge, of those that the caller would count.
    pub fn nearest(
        &self,
        stand: &Stand,
        counts: &dyn Fn(&Element<R>) -> bool,
    ) -> Option<(R::Id, f64)> {
        let among: Vec<_> = self.on_the_table().filter(|element| counts(element)).collect();
        let apart = |element: &Element<R>| element.stand.centre.distance(stand.centre);
        let least = among.iter().map(|element| apart(element)).reduce(f64::min)?;
        // No base is so deep that one whose centre is much further off could have the nearer edge.
        let likely = among.iter().filter(|element| apart(element) <= least + 1.5 * stand.front);
        likely
            .map(|element| (element.id, stand.range(&element.stand)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn enemies_touching(&self, element: &Element<R>) -> impl Iterator<Item = &Element<R>> {
        self.on_the_table()
            .filter(|other| other.side != element.side && other.stand.touches(&element.stand))
    }

    /// The enemy that it stands against, front to front.
    pub fn foe_of(&self, element: &Element<R>) -> Option<&Element<R>> {
        self.enemies_touching(element)
            .find(|enemy| enemy.stand.lined_up_on(&element.stand) == Some(Face::Front))
    }

    /// The same, by their ids.
    pub fn foe_id(&self, id: R::Id) -> Option<R::Id> {
        self.foe_of(self.get(id)?).map(|foe| foe.id)
    }

    /// Whether its front is against an enemy who is fighting it or one of its friends.
    pub fn is_fighting(&self, element: &Element<R>) -> bool {
        self.enemies_touching(element).any(|enemy| {
            element.stand.lined_up_on(&enemy.stand).is_some() && self.foe_of(enemy).is_some()
        })
    }
}
