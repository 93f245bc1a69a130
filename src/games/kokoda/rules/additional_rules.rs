//! Additional Rules: machine guns, mortars and grenades against armour and softskins.

use super::Rule;
use super::combat_effectiveness::put_down;
use super::standing_orders::cancel_his_orders;
use super::who_is_where::is_tank;
use crate::games::kokoda::prelude::*;

/// Small arms reach only a crew that is exposed.
pub fn can_harm(view: &View, arms: WeaponId, target: FigureId) -> bool {
    !is_tank(view, target) || view.has(target, EXPOSED) || !view.numbers.weapon(arms).is_small_arm
}

pub fn roll_for_damage(
    numbers: &Numbers,
    on: Vehicle,
    arms: WeaponId,
    entry: Entry,
) -> Roll<'_, Damage> {
    let (table, counting) = match on {
        Vehicle::Armour => (&numbers.additional_rules.armour, Counting::PicturesByColour),
        Vehicle::Softskin => (&numbers.additional_rules.softskin, Counting::Pictures),
    };
    let hand = Die::Hand { cards: numbers.weapon(arms).cards, counting };
    Roll::on(table, hand, entry.rule(Rule::Vehicles))
}

/// Our ruling: a second hit on the same part changes nothing.
pub fn take_damage(play: &mut Play, vehicle: FigureId, by: FigureId, damage: Damage) -> Step<()> {
    if damage != Damage::Unharmed {
        cancel_his_orders(play, vehicle);
    }
    for (part, marker) in [(Damage::Turret, GUN_OUT), (Damage::Tracks, IMMOBILISED)] {
        let is_hit = damage == part || damage == Damage::TurretAndTracks;
        if is_hit && !play.view().has(vehicle, marker) {
            play.referee.harm(vehicle, Harm::Hurt);
            play.referee.mark(vehicle, marker);
        }
    }
    if damage == Damage::Destroyed { put_down(play, vehicle, by) } else { Ok(()) }
}
