//! Fire with the light umpire. The player has judged sight and range, and whatever the order leaves
//! open is a switch. Each starts from the last shots, since units mostly keep to their targets.

use std::cmp::Reverse;

use super::action::enemy_aimed_at;
use super::forecast::target_details;
use super::targets::enemies_by_strength;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::firing::{IN_COVER, check_exposed, fire, shot, shot_entry};
use crate::games::krip_to_pril::rules::own_combat::is_fought_out;
use crate::games::krip_to_pril::rules::units::{
    acting_side, check_units, free_units, range_of, ready_units, strength, type_of,
};

/// One of these fires at one of those. Neither list is empty.
pub struct Declared {
    firers: Vec<FigureId>,
    targets: Vec<FigureId>,
}

impl Declared {
    pub fn firer(&self) -> Option<FigureId> {
        if let [firer] = *self.firers { Some(firer) } else { None }
    }
}

/// The units that could still fire in this phase, for all that the app knows.
pub fn free_to_fire(view: &View) -> Vec<FigureId> {
    only(&ready_units(view), |unit| !view.state.is_in_contact(unit))
}

/// The enemies that are not in contact. That which a unit or its side last fired at comes first,
/// and then the weakest.
pub fn likeliest_targets(view: &View, firer: Option<FigureId>) -> Vec<FigureId> {
    let mut targets = free_units(view, acting_side(view).opponent());
    let shots = &view.state.reports.last_shots;
    targets.arrange_by_key(|&target| {
        let is_its_own = shots.iter().any(|it| Some(it.firer) == firer && it.target == target);
        let latest = shots.iter().rposition(|it| it.target == target);
        (Reverse((is_its_own, latest)), strength(view, target))
    });
    targets
}

/// With no actors it may be any unit, and with no target any enemy.
pub fn check(view: &View, order: &Order) -> Step<Declared> {
    let among = if order.actors.is_empty() { free_to_fire(view) } else { order.actors.clone() };
    let firers = those_who(&among, Refused::NoTargets, &|unit| {
        check_units(view, &[unit])?;
        check_lacks(view, unit, FIGHTING, Refused::FiringInContact)
    })?;
    let among = match order.target {
        Target::None => enemies_by_strength(view),
        target => vec![enemy_aimed_at(view, target)?],
    };
    let targets = those_who(&among, Refused::NoTargets, &|enemy| check_exposed(view, enemy))?;
    Ok(Declared { firers, targets })
}

pub fn preview(view: &View, declared: &Declared) -> Preview {
    let [target] = *declared.targets else { return Preview::plain("Fire") };
    let who = declared.firer().map_or("Fire".into(), |firer| view.name(firer));
    let button = format!("{who} at {}", view.name(target));
    Preview { details: target_details(view, target), ..Preview::plain(button) }
}

pub fn carry_out(play: &mut Play, declared: &Declared) -> Step<()> {
    let mut sighting = aim(&play.view(), declared)?;
    let Sighting { firer, target, .. } = sighting;
    play.referee.mark(firer, ACTED);
    let entry = shot_entry(play, firer, target);
    if !is_fought_out(play, entry, AttackKind::Shot, firer.into(), &[target])? {
        sighting = measure(&play.view(), sighting)?;
        fire(play, &shot(&play.view(), sighting), "")?;
    }
    let reports = &mut play.state.reports;
    reports.last_shots.retain(|last| last.firer != firer);
    reports.last_shots.push(sighting);
    if play.view()[target].removed {
        // It may have been all that some of them could see.
        play.state.reports.firers = None;
    }
    Ok(())
}

/// Who fires at whom, with the range and the cover as they last were.
fn aim(view: &View, Declared { firers, targets }: &Declared) -> Step<Sighting> {
    let shots = &view.state.reports.last_shots;
    let last_by = |firer| shots.iter().find(|it| it.firer == firer);
    let rank = |&unit: &FigureId| {
        let was_at_it = last_by(unit).map(|last| targets.contains(&last.target));
        Reverse((was_at_it, type_of(view, unit).hit))
    };
    let likeliest = firers.iter().copied().min_by_key(rank).unwrap_or(firers[0]);
    let firer = view.switch_for("Who", likeliest, firers)?;

    let likeliest =
        likeliest_targets(view, Some(firer)).into_iter().find(|it| targets.contains(it));
    let target = view.switch_for("At, weakest first", likeliest.unwrap_or(targets[0]), targets)?;
    let is_far = last_by(firer).is_none_or(|last| last.is_far);
    // The first British unit is set up in a town.
    let garrison = view.figures().find(|it| it.side == BRITISH).map(|it| it.id);
    let last_at_it = shots.iter().rfind(|it| it.target == target);
    let is_covered = last_at_it.map_or(garrison == Some(target), |last| last.is_covered);
    Ok(Sighting { firer, target, is_far, is_covered })
}

fn measure(view: &View, last: Sighting) -> Step<Sighting> {
    let Sighting { firer, target, .. } = last;
    let range = || {
        let full = range_of(view, firer);
        let bands = [full / 2, full].map(|limit| format!("Up to {}", view.label(limit)));
        let title = format!("How far is {} from {}?", view.name(firer), view.name(target));
        Wording::new(title, bands.into()).switch("Range", Start::At(last.is_far.into()))
    };
    let is_near = view.whether_as("near", &[firer, target], || !last.is_far, range)?;
    let cover = || {
        let start = if last.is_covered { Start::YES } else { Start::NO };
        Wording::yes_or_no(format!("Is {} in a town or wood?", view.name(target)))
            .switch(IN_COVER, Start::At(start))
    };
    let is_covered = view.whether_as("covered", &[target], || last.is_covered, cover)?;
    Ok(Sighting { is_far: !is_near, is_covered, ..last })
}
