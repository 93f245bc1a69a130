//! The state machine.

use std::mem::take;

use super::mode::Mode;
use super::{Desk, Effect, Event, Marks, Notice, Sheet};
use super::{actions, carrying, dragging, keys, marks, nudging, painting, sheets, tracing};
use crate::chance::Seed;
use crate::editing;
use crate::engine::Setup;
use crate::geometry::{Terrain, Units};
use crate::interaction::{Pixel, Touch};
use crate::storage::KeptTable;

pub struct Editor {
    desk: Desk,
    mode: Mode,
}

impl Editor {
    /// Opens a table for the game that is being set up. New tables and looks come from the seed.
    pub fn open(setup: Setup, work: KeptTable, units: Units, seed: Seed) -> (Self, Vec<Effect>) {
        let mut desk = Desk::new(setup, work, units, seed);
        let effects = desk.take_effects();
        (Self { desk, mode: Mode::Idle }, effects)
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let (desk, mode) = (&mut self.desk, &mut self.mode);
        match event {
            Event::Act(action) => *mode = actions::act(desk, take(mode), action),
            Event::Pointer(input) if desk.is_hexes() => {
                *mode = painting::point(desk, take(mode), input);
            }
            Event::Pointer(input) => *mode = dragging::point(desk, take(mode), input),
            Event::Tray(input) => *mode = carrying::carry(desk, take(mode), input),
            Event::KeyDown(stroke, target) => {
                *mode = keys::press(desk, take(mode), &stroke, target)
            }
            Event::KeyUp(stroke) => *mode = nudging::release(desk, take(mode), &stroke),
            Event::Sheet(entry) => *mode = sheets::enter(desk, take(mode), entry),
            Event::Imported(outcome) => *mode = tracing::import(desk, take(mode), outcome),
            Event::CallOff => *mode = take(mode).called_off(),
            // The search for routes would make a drag stutter.
            Event::Paused if mode.in_hand().is_some() => desk.await_a_pause(),
            Event::Paused => desk.inspection.finish(),
            Event::Measured(viewport) => desk.viewport = Some(viewport),
            Event::Turned(is_turned) => desk.is_turned = is_turned,
            Event::Units(units) => desk.units = units,
        }
        desk.take_effects()
    }

    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    /// Whether a press here takes hold of something. Otherwise dragging pans.
    pub fn grabs(&self, touch: Touch) -> bool {
        let (ground, chosen) = (self.desk.ground(), self.desk.draft().chosen());
        !matches!(self.mode, Mode::Placing)
            && (self.desk.is_hexes()
                || self.desk.tracing().is_some()
                || editing::grip_at(ground, chosen, touch.at, touch.slack).is_some())
    }

    /// The piece in hand, or else the chosen one.
    pub fn subject(&self) -> Option<&Terrain> {
        self.mode.in_hand().or(self.desk.draft().chosen_piece())
    }

    /// A piece from the tray that has not reached the table, and where it is in the window.
    pub fn carried(&self) -> Option<(&Terrain, Pixel)> {
        match &self.mode {
            Mode::Carrying(carry) => carry.off_the_table(),
            _ => None,
        }
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        match &self.mode {
            Mode::Sheet(sheet) => Some(sheet),
            _ => None,
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        match self.mode {
            Mode::Placing => Some(Notice::shown("Tap where it should go.")),
            _ => self.desk.notice.clone(),
        }
    }

    pub fn marks(&self) -> Marks {
        marks::marks(&self.desk, &self.mode)
    }
}
