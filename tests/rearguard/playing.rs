//! The words in which this game's tests give orders and read the position back.

use sandtable::internal::board::Place;
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::Point;
use sandtable::internal::referee::Stop;
use sandtable::internal::rulebook::Target;
use sandtable::internal::storage::{read_save, write_save};

pub use crate::harness::Playing;

/// What an order is aimed at.
#[derive(Clone, Copy)]
pub enum At {
    Nothing,
    Spot(f64, f64),
    Element(&'static str),
}

impl Playing {
    pub fn target(&self, at: At) -> Target {
        match at {
            At::Nothing => Target::None,
            At::Spot(x, y) => Target::Ground(Point::from_mm(x, y)),
            At::Element(name) => Target::Figure(self.id(name)),
        }
    }

    #[track_caller]
    pub fn end_turn(self) -> Self {
        self.give(&[], "end-turn", At::Nothing)
    }

    pub fn reloaded(&self) -> Self {
        Self(read_save(&write_save(&self.0), TITLES).unwrap())
    }

    /// What an order would cost, or why it would be refused.
    pub fn ruling(&self, actors: &[&str], verb: &'static str, at: At) -> String {
        match self.0.preview(&self.order(actors, verb, at)) {
            Ok(preview) => preview.cost.unwrap_or_default(),
            Err(Stop::Refused(refusal)) => refusal.to_string(),
            Err(question) => panic!("{question:?}"),
        }
    }

    /// Answers a table question that has these words in it, with the choices that have those.
    #[track_caller]
    pub fn say(mut self, asked: &str, answers: &[&str]) -> Self {
        let answer = self.answer_to(asked, answers);
        // The answer may show that the order was impossible after all.
        self.0.answer(answer).ok();
        self
    }

    /// What is added to the next die: "Spears 4, Uphill 1".
    #[track_caller]
    pub fn factors(&self) -> String {
        let modifiers = self.0.question().expect("no roll is wanted").modifiers.iter();
        modifiers
            .map(|modifier| format!("{} {}", modifier.name, modifier.value))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// What is added to each die of the next fight.
    pub fn both_factors(&self) -> [String; 2] {
        [self.factors(), self.clone().roll(&[1]).factors()]
    }

    pub fn pips(&self) -> i32 {
        self.0.scene().gauges[0].value
    }

    pub fn score(&self) -> i32 {
        self.0.scene().gauges[1].value
    }

    #[track_caller]
    pub fn centre(&self, name: &str) -> (f64, f64) {
        match self.figure(name).place {
            Place::At(centre) => centre.in_mm(),
            place => panic!("{name} is at {place:?}"),
        }
    }

    #[track_caller]
    pub fn assert_at(&self, name: &str, x: f64, y: f64) {
        let found = self.centre(name);
        assert!((found.0 - x).hypot(found.1 - y) <= 1.0, "{name} is at {found:?}, not ({x}, {y})");
    }

    pub fn facing(&self, name: &str) -> i32 {
        self.figure(name).facing.in_degrees()
    }

    pub fn is_destroyed(&self, name: &str) -> bool {
        self.figure(name).removed
    }

    pub fn is_away(&self, name: &str) -> bool {
        self.figure(name).place == Place::Away
    }

    /// What the box says at a real table, a line to each instruction.
    pub fn instructions(&self) -> String {
        self.told().join("\n")
    }
}
