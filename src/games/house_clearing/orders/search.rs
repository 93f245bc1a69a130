//! Search: once, or turn after turn until contact.

use super::action::{Action, building_aimed_at, men_of};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::friendly_actions::check_ready;
use crate::games::house_clearing::rules::section_3_searching::{
    check_searchable, has_searches_left, search, search_modifiers, search_roll,
};
use crate::games::house_clearing::rules::standing_orders::{assign, standing_searchers};

pub struct SearchParty {
    team: Vec<FigureId>,
    building: TerrainId,
    until_contact: bool,
}

/// For each building that any of the men is in.
pub fn offers(view: &View, men: &[FigureId]) -> Vec<Offer> {
    let is_held = |building| men.iter().any(|&man| view.building_of(man) == Some(building));
    let both_ways = |building| {
        [(Action::SearchUntilContact, OfferKind::Task), (Action::Search, OfferKind::Minor)]
            .map(|(action, kind)| action.offer(kind, men, Aim::pieces([building])))
    };
    only(&view.buildings(), is_held).into_iter().flat_map(both_ways).collect()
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
    let results = roll.table.rows().into_iter().rev().map(|row| row.result);
    let chances = results.filter(|&draws| draws != Draws(0));
    let chances = chances
        .map(|draws| Possibility::for_us(roll.odds().of(draws), draws.in_brief(), severity(draws)));
    let to_draw = roll.odds().that(|&draws| draws != Draws(0));

    let mut details = vec![counted(team.len(), "man", "men")];
    if !has_searches_left(view, building) {
        details.push("An extra search, which can find only the man known to be here".into());
    } else if to_draw.percent() < 50 {
        details.push("A weak search: each extra man adds to it".into());
    }
    let (who, place) = (view.names(&team), view.name(building));
    let how_long = if until_contact { "until contact" } else { "once" };
    Preview {
        details,
        forecast: Some(Forecast {
            headline: format!("{to_draw} to draw"),
            modifiers: roll.modifiers.list(),
            faces: roll.die.faces().map(|face| severity(roll.outcome(face))).collect(),
            chances: chances.collect(),
        }),
        ..Preview::new(format!("{who}: search {place}"), format!("Search {place} {how_long}"))
    }
}

/// Cards bring the end nearer, but hurt nobody.
fn severity(Draws(cards): Draws) -> Severity {
    if cards == 0 { Severity::Nothing } else { Severity::Light }
}

pub fn carry_out(play: &mut Play, party: SearchParty) -> Step<()> {
    assign(play, &party.team, party.until_contact.then_some(Task::Search));
    search(play, party.building, &party.team)
}
