//! The orders that the squad can be given, and how each is carried out.

use super::ending::Cause;
use super::fire::Shot;
use super::hand_to_hand::Round;
use super::pieces::ACTED;
use super::play::Play;
use super::rules::Rule;
use super::state::{Fight, Task};
use crate::rulebook::prelude::*;

actions! {
    Move = "move", "Move";
    GoTo = "go-to", "Go to";
    Fire = "fire", "Fire at";
    Assault = "assault", "Rush";
    Search = "search", "Search";
    SearchUntilContact = "search-until-contact", "Keep searching";
    Guard = "guard", "Take over as guard";
    EndTurn = "end-turn", "End turn";
    CallClear = "call-clear", "Call it clear";
}

/// An order that has passed the check, with the men who will really carry it out: never none.
pub enum Plan {
    Move { men: Vec<FigureId>, goal: Goal },
    GoTo { men: Vec<FigureId>, building: TerrainId },
    Fire { men: Vec<FigureId>, enemy: FigureId },
    Assault(Fight),
    Search { team: Vec<FigureId>, building: TerrainId, until_contact: bool },
    Guard { man: FigureId },
    EndTurn,
    CallClear,
}

impl Play<'_, '_> {
    pub fn carry_out(&mut self, _: &Order, plan: Plan) -> Step<()> {
        match plan {
            Plan::Move { men, goal } => {
                self.assign(&men, None);
                self.move_men(&men, goal)?;
            }
            Plan::GoTo { men, building } => {
                self.assign(&men, Some(Task::GoTo(building)));
                self.march(&men, building)?;
            }
            Plan::Fire { men, enemy } => self.volley(&men, enemy)?,
            Plan::Assault(fight) => {
                self.referee.mark(fight.attacker, ACTED);
                self.fight(fight, Round::First)?;
                self.after_action(fight.attacker)?;
            }
            Plan::Search { team, building, until_contact } => {
                self.assign(&team, until_contact.then_some(Task::Search));
                self.search(building, &team)?;
            }
            Plan::Guard { man } => {
                self.take_over_as_guard(man)?;
                self.after_action(man)?;
            }
            Plan::EndTurn => return self.finish_turn(),
            Plan::CallClear => self.end_game(Cause::CalledClear),
        }
        self.drop_finished_tasks();
        Ok(())
    }

    /// A new order replaces a man's standing one.
    fn assign(&mut self, men: &[FigureId], task: Option<Task>) {
        self.state.tasks.retain(|(man, _)| !men.contains(man));
        self.state.tasks.extend(men.iter().filter_map(|&man| Some((man, task?))));
    }

    /// Each man fires in turn for as long as there is a target and no new enemy appears.
    /// One who does not fire keeps his action.
    fn volley(&mut self, men: &[FigureId], enemy: FigureId) -> Step<()> {
        for &man in men {
            if self.state.step.found_an_enemy {
                break;
            }
            if unless_refused(self.view().check_shot(man, enemy))?.is_err() {
                continue;
            }
            self.close_windows_react(man)?;
            match unless_refused(self.view().check_shot(man, enemy))? {
                Ok(()) => {
                    self.referee.mark(man, ACTED);
                    self.fire(Shot::new(man, enemy))?;
                    self.after_action(man)?;
                }
                Err(reason) if self.view().is_able(man) => {
                    let entry =
                        self.entry(man, "holds his fire, and keeps his action", Rule::Windows);
                    self.referee.note(entry.result(reason.to_string()));
                }
                Err(_) => {}
            }
        }
        Ok(())
    }
}
