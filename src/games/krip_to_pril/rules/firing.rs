//! Firing, in phases (c), (d) and (f). Ranges, sight, cover and the chance of a hit are ours.

use super::Rule;
use super::loss_points::{harm_of, suffer};
use super::percentage_dice::{Stakes, throw};
use super::stands::{has_sight, shelters, stands_in};
use super::units::{acting_side, free_units, is_tank, range_of, ready_units, type_of, units_of};
use crate::games::krip_to_pril::prelude::*;

pub const HIT: Stakes = Stakes { within: PercentageTest::Hit, over: PercentageTest::Miss };

/// The label of a shot's switch for cover.
pub const IN_COVER: &str = "In town or wood";

#[derive(Clone)]
pub struct Shot {
    pub firer: FigureId,
    pub target: FigureId,
    /// For each throw.
    pub chance: Modifiers,
}

/// The units of a side that have something to fire at. The light umpire supposes that all have.
pub fn firers(view: &View, side: Side) -> Step<Vec<FigureId>> {
    let units = free_units(view, side);
    view.granting(units.clone(), || with_a_target(view, side, &units, Manner::Alone))
}

/// Those of a side's units that see an enemy in range.
pub fn with_a_target(
    view: &View,
    side: Side,
    units: &[FigureId],
    manner: Manner,
) -> Step<Vec<FigureId>> {
    let enemies = free_units(view, side.opponent());
    let has_target = |unit| enemies.iter().any(|&enemy| can_fire_at(view, unit, enemy));
    let wording = || {
        let range = |unit: &UnitType| format!("{} {}", unit.name, view.label(unit.range.length()));
        let ranges: Vec<_> = view.numbers.unit_types.iter().map(range).collect();
        let (ours, ranges) = (adjective(side), ranges.join(", "));
        let title = format!("Which {ours} units see an enemy in range? {ranges}.");
        Wording { title, choices: view.each_name(units), manner }
    };
    view.which_figures_worded("firers", &[units, &enemies].concat(), units, &has_target, &wording)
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

/// The switch starts with the target that he has `named`, if he has named one.
fn targets_of(view: &View, firer: FigureId, named: Option<FigureId>) -> Step<Vec<FigureId>> {
    if view.state.is_in_contact(firer) {
        return Ok(Vec::new());
    }
    let enemies = free_units(view, view[firer].side.opponent());
    let is_target = |enemy| can_fire_at(view, firer, enemy);
    let wording = || {
        let range = view.label(range_of(view, firer));
        let title = format!("Which can {} see, within {range}?", view.name(firer));
        let named = enemies.iter().position(|&enemy| Some(enemy) == named);
        let start = named.map_or(Start::AtLastAnswerOr(0), Start::Including);
        Wording::new(title, view.each_name(&enemies)).switch("In sight and range", start)
    };
    let about = [&enemies[..], &[firer]].concat();
    view.which_figures_worded("targets", &about, &enemies, &is_target, &wording)
}

fn within_half_range(view: &View, firer: FigureId, among: &[FigureId]) -> Step<Vec<FigureId>> {
    let half = range_of(view, firer) / 2;
    let is_near = |target| view.gap(firer, target) <= half;
    let wording = || {
        let within = format!("within {}", view.label(half));
        // A switch does not show its title, so the choices give the distance.
        let choices = among.iter().map(|&target| format!("{} {within}", view.name(target)));
        Wording::new(format!("Which are {within} of {}?", view.name(firer)), choices.collect())
            .switch("Half range", Start::AtLastAnswerOr(0))
    };
    view.which_figures_worded("half-range", &[among, &[firer]].concat(), among, &is_near, &wording)
}

pub fn in_cover(view: &View, side: Side) -> Step<Vec<FigureId>> {
    let units = units_of(view, side);
    let is_covered = |unit| shelters(view).any(|piece| stands_in(view, unit, piece));
    let wording = || {
        let title = format!("Which {} units are in a town or wood?", adjective(side));
        Wording::new(title, view.each_name(&units)).switch(IN_COVER, Start::AtLastAnswerOr(0))
    };
    view.which_figures_worded("in-cover", &units, &units, &is_covered, &wording)
}

/// Every shot that a unit could take.
pub fn shots_for(view: &View, firer: FigureId) -> Step<Vec<Shot>> {
    shots_at(view, firer, &targets_of(view, firer, None)?)
}

fn shots_at(view: &View, firer: FigureId, targets: &[FigureId]) -> Step<Vec<Shot>> {
    if targets.is_empty() {
        return Ok(Vec::new());
    }
    let near = within_half_range(view, firer, targets)?;
    let covered = in_cover(view, view[firer].side.opponent())?;
    let sighting = |&target: &FigureId| {
        let (is_far, is_covered) = (!near.contains(&target), covered.contains(&target));
        Sighting { firer, target, is_far, is_covered }
    };
    Ok(targets.iter().map(|target| shot(view, sighting(target))).collect())
}

pub fn shot(view: &View, Sighting { firer, target, is_far, is_covered }: Sighting) -> Shot {
    let (firing, unit_type) = (&view.numbers.firing, type_of(view, firer));
    let is_outgunned = !is_tank(view, firer) && is_tank(view, target);
    let chance = Modifiers::from_base(&unit_type.name, unit_type.hit)
        .when(is_covered, "In cover", firing.cover)
        .when(is_far, "Over half range", firing.long_range)
        .when(is_outgunned, "At a tank", firing.infantry_at_tank);
    let short = usize::try_from(i32::from(firing.least) - chance.sum()).unwrap_or_default();
    Shot { firer, target, chance: chance.each(short, "Least chance", 1) }
}

/// A shot from each of these units that has one.
pub fn check_shots(view: &View, firers: &[FigureId], target: FigureId) -> Step<Vec<Shot>> {
    check_exposed(view, target)?;
    let mut shots = Vec::new();
    for &firer in firers {
        let open = shots_at(view, firer, &targets_of(view, firer, Some(target))?)?;
        shots.extend(open.into_iter().filter(|shot| shot.target == target));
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
    let entry = shot_entry(play, firer, target).working(capitalised(reason));
    volley(play, entry, chance, play.numbers.firing.throws, firer.into(), target)
}

pub fn shot_entry(play: &Play, firer: FigureId, target: FigureId) -> Entry {
    let entry = play.entry(firer, &format!("fires at {}", play.name(target)), Rule::Fire);
    entry.clash(ClashKind::Shot, firer, target)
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
