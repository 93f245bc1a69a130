//! How dangerous the end of a move is: the best shot that any one known enemy would have there.

use super::odds::chance;
use crate::games::firefight::prelude::*;

use crate::games::firefight::rules::hidden_defence::men_unseen;
use crate::games::firefight::rules::range::band_and_cover;
use crate::games::firefight::rules::routes::Leg;
use crate::games::firefight::rules::saves::saving_dice;
use crate::games::firefight::rules::shooting::dice_of;
use crate::games::firefight::rules::simultaneous_fire::crosses;
use crate::games::firefight::rules::weapon_teams::weapon_in_use;
use crate::games::firefight::rules::who_is_where::{enemies_of, is_able};
use crate::games::firefight::rules::wounds::score_needed;

/// `is_exposed` says whether anyone would see the move on its way.
pub fn danger_after(view: &View, leg: &Leg, is_exposed: bool) -> Danger {
    let enemies = enemies_of(view, leg.man).into_iter();
    let shots = enemies.filter_map(|enemy| Some((chance_to_hit(view, enemy, leg)?, enemy)));
    match shots.max_by(|one, other| one.0.total_cmp(&other.0)) {
        Some((odds, enemy)) => {
            let recovers = if is_able(view, enemy) { "" } else { "recovers and " };
            Danger::new(chance(odds), format!("to be hit if {} {recovers}fires", view.name(enemy)))
        }
        None if men_unseen(view) > 0 => Danger::none("unless a hidden enemy sees it"),
        None if is_exposed => Danger::none("no enemy has a shot at its end"),
        None => Danger::none("no enemy has a shot there"),
    }
}

/// That one shot leaves him a wound roll to make. He is seen to arrive, so no cover hides him.
fn chance_to_hit(view: &View, enemy: FigureId, leg: &Leg) -> Option<f64> {
    // A leader can get a suppressed man firing again at once.
    if [ROUTING, FIGHTING, CARRYING].into_iter().any(|marker| view.has(enemy, marker)) {
        return None;
    }
    let (band, cover) = band_and_cover(view, view.position(enemy), leg.to.position())?;
    let dice = dice_of(view, enemy, weapon_in_use(view, enemy).ok()?, band).sum();
    let dice = u8::try_from(dice).ok().filter(|&dice| dice > 0)?;
    let saves = saving_dice(view, band, cover, crosses(view, &leg.path(), view.centre_of(enemy)));
    let odds =
        unsaved_hits((dice, score_needed(view, enemy)), (saves, score_needed(view, leg.man)));
    Some(1.0 - odds[0])
}
