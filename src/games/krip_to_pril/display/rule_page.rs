//! What `rules.md` and `reference.md` cannot read straight from the numbers.

use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::casualty_markers::marker_table;

pub fn fill(numbers: &Numbers, places: &mut Places) {
    places.rows("stop_chances", stop_chances(numbers));
    places.rows("marker_costs", marker_table(numbers).in_words());
    places.text("british_fifths", spelt(numbers.forces.british_fifths.into()));
    places.issued(numbers.unit_types.iter().map(|unit| unit.issued));
}

fn stop_chances(numbers: &Numbers) -> Vec<Vec<String>> {
    // In millionths, which is exact for the standard steps.
    let mut reached: u32 = 1_000_000;
    let mut rows = Vec::new();
    for unit in 1..=10 {
        let stop = numbers.chosen_units.stop_chance(unit);
        rows.push(vec![unit.to_string(), percentage(reached), format!("{stop}%")]);
        reached = reached * u32::from((100 - stop).unsigned_abs()) / 100;
        if reached == 0 {
            break;
        }
    }
    rows
}

/// "48%", "19.2%", "3.84%".
fn percentage(millionths: u32) -> String {
    let digits = format!("{}.{:02}", millionths / 10_000, millionths % 10_000 / 100);
    format!("{}%", digits.trim_end_matches('0').trim_end_matches('.'))
}
