//! The fields for the names and sizes of a real table's buildings.

use sandtable::internal::geometry::{BuildingSize, Table};
use sandtable::internal::storage::{BuildingChange, RealBuildings};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::widgets::switch;

const SIZE_NAMES: [&str; 3] = ["Small", "Medium", "Large"];

/// The id of the message that says which two names are the same.
pub const CLASH: &str = "name-clash";

pub fn fields(
    buildings: &RealBuildings,
    table: &Table,
    on_change: &Callback<BuildingChange>,
) -> Html {
    let sizes: Vec<_> = BuildingSize::ALL.into_iter().zip(SIZE_NAMES).collect();
    let clash = buildings.clash(table);
    let rows = buildings.rows(table).into_iter().zip(buildings.names(table));
    let rows = rows.enumerate().map(|(place, (row, name_in_play))| {
        let clashes = clash.as_ref().is_some_and(|clash| clash.places.contains(&place));
        let resize = on_change.reform(move |size| BuildingChange::Size(place, size));
        let rename = on_change.reform(move |event: InputEvent| {
            BuildingChange::Name(place, event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <div class="row">
                <input
                    aria-label={format!("Name of building {}", place + 1)}
                    aria-invalid={clashes.then_some("true")}
                    aria-describedby={clashes.then_some(CLASH)}
                    value={row.name}
                    placeholder={name_in_play}
                    maxlength={Table::MAX_NAME.to_string()}
                    autocomplete="off"
                    onfocus={|focus: FocusEvent| focus.target_unchecked_into::<HtmlInputElement>().select()}
                    oninput={rename}
                />
                {switch(&format!("Size of building {}", place + 1), &sizes, row.size, &resize)}
            </div>
        }
    });
    html! {
        <fieldset class="real-buildings">
            <legend>{"Names and sizes"}</legend>
            <p class="secondary">{"Call each one whatever you know it by on your table."}</p>
            {for rows}
        </fieldset>
    }
}
