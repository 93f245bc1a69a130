//! Squad Selection: the men and vehicles that a side has to draw on.

use std::iter::repeat;
use std::num::NonZeroU8;

use super::Rule;
use super::combat_effectiveness::{rate, set_first_rating, turn_spots};
use crate::engine::campaign::Joined;
use crate::games::kokoda::prelude::*;

const CREWS: [WeaponId; 2] = [MACHINE_GUN, MORTAR];

/// The first riflemen carry what house rules issue, and the next carry `arms`.
pub fn raise_platoon(play: &mut Play, side: Side, arms: &[WeaponId]) {
    let issued = WeaponId::issued(&play.numbers.weapons, |it| it.issued[side]).into_iter();
    let riflemen = issued.chain(arms.iter().copied()).chain(repeat(RIFLE));
    for arms in riflemen.take(play.numbers.squad_selection.riflemen.into()).chain(CREWS) {
        let man = enlist(play, side, arms);
        rate(play, man, "is rated");
    }
}

/// Our ruling: a rifleman comes up to a short deck. He is no better, and no sooner ready, than any
/// of the lost would have been had he lived: a week in coming, with one card to show for it.
pub fn replace_a_casualty(play: &mut Play, side: Side) {
    let (view, numbers) = (&play.view(), &play.numbers.enlisting);
    let lost = only(&ROSTER.served(view, side), |man| ROSTER.is_struck_off(view, man));
    let last_week = NonZeroU8::new(view.state.week - 1);
    let is_news = |man| ROSTER.struck_off.iter().any(|&how| view.get(man, how) == last_week);
    let last_weeks_deck = ROSTER.on_strength(view, side).len() + only(&lost, is_news).len();
    if last_weeks_deck >= usize::from(numbers.short_deck).min(full_strength(play.numbers)) {
        return;
    }
    let known = lost.iter().map(|&man| view.get(man, FIRST_RATING)).filter(|&rating| rating > 0);
    let weakest_lost = known.min().unwrap_or(i16::MAX);

    let (man, does) = (enlist(play, side, RIFLE), "comes up as a replacement");
    let spots = turn_spots(play, man, does, Rule::Casualties, numbers.replacement_cards);
    set_first_rating(play, man, spots.min(weakest_lost));
    play.referee.amend(|entry| entry.weight = Weight::Notable);
    play.referee.set(man, JOINED, Joined(play.state.week));
}

fn full_strength(numbers: &Numbers) -> usize {
    usize::from(numbers.squad_selection.riflemen) + CREWS.len()
}

fn enlist(play: &mut Play, side: Side, arms: WeaponId) -> FigureId {
    let weapon = play.numbers.weapon(arms);
    let man = ROSTER.enlist(play.referee, side, &weapon.name, weapon.model);
    play.referee.set(man, ARMS, arms);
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
