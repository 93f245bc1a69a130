//! Ideas for moves: from cover to cover, towards the objective, and to where a gun can tell.

use super::doctrine::Caution;
use super::ground::{Assessment, Outlook};
use super::idea::Idea;
use crate::games::firefight::orders;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::move_to::nearest_cover;
use crate::games::firefight::orders::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::costs::enemy_can_afford_to_fire;
use crate::games::firefight::rules::cover::is_in_cover;
use crate::games::firefight::rules::firing_back::has_a_claim;
use crate::games::firefight::rules::groups::acting_units;
use crate::games::firefight::rules::movement::{MoveKind, cost_of_move, may_dive, move_allowance};
use crate::games::firefight::rules::routes::{Formation, Leg};
use crate::games::firefight::rules::scenarios::wanted_officer;
use crate::games::firefight::rules::who_is_where::{own_men, suppressions_on, weapon_of};

pub fn ideas(view: &View, ground: &Assessment, random: &mut Random) -> Vec<Idea> {
    let mut ideas = Vec::new();
    let advance = Action::Advance.by(&own_men(view), Target::None);
    ideas.extend(priced(view, ground, advance, "to get forward together"));

    let mut units = acting_units(view);
    random.shuffle(&mut units);
    let mut others = 0;
    for men in units {
        let outlook = ground.outlook(men[0]);
        let is_special = men.len() > 1
            || weapon_of(view, men[0]).is_support()
            || view.has(men[0], CARRYING)
            || wanted_officer(view) == Some(men[0]);
        let casualty = ground.casualty_for(men[0]);
        others += usize::from(!is_special);
        if is_special || casualty.is_some() || others <= ground.doctrine.others {
            ideas.extend(moves_for(view, ground, &men, &outlook));
        }
        for &man in &men {
            let Some(casualty) = ground.casualty_for(man) else { continue };
            let order = Action::Lift.by(&[man], Target::Figure(casualty));
            ideas.push(Idea::new(order, "to carry him in", 1.0, 1));
        }
    }
    ideas
}

/// For men in the open who are suppressed, or have just been hit.
pub fn dives(view: &View, ground: &Assessment) -> Vec<Idea> {
    let is_shaken = |man| suppressions_on(view, man) > 0 || has_a_claim(view, man);
    let dive = |man| {
        let order = Action::Move.by(&[man], nearest_cover(view, man)?);
        priced(view, ground, order, "to get out of the open")
    };
    only(&own_men(view), |man| is_shaken(man) && may_dive(view, man))
        .into_iter()
        .filter_map(dive)
        .collect()
}

/// The places that a man could reach, best first, each with what he would gain by it.
pub fn prospects(view: &View, ground: &Assessment, outlook: &Outlook) -> Vec<(f64, Place)> {
    let (man, far) = (outlook.man, move_allowance(view, outlook.man));
    let (party, mut places) = (Formation::new(view), ground.posts_for(man));
    places.arrange_by_key(|&place| view.ground().range(place.position(), outlook.goal.at));
    places.truncate(ground.doctrine.places);
    let onward = match outlook.goal.at {
        Position::Spot(at) => Position::Man(at),
        other => other,
    };
    places.extend(party.towards(man, onward, far).map(|leg| leg.to));

    let now = ground.value(outlook, view[man].place);
    let mut prospects: Vec<_> =
        places.into_iter().map(|place| (ground.value(outlook, place) - now, place)).collect();
    let price =
        |place| if is_in_cover(view.ground(), place) { MoveKind::ToCover } else { MoveKind::Open };
    prospects.arrange_by_key(|&(gain, place)| {
        (gain * -1e6 / f64::from(cost_of_move(view, price(place)))) as i64
    });
    prospects
}

fn moves_for(view: &View, ground: &Assessment, men: &[FigureId], outlook: &Outlook) -> Vec<Idea> {
    let man = outlook.man;
    let (fire_now, danger_now) = ground.exchange(outlook, view.position(man));
    let promising = prospects(view, ground, outlook)
        .into_iter()
        .filter(|(gain, _)| *gain > 0.0 || men.len() > 2);
    let ideas = promising.take(2).filter_map(|(_, place)| {
        let (fire, danger) = ground.exchange(outlook, place.position());
        let reason = match () {
            _ if fire > fire_now + 0.15 && weapon_of(view, man).is_support() => "to site the gun",
            _ if danger < danger_now - 0.15 => "to get out of the line of fire",
            _ if fire > fire_now + 0.1 || outlook.goal.urge == 0.0 => "to find a better position",
            _ => outlook.goal.reason,
        };
        priced(view, ground, Action::Move.by(men, place.into()), reason)
    });
    ideas.collect()
}

fn priced(view: &View, ground: &Assessment, order: Order, reason: &'static str) -> Option<Idea> {
    let (gain, cost) = gain_by_moving(view, ground, &order)?;
    Some(Idea::new(order, reason, gain, cost))
}

/// A move's cost, and its worth by where each man would really end up and the fire that he risks.
pub fn gain_by_moving(view: &View, ground: &Assessment, order: &Order) -> Option<(f64, u8)> {
    let Plan { cost, effect, .. } = orders::check(view, order).ok()?;
    let (Effect::Move(_, legs) | Effect::Advance(legs)) = effect else { return None };
    let mut gain = 0.0;
    for Leg { man, to, .. } in &legs {
        let outlook = ground.outlook(*man);
        gain += ground.value(&outlook, *to) - ground.value(&outlook, view[*man].place);
    }
    let is_giving_away = legs.iter().any(|leg| view[leg.man].concealed);
    let gain = gain - risk_on_the_way(view, ground, &legs) - if is_giving_away { 0.6 } else { 0.0 };
    Some((gain * ground.doctrine.mobility, cost))
}

fn risk_on_the_way(view: &View, ground: &Assessment, legs: &[Leg]) -> f64 {
    let danger_halfway = |leg: &Leg| {
        let halfway = Position::Man(leg.route.as_ref()?.after(leg.length() / 2));
        Some(ground.exchange(&ground.outlook(leg.man), halfway).1)
    };
    match ground.doctrine.on_the_way {
        Caution::Rough => {
            let danger = legs.iter().filter_map(danger_halfway).fold(0.0, f64::max);
            danger * if enemy_can_afford_to_fire(view) { 0.3 } else { 0.12 }
        }
        Caution::Exact(weight) => ground.exposure().by_moving(legs) * weight,
    }
}
