//! A game played by name, with the dice called out.

use sandtable::internal::record::Game;
use sandtable::internal::referee::{Answer, Stop};
use sandtable::internal::rules::{Order, Preview, Target, Verb};
use sandtable::internal::table::{Entry, Figure, Marker, Place, Side, TerrainId};

use crate::scenario::point;

#[derive(Clone)]
pub struct Playing(pub Game);

/// What an order is aimed at.
#[derive(Clone, Copy)]
pub enum At {
    Nothing,
    Spot(f64, f64),
    House(TerrainId),
    Him(&'static str),
}

impl Playing {
    pub fn order(&self, men: &[&str], verb: &'static str, at: At) -> Order {
        let target = match at {
            At::Nothing => Target::None,
            At::Spot(x, y) => Target::Ground(point(x, y)),
            At::House(id) => Target::Terrain(id),
            At::Him(name) => Target::Figure(self.figure(name).id),
        };
        let actors = men.iter().map(|name| self.figure(name).id).collect();
        Order { verb: Verb(verb.into()), actors, target, reason: "".into() }
    }

    #[track_caller]
    pub fn give(mut self, men: &[&str], verb: &'static str, at: At) -> Self {
        self.0.play(self.order(men, verb, at)).unwrap();
        self
    }

    #[track_caller]
    pub fn end_turn(self) -> Self {
        self.give(&[], "end-turn", At::Nothing)
    }

    #[track_caller]
    pub fn preview(&self, men: &[&str], verb: &'static str, at: At) -> Preview {
        self.0.preview(&self.order(men, verb, at)).unwrap()
    }

    /// Why an order would be refused, or "allowed".
    pub fn ruling(&self, men: &[&str], verb: &'static str, at: At) -> String {
        match self.0.check(&self.order(men, verb, at)) {
            Ok(()) => "allowed".into(),
            Err(Stop::Refused(refusal)) => refusal.to_string(),
            Err(question) => panic!("{question:?}"),
        }
    }

    #[track_caller]
    pub fn roll(mut self, faces: &[u8]) -> Self {
        for &face in faces {
            assert!(self.0.question().is_some(), "no roll is wanted: {:#?}", self.story());
            self.0.answer(Answer::Face(face)).unwrap();
        }
        self
    }

    /// What the next die is for, or "nothing".
    pub fn next_roll(&self) -> &str {
        self.0.question().map_or("nothing", |question| &question.detail)
    }

    /// The next roll's modifiers, added up. For a shot, that is the score needed.
    #[track_caller]
    pub fn total(&self) -> i32 {
        self.0.question().expect("no roll is wanted").modifiers.iter().map(|m| m.value).sum()
    }

    #[track_caller]
    pub fn next_roll_and_total(&self) -> (&str, i32) {
        (self.next_roll(), self.total())
    }

    #[track_caller]
    pub fn figure(&self, name: &str) -> &Figure {
        self.0.board().figures().iter().find(|figure| *figure.name == *name).expect(name)
    }

    pub fn is(&self, name: &str, marker: Marker) -> bool {
        self.0.board().has(self.figure(name).id, marker)
    }

    pub fn health(&self, name: &str) -> &'static str {
        if self.figure(name).removed {
            return "out of action";
        }
        match (self.is(name, Marker::Neutralized), self.is(name, Marker::Suppressed)) {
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

    pub fn enemies(&self) -> usize {
        self.0.board().figures().iter().filter(|figure| figure.side == Side::Red).count()
    }

    pub fn turn(&self) -> u16 {
        self.0.board().turn()
    }

    pub fn winner(&self) -> Option<Side> {
        self.0.verdict().map(|verdict| verdict.winner)
    }

    pub fn last_entry(&self) -> &Entry {
        self.0.log().next_back().unwrap()
    }

    pub fn story(&self) -> Vec<String> {
        self.0.log().map(|entry| format!("{}: {}", entry.title, entry.result)).collect()
    }

    pub fn times_logged(&self, words: &str) -> usize {
        self.story().iter().filter(|line| line.contains(words)).count()
    }

    #[track_caller]
    pub fn assert_logged(&self, words: &str) {
        assert!(self.times_logged(words) > 0, "“{words}” is not in {:#?}", self.story());
    }
}
