//! Shooting: what one man can see of another. At a real table it is one switch.

use super::who_is_where::{arms_of, hex_map, hex_of};
use crate::games::kokoda::prelude::*;

/// A target that is in sight, and within reach of the firer's weapon or a grenade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    /// Whether his hex covers him.
    pub is_sheltered: bool,
    /// Whether he is within a grenade's throw.
    pub is_close: bool,
}

const ANSWERS: [Option<Sighting>; 5] = [
    Some(Sighting { is_sheltered: false, is_close: false }),
    Some(Sighting { is_sheltered: true, is_close: false }),
    Some(Sighting { is_sheltered: false, is_close: true }),
    Some(Sighting { is_sheltered: true, is_close: true }),
    None,
];

/// What a figure with these arms makes of a man in another hex, if nothing lies between.
pub fn sighting_if_clear(view: &View, arms: WeaponId, from: Hex, to: Hex) -> Option<Sighting> {
    let range = from.range(to);
    let is_close = range <= view.numbers.grenade_range();
    let is_in_reach = is_close || view.numbers.weapon(arms).reaches(range);
    is_in_reach.then(|| Sighting { is_sheltered: hex_map(view).gives_cover(to), is_close })
}

pub fn sighting_between(view: &View, arms: WeaponId, from: Hex, to: Hex) -> Option<Sighting> {
    sighting_if_clear(view, arms, from, to).filter(|_| hex_map(view).sees(from, to))
}

pub fn measured_sighting(view: &View, man: FigureId, target: FigureId) -> Option<Sighting> {
    sighting_between(view, arms_of(view, man), hex_of(view, man)?, hex_of(view, target)?)
}

pub fn check_sighting(view: &View, man: FigureId, target: FigureId) -> Step<Sighting> {
    let measure = || {
        let found = measured_sighting(view, man, target);
        ANSWERS.iter().position(|answer| *answer == found).unwrap_or_default()
    };
    let wording = || {
        let close = format!("within {}", view.numbers.grenade_range());
        let choices = vec![
            "In the open".into(),
            "In jungle or hut".into(),
            format!("Open, {close} hexes"),
            format!("Jungle or hut, {close}"),
            format!("Out of sight{}", range_in_words(view, man)),
        ];
        Wording::new(format!("How does {} see {}?", view.name(man), view.name(target)), choices)
            .switch("Target", Start::AtLastAnswerOr(0))
    };
    match ANSWERS[view.which_one_as("sighting", &[man, target], measure, wording)?] {
        Some(sighting) => Ok(sighting),
        None => refuse(why_no_shot(view, man, target)),
    }
}

/// For the light umpire, which takes sight and range for granted.
pub fn is_said_to_be_sheltered(view: &View, target: FigureId) -> Step<bool> {
    let wording = || {
        let choices = vec!["In the open".into(), "In jungle or hut".into()];
        Wording::new(format!("Where is {}?", view.name(target)), choices)
            .switch("Target", Start::AtLastAnswerOr(0))
    };
    Ok(view.is_light() && view.which_one_as("shelter", &[target], || 0, wording)? == 1)
}

fn range_in_words(view: &View, man: FigureId) -> String {
    let weapon = view.numbers.weapon(arms_of(view, man));
    match (weapon.least_range, weapon.range) {
        (_, most @ ..Weapon::ANYWHERE) => format!(", or over {most} hexes"),
        (least @ 2.., _) => format!(", or under {least} hexes"),
        _ => String::new(),
    }
}

fn why_no_shot(view: &View, man: FigureId, target: FigureId) -> Refused {
    let Some((from, to)) = hex_of(view, man).zip(hex_of(view, target)) else {
        return Refused::NoShot(view.name(man), view.name(target));
    };
    let weapon = view.numbers.weapon(arms_of(view, man));
    match hex_map(view).blocker(from, to) {
        Some(hex) if hex_map(view).get(hex) == Some(HexKind::Hut) => Refused::BehindAHut,
        Some(_) => Refused::BehindJungle,
        None => out_of_range(weapon, from.range(to) < weapon.least_range),
    }
}

pub fn out_of_range(weapon: &Weapon, is_too_near: bool) -> Refused {
    if is_too_near {
        Refused::TooNear(weapon.least_range)
    } else {
        Refused::OutOfRange(weapon.range)
    }
}
