//! One guess at all that a viewer cannot see.

use super::{BadFact, Board, Card, Fact, Figure, Pile, VisibleBoard};

/// It must agree with everything that he has seen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deal {
    /// A pile that is not here is empty.
    pub piles: Vec<(Pile, Vec<Card>)>,
    /// Each takes the place of the hidden figure with its id.
    pub figures: Vec<Figure>,
    /// Their markers and records.
    pub facts: Vec<Fact>,
}

impl VisibleBoard {
    /// A whole board, which owes nothing to the real one's secrets.
    pub fn dealt(&self, deal: Deal) -> Result<Board, BadFact> {
        let mut board = self.with_other_secrets(deal.figures)?;
        let piles = deal.piles.into_iter().map(|(pile, cards)| Fact::Stacked(pile, cards));
        piles.chain(deal.facts).try_for_each(|fact| board.apply(&fact))?;
        Ok(board)
    }
}
