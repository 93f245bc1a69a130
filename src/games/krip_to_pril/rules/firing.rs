//! Firing, in phases (c), (d) and (f). Ranges, sight, cover and the chance of a hit are ours.

use super::Rule;
use super::loss_points::{harm_of, suffer};
use super::percentage_dice::{Stakes, throw};
use super::stands::{has_sight, shelters, stands_in};
use super::units::{
    acting_side, free_units, is_tank, range_of, ready_units, type_of, units_of, which_units,
};
use crate::games::krip_to_pril::prelude::*;

pub const HIT: Stakes = Stakes { within: PercentageTest::Hit, over: PercentageTest::Miss };

#[derive(Clone)]
pub struct Shot {
    pub firer: FigureId,
    pub target: FigureId,
    /// For each throw.
    pub chance: Modifiers,
}

/// The units of a side that have something to fire at.
pub fn firers(view: &View, side: Side) -> Step<Vec<FigureId>> {
    let enemies = free_units(view, side.opponent());
    let has_target = |unit| enemies.iter().any(|&enemy| can_fire_at(view, unit, enemy));
    let title = || {
        let range = |unit: &UnitType| format!("{} {}", unit.name, view.label(unit.range.length()));
        let ranges: Vec<_> = view.numbers.unit_types.iter().map(range).collect();
        format!("Which {} units see an enemy in range? {}.", adjective(side), ranges.join(", "))
    };
    which_units(view, "firers", (&free_units(view, side), &enemies), &has_target, &title)
}

/// Whether one stand has another in sight and in range.
pub fn can_fire_at(view: &View, firer: FigureId, target: FigureId) -> bool {
    has_sight(view, firer, target) && view.gap(firer, target) <= range_of(view, firer)
}

/// The firers that have yet to act in this phase.
pub fn ready_firers(view: &View) -> Step<Vec<FigureId>> {
    let mut ready = ready_units(view);
    if !ready.is_empty() {
        let firers = firers(view, acting_side(view))?;
        ready.retain(|unit| firers.contains(unit));
    }
    Ok(ready)
}

pub fn targets_of(view: &View, firer: FigureId) -> Step<Vec<FigureId>> {
    if view.state.is_in_contact(firer) {
        return Ok(Vec::new());
    }
    let range = range_of(view, firer);
    let enemies = free_units(view, view[firer].side.opponent());
    let is_target = |enemy| can_fire_at(view, firer, enemy);
    let title = || format!("Which can {} see, within {}?", view.name(firer), view.label(range));
    which_units(view, "targets", (&enemies, &[firer]), &is_target, &title)
}

pub fn within_half_range(view: &View, firer: FigureId, among: &[FigureId]) -> Step<Vec<FigureId>> {
    let half = range_of(view, firer) / 2;
    let is_near = |target| view.gap(firer, target) <= half;
    let title = || format!("Which are within {} of {}?", view.label(half), view.name(firer));
    which_units(view, "half-range", (among, &[firer]), &is_near, &title)
}

pub fn in_cover(view: &View, side: Side) -> Step<Vec<FigureId>> {
    let is_covered = |unit| shelters(view).any(|piece| stands_in(view, unit, piece));
    let title = || format!("Which {} units are in a town or wood?", adjective(side));
    which_units(view, "in-cover", (&units_of(view, side), &[]), &is_covered, &title)
}

/// Every shot that a unit could take.
pub fn shots_for(view: &View, firer: FigureId) -> Step<Vec<Shot>> {
    let targets = targets_of(view, firer)?;
    if targets.is_empty() {
        return Ok(Vec::new());
    }
    let near = within_half_range(view, firer, &targets)?;
    let covered = in_cover(view, view[firer].side.opponent())?;
    let (firing, unit_type) = (&view.numbers.firing, type_of(view, firer));
    let shot = |target: FigureId| {
        let is_outgunned = !is_tank(view, firer) && is_tank(view, target);
        let chance = Modifiers::from_base(&unit_type.name, unit_type.hit)
            .when(covered.contains(&target), "In cover", firing.cover)
            .when(!near.contains(&target), "Over half range", firing.long_range)
            .when(is_outgunned, "At a tank", firing.infantry_at_tank);
        let short = usize::try_from(i32::from(firing.least) - chance.sum()).unwrap_or_default();
        Shot { firer, target, chance: chance.each(short, "Least chance", 1) }
    };
    Ok(targets.into_iter().map(shot).collect())
}

/// A shot from each of these units that has one.
pub fn check_shots(view: &View, firers: &[FigureId], target: FigureId) -> Step<Vec<Shot>> {
    check_exposed(view, target)?;
    let mut shots = Vec::new();
    for &firer in firers {
        shots.extend(shots_for(view, firer)?.into_iter().filter(|shot| shot.target == target));
    }
    match *firers {
        _ if !shots.is_empty() => Ok(shots),
        [firer] => refuse(why_no_shot(view, firer, target)),
        _ => refuse(Refused::NoShots(view.name(target))),
    }
}

pub fn check_exposed(view: &View, target: FigureId) -> Step<()> {
    if view.state.is_in_contact(target) {
        return refuse(Refused::InContact(view.name(target)));
    }
    Ok(())
}

fn why_no_shot(view: &View, firer: FigureId, target: FigureId) -> Refused {
    let (range, limit) = (view.range(firer, target), range_of(view, firer));
    match (range, view.blocker(firer, target)) {
        _ if view.state.is_in_contact(firer) => Refused::FiringInContact(view.name(firer)),
        (Some(range), _) if range > limit => {
            let range = view.numbers.ruler(view.units()).label(range);
            Refused::OutOfRange(view.name(firer), range, view.label(limit))
        }
        (_, Some(piece)) => Refused::Blocked(view.name(piece)),
        _ => Refused::NoShot(view.name(target)),
    }
}

pub fn fire(play: &mut Play, &Shot { firer, target, ref chance }: &Shot, reason: &str) -> Step<()> {
    if play.state.phase == Phase::ReturnFire {
        play.referee.mark(firer, ACTED);
    }
    let entry = play.entry(firer, &format!("fires at {}", play.name(target)), Rule::Fire);
    let entry = entry.clash(ClashKind::Shot, firer, target).working(capitalised(reason));
    volley(play, entry, chance, play.numbers.firing.throws, firer.into(), target)
}

/// So many throws at a unit, logged one by one and then as a whole.
pub fn volley(
    play: &mut Play,
    entry: Entry,
    chance: &Modifiers,
    throws: u8,
    by: Attacker,
    target: FigureId,
) -> Step<()> {
    let victim = play.view()[target].side;
    let mut hits = 0;
    for number in 1..=throws {
        let title = format!("{}, throw {number}", entry.title);
        let each = Entry { rule: entry.rule.clone(), ..Entry::new(victim.opponent(), title) };
        hits += u8::from(throw(play, each, chance.clone(), HIT, victim)?);
    }
    let loss = i16::from(hits) * i16::from(play.numbers.loss_points.hit);
    let result = match hits {
        0 => "no hits".into(),
        _ => format!("{}, {loss} loss points", counted(hits.into(), "hit", "hits")),
    };
    play.referee.note(entry.result(result).weight(Weight::Notable));
    play.referee.attack(AttackKind::Shot, by, target, harm_of(&play.view(), target, loss));
    suffer(play, target, loss);
    Ok(())
}
