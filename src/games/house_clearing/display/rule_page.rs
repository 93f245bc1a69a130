//! What `rules.md` and `reference.md` cannot read straight from the numbers.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::men;
use crate::games::house_clearing::rules::field::missions::aim;
use crate::games::house_clearing::rules::tour::sorties;

pub fn fill(numbers: &Numbers, places: &mut Places) {
    let dealt = numbers.enemy_weapons().into_iter();
    let dealt: Vec<&str> = dealt.map(|id| numbers.weapon(id).name.as_str()).collect();
    let bearer = |weapon: &Weapon| format!("{} ({})", weapon.bearer, weapon.name);
    let sidearm = |weapon: &Weapon| vec![weapon.name.clone(), weapon.sidearm.name().into()];
    places.text("bearers", Vec::from_iter(numbers.weapons.iter().map(bearer)).join(", "));
    places.text("enemy_weapons", dealt.join(", "));
    places.rows("sidearms", numbers.weapons.iter().map(sidearm));
    places.issued(numbers.weapons.iter().map(|weapon| weapon.issued));
    let trait_row = |&it: &Trait| {
        vec![it.name().into(), capitalised(&men::effect_of(it, &numbers.field.traits))]
    };
    let reward =
        |&it: &Reward| vec![it.name().into(), capitalised(&sorties::effect_of(it, &numbers.tour))];
    let mission = |&it: &Mission| {
        let TurnsAllowed { each_building, extra } = numbers.field.missions.turns_for(it);
        let turns = match each_building {
            0 => extra.to_string(),
            _ => format!("{extra} + {each_building} a building"),
        };
        vec![turns, format!("{}. {}", it.name(), aim(it))]
    };
    places.rows("traits", Trait::ALL[1..].iter().map(trait_row));
    places.rows("rewards", Reward::ALL.iter().map(reward));
    places.rows("missions", Mission::ALL.iter().map(mission));
    places.length("cover_reach", Ground::COVER_REACH);
    places.text("medium_building", BuildingSize::MEDIUM_FROM as u32);
    places.text("large_building", BuildingSize::LARGE_FROM as u32);
}
