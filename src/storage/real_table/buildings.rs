//! The buildings on a real table, of which an umpire needs only the names and sizes.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::editing::{is_blank, is_same_name};
use crate::geometry::{BuildingSize, Table};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RealBuilding {
    /// Exactly as typed, so it may be blank or another's.
    pub name: String,
    pub size: BuildingSize,
}

/// A building is meant by its place in the form.
#[derive(Clone, Debug)]
pub enum BuildingChange {
    Name(usize, String),
    Size(usize, BuildingSize),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("buildings {} and {} are both called “{name}”; give one another name", places[0] + 1, places[1] + 1)]
pub struct NameClash {
    pub places: [usize; 2],
    name: String,
}

/// Empty until the player changes something. From then on every row is his, and outlasts a change
/// in the number of buildings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RealBuildings(Vec<RealBuilding>);

impl RealBuildings {
    /// With every row the player's, as [`Self::applied_to`] left them.
    pub fn of(described: &Table) -> Self {
        Self(Self::default().rows(described))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn change(&mut self, table: &Table, change: BuildingChange) {
        self.0 = self.all_rows(table);
        match change {
            BuildingChange::Name(place, name) if place < self.0.len() => self.0[place].name = name,
            BuildingChange::Size(place, size) if place < self.0.len() => self.0[place].size = size,
            _ => {}
        }
    }

    /// One for each of the table's buildings.
    pub fn rows(&self, table: &Table) -> Vec<RealBuilding> {
        let mut rows = self.all_rows(table);
        rows.truncate(table.buildings().count());
        rows
    }

    /// What each of the table's buildings is called in play. A blank is "House" and its number,
    /// or the next number that is free.
    pub fn names(&self, table: &Table) -> Vec<String> {
        let mut names: Vec<_> = self.all_rows(table).iter().map(|row| tidied(&row.name)).collect();
        let shown = table.buildings().count().min(names.len());
        for place in 0..shown {
            if is_blank(&names[place]) {
                let is_free = |free: &String| !names.iter().any(|name| is_same_name(name, free));
                let mut stand_ins = (place + 1..).map(|number| format!("House {number}"));
                names[place] = stand_ins.find(is_free).unwrap_or_default();
            }
        }
        names.truncate(shown);
        names
    }

    /// The first two buildings with one name. A table that he has not touched is taken as it is.
    pub fn clash(&self, table: &Table) -> Option<NameClash> {
        if self.is_empty() {
            return None;
        }
        let names = self.names(table);
        names.iter().enumerate().find_map(|(later, name)| {
            let earlier = names[..later].iter().position(|other| is_same_name(other, name))?;
            Some(NameClash { places: [earlier, later], name: names[earlier].clone() })
        })
    }

    /// The table with the player's names and sizes.
    pub fn applied_to(&self, table: &Table) -> Table {
        let mut described = table.clone();
        let buildings = described.terrain.iter_mut().filter(|piece| piece.is_building());
        for ((building, row), name) in buildings.zip(self.rows(table)).zip(self.names(table)) {
            building.name = name;
            if building.size() != row.size {
                building.resize(row.size);
            }
        }
        described
    }

    /// The player's rows, and then as many of the table's own buildings as are still wanted.
    fn all_rows(&self, table: &Table) -> Vec<RealBuilding> {
        let wanted = table.buildings().count().saturating_sub(self.0.len());
        let spare = table
            .buildings()
            .map(|id| RealBuilding { name: table[id].name.clone(), size: table[id].size() })
            .filter(|spare| !self.0.iter().any(|row| is_same_name(&row.name, &spare.name)));
        self.0.iter().cloned().chain(spare.take(wanted)).collect()
    }
}

/// With single spaces, and no longer than a table allows.
fn tidied(typed: &str) -> String {
    let words: Vec<_> = typed.split_whitespace().collect();
    words.join(" ").chars().take(Table::MAX_NAME).collect()
}
