//! The table and the miniatures that a player really has, which every umpired game starts from.

mod buildings;

use serde::{Deserialize, Serialize};

pub use buildings::{BuildingChange, NameClash, RealBuilding, RealBuildings};

use super::document::{FORMAT, write_document};
use crate::chance::Seed;
use crate::engine::{Mode, Setup};
use crate::geometry::Table;
use crate::is_default;
use crate::rulebook::{OptionSpec, Options, Scope, Title};

/// What is remembered for one game.
#[derive(Clone, Debug, PartialEq)]
pub struct RealTable {
    pub(super) title: &'static Title,
    /// Only those of the table and the forces.
    pub(super) options: Options,
    /// The seed of the table whose buildings he described. Another might lay more or fewer.
    layout: Option<Seed>,
    pub buildings: RealBuildings,
}

#[derive(Serialize, Deserialize)]
struct Document {
    sandtable: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    options: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    layout: Option<Seed>,
    #[serde(default, skip_serializing_if = "is_default")]
    buildings: RealBuildings,
}

impl RealTable {
    /// With nothing remembered.
    pub fn standard(title: &'static Title) -> Self {
        Self { title, options: Options::default(), layout: None, buildings: Default::default() }
    }

    pub fn is_standard(&self) -> bool {
        *self == Self::standard(self.title)
    }

    /// Whether a set-up is for the player's real table. A challenge is played as it was set.
    pub fn is_for(setup: &Setup) -> bool {
        setup.mode == Mode::Umpire && setup.to_beat.is_none()
    }

    /// Remembers an option as the set-up has it, if it is one of the table or the forces.
    pub fn note_option(&mut self, key: &str, setup: &Setup) {
        if let Some(spec) = remembered(self.title).find(|spec| spec.key == key) {
            self.options.copy(spec, &setup.options);
        }
    }

    /// Remembers a change to a building of `shown`, which is the [layout](Self::layout) or else the
    /// set-up's own, and with it the options that laid that table.
    pub fn note_building(&mut self, change: BuildingChange, shown: &Table, setup: &Setup) {
        self.note_layout(setup);
        self.buildings.change(shown, change);
    }

    /// A game is starting. Buildings that he takes as they were offered are his from then on.
    pub fn note_start(&mut self, shown: &Table, setup: &Setup) {
        if self.buildings.is_empty() && shown.buildings().next().is_some() {
            self.note_layout(setup);
            self.buildings = RealBuildings::of(shown);
        }
    }

    fn note_layout(&mut self, setup: &Setup) {
        if self.layout(setup).is_none() {
            self.layout = Some(setup.seed);
        }
        for spec in remembered(self.title).filter(|spec| spec.scope == Scope::Table) {
            self.options.copy(spec, &setup.options);
        }
    }

    /// Gives a set-up this table's options in place of its own.
    pub fn impose_on(&self, setup: &mut Setup) {
        remembered(self.title).for_each(|spec| setup.options.copy(spec, &self.options));
    }

    /// The table that his buildings stand on under a set-up's options, before they are named.
    pub fn layout(&self, setup: &Setup) -> Option<Table> {
        let table = self.title.rules.lay_table(self.layout?, &setup.options);
        Some(table).filter(|table| table.buildings().next().is_some())
    }

    /// The same with his names and sizes.
    pub fn described(&self, setup: &Setup) -> Option<Table> {
        Some(self.buildings.applied_to(&self.layout(setup)?))
    }

    /// An option that cannot be read is left at its default, and the rest is kept.
    pub(super) fn from_json(text: &str, title: &'static Title) -> Option<Self> {
        let Document { sandtable, options, layout, buildings } = serde_json::from_str(text).ok()?;
        let mut table = Self { layout, buildings, ..Self::standard(title) };
        for (key, value) in options {
            if remembered(title).any(|spec| spec.key == key) {
                table.options.set(title.options, &key, &value).ok();
            }
        }
        (sandtable <= FORMAT).then_some(table)
    }

    pub(super) fn to_json(&self) -> String {
        write_document(&Document {
            sandtable: FORMAT,
            options: self.options.written(),
            layout: self.layout,
            buildings: self.buildings.clone(),
        })
    }
}

fn remembered(title: &Title) -> impl Iterator<Item = &'static OptionSpec> + use<> {
    title.options.iter().filter(|spec| spec.scope != Scope::Game)
}
