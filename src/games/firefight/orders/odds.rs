//! Exact odds for what a volley does to its target, for previews.

use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::saves::saving_dice;
use crate::games::firefight::rules::shooting::{Volley, fire_dice};
use crate::games::firefight::rules::who_is_where::is_wounded;
use crate::games::firefight::rules::wounds::score_needed;

/// The chance that a man is still alive, by whether he is wounded and by his new suppressions,
/// of which two are as many as need telling apart.
type Living = [[f64; 3]; 2];

fn add_share(sum: &mut Living, part: Living, share: f64) {
    for (sum, chance) in sum.as_flattened_mut().iter_mut().zip(part.as_flattened()) {
        *sum += chance * share;
    }
}

/// How many suppressions it takes for one to stick. For a routing man, more than are counted.
pub fn suppressions_to_stick(view: &View, man: FigureId) -> usize {
    if view.has(man, ROUTING) { 3 } else { 1 + usize::from(view.has(man, MOTIVATED)) }
}

/// The chance of each result, the worst that befalls the target.
pub fn volley_odds(view: &View, volley: &Volley) -> Vec<Possibility> {
    let man = volley.mark.man;
    let was_wounded = is_wounded(view, man);
    let mut living = Living::default();
    living[usize::from(was_wounded)][0] = 1.0;
    for shot in volley.shots() {
        let near = shot.range.band;
        let bands = if shot.range.is_in_doubt { &[near, near.next()][..] } else { &[near] };
        let before = std::mem::take(&mut living);
        for &band in bands {
            let dice = fire_dice(view, shot, band).sum().max(0) as u8;
            let attack = (dice, score_needed(view, shot.firer));
            let saves = saving_dice(view, band, shot.cover, shot.mark.is_crossing);
            let after = after_attack(view, before, attack, saves);
            add_share(&mut living, after, 1.0 / bands.len() as f64);
        }
    }

    let total = |chances: &[f64]| chances.iter().sum::<f64>();
    let dead = 1.0 - total(&living[0]) - total(&living[1]);
    let wounded = if was_wounded { 0.0 } else { total(&living[1]) };
    let suppressed = total(&living[usize::from(was_wounded)][suppressions_to_stick(view, man)..]);
    vec![
        Possibility::for_us(chance(dead), "dead", Severity::Decisive),
        Possibility::for_us(chance(wounded), "wounded", Severity::Heavy),
        Possibility::for_us(chance(suppressed), "suppressed", Severity::Light),
    ]
}

fn after_attack(view: &View, before: Living, attack: (u8, u8), saves: u8) -> Living {
    let mut after = Living::default();
    for wounds in 0..2 {
        let mut living = Living::default();
        living[wounds] = before[wounds];
        for chance in unsaved_hits(attack, (saves, view.numbers.needed(wounds == 1))) {
            add_share(&mut after, living, chance);
            living = after_wound_roll(view, living);
        }
    }
    after
}

fn after_wound_roll(view: &View, before: Living) -> Living {
    let penalty = i32::from(view.numbers.wounds.penalty);
    let (table, mut after) = (view.numbers.wound_table(), Living::default());
    for (wounds, chances) in before.iter().enumerate() {
        for (suppressions, chance) in chances.iter().enumerate() {
            for face in 1..=6 {
                match (table.read(face + wounds as i32 * penalty), wounds) {
                    (Hurt::Suppressed, _) => after[wounds][2.min(suppressions + 1)] += chance / 6.0,
                    (Hurt::Wounded, 0) => after[1][suppressions] += chance / 6.0,
                    _ => {}
                }
            }
        }
    }
    after
}

/// What rounding leaves of a certainty is no chance at all.
pub fn chance(probability: f64) -> Chance {
    Chance::of(if probability < 1e-9 { 0.0 } else { probability })
}

/// The target's dice beyond his basic one, named so that they are not taken for the attacker's.
pub fn extra_saves(saves: &Modifiers) -> Vec<Modifier> {
    let extras = saves.list().into_iter().skip(1);
    extras
        .map(|extra| Modifier { name: format!("{}, to his saves", extra.name), ..extra })
        .collect()
}
