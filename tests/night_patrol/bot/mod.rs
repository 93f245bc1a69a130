//! The default bot: a man fires if he can, and otherwise makes for the middle of the table.

use super::orders::{Action, check, enemies};
use super::prelude::*;
use super::rules::ready;

pub fn suggest(view: &View) -> Step<Order> {
    for man in ready(view) {
        let shots = enemies(view).into_iter().map(|it| Action::Fire.by(&[man], Target::Figure(it)));
        let advance = Action::Move.by(&[man], Target::Ground(view.table().centre()));
        for order in shots.chain([advance]) {
            if unless_refused(check(view, &order))?.is_ok() {
                return Ok(order);
            }
        }
    }
    Ok(Action::EndTurn.by(&[], Target::None))
}
