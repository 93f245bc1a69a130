//! Choosing among a game's candidates, by successive halving: each round plays those that are left
//! in some new worlds, and drops the worse half.

use super::playout::{Outlook, World};
use super::trial::Trial;
use crate::arrange::Arrange;
use crate::chance::Random;
use crate::engine::refusals::Refused;
use crate::referee::{Step, refuse};
use crate::rulebook::Candidate;

pub fn best_candidate(outlook: &Outlook, random: &mut Random) -> Step<Candidate> {
    let mut rivals = legal_candidates(outlook, random)?;
    if rivals.is_empty() {
        return refuse(Refused::NothingToDecide);
    }
    let (mut first, budget) = (rivals.remove(0), outlook.rules.budget(outlook.seen()));
    rivals.truncate(budget.playouts as usize);
    let rounds = rivals.len().checked_ilog2().map_or(0, |halvings| halvings + 1);
    for round in 0..rounds {
        if round > 0 {
            rivals.truncate(rivals.len().div_ceil(2));
        }
        let each = (budget.playouts / rounds / (rivals.len() as u32 + 1)).max(1);
        let worlds = World::several(each, random);
        for trial in rivals.iter_mut().chain([&mut first]) {
            trial.play_in(&worlds, outlook, budget);
        }
        rivals.arrange_by(|a, b| b.lead_over(&first).mean.total_cmp(&a.lead_over(&first).mean));
    }
    let is_better = |rival: &Trial| rival.lead_over(&first).at_least(budget.caution) > 0.0;
    Ok(rivals.into_iter().find(is_better).unwrap_or(first).candidate)
}

/// Each once.
fn legal_candidates(outlook: &Outlook, random: &mut Random) -> Step<Vec<Trial>> {
    let mut legal: Vec<Trial> = Vec::new();
    for candidate in outlook.rules.candidates(outlook.seen(), random)? {
        let is_the_same = |other: &Trial| {
            other.candidate.script == candidate.script
                && other.candidate.order.is_like(&candidate.order)
        };
        if !legal.iter().any(is_the_same)
            && outlook.rules.check(outlook.seen(), &candidate.order).is_ok()
        {
            legal.push(Trial::of(candidate));
        }
    }
    Ok(legal)
}
