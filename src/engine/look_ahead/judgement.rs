//! Judging an order that was given, by what its side could see at the time.

use serde::{Deserialize, Serialize};

use super::playout::{Outlook, World};
use super::search::best_candidate;
use super::trial::Trial;
use crate::chance::Random;
use crate::rulebook::{Candidate, Order};

/// Fewer would show as much noise as play.
const FEWEST_WORLDS: u32 = 16;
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
    let count = (budget.playouts / 2).max(FEWEST_WORLDS);
    let worlds: Vec<World> = (0..count).map(|_| World::drawn(random)).collect();
    let played = |candidate| {
        let mut trial = Trial::of(candidate);
        trial.play_in(&worlds, outlook, budget);
        trial
    };
    let chance_after = |trial: &Trial| {
        let value = outlook.own_share(trial.value()?.mean);
        Some(outlook.own_share(outlook.rules.chance_of_winning(outlook.seen(), value)))
    };
    let given = given.filter(|given| budget.playouts > 0 && !given.is_like(&best.order));
    let given = given.map(|order| played(Candidate { order: order.clone(), script: best.script }));
    let best = played(best);
    let chance = chance_after(&best)?;
    let Some((given, left)) =
        given.and_then(|given| chance_after(&given).map(|left| (given, left)))
    else {
        return Some(Judgement { chance, mistake: None });
    };
    Some(match best.lead_over(&given).at_least(PROOF) > 0.0 {
        true => Judgement {
            chance,
            mistake: Some(Mistake { cost: chance - left, better: best.candidate.order }),
        },
        false => Judgement { chance: left, mistake: None },
    })
}
