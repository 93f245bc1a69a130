//! The ground that a chosen figure can reach, and the alert zones that he could walk into.

use sandtable::internal::board::{Board, FigureId, VisibleBoard};
use sandtable::internal::geometry::{Angle, Ground, Length, Point, Position};
use sandtable::internal::rulebook::{Aim, Offer, Scene};
use yew::prelude::*;

use crate::table::{Label, Layer, area, polyline, zone};
use crate::widgets::Shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Shared<VisibleBoard>,
    pub scene: Shared<Scene>,
    pub offers: Shared<Vec<Offer>>,
    pub leader: Option<FigureId>,
}

struct Reach {
    label: String,
    loops: Vec<Vec<Point>>,
    /// The stretches of the loops where the move runs out. A line along every wall is clutter.
    frontier: Vec<Vec<Point>>,
}

/// Furthest first.
fn reaches(props: &Props) -> Option<Vec<Reach>> {
    let ground = props.board.ground();
    let from = props.board.position(props.leader?.into())?;
    let paces = props.offers.iter().find_map(|offer| match &offer.aim {
        Aim::Ground(paces) => Some(paces),
        Aim::Point(_) | Aim::OneOf(_) => None,
    })?;
    let reaches = paces.iter().rev().map(|pace| {
        let loops = ground.reach(from, pace.allowance);
        let frontier = loops.iter().flat_map(|outline| open_stretches(ground, outline)).collect();
        let label = format!("{} {}", pace.name, props.scene.ruler.label(pace.allowance.open));
        Reach { label, loops, frontier }
    });
    Some(reaches.collect())
}

fn open_stretches(ground: &Ground, outline: &[Point]) -> Vec<Vec<Point>> {
    let is_hemmed_in = |at: &Point| {
        let around = [0, 90, 180, 270].map(Angle::degrees);
        around.iter().any(|&way| !ground.has_room(at.offset(way, Length::mm(1), Length::ZERO), &[]))
    };
    let closed: Vec<Point> = outline.iter().chain(outline.first()).copied().collect();
    closed.split(is_hemmed_in).filter(|stretch| stretch.len() > 1).map(<[Point]>::to_vec).collect()
}

/// On the frontier, as far as can be from the figures, the buildings and the other labels.
fn label_spot(board: &Board, reach: &Reach, taken: &[Point]) -> Option<Point> {
    let table = board.table();
    let buildings = || table.buildings().map(|id| board.ground().outline(id));
    let clearance = |at: &Point| {
        let from_buildings = buildings().map(|outline| outline.distance(*at) + Length::mm(20));
        taken.iter().map(|other| other.distance(*at)).chain(from_buildings).min()
    };
    let inland = reach.frontier.concat().into_iter().filter(|&at| table.holds(at, Length::mm(30)));
    inland.max_by_key(clearance)
}

/// It changes only with the choice of figure, so a drag never redraws it.
#[component]
pub fn ReachLayer(props: &Props) -> Html {
    let (board, table) = (&props.board, props.board.table());
    let reaches = reaches(props).unwrap_or_default();

    let furthest = reaches.first().map(|reach| reach.loops.concat()).unwrap_or_default();
    let zones = props.scene.zones.iter().filter(|alert| {
        let range =
            |&at: &Point| board.ground().range(Position::Man(at), Position::In(alert.around));
        furthest.iter().step_by(4).any(|at| range(at) <= alert.reach)
    });
    let zones = zones.map(|alert| zone("zone", table[alert.around].footprint, alert.reach));
    let areas = reaches.iter().map(|reach| area("reachable", &reach.loops));
    let frontiers =
        reaches.iter().flat_map(|reach| &reach.frontier).map(|stretch| polyline("reach", stretch));

    let figures = board.figures().iter().filter_map(|figure| board.position(figure.id.into()));
    let mut taken: Vec<Point> = figures.map(|position| board.ground().centre(position)).collect();
    let labels = reaches.iter().rev().filter_map(|reach| {
        let at = label_spot(board, reach, &taken)?;
        taken.push(at);
        Some(html! { <Label {at} class="pill">{&reach.label}</Label> })
    });
    html! {
        <>
            <Layer>{for areas}{for frontiers}{for zones}</Layer>
            <div class="paces">{for labels}</div>
        </>
    }
}
