//! The danger in a hex: the chance of a hit, if each enemy who now has a shot at it fires once.

use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::command_and_control::is_able_to_attack;
use crate::games::kokoda::rules::movement::{exposes_the_crew, keeps_low};
use crate::games::kokoda::rules::shooting::{Shot, chance_of, odds_against_a_vehicle};
use crate::games::kokoda::rules::who_is_where::{
    arms_of, figures_in_hexes, has_grenade, hex_map, is_tank, is_vehicle,
};

/// How a figure would be left by his move, if he made no attack after it.
#[derive(Clone, Copy, Default)]
pub struct Posture {
    is_low: bool,
    has_its_crew_exposed: bool,
}

impl Posture {
    pub fn after(view: &View, card: Activation, speed: Speed) -> Self {
        Self {
            is_low: keeps_low(view, card, Some(speed)),
            has_its_crew_exposed: exposes_the_crew(view, card.man, speed),
        }
    }
}

pub fn danger_in(view: &View, man: FigureId, hex: Hex, posture: Posture) -> Danger {
    let mut watchers = figures_in_hexes(view, view[man].side.opponent());
    watchers.retain(|&(_, at)| hex_map(view).sees(at, hex));
    let best_shot = |&(enemy, at): &(FigureId, Hex)| {
        let arms = [Some(arms_of(view, enemy)), has_grenade(view, enemy).then_some(GRENADE)];
        let arms = arms.into_iter().flatten().filter(|&arms| {
            is_able_to_attack(view, enemy) && view.numbers.weapon(arms).reaches(at.range(hex))
        });
        let chances =
            arms.filter_map(|arms| chance_of_a_hit(view, [enemy, man], arms, hex, posture));
        Some((enemy, chances.map(Chance::probability).reduce(f64::max)?))
    };
    let shots: Vec<(FigureId, f64)> = watchers.iter().filter_map(best_shot).collect();
    let who_fires = match shots[..] {
        [] if watchers.is_empty() => return Danger::none("out of sight, until they move"),
        [] => return Danger::none("seen, but nobody has a shot"),
        [(enemy, _)] => format!("{} fires", view.name(enemy)),
        [_, _] => "both fire".into(),
        _ => format!("all {} fire", shots.len()),
    };
    let all_miss: f64 = shots.iter().map(|(_, hits)| 1.0 - hits).product();
    Danger::new(Chance::of(1.0 - all_miss), format!("to be hit if {who_fires}"))
}

/// Nothing, if the weapon could do no harm.
fn chance_of_a_hit(
    view: &View,
    [firer, target]: [FigureId; 2],
    arms: WeaponId,
    hex: Hex,
    posture: Posture,
) -> Option<Chance> {
    let is_at_a_vehicle = is_vehicle(view, target) && !view.numbers.weapon(arms).is_small_arm;
    let is_at_cover = posture.is_low || hex_map(view).gives_cover(hex);
    let shot = Shot { firer, target, arms, is_at_cover, is_at_a_vehicle };
    if is_at_a_vehicle {
        return Some(odds_against_a_vehicle(view, shot).of(Damage::Unharmed).otherwise());
    }
    (posture.has_its_crew_exposed || !is_tank(view, target)).then(|| chance_of(view, shot))
}
