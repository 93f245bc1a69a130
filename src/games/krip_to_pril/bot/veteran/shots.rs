//! What to fire at: a good chance at a good gun, and nothing that its markers will finish anyway.

use super::field::{DOUBT, Field, Unit, least};
use super::idea::{Idea, best_first};
use crate::games::krip_to_pril::orders::action::Action;
use crate::games::krip_to_pril::orders::targets::why_keep_firing;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::firing::can_fire_at;
use crate::games::krip_to_pril::rules::stands::is_clear_between;
use crate::games::krip_to_pril::rules::support::strike_targets;

/// The best shot that any of these units has at each enemy, best first.
pub fn best_shots(field: &Field, firers: &[&Unit]) -> Vec<Idea> {
    let best_at = |enemy: &Unit| {
        let shots =
            firers.iter().filter_map(|firer| Some((firer.id, chance(field, firer, enemy)?)));
        let (firer, chance) = least(shots, |(_, chance)| -chance)?;
        let reason = why_keep_firing(field.view, enemy.id).unwrap_or(match enemy.is_covered {
            true => "to start wearing it down",
            false => "it is in the open",
        });
        let order = Action::Fire.by(&[firer], Target::Figure(enemy.id)).because(reason);
        Some(Idea { order, gain: chance * field.prize(enemy) })
    };
    best_first(field.enemies.iter().filter_map(best_at).collect())
}

/// Nothing, unless the rules allow the shot. It is measured only where the eye cannot tell.
fn chance(field: &Field, firer: &Unit, enemy: &Unit) -> Option<f64> {
    let (range, gap) = (firer.kind.range.length(), firer.gap_to(enemy.at));
    let is_allowed = match gap - range {
        over if over > DOUBT || !(firer.is_free && enemy.is_free) => false,
        over if over < -DOUBT => is_clear_between(field.view, firer.at, enemy.at),
        _ => can_fire_at(field.view, firer.id, enemy.id),
    };
    is_allowed.then(|| field.hit_chance(firer, enemy, gap.min(range), enemy.is_covered))
}

/// Every target for the support card, best first.
pub fn best_strikes(field: &Field) -> Step<Vec<Idea>> {
    let targets = strike_targets(field.view)?;
    let strike = |enemy: &Unit| {
        let reason = why_keep_firing(field.view, enemy.id).unwrap_or("to start wearing it down");
        let order = Action::Strike.by(&[], Target::Figure(enemy.id)).because(reason);
        Idea { order, gain: field.prize(enemy) }
    };
    Ok(best_first(field.enemies.iter().filter(|it| targets.contains(&it.id)).map(strike).collect()))
}
