//! The app's placing of a squad, which its player may change: out of the enemy's sights.

use super::cover::{is_cover_at, is_dug_in, places_in_cover};
use super::deployment::deployment_depth;
use super::range::band_and_cover;
use super::table::{from_own_edge, grid, in_from_edge};
use crate::games::firefight::prelude::*;

/// How many points along the enemy's front a spot is looked at from.
const LOOKOUTS: i32 = 5;

/// Somewhere that a man could start.
#[derive(Clone, Copy)]
struct Spot {
    at: Point,
    is_own_ground: bool,
    is_cover: bool,
    is_dug_in: bool,
    /// From how many lookouts it can be seen, and from how many a man there has no cover.
    in_view_of: i32,
    open_to: i32,
}

/// One for each man. The leaders are spread along the front, each with the men listed after him.
pub fn starting_places(view: &View, side: Side, kits: &[Kit]) -> Vec<Place> {
    if view.is_real_table() {
        return vec![Place::Unmeasured; kits.len()];
    }
    let (table, depth, spots) = (view.table(), deployment_depth(view, side), spots_for(view, side));
    let teams = kits.iter().skip(1).filter(|kit| kit.is_leader()).count() as i32 + 1;
    let station = |team| in_from_edge(table, side, depth * 3 / 4, table.depth * team / (teams + 1));
    let (mut crowd, mut places) = (crowd_on(view), Vec::new());
    let (mut team, mut leader, mut last) = (0, station(1), station(1));
    for (number, &kit) in kits.iter().enumerate() {
        let heads_a_team = number == 0 || kit.is_leader();
        team += i32::from(heads_a_team);
        let near = match kit.role {
            _ if heads_a_team => station(team),
            Role::Loader => last,
            _ => leader,
        };
        let best = spots.iter().min_by_key(|spot| drawback(view, spot, (side, kit), near, &crowd));
        last = best.map_or(near, |spot| spot.at);
        if heads_a_team {
            leader = last;
        }
        crowd.push(last);
        places.push(Place::At(last));
    }
    places
}

/// For a stretcher case: near a point, and in cover if there is any at hand.
pub fn resting_place(view: &View, near: Point) -> Place {
    if view.is_real_table() {
        return Place::Unmeasured;
    }
    let crowd = crowd_on(view);
    let free = standing_room(view).filter(|&at| view.ground().has_room(at, &crowd));
    let detour = |at| Length::mm(if is_cover_at(view.ground(), at) { 0 } else { 45 });
    Place::At(free.min_by_key(|&at| at.distance(near) + detour(at)).unwrap_or(near))
}

fn crowd_on(view: &View) -> Vec<Point> {
    view.figures().filter_map(|figure| figure.place.point()).collect()
}

fn standing_room(view: &View) -> impl Iterator<Item = Point> {
    places_in_cover(view.ground()).into_iter().filter_map(Place::point).chain(grid(view.ground()))
}

/// The rest of the table is there too, in case a player's own leaves a side no room.
fn spots_for(view: &View, side: Side) -> Vec<Spot> {
    let (table, ground, enemy) = (view.table(), view.ground(), side.opponent());
    let lookout = |number| {
        let across = table.depth * (2 * number + 1) / (2 * LOOKOUTS);
        Position::Man(in_from_edge(table, enemy, deployment_depth(view, enemy), across))
    };
    let spot = |at| {
        let is_own_ground = from_own_edge(table, side, at) <= deployment_depth(view, side);
        let lookouts = (0..LOOKOUTS).filter(|_| is_own_ground).map(lookout);
        let seen: Vec<_> =
            lookouts.filter_map(|eye| band_and_cover(view, eye, Position::Man(at))).collect();
        Spot {
            at,
            is_own_ground,
            is_cover: is_own_ground && is_cover_at(ground, at),
            is_dug_in: is_own_ground && is_dug_in(ground, Position::Man(at)),
            in_view_of: seen.len() as i32,
            open_to: seen.iter().filter(|(_, cover)| *cover < Cover::Light).count() as i32,
        }
    };
    standing_room(view).map(spot).collect()
}

/// How far a spot is from where a man is wanted, with each fault counted as so much further.
fn drawback(
    view: &View,
    spot: &Spot,
    (side, kit): (Side, Kit),
    near: Point,
    crowd: &[Point],
) -> Length {
    let (numbers, bases, far) = (view.numbers, Base::RADIUS * 2, spot.at.distance(near));
    let is_within = |gap| crowd.iter().any(|other| other.distance(spot.at) - bases < gap);
    let is_a_gun = numbers.weapon(kit.weapon).is_support();
    let faults = [
        (is_within(Length::ZERO), 9000),
        (!spot.is_own_ground, 3000),
        (kit.role == Role::Loader && far > numbers.command.beside + bases, 900),
        (true, 60 * spot.open_to),
        (is_a_gun, 30 * (LOOKOUTS - spot.in_view_of)),
        (is_within(numbers.automatic_fire.bunched + Length::tenths(1)), 100),
        (!spot.is_cover, 45),
        (view.state.terms.scenario.hides(side) && !spot.is_dug_in, 120),
    ];
    far + Length::mm(faults.iter().filter(|(applies, _)| *applies).map(|fault| fault.1).sum())
}
