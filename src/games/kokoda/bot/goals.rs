//! Where each mission wants a man to be.

use crate::games::kokoda::arms::Arms;
use crate::games::kokoda::pieces::CARRYING;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

/// Ground that draws a man to it.
pub struct Goal<'a> {
    distances: Walk<'a>,
    pull: Pull,
    /// To follow "moves".
    pub reason: &'static str,
}

/// In the same points as an attack.
#[derive(Clone, Copy)]
struct Pull {
    /// Within so many hexes is near enough.
    slack: u8,
    /// For each hex beyond that.
    urgency: f64,
    /// For standing on the very spot.
    prize: f64,
}

const fn pull(slack: u8, urgency: f64, prize: f64) -> Pull {
    Pull { slack, urgency, prize }
}

impl Goal<'_> {
    pub fn worth(&self, hex: Hex) -> f64 {
        match self.distances.cost(hex).unwrap_or(u8::MAX) {
            0 => self.pull.prize,
            distance => -self.pull.urgency * f64::from(distance.saturating_sub(self.pull.slack)),
        }
    }
}

impl View<'_> {
    pub(super) fn goal(&self, man: FigureId, here: Hex) -> Goal<'_> {
        let (hexes, pull, reason) = if self[man].side == self.attacker() {
            self.goal_in_attack(man, here)
        } else {
            self.goal_in_defence()
        };
        // A vehicle must be able to count its way to ground that it cannot enter.
        let cost_of = self.cost_of_entering(man);
        let going = |hex| cost_of(hex).or(Some(5));
        Goal { distances: self.map().walk(&hexes, u8::MAX, &going), pull, reason }
    }

    fn goal_in_attack(&self, man: FigureId, here: Hex) -> (Vec<Hex>, Pull, &'static str) {
        if self.has(man, CARRYING) {
            let column = self.edge_column();
            let edge = self.map().hexes().filter(|hex| hex.column == column);
            return (edge.collect(), pull(0, 3.0, 50.0), "back with his prisoner");
        }
        let fallen = self.hexes_of(&self.lying_unclaimed());
        if self.could_take_a_prisoner(man) && self.is_among_the_nearest(here, &fallen) {
            return (fallen, pull(0, 2.5, 10.0), "to seize a fallen man");
        }

        let turns_left = self.assignment().turns.saturating_sub(self.battle_turn());
        let haste = 0.9 + 5.0 / (f64::from(turns_left) + 2.0);
        let stands_off = self.arms(man) == Arms::MORTAR && turns_left > 4;
        let slack = if stands_off {
            self.numbers.weapon(Arms::MORTAR).least_range.saturating_add(1)
        } else {
            2
        };
        if self.mission().objective().is_some() {
            return (vec![self.post()], pull(slack, haste, 8.0), "towards the objective");
        }
        (self.hexes_of(&self.enemies_of(man)), pull(slack, haste, 0.0), "towards the enemy")
    }

    fn goal_in_defence(&self) -> (Vec<Hex>, Pull, &'static str) {
        let escorts: Vec<FigureId> = self.escorts().iter().map(|&(escort, _)| escort).collect();
        if !escorts.is_empty() {
            return (self.hexes_of(&escorts), pull(1, 1.5, 0.0), "after the prisoner");
        }
        if self.mission().objective().is_some() {
            let slack = self.numbers.missions.control_range;
            return (vec![self.post()], pull(slack, 1.5, 2.5), "to hold the objective");
        }
        (vec![self.post()], pull(3, 0.8, 0.0), "back to his post")
    }

    fn hexes_of(&self, men: &[FigureId]) -> Vec<Hex> {
        men.iter().filter_map(|&man| self.hex_of(man)).collect()
    }

    /// Two men go for a prisoner, and the rest cover them.
    fn is_among_the_nearest(&self, here: Hex, fallen: &[Hex]) -> bool {
        let distance = |from: Hex| fallen.iter().map(|&hex| from.range(hex)).min();
        let comrades = self.positions(self.attacker());
        let nearer = comrades.iter().filter(|&&(_, hex)| distance(hex) < distance(here));
        !fallen.is_empty() && nearer.count() + self.escorts().len() < 2
    }
}
