//! A place in a replay, and the ways of moving from it.

use sandtable::internal::board::{Fact, Weight};
use sandtable::internal::engine::{Event, Game, Replay, TurnStart};
use sandtable::internal::geometry::Point;
use sandtable::internal::interaction::Tabletop;

use crate::widgets::Shared;

#[derive(Clone, Copy, PartialEq)]
pub enum Stride {
    Event,
    Turn,
}

pub struct Position {
    replay: Replay,
    /// How many events have happened.
    step: usize,
    /// Events from here on came with the last move.
    pub fresh_from: usize,
    pub tabletop: Shared<Tabletop>,
}

impl Position {
    pub fn at_the_start_of(game: &Game) -> Self {
        let replay = game.replay(game.audience());
        let step = first_step(&replay);
        let tabletop = Shared::new(Tabletop::new(replay.board_at(step)));
        Self { replay, step, fresh_from: step.saturating_sub(1), tabletop }
    }

    /// The events so far.
    pub fn past(&self) -> &[Event] {
        &self.replay.events()[..self.step]
    }

    pub fn is_at_the_start(&self) -> bool {
        self.step == first_step(&self.replay)
    }

    pub fn is_at_the_end(&self) -> bool {
        self.step == self.replay.events().len()
    }

    pub fn turn_start(&self) -> Option<TurnStart> {
        self.replay.turn_at(self.step)
    }

    /// Which of a stride's stops was last passed, and which is its last.
    pub fn progress(&self, stride: Stride) -> (usize, usize) {
        let stops = self.stops(stride);
        (stops.iter().rposition(|&stop| stop <= self.step).unwrap_or(0), stops.len() - 1)
    }

    pub fn forward(&mut self, stride: Stride) {
        self.go(self.stops(stride).into_iter().find(|&stop| stop > self.step));
    }

    pub fn back(&mut self, stride: Stride) {
        self.go(self.stops(stride).into_iter().rfind(|&stop| stop < self.step));
    }

    pub fn scrub(&mut self, stride: Stride, stop: usize) {
        let stops = self.stops(stride);
        self.go(stops.get(stop).or(stops.last()).copied());
        self.fresh_from = self.step.saturating_sub(1);
    }

    /// Where the latest event happened, for the camera.
    pub fn action(&self) -> Option<Point> {
        self.past().last()?.facts.iter().find_map(|fact| match fact {
            Fact::Noted(entry) => self.tabletop.spot(entry.clash?.target),
            Fact::Moved { figure, .. } => self.tabletop.spot(*figure),
            _ => None,
        })
    }

    /// In milliseconds. Playing lingers over what matters.
    pub fn time_to_take_in(&self) -> u32 {
        let entries = self.past().iter().skip(self.fresh_from).filter_map(Event::entry);
        match entries.map(|entry| entry.weight).max() {
            Some(Weight::TurningPoint) => 2200,
            Some(Weight::Notable) => 1400,
            Some(Weight::Routine) => 700,
            None => 450,
        }
    }

    /// The steps that a stride stops at. There is always at least one.
    fn stops(&self, stride: Stride) -> Vec<usize> {
        let end = self.replay.events().len();
        match stride {
            Stride::Event => (first_step(&self.replay)..=end).collect(),
            Stride::Turn => {
                let starts = self.replay.turns().iter().map(|start| start.step);
                starts.filter(|&step| step < end).chain([end]).collect()
            }
        }
    }

    fn go(&mut self, step: Option<usize>) {
        let Some(step) = step else { return };
        self.fresh_from = self.step.min(step.saturating_sub(1));
        self.step = step;
        self.tabletop = Shared::new(Tabletop::new(self.replay.board_at(step)));
    }
}

/// A replay opens with the table set up, at the start of its first turn.
fn first_step(replay: &Replay) -> usize {
    replay.turns().first().map_or(replay.events().len(), |start| start.step)
}
