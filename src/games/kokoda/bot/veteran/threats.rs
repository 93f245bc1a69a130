//! What the enemy's next cards would cost the squad, wherever one man ends his own.
//!
//! An enemy has one shot a card, and may move before it. So a man adds little to the cost by
//! showing himself to one who has a target already, and a fit man may draw fire off a weak one.

use super::field::Field;
use super::fighter::Fighter;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::command_and_control::is_able_to_attack;
use crate::games::kokoda::rules::who_is_where::hex_map;

pub struct Threats<'a> {
    field: &'a Field<'a>,
    guns: Vec<Gun<'a>>,
}

struct Gun<'a> {
    enemy: &'a Fighter,
    /// Of a shot at the man whose card is up, in the open and in cover.
    costs: [f64; 2],
    among_the_others: Choice,
}

/// An enemy's choice of targets. He mostly takes the one that costs us most.
#[derive(Clone, Copy, Default)]
struct Choice {
    /// That he gets a shot at anyone.
    chance: f64,
    appeal: f64,
    cost_by_appeal: f64,
}

impl Choice {
    fn with(self, chance: f64, cost: f64) -> Self {
        let appeal = chance * cost * cost * cost;
        Self {
            chance: self.chance.max(chance),
            appeal: self.appeal + appeal,
            cost_by_appeal: self.cost_by_appeal + cost * appeal,
        }
    }

    fn cost(self) -> f64 {
        if self.appeal > 0.0 { self.chance * self.cost_by_appeal / self.appeal } else { 0.0 }
    }
}

impl<'a> Threats<'a> {
    pub fn on(field: &'a Field) -> Self {
        let view = field.view;
        let gun = |enemy: &'a Fighter| {
            let cost = |to: &Fighter, cover| to.cost_of_a_shot(view, enemy, enemy.arms, cover);
            let add =
                |choice: Choice, other: &Fighter| match chance_of_a_shot(field, enemy, other.hex) {
                    0.0 => choice,
                    chance => choice.with(chance, cost(other, other.has_cover)),
                };
            let among_the_others = field.comrades.iter().fold(Choice::default(), add);
            Gun { enemy, costs: [false, true].map(|it| cost(&field.man, it)), among_the_others }
        };
        let is_armed = |it: &&Fighter| is_able_to_attack(view, it.id);
        Self { field, guns: field.enemies.iter().filter(is_armed).map(gun).collect() }
    }

    pub fn danger_in(&self, hex: Hex, is_low: bool) -> f64 {
        let Field { view, doctrine, .. } = self.field;
        let has_cover = is_low || hex_map(view).gives_cover(hex);
        let danger = |gun: &Gun| {
            let (chance, others) =
                (chance_of_a_shot(self.field, gun.enemy, hex), gun.among_the_others);
            let cost = gun.costs[usize::from(has_cover)];
            let added = others.with(chance, cost).cost() - others.cost();
            doctrine.for_the_squad * added + doctrine.for_himself * chance * cost
        };
        self.guns.iter().map(danger).sum()
    }
}

fn chance_of_a_shot(field: &Field, enemy: &Fighter, at: Hex) -> f64 {
    let (moves, doctrine) = (&field.view.numbers.movement, &field.doctrine);
    match field.steps_to_a_shot(enemy.arms, enemy.hex, at) {
        0 => 1.0,
        steps if steps <= moves.cautious => doctrine.found_at_a_creep,
        steps if steps <= moves.normal => doctrine.found_at_a_walk,
        steps if steps <= moves.fast => doctrine.found_at_a_run,
        _ => 0.0,
    }
}
