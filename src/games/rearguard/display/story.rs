//! What became of each element, and the words for the story of the rout.

use crate::games::rearguard::prelude::*;

pub static ACCOUNTING: Accounting = Accounting {
    casualties: Casualties { fate, ..Casualties::PLAIN },
    adjectives: ["Army", "Pursuit"],
    figure: ["element", "elements"],
    who: "which",
    type_of: |element| Troop::of(element).map(Troop::name).unwrap_or_default().into(),
    opening: |_, _| {
        "The battle is lost, and the army is streaming back to the only bridge with the pursuit \
         behind it. Evalon turns to save what he can."
            .into()
    },
    name_of,
    highlight,
    close_combat: None,
    ..Accounting::PLAIN
};

static RETREATING: Fate = Fate::new("Not yet over", Standing::Fighting).in_the_end("Left behind");
static PURSUING: Fate = Fate::new("In pursuit", Standing::Fighting);

static OVER: Fate = Fate::new("Escaped over the bridge", Standing::Out)
    .told("gets over the bridge", "get over the bridge");

static DESTROYED: Fate = Fate::new("Destroyed", Standing::Lost)
    .told("is destroyed", "are destroyed")
    .inflicted(&["destroys", "cuts down"], "destroyed");

static FLOWN: Fate = Fate::new("Flew away", Standing::Lost)
    .told("flies away for good", "fly away for good")
    .inflicted(&["drives off"], "driven off");

static CROSSED: Fate =
    Fate::new("Crossed the bridge", Standing::Out).told("crosses the bridge", "cross the bridge");

fn fate(board: &Board, element: &Figure) -> &'static Fate {
    match (element.side, element.place) {
        _ if element.removed => &DESTROYED,
        (ARMY, Place::Away) => &OVER,
        (ARMY, _) => &RETREATING,
        (PURSUIT, _) if board.has(element.id, ESCAPED) => &CROSSED,
        (PURSUIT, Place::Away) if Troop::of(element) == Some(Troop::Dragon) => &FLOWN,
        (PURSUIT, Place::Away) => &CROSSED,
        (PURSUIT, _) => &PURSUING,
    }
}

/// Whether an element is one creature or person, and not a body of troops.
fn is_an_individual(element: &Figure) -> bool {
    use Troop::{Behemoth, Cleric, Dragon, Hero};
    matches!(Troop::of(element), Some(Hero | Dragon | Behemoth | Cleric))
}

fn name_of(element: &Figure, _: Mention) -> String {
    let article = if is_an_individual(element) && element.id != EVALON { "the " } else { "" };
    format!("{article}{}", element.name)
}

fn highlight(fact: &Fact, _: &Board) -> Option<Highlight> {
    match *fact {
        Fact::Marked(object @ Subject::Figure(_), RALLIED) => {
            Some(Highlight::Did { actor: EVALON, verb: "rallies", object })
        }
        Fact::Placed(ref element) if element.side == PURSUIT && is_an_individual(element) => {
            let verb = Phrase("joins the pursuit", "join the pursuit");
            Some(Highlight::Befell { figure: element.id, verb, place: None })
        }
        _ => None,
    }
}
