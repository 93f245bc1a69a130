//! What a side left to itself would do at a real table, so far as that needs no measuring.

use super::action::Action;
use super::lead::action_for;
use crate::games::firefight::options::Scenario;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::costs::{afford, own_points};
use crate::games::firefight::rules::groups::firing_units;
use crate::games::firefight::rules::hideouts::Hideout;
use crate::games::firefight::rules::leaders::{AppealKind, check_may_appeal};
use crate::games::firefight::rules::stretcher_cases::lying_out;
use crate::games::firefight::rules::who_is_where::{
    able_men, is_able, is_leader, kit_of, own_men, weapon_of,
};

pub fn by_firepower(view: &View, mut units: Vec<Vec<FigureId>>) -> Vec<Vec<FigureId>> {
    let dice = |&man: &FigureId| i32::from(weapon_of(view, man).fire[1]);
    units.arrange_by_key(|men| -men.iter().map(dice).sum::<i32>());
    units
}

/// The men and groups who are on the table, strongest first.
pub fn units_in_view(view: &View) -> Vec<Vec<FigureId>> {
    let mut units = firing_units(view);
    units.retain(|men| !view[men[0]].concealed);
    by_firepower(view, units)
}

/// A side with somewhere to be spends the first half of each turn getting there.
pub fn moves_first(view: &View) -> bool {
    intent(view).is_some() && view.state.terms.scenario != Scenario::Meeting && own_points(view) > 4
}

pub fn general_advance(view: &View) -> Order {
    Action::Advance.by(&own_men(view), Target::None).because("to get forward together")
}

/// Every try at rallying or unsuppressing a man that a leader could make, if he is near enough.
pub fn appeals(view: &View) -> Vec<Order> {
    let (squad, mut orders) = (only(&own_men(view), |man| !view[man].concealed), Vec::new());
    let kinds = [
        (AppealKind::Rally, "before he is gone for good"),
        (AppealKind::Unsuppress, "before his nerve goes"),
    ];
    for leader in only(&squad, |man| is_leader(view, man)) {
        for at in squad.iter().copied().map(Target::Figure) {
            let needed =
                kinds.iter().filter(|it| check_may_appeal(view, it.0, &[leader], at).is_ok());
            orders
                .extend(needed.map(|&(kind, why)| action_for(kind).by(&[leader], at).because(why)));
        }
    }
    orders
}

/// Whether any of the side's hidden men could open fire.
pub fn lies_in_ambush(view: &View) -> bool {
    afford(view, view.numbers.costs.fire).is_ok()
        && able_men(view, view.side()).iter().any(|&man| view[man].concealed)
}

/// The hidden men who could open fire from a place, a gun's crew first.
pub fn garrison(view: &View, place: Hideout) -> Vec<FigureId> {
    let is_there = |man| view[man].concealed && Hideout::of(view, man) == Some(place);
    let mut men = only(&able_men(view, view.side()), is_there);
    men.arrange_by_key(|&man| !kit_of(view, man).is_crew());
    men
}

/// Where the player is to move the bot's men, unless they are to stay put.
fn intent(view: &View) -> Option<&'static str> {
    match (view.state.terms.scenario, view.side() == ALLIES) {
        (Scenario::Centre, _) => Some("by cover towards the centre"),
        (Scenario::Breakthrough, true) => Some("by cover towards the far edge"),
        (Scenario::Wounded, true) => Some("by cover towards the nearest casualty"),
        (Scenario::Officer, true) => Some("by cover towards the officer"),
        (Scenario::Meeting, _) | (Scenario::Attack, true) => {
            Some("by cover towards the nearest enemy")
        }
        (_, false) => None,
    }
}

/// A bearer goes home. Otherwise a group moves, or is formed, or the man who has waited longest goes.
pub fn movement(view: &View, units: &[Vec<FigureId>]) -> Vec<Order> {
    let Some(intent) = intent(view) else { return Vec::new() };
    let go = |men: &[FigureId], whither| Action::Move.by(men, Target::None).because(whither);
    let bearers = only(&able_men(view, view.side()), |man| view.has(man, CARRYING));
    let on_their_way = only(&bearers, |man| !view.has(man, AT_OBJECTIVE));
    let mut orders: Vec<Order> =
        on_their_way.iter().map(|&man| go(&[man], "straight back towards his own edge")).collect();

    let mut units = units.to_vec();
    units.retain(|men| is_able(view, men[0]) && !view.has(men[0], AT_OBJECTIVE));
    units.arrange_by_key(|men| (men.len() == 1, !is_leader(view, men[0]), view.get(men[0], MOVED)));
    let Some(men) = units.iter().find(|men| !bearers.contains(&men[0])) else { return orders };
    for casualty in lying_out(view) {
        orders.push(Action::Lift.by(men, Target::Figure(casualty)).because("to carry him in"));
    }
    if men.len() == 1 && own_points(view) > 4 {
        orders.push(Action::FormGroup.by(men, Target::None).because("to move together"));
    }
    if afford(view, view.numbers.costs.move_to_cover).is_ok() {
        orders.push(go(men, intent));
    }
    orders
}
