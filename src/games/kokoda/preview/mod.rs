//! What an order would do, before it is given.

mod attacks;
mod moves;

use super::orders::Plan;
use super::state::{Activation, Draw, Standing};
use super::view::View;
use crate::rulebook::prelude::*;

fn plain(button: impl Into<String>, detail: impl Into<String>) -> Preview {
    let button = button.into();
    Preview { title: button.clone(), button, details: vec![detail.into()], ..Preview::default() }
}

impl View<'_> {
    pub fn preview(&self, _: &Order, plan: Plan) -> Step<Preview> {
        Ok(match plan {
            Plan::Rest(men) => plain(format!("Rest {}", self.names(&men)), self.why_rest(&men)),
            Plan::Recall(man) => plain(format!("Recall {}", self.name(man)), "Back into the deck"),
            Plan::DrawSquad(side) => self.preview_draw(side),
            Plan::LeaveSick(man) => {
                plain(format!("Leave {} sick", self.name(man)), "He stays behind")
            }
            Plan::SetOut(side, draws) => self.preview_setting_out(&draws[side]),
            Plan::Move(card, way) => self.preview_move(card, &way),
            Plan::Shoot(shot) => self.preview_shot(shot),
            Plan::Fight(man, enemy) => self.preview_fight(man, enemy),
            Plan::Done(card) => self.preview_done(card),
            Plan::Stand(men, orders) => self.preview_standing(&men, orders),
            Plan::HandOver(_) => Preview {
                is_timely: true,
                confirmation: Some(
                    "It will risk your men to win, and break off only when all is lost.".into(),
                ),
                ..plain("Let the bot finish this battle", "You take over afterwards")
            },
            Plan::BreakOff(side) => Preview {
                confirmation: Some("Break off, and lose this battle?".into()),
                is_timely: self.is_hopeless_for(side),
                ..plain("Break off the battle", "Lose it, and spare the men who are left")
            },
            Plan::EnterResult => plain(
                "Enter the result instead",
                "Fight it without the app, then give the winner and the ratings",
            ),
            Plan::Return(_) => plain("Count the cost", "Each fallen man dies on a double"),
        })
    }

    fn why_rest(&self, men: &[FigureId]) -> &'static str {
        if men.iter().any(|&man| self.would_recover(man)) {
            "Out of this week’s draw, to recover"
        } else {
            "Too frail to risk: out of this week’s draw"
        }
    }

    fn preview_draw(&self, side: Side) -> Preview {
        let men = self.available(side).len();
        let is_short = men < self.numbers.squad.at_least.into() && men < self.platoon(side).len();
        let warning =
            || format!("The deck holds only {}. Draw anyway?", counted(men, "man", "men"));
        Preview {
            confirmation: is_short.then(warning),
            ..plain("Draw the squad", format!("3d6 cards from {}", self.deck_in_words(side)))
        }
    }

    fn preview_setting_out(&self, draw: &Draw) -> Preview {
        let strength = counted(self.strength(draw), "man", "men");
        match &self.yet_to_fall_sick(draw)[..] {
            [] => plain("Set out", format!("With {strength}")),
            sick => {
                plain(format!("Leave {} and set out", self.names(sick)), format!("With {strength}"))
            }
        }
    }

    fn preview_done(&self, card: Activation) -> Preview {
        let button = match (card.moved, card.attacked) {
            (true, _) => "Hold fire",
            (_, true) => "Stay put",
            _ => "Pass",
        };
        plain(button, format!("Ends {}’s card", self.name(card.man)))
    }

    fn preview_standing(&self, men: &[FigureId], orders: Option<Standing>) -> Preview {
        let Some(&leader) = men.first() else { return Preview::default() };
        let is_everyone = men.len() > 1 && men.len() == self.standing(self[leader].side).len();
        let who = if is_everyone { "All".into() } else { self.names(men) };
        let until = "On autopilot until hit or worn out";
        let advance = if self[leader].side == self.attacker() { "advance" } else { "defend" };
        let preview = match orders {
            Some(Standing::Advance) => plain(format!("{who}: {advance}"), until),
            Some(Standing::Hold) => plain(format!("{who}: hold and fire"), until),
            None => plain(format!("{who}: await orders"), "Cancels standing orders"),
        };
        // At a real table they would save no question, and crowd out the paces.
        Preview { is_timely: !self.is_real_table(), ..preview }
    }
}
