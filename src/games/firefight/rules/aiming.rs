//! Aiming: who is steady enough to do it.

use super::command::in_command_among;
use super::costs::{able_among, afford};
use super::weapon_teams::firers_among;
use super::who_is_where::{enemy_men, is_under_fire, weapon_of};
use crate::games::firefight::prelude::*;

pub fn check_aim(view: &View, men: &[FigureId]) -> Step<Vec<FigureId>> {
    let is_not_aiming = |man| check_lacks(view, man, AIMING, Refused::Aiming);
    let firers = able_among(view, &firers_among(view, men)?)?;
    let men = those_who(&firers, Refused::Nobody, &is_not_aiming)?;
    afford(view, view.numbers.costs.aim)?;
    let is_steady = |man| weapon_of(view, man).is_support() || view.has(man, MOTIVATED);
    let doubtful = only(&men, |man| !is_steady(man));
    let led = view.granting(doubtful.clone(), || in_command_among(view, &doubtful))?;

    let reach = view.numbers.close_assault.reach;
    let unled = only(&doubtful, |man| !led.contains(&man) && !is_under_fire(view, man));
    let enemies = enemy_men(view);
    let calm = view.which_are(
        "calm",
        (&unled, &enemies),
        &|man| enemies.iter().all(|&enemy| view.gap(man, enemy) > reach),
        &|| format!("more than {} from every enemy", view.label(reach)),
    )?;
    let aimers = only(&men, |man| is_steady(man) || led.contains(&man) || calm.contains(&man));
    if aimers.is_empty() { refuse(Refused::TooRattled) } else { Ok(aimers) }
}
