//! Moving and turning figures.

use super::action::Action;
use super::plan::{Plan, actors, point};
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::figures::{present, spot, with_their_groups};
use crate::games::free_table::rules::moving::{crossed, middle_of, routes, wheeling};
use crate::games::free_table::rules::templates::{area_of, drawn_about};

const MOST_WAYPOINTS: usize = 50;
pub const DEGREES: FormField = FormField::number("degrees", "Degrees");

pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    let chosen = present(view, chosen);
    let all = with_their_groups(view, &chosen);
    let together =
        (!all.is_empty()).then(|| Action::Move.offer(OfferKind::Move, &all, Aim::Anywhere));
    let alone =
        (all != chosen).then(|| Action::MoveAlone.offer(OfferKind::Move, &chosen, Aim::Anywhere));
    together.into_iter().chain(alone).collect()
}

pub fn move_to(view: &View, order: &Order) -> Step<Plan> {
    if order.via.len() > MOST_WAYPOINTS {
        return refuse(Refused::TooManyWaypoints(MOST_WAYPOINTS));
    }
    let figures = actors(view, order)?;
    let routes = routes(view, &figures, &[&order.via[..], &[point(view, order)?]].concat());
    let (leader, route) = routes[0].clone();
    let length = route.legs().map(Segment::length).fold(Length::ZERO, |sum, leg| sum + leg);
    let (label, crossing) = (view.label(length), crossing(view, &route));

    let moves = routes.iter().map(|(figure, route)| Fact::Moved {
        figure: *figure,
        to: Place::At(route.end()),
        path: route.points.clone(),
    });
    let plan =
        Plan::about(view, &figures, [&format!("moves {label}"), &format!("move {label}")], moves);
    let there = Figure { place: Place::At(route.end()), ..view[leader].clone() };
    let touched = area_of(view, &there).map(|area| area.in_words(view));
    let remark = touched.or(crossing);
    let preview = Preview {
        overlays: drawn_about(view, leader, route.end()),
        distance: Some((length, remark.as_deref().map(uncapitalised).unwrap_or_default())),
        details: Vec::from_iter(remark),
        routes,
        ..Preview::new(format!("{}: move {label}", view.names(&figures)), format!("Move {label}"))
    };
    Ok(Plan { preview, ..plan })
}

/// "Crosses a hedge and the Barn".
fn crossing(view: &View, route: &Route) -> Option<String> {
    let mut names: Vec<String> = Vec::new();
    for name in crossed(view, route).into_iter().map(|piece| view.name(piece)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.len() > 3 {
        names.splice(2.., ["more".into()]);
    }
    (!names.is_empty()).then(|| format!("Crosses {}", listed(&names, "and")))
}

pub fn turn(view: &View, order: &Order) -> Step<Plan> {
    let (figures, degrees) = (actors(view, order)?, i32::from(DEGREES.whole(order, -180..=180)?));
    let facts = wheeling(view, &figures, degrees);
    let way = format!("{}° {}", degrees.abs(), if degrees < 0 { "left" } else { "right" });
    Ok(Plan::about(view, &figures, [&format!("turns {way}"), &format!("wheel {way}")], facts))
}

/// Men turn on the spot. Stands wheel, so that a line stays a line.
pub fn face(view: &View, order: &Order) -> Step<Plan> {
    let (figures, towards) = (actors(view, order)?, point(view, order)?);
    if figures.len() > 1 && figures.iter().any(|&figure| !view[figure].base.is_round()) {
        let line = Segment::new(middle_of(view, &figures), towards);
        let degrees =
            line.from.bearing_to(towards).in_degrees() - view[figures[0]].facing.in_degrees();
        let plan = Plan::about(view, &figures, ["wheel"; 2], wheeling(view, &figures, degrees));
        return Ok(plan.drawn("Face this way", [Overlay::Arrow { line, tone: Tone::Plain }]));
    }
    let facing = |figure| spot(view, figure).bearing_to(towards);
    let facts = figures.iter().map(|&figure| Fact::Faced(figure, facing(figure)));
    let turned = Figure { facing: facing(figures[0]), ..view[figures[0]].clone() };
    let area = area_of(view, &turned);
    let arrow =
        Overlay::Arrow { line: Segment::new(spot(view, turned.id), towards), tone: Tone::Plain };
    let words = area.as_ref().map_or("Face this way".into(), |area| area.in_words(view));
    let plan = Plan::about(view, &figures, ["turns on the spot", "turn on the spot"], facts);
    Ok(plan.drawn(&words, area.map(|area| area.overlay()).into_iter().chain([arrow])))
}

pub fn turning_tools(order: &Order, degrees: i32) -> [Tool; 2] {
    [("left", -degrees, "↺"), ("right", degrees, "↻")].map(|(way, turn, sign)| {
        Tool::give(&format!("Turn {way} {degrees}°"), order.clone().with(DEGREES, turn))
            .showing(Picture::Sign(sign))
    })
}
