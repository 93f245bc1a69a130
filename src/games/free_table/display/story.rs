//! What became of each figure.

use crate::games::free_table::prelude::*;

pub static ACCOUNTING: Accounting = Accounting {
    casualties: Casualties { fate, is_counted: belongs },
    adjectives: ["Your", "Enemy"],
    figure: ["figure", "figures"],
    is_listed: belongs,
    highlight,
    opening: |_, _| "This game is played by the player’s own rules.".into(),
    ..Accounting::PLAIN
};

static IN_ACTION: Fate = Fate::new("In action", Standing::Fighting);
static NOT_FOUND: Fate = Fate::new("Not yet found", Standing::Fighting).in_the_end("Never found");
static LEFT: Fate =
    Fate::new("Left the table", Standing::Out).told("leaves the table", "leave the table");
static OUT_OF_ACTION: Fate =
    Fate::new("Out of action", Standing::Lost).told("is out of action", "are out of action");

fn belongs(board: &Board, figure: &Figure) -> bool {
    is_troops(figure) && !board.get(figure.id, IS_DELETED)
}

fn fate(board: &Board, figure: &Figure) -> &'static Fate {
    match figure.place {
        _ if figure.removed => &OUT_OF_ACTION,
        _ if [ENEMY_CARD, BLIND_CARD].iter().any(|&card| board.get(figure.id, card) != 0) => {
            &NOT_FOUND
        }
        Place::Away if belongs(board, figure) => &LEFT,
        _ => &IN_ACTION,
    }
}

fn highlight(fact: &Fact, _: &Board) -> Option<Highlight> {
    match *fact {
        Fact::Counted(Subject::Figure(figure), card, 0)
            if [ENEMY_CARD.counter, BLIND_CARD.counter].contains(&card) =>
        {
            Some(Highlight::Befell { figure, verb: Phrase("is found", "are found"), place: None })
        }
        _ => None,
    }
}
