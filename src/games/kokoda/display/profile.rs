//! A man's whole record: his weapon, his rating and his campaign.

use super::roster::service_in_words;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::combat_effectiveness::rating_of;
use crate::games::kokoda::rules::who_is_where::{arms_of, vehicle_of};

pub fn profile(view: &View, man: FigureId) -> Vec<(String, String)> {
    let (weapon, moves) = (view.numbers.weapon(arms_of(view, man)), &view.numbers.movement);
    let hexes = |count: u8| counted(count.into(), "hex", "hexes");
    let range = match (weapon.least_range, weapon.range) {
        (1, Weapon::ANYWHERE) => "Any".into(),
        (1, most) => format!("Up to {}", hexes(most)),
        (least, Weapon::ANYWHERE) => format!("{} or more", hexes(least)),
        (least, most) => format!("{least} to {}", hexes(most)),
    };
    let cards = counted(weapon.cards.into(), "card", "cards");
    let (normal, cautious, fast) = (hexes(moves.normal), moves.cautious, moves.fast);
    let mut lines = vec![
        record_line("Weapon", format!("{}: turns {cards}, and a J, Q or K hits", weapon.name)),
        record_line("Range", range),
        record_line("Move", format!("{normal}, or {cautious} with care, or {fast} fast")),
    ];
    if let Some(vehicle) = vehicle_of(view, man) {
        lines.push(record_line(
            "Special",
            match vehicle {
                Vehicle::Armour => "Armoured: small arms cannot harm the tank itself",
                Vehicle::Softskin => "Any hit from a heavy weapon destroys it",
            },
        ));
        return lines;
    }
    let (rating, best) = (rating_of(view, man), view.get(man, FIRST_RATING));
    let grenades = i16::from(view.numbers.shooting.grenades) - view.get(man, GRENADES_THROWN);
    let throw = hexes(view.numbers.grenade_range());
    lines.extend([
        record_line(
            "Grenades",
            match grenades {
                ..=0 => "None".into(),
                left => format!("{left}, thrown up to {throw}"),
            },
        ),
        record_line("Effectiveness", format!("{rating} of {best}")),
    ]);
    if !view.state.terms.is_single_battle() {
        lines.push(record_line("Service", service_in_words(view, man)));
    }
    lines
}
