//! What `rules.md` cannot read straight from the numbers.

use crate::games::kokoda::battle::chance_to_hit;
use crate::games::kokoda::missions::Mission;
use crate::games::kokoda::numbers::{Assignment, Numbers, Weapon};
use crate::games::kokoda::soldier::SPENT;
use crate::rulebook::prelude::*;

pub fn fill(numbers: &Numbers, places: &mut Places) {
    places.rows("missions", Mission::ALL.map(|each| mission(each, numbers.assignment(each))));
    places.rows("weapons", numbers.weapons.iter().map(weapon));
    places.issued(numbers.weapons.iter().map(|weapon| weapon.issued));
    places.text("full_strength", numbers.squad.riflemen + 2);
    places.text("spent", SPENT);
}

fn mission(mission: Mission, Assignment { turns, stops, .. }: Assignment) -> Vec<String> {
    let task = match mission {
        Mission::Prisoner => "Carry a fallen enemy to his own edge".into(),
        Mission::Patrol => "Be first to put two thirds of the enemy down, rounding up".into(),
        _ if stops == 1 => "Control the objective at one STOP".into(),
        _ => format!("Control the objective at {stops} STOPs"),
    };
    vec![format!("{} {}", mission.number(), mission.name()), task, turns.to_string()]
}

fn weapon(weapon: &Weapon) -> Vec<String> {
    let range = match (weapon.least_range, weapon.range) {
        (..=1, Weapon::ANYWHERE..) => "Any".into(),
        (..=1, most) => most.to_string(),
        (least, Weapon::ANYWHERE..) => format!("{least} or more"),
        (least, most) => format!("{least}–{most}"),
    };
    let [open, cover] = [false, true].map(|cover| chance_to_hit(weapon.cards, cover).to_string());
    let [cards, fright] = [weapon.cards, weapon.fright].map(|number| number.to_string());
    vec![weapon.name.clone(), range, cards, open, cover, fright]
}
