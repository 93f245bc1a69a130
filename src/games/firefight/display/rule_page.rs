//! What `rules.md` and `reference.md` cannot read straight from the numbers, and what terrain does.

use super::verdict::aim_in_words;
use crate::games::firefight::options::Scenario;
use crate::games::firefight::prelude::*;

pub fn fill(numbers: &Numbers, places: &mut Places) {
    let aim =
        |&it: &Scenario| vec![it.name().into(), aim_in_words(it, ALLIES, numbers, Units::Inches)];
    places.rows("scenarios", Scenario::ALL.iter().map(aim));
    places.rows("wounds", numbers.wound_table().in_words());
    places.rows("grenades", numbers.grenade_table().in_words());
    places.issued(numbers.weapons.iter().map(|weapon| weapon.issued));
    places.length("cover_reach", Ground::COVER_REACH);
    places.text("unsupported_sheds", numbers.suppression.unsupported + numbers.suppression.to_shed);
}

pub fn terrain_effects(kind: TerrainKind) -> String {
    let cover = match (Cover::of(kind), kind.shelters()) {
        (Cover::Dug, _) => "The best cover there is for a man in it, who primes grenades free.",
        (Cover::Heavy, true) => "Heavy cover for a man in it.",
        (Cover::Light, true) => "Light cover for a man in it.",
        (Cover::Heavy | Cover::Light, false) if kind.blocks_sight() => "Cover for a man beside it.",
        (Cover::Heavy, false) => "Heavy cover for a man close behind it.",
        (Cover::Light, false) => "Light cover for a man close behind it.",
        _ if kind.going() == Going::Solid => "Cannot be crossed.",
        _ => "Open ground.",
    };
    format!("{cover}{}", if kind.blocks_sight() { " Blocks sight." } else { "" })
}
