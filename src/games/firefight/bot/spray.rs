//! Dividing a spray, where all of it on one man is worth more than an even share for each.

use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::worth::worth_of_burst;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::divided_spray::{check_divided_fire, undivided};
use crate::games::firefight::rules::groups::acting_unit;
use crate::games::firefight::rules::shooting::Burst;

/// Less than this is not worth the extra orders.
const LEAST_GAIN: f64 = 0.05;

/// Turns an order to fire into one to divide the spray first.
pub fn divided_if_it_pays(view: &View, order: Order) -> Order {
    let (Ok(Action::Fire), Target::Figure(target)) = (Action::of(&order), order.target) else {
        return order;
    };
    let men = acting_unit(view, &order.actors).unwrap_or_default();
    match favourite(view, &Spray { men, target, dice: Vec::new() }) {
        Ok(Some(_)) => Action::Spray.by(&order.actors, order.target).because("to make it tell"),
        _ => order,
    }
}

pub fn next_order(view: &View, spray: &Spray) -> Step<Order> {
    Ok(match unless_refused(favourite(view, spray))? {
        Ok(Some(man)) => Action::PlaceDie.by(&[], Target::Figure(man)).because("he matters most"),
        Ok(None) => Action::OpenFire.by(&[], Target::None).because("to catch them bunched"),
        Err(_) => Action::HoldFire.by(&[], Target::None),
    })
}

/// The man who should take the next die, unless an even spray is as good.
fn favourite(view: &View, spray: &Spray) -> Step<Option<FigureId>> {
    let (volley, _) = check_divided_fire(view, spray)?;
    let Some((burst, left)) = undivided(view, &volley) else { return Ok(None) };
    let worth = |placed| worth_of_burst(view, &Burst { placed, ..burst.clone() });
    let all_on = |man| (worth(vec![man; burst.placed.len() + left]), man);
    let best =
        burst.spray.iter().map(|shot| all_on(shot.mark.man)).max_by(|a, b| a.0.total_cmp(&b.0));
    Ok(best.filter(|best| best.0 > worth(Vec::new()) + LEAST_GAIN).map(|best| best.1))
}
