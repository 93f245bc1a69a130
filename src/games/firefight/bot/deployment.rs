//! Before the game: hiding a defence, and forming fire teams.

use super::ground::Appreciation;
use crate::games::firefight::cover::{Cover, cover_from, position_at};
use crate::games::firefight::kit::Role;
use crate::games::firefight::orders::Action;
use crate::games::firefight::pieces::POSTED;
use crate::games::firefight::scenario::in_from_edge;
use crate::games::firefight::view::{View, only};
use crate::rulebook::prelude::*;

pub fn next_order(view: &View, random: &mut Random) -> Step<Order> {
    let squad = view.men(view.side());
    let mut unposted = only(&squad, &|man| view[man].concealed && !view.get(man, POSTED));
    // The gun is sited first, and the rest of the defence is built round it.
    unposted.arrange_by_key(|&man| !view.numbers.arms(view.weapon(man)).is_support());
    let posts = unposted.into_iter().filter_map(|man| post(view, man, random));
    let leaders = only(&squad, &|man| view.is_leader(man) && view.group_of(man).is_none());
    let teams = leaders.into_iter().filter(|_| view.state.terms.fire_teams);
    for order in posts.chain(teams.map(|leader| Action::FormGroup.by(&[leader], Target::None))) {
        if unless_refused(view.check(&order))?.is_ok() {
            return Ok(order);
        }
    }
    Ok(Action::Ready.by(&[], Target::None))
}

fn post(view: &View, man: FigureId, random: &mut Random) -> Option<Order> {
    // With no map of a real table, the bot can only hide men in places that have names.
    if view.is_real_table() {
        let buildings: Vec<_> = view.table().buildings().collect();
        let behind_the_lines: Vec<_> =
            buildings.iter().copied().filter(|&id| view.is_own_ground(Place::In(id))).collect();
        let building = random.pick(if behind_the_lines.is_empty() {
            &buildings
        } else {
            &behind_the_lines
        })?;
        return Some(Action::Post.by(&[man], Target::Terrain(*building)));
    }
    let mut posts = Appreciation::new(view).posts;
    posts.retain(|&place| view.is_own_ground(place));
    let rated =
        posts.into_iter().map(|place| (merit(view, man, place) + random.within(0..=25), place));
    let target = match rated.max_by_key(|(merit, _)| *merit)?.1 {
        Place::In(building) => Target::Terrain(building),
        other => Target::Ground(view.ground().centre(position_at(other))),
    };
    Some(Action::Post.by(&[man], target))
}

/// Good cover and a wide view of the approaches, near the men already posted but not bunched.
fn merit(view: &View, man: FigureId, place: Place) -> i32 {
    let (table, ground, at) = (view.table(), view.ground(), position_at(place));
    let approach = |eighths| {
        in_from_edge(table, view.side().opponent(), table.width * 2 / 5, table.depth * eighths / 8)
    };
    let in_view = (1..8)
        .filter(|&eighths| ground.sight(at, Position::Man(approach(eighths))).is_clear())
        .count();
    let cover =
        cover_from(ground, at, approach(4), view.numbers.distances.near_cover).max(Cover::Near);

    let posted = only(&view.friends_of(man), &|friend| view.get(friend, POSTED));
    let gaps = || posted.iter().map(|&friend| (friend, ground.range(at, view.position(friend))));
    let is_bunched = gaps().any(|(_, gap)| gap <= view.numbers.distances.bunched);
    let wants_company = |friend| {
        view.is_leader(friend) || view.is_leader(man) && view.kit(friend).role != Role::Loader
    };
    let astray = gaps()
        .filter(|(friend, _)| wants_company(*friend))
        .map(|(_, gap)| gap)
        .min()
        .unwrap_or_default();
    let inches_astray =
        (astray - view.numbers.distances.command).max(Length::ZERO).in_tenths() / 254;
    let is_gun_post =
        place.building().is_some() && view.numbers.arms(view.weapon(man)).is_support();
    i32::from(is_gun_post) * 12 + cover as i32 * 20 + in_view as i32 * 6
        - i32::from(is_bunched) * 50
        - inches_astray * 6
}
