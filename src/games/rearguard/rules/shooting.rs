//! Shooting, by rallied Shooters, before close combat. All of it is our ruling.

use super::combat_factors::{Situation, fighter_of};
use super::comparing_totals::{Comparison, is_fought_out, roll_both_dice};
use super::moving_and_contact::{Crowd, Element, crowd_of};
use super::pursuing_elements::free_pursuers;
use super::real_table::{topic_for, which_case, which_element};
use super::troops::{paces_and_length, troop_of};
use super::when_beaten::{HowBeaten, give_result, outcome_for, suffer};
use super::who_is_where::rallied_elements;
use crate::games::rearguard::prelude::*;

/// A pursuer, and those who shoot at it. The first of them rolls, and the others help.
pub struct Volley {
    pub target: FigureId,
    pub shooters: Vec<FigureId>,
}

named! {
    enum Cover {
        Open = "open", "In good going";
        Wood = "wood", "In a wood";
        Marsh = "marsh", "In a marsh";
    }
}

pub fn shoot(play: &mut Play) -> Step<()> {
    let volleys = play.view().granting(Vec::new(), || volleys(&play.view()))?;
    volleys.into_iter().try_for_each(|volley| loose(play, volley))
}

pub fn loose(play: &mut Play, Volley { target, shooters }: Volley) -> Step<()> {
    let clash = Clash { kind: ClashKind::Shot, attacker: shooters[0], target };
    if is_fought_out(play, clash, "shoots at")? {
        return Ok(());
    }
    let (view, numbers) = (play.view(), play.numbers);
    let cover = cover_of(&view, target)?;
    let situations = if cover == Cover::Open { Vec::new() } else { vec![Situation::BadGoing] };
    let (shooter, target) =
        (fighter_of(&view, shooters[0], Vec::new()), fighter_of(&view, target, situations));
    let helpers = (shooters.len() - 1).min(numbers.shooting.most_helpers.into());
    let defence = target
        .factor(numbers, shooter.troop)
        .when(cover == Cover::Wood, "In a wood", numbers.shooting.shot_in_woods)
        .when(target.is_hampered(), "Bad going", numbers.close_combat.bad_going)
        .each(helpers, "More shooters", numbers.shooting.each_helper);

    let modifiers = [shooter.factor(numbers, target.troop), defence];
    let result = roll_both_dice(play, clash, ["shoots at", "is shot at"], modifiers)?;
    if let Comparison::Won(margin) = result {
        let outcome = outcome_for(&target, shooter.troop, margin, HowBeaten::Shot);
        suffer(play, &target, outcome, shooter.id, AttackKind::Shot)?;
    } else {
        give_result(play, "No effect", Weight::Notable);
        play.referee.attack(AttackKind::Shot, shooter.id, target.id, Harm::None);
    }
    Ok(())
}

/// The rallied Shooters with no fight of their own.
pub fn free_shooters(view: &View) -> Vec<FigureId> {
    only(&rallied_elements(view), |element| {
        troop_of(view, element) == Troop::Shooters && !view.state.has_a_fight(element)
    })
}

fn volleys(view: &View) -> Step<Vec<Volley>> {
    let (targets, range) = (free_pursuers(view), view.numbers.shooting.range);
    let mut volleys: Vec<Volley> = Vec::new();
    for shooter in free_shooters(view) {
        let measure = || target_of(crowd_of(view), shooter, range.in_mm());
        let title = || {
            let (name, range) = (view.name(shooter), paces_and_length(view, range));
            format!(
                "Which is the nearest free pursuer that {name} can shoot at, within {range} ahead and a base’s width to either side?"
            )
        };
        let topic = topic_for(view, "target", &[shooter]);
        let target = which_element(view, &topic, &targets, Some("None"), &measure, &title)?;
        let Some(target) = target else { continue };
        match volleys.iter_mut().find(|volley| volley.target == target) {
            Some(volley) => volley.shooters.push(shooter),
            None => volleys.push(Volley { target, shooters: vec![shooter] }),
        }
    }
    Ok(volleys)
}

/// The nearest enemy that is ahead within range, no more than a base's width to either side, not
/// fighting, and with no base on the ground between.
fn target_of(crowd: &Crowd, shooter: FigureId, range: f64) -> Option<FigureId> {
    let stand = crowd.get(shooter).filter(|base| !crowd.is_fighting(base))?.stand;
    let [left, right] = stand.abreast(stand.depth);
    let lanes = [left, stand, right].map(|lane| lane.swept(range));
    let screens = |other: &Element, enemy: &Element| {
        let (from, to) = (stand.point(stand.depth / 2.0, 0.0), enemy.stand.centre);
        ![shooter, enemy.id].contains(&other.id)
            && !other.is_aerial
            && other.stand.polygon().stops(from, to).is_some()
    };
    let is_a_target = |enemy: &Element| {
        enemy.side == PURSUIT
            && lanes.iter().any(|lane| lane.overlaps(&enemy.stand))
            && stand.range(&enemy.stand) <= range
            && !crowd.is_fighting(enemy)
            && (enemy.is_aerial || !crowd.on_the_table().any(|other| screens(other, enemy)))
    };
    crowd.nearest(&stand, &is_a_target).map(|(enemy, _)| enemy)
}

fn cover_of(view: &View, target: FigureId) -> Step<Cover> {
    let crowd = crowd_of(view);
    let measure = || match crowd.get(target).map(|base| base.stand.centre) {
        Some(centre) if crowd.field.is_wood(centre) => Cover::Wood,
        Some(centre) if crowd.field.is_bad_going(centre) => Cover::Marsh,
        _ => Cover::Open,
    };
    let wording = |choices| {
        let title = format!("Where is {}?", view.name(target));
        Wording::new(title, choices).switch("Target", Start::AtLastAnswerOr(0))
    };
    which_case(view, &topic_for(view, "cover", &[target]), Cover::ALL, measure, wording)
}
