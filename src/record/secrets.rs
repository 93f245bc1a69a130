//! What one side may be shown of a board and of the facts that change it.

use crate::table::{Board, Card, Fact, Figure, Model, Place, Side, Subject};

/// Whether a side could watch this happen. `board` is the one that the fact led to.
pub fn is_seen(fact: &Fact, board: &Board, viewer: Side) -> bool {
    let knows = |id| board.figure(id).is_some_and(|figure| figure.is_known_to(viewer));
    match fact {
        Fact::TurnBegan(_) | Fact::Chapter(_) | Fact::Relaid(_) => true,
        Fact::Placed(figure) => figure.is_known_to(viewer),
        Fact::Moved { figure, .. }
        | Fact::Faced(figure, _)
        | Fact::Removed(figure)
        | Fact::Restored(figure)
        | Fact::Revealed(figure) => knows(*figure),
        Fact::Marked(on, _) | Fact::Unmarked(on, _) | Fact::Counted(on, ..) => match *on {
            Subject::Figure(figure) => knows(figure),
            Subject::Terrain(_) => true,
        },
        Fact::Stacked(..) | Fact::Drew(..) => false,
        Fact::Noted(entry) => entry.is_known_to(viewer),
    }
}

/// The board with its secrets wiped. Piles keep their sizes, and figures their ids.
pub fn as_seen(board: &Board, viewer: Side) -> Board {
    let mut seen = Board::new(board.ground().clone());
    for fact in board.as_facts() {
        let fact = match fact {
            fact if is_seen(&fact, board, viewer) => fact,
            Fact::Placed(figure) => Fact::Placed(stand_in(&figure)),
            Fact::Stacked(pile, cards) => Fact::Stacked(pile, vec![Card(0); cards.len()]),
            _ => continue,
        };
        // Facts taken from a sound board cannot fail.
        seen.apply(&fact).ok();
    }
    seen
}

fn stand_in(concealed: &Figure) -> Figure {
    let nobody = Figure::new(concealed.id, concealed.side, "", "", Model::Rifle, Place::Unmeasured);
    Figure { concealed: true, ..nobody }
}
