//! The few orders that the default bot thinks worth trying.

use glam::dvec2;

use super::simple_orders::{bridgehead, go};
use super::worth::menace;
use crate::games::rearguard::orders::action::Action;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::halts_rallies_and_pips::{
    can_move, evalons_followers, is_plainly_in_command,
};
use crate::games::rearguard::rules::moving_and_contact::{Element, crowd_of};
use crate::games::rearguard::rules::troops::is_baggage;
use crate::games::rearguard::rules::who_is_where::is_worth_rallying;

pub fn likely_orders(view: &View) -> Vec<Order> {
    let mut orders = Vec::from_iter(waggon_to_rally(view));
    for base in crowd_of(view).of_side(ARMY).filter(|base| !is_a_running_waggon(view, base)) {
        let enemies = nearest_pursuers(view, base);
        if base.status.is_locked {
            let breaking_off = Action::BreakOff.by(&[base.id], Target::None);
            orders.push(breaking_off.because("to get out of a bad fight"));
        } else if can_move(view, base.id) {
            orders.extend(charges(view, base, &enemies));
            if base.id == EVALON {
                orders.extend(posts_for_evalon(view, base, &enemies));
            }
        }
        if base.id != EVALON && enemies.iter().any(|enemy| is_a_threat(enemy, base)) {
            orders.extend(orders_to_stand(view, base));
        }
    }
    orders
}

fn is_a_running_waggon(view: &View, base: &Element) -> bool {
    base.status.is_fleeing && is_baggage(view, base.id)
}

fn is_a_threat(enemy: &Element, base: &Element) -> bool {
    enemy.stand.is_within(enemy.speeds.best() + FRONT, &base.stand)
}

/// Baggage fights no better for being rallied, but the waggon nearest a pursuer can hold it back
/// from the rest, or stand on its flank.
fn waggon_to_rally(view: &View) -> Option<Order> {
    let is_free = |base: &&Element| is_a_running_waggon(view, base) && !base.status.is_locked;
    let waggons = crowd_of(view).of_side(ARMY).filter(is_free);
    let threatened = waggons.filter_map(|waggon| {
        let enemy = *nearest_pursuers(view, waggon).first()?;
        let range = enemy.stand.centre.distance(waggon.stand.centre);
        (is_a_threat(enemy, waggon) && is_plainly_in_command(view, waggon.id))
            .then_some((waggon.id, range))
    });
    let (waggon, _) = threatened.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(Action::Rally.by(&[EVALON], Target::Figure(waggon)).because("to hold up the pursuit"))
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
    let fugitives = crowd.of_side(ARMY).filter(|base| is_worth_rallying(view, base.id));
    let places = fugitives.map(|base| base.stand.centre);
    if let Some(hindmost) = places.min_by(|a, b| a.y.total_cmp(&b.y)) {
        orders.push(to(hindmost + dvec2(0.0, 2.5 * FRONT), "to reach the fugitives"));
    }
    orders
}
