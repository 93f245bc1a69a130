//! Weapon teams: an MG42's gunner and loader act as one. The details are our ruling.

use super::command::beside_any;
use super::costs::check_may_attack;
use super::firing_back::{has_a_claim, men_just_hit};
use super::real_table::switched_on;
use super::who_is_where::{
    is_able, is_free, is_present, kit_of, own_men, shots_left, weapon_carried,
};
use crate::games::firefight::prelude::*;

/// The other half of his weapon team, wherever he is.
pub fn mate_of(view: &View, man: FigureId) -> Option<FigureId> {
    let is_team = |gunner: FigureId, loader: FigureId| {
        view.figure(gunner).is_some_and(|_| kit_of(view, gunner).weapon == MG42)
            && view.figure(loader).is_some_and(|_| kit_of(view, loader).role == Role::Loader)
    };
    let (before, after) = (FigureId(man.0.wrapping_sub(1)), FigureId(man.0.wrapping_add(1)));
    match (is_team(man, after), is_team(before, man)) {
        (true, _) => Some(after),
        (_, true) => Some(before),
        _ => None,
    }
}

/// Some men, and the other half of any weapon team.
pub fn with_crews(view: &View, men: &[FigureId]) -> Vec<FigureId> {
    let mates: Vec<FigureId> = men.iter().filter_map(|&man| mate_of(view, man)).collect();
    [men, &only(&mates, |mate| is_present(view, mate) && !men.contains(&mate))].concat()
}

/// His mate, if the two are side by side and so can act as one.
pub fn mate_at_hand(view: &View, man: FigureId) -> Step<Option<FigureId>> {
    let Some(mate) = mate_of(view, man).filter(|&mate| is_free(view, mate)) else {
        return Ok(None);
    };
    Ok(are_side_by_side(view, man, mate)?.then_some(mate))
}

fn are_side_by_side(view: &View, man: FigureId, mate: FigureId) -> Step<bool> {
    let (gunner, loader) = (man.min(mate), man.max(mate));
    let manner = switched_on("Loader beside him");
    // A team is posted together, and at a real table nobody could measure one that is hidden.
    Ok(view[man].concealed && view[mate].concealed
        || view.building_of(man).is_some() && view[man].place == view[mate].place
        || view
            .granting(true, || Ok(!beside_any(view, &[loader], &[gunner], manner)?.is_empty()))?)
}

/// The men whom an order names, each once, with the rest of any weapon team.
pub fn with_mates(view: &View, actors: &[FigureId]) -> Step<Vec<FigureId>> {
    let (squad, mut men) = ([own_men(view), men_just_hit(view)].concat(), Vec::new());
    for (at, &man) in actors.iter().enumerate() {
        if !squad.contains(&man) {
            return refuse(Refused::NotYourMan);
        }
        // Where his mate is named with him, there is nothing to measure.
        let is_named = |mate| men.contains(&mate) || actors.get(at + 1) == Some(&mate);
        let mate =
            if mate_of(view, man).is_some_and(is_named) { None } else { mate_at_hand(view, man)? };
        for man in [Some(man), mate].into_iter().flatten() {
            if !men.contains(&man) {
                men.push(man);
            }
        }
    }
    if men.is_empty() { refuse(Refused::Nobody) } else { Ok(men) }
}

/// Those of a party who would fire. A loader serves the gun instead, if its gunner is firing.
pub fn firers_among(view: &View, men: &[FigureId]) -> Step<Vec<FigureId>> {
    let ready = those_who(men, Refused::Nobody, &|man| check_may_attack(view, man))?;
    let is_loading = |man| {
        kit_of(view, man).role == Role::Loader
            && mate_of(view, man).is_some_and(|m| ready.contains(&m))
    };
    those_who(&only(&ready, |man| !is_loading(man)), Refused::Nobody, &|man| {
        if shots_left(view, man) > 0 {
            Ok(())
        } else {
            refuse(Refused::FiredEnough(view.name(man)))
        }
    })
}

pub fn weapon_in_use(view: &View, man: FigureId) -> Step<WeaponId> {
    let weapon = weapon_carried(view, man);
    let is_served = || -> Step<bool> {
        let was_loading = |mate| kit_of(view, mate).role == Role::Loader && has_a_claim(view, mate);
        let can_load = |mate| is_able(view, mate) || was_loading(mate);
        let loader = mate_of(view, man).filter(|&mate| can_load(mate));
        loader.map_or(Ok(false), |loader| are_side_by_side(view, man, loader))
    };
    Ok(if weapon == MG42 && !is_served()? { LMG } else { weapon })
}
