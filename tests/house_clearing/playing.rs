//! The words in which this game's tests give orders and read the position back.

use sandtable::internal::board::{Entry, Place, Side};
use sandtable::internal::games::house_clearing::pieces::{CARDS, NEUTRALIZED, SUPPRESSED};
use sandtable::internal::geometry::TerrainId;
use sandtable::internal::rulebook::Target;

pub use crate::harness::Playing;
use crate::scenario::point;

/// What an order is aimed at.
#[derive(Clone, Copy)]
pub enum At {
    Nothing,
    Spot(f64, f64),
    House(TerrainId),
    Him(&'static str),
}

impl Playing {
    pub fn target(&self, at: At) -> Target {
        match at {
            At::Nothing => Target::None,
            At::Spot(x, y) => Target::Ground(point(x, y)),
            At::House(id) => Target::Terrain(id),
            At::Him(name) => Target::Figure(self.id(name)),
        }
    }

    #[track_caller]
    pub fn end_turn(self) -> Self {
        self.give(&[], "end-turn", At::Nothing)
    }

    /// Why an order would be refused, or "allowed".
    pub fn ruling(&self, men: &[&str], verb: &'static str, at: At) -> String {
        self.ruling_on(&self.order(men, verb, at))
    }

    #[track_caller]
    pub fn next_roll_and_total(&self) -> (&str, i32) {
        (self.next_roll(), self.total())
    }

    pub fn health(&self, name: &str) -> &'static str {
        if self.figure(name).removed {
            return "out of action";
        }
        match (self.has(name, NEUTRALIZED), self.has(name, SUPPRESSED)) {
            (true, _) => "neutralized",
            (_, true) => "suppressed",
            _ => "unhurt",
        }
    }

    /// In centimetres, to the centre of a man in the open.
    #[track_caller]
    pub fn distance_from(&self, name: &str, x: f64, y: f64) -> f64 {
        let Place::At(centre) = self.figure(name).place else {
            panic!("{name} is not in the open")
        };
        centre.distance(point(x, y)).in_mm() / 10.0
    }

    pub fn cards_in(&self, building: TerrainId) -> i16 {
        self.0.board().count(building, CARDS)
    }

    /// What is written beside a building's name.
    pub fn note_on(&self, building: TerrainId) -> String {
        let note = self.0.scene().notes.into_iter().find(|note| note.on == building);
        note.map(|note| note.text.replace('\n', " ")).unwrap_or_default()
    }

    pub fn enemies(&self) -> usize {
        self.0.board().figures().iter().filter(|figure| figure.side == Side::Red).count()
    }

    pub fn turn(&self) -> u16 {
        self.0.board().turn()
    }

    pub fn last_entry(&self) -> &Entry {
        self.0.log().next_back().unwrap()
    }
}
