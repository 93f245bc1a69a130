//! Before the game: hiding a defence, and forming fire teams.

use super::idea::first_legal;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::cover::{cover_from, places_in_cover};
use crate::games::firefight::rules::deployment::is_own_ground;
use crate::games::firefight::rules::hideouts::Hideout;
use crate::games::firefight::rules::table::in_from_edge;
use crate::games::firefight::rules::who_is_where::{
    friends_of, group_of, is_leader, kit_of, own_men, weapon_of,
};

pub fn next_order(view: &View, random: &mut Random) -> Step<Order> {
    let squad = own_men(view);
    let mut unposted = only(&squad, |man| view[man].concealed && !view.get(man, POSTED));
    // The gun is sited first, and the rest of the defence is built round it.
    unposted.arrange_by_key(|&man| !weapon_of(view, man).is_support());
    let posts = unposted.into_iter().filter_map(|man| post(view, man, random));
    let leaders = only(&squad, |man| is_leader(view, man) && group_of(view, man).is_none());
    // Nobody could say whom a leader commands who is not on the table.
    let can_group = |&man: &FigureId| !(view.is_real_table() && view[man].concealed);
    let leaders = leaders.into_iter().filter(|_| view.state.terms.fire_teams).filter(can_group);
    let teams = leaders.map(|leader| Action::FormGroup.by(&[leader], Target::None));
    Ok(first_legal(view, posts.chain(teams))?.unwrap_or(Action::Ready.by(&[], Target::None)))
}

fn post(view: &View, man: FigureId, random: &mut Random) -> Option<Order> {
    // With no map of a real table, the bot can only hide men in places that have names.
    if view.is_real_table() {
        let own = only(&view.buildings(), |id| is_own_ground(view, Place::In(id)));
        let places: Vec<_> =
            own.into_iter().map(Hideout::Building).chain(Hideout::posts()).collect();
        return Some(Action::Post.by(&[man], random.pick(&places)?.target(view.table())));
    }
    let posts = only(&places_in_cover(view.ground()), |place| is_own_ground(view, place));
    let rated =
        posts.into_iter().map(|place| (merit(view, man, place) + random.within(0..=25), place));
    let (_, best) = rated.max_by_key(|(merit, _)| *merit)?;
    Some(Action::Post.by(&[man], best.into()))
}

/// Good cover and a wide view of the approaches, near the men already posted but not bunched.
fn merit(view: &View, man: FigureId, place: Place) -> i32 {
    let (table, ground, at) = (view.table(), view.ground(), place.position());
    let approach = |eighths| {
        in_from_edge(table, view.side().opponent(), table.width * 2 / 5, table.depth * eighths / 8)
    };
    let in_view = (1..8).filter(|&it| ground.sight(at, Position::Man(approach(it))).is_clear());
    let cover = cover_from(ground, at, approach(4), view.numbers.cover.near).max(Cover::Near);

    let posted = only(&friends_of(view, man), |friend| view.get(friend, POSTED));
    let gap = |&friend: &FigureId| ground.range(at, view.position(friend));
    let is_bunched = posted.iter().any(|friend| gap(friend) <= view.numbers.automatic_fire.bunched);
    let wants_company = |friend| {
        is_leader(view, friend) || is_leader(view, man) && kit_of(view, friend).role != Role::Loader
    };
    let astray = only(&posted, wants_company).iter().map(gap).min().unwrap_or_default();
    let inches_astray = (astray - view.numbers.command.close).max(Length::ZERO).in_tenths() / 254;
    let is_gun_post = place.building().is_some() && weapon_of(view, man).is_support();
    i32::from(is_gun_post) * 12 + cover as i32 * 20 + in_view.count() as i32 * 6
        - i32::from(is_bunched) * 50
        - inches_astray * 6
}
