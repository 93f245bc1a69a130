//! Deployment: each side moves its men to their posts before the game, the Germans first.

use super::fire_teams::look_for_enemy;
use super::hidden_defence::lift_roof;
use super::hideouts::{hide_in_sector, sector_at};
use super::real_table::{edge_of, in_the_open};
use super::routes::{Formation, Leg};
use super::table::from_own_edge;
use super::turn_sequence::begin_turn;
use super::weapon_teams::with_mates;
use super::who_is_where::{building_at, men_in};
use crate::games::firefight::options::Scenario;
use crate::games::firefight::prelude::*;

/// By geometry alone.
pub fn is_own_ground(view: &View, place: Place) -> bool {
    let (side, at) = (view.side(), view.ground().centre(place.position()));
    from_own_edge(view.table(), side, at) <= deployment_depth(view, side)
}

/// Ours: how far from its own edge a side may start.
pub fn deployment_depth(view: &View, side: Side) -> Length {
    match view.state.terms.scenario {
        scenario if scenario.defender() != Some(side) => view.numbers.deployment.depth,
        Scenario::Attack => view.table().width / 2,
        _ => view.table().width / 3,
    }
}

pub fn check_post(view: &View, actors: &[FigureId], target: Target) -> Step<Vec<Leg>> {
    let side = view.side();
    let men = with_mates(view, actors)?;
    let legs = match target {
        Target::Terrain(id) if men_in(view, building_at(view, id)?, side.opponent()).is_empty() => {
            Leg::all_to(&men, Place::In(id))
        }
        Target::None if view.is_real_table() => Leg::all_to(&men, Place::Unmeasured),
        Target::Ground(_) if view.is_real_table() && men.iter().all(|&man| view[man].concealed) => {
            Leg::all_to(&men, Place::Unmeasured)
        }
        Target::Ground(point) if !view.is_real_table() => posts_round(view, point, &men)?,
        _ => return refuse(Refused::NotOwnGround),
    };
    if !view.is_real_table() && !legs.iter().all(|leg| is_own_ground(view, leg.to)) {
        return refuse(Refused::TooFarForward(view.label(deployment_depth(view, side))));
    }
    Ok(legs)
}

/// The first man goes to the point, and the rest fall in round him. Nobody has to walk there.
fn posts_round(view: &View, point: Point, men: &[FigureId]) -> Step<Vec<Leg>> {
    let mut party = Formation::new(view);
    for &man in men {
        let leg = match party.ahead_of(man) {
            Some(ahead) => party.following(man, ahead, Length::LIMIT),
            None => party.towards(man, Position::Man(point), Length::LIMIT),
        };
        let Some(at) = leg.and_then(|leg| leg.to.point()) else {
            return refuse(Refused::NoRoom(view.name(man)));
        };
        party.legs.push(Leg::along(man, Route::through(vec![at])));
    }
    Ok(party.legs)
}

pub fn take_posts(play: &mut Play, legs: &[Leg], order: &Order) {
    let view = play.view();
    let sector = match order.target {
        Target::Ground(point) if view.is_real_table() => sector_at(view.table(), point),
        _ => Sector::None,
    };
    for leg in legs {
        play.referee.shift(leg.man, leg.to, leg.path());
        play.referee.set(leg.man, POSTED, true);
        hide_in_sector(play, leg.man, sector);
        lift_roof(play, leg.man);
    }
    if !play.view().is_reported(&order.reason) {
        direct_to_own_ground(play, &Leg::men(legs));
    }
}

/// For men of one side.
pub fn direct_to_own_ground(play: &mut Play, men: &[FigureId]) {
    let view = play.view();
    let men = in_the_open(&view, men);
    let Some(side) = men.first().map(|&man| view[man].side) else { return };
    let depth = view.label(deployment_depth(&view, side));
    let spot = format!("within {depth} of the {} edge", edge_of(side));
    play.referee.direct(Directions::putting(&men, spot));
}

pub fn finish_deploying(play: &mut Play, side: Side) -> Step<()> {
    if side == GERMANS {
        play.state.phase = Phase::Deploy(ALLIES);
    } else {
        look_for_enemy(play)?;
        begin_turn(play);
    }
    Ok(())
}
