//! Section 3: searching a building, and the roll for each enemy found.

use super::Rule;
use super::drawing_cards::{Draw, discard_a_blank, draw_for};
use super::field::going_in::shock;
use super::field::men::thoroughness;
use super::field::shares::cards_to_draw;
use super::firing::Shot;
use super::friendly_soldier_busy::{extra_friends, friend_confronted, is_busy};
use super::reactions::react;
use super::section_1_windows::windows_react;
use super::who_is_where::hidden_in;
use crate::games::house_clearing::prelude::*;

pub fn has_searches_left(view: &View, building: TerrainId) -> bool {
    view.count(building, SEARCHES_LEFT) > 0 && cards_to_draw(view, building) > 0
}

pub fn can_be_searched(view: &View, building: TerrainId) -> bool {
    has_searches_left(view, building) || !hidden_in(view, building).is_empty()
}

/// The building that has the village's only search left, where that would end the game.
pub fn last_search(view: &View) -> Option<TerrainId> {
    match only(&view.buildings(), |building| has_searches_left(view, building))[..] {
        _ if view.state.field.is_some() => None,
        [building] if view.count(building, SEARCHES_LEFT) == 1 => Some(building),
        _ => None,
    }
}

/// The chance that a team's search of a building would leave no soldier in the pile.
pub fn chance_of_emptying_the_pile(view: &View, building: TerrainId, team: &[FigureId]) -> Chance {
    let (pile, known) = (&view.state.pile_odds, hidden_in(view, building).len());
    if pile.chance_of_no_soldier().is_certain() {
        return pile.chance_of_no_soldier();
    }
    let roll = search_roll(view.numbers, search_modifiers(view, building, team), Entry::default());
    let after = |face| {
        let Draws(cards) = roll.outcome(face);
        let from_the_pile = usize::from(cards).saturating_sub(known);
        pile.chance_of_no_soldier_after(view.pile_size(PILE), from_the_pile)
    };
    Chance::of(roll.die.faces().map(after).sum::<f64>() / roll.die.faces().count() as f64)
}

/// Our ruling: a building has one search a turn.
pub fn check_searchable(view: &View, building: TerrainId) -> Step<()> {
    if view.state.turn.searched.contains(&building) {
        return refuse(Refused::SearchedThisTurn(view.name(building)));
    }
    check_worth_searching(view, building)
}

pub fn check_worth_searching(view: &View, building: TerrainId) -> Step<()> {
    match view.count(building, SEARCHES_LEFT) {
        _ if can_be_searched(view, building) => Ok(()),
        1.. => refuse(Refused::NothingThere(view.name(building))),
        _ => refuse(Refused::SearchedOut(view.name(building))),
    }
}

/// A search by a team of at least one ready man, all in the building. Going in was that turn's
/// action, so nobody searches until the next.
pub fn search(play: &mut Play, building: TerrainId, team: &[FigureId]) -> Step<()> {
    let view = play.view();
    let verb = agreeing(team.len(), "searches", "search");
    let title = format!("{} {verb} {}", view.names(team), view.name(building));
    let entry = Entry::new(SQUAD, title).rule(Rule::Searching);
    let roll = search_roll(play.numbers, search_modifiers(&view, building, team), entry);
    let is_extra = view.count(building, SEARCHES_LEFT) <= 0;
    let draw = if is_extra { Draw::ExtraSearch } else { Draw::Search };

    play.state.turn.searched.push(building);
    for &man in team {
        play.referee.mark(man, ACTED);
        play.referee.unmark(man, COVERING);
    }
    if draw == Draw::Search {
        play.referee.add_to_count(building, SEARCHES, 1);
        play.referee.add_to_count(building, SEARCHES_LEFT, -1);
    }
    let Draws(cards) = play.referee.roll(roll)?;
    let found = draw_for(play, building, cards.into(), draw);

    let discovered = play.view().count(building, DISCOVERED).max(0) as usize;
    let before_this_search = discovered.saturating_sub(found.len());
    for (found_before, enemy) in (before_this_search..).zip(found) {
        confront(play, enemy, team[0], building, found_before)?;
    }

    // Ours.
    let is_finished = draw == Draw::Search && !has_searches_left(&play.view(), building);
    if is_finished && play.state.is_against_the_clock {
        discard_a_blank(play, building);
    }
    team.iter().try_for_each(|&man| windows_react(play, man))
}

/// Who is busy is judged before the search, so that extra searchers count.
pub fn search_modifiers(view: &View, building: TerrainId, team: &[FigureId]) -> Modifiers {
    let adds = &view.numbers.section_3.search;
    let extra_men = team.iter().filter(|&&man| !is_busy(view, man)).count().min(team.len() - 1);
    let earlier = view.count(building, SEARCHES).clamp(0, i16::from(adds.allowed) - 1);
    let size = view.table()[building].size();
    thoroughness(view, team)
        .each(extra_men, "Extra men", adds.each_extra_man)
        .each(earlier as usize, "Earlier searches", adds.each_earlier_search)
        .when(size == BuildingSize::Small, "Small building", adds.small)
        .when(size == BuildingSize::Large, "Large building", adds.large)
}

pub fn search_roll(numbers: &Numbers, modifiers: Modifiers, entry: Entry) -> Roll<'_, Draws> {
    Roll::on(&numbers.section_3.search.results, numbers.die, entry)
        .adding(modifiers)
        .high_favours(SQUAD)
}

fn confront(
    play: &mut Play,
    enemy: FigureId,
    finder: FigureId,
    building: TerrainId,
    found_before: usize,
) -> Step<()> {
    let view = play.view();
    let Some(friend) = friend_confronted(&view, building, Some(finder)) else {
        return Ok(());
    };
    let entry = play.entry(enemy, &format!("is found by {}", view.name(friend)), Rule::Searching);
    let modifiers = found_modifiers(&view, friend, building, found_before);
    let roll =
        Roll::on(&play.numbers.section_3.found.results, play.numbers.die, entry).adding(modifiers);
    let reaction = play.referee.roll(roll.high_favours(SQUAD))?;
    react(play, reaction, Shot::new(enemy, friend).target_moving(Speed::Cautious).target_in_cover())
}

pub fn found_modifiers(
    view: &View,
    friend: FigureId,
    building: TerrainId,
    found_before: usize,
) -> Modifiers {
    let adds = &view.numbers.section_3.found;
    let surrendered = view.count(building, SURRENDERED).max(0) as usize;
    shock(view, building)
        .each(extra_friends(view, building, friend), "Extra men", adds.each_extra_friend)
        .each(found_before, "Comrades found here", adds.each_found_before)
        .each(surrendered, "Surrenders here", adds.each_surrender)
}
