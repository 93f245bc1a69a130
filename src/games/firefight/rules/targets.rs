//! Targets: a man left to himself fires at the closest and easiest.

use super::costs::afford;
use super::fire_teams::end_fire_teams;
use super::saves::saving_dice;
use super::shooting::{Shot, Volley, fire_volley, shots_at, volley_at};
use super::simple_orders::{supports_an_assault, task_against};
use super::simultaneous_fire::{has_just_moved, mark_for};
use super::weapon_teams::firers_among;
use super::who_is_where::{enemy_men, group_of, just_now, man_at, may_be_shot};
use crate::games::firefight::prelude::*;

/// While a charge comes in, only the men who make it can be fired at.
pub fn possible_targets(view: &View) -> Vec<FigureId> {
    let enemies = only(&enemy_men(view), |man| may_be_shot(view, man));
    match &view.state.phase {
        Phase::Charged(_, charge) => only(&enemies, |man| charge.men.contains(&man)),
        _ => enemies,
    }
}

pub fn check_is_a_target(view: &View, enemy: FigureId) -> Step<()> {
    check_lacks(view, enemy, FIGHTING, Refused::Fighting)?;
    match possible_targets(view).contains(&enemy) {
        true => Ok(()),
        false => refuse(Refused::NotCharging(view.name(enemy))),
    }
}

/// Those of some men who would fire at an enemy, had they a shot at him.
pub fn check_firers(view: &View, men: &[FigureId], enemy: FigureId) -> Step<Vec<FigureId>> {
    let firers = firers_among(view, men)?;
    afford(view, view.numbers.costs.fire)?;
    check_is_a_target(view, enemy)?;
    Ok(firers)
}

/// Gives the first volley, and everyone who is to fire in that or a later one.
pub fn check_fire(view: &View, men: &[FigureId], target: Target) -> Step<(Volley, Vec<FigureId>)> {
    let enemy = man_at(view, target, view.side().opponent())?;
    let firers = check_firers(view, men, enemy)?;
    let volley = volley_at(view, &firers, enemy)?;
    if let Some(rival) = better_target(view, &volley) {
        return refuse(Refused::BetterTarget(view.name(rival)));
    }
    Ok((volley, firers))
}

/// Whether a man may fire at any target that he is told to. At a real table the players judge.
fn is_directed(view: &View, Shot { firer, mark, .. }: &Shot) -> bool {
    view.is_real_table()
        || group_of(view, *firer).is_some()
        || matches!(task_against(view, *firer, mark.man), Ok(Some(_)))
        || matches!(supports_an_assault(view, *firer, mark.man.into()), Ok(true))
}

/// Whether the firer must take a rival shot of his before this one.
pub fn must_yield(view: &View, shot: &Shot, rival: &Shot) -> bool {
    let ((range, saves), (rival_range, rival_saves)) =
        (difficulty(view, shot), difficulty(view, rival));
    rival_range < range && rival_saves <= saves && !is_directed(view, shot)
}

/// An enemy whom a man left to himself would fire at first.
fn better_target(view: &View, volley: &Volley) -> Option<FigureId> {
    let shot = volley.shots().next().filter(|shot| !is_directed(view, shot))?;
    let (firer, (range, _)) = (shot.firer, difficulty(view, shot));
    let could_be_nearer = |rival| has_just_moved(view, rival) || view.gap(firer, rival) < range;
    let rivals = only(&possible_targets(view), |it| it != shot.mark.man && could_be_nearer(it));
    let rivals = rivals.into_iter().filter_map(|rival| {
        shots_at(view, &[firer], mark_for(view, &[firer], rival).ok()?).ok()?.pop()
    });
    let better = rivals.filter(|rival| must_yield(view, shot, rival));
    better.min_by_key(|rival| difficulty(view, rival)).map(|rival| rival.mark.man)
}

/// How far off and how well protected a shot's target is.
fn difficulty(view: &View, shot: &Shot) -> (Length, u8) {
    let range = view.ground().range(view.position(shot.firer), shot.mark.at);
    (range, saving_dice(view, shot.range.band, shot.cover, shot.mark.is_crossing))
}

/// Ours: men of a group who cannot hit the target, or who see him fall, turn to the next.
pub fn open_fire(play: &mut Play, men: &[FigureId], first: Volley) -> Step<()> {
    let Some(side) = play.state.decider() else { return Ok(()) };
    let mut waiting = men.to_vec();
    let (mut done, mut next) = (Vec::new(), Some(first));
    play.state.has_contact = true;
    while let Some(volley) = next {
        let fired = fire_volley(play, &volley)?;
        waiting.retain(|man| !fired.contains(man));
        done.push(volley.mark.man);
        next = next_volley(&play.view_of(side), &waiting, &done)?;
    }
    end_fire_teams(play, &[men, &done].concat());
    Ok(())
}

/// For men of a group who have yet to fire: the nearest other enemy that any of them can hit.
fn next_volley(view: &View, firers: &[FigureId], done: &[FigureId]) -> Step<Option<Volley>> {
    let enemies = only(&possible_targets(view), |enemy| !done.contains(&enemy));
    if firers.is_empty() || enemies.is_empty() {
        return Ok(None);
    }
    let nearest = || {
        let mut nearest_first = enemies.clone();
        nearest_first.arrange_by_key(|&enemy| view.gap(firers[0], enemy));
        nearest_first.into_iter().find(|&enemy| volley_at(view, firers, enemy).is_ok())
    };
    let title = || format!("Still to fire: {}. Who is the nearest target?", view.names(firers));
    let topic = just_now(view, "next", &[firers, done].concat());
    match view.which_figure_as(view.on_a_card(), &topic, &[], &enemies, &nearest, &title)? {
        Some(enemy) => Ok(unless_refused(volley_at(view, firers, enemy))?.ok()),
        None => Ok(None),
    }
}
