//! A week begins, the tired are rested, and the track moves on.

use crate::engine::campaign::open_chapter;
use crate::games::kokoda::pieces::RESTING;
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::soldier::{SPENT, TIRED};
use crate::games::kokoda::state::{Ending, Outcome, Phase};
use crate::games::kokoda::the;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

/// With fewer than this, even spent men have to go.
const FEWEST_MEN: usize = 5;

impl View<'_> {
    /// The men whose cards go into the squad deck. A man at zero cannot go out.
    pub fn available(&self, side: Side) -> Vec<FigureId> {
        let mut men = self.platoon(side);
        men.retain(|&man| self.rating(man) > 0 && !self.has(man, RESTING));
        men
    }

    /// The tired men that a side can spare. Those whom rest would help
    /// come first, and then the weakest.
    pub fn due_a_rest(&self, side: Side) -> Vec<FigureId> {
        let mut men = self.available(side);
        let needed = self.numbers.squad.at_least.saturating_add(self.illness_cards() / 2);
        // A spent man would fall to the first hit, so it is better to go out short-handed.
        let spent = men.iter().filter(|&&man| self.rating(man) <= SPENT && self.would_recover(man));
        let spent = spent.count().min(men.len().saturating_sub(FEWEST_MEN));
        let spare = men.len().saturating_sub(needed.into()).max(spent);
        men.retain(|&man| self.rating(man) < TIRED);
        men.arrange_by_key(|&man| (!self.would_recover(man), self.rating(man)));
        men.truncate(spare);
        men
    }
}

impl Play<'_, '_> {
    pub(super) fn open_the_week(&mut self) -> Step<()> {
        if self.state.terms.is_single_battle() {
            self.draw_squads()?;
        } else {
            open_chapter(self.referee, "Week", self.state.week);
            for side in Side::BOTH {
                self.replace_a_casualty(side);
            }
            self.state.phase = Phase::Resting(self.state.terms.host);
        }
        self.begin_turn();
        Ok(())
    }

    pub fn begin_turn(&mut self) {
        let turn = self.view().turn().saturating_add(1);
        self.referee.record(Fact::TurnBegan(turn));
    }

    pub fn rest(&mut self, men: &[FigureId]) {
        for &man in men {
            self.referee.mark(man, RESTING);
        }
    }

    /// One side has settled who rests. When both have, the squads are drawn.
    pub fn close_the_deck(&mut self, side: Side) -> Step<()> {
        let view = self.view();
        let mut resting = view.platoon(side);
        resting.retain(|&man| view.has(man, RESTING));
        if !resting.is_empty() {
            let title = format!("{} rest {}", the(side), view.names(&resting));
            self.referee.note(Entry::new(side, title).rule(Rule::Recovery));
        }
        if side == self.state.terms.host {
            self.state.phase = Phase::Resting(side.opponent());
            return Ok(());
        }
        self.draw_squads()
    }

    /// Counts the cost of a battle, and moves along the track.
    pub fn close_the_week(&mut self, outcome: Outcome) -> Step<()> {
        self.count_the_cost(outcome)?;
        if self.state.terms.is_single_battle() {
            self.state.phase = Phase::Over(Ending::SingleBattle(outcome));
            return Ok(());
        }
        let Some(space) = self.state.space.after(outcome.winner) else {
            self.state.phase = Phase::Over(Ending::Headquarters);
            return Ok(());
        };
        self.state.space = space;
        let title = format!("The front moves to {}", space.place());
        let entry = Entry::new(outcome.winner, title).rule(Rule::Track).kind(EntryKind::Milestone);
        self.referee.note(entry);
        if self.state.week >= self.state.terms.weeks {
            self.state.phase = Phase::Over(Ending::Time);
            return Ok(());
        }

        self.return_to_camp();
        self.state.week += 1;
        self.open_the_week()
    }
}
