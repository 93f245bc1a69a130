//! Squad Selection: what a side can expect of the draw, worked out exactly.

use super::squad_selection::{available, blanks_for, illness_cards, squad_dice};
use super::top_up::{Turnout, men_added};
use crate::games::kokoda::prelude::*;

pub struct Prospects {
    /// For each man in the deck, weakest first, the chance that he goes out.
    pub chances: Vec<f64>,
    /// The size of the enemy's squad on average, from his deck as it stands.
    pub enemies: f64,
}

impl Prospects {
    /// With so many men in the deck, and illness taking the weakest of those drawn.
    pub fn with(view: &View, side: Side, men: usize) -> Self {
        let enemy = side.opponent();
        let their_hands = hands(view, enemy, available(view, enemy).len());
        let mut prospects = Self { chances: vec![0.0; men], enemies: 0.0 };
        for ours in hands(view, side, men) {
            let mut added = 0.0;
            for theirs in &their_hands {
                let their_squad =
                    theirs.turnout.squad + men_added(view, theirs.turnout, ours.turnout);
                prospects.enemies += ours.chance * theirs.chance * their_squad as f64;
                added += theirs.chance * men_added(view, ours.turnout, theirs.turnout) as f64;
            }
            for (weaker, chance) in prospects.chances.iter_mut().enumerate() {
                *chance += ours.chance * (ours.sends(weaker) + added / men as f64);
            }
        }
        prospects
    }

    /// The size of the squad on average.
    pub fn squad(&self) -> f64 {
        self.chances.iter().fold(0.0, |sum, chance| sum + chance)
    }
}

/// One way in which the dice and the cards can fall.
struct Hand {
    chance: f64,
    illness: usize,
    drawn: usize,
    turnout: Turnout,
}

impl Hand {
    /// The chance that it holds a given man, with enough weaker ones to take its illness cards.
    fn sends(&self, weaker: usize) -> f64 {
        let men = self.drawn + self.turnout.undrawn;
        let with = |those| ways(weaker, those) * ways(men - 1 - weaker, self.drawn - 1 - those);
        (self.illness..self.drawn).map(with).sum::<f64>() / ways(men, self.drawn)
    }
}

fn hands(view: &View, side: Side, men: usize) -> Vec<Hand> {
    let (blanks, sick) = (blanks_for(view, side), usize::from(illness_cards(view)));
    let (cards, rolls) = (men + blanks + sick, squad_dice(view.numbers).ways());
    let all_rolls = squad_dice(view.numbers).total_ways();
    let hand = |drawn: usize, illness: usize| {
        let on_a_roll = |&(roll, times): &(u8, u32)| {
            let turned = cards.min(roll.into());
            let rest = turned.checked_sub(drawn + illness)?;
            Some(f64::from(times) * ways(blanks, rest) / ways(cards, turned))
        };
        let rest = rolls.iter().filter_map(on_a_roll).sum::<f64>() / f64::from(all_rolls);
        let turnout = Turnout { squad: drawn.saturating_sub(illness), undrawn: men - drawn };
        Hand { chance: ways(men, drawn) * ways(sick, illness) * rest, illness, drawn, turnout }
    };
    (0..=men).flat_map(|drawn| (0..=sick).map(move |illness| hand(drawn, illness))).collect()
}

/// Of choosing some cards from so many.
fn ways(from: usize, some: usize) -> f64 {
    let Some(others) = from.checked_sub(some) else { return 0.0 };
    (0..some.min(others)).fold(1.0, |ways, at| ways * (from - at) as f64 / (at + 1) as f64)
}
