//! The sheet for the size of the table.

use std::ops::RangeInclusive;

use super::mode::Mode;
use super::{Desk, Entry, Notice, Sheet};
use crate::editing::{self, Draft, Strays};
use crate::geometry::{Length, Table, Units};
use crate::words::counted;

/// A side of a table, in the steps by which it can be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HalfFeet(pub u8);

impl HalfFeet {
    const STEP: Length = Length::inches(6);

    fn within(side: Length, range: RangeInclusive<u8>) -> Self {
        let steps = u8::try_from(side.in_tenths() / Self::STEP.in_tenths()).unwrap_or(u8::MAX);
        Self(steps.clamp(*range.start(), *range.end()))
    }

    fn length(self) -> Length {
        Self::STEP * i32::from(self.0)
    }

    /// "1½ ft (45.8 cm)".
    pub fn label(self, units: Units) -> String {
        let half = if self.0 % 2 == 1 { "½" } else { "" };
        format!("{}{half} ft ({})", self.0 / 2, units.label(self.length()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizing {
    pub width: HalfFeet,
    pub depth: HalfFeet,
}

impl Sizing {
    pub const WIDTHS: RangeInclusive<u8> = 2..=12;
    pub const DEPTHS: RangeInclusive<u8> = 2..=8;

    pub(super) fn of(table: &Table) -> Self {
        Self {
            width: HalfFeet::within(table.width, Self::WIDTHS),
            depth: HalfFeet::within(table.depth, Self::DEPTHS),
        }
    }

    /// How many pieces it would leave off the table.
    pub fn strays(self, draft: &Draft) -> usize {
        draft.strays(self.width.length(), self.depth.length())
    }

    pub(super) fn enter(mut self, desk: &mut Desk, entry: Entry) -> Mode {
        match entry {
            Entry::Width(width) => self.width = width,
            Entry::Depth(depth) => self.depth = depth,
            Entry::Resize(fate) => {
                self.apply(desk, fate);
                return Mode::Idle;
            }
            _ => {}
        }
        Mode::Sheet(Sheet::Size(self))
    }

    fn apply(self, desk: &mut Desk, fate: Strays) {
        let strays = self.strays(desk.draft());
        let outcome =
            desk.edit(|draft| draft.resize(self.width.length(), self.depth.length(), fate));
        let size = format!("The table is {}.", editing::table_size(desk.table()));
        let pieces = counted(strays, "piece", "pieces");
        desk.tell(match (outcome, strays, fate) {
            (Err(refusal), ..) => refusal.into(),
            (_, 0, _) => Notice::spoken(size),
            (_, _, Strays::MoveIn) => Notice::shown(format!("{size} Moved {pieces} in.")),
            (_, _, Strays::Delete) => Notice::shown(format!("{size} Deleted {pieces}.")),
        });
    }
}
