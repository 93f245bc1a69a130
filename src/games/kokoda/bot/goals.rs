//! Where each mission wants a man to be.

use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::missions::{defenders_post, edge_column, mission_row};
use crate::games::kokoda::rules::movement::cost_of_entering;
use crate::games::kokoda::rules::prisoners::there_to_seize;
use crate::games::kokoda::rules::who_is_where::{
    arms_of, enemies_of, hex_map, hexes_held, hexes_of, is_attacker,
};

/// What the mission asks of a man.
#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    Escort,
    Seize,
    Assault,
    Hunt,
    Pursue,
    Hold,
    Picket,
}

impl Errand {
    /// To follow "moves".
    pub fn reason(self) -> &'static str {
        match self {
            Self::Escort => "back with his prisoner",
            Self::Seize => "to seize a fallen man",
            Self::Assault => "towards the objective",
            Self::Hunt => "towards the enemy",
            Self::Pursue => "after the prisoner",
            Self::Hold => "to hold the objective",
            Self::Picket => "back to his post",
        }
    }
}

/// Ground that draws a man to it.
pub struct GroundToGain<'a> {
    distances: Walk<'a>,
    pull: Pull,
    pub errand: Errand,
}

impl GroundToGain<'_> {
    pub fn distance(&self, hex: Hex) -> u8 {
        self.distances.cost(hex).unwrap_or(u8::MAX)
    }

    /// How many hexes short of near enough a man would be.
    pub fn shortfall(&self, hex: Hex) -> f64 {
        self.distance(hex).saturating_sub(self.pull.slack).into()
    }

    pub fn worth(&self, hex: Hex) -> f64 {
        match self.distance(hex) {
            0 => self.pull.prize,
            _ => -self.pull.urgency * self.shortfall(hex),
        }
    }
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

pub fn goal_for<'a>(view: &'a View, man: FigureId, here: Hex) -> GroundToGain<'a> {
    let (hexes, pull, errand) = if is_attacker(view, man) {
        goal_in_attack(view, man, here)
    } else {
        goal_in_defence(view)
    };
    // A vehicle must be able to count its way to ground that it cannot enter.
    let cost_of = cost_of_entering(view, man);
    let going = |hex| cost_of(hex).or(Some(5));
    GroundToGain { distances: hex_map(view).walk(&hexes, u8::MAX, &going), pull, errand }
}

fn goal_in_attack(view: &View, man: FigureId, here: Hex) -> (Vec<Hex>, Pull, Errand) {
    if view.has(man, CARRYING) {
        let column = edge_column(view);
        let edge = hex_map(view).hexes().filter(|hex| hex.column == column);
        return (edge.collect(), pull(0, 3.0, 50.0), Errand::Escort);
    }
    let fallen = hexes_of(view, &there_to_seize(view, man));
    if is_among_the_nearest(view, here, &fallen) {
        return (fallen, pull(0, 2.5, 10.0), Errand::Seize);
    }

    let turns_left = mission_row(view).turns.saturating_sub(view.state.battle_turn());
    let haste = 0.9 + 5.0 / (f64::from(turns_left) + 2.0);
    let stands_off = arms_of(view, man) == MORTAR && turns_left > 4;
    let least_range = view.numbers.weapon(MORTAR).least_range;
    let slack = if stands_off { least_range.saturating_add(1) } else { 2 };
    if view.state.objective().is_some() {
        return (vec![defenders_post(view)], pull(slack, haste, 8.0), Errand::Assault);
    }
    (hexes_of(view, &enemies_of(view, man)), pull(slack, haste, 0.0), Errand::Hunt)
}

fn goal_in_defence(view: &View) -> (Vec<Hex>, Pull, Errand) {
    let escorts: Vec<FigureId> = view.state.escorts().iter().map(|&(escort, _)| escort).collect();
    if !escorts.is_empty() {
        return (hexes_of(view, &escorts), pull(1, 1.5, 0.0), Errand::Pursue);
    }
    if view.state.objective().is_some() {
        let slack = view.numbers.winning.control_range;
        return (vec![defenders_post(view)], pull(slack, 1.5, 2.5), Errand::Hold);
    }
    (vec![defenders_post(view)], pull(3, 0.8, 0.0), Errand::Picket)
}

/// Two men go for a prisoner, and the rest cover them.
fn is_among_the_nearest(view: &View, here: Hex, fallen: &[Hex]) -> bool {
    let distance = |from: Hex| fallen.iter().map(|&hex| from.range(hex)).min();
    let comrades = hexes_held(view, view.state.attacker());
    let nearer = comrades.iter().filter(|&&hex| distance(hex) < distance(here));
    !fallen.is_empty() && nearer.count() + view.state.escorts().len() < 2
}
