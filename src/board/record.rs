//! A figure's record: typed fields that are never shown, and that he keeps when he falls.
//!
//! Each lies in a counter, so it is as secret as its figure and as small in a link as any number.

use std::marker::PhantomData;
use std::num::NonZeroU8;

use super::{Counter, Fact, FigureId, Subject};
use crate::geometry::{Length, TerrainId};
use crate::named::Named;

/// One of the fields that a game declares with [`pieces!`](crate::pieces!).
#[derive(Clone, Copy, Debug)]
pub struct RecordField<T> {
    pub counter: Counter,
    holds: PhantomData<T>,
}

impl<T> RecordField<T> {
    pub const fn with_id(id: &str) -> Self {
        Self { counter: Counter::with_id(id), holds: PhantomData }
    }

    /// One item of a field that was declared as a list.
    pub fn at(mut self, item: u8) -> Self {
        self.counter.item = item;
        self
    }
}

impl<T: Recordable> RecordField<T> {
    /// The fact that writes it.
    pub fn fact(self, figure: FigureId, value: T) -> Fact {
        Fact::Counted(figure.into(), self.counter, value.to_count())
    }
}

/// A value that a record can hold. A field that was never set reads as the value of zero.
pub trait Recordable: Copy {
    fn to_count(self) -> i16;

    /// A save may hold any count, so every count must mean something.
    fn from_count(count: i16) -> Self;
}

impl Recordable for i16 {
    fn to_count(self) -> i16 {
        self
    }

    fn from_count(count: i16) -> Self {
        count
    }
}

impl Recordable for u16 {
    fn to_count(self) -> i16 {
        self.try_into().unwrap_or(i16::MAX)
    }

    fn from_count(count: i16) -> Self {
        count.try_into().unwrap_or(0)
    }
}

/// Up to a little over three metres.
impl Recordable for Length {
    fn to_count(self) -> i16 {
        self.in_tenths().try_into().unwrap_or(i16::MAX)
    }

    fn from_count(count: i16) -> Self {
        Self::tenths(count.max(0).into())
    }
}

impl Recordable for bool {
    fn to_count(self) -> i16 {
        self.into()
    }

    fn from_count(count: i16) -> Self {
        count > 0
    }
}

/// For something counted from 1 that may never happen.
impl Recordable for Option<NonZeroU8> {
    fn to_count(self) -> i16 {
        self.map_or(0, |number| number.get().into())
    }

    fn from_count(count: i16) -> Self {
        NonZeroU8::new(count.clamp(0, u8::MAX.into()) as u8)
    }
}

/// By position, so the enum may only grow at its end.
impl<T: Named> Recordable for T {
    fn to_count(self) -> i16 {
        self.position() as i16
    }

    fn from_count(count: i16) -> Self {
        *T::ALL.get(count as usize).unwrap_or(&T::ALL[0])
    }
}

/// It need not exist.
impl Recordable for FigureId {
    fn to_count(self) -> i16 {
        self.0.to_count()
    }

    fn from_count(count: i16) -> Self {
        Self(count.unsigned_abs())
    }
}

/// One more than his id.
impl Recordable for Option<FigureId> {
    fn to_count(self) -> i16 {
        self.map_or(0, |figure| figure.0.saturating_add(1).to_count())
    }

    fn from_count(count: i16) -> Self {
        u16::from_count(count).checked_sub(1).map(FigureId)
    }
}

/// Figures count up from 0, and terrain down from −1. It need not exist.
impl Recordable for Subject {
    fn to_count(self) -> i16 {
        match self {
            Self::Figure(id) => id.to_count(),
            Self::Terrain(id) => !id.0.to_count(),
        }
    }

    fn from_count(count: i16) -> Self {
        match count {
            0.. => FigureId::from_count(count).into(),
            _ => TerrainId(!count as u16).into(),
        }
    }
}
