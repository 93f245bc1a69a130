//! The buildings on a real table, of which an umpire needs only the names and sizes.

use sandtable::internal::geometry::{BuildingSize, Table};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::widgets::switch;

const SIZE_NAMES: [&str; 3] = ["Small", "Medium", "Large"];

/// A building is meant by its place in the form.
#[derive(Clone)]
pub enum Change {
    Name(usize, String),
    Size(usize, BuildingSize),
}

#[derive(Clone)]
struct Row {
    name: String,
    size: BuildingSize,
}

/// Empty until the player changes something. From then on every row is his, and outlasts a change
/// in the number of buildings.
#[derive(Default)]
pub struct RealBuildings(Vec<Row>);

impl RealBuildings {
    /// With every row the player's, as [`Self::applied_to`] left them.
    pub fn of(described: &Table) -> Self {
        Self(Self::default().rows(described))
    }

    pub fn change(&mut self, table: &Table, change: Change) {
        self.0 = self.rows(table);
        match change {
            Change::Name(place, name) if place < self.0.len() => self.0[place].name = name,
            Change::Size(place, size) if place < self.0.len() => self.0[place].size = size,
            _ => {}
        }
    }

    /// The table with the player's names and sizes, if he has given any.
    pub fn applied_to(&self, table: &Table) -> Option<Table> {
        if self.0.is_empty() {
            return None;
        }
        let mut described = table.clone();
        let buildings = described.terrain.iter_mut().filter(|piece| piece.is_building());
        for (place, (building, row)) in buildings.zip(self.rows(table)).enumerate() {
            building.name = match row.name.trim() {
                "" => stand_in(place),
                name => name.into(),
            };
            if building.size() != row.size {
                building.resize(row.size);
            }
        }
        Some(described)
    }

    pub fn draw(&self, table: &Table, on_change: &Callback<Change>) -> Html {
        let rows = self.rows(table).into_iter().take(table.buildings().count());
        html! {
            <fieldset class="real-buildings">
                <legend>{"Names and sizes"}</legend>
                <p class="secondary">{"Call each one whatever you know it by on your table."}</p>
                {for rows.enumerate().map(|(place, row)| row.draw(place, on_change))}
            </fieldset>
        }
    }

    /// The player's rows, and then as many of the table's own buildings as are still wanted.
    fn rows(&self, table: &Table) -> Vec<Row> {
        let wanted = table.buildings().count().saturating_sub(self.0.len());
        let spare = table
            .buildings()
            .map(|id| Row { name: table[id].name.clone(), size: table[id].size() })
            .filter(|spare| self.0.iter().all(|row| row.name != spare.name));
        self.0.iter().cloned().chain(spare.take(wanted)).collect()
    }
}

impl Row {
    fn draw(self, place: usize, on_change: &Callback<Change>) -> Html {
        let sizes: Vec<_> = BuildingSize::ALL.into_iter().zip(SIZE_NAMES).collect();
        let resize = on_change.reform(move |size| Change::Size(place, size));
        let rename = on_change.reform(move |event: InputEvent| {
            Change::Name(place, event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <div class="row">
                <input
                    aria-label={format!("Name of building {}", place + 1)}
                    value={self.name}
                    placeholder={stand_in(place)}
                    maxlength={Table::MAX_NAME.to_string()}
                    autocomplete="off"
                    onfocus={|focus: FocusEvent| focus.target_unchecked_into::<HtmlInputElement>().select()}
                    oninput={rename}
                />
                {switch(&format!("Size of building {}", place + 1), &sizes, self.size, &resize)}
            </div>
        }
    }
}

/// For a building whose name is left blank.
fn stand_in(place: usize) -> String {
    format!("House {}", place + 1)
}
