//! The words for the story of a firefight.

use crate::games::firefight::options::{SCENARIO, Scenario};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::out_of_action::FATES;

pub static ACCOUNTING: Accounting = Accounting {
    casualties: FATES,
    adjectives: ["Allied", "German"],
    opening,
    name_of,
    highlight,
    close_combat: Some("in close combat"),
    ..Accounting::PLAIN
};

fn opening(options: &Options, board: &Board) -> String {
    let strength = |side| FATES.losses(board, side).of;
    let allies = in_words(strength(ALLIES), "Allied soldier", "Allied soldiers");
    let germans = in_words(strength(GERMANS), "German", "Germans");
    let situation = match SCENARIO.of(options) {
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
