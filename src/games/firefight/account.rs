//! What became of each man, and the words for the story of a firefight.

use super::kit::Role;
use super::options;
use super::pieces::{ALLIES, ESCAPED, GERMANS, LOAD, REMOVAL, ROLE, ROUTING, Removal, WOUNDED};
use super::scenario::Scenario;
use crate::rulebook::prelude::*;

pub static ACCOUNTING: Accounting = Accounting {
    casualties: Casualties { fate, is_counted: |board, man| !is_a_stretcher_case(board, man) },
    adjectives: ["Allied", "German"],
    opening,
    name_of,
    highlight,
    close_combat: Some("in close combat"),
    ..Accounting::PLAIN
};

static IN_ACTION: Fate = Fate::new("In action", Standing::Fighting).in_the_end("Came through");
static HURT: Fate = Fate::new("Wounded", Standing::Fighting);
static IN_ROUT: Fate = Fate::new("Routing", Standing::Lost).told("routs", "rout");
static FLED: Fate =
    Fate::new("Fled the field", Standing::Lost).told("flees the field", "flee the field");
static TAKEN: Fate =
    Fate::new("Taken prisoner", Standing::Lost).told("is taken prisoner", "are taken prisoner");
static KILLED: Fate = Fate::new("Killed", Standing::Lost)
    .told("is killed", "are killed")
    .inflicted(&["kills", "cuts down", "accounts for"], "killed");
static THROUGH: Fate =
    Fate::new("Broke through", Standing::Out).told("breaks through", "break through");
static LYING_OUT: Fate =
    Fate::new("Not yet brought in", Standing::Out).in_the_end("Not brought in");
static BROUGHT_IN: Fate =
    Fate::new("Brought in", Standing::Out).told("is brought in", "are brought in");

fn is_a_stretcher_case(board: &Board, man: &Figure) -> bool {
    board.get(man.id, ROLE) == Role::Casualty
}

fn fate(board: &Board, man: &Figure) -> &'static Fate {
    if man.removed {
        return match board.get(man.id, REMOVAL) {
            Removal::Dead => &KILLED,
            Removal::Taken => &TAKEN,
            Removal::Fled => &FLED,
        };
    }
    match (is_a_stretcher_case(board, man), board.has(man.id, ESCAPED)) {
        (true, true) => &BROUGHT_IN,
        (true, false) => &LYING_OUT,
        (false, true) => &THROUGH,
        _ if board.has(man.id, ROUTING) => &IN_ROUT,
        _ if board.has(man.id, WOUNDED) => &HURT,
        _ => &IN_ACTION,
    }
}

fn opening(options: &Options, board: &Board) -> String {
    let strength = |side| ACCOUNTING.casualties.losses(board, side).of;
    let allies = in_words(strength(ALLIES), "Allied soldier", "Allied soldiers");
    let germans = in_words(strength(GERMANS), "German", "Germans");
    let situation = match options::scenario(options) {
        Scenario::Meeting => format!("it is a chance meeting, {allies} against {germans}"),
        Scenario::Attack => format!("the Germans lie hidden, and the attack falls to {allies}"),
        Scenario::Centre => format!("{allies} and {germans} both want the middle of the field"),
        Scenario::Breakthrough => format!("{allies} must find a way past {germans}"),
        Scenario::Wounded => {
            format!("{allies} must bring in their wounded, under the guns of {germans}")
        }
        Scenario::Officer => format!("{allies} must get the officer from among {germans}"),
    };
    sentence(&situation)
}

fn name_of(man: &Figure, mention: Mention) -> String {
    match (mention, man.model) {
        (Mention::First, Model::LMG | Model::MACHINE_GUN) => {
            format!("{} gunner {}", man.role, man.name)
        }
        _ => man.name.to_string(),
    }
}

fn highlight(fact: &Fact, board: &Board) -> Option<Highlight> {
    match *fact {
        Fact::Attacked(Attack { by: Attacker::Figure(actor), on, harm: Harm::Hurt, .. }) => {
            Some(Highlight::Did { actor, verb: "wounds", object: on.into() })
        }
        Fact::Revealed(figure) => {
            let place = board[figure].place.building();
            Some(Highlight::Befell { figure, verb: Phrase("is spotted", "are spotted"), place })
        }
        Fact::Counted(Subject::Figure(actor), counter, load) if counter == LOAD.counter => {
            let casualty = board.figure(FigureId::from_count(load))?;
            Some(Highlight::Did { actor, verb: "picks up", object: casualty.id.into() })
        }
        _ => None,
    }
}
