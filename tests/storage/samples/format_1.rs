//! A sample states a digest of its board's facts, as format 1 spelt and ordered them.

use sandtable::internal::arrange::Arrange;
use sandtable::internal::board::{Fact, Subject};
use serde_json::{Value, json};

const MARKERS: &str = "prisoner escaped routing neutralized immobilised gun-out suppressed stunned \
    wounded fighting carrying guarding fleeing rallied leader primed aiming grouped motivated \
    exposed advancing holding hiding cautious loading running resting ill under-fire at-window \
    acted entered";
const COUNTERS: &str = "searches searches-left discovered surrendered recovery rating levels \
    levels-lost loss-points suppressions casualty-markers entry-point";

fn place_in(words: &str, id: &Value) -> Option<usize> {
    words.split(' ').position(|word| id == word)
}

/// The number by which a game knew a field of its records.
fn own_number(game: &str, id: &Value) -> Option<usize> {
    if let Some(week) = id.as_str()?.strip_prefix("rating-after/") {
        return Some(10 + week.parse::<usize>().unwrap());
    }
    let fields = match game {
        "firefight" if id == "weapon" => return Some(0),
        "firefight" => {
            "role grenades moved showed fired shot-at volume task-place task-leader has-gun load \
             removal posted quality"
        }
        "kokoda" => {
            "first-rating weeks-missed weeks-out battles felled thrown died captured arms falls"
        }
        "krip-to-pril" => "checks-due profile last-levels",
        _ => "",
    };
    place_in(fields, id)
}

pub fn in_format_1(game: &str, facts: &[Fact]) -> Value {
    let (mut figures, mut rest) = (Vec::new(), Vec::new());
    let mut markers: Vec<((Subject, Option<usize>), &Fact)> = Vec::new();
    let mut counters: Vec<((Subject, usize), Value, i16)> = Vec::new();
    for fact in facts {
        match *fact {
            Fact::Placed(ref figure) => {
                let mut placed = json!(fact);
                if game == "rearguard" {
                    placed["placed"]["model"] = json!({"element": figure.model});
                }
                figures.push(placed);
            }
            Fact::Marked(on, marker) => {
                markers.push(((on, place_in(MARKERS, &json!(marker))), fact))
            }
            Fact::Counted(on, counter, value) => {
                let id = json!(counter);
                let value = if id == "role" { value * 100 } else { value };
                let (rank, id) = match own_number(game, &id) {
                    Some(own) => (100 + own, json!({"own": own})),
                    None => (place_in(COUNTERS, &id).unwrap_or(usize::MAX), id),
                };
                // A role and a weapon were added together.
                match counters.iter_mut().find(|it| it.0 == (on, rank) && it.1 == id) {
                    Some((.., role)) => *role += value,
                    None => counters.push(((on, rank), id, value)),
                }
            }
            _ => rest.push(json!(fact)),
        }
    }
    markers.arrange_by_key(|marker| marker.0);
    counters.arrange_by_key(|counter| counter.0);
    let markers = markers.iter().map(|(_, fact)| json!(fact));
    let counters = counters.iter().map(|((on, _), id, value)| json!({"counted": [on, id, value]}));
    figures.into_iter().chain(markers).chain(counters).chain(rest).collect()
}
