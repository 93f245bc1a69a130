//! Exact odds for pools of dice, and for what a volley does to its target.

use super::numbers::Hurt;
use super::pieces::{MOTIVATED, ROUTING};
use super::sighting::Band;
use super::targets::Volley;
use super::view::View;
use crate::rulebook::prelude::*;

const MOST_DICE: usize = 12;

/// The chance of each number of successes.
fn successes(dice: u8, needs: u8) -> [f64; MOST_DICE + 1] {
    let chance = f64::from(7 - needs) / 6.0;
    let mut odds = [0.0; MOST_DICE + 1];
    odds[0] = 1.0;
    for thrown in 1..=usize::from(dice).min(MOST_DICE) {
        for count in (1..=thrown).rev() {
            odds[count] = odds[count] * (1.0 - chance) + odds[count - 1] * chance;
        }
        odds[0] *= 1.0 - chance;
    }
    odds
}

/// The chance of each number of hits being left after saves. Each pool is its dice and their need.
pub fn wound_rolls(attack: (u8, u8), saves: (u8, u8)) -> [f64; MOST_DICE + 1] {
    let (hits, saved) = (successes(attack.0, attack.1), successes(saves.0, saves.1));
    let mut odds = [0.0; MOST_DICE + 1];
    for (hits, chance) in hits.iter().enumerate().take(usize::from(attack.0) + 1) {
        for (saved, also) in saved.iter().enumerate().take(usize::from(saves.0) + 1) {
            odds[hits.saturating_sub(saved)] += chance * also;
        }
    }
    odds
}

pub fn expected_wound_rolls(dice: u8, saves: u8, needs: u8) -> f64 {
    let odds = wound_rolls((dice, needs), (saves, needs));
    odds.iter().zip(0..).map(|(chance, rolls)| chance * f64::from(rolls)).sum()
}

/// The chance that a man is still alive, by whether he is wounded and by his new suppressions,
/// of which two are as many as need telling apart.
type Living = [[f64; 3]; 2];

fn add_share(sum: &mut Living, part: Living, share: f64) {
    for (sum, chance) in sum.as_flattened_mut().iter_mut().zip(part.as_flattened()) {
        *sum += chance * share;
    }
}

/// The chance of each result, the worst that befalls the target.
#[derive(Clone, Copy, Debug)]
pub struct Prospects {
    pub dead: f64,
    pub wounded: f64,
    pub suppressed: f64,
}

impl View<'_> {
    /// How many suppressions it takes for one to stick. For a routing man, more than are counted.
    pub fn suppressions_to_tell(&self, man: FigureId) -> usize {
        if self.has(man, ROUTING) { 3 } else { 1 + usize::from(self.has(man, MOTIVATED)) }
    }

    pub fn prospects(&self, volley: &Volley) -> Prospects {
        let man = volley.mark.man;
        let was_wounded = self.is_wounded(man);
        let mut living = Living::default();
        living[usize::from(was_wounded)][0] = 1.0;
        for shot in volley.bursts.iter().map(|burst| &burst.shot) {
            let near = shot.range.band;
            let bands =
                if shot.range.is_in_doubt { &[near, Band(near.0 + 1)][..] } else { &[near] };
            let before = std::mem::take(&mut living);
            for &band in bands {
                let dice = self.fire_dice(shot, band).sum().max(0) as u8;
                let attack = (dice, self.numbers.needed(self.is_wounded(shot.firer)));
                let saves = self.saving_dice(band, shot.cover, shot.mark.is_crossing);
                add_share(
                    &mut living,
                    self.after_attack(before, attack, saves),
                    1.0 / bands.len() as f64,
                );
            }
        }

        let total = |chances: &[f64]| chances.iter().sum::<f64>();
        let telling = self.suppressions_to_tell(man);
        Prospects {
            dead: 1.0 - total(&living[0]) - total(&living[1]),
            wounded: if was_wounded { 0.0 } else { total(&living[1]) },
            suppressed: total(&living[usize::from(was_wounded)][telling..]),
        }
    }

    fn after_attack(&self, before: Living, attack: (u8, u8), saves: u8) -> Living {
        let mut after = Living::default();
        for wounds in 0..2 {
            let mut living = Living::default();
            living[wounds] = before[wounds];
            for chance in wound_rolls(attack, (saves, self.numbers.needed(wounds == 1))) {
                add_share(&mut after, living, chance);
                living = self.after_wound_roll(living);
            }
        }
        after
    }

    fn after_wound_roll(&self, before: Living) -> Living {
        let (table, mut after) = (self.numbers.wound_table(), Living::default());
        for (wounds, chances) in before.iter().enumerate() {
            for (suppressions, chance) in chances.iter().enumerate() {
                for face in 1..=6 {
                    match (table.read(face - wounds as i32), wounds) {
                        (Hurt::Suppressed, _) => {
                            after[wounds][2.min(suppressions + 1)] += chance / 6.0
                        }
                        (Hurt::Wounded, 0) => after[1][suppressions] += chance / 6.0,
                        _ => {}
                    }
                }
            }
        }
        after
    }
}
