//! The bot with the light umpire. It knows nothing of the table, so it takes the buildings in order.

use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::orders::{check, report_arrival};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::friendly_actions::on_call;
use crate::games::house_clearing::rules::section_3_searching::can_be_searched;
use crate::games::house_clearing::rules::who_is_where::{
    at_large, enemies_in, holds_friends, is_wanted_alive,
};

pub fn suggest(view: &View) -> Order {
    let men = on_call(view);
    let shots = at_large(view)
        .into_iter()
        .flat_map(|enemy| attacks_on(view, enemy).iter().map(move |it| (it, enemy)))
        .map(|(action, enemy)| action.by(&men, Target::Figure(enemy)));
    let arrivals = report_arrival::offers(view).into_iter().flat_map(|offer| offer.orders());

    let mut unfinished = only(&view.buildings(), |building| {
        !view.has(building, ENTERED) && (view.state.field.is_none() || view.has(building, PATROL))
            || can_be_searched(view, building)
            || !enemies_in(view, building).is_empty()
    });
    unfinished.arrange_by_key(|&building| !holds_friends(view, building));
    let work = unfinished.first().map(|&building| Target::Terrain(building)).into_iter();
    let work =
        work.flat_map(|at| [Action::ReportEntry.by(&men, at), Action::ReportSearch.by(&[], at)]);

    let finish = Action::FinishTheWalk.by(&[], Target::None);
    let mut orders = [finish].into_iter().chain(shots).chain(arrivals).chain(work);
    let is_allowed = |order: &Order| !matches!(check(view, order), Err(Stop::Refused(_)));
    orders.find(is_allowed).unwrap_or(Action::EndTurn.by(&[], Target::None))
}

fn attacks_on(view: &View, enemy: FigureId) -> &'static [Action] {
    if is_wanted_alive(view, enemy) { &[Action::Assault] } else { &[Action::Fire] }
}
