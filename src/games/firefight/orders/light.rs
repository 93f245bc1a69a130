//! The player's orders with the light umpire: he reports a move by its price, and declares an attack.

use super::action::Action;
use super::drill::by_firepower;
use super::plan::{Effect, Plan};
use super::{fire, grenade};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_assault::check_attackers;
use crate::games::firefight::rules::fire_teams::awaits_a_sighting;
use crate::games::firefight::rules::firing_back::acts_as;
use crate::games::firefight::rules::grenades::{check_throwers, ready_to_throw};
use crate::games::firefight::rules::groups::{acting_unit, firing_units, latest_group, party_for};
use crate::games::firefight::rules::movement::{MoveKind, is_contested};
use crate::games::firefight::rules::scenarios::has_an_objective;
use crate::games::firefight::rules::targets::{check_firers, possible_targets};
use crate::games::firefight::rules::who_is_where::{man_at, men_in};

/// The `usual` offers, less those that it has no use for, and with its own.
pub fn offers_for_the_light_umpire(view: &View, men: &[FigureId], usual: Vec<Offer>) -> Vec<Offer> {
    let mut offers = Vec::new();
    if awaits_a_sighting(view) && men.is_empty() {
        offers.push(Action::Sighting.plain(OfferKind::Task, &[]));
    }
    let group = || latest_group(view).map(|group| party_for(view, &[group.leader]));
    let movers = if men.is_empty() { group() } else { Some(men.to_vec()) };
    offers.extend(movers.iter().flat_map(|men| offers_to_move(view, men)));
    offers.extend(usual);
    if men.is_empty() {
        offers.extend(offers_to_anybody(view));
    }
    offers.retain(|offer| {
        let action = Action::of(&offer.at(Target::None));
        action.is_ok_and(|action| action.suits(view.state) && action.suits_the_table(view))
    });
    offers.into_iter().map(|offer| by_building_too(view, offer)).collect()
}

fn offers_to_move(view: &View, men: &[FigureId]) -> Vec<Offer> {
    let offer = |kind| {
        let is_open = |id| kind != MoveKind::Open && !is_contested(view, id);
        let indoors = only(&view.buildings(), is_open).into_iter().map(Target::Terrain);
        let places = Aim::OneOf([Target::None].into_iter().chain(indoors).collect());
        Action::to_move(kind).offer(OfferKind::Move, men, places)
    };
    let has_one = men.iter().any(|&man| has_an_objective(view, man));
    let reach = has_one.then(|| Action::Reach.plain(OfferKind::Task, men));
    MoveKind::ALL.map(offer).into_iter().chain(reach).collect()
}

/// Attacks that name nobody to make them, which is left to a switch.
fn offers_to_anybody(view: &View) -> Vec<Offer> {
    let offer = |action: Action| {
        let targets = only(&possible_targets(view), |it| !units_for(view, action, it).is_empty());
        action.offer(OfferKind::Attack, &[], Aim::figures(&targets))
    };
    [Action::Fire, Action::Throw, Action::Assault].map(offer).into()
}

/// A man indoors has no tile but his building's.
fn by_building_too(view: &View, offer: Offer) -> Offer {
    let is_a_target = |man: &FigureId| offer.takes(Target::Figure(*man));
    let holds_one = |id| men_in(view, id, view.side().opponent()).iter().any(is_a_target);
    let held = only(&view.buildings(), holds_one).into_iter().map(Target::Terrain);
    let targets = offer.targets().iter().copied().chain(held).collect();
    if offer.kind == OfferKind::Attack {
        Offer { aim: Aim::OneOf(targets), ..offer }
    } else {
        offer
    }
}

/// The men and groups who could make an attack if they were well placed for it, strongest first.
pub fn units_for(view: &View, action: Action, enemy: FigureId) -> Vec<Vec<FigureId>> {
    let could = |men: &Vec<FigureId>| match action {
        Action::Throw => check_throwers(view, men, enemy)
            .is_ok_and(|men| men.iter().any(|&man| acts_as(view, man, PRIMED))),
        Action::Assault => check_attackers(view, men).is_ok(),
        _ => check_firers(view, men, enemy).is_ok(),
    };
    by_firepower(view, firing_units(view).into_iter().filter(could).collect())
}

/// A switch for one of some men, which starts at the first.
pub fn one_of(view: &View, label: &'static str, men: &[FigureId]) -> Step<FigureId> {
    let Some(&likeliest) = men.first() else { return refuse(Refused::NoSuchMan) };
    view.switch_for(label, likeliest, men)
}

/// The same for who is to act. A group goes by its leader's name.
pub fn one_unit_of(view: &View, units: &[Vec<FigureId>]) -> Step<Vec<FigureId>> {
    let head = one_of(view, "Who", &units.iter().map(|men| men[0]).collect::<Vec<_>>())?;
    Ok(units.iter().find(|men| men[0] == head).cloned().unwrap_or_default())
}

/// Who makes an attack and on whom, with a switch for whichever the order leaves open.
pub fn parties(view: &View, action: Action, order: &Order) -> Step<(Vec<FigureId>, FigureId)> {
    let enemy = view.side().opponent();
    let enemy = match order.target {
        Target::Terrain(id) => {
            let inside = |man| view[man].place == Place::In(id);
            one_of(view, "At whom", &only(&possible_targets(view), inside))?
        }
        target => man_at(view, target, enemy)?,
    };
    let named = match order.actors.is_empty() {
        true => one_unit_of(view, &units_for(view, action, enemy))?,
        false => order.actors.clone(),
    };
    Ok((acting_unit(view, &named)?, enemy))
}

pub fn declare_fire(view: &View, order: &Order) -> Step<Plan> {
    let (men, enemy) = parties(view, Action::Fire, order)?;
    let firers = check_firers(view, &men, enemy)?;
    Ok(Plan::new(view.numbers.costs.fire, firers, Effect::Declared(AttackKind::Shot, enemy)))
}

pub fn declare_throw(view: &View, order: &Order) -> Step<Plan> {
    let (men, enemy) = parties(view, Action::Throw, order)?;
    let men = ready_to_throw(view, &check_throwers(view, &men, enemy)?)?;
    if men.is_empty() {
        return refuse(Refused::NotPrimed);
    }
    Ok(Plan::new(view.numbers.costs.throw, men, Effect::Declared(AttackKind::Grenade, enemy)))
}

pub fn preview_declared(view: &View, kind: AttackKind, enemy: FigureId) -> Preview {
    let action = if kind == AttackKind::Grenade { Action::Throw } else { Action::Fire };
    Preview::plain(format!("{} {}", action.name(), view.name(enemy)))
}

/// Asks for the factors of a declared attack, unless the player fights it out himself.
pub fn with_its_factors(play: &Play, side: Side, plan: Plan) -> Step<Plan> {
    let Effect::Declared(kind, enemy) = plan.effect else { return Ok(plan) };
    match kind {
        _ if play.referee.is_fighting_it_out() => Ok(plan),
        AttackKind::Grenade => {
            grenade::check(&play.view_of(side), &plan.men, Target::Figure(enemy))
        }
        _ => fire::check(&play.view_of(side), &plan.men, Target::Figure(enemy)),
    }
}

pub fn plan_sighting(view: &View) -> Step<Plan> {
    if awaits_a_sighting(view) {
        Ok(Plan::free(Effect::Sighting))
    } else {
        refuse(Refused::NothingToSight)
    }
}
