//! The pile is shared out among the buildings, and signs shift it about.
//!
//! A share is only a count. The cards stay in the one pile until they are drawn, which comes to
//! the same odds as dealing them, and leaves nothing for anyone to know.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::field::time::turn_here;
use crate::games::house_clearing::rules::who_is_where::not_entered;

const SIGNS: [&str; 6] = [
    "A shutter moves",
    "Smoke rises from the chimney",
    "Something glints at a window",
    "A door bangs",
    "There are fresh boot prints",
    "A dog barks",
];

pub fn share_of(view: &View, building: TerrainId) -> usize {
    (view.count(building, CARDS).max(0) as usize).min(view.pile_size(PILE))
}

/// The most that a draw for a building can take. A wave has yet to come to its building.
pub fn cards_to_draw(view: &View, building: TerrainId) -> usize {
    match view.state.mission() {
        None => usize::MAX,
        Some(Mission::Hold) => 0,
        Some(_) => share_of(view, building),
    }
}

/// The chance of a soldier among a building's cards.
pub fn chance_of_a_soldier_in(view: &View, building: TerrainId) -> Chance {
    view.state.pile_odds.chance_of_a_soldier_among(share_of(view, building), view.pile_size(PILE))
}

/// How many there are among them, on average.
pub fn soldiers_expected_in(view: &View, building: TerrainId) -> f64 {
    let a_card = view.state.pile_odds.soldiers_expected() / view.pile_size(PILE).max(1) as f64;
    share_of(view, building) as f64 * a_card
}

/// As evenly as it goes, starting from a building picked by lot.
pub fn share_out(play: &mut Play, among: &[TerrainId]) {
    let (cards, count) = (play.view().pile_size(PILE), among.len());
    let first = play.referee.draw_lots(count as u32) as usize;
    for (rank, &building) in among.iter().cycle().skip(first).take(count).enumerate() {
        let share = cards / count + usize::from(rank < cards % count);
        play.referee.set_count(building, CARDS, share as i16);
    }
}

pub fn by_lot<T: Copy>(play: &mut Play, among: &[T]) -> Option<T> {
    among.get(play.referee.draw_lots(among.len() as u32) as usize).copied()
}

/// At the start of a turn, every so often. The cards round a cut-off patrol stay where they are.
pub fn signs_show(play: &mut Play) {
    let (view, every) = (play.view(), play.numbers.field.turns_between_signs.into());
    let has_signs =
        matches!(view.state.mission(), Some(Mission::Clear | Mission::ByDusk | Mission::Officer));
    if has_signs && turn_here(&view).is_multiple_of(every) {
        show_a_sign(play, &play.view().buildings());
    }
}

/// One of some buildings takes a card from each of some others. All must have cards, and none
/// may have been entered.
pub fn show_a_sign(play: &mut Play, among: &[TerrainId]) {
    let view = play.view();
    let mut others = only(&not_entered(&view), |building| share_of(&view, building) > 0);
    let Some(building) = by_lot(play, &only(&others, |it| among.contains(&it))) else { return };
    others.retain(|&other| other != building && !play.view().has(other, BESIEGERS));
    let mut given_by = Vec::new();
    for _ in 0..play.numbers.field.sign_cards {
        let Some(other) = by_lot(play, &others) else { break };
        others.retain(|&it| it != other);
        given_by.push(other);
    }
    let Some(sign) = by_lot(play, &SIGNS).filter(|_| !given_by.is_empty()) else { return };
    let names: Vec<String> = given_by.iter().map(|&other| play.name(other)).collect();
    let entry = Entry::new(ENEMY, format!("{sign} at {}", play.name(building))).rule(Rule::Shares);
    let result = format!("it takes a card from {}", names.join(", and one from "));
    play.referee.note(entry.result(result).weight(Weight::Notable));
    play.referee.add_to_count(building, CARDS, given_by.len() as i16);
    given_by.into_iter().for_each(|other| play.referee.add_to_count(other, CARDS, -1));
}
