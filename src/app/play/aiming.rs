//! What is drawn for the order being aimed: routes, sight lines, the zones it sets off.

use sandtable::internal::board::{Board, FigureId, VisibleBoard};
use sandtable::internal::geometry::{Length, Position};
use sandtable::internal::rulebook::{Preview, Scene, Target};
use yew::prelude::*;

use super::command::{Aim, Hold};
use super::overlays;
use crate::table::{Ghost, Label, Layer, line, polyline, zone};
use crate::widgets::Shared;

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

/// A layer apart, since long dashed lines are slow to paint and these seldom change.
fn zones_set_off(board: &Board, scene: &Scene, preview: &Preview) -> Option<Html> {
    let alerts = scene.zones.iter().filter(|alert| preview.alerts.contains(&alert.around));
    let zones = alerts
        .map(|alert| zone("zone set-off", board.table()[alert.around].footprint, alert.reach));
    (!preview.alerts.is_empty()).then(|| html! { <Layer>{for zones}</Layer> })
}

fn lines(preview: &Preview) -> Html {
    let routes = preview.routes.iter().enumerate().rev();
    html! {
        <Layer unclipped={html! {
            <>
                {for preview.journey.iter().map(|journey| polyline("journey", &journey.points))}
                {for routes.map(|(rank, (_, route))| polyline(if rank == 0 { "route" } else { "route follower" }, &route.points))}
                {for preview.watchers.iter().chain(&preview.line_of_fire).map(|&sight| line("sight", sight))}
            </>
        }} />
    }
}

pub fn draw(
    aim: Option<&Aim>,
    board: &Shared<VisibleBoard>,
    scene: &Scene,
    leader: Option<FigureId>,
) -> Html {
    let nothing = Preview::default();
    let preview = aim.and_then(Aim::preview).unwrap_or(&nothing);
    let ghosts = preview.routes.iter().enumerate().map(|(rank, (figure, route))| {
        let class = if rank == 0 { "leading" } else { "" };
        let facing = preview.facings.iter().find(|(id, _)| id == figure).map(|(_, facing)| *facing);
        html! { <Ghost key={figure.0} board={board.clone()} figure={*figure} at={route.end()} {facing} {class} /> }
    });
    let warning = preview.watchers.first().map(|sight| {
        html! { <Label at={sight.middle()} class="pill danger">{"In the enemy’s sight"}</Label> }
    });
    html! {
        <>
            <div>{(!preview.overlays.is_empty()).then(|| overlays::draw(preview.overlays.iter()))}</div>
            <div>{zones_set_off(board, scene, preview)}</div>
            {lines(preview)}
            <div>{for ghosts}</div>
            <div>{warning}{alert_label(aim, board, scene, preview)}</div>
            <div>{for aim.map(|aim| callout(aim, board, scene, leader))}</div>
        </>
    }
}

/// Names the first zone that the move sets off, on its line across the building from the figure.
fn alert_label(aim: Option<&Aim>, board: &Board, scene: &Scene, preview: &Preview) -> Option<Html> {
    let alert = scene.zones.iter().find(|alert| preview.alerts.first() == Some(&alert.around))?;
    let building = &board.table()[alert.around];
    let (footprint, flat) = (building.footprint, Length::ZERO);
    let (along, out) = (footprint.width / 2 + alert.reach, footprint.depth / 2 + alert.reach);
    let sides = [(along, flat), (-along, flat), (flat, out), (flat, -out)]
        .map(|(along, out)| footprint.point(along, out));
    let on_the_table = sides.into_iter().filter(|&at| board.table().holds(at, Length::mm(25)));
    let at = on_the_table.max_by_key(|at| aim.map(|aim| at.distance(aim.at)))?;
    Some(
        html! { <Label {at} class="pill alert">{format!("{}: {}", building.name, alert.label)}</Label> },
    )
}

fn callout(
    aim: &Aim,
    board: &Shared<VisibleBoard>,
    scene: &Scene,
    leader: Option<FigureId>,
) -> Html {
    let preview = match &aim.outcome {
        Ok(proposal) => &proposal.preview,
        Err(reason) => {
            let carried = leader.filter(|_| aim.hold == Hold::Dragging);
            let gist = reason.gist();
            return html! {
                <>
                    {for carried.map(|figure| html! { <Ghost board={board.clone()} {figure} at={aim.at} class="refused" /> })}
                    <Label at={aim.at} class="pin">{""}</Label>
                    <Label at={aim.at} class="callout refused">{gist}</Label>
                </>
            };
        }
    };
    let cost = preview.cost.as_ref();
    let words = match (&preview.distance, &preview.forecast) {
        (Some((length, pace)), _) => html! { <><b>{scene.ruler.label(*length)}</b>{" "}{pace}</> },
        (None, Some(forecast)) => html! { <b>{&forecast.headline}</b> },
        (None, None) => html! { {&preview.button} },
    };
    html! { <Label at={aim.at} class="callout">{words}{cost.map(|cost| format!(" · {cost}"))}</Label> }
}
