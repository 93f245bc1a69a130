//! The player's own tables, each under its name.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{NotSaved, Shelf, Store};
use crate::engine::{BadName, checked_name};
use crate::geometry::{BadTable, Table};
use crate::storage::document::write_document;

pub const TABLE: &str = "sandtable.table.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptTable {
    pub name: String,
    pub table: Table,
}

#[derive(Clone, Debug, PartialEq, Error)]
pub enum TableNotKept {
    #[error(transparent)]
    Name(#[from] BadName),
    #[error(transparent)]
    Table(#[from] BadTable),
    #[error("{}", NotSaved::Full)]
    Full,
}

impl<S: Store> Shelf<S> {
    /// In the order of their names.
    pub fn tables(&self) -> Vec<KeptTable> {
        let mut tables: Vec<KeptTable> = Vec::new();
        for kept in self.keys(TABLE).iter().filter_map(|key| self.table(&key[TABLE.len()..])) {
            let name = kept.name.to_ascii_lowercase();
            let at = tables.partition_point(|other| other.name.to_ascii_lowercase() <= name);
            tables.insert(at, kept);
        }
        tables
    }

    /// Replaces any table of the same name.
    pub fn keep_table(&self, kept: &KeptTable) -> Result<(), TableNotKept> {
        let key = table_key(checked_name(&kept.name)?);
        kept.table.validate()?;
        self.store.set(&key, &write_document(&kept.table)).map_err(|_| TableNotKept::Full)
    }

    pub fn discard_table(&self, name: &str) {
        self.store.remove(&table_key(name.trim()));
    }

    fn table(&self, name: &str) -> Option<KeptTable> {
        let table: Table = serde_json::from_str(&self.store.get(&table_key(name))?).ok()?;
        table.validate().is_ok().then(|| KeptTable { name: name.into(), table })
    }
}

pub fn table_key(name: &str) -> String {
    format!("{TABLE}{name}")
}
