//! Forces: a man for each building, and the pile of cards in which the enemy hides.

use super::Rule;
use super::table::MOST_BUILDINGS;
use super::who_is_where::fallen;
use crate::engine::campaign::standing;
use crate::games::house_clearing::options::SetUp;
use crate::games::house_clearing::prelude::*;

const SURNAMES: [&str; 2 * MOST_BUILDINGS] = [
    "Hale", "Reed", "Novak", "Ortiz", "Finch", "Adler", "Burke", "Costa", "Doyle", "Evans",
    "Grant", "Ito", "Jonas", "Kemp", "Lowe", "Marsh", "Pike", "Quinn", "Shaw", "Tate", "Unwin",
    "Vance", "Webb", "Young", "Zane", "Abbot", "Bell", "Crane", "Dunn", "Ellis", "Frost", "Gill",
];

/// The squad, before it has come to the table.
pub fn raise_the_squad(play: &mut Play, choices: &SetUp, place: Place) {
    let men = play.view().buildings().len() * if choices.is_doubled { 2 } else { 1 };
    let facing = choices.entry.iter().next().map(Edge::inwards).unwrap_or_default();
    for &arms in choices.arms.iter().cycle().take(men) {
        enlist(play, SQUAD, &next_surname(&play.view()), arms, place, facing);
    }
}

/// Once the list is used up it begins again: "Hale 2".
pub fn next_surname(view: &View) -> String {
    let served = view.figures().filter(|figure| figure.side == SQUAD).count();
    match (SURNAMES[served % SURNAMES.len()], served / SURNAMES.len()) {
        (name, 0) => name.into(),
        (name, round) => format!("{name} {}", round + 1),
    }
}

pub fn prepare_the_village(play: &mut Play, soldiers: usize) {
    let (buildings, searches) = (play.view().buildings(), play.numbers.section_3.search.allowed);
    for &building in &buildings {
        play.referee.set_count(building, SEARCHES_LEFT, searches.into());
    }
    let count = buildings.len();
    play.referee.instruct(format!("Lay out {count} buildings, and keep {soldiers} enemy to hand."));
}

/// One for each building. Hard adds a third as many again.
pub fn soldiers_in(buildings: usize, garrison: Garrison) -> usize {
    buildings + if garrison.is_hard { buildings.div_ceil(3) } else { 0 }
}

/// A wanted officer takes the place of the first, and nobody else has a pistol.
fn weapons_dealt(view: &View, soldiers: usize) -> Vec<WeaponId> {
    let usual = view.numbers.enemy_weapons().into_iter().cycle();
    if view.state.mission() != Some(Mission::Officer) {
        return usual.take(soldiers).collect();
    }
    let his_men = usual.skip(1).map(|weapon| if weapon == PISTOL { RIFLE } else { weapon });
    std::iter::once(PISTOL).chain(his_men).take(soldiers).collect()
}

/// What the soldiers not yet drawn carry. Anyone can tell, since the weapons are dealt in order.
pub fn unfound_weapons(view: &View) -> Vec<WeaponId> {
    let found = [standing(view, ENEMY), fallen(view, ENEMY)].concat();
    let unfound = usize::from(view.state.pile_odds.unfound);
    let mut weapons = weapons_dealt(view, found.len() + unfound);
    for enemy in found {
        let Arms(carried, _) = view.state.arms_of(enemy);
        weapons.remove(weapons.iter().position(|&it| it == carried).unwrap_or_default());
    }
    weapons
}

pub fn make_the_pile(play: &mut Play, soldiers: usize, garrison: Garrison) -> Step<()> {
    let all_blanks =
        play.view().buildings().len() * usize::from(play.numbers.forces.blanks_a_building);
    let blanks = if garrison.has_half_the_blanks { all_blanks / 2 } else { all_blanks };
    let weapons = weapons_dealt(&play.view(), soldiers).into_iter();
    let cards = weapons.map(soldier_card).chain(std::iter::repeat_n(BLANK, blanks));
    play.referee.stack(PILE, cards.collect());

    let contents = [counted(soldiers, "enemy", "enemies"), counted(blanks, "blank", "blanks")];
    let contents = format!("The pile holds {}", listed(&contents, "and"));
    if play.state.mission() == Some(Mission::Officer) {
        play.referee
            .note(Entry::new(ENEMY, contents).result("none is set aside").rule(Rule::Missions));
        play.state.pile_odds = PileOdds::dealt(soldiers, soldiers + blanks, 0);
        return Ok(());
    }
    let title = format!("{contents}. Are any set aside?");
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
