//! Movement: three speeds, counted in hexes.

use super::Rule;
use super::combat_effectiveness::{rating_of, set_rating};
use super::log::{note, set_result};
use super::prisoners::seize_or_carry;
use super::who_is_where::{hex_map, hex_of, hexes_held, is_tank, is_vehicle, occupant};
use crate::games::kokoda::prelude::*;

/// For a player who moves a vehicle on a real table.
pub const OFF_ROAD: &str = "It keeps out of jungle, huts and river.";

/// A move that has been checked.
#[derive(Clone, Debug)]
pub struct HexMove {
    pub speed: Speed,
    /// From where he stands to where he stops. Empty on a real table.
    pub path: Vec<Hex>,
}

fn allowance(view: &View, speed: Speed) -> u8 {
    match speed {
        Speed::Cautious => view.numbers.movement.cautious,
        Speed::Normal => view.numbers.movement.normal,
        Speed::Fast => view.numbers.movement.fast,
    }
}

/// "2 hexes".
pub fn in_hexes(view: &View, speed: Speed) -> String {
    counted(allowance(view, speed).into(), "hex", "hexes")
}

/// "up to 2 hexes".
pub fn up_to(view: &View, speed: Speed) -> String {
    format!("up to {}", in_hexes(view, speed))
}

pub fn check_speed(view: &View, man: FigureId, speed: Speed) -> Step<()> {
    let is_exhausted = || rating_of(view, man) <= view.numbers.movement.fatigue.into();
    match speed {
        Speed::Fast if view.has(man, CARRYING) => {
            refuse(Refused::RunningWithAPrisoner(view.name(man)))
        }
        Speed::Fast if is_exhausted() => refuse(Refused::Exhausted(view.name(man))),
        _ => Ok(()),
    }
}

/// Those open to a man, slowest first.
pub fn speeds_of(view: &View, man: FigureId) -> Vec<Speed> {
    only(Speed::ALL, |speed| check_speed(view, man, speed).is_ok())
}

/// Our ruling: a move is made at the slowest speed that covers it.
fn slowest_for(view: &View, speeds: &[Speed], hexes: u8) -> Option<Speed> {
    speeds.iter().copied().find(|&speed| hexes <= allowance(view, speed))
}

/// Our ruling: a man who stays put or moves cautiously has cover, unless he attacks on that card.
pub fn keeps_low(view: &View, card: Activation, speed: Option<Speed>) -> bool {
    matches!(speed, None | Some(Speed::Cautious)) && !card.attacked && !is_tank(view, card.man)
}

pub fn exposes_the_crew(view: &View, figure: FigureId, speed: Speed) -> bool {
    is_tank(view, figure) && speed != Speed::Cautious
}

/// For one figure: how much of his move each hex takes, if he can enter it.
pub fn cost_of_entering(view: &View, man: FigureId) -> impl Fn(Hex) -> Option<u8> {
    let is_driving = is_vehicle(view, man);
    move |hex| match hex_map(view).get(hex)? {
        HexKind::Jungle | HexKind::Hut | HexKind::River if is_driving => None,
        HexKind::River => Some(view.numbers.movement.wading),
        _ => Some(1),
    }
}

/// Where a man could walk, up to so far. He may pass a friend, but not an enemy.
fn walk_from<'a>(view: &'a View, man: FigureId, limit: u8) -> Walk<'a> {
    let enemies = hexes_held(view, view[man].side.opponent());
    let cost_of = cost_of_entering(view, man);
    let cost = |hex| cost_of(hex).filter(|_| !enemies.contains(&hex));
    hex_map(view).walk(hex_of(view, man).as_slice(), limit, &cost)
}

/// Every hex where a man could end a move, with the speed that it takes.
pub fn destinations(view: &View, man: FigureId) -> Vec<(Hex, Speed)> {
    let (speeds, friends) = (speeds_of(view, man), hexes_held(view, view[man].side));
    let furthest = speeds.iter().map(|&speed| allowance(view, speed)).max().unwrap_or_default();
    let walk = walk_from(view, man, furthest);
    let free = walk.reached().filter(|(hex, _)| !friends.contains(hex));
    free.filter_map(|(hex, cost)| Some((hex, slowest_for(view, &speeds, cost)?))).collect()
}

/// The move to a point on screen.
pub fn measure_move(view: &View, man: FigureId, point: Point) -> Step<HexMove> {
    let Some(hex) = hex_map(view).hex_at(point) else { return refuse(Refused::OffTable) };
    match occupant(view, hex) {
        Some(other) if other == man => return refuse(Refused::AlreadyThere(view.name(man))),
        Some(other) => return refuse(Refused::Occupied(view.name(other))),
        None if cost_of_entering(view, man)(hex).is_none() => return refuse(Refused::OffRoad),
        None => {}
    }
    // Only a refusal needs the whole table walked, to say how far it is.
    let in_reach = Some(walk_from(view, man, allowance(view, Speed::Fast)));
    let walk = in_reach.filter(|walk| walk.cost(hex).is_some());
    let walk = walk.unwrap_or_else(|| walk_from(view, man, u8::MAX));
    let Some(cost) = walk.cost(hex) else { return refuse(Refused::NoWay) };
    let Some(speed) = slowest_for(view, Speed::ALL, cost) else {
        return refuse(Refused::TooFar(cost, up_to(view, Speed::Fast)));
    };
    check_speed(view, man, speed)?;
    Ok(HexMove { speed: ask_speed(view, man, Some(speed))?, path: walk.path(hex) })
}

/// The speed of a move: as it was measured on screen, or as the player means to make it.
pub fn ask_speed(view: &View, man: FigureId, measured: Option<Speed>) -> Step<Speed> {
    let speeds = speeds_of(view, man);
    let measure = || speeds.iter().position(|&speed| Some(speed) == measured).unwrap_or_default();
    let wording = || {
        let bands = speeds.iter().map(|&speed| format!("{}: {}", speed.name(), up_to(view, speed)));
        (format!("At what pace will {} move?", view.name(man)), bands.collect())
    };
    Ok(speeds[view.which_one("pace", &[man], measure, wording)?])
}

/// `reason` finishes the sentence: "towards the outpost".
pub fn make_move(play: &mut Play, card: Activation, way: HexMove, reason: &str) -> Step<()> {
    let (view, man, speed) = (&play.view(), card.man, way.speed);
    let points: Vec<_> = way.path.iter().map(|hex| hex.centre()).collect();
    let place = points.last().map_or(Place::Unmeasured, |&end| Place::At(end));
    let is_exposed = exposes_the_crew(view, man, speed);
    let is_low = keeps_low(view, card, Some(speed));
    let is_directed = !view.is_reported(reason);
    let is_news = view.is_light() && is_directed;
    let directions = directions(view, man, speed, reason);
    let moves = match speed {
        Speed::Cautious => "moves cautiously",
        Speed::Normal => "moves",
        Speed::Fast => "moves fast",
    };
    note(play, man, format!("{moves} {reason}").trim_end(), Rule::Moving);
    if is_news {
        play.referee.amend(|entry| entry.weight = Weight::Notable);
    }
    play.referee.shift(man, place, points);
    if is_directed {
        play.referee.direct(directions);
    }

    play.referee.set_marker(man, CAUTIOUS, is_low);
    play.referee.set_marker(man, EXPOSED, is_exposed);
    if speed == Speed::Fast {
        let fatigue = play.numbers.movement.fatigue;
        let left = rating_of(&play.view(), man) - i16::from(fatigue);
        set_result(play, format!("−{fatigue}, leaving {left}"));
        set_rating(play, man, left);
    }
    seize_or_carry(play, man, is_directed)
}

fn directions(view: &View, man: FigureId, speed: Speed, reason: &str) -> Directions {
    let advice = match reason {
        _ if is_vehicle(view, man) => OFF_ROAD,
        "" => "",
        _ => "Of two hexes as good, he takes cover.",
    };
    let way = format!("{} {reason}", up_to(view, speed));
    Directions::moving(&[man], way.trim_end()).advising(advice)
}
