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

/// "Lost" is true however it came about: by a ruling too, or in a save from the first release, by
/// leaving the table.
const LOST: Fate = Fate::new("Lost", Standing::Lost).told("is lost", "are lost");

static INFANTRY_LOST: Fate = LOST.inflicted(&["wipes out", "cuts down", "destroys"], "wiped out");
static TANK_LOST: Fate = LOST.inflicted(&["knocks out", "wrecks", "finishes off"], "knocked out");

static BROKEN_UP: Fate = Fate::new("Broken up", Standing::Lost).told("breaks up", "break up");
static BURNT_OUT: Fate = Fate::new("Burnt out", Standing::Lost).told("burns out", "burn out");

fn fate(board: &Board, unit: &Figure) -> &'static Fate {
    match (unit.model == Arm::Infantry.model(), board.get(unit.id, SUCCUMBED)) {
        _ if !unit.removed => &IN_ACTION,
        (true, false) => &INFANTRY_LOST,
        (true, true) => &BROKEN_UP,
        (false, false) => &TANK_LOST,
        (false, true) => &BURNT_OUT,
    }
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
