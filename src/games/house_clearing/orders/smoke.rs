//! Smoke: one man throws a canister into a building, and keeps his action.

use super::action::{Action, building_aimed_at};
use super::support::{Support, able_men, bring_on, check_near, heading};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::shares::may_be_held;
use crate::games::house_clearing::rules::field::smoke::throw_smoke;
use crate::games::house_clearing::rules::who_is_where::weapon;

fn canisters_left(view: &View) -> u8 {
    view.state.field.map_or(0, |field| field.smoke)
}

/// Of several men it is the poorest shot.
pub fn check(view: &View, order: &Order) -> Step<Support> {
    let building = building_aimed_at(view, order)?;
    let name = || view.name(building);
    match () {
        _ if canisters_left(view) == 0 => return refuse(Refused::NoSmoke),
        _ if view.count(building, SMOKE) > 0 => return refuse(Refused::InSmoke(name())),
        _ if !may_be_held(view, building) => return refuse(Refused::NothingThere(name())),
        _ => {}
    }
    let range = view.numbers.field.smoke_range;
    let men = able_men(view, order, &|man| check_near(view, man, building, range))?;
    let man = men.iter().copied().max_by_key(|&man| weapon(view, man).factor).unwrap_or(men[0]);
    Ok(Support { man, building })
}

pub fn preview(view: &View, support: Support) -> Preview {
    let detail = format!(
        "Takes no action. Blinds and chokes it this turn and next ({} left)",
        canisters_left(view)
    );
    heading(view, support, Action::Smoke).detail(detail)
}

pub fn carry_out(play: &mut Play, Support { man, building }: Support) {
    bring_on(play, man);
    throw_smoke(play, man, building);
}
