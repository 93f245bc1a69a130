//! How the first round of an assault may end, for previews. Fire that meets it is not counted.

use super::odds::chance;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_assault::{Assault, must_find_nerve};
use crate::games::firefight::rules::close_combat::{close_dice, close_saves, is_cowed, is_fit};
use crate::games::firefight::rules::quality::{quality_roll, quality_table};
use crate::games::firefight::rules::routes::Leg;
use crate::games::firefight::rules::wounds::score_needed;

/// Parties that differ only in who is who are counted together, or a big group would take for ever.
#[derive(Clone, Copy, PartialEq)]
struct Fighter {
    /// His dice, and what each needs.
    blow: (u8, u8),
    is_fit: bool,
    /// The chance that one wound roll leaves him fit, as it may if he is motivated.
    shrugs: f64,
}

impl Fighter {
    fn of(view: &View, man: FigureId) -> Self {
        let dice = if is_cowed(view, man) { 0 } else { close_dice(view, man).sum().max(0) as u8 };
        let table = view.numbers.wound_table();
        let pins = Roll::on(&table, Die::D6, Entry::default()).odds().of(Hurt::Suppressed);
        Self {
            blow: (dice, score_needed(view, man)),
            is_fit: is_fit(view, man),
            shrugs: if view.has(man, MOTIVATED) { pins.probability() } else { 0.0 },
        }
    }

    /// The chance that his blow leaves a fit man unfit.
    fn disables(self, foe: Self, saves: (u8, u8)) -> f64 {
        let rolls = unsaved_hits(self.blow, saves);
        1.0 - rolls[0] - rolls[1] * foe.shrugs
    }
}

/// The chances of what a round leaves of one side.
struct Left {
    untouched: f64,
    /// Some are hit, but one at least is still fit.
    weakened: f64,
    none_fit: f64,
}

/// Man for man, and then each striker left over at a foe picked by chance.
fn after_blows(strikers: &[Fighter], foes: &[Fighter], saves: (u8, u8)) -> Left {
    let fit: Vec<_> = foes.iter().copied().filter(|foe| foe.is_fit).collect();
    let Some(&any_foe) = fit.first() else {
        return Left { untouched: 0.0, weakened: 0.0, none_fit: 1.0 };
    };
    let paired = strikers.iter().zip(foes).filter(|(_, foe)| foe.is_fit);
    let blows: Vec<_> = paired.map(|(man, &foe)| chance(man.disables(foe, saves))).collect();
    let mut hit = success_odds(&blows);
    hit.resize(fit.len() + 1, 0.0);
    for man in strikers.iter().skip(foes.len()) {
        let each = man.disables(any_foe, saves) / foes.len() as f64;
        for so_far in (0..fit.len()).rev() {
            let one_more = hit[so_far] * each * (fit.len() - so_far) as f64;
            hit[so_far] -= one_more;
            hit[so_far + 1] += one_more;
        }
    }
    let (untouched, none_fit) = (hit[0], hit[fit.len()]);
    Left { untouched, weakened: 1.0 - untouched - none_fit, none_fit }
}

/// Each party that might find the nerve to go in, with its chance. Only the first few are `paired`
/// with a defender, so the order of the rest does not matter.
fn parties(view: &View, assault: &Assault, paired: usize) -> Vec<(Vec<Fighter>, f64)> {
    let mut parties = vec![(Vec::new(), 1.0)];
    for man in Leg::men(&assault.legs) {
        let table = quality_table(view, man);
        let nerve = quality_roll(view, &table, man, assault.encouraged.contains(&man)).odds();
        let has_to_roll = must_find_nerve(view, man);
        let stays = if has_to_roll { nerve.of(QualityTest::Failed).probability() } else { 0.0 };
        let fighter = Fighter::of(view, man);
        for (without, share) in std::mem::take(&mut parties) {
            let mut with = [&without[..], &[fighter]].concat();
            let mut rest = with.split_off(paired.min(with.len()));
            rest.arrange_by_key(|man| (man.blow, man.shrugs > 0.0));
            with.extend(rest);
            for (party, share) in [(with, share * (1.0 - stays)), (without, share * stays)] {
                match parties.iter_mut().find(|(other, _)| *other == party) {
                    Some((_, sum)) => *sum += share,
                    None if share > 0.0 => parties.push((party, share)),
                    None => {}
                }
            }
        }
    }
    parties
}

/// `engaged` are our men who are in the fight already.
pub fn assault_odds(
    view: &View,
    assault: &Assault,
    engaged: &[FigureId],
    defenders: &[FigureId],
    cover: Cover,
) -> Vec<Possibility> {
    let [engaged, defenders] = [engaged, defenders]
        .map(|men| men.iter().map(|&man| Fighter::of(view, man)).collect::<Vec<_>>());
    let saves = |cover| (close_saves(view, cover).sum().max(1) as u8, view.numbers.needed(false));
    let (our_saves, their_saves) = (saves(Cover::Open), saves(cover));

    let [mut win, mut ahead, mut level, mut hurt, mut lose, mut balk] = [0.0; 6];
    for (party, share) in parties(view, assault, defenders.len()) {
        if party.is_empty() {
            balk += share;
            continue;
        }
        let attackers = [&engaged[..], &party].concat();
        let us = after_blows(&defenders, &attackers, our_saves);
        let them = after_blows(&attackers, &defenders, their_saves);
        win += share * (1.0 - us.none_fit) * them.none_fit;
        ahead += share * us.untouched * them.weakened;
        level += share * us.untouched * them.untouched;
        hurt += share * (us.weakened * (1.0 - them.none_fit) + us.none_fit * them.none_fit);
        lose += share * us.none_fit * (1.0 - them.none_fit);
    }
    vec![
        Possibility::for_us(chance(win), "win", Severity::Decisive),
        Possibility::for_us(chance(ahead), "ahead", Severity::Heavy),
        Possibility::for_neither(chance(level), "level"),
        Possibility::against_us(chance(hurt), "mauled", Severity::Heavy),
        Possibility::against_us(chance(lose), "lose", Severity::Decisive),
        Possibility::for_neither(chance(balk), "no nerve"),
    ]
}
