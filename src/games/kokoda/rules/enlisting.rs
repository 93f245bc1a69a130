//! Squad Selection: the men and vehicles that a side has to draw on.

use std::iter::repeat;

use super::combat_effectiveness::rate;
use crate::engine::campaign::Joined;
use crate::games::kokoda::prelude::*;

const CREWS: [WeaponId; 2] = [MACHINE_GUN, MORTAR];

pub fn full_strength(numbers: &Numbers) -> usize {
    usize::from(numbers.squad_selection.riflemen) + CREWS.len()
}

/// The first riflemen carry what house rules issue, and the next carry `arms`.
pub fn raise_platoon(play: &mut Play, side: Side, arms: &[WeaponId]) {
    let issued = WeaponId::issued(&play.numbers.weapons, |it| it.issued[side]).into_iter();
    let riflemen = issued.chain(arms.iter().copied()).chain(repeat(RIFLE));
    for arms in riflemen.take(play.numbers.squad_selection.riflemen.into()).chain(CREWS) {
        enlist(play, side, arms, "is rated");
    }
}

/// Our ruling: one rifleman comes up to a side that is short of cards.
pub fn replace_a_casualty(play: &mut Play, side: Side) {
    if ROSTER.on_strength(&play.view(), side).len() < full_strength(play.numbers) {
        let man = enlist(play, side, RIFLE, "comes up as a replacement");
        play.referee.amend(|entry| entry.weight = Weight::Notable);
        play.referee.set(man, JOINED, Joined(play.state.week));
    }
}

fn enlist(play: &mut Play, side: Side, arms: WeaponId, does: &str) -> FigureId {
    let weapon = play.numbers.weapon(arms);
    let man = ROSTER.enlist(play.referee, side, &weapon.name, weapon.model);
    play.referee.set(man, ARMS, arms);
    rate(play, man, does);
    man
}

/// A side's vehicle, with a fresh crew. It is no part of the squad deck.
pub fn issue_vehicle(play: &mut Play, side: Side, vehicle: Vehicle) -> FigureId {
    let (name, role) = match (side, vehicle) {
        (AUSTRALIANS, Vehicle::Armour) => ("Stuart", "Tank"),
        (JAPANESE, Vehicle::Armour) => ("Ha-Go", "Tank"),
        (AUSTRALIANS, Vehicle::Softskin) => ("Blitz", "Truck"),
        (JAPANESE, Vehicle::Softskin) => ("Isuzu", "Truck"),
    };
    let is_it = |figure: &&Figure| figure.side == side && figure.model == vehicle.model();
    let known = play.view().figures().find(is_it).map(|figure| figure.id);
    let figure =
        known.unwrap_or_else(|| ROSTER.add(play.referee, side, name, role, vehicle.model()));
    play.referee.set(figure, ARMS, vehicle.arms());
    rate(play, figure, "is crewed");
    figure
}
