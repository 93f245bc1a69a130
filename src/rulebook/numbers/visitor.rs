//! One pass over a game's numbers, which applies house rules and lists what it finds.

use std::mem;

use serde_json::Value;

use super::key::Part;
use super::{Key, Knob, Number, Setting, Sheet};
use crate::rulebook::Source;

/// A struct declared with [`numbers!`](crate::numbers!).
pub trait Visit {
    fn visit(&mut self, visitor: &mut Visitor);
}

/// What may stand after `=>` for a field of type `T`. See [`spec`](super::spec).
pub trait Describes<T> {
    fn visit(self, field: &mut T, visitor: &mut Visitor);
}

#[derive(Default)]
pub struct Visitor {
    changes: Vec<(Key, Value)>,
    /// Of the field that it has come to.
    pub(super) key: Key,
    heading: String,
    /// The place and name of the row that it is in.
    pub(super) row: (usize, String),
    pub(super) sheet: Sheet,
}

impl Visitor {
    /// Makes each change that a knob allows. The headings that it lists are from before them.
    pub(super) fn over(numbers: &mut dyn Visit, changes: Vec<(Key, Value)>) -> Sheet {
        let mut visitor = Self { changes, ..Self::default() };
        numbers.visit(&mut visitor);
        visitor.sheet
    }

    pub fn field<T>(&mut self, name: &str, field: &mut T, spec: impl Describes<T>) {
        let outer = self.enter(name);
        spec.visit(field, self);
        self.key = outer;
    }

    /// The place in its list of the row that it is in.
    pub fn place(&self) -> usize {
        self.row.0
    }

    /// Gives the key that it had. It is apart from [`Self::field`], which is compiled for each type.
    fn enter(&mut self, name: &str) -> Key {
        let outer = self.key.clone();
        for part in name.split_terminator('.') {
            self.key.push(Part::Field(part.into()));
        }
        outer
    }

    pub(super) fn under(&mut self, heading: &str, numbers: &mut dyn Visit) {
        let outer = mem::replace(&mut self.heading, heading.into());
        numbers.visit(self);
        self.heading = outer;
    }

    pub(super) fn change_at(&self, key: &Key) -> Option<&Value> {
        self.changes.iter().find(|(changed, _)| changed == key).map(|(_, stored)| stored)
    }

    pub(super) fn fixed(&mut self, number: &dyn Number) {
        self.sheet.fixed.push((self.key.clone(), number.amount()));
    }

    pub(super) fn knob(
        &mut self,
        number: &mut dyn Number,
        heading: Option<&str>,
        label: String,
        setting: Setting,
        source: Source,
    ) {
        let change = self.change_at(&self.key).and_then(|stored| setting.read_stored(stored));
        if let Some(amount) = change {
            number.set(amount);
        }
        let (key, heading) = (self.key.clone(), heading.unwrap_or(&self.heading).into());
        self.sheet.knobs.push(Knob {
            key,
            heading,
            label,
            setting,
            source,
            value: number.amount(),
        });
    }
}
