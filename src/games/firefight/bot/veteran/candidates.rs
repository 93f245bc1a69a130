//! The orders that the veteran thinks worth trying, and how long he thinks about them.

use super::tactics::Tactics;
use super::{fire_plan, posts};
use crate::games::firefight::bot::doctrine::Doctrine;
use crate::games::firefight::bot::ground::Assessment;
use crate::games::firefight::bot::idea::{Idea, best_first};
use crate::games::firefight::bot::leadership::for_each_man_led;
use crate::games::firefight::bot::{attacks, deployment, regular, spray};
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::costs::own_points;
use crate::games::firefight::rules::groups::acting_units;
use crate::games::firefight::rules::hidden_defence::men_unseen;
use crate::games::firefight::rules::who_is_where::{
    all_men, is_able, is_leader, shots_left, weapon_of,
};

/// How many orders are tried, and the share of the best one's rate that a rival must have.
const MOST_CANDIDATES: usize = 3;
const NEAR_ENOUGH: f64 = 0.4;

/// For up to so many men in all. A playout costs about the square of their number.
const PLAYOUTS: u32 = 160;
const USUAL_MEN: u32 = 22;

/// What it is worth to spend only one point, and so keep the rest to answer the enemy with.
const WAITING: f64 = 0.06;

/// Three orders take in an aim, a shot and its answer. More would add mostly noise.
pub fn budget(view: &View) -> Budget {
    let men = ((all_men(view).len() + men_unseen(view)) as u32).max(USUAL_MEN);
    let playouts = PLAYOUTS * USUAL_MEN.pow(2) / men.pow(2);
    Budget { playouts, turns: 1, orders: 3, caution: 1.5 }
}

pub fn candidates(view: &View, random: &mut Random) -> Step<Vec<Candidate>> {
    let tactics = &Tactics::of(view);
    let doctrine = &tactics.doctrine;
    let plainly = |action: Action, reason| action.by(&[], Target::None).because(reason);
    let orders = match (&view.state.spray, &view.state.phase) {
        (Some(spray), _) => vec![or_because(spray::next_order(view, spray)?, "the shot is gone")],
        (_, Phase::Deploy(_)) => vec![deploy(view, tactics, random)?],
        (_, Phase::Tied(_)) => {
            let mut orders = vec![
                plainly(Action::GoFirst, "to keep the initiative"),
                plainly(Action::GoSecond, "to make the enemy show his hand"),
            ];
            if attacks::shots(view, doctrine).is_empty() {
                orders.reverse();
            }
            orders
        }
        (_, Phase::Charged(..)) => {
            let orders =
                short_list(view, regular::ideas_against_a_charge(view, doctrine), doctrine);
            or_else(orders, plainly(Action::Stand, "no shot is worth taking"))
        }
        _ => {
            let orders = short_list(view, ideas(view, tactics, random), doctrine);
            or_else(orders, plainly(Action::Pass, "nothing is worth the points"))
        }
    };
    Ok(orders.into_iter().map(Candidate::from).collect())
}

fn or_because(order: Order, reason: &'static str) -> Order {
    if order.reason.is_empty() { order.because(reason) } else { order }
}

fn or_else(orders: Vec<Order>, last_resort: Order) -> Vec<Order> {
    if orders.is_empty() { vec![last_resort] } else { orders }
}

fn deploy(view: &View, tactics: &Tactics, random: &mut Random) -> Step<Order> {
    if let Some(order) = posts::next_post(view, tactics) {
        return Ok(order);
    }
    let order = deployment::next_order(view, random)?;
    let reason = match Action::of(&order)? {
        Action::Post => "to lie in wait",
        Action::FormGroup => "it costs nothing before the game",
        _ => "the men will do where they are",
    };
    Ok(order.because(reason))
}

fn ideas(view: &View, tactics: &Tactics, random: &mut Random) -> Vec<Idea> {
    let doctrine = &tactics.doctrine;
    let (mut shots, ground) = (attacks::shots(view, doctrine), Assessment::new(view, doctrine));
    for shot in &mut shots {
        shot.worth -= ground.exposure().by_firing(&shot.men) * tactics.stealth;
    }
    let mut ideas = regular::ideas(view, &ground, &shots, random);
    ideas.iter_mut().for_each(|idea| mend_the_reason(view, &ground, &mut idea.order));
    ideas.extend(fire_plan::ideas(view, &ground, &shots, tactics.stealth));
    ideas.extend(encouragement(view, &ground, tactics));
    ideas.extend(ways_to_wait(view));
    ideas
}

/// A move is put down to the man's goal for want of a better reason, but may bring him no nearer.
fn mend_the_reason(view: &View, ground: &Assessment, order: &mut Order) {
    let to = match (Action::of(order), order.target) {
        (Ok(Action::Move), Target::Ground(point)) => Position::Man(point),
        (Ok(Action::Move), Target::Terrain(building)) => Position::In(building),
        _ => return,
    };
    let (man, goal) = (order.actors[0], ground.outlook(order.actors[0]).goal);
    let to_go = |from| view.ground().range(from, goal.at);
    if order.reason == goal.reason && to_go(to) >= to_go(view.position(man)) {
        order.reason = "to find a better position".into();
    }
}

/// For the gunners and leaders whom the enemy could fire at this turn.
fn encouragement(view: &View, ground: &Assessment, tactics: &Tactics) -> Vec<Idea> {
    for_each_man_led(view, &|leader, man| {
        let matters = weapon_of(view, man).is_support() || is_leader(view, man);
        (matters && man != leader && !view[man].concealed && is_able(view, man)).then(|| {
            let order = Action::Motivate.by(&[leader], Target::Figure(man));
            let gain = ground.exposure().of(man) * tactics.encouragement;
            Idea::new(order, "the enemy has a shot at him", gain, view.numbers.costs.motivate)
        })
    })
}

/// To pass would give up every point, so he takes aim instead.
fn ways_to_wait(view: &View) -> Vec<Idea> {
    let (costs, side) = (&view.numbers.costs, view.side());
    if view.state.points[side.opponent()] == 0 || own_points(view) < costs.aim + costs.fire {
        return Vec::new();
    }
    let mut units = acting_units(view);
    units.retain(|men| shots_left(view, men[0]) > 0);
    units.arrange_by_key(|men| !weapon_of(view, men[0]).is_support());
    let aim = |men: &Vec<FigureId>| {
        let order = Action::Aim.by(men, Target::None);
        Idea::new(order, "a cheap way to wait for the enemy to act", WAITING, costs.aim)
    };
    units.iter().map(aim).collect()
}

/// The best idea of each kind, of those that come near the best of all.
fn short_list(view: &View, ideas: Vec<Idea>, doctrine: &Doctrine) -> Vec<Order> {
    let mut chosen: Vec<Idea> = Vec::new();
    for idea in best_first(view, ideas, doctrine) {
        if chosen.len() == MOST_CANDIDATES
            || chosen.first().is_some_and(|best| idea.rate < best.rate * NEAR_ENOUGH)
        {
            break;
        }
        if chosen.iter().all(|other| other.order.verb != idea.order.verb) {
            chosen.push(idea);
        }
    }
    let improved =
        |idea: Idea| spray::divided_if_it_pays(view, fire_plan::aimed_if_it_pays(view, idea.order));
    chosen.into_iter().map(improved).collect()
}
