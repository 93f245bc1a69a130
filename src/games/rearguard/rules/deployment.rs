//! Deployment: where Evalon and the baggage start.

use glam::{DVec2, dvec2};

use super::Rule;
use super::directing::direct_evalon_to_his_post;
use super::moving_and_contact::{Crowd, Move, crowd_of};
use super::new_units::{enlist, name_for, shuffle_the_decks};
use super::table::{NORTH, stand_at, waggon_park};
use crate::games::rearguard::prelude::*;

pub fn set_up(play: &mut Play) {
    let (view, count) = (play.view(), usize::from(play.numbers.deployment.baggage));
    let (crowd, is_real_table) = (crowd_of(&view), view.is_real_table());
    let mut park = waggon_park(view.table(), &crowd.field, &crowd.rules.bridge, count + 1);
    let evalon = first_post(crowd, &park[..count.min(park.len())]).or(park.last().copied());
    park.truncate(count);

    let place = |stand: Option<Stand>| match stand {
        Some(stand) if !is_real_table => (Place::At(stand.centre.into()), stand.facing),
        _ => (Place::Unmeasured, Angle::default()),
    };
    let (at, facing) = place(evalon);
    enlist(play, ARMY, "Evalon", Troop::Hero, at, facing);
    let mut baggage = Vec::new();
    for stand in park {
        let (name, (at, facing)) =
            (name_for(&play.view(), ARMY, Troop::Baggage), place(Some(stand)));
        baggage.push(enlist(play, ARMY, &name, Troop::Baggage, at, facing));
    }
    shuffle_the_decks(play);

    let entry = Entry::new(ARMY, "The battle is lost, and the baggage is in flight");
    let entry =
        entry.result(format!("{} army points (AP) could be saved", play.numbers.best_score()));
    play.referee.note(entry.rule(Rule::Aim));
    let terrain = "Lay a river along the south edge, with one bridge, and a road to it from a camp. \
         The Table plan, in the menu, has the rest.";
    play.referee.instruct(terrain.into());
    let parked = Directions::putting(&baggage, "in the camp and along the road");
    play.referee.direct(parked.advising("Number the bases."));
    direct_evalon_to_his_post(play);
    play.state.phase = Phase::Deployment;
}

/// Where Evalon stands until the player moves him: one move from the north edge.
fn first_post(crowd: &Crowd, baggage: &[Stand]) -> Option<Stand> {
    let post = stand_at(dvec2(crowd.field.size.x * 0.62, 4.0 * FRONT), NORTH, FRONT);
    let is_clear =
        |centre: DVec2| baggage.iter().all(|waggon| !waggon.is_within(2.0, &post.at(centre)));
    crowd.room_near(post, &[], &is_clear)
}

/// Evalon may start anywhere, so he goes to the nearest room.
pub fn deploy_evalon(view: &View, point: DVec2) -> Step<Move> {
    let crowd = crowd_of(view);
    let step = crowd.get(EVALON).and_then(|evalon| {
        let place = crowd.room_near(evalon.stand.at(point), &[EVALON], &|_| true)?;
        Some(Move::straight(evalon, place))
    });
    step.map_or_else(|| refuse(Refused::NoRoomToDeploy), Ok)
}
