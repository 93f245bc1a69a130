//! A game played by name, with the dice called out.

use sandtable::internal::record::Game;
use sandtable::internal::referee::{Answer, Stop};
use sandtable::internal::rules::{Next, Order, Preview, Target, Verb};
use sandtable::internal::table::{Counter, Figure, Place, Side, TerrainId};

use crate::scenario::point;

pub const GERMANS: Side = Side::Blue;
pub const BRITISH: Side = Side::Red;
/// Percentage throws that are within any chance, and over any.
pub const LOW: u8 = 1;
pub const HIGH: u8 = 100;

#[derive(Clone)]
pub struct Playing(pub Game);

/// What an order is aimed at.
#[derive(Clone, Copy)]
pub enum At {
    Nothing,
    Spot(f64, f64),
    Town(TerrainId),
    Unit(&'static str),
}

impl Playing {
    pub fn order(&self, units: &[&str], verb: &'static str, at: At) -> Order {
        let target = match at {
            At::Nothing => Target::None,
            At::Spot(x, y) => Target::Ground(point(x, y)),
            At::Town(id) => Target::Terrain(id),
            At::Unit(name) => Target::Figure(self.unit(name).id),
        };
        let actors: Vec<_> = units.iter().map(|name| self.unit(name).id).collect();
        Order::new(Verb(verb.into()), &actors, target)
    }

    #[track_caller]
    pub fn give(mut self, units: &[&str], verb: &'static str, at: At) -> Self {
        self.0.play(self.order(units, verb, at)).unwrap();
        self
    }

    #[track_caller]
    pub fn fire(self, firer: &str, target: &'static str) -> Self {
        self.give(&[firer], "fire", At::Unit(target))
    }

    #[track_caller]
    pub fn done(self) -> Self {
        self.give(&[], "done", At::Nothing)
    }

    #[track_caller]
    pub fn preview(&self, units: &[&str], verb: &'static str, at: At) -> Preview {
        self.0.preview(&self.order(units, verb, at)).unwrap()
    }

    /// Each outcome that the preview gives a chance, in percent.
    #[track_caller]
    pub fn odds(&self, units: &[&str], verb: &'static str, at: At) -> Vec<String> {
        let chances = self.preview(units, verb, at).forecast.unwrap().chances.into_iter();
        let possible = chances.filter(|(chance, ..)| !chance.is_nil());
        possible
            .map(|(chance, name, _)| format!("{:.2} {name}", chance.probability() * 100.0))
            .collect()
    }

    /// Why an order would be refused, or "allowed".
    pub fn ruling(&self, units: &[&str], verb: &'static str, at: At) -> String {
        match self.0.check(&self.order(units, verb, at)) {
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

    /// What the next throw is for, or "nothing".
    pub fn next_roll(&self) -> &str {
        self.0.question().map_or("nothing", |question| &question.detail)
    }

    /// The next throw's modifiers added up: its chance, or in an assault the combat points.
    #[track_caller]
    pub fn total(&self) -> i32 {
        self.0.question().expect("no roll is wanted").modifiers.iter().map(|m| m.value).sum()
    }

    /// The bound, the phase's letter on the strip, and who must decide.
    #[track_caller]
    pub fn awaiting(&self) -> (u16, char, Side) {
        assert_eq!(self.next_roll(), "nothing");
        let Next::Decision(side) = self.0.next() else { panic!("{:#?}", self.story()) };
        let strip = self.0.scene().strip.unwrap();
        assert_eq!(strip.steps[strip.at].side, Some(side));
        (self.0.board().turn(), strip.steps[strip.at].mark.parse().unwrap(), side)
    }

    #[track_caller]
    pub fn unit(&self, name: &str) -> &Figure {
        self.0.board().figures().iter().find(|figure| *figure.name == *name).expect(name)
    }

    /// Levels left, loss points carried over, and casualty markers.
    pub fn record(&self, name: &str) -> [i16; 3] {
        [Counter::Levels, Counter::LossPoints, Counter::CasualtyMarkers]
            .map(|counter| self.0.board().count(self.unit(name).id, counter))
    }

    /// In inches, to the nearest tenth.
    #[track_caller]
    pub fn place(&self, name: &str) -> (f64, f64) {
        let Place::At(centre) = self.unit(name).place else { panic!("{name} is not measured") };
        let inches = |mm: f64| (mm / 2.54).round() / 10.0;
        (inches(centre.x.in_mm()), inches(centre.y.in_mm()))
    }

    /// German reaction points, then British.
    pub fn points(&self) -> Vec<i32> {
        self.0.scene().gauges.iter().map(|gauge| gauge.value).collect()
    }

    pub fn winner(&self) -> Option<Side> {
        self.0.verdict().map(|verdict| verdict.winner)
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
