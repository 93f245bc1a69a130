//! The words in which this game's tests give orders and read the position back.

use sandtable::internal::board::{Place, Side};
use sandtable::internal::engine::Form;
use sandtable::internal::games::krip_to_pril::pieces::{CASUALTY_MARKERS, LEVELS, LOSS_POINTS};
use sandtable::internal::geometry::TerrainId;
use sandtable::internal::rulebook::{Next, Target};

pub use crate::harness::Playing;
use crate::scenario::point;

pub const GERMANS: Side = Side::Blue;
pub const BRITISH: Side = Side::Red;
/// Percentage throws that are within any chance, and over any.
pub const LOW: u8 = 1;
pub const HIGH: u8 = 100;

/// What an order is aimed at.
#[derive(Clone, Copy)]
pub enum At {
    Nothing,
    Spot(f64, f64),
    Town(TerrainId),
    Unit(&'static str),
}

impl Playing {
    pub fn target(&self, at: At) -> Target {
        match at {
            At::Nothing => Target::None,
            At::Spot(x, y) => Target::Ground(point(x, y)),
            At::Town(id) => Target::Terrain(id),
            At::Unit(name) => Target::Figure(self.id(name)),
        }
    }

    #[track_caller]
    pub fn fire(self, firer: &str, target: &'static str) -> Self {
        self.give(&[firer], "fire", At::Unit(target))
    }

    #[track_caller]
    pub fn done(self) -> Self {
        self.give(&[], "done", At::Nothing)
    }

    /// Each outcome that the preview gives a chance, in percent.
    #[track_caller]
    pub fn odds(&self, units: &[&str], verb: &'static str, at: At) -> Vec<String> {
        let chances = self.preview(units, verb, at).forecast.unwrap().chances.into_iter();
        let possible = chances.filter(|odds| !odds.chance.is_nil());
        possible
            .map(|odds| format!("{:.2} {}", odds.chance.probability() * 100.0, odds.name))
            .collect()
    }

    /// Why an order would be refused, or "allowed".
    pub fn ruling(&self, units: &[&str], verb: &'static str, at: At) -> String {
        self.ruling_on(&self.order(units, verb, at))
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

    /// Levels left, loss points carried over, and casualty markers.
    pub fn record(&self, name: &str) -> [i16; 3] {
        [LEVELS, LOSS_POINTS, CASUALTY_MARKERS]
            .map(|counter| self.0.board().count(self.id(name), counter))
    }

    /// In inches, to the nearest tenth.
    #[track_caller]
    pub fn place(&self, name: &str) -> (f64, f64) {
        let Place::At(centre) = self.figure(name).place else { panic!("{name} is not measured") };
        let inches = |mm: f64| (mm / 2.54).round() / 10.0;
        (inches(centre.x.in_mm()), inches(centre.y.in_mm()))
    }

    /// Checks what is asked, and picks some of its choices.
    #[track_caller]
    pub fn tick(mut self, title: &str, labels: &[&str]) -> Self {
        assert_eq!(self.asks(), title);
        self.0.answer(self.answer_to(title, labels)).unwrap();
        self
    }

    /// German reaction points, then British.
    pub fn points(&self) -> Vec<i32> {
        self.0.scene().gauges.iter().map(|gauge| gauge.value).collect()
    }
}

/// The chance, or the combat points, that a form's switches come to.
pub fn total_of(form: &Form) -> i32 {
    form.question().unwrap().modifiers.iter().map(|it| it.value).sum()
}
