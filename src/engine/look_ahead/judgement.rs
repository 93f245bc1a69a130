//! Judging an order that was given, by what its side could see at the time.

use serde::{Deserialize, Serialize};

use super::playout::{Outlook, World};
use super::search::best_candidate;
use super::trial::Trial;
use crate::chance::Random;
use crate::rulebook::{Candidate, Order};

/// Fewer would show as much noise as play.
const FEWEST_WORLDS: u32 = 24;
/// An order that seems worse by this much, without proof, is tried again in so many more worlds.
/// A small risk of a great loss shows only in many.
const SUSPICION: f64 = 0.01;
const MORE_WORLDS: u32 = 96;
/// An order is faulted only if it did worse by so many standard errors.
const PROOF: f64 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// The side's chance of winning before it chose, from 0 to 1.
    pub chance: f64,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// What it took off that chance, before any die was thrown.
    pub cost: f64,
    pub better: Order,
}

/// The two orders meet in new worlds, since the search's favourite was partly lucky in its own.
pub fn judge(outlook: &Outlook, given: Option<&Order>, random: &mut Random) -> Option<Judgement> {
    let (best, budget) =
        (best_candidate(outlook, random).ok()?, outlook.rules.budget(outlook.seen()));
    let mut worlds = |count| Vec::from_iter((0..count).map(|_| World::drawn(random)));
    let chance_after = |trial: &Trial| {
        let value = outlook.own_share(trial.value()?.mean);
        Some(outlook.own_share(outlook.rules.chance_of_winning(outlook.seen(), value)))
    };
    let given = given.filter(|given| budget.playouts > 0 && !given.is_like(&best.order));
    let mut given =
        given.map(|order| Trial::of(Candidate { order: order.clone(), script: best.script }));
    let mut best = Trial::of(best);
    for count in [(budget.playouts / 2).max(FEWEST_WORLDS), MORE_WORLDS] {
        let worlds = worlds(count);
        given
            .iter_mut()
            .chain([&mut best])
            .for_each(|trial| trial.play_in(&worlds, outlook, budget));
        let is_suspect = |given: &Trial| {
            chance_after(&best)
                .zip(chance_after(given))
                .is_some_and(|(best, given)| best - given > SUSPICION)
        };
        if !given.as_ref().is_some_and(|given| is_suspect(given) && !is_proved(&best, given)) {
            break;
        }
    }
    let chance = chance_after(&best)?;
    let Some((given, left)) =
        given.and_then(|given| chance_after(&given).map(|left| (given, left)))
    else {
        return Some(Judgement { chance, mistake: None });
    };
    Some(match is_proved(&best, &given) {
        true => Judgement {
            chance,
            mistake: Some(Mistake { cost: chance - left, better: best.candidate.order }),
        },
        false => Judgement { chance: left, mistake: None },
    })
}

fn is_proved(better: &Trial, worse: &Trial) -> bool {
    better.lead_over(worse).at_least(PROOF) > 0.0
}
