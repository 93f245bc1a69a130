//! What an order would do: its reach, its odds and its risks.

mod moves;
mod rolls;

use super::orders::Plan;
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn preview(&self, order: &Order, plan: Plan) -> Step<Preview> {
        Ok(match plan {
            Plan::Move { men, goal } => self.preview_move(&order.actors, &men, goal)?,
            Plan::GoTo { men, building } => Preview {
                is_timely: self.has_searches_left(building)
                    || !self.enemies_in(building).is_empty(),
                ..self.preview_move(&order.actors, &men, Goal::Building(building))?
            },
            Plan::Fire { men, enemy } => self.preview_fire(&men, enemy)?,
            Plan::Assault(fight) => self.preview_assault(fight),
            Plan::Search { team, building, until_contact } => {
                self.preview_search(&team, building, until_contact)
            }
            Plan::Guard { man } => Preview {
                details: vec!["A guard can neither search nor fire".into()],
                ..titled(format!("{}: guard the prisoners", self.name(man)), "Take over as guard")
            },
            Plan::EndTurn => Preview {
                details: vec![format!("{} still to act", self.awaiting_orders().len())],
                ..titled("End the turn".into(), "End turn")
            },
            Plan::CallClear => self.preview_call(),
        })
    }

    fn preview_call(&self) -> Preview {
        let prospects = match self.loose_ends().first() {
            Some(loose_end) => format!("You would lose: {loose_end}"),
            None => format!(
                "The chance that no enemy is left in the pile is {}",
                self.state.reckoning.chance_of_no_soldier()
            ),
        };
        Preview {
            confirmation: Some(format!("This ends the game and opens the pile. {prospects}.")),
            details: vec![prospects],
            is_timely: self.loose_ends().is_empty()
                && !self.state.reckoning.chance_of_no_soldier().is_nil(),
            ..titled("Call the village clear".into(), "Call it clear")
        }
    }
}

fn titled(title: String, button: &str) -> Preview {
    Preview { title, button: button.into(), ..Preview::default() }
}
