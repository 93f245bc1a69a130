//! A pointer on a table of pieces: a tap chooses one, and a drag moves, turns or resizes it.

use super::Desk;
use super::mode::Mode;
use super::tracing::Trace;
use crate::editing::{self, Deed, Drag, Grip};
use crate::geometry::{Footprint, Point, Terrain};
use crate::interaction::{Input, Touch};

#[derive(Debug)]
pub struct Hold {
    pub grip: Grip,
    press: Touch,
    /// Where the pointer is now.
    pub at: Point,
    /// As it lies on the table.
    home: Terrain,
    /// As it would lie if it were put down now.
    pub piece: Terrain,
}

impl Hold {
    fn take(desk: &mut Desk, press: Touch) -> Option<Self> {
        let (id, grip) =
            editing::grip_at(desk.ground(), desk.draft().chosen(), press.at, press.slack)?;
        desk.choose(Some(id));
        let home = desk.draft().chosen_piece()?.clone();
        Some(Self { grip, press, at: press.at, piece: home.clone(), home })
    }

    fn moved_to(mut self, desk: &Desk, at: Point) -> Self {
        let drag = Drag { grip: self.grip, from: self.press.at, reach: self.press.slack };
        self.at = at;
        self.piece.footprint = if is_wobble(self.press, at) {
            self.home.footprint
        } else {
            drag.footprint(&self.home, at, desk.table())
        };
        self
    }

    fn put_down(self, desk: &mut Desk) {
        if self.piece != self.home {
            desk.revise(self.grip.deed(), self.piece);
        }
    }
}

/// Whether a pointer is as good as where it was pressed: it has not left, or has come back.
pub fn is_wobble(press: Touch, at: Point) -> bool {
    press.at.distance(at) <= press.slack / if press.is_finger { 2 } else { 3 }
}

pub fn point(desk: &mut Desk, mode: Mode, input: Input) -> Mode {
    match (mode, input) {
        (Mode::Dragging(hold), Input::Drag(touch)) => Mode::Dragging(hold.moved_to(desk, touch.at)),
        (Mode::Dragging(hold), Input::Drop) => {
            hold.put_down(desk);
            Mode::Idle
        }
        (Mode::Tracing(trace), Input::Drag(touch)) => Mode::Tracing(trace.drawn_to(desk, touch.at)),
        (Mode::Tracing(trace), Input::Drop) => {
            trace.put_down(desk);
            Mode::Idle
        }
        (Mode::Placing, Input::Tap(touch)) => {
            place(desk, touch.at);
            Mode::Idle
        }
        (mode @ (Mode::Placing | Mode::Sheet(_)), _) => mode,
        (mode, Input::Tap(touch)) => {
            mode.give_way(desk);
            // A mouse needs less benefit of the doubt than a finger.
            let reach = if touch.is_finger { touch.slack } else { touch.slack / 2 };
            desk.choose(editing::piece_at(desk.ground(), touch.at, reach));
            Mode::Idle
        }
        (mode, Input::Lift(touch)) => {
            mode.give_way(desk);
            match Trace::begin(desk, touch) {
                Some(trace) => Mode::Tracing(trace),
                None => Hold::take(desk, touch).map_or(Mode::Idle, Mode::Dragging),
            }
        }
        (mode, Input::Cancel) => mode.called_off(),
        (mode, _) => mode,
    }
}

fn place(desk: &mut Desk, centre: Point) {
    if let Some(piece) = desk.draft().chosen_piece() {
        let footprint = Footprint { centre, ..piece.footprint };
        desk.revise(Deed::Move, Terrain { footprint, ..piece.clone() });
    }
}
