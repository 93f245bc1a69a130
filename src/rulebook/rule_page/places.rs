//! What goes in the `{places}` of a rule page.
//!
//! | Place | Gives |
//! |---|---|
//! | `{search.allowed}` | The number with that key: `3`, `15 cm` |
//! | `{fire.cover:+}` | It with its sign: `+2` |
//! | `{blanks:blank/blanks}` | It with a noun: `2 blanks` |
//! | `{full_move:in}` | A whole number of inches, in the reader's units: `12.7 cm` |
//! | `{dice:0=–}`, `{blanks:0=–:+}` | Something else in place of a zero |
//! | `{weapons.*.name}` | In a table, the row again for each weapon |
//! | `{search.results}` | Alone in a table's row, all the rows of those `Bands` |
//! | `{best_score}` | Text or rows that the game has put there |
//!
//! A place that names nothing stays as it is written, for the conformance test to find.

use std::fmt::Display;

use crate::geometry::{Length, Units};
use crate::rulebook::{Amount, PerSide, Sheet};
use crate::words::{agreeing, signed};

type Row = Vec<String>;

pub struct Places {
    sheet: Sheet,
    units: Units,
    texts: Vec<(&'static str, String)>,
    tables: Vec<(&'static str, Vec<Row>)>,
}

impl Places {
    pub fn new(sheet: Sheet, units: Units) -> Self {
        Self { sheet, units, texts: Vec::new(), tables: Vec::new() }
    }

    pub fn text(&mut self, name: &'static str, text: impl Display) {
        self.texts.push((name, text.to_string()));
    }

    pub fn units(&self) -> Units {
        self.units
    }

    pub fn length(&mut self, name: &'static str, length: Length) {
        self.text(name, self.units.label(length));
    }

    pub fn rows(&mut self, name: &'static str, rows: impl IntoIterator<Item = Row>) {
        self.tables.push((name, rows.into_iter().collect()));
    }

    /// Gives `{issued}` a row for each weapon that house rules hand out, and how many to a side.
    pub fn issued(&mut self, weapons: impl Iterator<Item = PerSide<u8>>) {
        let issued =
            self.sheet.weapons.iter().zip(weapons).filter(|(_, issued)| issued.0 != [0, 0]);
        let rows = issued.map(|(weapon, PerSide([blue, red]))| {
            vec![weapon.name.clone(), blue.to_string(), red.to_string()]
        });
        self.tables.push(("issued", rows.collect()));
    }

    pub(super) fn fill(&self, mut text: &str) -> String {
        let mut filled = String::new();
        while let Some((before, rest)) = text.split_once('{')
            && let Some((place, after)) = rest.split_once('}')
        {
            filled += before;
            filled += &self.text_for(place).unwrap_or_else(|| format!("{{{place}}}"));
            text = after;
        }
        filled + text
    }

    /// The rows that one row of a table stands for.
    pub(super) fn fill_row(&self, cells: &[&str]) -> Vec<Row> {
        if let [cell] = cells
            && let Some(rows) = self.rows_for(cell)
        {
            return rows.into();
        }
        let is_for_each_weapon = cells.iter().any(|cell| cell.contains("{weapons.*."));
        let row = |place: usize| {
            cells.iter().map(|cell| self.fill(&cell.replace('*', &place.to_string()))).collect()
        };
        if is_for_each_weapon {
            (0..self.sheet.weapons.len()).map(row).collect()
        } else {
            vec![cells.iter().map(|cell| self.fill(cell)).collect()]
        }
    }

    fn rows_for(&self, cell: &str) -> Option<&[Row]> {
        let name = cell.strip_prefix('{')?.strip_suffix('}')?;
        let given = self.tables.iter().find(|(given, _)| *given == name);
        given.map(|(_, rows)| &rows[..]).or_else(|| self.sheet.results(&name.into()))
    }

    fn text_for(&self, place: &str) -> Option<String> {
        if let Some((_, text)) = self.texts.iter().find(|(name, _)| *name == place) {
            return Some(text.clone());
        }
        let (key, style) = place.split_once(':').unwrap_or((place, ""));
        match (self.sheet.amount(&key.into())?, style) {
            (Amount::Whole(inches), "in") => Some(self.units.label(Length::inches(*inches))),
            (Amount::Whole(number), _) => styled(*number, style),
            (Amount::Length(length), "") => Some(self.units.label(*length)),
            (Amount::Name(name), "") => Some(name.clone()),
            (Amount::NoLimit, "") => Some("Any".into()),
            _ => None,
        }
    }
}

fn styled(number: i32, style: &str) -> Option<String> {
    if let Some(rest) = style.strip_prefix("0=") {
        let (zero, otherwise) = rest.split_once(':').unwrap_or((rest, ""));
        return if number == 0 { Some(zero.into()) } else { styled(number, otherwise) };
    }
    match style {
        "" => Some(number.to_string()),
        "+" => Some(signed(number)),
        nouns => {
            let (one, many) = nouns.split_once('/')?;
            Some(format!("{number} {}", agreeing(number.unsigned_abs() as usize, one, many)))
        }
    }
}
