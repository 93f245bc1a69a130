//! What an order would offer the enemy to fire at, beyond the targets that he has already.

use super::firer::Firer;
use crate::games::firefight::orders::worth::worth_of;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::routes::Leg;
use crate::games::firefight::rules::who_is_where::{own_men, shots_left};

/// How much of the best shot that a gun has already is set against a new one. That target may fall.
const ALREADY_DRAWN: f64 = 0.65;

/// A shot that the enemy can always find somewhere.
const POOR_SHOT: f64 = 0.05;

/// What is left of the risk of a move when he cannot fire now: his phase may run into the next turn.
const WHEN_SPENT: f64 = 0.3;

pub struct Exposure<'v> {
    view: &'v View<'v>,
    /// Each enemy, and what he could get for his points anyway.
    enemies: Vec<(Firer<'v>, f64)>,
}

impl<'v> Exposure<'v> {
    pub fn new(view: &'v View<'v>) -> Self {
        let squad = only(&own_men(view), |man| !view[man].concealed);
        let anyway = |enemy: &Firer| {
            let targets = squad.iter().filter(|_| enemy.weapon.is_support());
            let best = targets.map(|&man| enemy.shot_at(view, man)).fold(0.0, f64::max);
            (best * ALREADY_DRAWN).max(POOR_SHOT)
        };
        let enemies = Firer::all_of(view, view.side().opponent()).into_iter();
        let enemies = enemies.map(|enemy| {
            let anyway = anyway(&enemy);
            (enemy, anyway)
        });
        Self { view, enemies: enemies.collect() }
    }

    /// A move can be fired on only in the enemy's next phase, so it is safest when he will have
    /// that phase with nothing to fire.
    pub fn by_moving(&self, legs: &[Leg]) -> f64 {
        let view = self.view;
        let points = view.state.points[view.side().opponent()];
        let offered = |(enemy, anyway): &(Firer, f64)| {
            let can_fire = points >= view.numbers.costs.fire && shots_left(view, enemy.man) > 0;
            let shots = legs.iter().map(|leg| enemy.shot_along(view, leg.man, &leg.path()));
            (shots.fold(0.0, f64::max) - anyway)
                * if can_fire || points == 0 { 1.0 } else { WHEN_SPENT }
        };
        self.enemies.iter().map(offered).fold(0.0, f64::max)
    }

    /// The most that one enemy could do to a man with the points that are left this turn.
    pub fn of(&self, man: FigureId) -> f64 {
        let view = self.view;
        let paid_for = view.state.points[view.side().opponent()] / view.numbers.costs.fire;
        let fire = |(enemy, _): &(Firer, f64)| match paid_for.min(shots_left(view, enemy.man)) {
            0 => 0.0,
            shots => enemy.shot_at(view, man) * f64::from(shots),
        };
        self.enemies.iter().map(fire).fold(0.0, f64::max)
    }

    /// Men in distant cover are safe from the guns until they fire.
    pub fn by_firing(&self, men: &[FigureId]) -> f64 {
        let view = self.view;
        let offered = |(gun, anyway): &(Firer, f64), man| {
            let line = gun.line_to(view, view.position(man))?;
            (!gun.can_spot(view, man, line)).then(|| line.harm(view) * worth_of(view, man) - anyway)
        };
        let guns = self.enemies.iter().filter(|(enemy, _)| enemy.weapon.is_support());
        let shots = guns.flat_map(|gun| men.iter().filter_map(move |&man| offered(gun, man)));
        shots.fold(0.0, f64::max)
    }
}
