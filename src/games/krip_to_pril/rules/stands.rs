//! Stands on the screen's table: where they are, what lies between them, and where one fits.
//!
//! A unit on a real table has no place, so rules put their questions through `which_units`.

use super::units::all_units;
use crate::games::krip_to_pril::prelude::*;

/// Two stands whose centres are this far apart cannot overlap, however they face.
pub const CLEARANCE: Length = Length::mm(65);

/// A stand whose centre is this far in is wholly on the table.
const MARGIN: Length = Length::mm(32);

/// No move passes this near the centre of an enemy stand.
const ENEMY_CLEARANCE: Length = Length::mm(45);

pub fn stand_at(centre: Point, facing: Angle) -> Footprint {
    Footprint::of_base(centre, facing, FRONT, DEPTH)
}

/// The nearest point at which a whole stand is on the table.
pub fn kept_on(table: &Table, point: Point) -> Point {
    table.nearest_held(point, MARGIN)
}

/// The nearest spot to the one wanted at which there is room for a unit.
pub fn room_for(view: &View, unit: FigureId, wanted: Point) -> Option<Point> {
    room_near(view.table(), wanted, &crowd_round(view, unit)).next()
}

/// The centres of all the other stands.
pub fn crowd_round(view: &View, unit: FigureId) -> Vec<Point> {
    let others = all_units(view).into_iter().filter(|&other| other != unit);
    others.filter_map(|other| view[other].place.point()).collect()
}

/// Spots on the table and clear of a crowd, nearest to the one wanted first.
pub fn room_near<'a>(
    table: &'a Table,
    wanted: Point,
    crowd: &'a [Point],
) -> impl Iterator<Item = Point> + 'a {
    let wanted = kept_on(table, wanted);
    let rings = [8, 18, 30, 45, 66, 90, 115, 140, 200, 270, 340]
        .into_iter()
        .flat_map(move |mm| wanted.ring(Length::mm(mm)));
    std::iter::once(wanted).chain(rings).filter(move |&spot| {
        table.holds(spot, MARGIN) && crowd.iter().all(|other| other.distance(spot) >= CLEARANCE)
    })
}

pub fn stand(view: &View, unit: FigureId) -> Option<Footprint> {
    Some(stand_at(view[unit].place.point()?, view[unit].facing))
}

/// What a move is measured from. One that is adjusted starts again from where it began.
pub fn starting_stand(view: &View, unit: FigureId) -> Option<Footprint> {
    match view.state.origin(unit) {
        Some(Origin(_, centre, facing)) => Some(stand_at(centre?, facing)),
        None => stand(view, unit),
    }
}

pub fn remember_origin(play: &mut Play, unit: FigureId) {
    let view = play.view();
    if play.state.phase.is_general() && play.state.origin(unit).is_none() {
        let origin = Origin(unit, view[unit].place.point(), view[unit].facing);
        play.state.origins.push(origin);
    }
}

/// The way to go on a real table, for units that have all made this general move or all not.
pub fn route_in_words(view: &View, units: &[FigureId], way: &str) -> String {
    if units.iter().all(|&unit| view.state.origin(unit).is_none()) {
        return way.into();
    }
    format!("back to where {} began this phase, then {way}", agreeing(units.len(), "it", "they"))
}

/// The range from where a stand might be, or from where it began its move.
pub fn gap_from(view: &View, from: Option<Footprint>, to: FigureId) -> Length {
    let range = |(a, b)| view.ground().range(Position::Stand(a), Position::Stand(b));
    from.zip(stand(view, to)).map_or(Length::LIMIT, range)
}

pub fn is_clear_between(view: &View, from: Point, to: Point) -> bool {
    view.ground().sight(Position::Spot(from), Position::Spot(to)).is_clear()
}

/// Ours: from centre to centre.
pub fn has_sight(view: &View, one: FigureId, other: FigureId) -> bool {
    let ends = view[one].place.point().zip(view[other].place.point());
    ends.is_some_and(|(from, to)| is_clear_between(view, from, to))
}

/// The towns and woods.
pub fn shelters(view: &View) -> impl Iterator<Item = TerrainId> {
    view.table().pieces().filter(|(_, piece)| piece.kind.shelters()).map(|(id, _)| id)
}

pub fn is_sheltered_at(view: &View, point: Point) -> bool {
    shelters(view).any(|piece| view.ground().outline(piece).contains(point))
}

pub fn stands_in(view: &View, unit: FigureId, piece: TerrainId) -> bool {
    view[unit].place.point().is_some_and(|centre| view.ground().outline(piece).contains(centre))
}

/// Whether a straight move keeps clear of the enemy. One that starts beside him may leave.
pub fn avoids_the_enemy(view: &View, unit: FigureId, line: Segment) -> bool {
    let is_clear = |enemy| line.distance(enemy) >= ENEMY_CLEARANCE.min(line.from.distance(enemy));
    enemy_centres(view, unit).all(is_clear)
}

pub fn nearest_enemy(view: &View, unit: FigureId, from: Point) -> Option<Point> {
    enemy_centres(view, unit).min_by_key(|enemy| enemy.distance(from))
}

fn enemy_centres(view: &View, unit: FigureId) -> impl Iterator<Item = Point> {
    view.in_action(view[unit].side.opponent()).filter_map(|enemy| view[enemy].place.point())
}
