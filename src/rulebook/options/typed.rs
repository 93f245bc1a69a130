//! An option as its game declares it, with the type that the rules read it as.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use super::{OptionKind, OptionSpec, OptionValue, Options, Scope};
use crate::board::Side;
use crate::named::Named;
use crate::rulebook::Seats;

/// Where there are choices, the first is the default.
pub struct GameOption<T> {
    pub spec: OptionSpec,
    read_as: PhantomData<T>,
}

impl<T> GameOption<T> {
    const fn new(key: &'static str, label: &'static str, kind: OptionKind) -> Self {
        let spec = OptionSpec { key, label, help: "", kind, scope: Scope::Game, applies: |_| true };
        Self { spec, read_as: PhantomData }
    }

    pub const fn help(mut self, help: &'static str) -> Self {
        self.spec.help = help;
        self
    }

    /// Otherwise the form and the report leave it out.
    pub const fn only_if(mut self, applies: fn(&Options) -> bool) -> Self {
        self.spec.applies = applies;
        self
    }

    /// Only the laying of a table reads it, so that one's own table ignores it.
    pub const fn of_the_table(mut self) -> Self {
        self.spec.scope = Scope::Table;
        self
    }

    /// It says which figures a side has, or what they carry.
    pub const fn of_the_force(mut self, side: Side) -> Self {
        self.spec.scope = Scope::Force(side);
        self
    }

    pub const fn of_both_forces(mut self) -> Self {
        self.spec.scope = Scope::BothForces;
        self
    }
}

impl GameOption<u16> {
    pub const fn number(
        key: &'static str,
        label: &'static str,
        default: u16,
        range: RangeInclusive<u16>,
    ) -> Self {
        Self::new(
            key,
            label,
            OptionKind::Number { default, min: *range.start(), max: *range.end() },
        )
    }

    pub fn of(&self, options: &Options) -> u16 {
        match options.value(&self.spec) {
            OptionValue::Number(number) => number,
            _ => 0,
        }
    }
}

impl GameOption<bool> {
    /// Off by default.
    pub const fn switch(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, OptionKind::Switch)
    }

    pub fn of(&self, options: &Options) -> bool {
        !options.is_default(&self.spec)
    }
}

impl GameOption<Seats> {
    /// Who plays each side. Each way of sitting has its id and its name.
    pub const fn seats(
        label: &'static str,
        ways: &'static [(Seats, &'static str, &'static str)],
    ) -> Self {
        Self::new("side", label, OptionKind::Seats(ways))
    }

    pub fn of(&self, options: &Options) -> Seats {
        Seats::chosen(&self.spec, options).unwrap_or(Seats::Solo(Side::Blue))
    }
}

impl<T: Named> GameOption<T> {
    pub const fn one_of(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, OptionKind::OneOf(T::WORDS))
    }

    pub fn of(&self, options: &Options) -> T {
        T::ALL[options.picks(&self.spec).first().copied().unwrap_or_default()]
    }
}

impl<T: Named> GameOption<Vec<T>> {
    pub const fn some_of(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, OptionKind::SomeOf(T::WORDS))
    }

    /// `default` gives the [`Named::position`] of each figure's.
    pub const fn per_figure(
        key: &'static str,
        label: &'static str,
        default: fn() -> Vec<usize>,
    ) -> Self {
        Self::new(key, label, OptionKind::PerFigure(T::WORDS, default))
    }

    /// `standard` gives the [`Named::position`] of each row of the ready-made list.
    pub const fn list_of(
        key: &'static str,
        label: &'static str,
        standard: fn(&Options) -> Vec<usize>,
    ) -> Self {
        Self::new(key, label, OptionKind::ListOf(T::WORDS, standard))
    }

    pub fn of(&self, options: &Options) -> Vec<T> {
        options.picks(&self.spec).into_iter().map(|pick| T::ALL[pick]).collect()
    }
}
