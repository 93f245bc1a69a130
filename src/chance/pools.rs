//! Odds for several dice thrown together.

use super::Chance;

const MOST_DICE: usize = 12;

/// The chance of each number of successes.
fn successes(dice: u8, needs: u8) -> [f64; MOST_DICE + 1] {
    let chance = f64::from(7 - needs) / 6.0;
    let mut odds = [0.0; MOST_DICE + 1];
    odds[0] = 1.0;
    for thrown in 1..=usize::from(dice).min(MOST_DICE) {
        add_throw(&mut odds[..=thrown], chance);
    }
    odds
}

/// The chance of each number of successes, from none up, in throws that each have their own chance.
pub fn success_odds(throws: &[Chance]) -> Vec<f64> {
    let mut odds = vec![1.0];
    for throw in throws {
        odds.push(0.0);
        add_throw(&mut odds, throw.probability());
    }
    odds
}

/// The odds must already have a place for one more success.
fn add_throw(odds: &mut [f64], chance: f64) {
    for count in (1..odds.len()).rev() {
        odds[count] = odds[count] * (1.0 - chance) + odds[count - 1] * chance;
    }
    odds[0] *= 1.0 - chance;
}

/// The chance of each number of hits being left after saves. Each pool is its dice and their need.
pub fn unsaved_hits(attack: (u8, u8), saves: (u8, u8)) -> [f64; MOST_DICE + 1] {
    let (hits, saved) = (successes(attack.0, attack.1), successes(saves.0, saves.1));
    let mut odds = [0.0; MOST_DICE + 1];
    for (hits, chance) in hits.iter().enumerate().take(usize::from(attack.0) + 1) {
        for (saved, also) in saved.iter().enumerate().take(usize::from(saves.0) + 1) {
            odds[hits.saturating_sub(saved)] += chance * also;
        }
    }
    odds
}
