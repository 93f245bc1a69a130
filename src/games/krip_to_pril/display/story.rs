//! What became of each unit, and the words for the story of the battle.

use crate::games::krip_to_pril::prelude::*;

pub static ACCOUNTING: Accounting = Accounting {
    casualties: Casualties { fate, ..Casualties::PLAIN },
    adjectives: ADJECTIVES,
    figure: ["unit", "units"],
    who: "which",
    opening,
    name_of,
    close_combat: Some("in the assault"),
    worn_down: Some("mauled"),
    draw_favours: |_, card| Call::on(card).map(|call| call.side),
    ..Accounting::PLAIN
};

static IN_ACTION: Fate = Fate::new("In action", Standing::Fighting).in_the_end("Came through");

static LOST: Fate = Fate::new("Lost", Standing::Lost)
    .told("is lost", "are lost")
    .inflicted(&["destroys", "finishes off"], "destroyed");

fn fate(_: &Board, unit: &Figure) -> &'static Fate {
    if unit.removed { &LOST } else { &IN_ACTION }
}

fn opening(_: &Options, board: &Board) -> String {
    let strength = |side| ACCOUNTING.casualties.losses(board, side).of;
    format!(
        "{} must take both towns, or break the British line, which has {} to hold it.",
        capitalised(&in_words(strength(GERMANS), "German unit", "German units")),
        spelt(strength(BRITISH))
    )
}

/// "Tiger (German heavy tank)", and afterwards "Tiger".
fn name_of(unit: &Figure, mention: Mention) -> String {
    let side = adjective(unit.side);
    match mention {
        Mention::First => format!("{} ({side} {})", unit.name, unit.role.to_lowercase()),
        Mention::Later => unit.name.to_string(),
    }
}
