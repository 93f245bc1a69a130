//! The piece in hand. The table is not touched until it is put down, so that a drag redraws only
//! this, and letting go of it any other way changes nothing.

use sandtable::internal::art;
use sandtable::internal::editing::{self, Adjustment, Deed, Drag};
use sandtable::internal::geometry::{Footprint, Length, Point, Terrain};
use yew::Html;

use super::{Editor, Notice};
use crate::table::{Input, Touch};
use crate::widgets::raw;

#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    /// A new piece, on its way from the tray.
    Tray,
    Pointer {
        drag: Drag,
        at: Point,
    },
    /// For as long as a key is down.
    Key(Deed),
}

pub struct Hand {
    pub hold: Hold,
    pub piece: Terrain,
    /// The piece about the origin, so that moving it draws nothing afresh.
    pub picture: Html,
}

impl Hand {
    pub fn new(hold: Hold, piece: Terrain) -> Self {
        let footprint = Footprint { centre: Point::default(), ..piece.footprint };
        Self { hold, picture: raw(art::piece(&Terrain { footprint, ..piece.clone() })), piece }
    }

    pub fn set(&mut self, footprint: Footprint) {
        let is_only_moved =
            Footprint { centre: footprint.centre, ..self.piece.footprint } == footprint;
        self.piece.footprint = footprint;
        if !is_only_moved {
            *self = Self::new(self.hold, self.piece.clone());
        }
    }
}

/// A mouse needs less benefit of the doubt than a finger.
fn reach_of_a_tap(touch: Touch) -> Length {
    if touch.is_finger { touch.slack } else { touch.slack / 2 }
}

impl Editor {
    pub(super) fn point(&mut self, input: Input) {
        match input {
            Input::Tap(touch) => self.tap(touch),
            Input::Lift(touch) => self.lift(touch),
            Input::Drag(touch) => self.drag(touch.at),
            Input::Drop => self.put_down(),
            Input::Cancel => self.put_back(),
            Input::Hover(_) | Input::Left => {}
        }
    }

    fn tap(&mut self, touch: Touch) {
        match self.draft.chosen_piece().filter(|_| self.is_placing) {
            Some(piece) => {
                let footprint = Footprint { centre: touch.at, ..piece.footprint };
                self.revise(Deed::Move, Terrain { footprint, ..piece.clone() });
            }
            None => {
                self.choose(editing::piece_at(
                    self.inspection.ground(),
                    touch.at,
                    reach_of_a_tap(touch),
                ));
            }
        }
        self.is_placing = false;
    }

    fn lift(&mut self, touch: Touch) {
        self.put_back();
        let held =
            editing::grip_at(self.inspection.ground(), self.draft.chosen(), touch.at, touch.slack);
        let Some((id, grip)) = held else { return };
        self.draft.choose(Some(id));
        self.notice = Notice::None;
        let drag = Drag { grip, from: touch.at, reach: touch.slack };
        let hold = Hold::Pointer { drag, at: touch.at };
        self.hand = self.draft.chosen_piece().map(|piece| Hand::new(hold, piece.clone()));
    }

    fn drag(&mut self, to: Point) {
        if let (Some(hand), Some(piece)) = (&mut self.hand, self.draft.chosen_piece())
            && let Hold::Pointer { drag, .. } = hand.hold
        {
            hand.hold = Hold::Pointer { drag, at: to };
            hand.set(drag.footprint(piece, to, self.draft.table()));
        }
    }

    /// A key that is held down repeats, and all of its steps are one edit.
    pub(super) fn nudge(&mut self, adjustment: Adjustment) {
        if self.hand.is_none() {
            let hold = Hold::Key(adjustment.deed());
            self.hand = self.draft.chosen_piece().map(|piece| Hand::new(hold, piece.clone()));
        }
        if let Some(hand @ Hand { hold: Hold::Key(_), .. }) = &mut self.hand {
            hand.set(adjustment.applied_to(&hand.piece, self.draft.table()).footprint);
            self.follow = Some(hand.piece.footprint.centre);
        }
    }

    pub(super) fn put_down(&mut self) {
        let Some(Hand { hold, piece, .. }) = self.hand.take() else { return };
        match hold {
            Hold::Tray => {
                let outcome = self.draft.add(piece);
                self.report("Added. ", outcome);
            }
            Hold::Pointer { drag, .. } => self.revise(drag.grip.deed(), piece),
            Hold::Key(deed) => self.revise(deed, piece),
        }
    }

    pub(super) fn put_back(&mut self) {
        self.hand = None;
        self.carry = None;
        self.is_placing = false;
    }

    /// The piece in hand, or else the chosen one.
    pub(super) fn subject(&self) -> Option<&Terrain> {
        self.hand.as_ref().map(|hand| &hand.piece).or(self.draft.chosen_piece())
    }
}
