//! What is drawn round a chosen figure: his reach, the alert zones, and the order being aimed.

use sandtable::internal::rules::{Aim as OfferAim, Offer, Preview, Scene, Target};
use sandtable::internal::table::{Board, FigureId, Length, Point, Position};
use yew::prelude::*;

use super::command::{Aim, Hold};
use crate::table::{Ghost, Label, Layer, line, loops, polyline, use_frame, zone};
use crate::widgets::Shared;

#[derive(PartialEq, Properties)]
pub struct ReachProps {
    pub board: Shared<Board>,
    pub scene: Shared<Scene>,
    pub offers: Shared<Vec<Offer>>,
    pub leader: Option<FigureId>,
}

/// A pace's name with its distance, and the loops round the ground that it reaches.
type Reach = (String, Vec<Vec<Point>>);

fn reaches(props: &ReachProps) -> Option<Vec<Reach>> {
    let from = props.board.position(props.leader?.into())?;
    let paces = props.offers.iter().find_map(|offer| match &offer.aim {
        OfferAim::Ground(paces) => Some(paces),
        OfferAim::OneOf(_) => None,
    })?;
    let reach = paces.iter().rev().map(|pace| {
        let label = format!("{} {}", pace.name, props.scene.ruler.label(pace.allowance.open));
        (label, props.board.ground().reach(from, pace.allowance))
    });
    Some(reach.collect())
}

/// It changes only with the choice of figure, so a drag never redraws it.
#[component]
pub fn ReachLayer(props: &ReachProps) -> Html {
    let frame = use_frame();
    let key = (props.board.clone(), props.offers.clone(), props.leader);
    let reaches = use_memo(key, |_| reaches(props).unwrap_or_default());
    let (board, table) = (&props.board, props.board.table());

    let furthest: Vec<Point> = reaches.first().map(|(_, loops)| loops.concat()).unwrap_or_default();
    let zones = props.scene.zones.iter().filter(|zone| {
        let range =
            |&at: &Point| board.ground().range(Position::Man(at), Position::In(zone.around));
        furthest.iter().step_by(4).any(|at| range(at) <= zone.reach)
    });
    let zones = zones.map(|alert| zone("zone", table[alert.around].footprint, alert.reach));
    let areas = reaches.iter().map(|(_, outline)| loops("reach", outline));

    // Each label sits at the foot of its outline, or at the head if the foot is at the table's edge.
    let labels = reaches.iter().filter_map(|(label, outline)| {
        let inland = outline.concat().into_iter().filter(|&at| table.holds(at, Length::mm(40)));
        let height = |at: &Point| frame.percent(*at).1 as i32;
        let is_low = furthest.iter().any(|at| height(at) > 88);
        let at = if is_low { inland.min_by_key(height) } else { inland.max_by_key(height) }?;
        Some(html! { <Label {at} class="pill">{label}</Label> })
    });
    html! {
        <>
            <Layer>{for areas}{for zones}</Layer>
            <div>{for labels}</div>
        </>
    }
}

/// Where the leading figure would stand, for the shading to follow.
pub fn vantage(aim: &Aim) -> Option<Position> {
    let preview = aim.preview()?;
    match (aim.target, preview.routes.first()) {
        (Target::Terrain(building), Some(_)) if preview.journey.is_none() => {
            Some(Position::In(building))
        }
        (_, route) => route.map(|(_, route)| Position::Man(route.end())),
    }
}

fn lines(board: &Board, scene: &Scene, preview: &Preview) -> Html {
    let alerts = scene.zones.iter().filter(|alert| preview.alerts.contains(&alert.around));
    let routes = preview.routes.iter().enumerate().rev();
    html! {
        <Layer unclipped={html! {
            <>
                {for preview.journey.iter().map(|journey| polyline("journey", &journey.points))}
                {for routes.map(|(rank, (_, route))| polyline(if rank == 0 { "route" } else { "route follower" }, &route.points))}
                {for preview.watchers.iter().chain(&preview.line_of_fire).map(|&sight| line("sight", sight))}
            </>
        }}>
            {for alerts.map(|alert| zone("zone set-off", board.table()[alert.around].footprint, alert.reach))}
        </Layer>
    }
}

pub fn draw(
    aim: Option<&Aim>,
    board: &Shared<Board>,
    scene: &Scene,
    leader: Option<FigureId>,
) -> Html {
    let nothing = Preview::default();
    let preview = aim.and_then(Aim::preview).unwrap_or(&nothing);
    let ghosts = preview.routes.iter().enumerate().map(|(rank, (figure, route))| {
        let class = if rank == 0 { "leading" } else { "" };
        html! { <Ghost key={figure.0} board={board.clone()} figure={*figure} at={route.end()} {class} /> }
    });
    let warning = preview.watchers.first().map(|sight| {
        html! { <Label at={sight.middle()} class="pill danger">{"In the enemy’s sight"}</Label> }
    });
    html! {
        <>
            {lines(board, scene, preview)}
            <div>{for ghosts}</div>
            <div>{warning}</div>
            <div>{for aim.map(|aim| callout(aim, board, scene, leader))}</div>
        </>
    }
}

fn callout(aim: &Aim, board: &Shared<Board>, scene: &Scene, leader: Option<FigureId>) -> Html {
    let preview = match &aim.outcome {
        Ok(proposal) => &proposal.preview,
        Err(reason) => {
            let carried = leader.filter(|_| aim.hold == Hold::Dragging);
            let gist = reason.split([':', ',']).next().unwrap_or(reason);
            return html! {
                <>
                    {for carried.map(|figure| html! { <Ghost board={board.clone()} {figure} at={aim.at} class="refused" /> })}
                    <Label at={aim.at} class="pin">{""}</Label>
                    <Label at={aim.at} class="callout refused">{gist}</Label>
                </>
            };
        }
    };
    let words = match (&preview.distance, &preview.forecast) {
        (Some((length, pace)), _) => html! { <><b>{scene.ruler.label(*length)}</b>{" "}{pace}</> },
        (None, Some(forecast)) => html! { <b>{&forecast.headline}</b> },
        (None, None) => html! { {&preview.button} },
    };
    html! { <Label at={aim.at} class="callout">{words}</Label> }
}
