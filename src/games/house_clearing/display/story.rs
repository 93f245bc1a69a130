//! What became of each man, and the words for the story of a village.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;

pub static ACCOUNTING: Accounting = Accounting {
    casualties: Casualties { fate, ..Casualties::PLAIN },
    adjectives: ["Squad", "Enemy"],
    opening,
    highlight,
    draw_favours,
    ..Accounting::PLAIN
};

static IN_ACTION: Fate = Fate::new("In action", Standing::Fighting).in_the_end("Came through");

static AT_LARGE: Fate =
    Fate::new("At large", Standing::Fighting).told("is at large again", "are at large again");

static OUT_OF_ACTION: Fate = Fate::new("Out of action", Standing::Lost)
    .told("is out of action", "are out of action")
    .inflicted(&["brings down", "accounts for"], "brought down");

static KILLED: Fate = Fate::new("Killed", Standing::Lost);
static WOUNDED: Fate = Fate::new("Wounded", Standing::Lost);
static TAKEN: Fate = Fate::new("Taken prisoner", Standing::Lost).told("surrenders", "surrender");

fn fate(board: &Board, man: &Figure) -> &'static Fate {
    match man.side {
        _ if man.removed && board.get(man.id, KILLED_IN).is_some() => &KILLED,
        _ if man.removed && board.get(man.id, BACK_FOR) > 0 => &WOUNDED,
        _ if man.removed => &OUT_OF_ACTION,
        _ if board.has(man.id, PRISONER) => &TAKEN,
        SQUAD => &IN_ACTION,
        ENEMY => &AT_LARGE,
    }
}

fn opening(_: &Options, board: &Board) -> String {
    let men = ACCOUNTING.casualties.losses(board, SQUAD).of;
    let buildings = in_words(board.table().buildings().count(), "building", "buildings");
    format!(
        "A squad of {} is sent to clear a village of {buildings}. Nobody knows where the enemy is hiding.",
        spelt(men)
    )
}

fn highlight(fact: &Fact, board: &Board) -> Option<Highlight> {
    match *fact {
        Fact::Marked(Subject::Terrain(building), ENTERED) => {
            let is_inside = |man: &&Figure| man.side == SQUAD && man.place == Place::In(building);
            let actor = board.figures().iter().find(is_inside)?.id;
            Some(Highlight::Did { actor, verb: "leads the way into", object: building.into() })
        }
        Fact::Placed(Figure { id: figure, side: ENEMY, place, .. }) => {
            let verb = Phrase("is found", "are found");
            Some(Highlight::Befell { figure, verb, place: place.building() })
        }
        Fact::Marked(Subject::Figure(figure), RUNNING) => {
            let verb = Phrase("makes a run for it", "make a run for it");
            Some(Highlight::Befell { figure, verb, place: None })
        }
        _ => None,
    }
}

/// The squad must find every soldier to win. A blank that the clock discards is not drawn by chance.
fn draw_favours(latest: &Entry, card: Card) -> Option<Side> {
    (card != BLANK && latest.rule != Rule::Clock.id()).then_some(SQUAD)
}
