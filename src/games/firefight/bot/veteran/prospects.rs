//! What one side has going for it in a position, as a few numbers.

use crate::games::firefight::bot::firer::Firer;
use crate::games::firefight::options::Scenario;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::scenarios::{is_in_the_centre, safely_away, wanted_officer};
use crate::games::firefight::rules::stretcher_cases::{load_of, lying_out};
use crate::games::firefight::rules::table::from_own_edge;
use crate::games::firefight::rules::victory::{
    breaking_point, cost_of_rescue, men_lost, needed_through,
};
use crate::games::firefight::rules::who_is_where::{
    able_men, group_of, is_leader, is_wounded, may_be_shot, men_of, shots_left, suppressions_on,
    weapon_of,
};

/// About what a side throws for in a turn.
const USUAL_POINTS: u8 = 8;

/// A squad that is breaking through has gained nothing until it is this far across the table.
const LAST_STRETCH: f64 = 0.6;

pub struct Prospects {
    /// The log of the further losses that would beat it.
    pub staying_power: f64,
    /// The log of the men that it has.
    pub numbers: f64,
    /// The dice of its support weapons, at long range.
    pub guns: f64,
    /// The square root of the leaders that it has.
    pub leaders: f64,
    /// The men that it could put down with the points that it has left, and with a new turn's.
    pub fire_now: f64,
    pub fire_next_turn: f64,
    pub points: f64,
    /// The privates who are grouped, while there are points to use them.
    pub grouped: f64,
}

impl Prospects {
    pub fn of(view: &View, side: Side) -> Self {
        let (men, points) = (men_of(view, side), view.state.points[side]);
        let total = |each: &dyn Fn(FigureId) -> f64| -> f64 {
            men.iter().map(|&man| each(man) * soundness(view, man)).sum()
        };
        let count = |is_so: &dyn Fn(FigureId) -> bool| total(&|man| is_so(man).into());
        let gun = |man| Some(weapon_of(view, man)).filter(|weapon| weapon.is_support());
        let is_grouped = |man| group_of(view, man).is_some() && !is_leader(view, man);
        let (numbers, (fire_now, fire_next_turn)) = (count(&|_| true), fire(view, side));
        let standing = only(&men, |man| !view.has(man, ROUTING)).len() as f64;
        let in_doubt = numbers - standing;
        Self {
            staying_power: libm::log((losses_to_beat(view, side) + in_doubt).max(0.0) + 0.5),
            numbers: libm::log(numbers + 1.0),
            guns: total(&|man| gun(man).map_or(0.0, |gun| gun.fire[2].into())),
            leaders: count(&|man| is_leader(view, man)).sqrt(),
            fire_now,
            fire_next_turn,
            points: points.into(),
            grouped: if points >= view.numbers.costs.fire { count(&is_grouped) } else { 0.0 },
        }
    }
}

/// How much of a man is left, allowing for the chance that he routs or is rallied.
fn soundness(view: &View, man: FigureId) -> f64 {
    let nerve = match suppressions_on(view, man) {
        _ if view.has(man, ROUTING) => 0.2,
        0 => 1.0,
        1 => 0.7,
        _ => 0.5,
    };
    if is_wounded(view, man) { nerve * 0.7 } else { nerve }
}

fn losses_to_beat(view: &View, side: Side) -> f64 {
    let lost = men_lost(view, side) as f64;
    let to_break = breaking_point(view, side) as f64 - lost;
    let allowed = match (view.state.terms.scenario, side == ALLIES) {
        (Scenario::Breakthrough, true) => {
            f64::from(view.state.strength[side]) - needed_through(view) as f64 - lost
        }
        (Scenario::Wounded, true) => {
            f64::from(view.numbers.scenarios.losses_allowed) - cost_of_rescue(view) as f64
        }
        _ => return to_break,
    };
    to_break.min(allowed + 1.0)
}

/// This turn and next, by the best shots that its men have from where they are.
fn fire(view: &View, side: Side) -> (f64, f64) {
    let enemies =
        only(&men_of(view, side.opponent()), |it| may_be_shot(view, it) && !view[it].concealed);
    let (mut now, mut next_turn) = (Vec::new(), Vec::new());
    for firer in Firer::all_of(view, side) {
        let standing = enemies.iter().map(|&it| firer.shot_at(view, it)).fold(0.0, f64::max);
        let trails = view.state.trails.iter().filter(|trail| enemies.contains(&trail.0));
        let moving =
            trails.map(|trail| firer.shot_along(view, trail.0, &trail.1)).fold(standing, f64::max);
        let shots = |count: u8| [moving, standing].into_iter().take(count.into());
        now.extend(shots(shots_left(view, firer.man)));
        next_turn.extend(match view.state.points[side] {
            0 => [moving, standing],
            _ => [standing; 2],
        });
    }
    let best = |mut shots: Vec<f64>, points: u8| {
        shots.arrange_by(|a, b| b.total_cmp(a));
        shots.iter().take((points / view.numbers.costs.fire).into()).sum()
    };
    (best(now, view.state.points[side]), best(next_turn, USUAL_POINTS))
}

/// How far the Allies have got with the scenario's own aim, up to about 1. In the centre it is less
/// than 0 while the Germans are further on.
pub fn progress(view: &View) -> f64 {
    let (table, allies) = (view.table(), able_men(view, ALLIES));
    let share = |length: Length| length.in_mm() / table.width.in_mm();
    let across = |man| share(from_own_edge(table, ALLIES, view.centre_of(man)));
    let away = safely_away(view).len();
    match view.state.terms.scenario {
        Scenario::Meeting | Scenario::Attack => 0.0,
        Scenario::Centre => hold_on_the_centre(view, ALLIES) - hold_on_the_centre(view, GERMANS),
        Scenario::Breakthrough => {
            let mut men: Vec<f64> = allies.iter().map(|&man| across(man)).collect();
            men.arrange_by(|a, b| b.total_cmp(a));
            let (needed, through) = (needed_through(view), std::iter::repeat_n(1.0, away));
            let mean = through.chain(men).take(needed).sum::<f64>() / needed.max(1) as f64;
            (mean - LAST_STRETCH).max(0.0) / (1.0 - LAST_STRETCH)
        }
        Scenario::Wounded => {
            let bearers = only(&men_of(view, ALLIES), |man| load_of(view, man).is_some());
            let carried = bearers.iter().map(|&man| 1.0 - across(man));
            let lying = lying_out(view).into_iter().map(|casualty| {
                let nearest = allies.iter().map(|&man| view.gap(man, casualty)).min();
                0.95 - across(casualty) - nearest.map_or(0.5, share)
            });
            let cases = f64::from(view.numbers.scenarios.stretcher_cases);
            let done = (carried.chain(lying).sum::<f64>() + away as f64).max(0.0) / cases;
            done * done
        }
        Scenario::Officer => wanted_officer(view).map_or(0.0, |officer| {
            let shots = Firer::all_of(view, ALLIES)
                .into_iter()
                .filter_map(|firer| firer.line_to(view, view.position(officer)));
            let left: f64 = shots.map(|line| 1.0 - line.harm(view)).product();
            1.0 - left * soundness(view, officer)
        }),
    }
}

fn hold_on_the_centre(view: &View, side: Side) -> f64 {
    let men = only(&men_of(view, side), |man| !view.has(man, ROUTING));
    let there = only(&men, |man| is_in_the_centre(view, man)).len().min(2) as f64;
    let turns = view.state.centre.filter(|held| held.0 == side).map_or(0, |held| held.1);
    let to_go = view.numbers.scenarios.turns_to_hold.saturating_sub(turns).max(1);
    let centre = Position::Spot(view.table().centre());
    let nearest = men.iter().map(|&man| view.ground().range(view.position(man), centre)).min();
    let beyond = nearest.map_or(1.0, |gap| {
        (gap.max(view.numbers.scenarios.zone).in_mm() / view.table().width.in_mm()).min(1.0)
    });
    there.sqrt() / f64::from(to_go) - beyond * 2.0
}
