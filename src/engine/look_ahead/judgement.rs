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
    let given = given.filter(|given| budget.playouts > 0 && !given.is_like(&best.order));
    let given =
        given.map(|order| Trial::of(Candidate { order: order.clone(), script: best.script }));
    let (mut best, worlds) =
        (Trial::of(best), World::several((budget.playouts / 2).max(FEWEST_WORLDS), random));
    best.play_in(&worlds, outlook, budget);
    let Some(mut given) = given else {
        return Some(Judgement { chance: chance_after(&best, outlook)?, mistake: None });
    };
    given.play_in(&worlds, outlook, budget);

    let seeming_cost = chance_after(&best, outlook)? - chance_after(&given, outlook)?;
    if seeming_cost > SUSPICION && !is_proved(&best, &given) {
        let worlds = World::several(MORE_WORLDS, random);
        best.play_in(&worlds, outlook, budget);
        given.play_in(&worlds, outlook, budget);
    }
    let (chance, left) = (chance_after(&best, outlook)?, chance_after(&given, outlook)?);
    if !is_proved(&best, &given) {
        return Some(Judgement { chance: left, mistake: None });
    }
    let mistake = Mistake { cost: chance - left, better: best.candidate.order };
    Some(Judgement { chance, mistake: Some(mistake) })
}

fn chance_after(trial: &Trial, outlook: &Outlook) -> Option<f64> {
    let blues_value = outlook.own_share(trial.value()?.mean);
    Some(outlook.own_share(outlook.rules.chance_of_winning(outlook.seen(), blues_value)))
}

fn is_proved(better: &Trial, worse: &Trial) -> bool {
    better.lead_over(worse).at_least(PROOF) > 0.0
}
