//! What `rules.md` and `reference.md` cannot read straight from the numbers.

use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::shooting::chance_to_hit;

pub fn fill(numbers: &Numbers, places: &mut Places) {
    places.rows("missions", Mission::ALL.iter().map(|&mission| mission_cells(numbers, mission)));
    places.rows("weapons", numbers.weapons.iter().map(weapon_cells));
    places.rows("weapons_in_brief", numbers.weapons.iter().map(weapon_in_brief));
    places.rows("vehicles", vehicle_rows(&numbers.additional_rules));
    places.issued(numbers.weapons.iter().map(|weapon| weapon.issued));
    places.text("cards_each", spelt(numbers.deck.cards_each.into()));
    places.text("fight_cards", spelt(numbers.hand_to_hand.cards.into()));
    places.text("losers_dice", spelt(numbers.hand_to_hand.losers_dice.into()));
}

fn mission_cells(numbers: &Numbers, mission: Mission) -> Vec<String> {
    let MissionRow { turns, stops, .. } = numbers.mission(mission);
    let most = numbers.winning.breaking_point;
    let task = match mission {
        Mission::Prisoner => "Carry a fallen enemy to his own edge".into(),
        Mission::Patrol => format!("Be first to put {most} of the enemy down, rounding up"),
        _ if stops == 1 => "Control the objective at one STOP".into(),
        _ => format!("Control the objective at {stops} STOPs"),
    };
    vec![format!("{} {}", mission.number(), mission.name()), task, turns.to_string()]
}

fn range_of(weapon: &Weapon) -> String {
    match (weapon.least_range, weapon.range) {
        (..=1, Weapon::ANYWHERE..) => "Any".into(),
        (..=1, most) => most.to_string(),
        (least, Weapon::ANYWHERE..) => format!("{least} or more"),
        (least, most) => format!("{least}–{most}"),
    }
}

fn weapon_cells(weapon: &Weapon) -> Vec<String> {
    let [open, cover] = [false, true].map(|cover| chance_to_hit(weapon.cards, cover).to_string());
    let [cards, fright] = [weapon.cards, weapon.fright].map(|number| number.to_string());
    vec![weapon.name.clone(), range_of(weapon), cards, open, cover, fright]
}

fn weapon_in_brief(weapon: &Weapon) -> Vec<String> {
    vec![weapon.name.clone(), range_of(weapon), weapon.cards.to_string(), weapon.fright.to_string()]
}

fn vehicle_rows(AdditionalRules { armour, softskin }: &AdditionalRules) -> [Vec<String>; 5] {
    let hands = [
        ("One red", 1, 0),
        ("One black", 0, 1),
        ("One of each", 1, 1),
        ("Two red", 2, 0),
        ("Two black", 0, 2),
    ];
    hands.map(|(hand, red, black)| {
        let damage = [armour.read(3 * red + black), softskin.read(red + black)];
        let [to_armour, to_a_softskin] = damage.map(|damage| capitalised(&damage.to_string()));
        vec![hand.into(), to_armour, to_a_softskin]
    })
}
