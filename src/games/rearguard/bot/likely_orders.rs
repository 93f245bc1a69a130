//! The few orders that the default bot thinks worth trying.

use glam::dvec2;

use super::simple_orders::{bridgehead, go};
use super::worth::menace;
use crate::games::rearguard::orders::action::Action;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::halts_rallies_and_pips::{can_move, evalons_followers};
use crate::games::rearguard::rules::moving_and_contact::{Element, crowd_of};
use crate::games::rearguard::rules::troops::troop_of;
use crate::games::rearguard::rules::who_is_where::can_be_rallied;

pub fn likely_orders(view: &View) -> Vec<Order> {
    let mut orders = Vec::new();
    for base in
        crowd_of(view).of_side(ARMY).filter(|base| troop_of(view, base.id) != Troop::Baggage)
    {
        let enemies = nearest_pursuers(view, base);
        if can_move(view, base.id) {
            orders.extend(charges(view, base, &enemies));
        }
        let is_a_threat =
            |enemy: &&Element| enemy.stand.is_within(enemy.speeds.best() + FRONT, &base.stand);
        if base.id == EVALON {
            orders.extend(posts_for_evalon(view, base, &enemies));
        } else if enemies.iter().any(is_a_threat) {
            orders.extend(orders_to_stand(view, base));
        }
    }
    orders
}

fn charges(view: &View, base: &Element, enemies: &[&Element]) -> Vec<Order> {
    let has_a_group =
        base.id == EVALON && evalons_followers(view).is_ok_and(|group| !group.is_empty());
    let actions: &[_] =
        if has_a_group { &[Action::Charge, Action::ChargeAlone] } else { &[Action::Charge] };
    let in_reach =
        enemies.iter().filter(|enemy| enemy.stand.is_within(base.speeds.best(), &base.stand));
    let at = |enemy: &&Element| {
        let target = Target::Figure(enemy.id);
        actions.iter().map(move |action| action.by(&[base.id], target).because("to stop it"))
    };
    in_reach.take(3).flat_map(at).collect()
}

/// The ways in which a threatened element could be made to stand.
fn orders_to_stand(view: &View, base: &Element) -> Vec<Order> {
    let it = Target::Figure(base.id);
    if base.status.is_fleeing {
        return vec![Action::Rally.by(&[EVALON], it).because("to face the pursuit")];
    }
    let beside_him = crowd_of(view)
        .get(EVALON)
        .into_iter()
        .flat_map(|evalon| evalon.stand.abreast(base.stand.depth));
    let in_reach =
        beside_him.filter(|place| place.centre.distance(base.stand.centre) <= base.speeds.good);
    let lining_up = in_reach
        .map(|place| go(Action::Move, base.id, place.centre).because("to form a line with Evalon"));
    lining_up.chain([Action::Halt.by(&[EVALON], it).because("to hold the pursuit")]).collect()
}

fn nearest_pursuers<'a>(view: &'a View, base: &Element) -> Vec<&'a Element> {
    let mut enemies: Vec<_> = crowd_of(view).of_side(PURSUIT).collect();
    let range = |enemy: &Element| enemy.stand.centre.distance(base.stand.centre);
    enemies.arrange_by(|a, b| range(a).total_cmp(&range(b)));
    enemies
}

fn posts_for_evalon(view: &View, evalon: &Element, enemies: &[&Element]) -> Vec<Order> {
    let crowd = crowd_of(view);
    let to = |post, reason| go(Action::MoveAlone, EVALON, post).because(reason);
    let mut orders = vec![to(bridgehead(view), "to guard the bridge")];

    let harm = |enemy| menace(view, crowd, enemy);
    if let Some(worst) = enemies.iter().max_by(|a, b| harm(a).total_cmp(&harm(b))) {
        let onward = (crowd.rules.bridge.exit() - worst.stand.centre).unit();
        let ahead = worst.stand.centre + onward * (worst.speeds.good.min(150.0) + FRONT);
        orders.push(to(ahead, "to head off the pursuit"));
    }
    if enemies.first().is_some_and(|it| it.stand.is_within(it.speeds.best(), &evalon.stand)) {
        for way in [dvec2(-0.9, 0.4), dvec2(0.9, 0.4)] {
            let aside = evalon.stand.centre + way * evalon.speeds.good;
            orders.push(to(aside, "to draw the pursuit aside"));
        }
    }
    let fugitives = crowd.of_side(ARMY).filter(|base| can_be_rallied(view, base.id));
    let places = fugitives.map(|base| base.stand.centre);
    if let Some(hindmost) = places.min_by(|a, b| a.y.total_cmp(&b.y)) {
        orders.push(to(hindmost + dvec2(0.0, 2.5 * FRONT), "to reach the fugitives"));
    }
    orders
}
