//! What a rule may change during one step: the game's state, and the board through the referee.

use super::{Next, Order, Rulebook, View};
use crate::board::{Entry, FigureId, Side, Subject, Weight};
use crate::named::Named;
use crate::referee::{Referee, Step};

pub struct Play<'a, 'r, G: Rulebook> {
    pub numbers: &'a G::Numbers,
    pub state: &'a mut G,
    pub referee: &'a mut Referee<'r>,
}

impl<G: Rulebook> Play<'_, '_, G> {
    /// The referee's own view, hidden figures and all.
    pub fn view(&self) -> View<'_, G> {
        View::new(self.numbers, self.state, self.referee.seen_in_full())
    }

    pub fn view_of(&self, side: Side) -> View<'_, G> {
        View::new(self.numbers, self.state, self.referee.seen_by(side))
    }

    /// Checks an order against what its side knows, and carries it out.
    pub fn obey(&mut self, order: &Order) -> Step<()> {
        let view = match G::next(&self.view()) {
            Next::Decision(side) => self.view_of(side),
            Next::Automatic | Next::Over => self.view(),
        };
        let plan = G::check(&view, order)?;
        G::carry_out(self, order, plan)
    }

    /// A figure or a piece as a sentence names it.
    pub fn name(&self, subject: impl Into<Subject>) -> String {
        self.referee.seen_in_full().name(subject)
    }

    /// A log entry that begins with a figure's name. If he is hidden, only his side may read it.
    pub fn entry(&self, figure: FigureId, does: &str, rule: impl Named) -> Entry {
        self.referee.entry_about(figure, does).rule(rule)
    }

    /// A log entry for the first of some figures. It is kept from the enemy if any is hidden.
    pub fn entry_for(
        &self,
        figures: &[FigureId],
        title: impl Into<String>,
        rule: impl Named,
    ) -> Entry {
        let seen = self.referee.seen_in_full();
        let side = figures.first().map(|&figure| seen[figure].side);
        let only_for = side.filter(|_| figures.iter().any(|&figure| seen[figure].concealed));
        Entry { side, title: title.into(), only_for, ..Entry::default() }.rule(rule)
    }

    /// Logs something that a figure does, which the player should not miss.
    pub fn announce(&mut self, figure: FigureId, does: &str, rule: impl Named) {
        self.referee.note(self.entry(figure, does, rule).weight(Weight::Notable));
    }
}
