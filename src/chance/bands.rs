//! A printed results table: "7 or less, nothing; 8 or 9, one card; …".

use std::fmt::Display;

use crate::words::capitalised;

/// Results by score. Rules, odds and the rule page all read the same one.
#[derive(Clone, Debug, PartialEq)]
pub struct Bands<T> {
    /// Each result with the highest score that gives it, lowest first.
    up_to: Vec<(i8, T)>,
    above: T,
}

/// One row of a table. An open end is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band<T> {
    pub from: Option<i32>,
    pub to: Option<i32>,
    pub result: T,
}

impl<T: Copy> Bands<T> {
    pub fn new(up_to: &[(i8, T)], above: T) -> Self {
        Self { up_to: up_to.to_vec(), above }
    }

    pub fn read(&self, score: i32) -> T {
        let row = self.up_to.iter().find(|(top, _)| score <= i32::from(*top));
        row.map_or(self.above, |(_, result)| *result)
    }

    /// Each row but the last, with the highest score that gives it.
    pub fn ends_mut(&mut self) -> &mut [(i8, T)] {
        &mut self.up_to
    }

    /// Whether each row ends at a higher score than the one before.
    pub fn is_in_order(&self) -> bool {
        self.up_to.is_sorted_by(|lower, higher| lower.0 < higher.0)
    }

    pub fn rows(&self) -> Vec<Band<T>> {
        let mut rows = Vec::new();
        let mut from = None;
        for &(top, result) in &self.up_to {
            rows.push(Band { from, to: Some(top.into()), result });
            from = Some(i32::from(top) + 1);
        }
        rows.push(Band { from, to: None, result: self.above });
        rows
    }

    /// The scores and result of each row, as the rule page prints them.
    pub fn in_words(&self) -> Vec<Vec<String>>
    where
        T: Display,
    {
        let cells = |row: Band<T>| vec![row.scores(), capitalised(&row.result.to_string())];
        self.rows().into_iter().map(cells).collect()
    }
}

impl<T> Band<T> {
    /// The scores in words: "2 or less", "3–7", "10 or more".
    pub fn scores(&self) -> String {
        match (self.from, self.to) {
            (None, Some(to)) => format!("{to} or less"),
            (Some(from), None) => format!("{from} or more"),
            (Some(from), Some(to)) if from == to => from.to_string(),
            (Some(from), Some(to)) => format!("{from}–{to}"),
            (None, None) => "any".into(),
        }
    }
}
