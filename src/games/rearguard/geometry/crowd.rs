//! Every element on the table, as a copy on which moves can be tried.

use std::sync::Arc;

use glam::DVec2;

use super::field::{FRONT, Field, Speeds};
use crate::board::{FigureId, Side};
use crate::geometry::{Angle, Polygon, Polyline, Stand};

/// A moving base keeps its centre this far from any other: just enough to stop alongside it.
const ELBOW_ROOM: f64 = FRONT / 2.0 + 0.3;

#[derive(Clone, Copy, Debug)]
pub struct Element {
    pub id: FigureId,
    pub side: Side,
    /// Just beyond the top edge, for one that is waiting to come on.
    pub stand: Stand,
    pub speeds: Speeds,
    pub is_aerial: bool,
    pub is_mounted: bool,
    pub is_fleeing: bool,
    /// In a fight that goes on from last turn.
    pub is_locked: bool,
    /// Whether it has made contact in a pursuit tried on this copy.
    pub has_charged: bool,
}

impl Element {
    pub fn is_waiting(&self) -> bool {
        self.stand.centre.y < 0.0
    }
}

#[derive(Clone, Debug)]
pub struct Move {
    pub id: FigureId,
    pub track: Polyline,
    pub end: Stand,
    /// Whether it goes over the bridge and off the table.
    pub crosses: bool,
}

impl Move {
    pub fn along(id: FigureId, track: Polyline, end: Stand) -> Self {
        Self { id, track, end, crosses: false }
    }

    /// From nowhere in particular.
    pub fn to(id: FigureId, end: Stand) -> Self {
        Self::along(id, Polyline::from(end.centre), end)
    }

    pub fn straight(element: &Element, end: Stand) -> Self {
        Self::along(element.id, Polyline::from(element.stand.centre).to(end.centre), end)
    }
}

#[derive(Clone, Debug)]
pub struct Crowd {
    pub field: Arc<Field>,
    pub elements: Vec<Element>,
}

impl Crowd {
    pub fn get(&self, id: FigureId) -> Option<&Element> {
        self.elements.iter().find(|element| element.id == id)
    }

    pub fn on_the_table(&self) -> impl Iterator<Item = &Element> {
        self.elements.iter().filter(|element| !element.is_waiting())
    }

    pub fn of_side(&self, side: Side) -> impl Iterator<Item = &Element> {
        self.on_the_table().filter(move |element| element.side == side)
    }

    /// Whether a base could stand there, if these elements were out of its way.
    pub fn fits(&self, stand: &Stand, but: &[FigureId]) -> bool {
        let is_in_the_way =
            |other: &Element| other.stand.overlaps(stand) && !but.contains(&other.id);
        !self.on_the_table().any(is_in_the_way) && self.field.has_room(stand)
    }

    pub fn make(&mut self, step: &Move) {
        if step.crosses {
            self.elements.retain(|element| element.id != step.id);
        } else if let Some(element) = self.elements.iter_mut().find(|element| element.id == step.id)
        {
            element.stand = step.end;
        }
    }

    /// Takes some elements off the table, to be put back one at a time. None that is locked will come.
    pub(super) fn lift(&mut self, is_lifted: &dyn Fn(&Self, &Element) -> bool) -> Vec<Element> {
        let (lifted, left) = self
            .elements
            .iter()
            .partition(|element| !element.is_locked && is_lifted(self, element));
        self.elements = left;
        lifted
    }

    /// The bases that a mover must go round, out to some distance. Aerials pass over everything,
    /// and anything passes under one that is not fighting.
    pub(super) fn in_the_way(&self, mover: &Element, distance: f64) -> Vec<Polygon> {
        let blocks = |other: &&Element| {
            let is_near = other.stand.centre.distance(mover.stand.centre) < distance + 1.5 * FRONT;
            let gives_way = other.is_aerial
                || other.is_fleeing && other.side == mover.side && !mover.is_fleeing;
            is_near
                && other.id != mover.id
                && !mover.is_aerial
                && (!gives_way || self.foe_of(other).is_some())
        };
        self.on_the_table()
            .filter(blocks)
            .map(|other| other.stand.polygon().grown(ELBOW_ROOM))
            .collect()
    }

    /// The nearest place to a base's own that has room for it and suits the caller.
    pub fn room_near(
        &self,
        stand: Stand,
        but: &[FigureId],
        suits: &dyn Fn(DVec2) -> bool,
    ) -> Option<Stand> {
        let mut places = stand.places_within(self.field.size.length());
        places.find(|place| self.fits(place, but) && suits(place.centre))
    }

    /// A base turned as nearly to a facing as there is room for.
    pub fn turned_to(&self, id: FigureId, stand: Stand, facing: Angle) -> Option<Stand> {
        let squared = [0, 90, 180, 270].map(|quarter| stand.facing.turned(quarter));
        let nearby = [0, 15, -15, 30, -30].map(|off| facing.turned(off));
        let error = |turned: &Stand| -turned.ahead.dot(facing.into());
        let options = nearby.into_iter().chain(squared).map(|facing| stand.facing(facing));
        options
            .filter(|turned| self.fits(turned, &[id]))
            .min_by(|a, b| error(a).total_cmp(&error(b)))
    }

    /// The nearest of some elements to a base, from edge to edge.
    pub fn nearest<'a>(stand: &Stand, among: &[&'a Element]) -> Option<(&'a Element, f64)> {
        let apart = |element: &Element| element.stand.centre.distance(stand.centre);
        let least = among.iter().map(|element| apart(element)).reduce(f64::min)?;
        // No base is so large that one whose centre is much further off could have the nearer edge.
        let likely = among.iter().filter(|element| apart(element) <= least + 1.5 * FRONT);
        likely
            .map(|&element| (element, stand.range(&element.stand)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }
}
