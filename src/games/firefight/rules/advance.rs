//! Advance: the whole squad straight ahead, for one cost.

use super::costs::{able_among, afford};
use super::cover::is_cover_at;
use super::movement::{is_contested, move_allowance};
use super::real_table::edge_of;
use super::routes::{Formation, Leg};
use super::table::forwards;
use super::weapon_teams::{mate_of, with_mates};
use super::who_is_where::just_now;
use crate::games::firefight::prelude::*;

pub fn may_advance(view: &View, side: Side) -> bool {
    let state = view.state;
    let is_first_action = view.turn() == 1 && !state.has_acted[side];
    state.terms.scenario.defender() != Some(side)
        && (is_first_action || state.terms.long_advance && !state.has_contact)
}

pub fn check_advance(view: &View, actors: &[FigureId]) -> Step<Vec<Leg>> {
    if !may_advance(view, view.side()) {
        return refuse(Refused::TooLateToAdvance);
    }
    afford(view, view.numbers.costs.advance)?;
    let men = able_among(view, &with_mates(view, actors)?)?;
    let measured = (!view.is_real_table()).then(|| advance_on_screen(view, &men));
    let reported = advance_ends(view, &men, measured.as_deref().unwrap_or_default())?;
    Ok(measured.unwrap_or(reported))
}

fn open_buildings(view: &View) -> Vec<TerrainId> {
    only(&view.buildings(), |id| !is_contested(view, id))
}

/// All that a real table need be asked is who ends up in which building.
fn advance_ends(view: &View, men: &[FigureId], measured: &[Leg]) -> Step<Vec<Leg>> {
    let buildings = open_buildings(view);
    let building_of = |man| {
        let building = measured.iter().find(|leg| leg.man == man)?.to.building()?;
        buildings.iter().position(|&other| other == building)
    };
    let far = view.label(view.numbers.movement.full_move);
    let side = uncapitalised(side_name(view.side()));
    let is_asked = !buildings.is_empty() && !view.is_light();
    let indoors = view.which_are(
        &just_now(view, "advance", men),
        (if is_asked { men } else { &[] }, &[]),
        &|man| building_of(man).is_some(),
        &|| format!("going to end in a building, when {side} advance up to {far} straight ahead"),
    )?;
    let mut legs = Leg::all_to(men, Place::Unmeasured);
    for Leg { man, to, .. } in legs.iter_mut().filter(|leg| indoors.contains(&leg.man)) {
        let topic = just_now(view, "advance-into", &[*man]);
        let measure = || building_of(*man).unwrap_or_default();
        let names = || buildings.iter().map(|&id| view.table()[id].name.clone()).collect();
        let wording = || (format!("Which building will {} be in?", view.name(*man)), names());
        *to = Place::In(match buildings[..] {
            [building] => building,
            _ => buildings[view.which_one(&topic, &[*man], measure, wording)?],
        });
    }
    Ok(legs)
}

pub fn directions_to_advance(view: &View, man: FigureId) -> Directions {
    let (far, ahead) = (move_allowance(view, man), edge_of(view[man].side.opponent()));
    Directions::moving(&[man], format!("up to {} straight {ahead}", view.label(far)))
        .advising(format!("Stop at any cover after {}.", view.label(far / 2)))
}

fn advance_on_screen(view: &View, men: &[FigureId]) -> Vec<Leg> {
    let mut party = Formation::new(view);
    for &man in men {
        let limit = move_allowance(view, man);
        let with_his_gun = party.ahead_of(man).filter(|leg| Some(leg.man) == mate_of(view, man));
        let leg = match with_his_gun {
            Some(Leg { to: Place::In(building), .. }) => party.entering(man, *building, limit),
            Some(ahead) => party.following(man, ahead, limit),
            None => None,
        };
        let leg = leg.or_else(|| straight_ahead(view, &party, man, limit));
        party.legs.push(leg.unwrap_or(Leg::unmeasured(man, view[man].place)));
    }
    party.legs
}

/// Ours: into a building in his path, or else to the furthest cover in the second half of the
/// move, or else as far as he can go.
fn straight_ahead(view: &View, party: &Formation, man: FigureId, limit: Length) -> Option<Leg> {
    let ground = view.ground();
    let start = view.centre_of(man);
    let building = view.building_of(man).map(|id| view.table()[id].footprint);
    let depth = building.map_or(Length::ZERO, |it| it.width.min(it.depth) / 2);
    let ahead = |far| start.offset(forwards(view.side()), depth + far, Length::ZERO);

    let in_path = open_buildings(view).into_iter().filter(|&id| {
        view[man].place != Place::In(id)
            && ground.outline(id).touches(Segment::new(start, ahead(limit)))
    });
    let inside = in_path.filter_map(|id| party.entering(man, id, limit)).min_by_key(Leg::length);

    let crowd = party.crowd(man);
    let stops = (1..=12).rev().map(|twelfths| ahead(limit * twelfths / 12));
    let in_cover = stops.clone().take(7).filter(|&at| is_cover_at(ground, at));
    let stops = in_cover.chain(stops).filter(|&at| ground.has_room(at, &crowd));
    inside.or_else(|| party.to_first_of(man, stops, limit))
}
