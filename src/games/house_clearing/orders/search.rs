//! Search: once, or turn after turn until contact.

use super::action::{Action, building_aimed_at, men_of};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::shares::{cards_to_draw, share_of};
use crate::games::house_clearing::rules::finishing_the_walk::is_known_empty;
use crate::games::house_clearing::rules::friendly_actions::check_ready;
use crate::games::house_clearing::rules::section_3_searching::{
    chance_of_emptying_the_pile, check_searchable, has_searches_left, last_search, search,
    search_modifiers, search_roll,
};
use crate::games::house_clearing::rules::standing_orders::{assign, standing_searchers};
use crate::games::house_clearing::rules::who_is_where::{at_large, hidden_in};

pub struct SearchParty {
    team: Vec<FigureId>,
    building: TerrainId,
    until_contact: bool,
}

/// For each building that any of the men is in. The last search is never part of a run.
pub fn offers(view: &View, men: &[FigureId]) -> Vec<Offer> {
    let is_held = |building| men.iter().any(|&man| view.building_of(man) == Some(building));
    let first = if is_known_empty(view) { OfferKind::Minor } else { OfferKind::Task };
    let ways = |building| {
        let actions: &[Action] = match last_search(view) == Some(building) {
            true => &[Action::Search],
            false => &[Action::SearchUntilContact, Action::Search],
        };
        let ways = actions.iter().zip([first, OfferKind::Minor]);
        ways.map(move |(action, kind)| action.offer(kind, men, Aim::pieces([building])))
    };
    only(&view.buildings(), is_held).into_iter().flat_map(ways).collect()
}

/// Men with a standing order to search there join in, since there is only one search a turn.
pub fn check(view: &View, order: &Order) -> Step<SearchParty> {
    let (building, men) = (building_aimed_at(view, order)?, men_of(view, order)?);
    check_searchable(view, building)?;
    let mut team = those_who(&men, Refused::Nobody, &|man| {
        if view.building_of(man) != Some(building) {
            return refuse(Refused::NotInside(view.name(man), view.name(building)));
        }
        check_ready(view, man)
    })?;
    team.extend(only(&standing_searchers(view, building), |man| !team.contains(&man)));
    let until_contact = Action::of(order)? == Action::SearchUntilContact;
    Ok(SearchParty { team, building, until_contact })
}

pub fn preview(view: &View, SearchParty { team, building, until_contact }: SearchParty) -> Preview {
    let roll = search_roll(view.numbers, search_modifiers(view, building, &team), Entry::default());
    // Under the field rules no search draws more than the building has.
    let most = cards_to_draw(view, building).saturating_add(hidden_in(view, building).len());
    let drawn = |Draws(cards)| Draws(usize::from(cards).min(most) as u8);
    let mut results: Vec<Draws> =
        roll.table.rows().into_iter().rev().map(|row| drawn(row.result)).collect();
    results.dedup();
    let chances = results.into_iter().filter(|&draws| draws != Draws(0)).map(|draws| {
        let chance = roll.odds().that(|&rolled| drawn(rolled) == draws);
        Possibility::for_us(chance, draws.in_brief(), severity(draws))
    });
    let to_draw = roll.odds().that(|&draws| draws != Draws(0));

    let mut details = vec![counted(team.len(), "man", "men")];
    if view.state.field.is_some() && has_searches_left(view, building) {
        details.push(format!("{} left here", counted(share_of(view, building), "card", "cards")));
    }
    if view.count(building, SEARCHES_LEFT) <= 0 {
        details.push("An extra search, which can find only the man known to be here".into());
    } else if to_draw.percent() < 50 {
        details.push("A weak search: each extra man adds to it".into());
    }
    let (who, place) = (view.names(&team), view.name(building));
    let (mut button, mut confirmation) = (format!("Search {place} once"), None);
    if last_search(view) == Some(building) {
        let risk = chance_of_emptying_the_pile(view, building, &team).otherwise();
        details.insert(0, format!("It ends the game: {risk} that you lose"));
        (button, confirmation) =
            ("Make the last search".into(), Some(warning(view, building, &team)));
    } else if until_contact {
        button = format!("Search {place} until contact");
    }
    Preview {
        details,
        confirmation,
        forecast: Some(Forecast {
            headline: format!("{to_draw} to draw"),
            modifiers: roll.modifiers.list(),
            faces: roll.die.faces().map(|face| severity(roll.outcome(face))).collect(),
            chances: chances.collect(),
        }),
        ..Preview::new(format!("{who}: search {place}"), button)
    }
}

/// What the player is told before the last search.
pub fn warning(view: &View, building: TerrainId, team: &[FigureId]) -> String {
    let when = if at_large(view).is_empty() { "" } else { " once no enemy is at large" };
    let risk = match chance_of_emptying_the_pile(view, building, team).otherwise() {
        chance if chance.is_nil() => "No enemy is left in it.".into(),
        chance => format!(
            "The chance that an enemy is still in it then, and you lose, is {chance}. \
             Until you search, coming near buildings and going into them still draws cards."
        ),
    };
    format!("This is the last search. It ends the game{when}, and the pile is opened. {risk}")
}

/// Cards bring the end nearer, but hurt nobody.
fn severity(Draws(cards): Draws) -> Severity {
    if cards == 0 { Severity::Nothing } else { Severity::Light }
}

pub fn carry_out(play: &mut Play, party: SearchParty) -> Step<()> {
    assign(play, &party.team, party.until_contact.then_some(Task::Search), ChosenPace::default());
    search(play, party.building, &party.team)
}
