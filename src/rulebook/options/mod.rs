//! What the player chooses before a game. Rules read an option as its own type; it is text only in
//! an address, a save, a form or the command line.

mod spec;
mod typed;

use std::fmt;

use serde::{Serialize, Serializer};

pub use spec::{BadOption, Choices, OptionKind, OptionSpec, OptionValue, Preset, Scope};
pub use typed::GameOption;

use crate::typed::is_word;
use crate::words::{excerpt, listed};

/// The options that differ from their defaults, in the order of their keys.
#[derive(Clone, Default, PartialEq)]
pub struct Options(Vec<(&'static OptionSpec, OptionValue)>);

impl Options {
    /// From keys and values as they were typed or saved.
    pub fn read(
        specs: &'static [OptionSpec],
        pairs: &[(String, String)],
    ) -> Result<Self, BadOption> {
        let mut options = Self::default();
        pairs.iter().try_for_each(|(key, value)| options.set(specs, key, value))?;
        Ok(options)
    }

    pub fn set(
        &mut self,
        specs: &'static [OptionSpec],
        key: &str,
        typed: &str,
    ) -> Result<(), BadOption> {
        let spec = specs.iter().find(|spec| is_word(key, spec.key));
        let spec = spec.ok_or_else(|| BadOption::Unknown {
            key: excerpt(key),
            known: listed(&specs.iter().map(|spec| spec.key.into()).collect::<Vec<_>>(), "and"),
        })?;
        self.choose(spec, spec.read(typed)?);
        Ok(())
    }

    /// Makes one option as it is in `others`.
    pub fn copy(&mut self, spec: &'static OptionSpec, others: &Self) {
        self.choose(spec, others.value(spec));
    }

    pub(super) fn choose(&mut self, spec: &'static OptionSpec, value: OptionValue) {
        self.0.retain(|(other, _)| other.key != spec.key);
        if value != spec.default() {
            let at = self.0.partition_point(|(other, _)| other.key < spec.key);
            self.0.insert(at, (spec, value));
        }
    }

    pub fn value(&self, spec: &OptionSpec) -> OptionValue {
        let chosen = self.0.iter().find(|(other, _)| other.key == spec.key);
        chosen.map_or_else(|| spec.default(), |(_, value)| value.clone())
    }

    pub fn is_default(&self, spec: &OptionSpec) -> bool {
        self.0.iter().all(|(other, _)| other.key != spec.key)
    }

    /// The places, among an option's choices, of those that hold.
    pub fn picks(&self, spec: &OptionSpec) -> Vec<usize> {
        match (self.value(spec), spec.kind) {
            (OptionValue::Picks(picks), _) => picks,
            (OptionValue::Standard, OptionKind::ListOf(_, standard)) => standard(self),
            _ => Vec::new(),
        }
    }

    /// An option's value as an address spells it.
    pub fn text(&self, spec: &OptionSpec) -> String {
        spec.spell(&self.value(spec))
    }

    /// The key and text of each that differs from its default.
    pub fn written(&self) -> Vec<(String, String)> {
        self.0.iter().map(|(spec, value)| (spec.key.into(), spec.spell(value))).collect()
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.written().serialize(serializer)
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.written().fmt(f)
    }
}
