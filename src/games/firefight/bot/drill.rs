//! The bot at a real table. It cannot see the miniatures, so it works down a short drill and
//! asks only what the next step needs.

use super::idea::first_legal;
use crate::games::firefight::options::Scenario;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_combat::is_cowed;
use crate::games::firefight::rules::costs::{afford, own_points};
use crate::games::firefight::rules::grenades::{has_grenades, in_throwing_range};
use crate::games::firefight::rules::groups::firing_units;
use crate::games::firefight::rules::stretcher_cases::lying_out;
use crate::games::firefight::rules::targets::possible_targets;
use crate::games::firefight::rules::who_is_where::{
    able_men, is_able, is_leader, kit_of, own_men, shots_left, weapon_of,
};

/// How many men or groups are asked about before the bot gives up looking for a shot.
const PATIENCE: usize = 2;

pub fn next_order(view: &View, random: &mut Random) -> Step<Order> {
    let mut units = firing_units(view);
    units.retain(|men| !view[men[0]].concealed);
    let firepower = |men: &Vec<FigureId>| {
        men.iter().map(|&man| weapon_of(view, man).fire[1]).map(i32::from).sum::<i32>()
    };
    units.arrange_by_key(|men| -firepower(men));
    if matches!(view.state.phase, Phase::Charged(..)) {
        return Ok(attack(view, &units)?.unwrap_or(Action::Stand.by(&[], Target::None)));
    }

    // A side with somewhere to be spends the first half of each turn getting there.
    let has_somewhere_to_be =
        intent(view).is_some() && view.state.terms.scenario != Scenario::Meeting;
    let moves_first = has_somewhere_to_be && own_points(view) > 4;
    let moves = || first_legal(view, movement(view, &units));
    let attacks = || attack(view, &units);
    let steps: [&dyn Fn() -> _; 2] =
        if moves_first { [&moves, &attacks] } else { [&attacks, &moves] };
    let mut order = first_legal(view, urgent(view))?;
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

fn urgent(view: &View) -> Vec<Order> {
    let squad = only(&own_men(view), |man| !view[man].concealed);
    let mut orders =
        vec![Action::Advance.by(&squad, Target::None).because("to get forward together")];
    for leader in only(&squad, |man| is_leader(view, man)) {
        for &man in &squad {
            let to = |action: Action| action.by(&[leader], Target::Figure(man));
            orders.push(to(Action::Rally).because("before he is gone for good"));
            orders.push(to(Action::Unsuppress).because("before his nerve goes"));
        }
    }
    orders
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
        if points == costs.aim + costs.fire {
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

/// Hidden men open fire now and then. The building that is asked about is picked at random, and
/// is often empty, so the question itself tells the attacker nothing.
fn ambush(view: &View, random: &mut Random) -> Step<Option<Order>> {
    let hidden = only(&able_men(view, view.side()), |man| view[man].concealed);
    let (buildings, enemies) = (view.buildings(), possible_targets(view));
    let has_a_chance = !hidden.is_empty() && afford(view, view.numbers.costs.fire).is_ok();
    let Some(&building) = random.pick(&buildings).filter(|_| has_a_chance) else { return Ok(None) };
    let (topic, name) = (format!("ambush:{}", building.0), view.name(building));
    let title = || format!("Which man in the open is nearest to {name}, and in sight of it?");
    let target = view.which_figure(&topic, &enemies, &enemies, &|| None, &title)?;
    let Some(enemy) = target else { return Ok(None) };
    let garrison = only(&hidden, |man| view[man].place == Place::In(building));
    let fire =
        |&man: &FigureId| Action::Fire.by(&[man], Target::Figure(enemy)).because("from ambush");
    let mut orders: Vec<Order> = garrison.iter().map(fire).collect();
    orders.arrange_by_key(|order| !kit_of(view, order.actors[0]).is_crew());
    first_legal(view, orders)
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
fn movement(view: &View, units: &[Vec<FigureId>]) -> Vec<Order> {
    let Some(intent) = intent(view) else { return Vec::new() };
    let go = |men: &[FigureId], whither| Action::Move.by(men, Target::None).because(whither);
    let bearers = only(&able_men(view, view.side()), |man| view.has(man, CARRYING));
    let mut orders: Vec<Order> =
        bearers.iter().map(|&man| go(&[man], "straight back to his own edge")).collect();

    let mut units = units.to_vec();
    units.retain(|men| is_able(view, men[0]));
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
