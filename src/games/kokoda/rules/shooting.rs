//! Shooting: turn the weapon's cards, and hit on a picture card, or a red one against cover.

use std::sync::LazyLock;

use super::Rule;
use super::additional_rules::{can_harm, roll_for_damage, take_damage};
use super::combat_effectiveness::{rating_of, wear_down, wound};
use super::hand_to_hand::can_fight;
use super::log::attack_entry;
use super::own_combat::is_fought_out;
use super::sight::{
    Sighting, check_sighting, is_said_to_be_sheltered, measured_sighting, out_of_range,
    sighting_between,
};
use super::who_is_where::{
    arms_of, enemies_of, figures_in_hexes, has_grenade, hexes_between, is_vehicle, vehicle_of,
};
use crate::games::kokoda::prelude::*;

/// A shot that has been checked.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub firer: FigureId,
    pub target: FigureId,
    pub arms: WeaponId,
    pub is_at_cover: bool,
    /// At the vehicle itself, and not at an exposed crew.
    pub is_at_a_vehicle: bool,
}

pub fn check_shot(view: &View, firer: FigureId, target: FigureId, arms: WeaponId) -> Step<Shot> {
    if arms == GRENADE && !has_grenade(view, firer) {
        return refuse(Refused::NoGrenade(view.name(firer)));
    }
    if !can_harm(view, arms, target) {
        return refuse(Refused::ClosedUp);
    }
    let in_range = Sighting { is_sheltered: false, is_close: arms == GRENADE };
    let sighting = view.granting(in_range, || check_sighting(view, firer, target))?;
    match shot_at(view, firer, target, arms, sighting) {
        Some(shot) => Ok(shot),
        None => refuse(out_of_range(view.numbers.weapon(arms), sighting.is_close)),
    }
}

/// The shot that a sighting allows, if the weapon suits the range and the target.
pub fn shot_at(
    view: &View,
    firer: FigureId,
    target: FigureId,
    arms: WeaponId,
    seen: Sighting,
) -> Option<Shot> {
    let weapon = view.numbers.weapon(arms);
    let is_in_range = if seen.is_close { weapon.reaches(1) } else { arms != GRENADE };
    (is_in_range && can_harm(view, arms, target)).then(|| {
        let is_at_a_vehicle = !weapon.is_small_arm && is_vehicle(view, target);
        let is_at_cover = !is_at_a_vehicle && (seen.is_sheltered || view.has(target, CAUTIOUS));
        Shot { firer, target, arms, is_at_cover, is_at_a_vehicle }
    })
}

/// With his own weapon.
pub fn shots_from(view: &View, man: FigureId, hex: Hex) -> Vec<Shot> {
    let arms = arms_of(view, man);
    let shot =
        |(enemy, at)| shot_at(view, man, enemy, arms, sighting_between(view, arms, hex, at)?);
    figures_in_hexes(view, view[man].side.opponent()).into_iter().filter_map(shot).collect()
}

/// Several picture cards are still one hit.
static TO_HIT: LazyLock<Bands<ToHit>> =
    LazyLock::new(|| Bands::new(&[(0, ToHit::Miss)], ToHit::Hit));

fn roll_to_hit(cards: u8, is_at_cover: bool, entry: Entry) -> Roll<'static, ToHit> {
    let counting = if is_at_cover { Counting::RedPictures } else { Counting::Pictures };
    Roll::on(&TO_HIT, Die::Hand { cards, counting }, entry)
}

pub fn chance_to_hit(cards: u8, is_at_cover: bool) -> Chance {
    roll_to_hit(cards, is_at_cover, Entry::default()).odds().of(ToHit::Hit)
}

pub fn chance_of(view: &View, shot: Shot) -> Chance {
    chance_to_hit(view.numbers.weapon(shot.arms).cards, shot.is_at_cover)
}

pub fn odds_against_a_vehicle(view: &View, shot: Shot) -> Odds<Damage> {
    let vehicle = vehicle_of(view, shot.target).unwrap_or(Vehicle::Softskin);
    roll_for_damage(view.numbers, vehicle, shot.arms, Entry::default()).odds()
}

pub fn fire(play: &mut Play, shot: Shot, reason: &str) -> Step<()> {
    let Shot { firer, target, arms, is_at_cover, .. } = shot;
    let (kind, attacks) = match arms {
        GRENADE => (AttackKind::Grenade, "throws a grenade"),
        _ => (AttackKind::Shot, "fires"),
    };
    let does = format!("{attacks} at {}", play.name(target));
    let entry = attack_entry(play, firer, &does, reason, Rule::Shooting);
    let entry = entry.clash(ClashKind::Shot, firer, target);
    play.referee.face(firer, target);
    if arms == GRENADE {
        play.referee.add(firer, GRENADES_THROWN, 1);
    }
    if is_fought_out(play, entry.clone(), kind, [firer, target])? {
        return Ok(());
    }
    let weapon = play.numbers.weapon(arms);
    if let Some(vehicle) = vehicle_of(&play.view(), target).filter(|_| shot.is_at_a_vehicle) {
        let damage = play.referee.roll(roll_for_damage(play.numbers, vehicle, arms, entry))?;
        play.referee.attack(kind, firer, target, Harm::None);
        return take_damage(play, target, firer, damage);
    }

    let is_at_cover = is_at_cover || is_said_to_be_sheltered(&play.view(), target)?;
    let roll = roll_to_hit(weapon.cards, is_at_cover, entry).high_favours(play.view()[firer].side);
    let to_hit = play.referee.roll(roll)?;
    let harm = if weapon.fright > 0 { Harm::Shaken } else { Harm::None };
    play.referee.attack(kind, firer, target, harm);
    let ground = if is_at_cover { "in cover" } else { "in the open" };
    play.referee.amend(|entry| entry.working = format!("{}, target {ground}", weapon.name));
    match to_hit {
        ToHit::Hit => wound(play, target, firer, 1),
        ToHit::Miss => wear_down(play, target, firer, weapon.fright, "a miss, "),
    }
}

/// An escort comes first, and then the weakest.
pub fn enemies_in_order(view: &View, man: FigureId) -> Vec<FigureId> {
    let mut enemies = enemies_of(view, man);
    enemies.arrange_by_key(|&enemy| (!view.has(enemy, CARRYING), rating_of(view, enemy)));
    enemies
}

/// Those of them that he has any means to harm.
pub fn targets_of(view: &View, man: FigureId) -> Vec<FigureId> {
    let (arms, has_grenade) = (arms_of(view, man), has_grenade(view, man));
    only(&enemies_in_order(view, man), |enemy| has_grenade || can_harm(view, arms, enemy))
}

/// The first of his targets that a man could attack from where he stands.
pub fn first_target(view: &View, man: FigureId) -> Step<Option<FigureId>> {
    first_among(view, man, &targets_of(view, man))
}

pub fn first_among(view: &View, man: FigureId, enemies: &[FigureId]) -> Step<Option<FigureId>> {
    if enemies.is_empty() {
        return Ok(None);
    }
    let is_a_target = |&enemy| could_attack(view, man, enemy);
    let measure = || enemies.iter().position(is_a_target).unwrap_or(enemies.len());
    let wording = || {
        let names = (1..).zip(view.each_name(enemies)).map(|(at, name)| format!("{at}. {name}"));
        let title =
            format!("Going down this list, who is first in {}’s sight and range?", view.name(man));
        Wording::new(title, names.chain(["None of them".into()]).collect())
            .switch("Weakest seen", Start::AtLastAnswerOr(enemies.len()))
    };
    let about = [&[man], enemies].concat();
    Ok(enemies.get(view.which_one_as("target", &about, measure, wording)?).copied())
}

/// In any way, as geometry finds it.
fn could_attack(view: &View, man: FigureId, enemy: FigureId) -> bool {
    let Some(sighting) = measured_sighting(view, man, enemy) else { return false };
    let can_use = |arms| shot_at(view, man, enemy, arms, sighting).is_some();
    can_use(arms_of(view, man))
        || has_grenade(view, man) && can_use(GRENADE)
        || can_fight(view, man, enemy) && hexes_between(view, man, enemy) == Some(1)
}
