//! The pile is shared out among the buildings, and signs shift it about.
//!
//! A share is only a count. The cards stay in the one pile until they are drawn, which comes to
//! the same odds as dealing them, and leaves nothing for anyone to know.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::field::time::turn_here;
use crate::games::house_clearing::rules::who_is_where::{enemies_in, not_entered};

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

/// It has cards, or a known enemy.
pub fn may_be_held(view: &View, building: TerrainId) -> bool {
    share_of(view, building) > 0 || !enemies_in(view, building).is_empty()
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

pub fn take_by_lot<T: Copy + PartialEq>(play: &mut Play, among: &mut Vec<T>) -> Option<T> {
    let taken = by_lot(play, among)?;
    among.retain(|&other| other != taken);
    Some(taken)
}

/// At the start of a turn, every so often. The cards round a cut-off patrol stay where they are.
pub fn signs_show(play: &mut Play) {
    let (view, every) = (play.view(), play.numbers.field.turns_between_signs.into());
    let has_signs =
        matches!(view.state.mission(), Some(Mission::Clear | Mission::ByDusk | Mission::Officer));
    if has_signs
        && turn_here(&view).is_multiple_of(every)
        && let Some((building, given_by)) = draw_in_cards(play, &play.view().buildings())
        && let Some(sign) = by_lot(play, &SIGNS)
    {
        let names: Vec<String> = given_by.iter().map(|&other| play.name(other)).collect();
        let entry = Entry::new(ENEMY, format!("{sign} at {}", play.name(building)));
        let result = format!("it takes a card from {}", names.join(", and one from "));
        play.referee.note(entry.result(result).weight(Weight::Notable).rule(Rule::Shares));
    }
}

/// Those that show before play, in some of these buildings, have one entry between them.
pub fn first_signs_show(play: &mut Play, among: &[TerrainId]) {
    let before: Vec<_> = among.iter().map(|&it| (it, share_of(&play.view(), it))).collect();
    (0..play.numbers.field.first_signs).for_each(|_| _ = draw_in_cards(play, among));
    let fuller = before.into_iter().filter(|&(it, cards)| share_of(&play.view(), it) > cards);
    let names: Vec<String> = fuller.map(|(building, _)| play.name(building)).collect();
    if !names.is_empty() {
        let entry = Entry::new(ENEMY, format!("Signs of life at {}", listed(&names, "and")));
        play.referee.note(entry.result("more of the cards are there").rule(Rule::Shares));
    }
}

/// One of some buildings takes a card from each of some others. None gives its last, and none
/// may have been entered. Gives the one and the others.
fn draw_in_cards(play: &mut Play, among: &[TerrainId]) -> Option<(TerrainId, Vec<TerrainId>)> {
    let view = play.view();
    let mut others = only(&not_entered(&view), |building| share_of(&view, building) > 0);
    let building = by_lot(play, &only(&others, |it| among.contains(&it)))?;
    let can_spare_one =
        |other| share_of(&play.view(), other) > 1 && !play.view().has(other, BESIEGERS);
    others.retain(|&other| other != building && can_spare_one(other));
    let given_by: Vec<TerrainId> =
        (0..play.numbers.field.sign_cards).filter_map(|_| take_by_lot(play, &mut others)).collect();
    for &other in &given_by {
        play.referee.add_to_count(other, CARDS, -1);
        play.referee.add_to_count(building, CARDS, 1);
    }
    (!given_by.is_empty()).then_some((building, given_by))
}
