//! The words that follow `=>` in [`numbers!`](crate::numbers!).
//!
//! | The field holds | Its spec |
//! |---|---|
//! | A [`Number`] | [`printed`] or [`ours`], with its label and limits |
//! | [`Bands`] | The same, with a heading, and the limits on the score at which each row ends |
//! | An array or [`PerSide`] | An array of specs |
//! | Another struct of numbers | [`under`] |
//! | A `Vec` of such structs | [`rows`], or [`weapons`] if a player may add to it |

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::key::Part;
use super::knob::MOST_WEAPONS;
use super::{Describes, Key, Number, Setting, Visit, Visitor, WeaponName};
use crate::chance::Bands;
use crate::geometry::Length;
use crate::rulebook::{PerSide, Source};
use crate::words::capitalised;

pub const fn cm(centimetres: i32) -> Length {
    Length::cm(centimetres)
}

pub const fn inches(inches: i32) -> Length {
    Length::inches(inches)
}

/// `1..=6`, `cm(8)..=cm(60)`, [`NAME`] or [`FIXED`].
pub trait Limits {
    fn setting(self) -> Option<Setting>;
}

/// The rule page can show it, but no house rule can change it.
pub const FIXED: Option<Setting> = None;
pub const NAME: Option<Setting> = Some(Setting::Name);

impl Limits for Option<Setting> {
    fn setting(self) -> Option<Setting> {
        self
    }
}

impl Limits for RangeInclusive<i32> {
    fn setting(self) -> Option<Setting> {
        Some(Setting::Whole { min: *self.start(), max: *self.end() })
    }
}

impl Limits for RangeInclusive<Length> {
    fn setting(self) -> Option<Setting> {
        Some(Setting::Length { min: *self.start(), max: *self.end() })
    }
}

/// The label of a number that is called after its row, in a list that has [`Rows::under`].
pub const ROW_NAME: &str = "";

#[derive(Clone, Copy)]
pub struct Spec {
    label: &'static str,
    heading: Option<&'static str>,
    setting: Option<Setting>,
    source: Source,
}

/// A number that the article prints.
pub fn printed(label: &'static str, limits: impl Limits) -> Spec {
    Spec { label, heading: None, setting: limits.setting(), source: Source::Article }
}

/// A number of ours, where the article prints none.
pub fn ours(label: &'static str, limits: impl Limits) -> Spec {
    Spec { source: Source::Supplied, ..printed(label, limits) }
}

impl Spec {
    /// Puts it under this heading in the form, rather than its struct's.
    pub fn under(self, heading: &'static str) -> Self {
        Self { heading: Some(heading), ..self }
    }

    /// For a column that the article prints only in some rows.
    pub fn printed_if(self, is_printed: bool) -> Self {
        Self { source: if is_printed { Source::Article } else { Source::Supplied }, ..self }
    }

    /// For a column that means nothing in some rows.
    pub fn fixed_if(self, is_fixed: bool) -> Self {
        Self { setting: self.setting.filter(|_| !is_fixed), ..self }
    }

    fn number(self, number: &mut dyn Number, visitor: &mut Visitor) {
        let Some(setting) = self.setting else { return visitor.fixed(number) };
        let label = if self.label == ROW_NAME { &visitor.row.1 } else { self.label };
        visitor.knob(number, self.heading, label.into(), setting, self.source);
    }

    /// The highest score of one row of a results table, stored as `up_to.<place>.0`.
    fn end_of_row(self, place: usize, end: &mut i8, result: &dyn Display, visitor: &mut Visitor) {
        let Some(setting) = self.setting else { return };
        let table = visitor.key.clone();
        for part in ["up_to".into(), Part::Place(place), Part::Place(0)] {
            visitor.key.push(part);
        }
        let label = capitalised(&format!("{result}, up to"));
        visitor.knob(end, Some(self.label), label, setting, self.source);
        visitor.key = table;
    }
}

impl<T: Number> Describes<T> for Spec {
    fn visit(self, number: &mut T, visitor: &mut Visitor) {
        self.number(number, visitor);
    }
}

impl<T: Copy + Display> Describes<Bands<T>> for Spec {
    fn visit(self, table: &mut Bands<T>, visitor: &mut Visitor) {
        for (place, (end, result)) in table.ends_mut().iter_mut().enumerate() {
            self.end_of_row(place, end, result, visitor);
        }
        visitor.sheet.has_rows_out_of_order |= !table.is_in_order();
        visitor.sheet.results.push((visitor.key.clone(), table.in_words()));
    }
}

impl<T: Number, const N: usize> Describes<[T; N]> for [Spec; N] {
    fn visit(self, numbers: &mut [T; N], visitor: &mut Visitor) {
        for (place, number) in numbers.iter_mut().enumerate() {
            visitor.key.push(Part::Place(place));
            self[place].number(number, visitor);
            visitor.key.pop();
        }
    }
}

impl<T: Number> Describes<PerSide<T>> for [Spec; 2] {
    fn visit(self, numbers: &mut PerSide<T>, visitor: &mut Visitor) {
        self.visit(&mut numbers.0, visitor);
    }
}

pub struct Heading(&'static str);

/// A struct of numbers, and its heading in the form.
pub fn under(heading: &'static str) -> Heading {
    Heading(heading)
}

impl<T: Visit> Describes<T> for Heading {
    fn visit(self, numbers: &mut T, visitor: &mut Visitor) {
        visitor.under(self.0, numbers);
    }
}

pub struct Rows {
    name: fn(usize) -> String,
    heading: Option<&'static str>,
}

/// A list of a fixed length. `name` gives the heading of the row at each place.
pub fn rows(name: fn(usize) -> String) -> Rows {
    Rows { name, heading: None }
}

impl Rows {
    /// One heading for all the rows, each of which has one knob, labelled [`ROW_NAME`].
    pub fn under(self, heading: &'static str) -> Self {
        Self { heading: Some(heading), ..self }
    }
}

impl<T: Visit> Describes<Vec<T>> for Rows {
    fn visit(self, rows: &mut Vec<T>, visitor: &mut Visitor) {
        for (place, row) in rows.iter_mut().enumerate() {
            let name = (self.name)(place);
            visit_row(place, &name, self.heading.unwrap_or(&name), row, visitor);
        }
    }
}

pub struct Weapons<T>(fn(&T) -> (&str, &str));

/// The list that a player may add to. Its key must be `weapons`, and its rows must have a `name`.
pub fn weapons<T>(id_and_name: fn(&T) -> (&str, &str)) -> Weapons<T> {
    Weapons(id_and_name)
}

impl<T: Visit + Clone> Describes<Vec<T>> for Weapons<T> {
    fn visit(self, weapons: &mut Vec<T>, visitor: &mut Visitor) {
        // Before any is changed, so that a copy is of the printed weapon.
        while let Some(original) = copied_to(weapons.len(), visitor).and_then(|at| weapons.get(at))
        {
            weapons.push(original.clone());
        }
        for (place, weapon) in weapons.iter_mut().enumerate() {
            let (id, name) = self.0(weapon);
            let (id, name) = (id.to_owned(), name.to_owned());
            visit_row(place, &name, &name, weapon, visitor);
            visitor.sheet.weapons.push(WeaponName { id, name });
        }
    }
}

/// The place of the weapon that house rules copy to this one.
fn copied_to(place: usize, visitor: &Visitor) -> Option<usize> {
    let original = visitor.change_at(&Key::of_weapon(place, Key::LIKE))?.as_u64()?;
    original.try_into().ok().filter(|_| place < MOST_WEAPONS)
}

fn visit_row(place: usize, name: &str, heading: &str, row: &mut dyn Visit, visitor: &mut Visitor) {
    visitor.key.push(Part::Place(place));
    visitor.row = (place, name.into());
    visitor.under(heading, row);
    visitor.key.pop();
}
