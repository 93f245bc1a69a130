//! The one gate for secrets: who is looking, and what he may be shown.

use std::borrow::Cow;
use std::ops::Deref;

use super::{Board, Entry, Fact, Figure, Paper, Side, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Side(Side),
    /// Anyone at all, and so either side.
    Public,
}

impl From<Side> for Viewer {
    fn from(side: Side) -> Self {
        Self::Side(side)
    }
}

impl Viewer {
    /// The side of the table that he looks from. The public stands behind Blue.
    pub fn near_side(self) -> Side {
        match self {
            Self::Side(side) => side,
            Self::Public => Side::Blue,
        }
    }

    pub fn knows(self, figure: &Figure) -> bool {
        !figure.concealed || self == figure.side.into()
    }

    pub fn may_read(self, entry: &Entry) -> bool {
        entry.only_for.is_none_or(|reader| self == reader.into())
    }

    /// Whether he could watch this happen. `board` is the one that the fact led to.
    pub fn sees(self, fact: &Fact, board: &Board) -> bool {
        let knows = |id| board.figure(id).is_some_and(|figure| self.knows(figure));
        match fact {
            Fact::TurnBegan(_)
            | Fact::Chapter(_)
            | Fact::Relaid(_)
            | Fact::Rearranged(..)
            | Fact::Wrote(Paper::Loose(_), _) => true,
            Fact::Placed(figure) => self.knows(figure),
            Fact::Moved { figure, .. }
            | Fact::Altered(Figure { id: figure, .. })
            | Fact::Wrote(Paper::On(figure), _)
            | Fact::Faced(figure, _)
            | Fact::Removed(figure)
            | Fact::Restored(figure)
            | Fact::Revealed(figure) => knows(*figure),
            Fact::Marked(on, _) | Fact::Unmarked(on, _) | Fact::Counted(on, ..) => match *on {
                Subject::Figure(figure) => knows(figure),
                Subject::Terrain(_) => true,
            },
            Fact::Attacked(attack) => knows(attack.on) && attack.by.figure().is_none_or(knows),
            Fact::Directed(directions) => directions.figures.iter().copied().all(knows),
            Fact::Stacked(..) | Fact::Drew(..) | Fact::LeftToTheBot(_) => false,
            Fact::Noted(entry) => self.may_read(entry),
        }
    }
}

/// A board with everything removed that its viewer may not know. Whatever draws or exports a game
/// takes one of these, and so cannot leak.
#[derive(Clone, Debug, PartialEq)]
pub struct VisibleBoard {
    board: Board,
    viewer: Viewer,
}

impl Board {
    /// Piles keep their sizes, and hidden figures their ids.
    pub fn seen_by(&self, viewer: impl Into<Viewer>) -> VisibleBoard {
        let viewer = viewer.into();
        let mut board = Cow::into_owned(self.without_figures_hidden_from(viewer));
        board.turn_the_cards_face_down();
        VisibleBoard { board, viewer }
    }
}

impl VisibleBoard {
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The figures that the viewer knows of, casualties included.
    pub fn known_figures(&self) -> impl Iterator<Item = &Figure> {
        self.figures().iter().filter(|figure| self.viewer.knows(figure))
    }
}

impl Deref for VisibleBoard {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.board
    }
}
