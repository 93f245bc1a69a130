//! Forces: a man for each building, and the pile of cards in which the enemy hides.

use super::Rule;
use super::table::MOST_BUILDINGS;
use crate::games::house_clearing::options::SetUp;
use crate::games::house_clearing::prelude::*;

const SURNAMES: [&str; 2 * MOST_BUILDINGS] = [
    "Hale", "Reed", "Novak", "Ortiz", "Finch", "Adler", "Burke", "Costa", "Doyle", "Evans",
    "Grant", "Ito", "Jonas", "Kemp", "Lowe", "Marsh", "Pike", "Quinn", "Shaw", "Tate", "Unwin",
    "Vance", "Webb", "Young", "Zane", "Abbot", "Bell", "Crane", "Dunn", "Ellis", "Frost", "Gill",
];

pub fn raise_forces(play: &mut Play, choices: &SetUp) -> Step<()> {
    let buildings = play.view().buildings();
    for &building in &buildings {
        play.referee.set_count(
            building,
            SEARCHES_LEFT,
            play.numbers.section_3.search.allowed.into(),
        );
    }

    let count = buildings.len();
    play.referee.instruct(format!("Lay out {count} buildings, and keep {count} enemy to hand."));

    let men = count * if choices.is_doubled { 2 } else { 1 };
    let facing = choices.entry.iter().next().map(Edge::inwards).unwrap_or_default();
    for (name, &arms) in SURNAMES.iter().zip(choices.arms.iter().cycle()).take(men) {
        enlist(play, SQUAD, name, arms, Place::OffTable(choices.entry), facing);
    }

    let all_blanks = buildings.len() * usize::from(play.numbers.forces.blanks_a_building);
    let blanks = if choices.has_half_the_blanks { all_blanks / 2 } else { all_blanks };
    make_the_pile(play, buildings.len(), blanks)
}

fn weapons_dealt(numbers: &Numbers, soldiers: usize) -> impl Iterator<Item = WeaponId> + use<> {
    numbers.enemy_weapons().into_iter().cycle().take(soldiers)
}

/// What the soldiers not yet drawn carry. Anyone can tell, since the weapons are dealt in order.
pub fn unfound_weapons(view: &View) -> Vec<WeaponId> {
    let found: Vec<FigureId> = view.in_action(ENEMY).chain(view.fallen(ENEMY)).collect();
    let unfound = usize::from(view.state.pile_odds.unfound);
    let mut weapons: Vec<WeaponId> = weapons_dealt(view.numbers, found.len() + unfound).collect();
    for enemy in found {
        let Arms(carried, _) = view.state.arms_of(enemy);
        weapons.remove(weapons.iter().position(|&it| it == carried).unwrap_or_default());
    }
    weapons
}

fn make_the_pile(play: &mut Play, soldiers: usize, blanks: usize) -> Step<()> {
    let weapons = weapons_dealt(play.numbers, soldiers);
    let cards = weapons.map(soldier_card).chain(std::iter::repeat_n(BLANK, blanks));
    play.referee.stack(PILE, cards.collect());

    let title = format!(
        "The pile holds {} and {}. Are any set aside?",
        counted(soldiers, "enemy", "enemies"),
        counted(blanks, "blank", "blanks")
    );
    let entry = Entry::new(ENEMY, title).rule(Rule::Forces);
    let SetAside(count) =
        play.referee.roll(Roll::on(&play.numbers.forces.set_aside, play.numbers.die, entry))?;
    let set_aside = play.referee.draw(PILE, count.into());
    play.referee.amend(|entry| entry.cards = vec![CardFace::Down; set_aside.len()]);
    play.state.pile_odds = PileOdds::dealt(soldiers, soldiers + blanks, set_aside.len());
    play.referee.stack(SET_ASIDE, set_aside);
    Ok(())
}

pub fn enlist(
    play: &mut Play,
    side: Side,
    name: &str,
    arms: Arms,
    place: Place,
    facing: Angle,
) -> FigureId {
    let id = play.view().next_figure_id();
    let Weapon { name: role, model, .. } = play.numbers.weapon(arms.0);
    play.state.arms.push(arms);
    let figure = Figure { facing, ..Figure::new(id, side, name, role, *model, place) };
    play.referee.record(Fact::Placed(figure));
    id
}
