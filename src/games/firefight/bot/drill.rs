//! The bot at a real table. It cannot see the miniatures, so it works down a short drill and
//! asks only what the next step needs. The light umpire puts the whole drill on a card instead.

use super::idea::first_legal;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::drill::{
    appeals, garrison, general_advance, lies_in_ambush, movement, moves_first, units_in_view,
};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_combat::is_cowed;
use crate::games::firefight::rules::costs::{afford, own_points};
use crate::games::firefight::rules::grenades::{has_grenades, in_throwing_range};
use crate::games::firefight::rules::hideouts::{Hideout, hideouts};
use crate::games::firefight::rules::targets::possible_targets;
use crate::games::firefight::rules::who_is_where::{kit_of, own_men, shots_left};

/// How many men or groups are asked about before the bot gives up looking for a shot.
const PATIENCE: usize = 2;

pub fn next_order(view: &View, random: &mut Random) -> Step<Order> {
    if view.is_light() {
        let watched = random.pick(&hideouts(view)).map(|place| place.target(view.table()));
        return Ok(Action::Drill.by(&[], watched.unwrap_or(Target::None)));
    }
    let units = units_in_view(view);
    if matches!(view.state.phase, Phase::Charged(..)) {
        return Ok(attack(view, &units)?.unwrap_or(Action::Stand.by(&[], Target::None)));
    }

    let moves = || first_legal(view, movement(view, &units));
    let attacks = || attack(view, &units);
    let steps: [&dyn Fn() -> _; 2] =
        if moves_first(view) { [&moves, &attacks] } else { [&attacks, &moves] };
    let mut order = first_legal(view, [general_advance(view)].into_iter().chain(appeals(view)))?;
    for step in steps {
        if order.is_none() {
            order = step()?;
        }
    }
    if order.is_none() {
        order = ambush(view, random)?;
    }
    Ok(order.unwrap_or(Action::Pass.by(&[], Target::None)))
}

/// The strongest men go for their closest, easiest target: by assault if he is cowed.
fn attack(view: &View, units: &[Vec<FigureId>]) -> Step<Option<Order>> {
    let enemies = possible_targets(view);
    if enemies.is_empty() || afford(view, view.numbers.costs.fire).is_err() {
        return Ok(None);
    }
    for men in units.iter().filter(|men| shots_left(view, men[0]) > 0).take(PATIENCE) {
        let title = || format!("Who is the closest, easiest target for {}?", view.names(men));
        let about = [&men[..], &enemies].concat();
        let target = view.which_figure("target", &about, &enemies, &|| None, &title)?;
        let Some(enemy) = target else { continue };
        let at_him = |action: Action, reason| action.by(men, Target::Figure(enemy)).because(reason);
        let mut orders = vec![at_him(Action::Fire, "the closest, easiest target")];
        if is_cowed(view, enemy) && !kit_of(view, men[0]).is_crew() {
            orders.insert(0, at_him(Action::Assault, "while their heads are down"));
        }
        let (costs, points) = (&view.numbers.costs, own_points(view));
        // Whether he may aim could hang on a leader who is not on the table.
        let is_all_in_view = own_men(view).iter().all(|&man| !view[man].concealed);
        if points == costs.aim + costs.fire && is_all_in_view {
            orders.insert(0, Action::Aim.by(men, Target::None).because("to make the shot count"));
        }
        let bombers = only(men, |man| has_grenades(view, man));
        let is_indoors = view.building_of(enemy).is_some();
        if is_indoors
            && points >= costs.throw
            && !in_throwing_range(view, &bombers, enemy)?.is_empty()
        {
            let prime = Action::Prime.by(men, Target::None).because("to bomb them out");
            orders.splice(..0, [at_him(Action::Throw, "to stun them"), prime]);
        }
        if let Some(order) = first_legal(view, orders)? {
            return Ok(Some(order));
        }
    }
    Ok(None)
}

/// Hidden men open fire now and then. The hideout that is asked about is picked at random, and
/// is often empty, so the question itself tells the attacker nothing.
fn ambush(view: &View, random: &mut Random) -> Step<Option<Order>> {
    let (places, enemies) = (hideouts(view), possible_targets(view));
    let Some(&place) = random.pick(&places).filter(|_| lies_in_ambush(view)) else {
        return Ok(None);
    };
    let topic = match place {
        Hideout::Building(id) => format!("ambush:{}", id.0),
        Hideout::Post(sector) => format!("ambush:{}", sector.id()),
    };
    let title =
        || format!("Which man in the open is nearest to {}, and in sight of it?", place.name(view));
    let target = view.which_figure(&topic, &enemies, &enemies, &|| None, &title)?;
    let Some(enemy) = target else { return Ok(None) };
    let fire = |man| Action::Fire.by(&[man], Target::Figure(enemy)).because("from ambush");
    first_legal(view, garrison(view, place).into_iter().map(fire))
}
