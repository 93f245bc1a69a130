//! What `rules.md` and `reference.md` cannot read straight from the numbers.

use crate::games::house_clearing::prelude::*;

pub fn fill(numbers: &Numbers, places: &mut Places) {
    let dealt = numbers.enemy_weapons().into_iter();
    let dealt: Vec<&str> = dealt.map(|id| numbers.weapon(id).name.as_str()).collect();
    let bearer = |weapon: &Weapon| format!("{} ({})", weapon.bearer, weapon.name);
    let sidearm = |weapon: &Weapon| vec![weapon.name.clone(), weapon.sidearm.name().into()];
    places.text("bearers", Vec::from_iter(numbers.weapons.iter().map(bearer)).join(", "));
    places.text("enemy_weapons", dealt.join(", "));
    places.rows("sidearms", numbers.weapons.iter().map(sidearm));
    places.issued(numbers.weapons.iter().map(|weapon| weapon.issued));
    places.length("cover_reach", Ground::COVER_REACH);
    places.text("medium_building", BuildingSize::MEDIUM_FROM as u32);
    places.text("large_building", BuildingSize::LARGE_FROM as u32);
}
