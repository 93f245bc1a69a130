//! What became of each man, and the words for the story of a battle or a campaign.

use crate::engine::campaign::StruckOff;
use crate::games::kokoda::prelude::*;

pub static ACCOUNTING: Accounting = Accounting {
    casualties: Casualties { fate, is_counted: |_, figure| Vehicle::of(figure.model).is_none() },
    adjectives: ["Australian", "Japanese"],
    losses_are: ", dead or captured",
    opening,
    name_of,
    worn_down: Some("hit"),
    high_cards_help: true,
    ..Accounting::PLAIN
};

static SERVING: Fate = Fate::new("Serving", Standing::Fighting).in_the_end("Came through");
static UNTRIED: Fate = Fate::new("Has not fought", Standing::Fighting).in_the_end("Did not fight");

/// Only the dead and the captured are losses. A man at zero usually lives.
static FALLEN: Fate = Fate::new("Down", Standing::Out)
    .in_the_end("Carried in, and lived")
    .told("goes down", "go down")
    .inflicted(&["puts down", "drops"], "put down");

static KNOCKED_OUT: Fate = Fate::new("Knocked out", Standing::Out)
    .told("is knocked out", "are knocked out")
    .inflicted(&["knocks out"], "knocked out");

static DIED: Fate =
    Fate::new("Died of wounds", Standing::Lost).told("dies of his wounds", "die of their wounds");

/// The outcome of the battle tells of it.
static CAPTURED: Fate = Fate::new("Taken prisoner", Standing::Lost);

fn fate(board: &Board, figure: &Figure) -> &'static Fate {
    let has = |how: StruckOff| board.get(figure.id, how).is_some();
    match (figure.removed, Vehicle::of(figure.model)) {
        _ if has(DIED_IN_WEEK) => &DIED,
        _ if has(CAPTURED_IN_WEEK) => &CAPTURED,
        (true, Some(_)) => &KNOCKED_OUT,
        (true, None) => &FALLEN,
        (false, None) if board.get(figure.id, BATTLES) <= 0 => &UNTRIED,
        (false, _) => &SERVING,
    }
}

fn opening(_: &Options, board: &Board) -> String {
    let aim = match board.chapter() {
        Some(_) => "Each week’s winner pushes the front towards the other’s headquarters.",
        None => "One battle will settle it.",
    };
    format!("An Australian platoon and a Japanese one meet on the Kokoda Trail. {aim}")
}

/// "the Stuart tank", lest it read as a man.
fn name_of(figure: &Figure, _: Mention) -> String {
    match Vehicle::of(figure.model) {
        Some(_) => format!("the {} {}", figure.name, figure.role.to_lowercase()),
        None => figure.name.to_string(),
    }
}
