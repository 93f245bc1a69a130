//! The veteran's deployment: a firing line that the enemy's guns cannot yet make out, with the
//! leaders at hand, and any wanted officer well out of it.

use super::tactics::Tactics;
use crate::games::firefight::bot::doctrine::Doctrine;
use crate::games::firefight::bot::firer::Firer;
use crate::games::firefight::bot::ground::as_inches;
use crate::games::firefight::orders;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::worth::{harm, worth_of};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::cover::{is_in_cover, places_in_cover};
use crate::games::firefight::rules::deployment::is_own_ground;
use crate::games::firefight::rules::range::band_and_cover;
use crate::games::firefight::rules::saves::saving_dice;
use crate::games::firefight::rules::scenarios::wanted_officer;
use crate::games::firefight::rules::table::{from_own_edge, grid, in_from_edge};
use crate::games::firefight::rules::who_is_where::{
    friends_of, is_leader, kit_of, own_men, weapon_of,
};

/// Only so many enemies are reckoned with: the guns, and then the leaders.
const THREATS: usize = 4;

/// What a post is worth, in men: for each one that could be put down from it, and for being in
/// cover. Against those go being bunched, and each inch beyond a leader's close command.
const FIELD_OF_FIRE: f64 = 1.2;
const SHELTER: f64 = 0.08;
const BUNCHED: f64 = 0.15;
const ASTRAY: f64 = 0.03;

/// For the next man who has yet to be posted: guns first, and then leaders. A hidden man is left
/// to the default bot, and so is everyone when there is no enemy to be seen.
pub fn next_post(view: &View, tactics: &Tactics) -> Option<Order> {
    let is_waiting = |man| {
        !view.get(man, POSTED) && !view[man].concealed && kit_of(view, man).role != Role::Loader
    };
    let mut men = only(&own_men(view), is_waiting);
    men.arrange_by_key(|&man| (!weapon_of(view, man).is_support(), !is_leader(view, man)));
    let mut orders = men.into_iter().filter_map(|man| match wanted_officer(view) == Some(man) {
        true => Some(post(man, hiding_place(view)?, "to keep him out of harm’s way")),
        false if tactics.posts_everyone || weapon_of(view, man).is_support() => Some(post(
            man,
            best_place(view, tactics, man)?,
            "to be well placed for the first shots",
        )),
        false => None,
    });
    orders.find(|order| orders::check(view, order).is_ok())
}

fn post(man: FigureId, place: Place, reason: &'static str) -> Order {
    Action::Post.by(&[man], place.into()).because(reason)
}

fn best_place(view: &View, tactics: &Tactics, man: FigureId) -> Option<Place> {
    let mut threats = Firer::all_of(view, view.side().opponent());
    threats.arrange_by_key(|enemy| (!enemy.weapon.is_support(), !is_leader(view, enemy.man)));
    threats.truncate(THREATS);
    if threats.is_empty() {
        return None;
    }
    let friends = friends_of(view, man);
    let crowd: Vec<Point> = friends.iter().filter_map(|&it| view[it].place.point()).collect();
    let open_ground = grid(view.ground()).step_by(3).map(Place::At);
    let places =
        places_in_cover(view.ground()).into_iter().chain(open_ground).chain([view[man].place]);
    let is_vacant =
        |place: Place| place.point().is_none_or(|at| view.ground().has_room(at, &crowd));
    let places = places.filter(|&place| is_own_ground(view, place) && is_vacant(place));
    let posted = only(&friends, |it| view.get(it, POSTED) && wanted_officer(view) != Some(it));
    let merit = |place: Place| {
        let at = place.position();
        let shelter = if is_in_cover(view.ground(), place) { SHELTER } else { 0.0 };
        field_of_fire(view, &tactics.doctrine, man, at, &threats) * FIELD_OF_FIRE + shelter
            - danger(view, tactics, at, &threats) * worth_of(view, man)
            - disorder(view, man, at, &posted)
    };
    places.max_by_key(|&place| (merit(place) * 1e6) as i64)
}

/// His best aimed shot at the enemies who matter most.
fn field_of_fire(
    view: &View,
    doctrine: &Doctrine,
    man: FigureId,
    at: Position,
    enemies: &[Firer],
) -> f64 {
    let shot = |&Firer { man: enemy, .. }: &Firer| {
        let (band, cover) = band_and_cover(view, at, view.position(enemy))?;
        let dice =
            weapon_of(view, man).fire[band.0].saturating_add_signed(view.numbers.aiming.dice);
        let harm = harm(dice, saving_dice(view, band, cover, false), view.numbers.shooting.needs);
        Some(harm * worth_of(view, enemy) * doctrine.priority(view, enemy))
    };
    enemies.iter().filter_map(shot).fold(0.0, f64::max)
}

fn danger(view: &View, tactics: &Tactics, at: Position, enemies: &[Firer]) -> f64 {
    let lines = enemies.iter().filter_map(|enemy| enemy.line_to(view, at));
    let harms = lines
        .map(|line| line.harm(view) * if line.is_hard_to_spot { tactics.unseen_post } else { 1.0 });
    harms.fold(0.0, f64::max)
}

/// What it costs that he is bunched with a man already posted, or far from those he belongs with.
fn disorder(view: &View, man: FigureId, at: Position, posted: &[FigureId]) -> f64 {
    let gap = |&friend: &FigureId| view.ground().range(at, view.position(friend));
    let is_bunched = posted.iter().any(|it| gap(it) <= view.numbers.automatic_fire.bunched);
    let company = only(posted, |friend| is_leader(view, friend) || is_leader(view, man));
    let nearest = company.iter().map(gap).min().unwrap_or_default();
    let inches_astray = as_inches((nearest - view.numbers.command.close).max(Length::ZERO));
    f64::from(is_bunched) * BUNCHED + inches_astray * ASTRAY * worth_of(view, man)
}

/// Well back, and out of sight of as much of the enemy's side of the table as can be.
fn hiding_place(view: &View) -> Option<Place> {
    let (table, ground, side) = (view.table(), view.ground(), view.side());
    let lookout = |fifths, tenths| {
        in_from_edge(table, side.opponent(), table.width * fifths / 5, table.depth * tenths / 10)
    };
    let lookouts: Vec<Point> =
        (1..=3).flat_map(|fifths| [1, 3, 5, 7, 9].map(|tenths| lookout(fifths, tenths))).collect();
    let risk = |&at: &Point| {
        let sees_it = |eye| ground.sight(Position::Man(eye), Position::Man(at)).is_clear();
        Length::inches(2) * only(&lookouts, sees_it).len() as i32 + from_own_edge(table, side, at)
    };
    grid(ground).filter(|&at| is_own_ground(view, Place::At(at))).min_by_key(risk).map(Place::At)
}
