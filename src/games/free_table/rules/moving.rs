//! Where figures end up: in straight lines, and keeping their formation.

use super::figures::spot;
use super::room::{clear_of_others, is_solid, out_of_walls};
use crate::games::free_table::prelude::*;

/// Each figure's route. The first goes by way of some points to the last, and the others keep
/// their places about him. The table's edge stops them all together.
pub fn routes(view: &View, figures: &[FigureId], points: &[Point]) -> Vec<(FigureId, Route)> {
    let Some(&leader) = figures.first() else { return Vec::new() };
    let (from, table) = (spot(view, leader), view.table());
    let held = |at: Point| table.nearest_held(at, Length::ZERO);
    let formation =
        |lead: Point| figures.iter().map(move |&it| carried(spot(view, it), [from, lead], 0));
    let mut way: Vec<Point> =
        points.iter().map(|&lead| kept_on(table, formation(lead).collect())[0]).collect();
    if let ([_], Some(end)) = (figures, way.last_mut()) {
        *end = held(clear_of_others(view, leader, *end));
    }
    let route = |&figure: &FigureId| {
        let start = spot(view, figure);
        let alongside = |at: &Point| held(carried(start, [from, *at], 0));
        let mut points: Vec<Point> = [start].into_iter().chain(way.iter().map(alongside)).collect();
        if let Some(end) = points.last_mut().filter(|_| is_solid(view[figure].model)) {
            *end = out_of_walls(view, *end);
        }
        (figure, Route::through(points))
    };
    figures.iter().map(route).collect()
}

/// Some points, all shifted alike by as little as brings them onto the table.
fn kept_on(table: &Table, mut points: Vec<Point>) -> Vec<Point> {
    for place in 0..points.len() {
        let back = [points[place], table.nearest_held(points[place], Length::ZERO)];
        if back[0] != back[1] {
            points.iter_mut().for_each(|point| *point = carried(*point, back, 0));
        }
    }
    points
}

/// The facts that turn some figures as one body, about their middle.
pub fn wheeling(view: &View, figures: &[FigureId], degrees: i32) -> Vec<Fact> {
    let pivot = middle_of(view, figures);
    let places = figures.iter().map(|&figure| carried(spot(view, figure), [pivot; 2], degrees));
    let facts =
        figures.iter().zip(kept_on(view.table(), places.collect())).flat_map(|(&figure, at)| {
            let wheels = (figures.len() > 1).then(|| put(view.table(), figure, at));
            [Fact::Faced(figure, view[figure].facing.turned(degrees))].into_iter().chain(wheels)
        });
    facts.collect()
}

/// Of at least one figure.
pub fn middle_of(view: &View, figures: &[FigureId]) -> Point {
    let middle = |along: fn(Point) -> Length| {
        let sum = figures.iter().fold(Length::ZERO, |sum, &it| sum + along(spot(view, it)));
        sum / figures.len() as i32
    };
    Point::new(middle(|at| at.x), middle(|at| at.y))
}

/// What the middle of a base passes over or through on a route, that rules often care about.
pub fn crossed(view: &View, route: &Route) -> Vec<TerrainId> {
    let matters = |kind: TerrainKind| {
        kind.going() != Going::Open
            || kind.shelters()
            || kind.blocks_sight()
            || kind == TerrainKind::Marsh
    };
    let pieces = view.table().pieces().filter(|(_, piece)| matters(piece.kind)).map(|(id, _)| id);
    pieces.filter(|&id| route.legs().any(|leg| view.ground().outline(id).touches(leg))).collect()
}

/// Where a point goes when whatever it is on is turned about a pivot, and the pivot is moved.
pub fn carried(point: Point, [from, to]: [Point; 2], degrees: i32) -> Point {
    to.offset(Angle::degrees(degrees), point.x - from.x, point.y - from.y)
}

pub fn put(table: &Table, figure: FigureId, at: Point) -> Fact {
    let to = Place::At(table.nearest_held(at, Length::ZERO));
    Fact::Moved { figure, to, path: Vec::new() }
}
