//! The sequence of a turn.

use super::ending::Cause;
use super::numbers::Numbers;
use super::pieces::{ARMY, EVALON, PURSUIT};
use super::play::Play;
use super::rules::Rule;
use super::state::Phase;
use crate::board::Fact;
use crate::referee::Step;

impl Play<'_, '_> {
    pub fn advance(&mut self) -> Step<()> {
        match self.state.phase {
            Phase::Muster => self.set_up(),
            Phase::Arrivals => {
                let newcomer = self.view().next_figure_id();
                self.turn_the_cards()?;
                self.state.is_waiting &=
                    self.view().figure(newcomer).is_none() && self.view().is_quiet();
                if self.state.is_waiting {
                    self.state.phase = Phase::Flight;
                } else {
                    self.roll_for_pips()?;
                    self.state.phase = Phase::Orders;
                }
            }
            Phase::Flight => {
                self.move_the_fugitives()?;
                self.state.phase = Phase::Pursuit;
            }
            Phase::Pursuit => match self.move_the_pursuers()? {
                true => self.end_game(Cause::BridgeTaken),
                false => {
                    self.find_the_fights()?;
                    self.shoot()?;
                    self.state.phase = Phase::Combat;
                }
            },
            Phase::Combat => match self.state.fights.first() {
                Some(&fight) => self.fight(fight)?,
                None => self.end_turn(),
            },
            Phase::Deployment | Phase::Orders | Phase::Over(_) => {}
        }
        self.see_to_evalon();
        Ok(())
    }

    pub fn begin_turn(&mut self) {
        self.state.phase = Phase::Arrivals;
        self.state.moves = 0;
        self.state.chargers.clear();
        self.referee.record(Fact::TurnBegan(self.view().turn().saturating_add(1)));
    }

    fn end_turn(&mut self) {
        let view = self.view();
        let is_alone = view.in_play(ARMY) == [EVALON] && view.in_play(PURSUIT).is_empty();
        if is_alone && view.turns_of_cards_left() == 0 {
            self.referee.note(self.entry(
                EVALON,
                "has nobody left to save or to fight",
                Rule::Winning,
            ));
            self.escape(&[EVALON]);
        } else if view.turn() >= Numbers::NIGHTFALL {
            self.end_game(Cause::Nightfall);
        } else {
            self.begin_turn();
        }
    }
}
