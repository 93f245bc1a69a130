//! The figures. Each is an element of its own, so that a move can glide.

use sandtable::internal::art;
use sandtable::internal::rules::Title;
use sandtable::internal::table::{Angle, Board, Figure, FigureId, Length, Marker, Point};
use yew::prelude::*;

use super::{Frame, use_frame};
use crate::widgets::{Shared, drawing};

/// Where each figure is drawn.
pub type Spots = [(FigureId, Point)];

/// The figure in play that is nearest a point, within some slack.
pub fn figure_at(board: &Board, spots: &Spots, at: Point, slack: Length) -> Option<FigureId> {
    let in_play = spots.iter().filter(|(id, _)| !board[*id].removed);
    let nearest = in_play.min_by_key(|(_, spot)| spot.distance(at));
    nearest.filter(|(_, spot)| spot.distance(at) <= slack.max(Length::mm(16))).map(|(id, _)| *id)
}

/// A figure with his two most important markers, centred on the origin.
pub fn figure_markup(board: &Board, figure: &Figure, facing: Angle) -> String {
    if figure.removed {
        return art::casualty(figure);
    }
    let man = art::figure(figure, facing, !board.has(figure.id, Marker::Prisoner));
    let badges = board.markers(figure.id.into()).filter_map(art::marker).zip([-13, 13]);
    let badges = badges
        .map(|(badge, x)| format!(r#"<g transform="translate({x} -13) scale(.85)">{badge}</g>"#));
    man + &badges.collect::<String>()
}

/// A figure for a roster or a card.
pub fn portrait(board: &Board, id: FigureId) -> Html {
    drawing("portrait", "-24 -24 48 48", &figure_markup(board, &board[id], Angle::degrees(-35)))
}

fn on_the_table(frame: Frame, board: &Board, figure: &Figure, facing: Angle) -> Html {
    let facing = facing.turned(if frame.is_turned { -90 } else { 0 });
    drawing("miniature", "-16 -16 32 32", &figure_markup(board, figure, facing))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static Title,
    pub board: Shared<Board>,
    pub spots: Shared<Vec<(FigureId, Point)>>,
    #[prop_or_default]
    pub chosen: Vec<FigureId>,
    /// Chosen figures are being carried, and only their places are left behind.
    #[prop_or_default]
    pub are_lifted: bool,
}

#[component]
pub fn Figures(props: &Props) -> Html {
    let frame = use_frame();
    let board = &*props.board;
    let named = with_room_for_a_name(frame, props);
    let is_crowded = |id: FigureId, spot: Point| {
        let is_close = |at: Point| at.distance(spot).in_mm() * frame.scale < 17.0;
        props.spots.iter().any(|&(other, at)| other != id && !board[other].removed && is_close(at))
    };
    let figures = props.spots.iter().map(|&(id, spot)| {
        let figure = &board[id];
        let is_chosen = props.chosen.contains(&id);
        let class = classes!(
            "figure",
            is_chosen.then_some(if props.are_lifted { "lifted" } else { "chosen" }),
            figure.removed.then_some("fallen"),
            is_crowded(id, spot).then_some("crowded"),
            (figure.side != props.title.player).then_some("opposing"),
            board.has(id, Marker::Hiding).then_some("hiding"),
        );
        html! {
            <div
                key={id.0}
                {class}
                style={frame.style_at(spot)}
                data-figure={id.0.to_string()}
                data-side={props.title.side(figure.side).id}
                role="img"
                aria-label={describe(board, figure)}
            >
                {on_the_table(frame, board, figure, figure.facing)}
                if named.contains(&id) {
                    <span class="tag">{&*figure.name}</span>
                }
            </div>
        }
    });
    html! { <div class="figures">{for figures}</div> }
}

/// A name hangs below its figure, and is shown if it would cover no other figure or name.
fn with_room_for_a_name(frame: Frame, props: &Props) -> Vec<FigureId> {
    let pixel =
        |spot: Point| (frame.place(spot).0 * frame.scale, frame.place(spot).1 * frame.scale);
    let radius = (16.0 * frame.scale).max(13.5);
    // Each box is a centre, a half width and a half height.
    let mut boxes: Vec<_> =
        props.spots.iter().map(|&(_, spot)| (pixel(spot), radius - 3.0, radius - 3.0)).collect();
    let mut named = Vec::new();
    for &(id, spot) in props.spots.iter() {
        let figure = &props.board[id];
        let (x, y) = (pixel(spot).0, pixel(spot).1 + radius + 13.0);
        let half_width = figure.name.chars().count() as f64 * 4.2 + 7.0;
        let is_clear = boxes
            .iter()
            .all(|&((bx, by), w, h)| (bx - x).abs() > w + half_width || (by - y).abs() > h + 10.0);
        // Below a building is where its own name may be.
        let foot = frame.point((x / frame.scale, (y + 4.0) / frame.scale));
        let is_clear = is_clear
            && figure
                .place
                .building()
                .is_none_or(|id| props.board.ground().outline(id).contains(foot));
        let matters = !figure.removed && !props.board.has(id, Marker::Prisoner);
        if props.chosen == [id] || matters && is_clear && frame.scale > 0.8 {
            boxes.push(((x, y), half_width, 10.0));
            named.push(id);
        }
    }
    named
}

fn describe(board: &Board, figure: &Figure) -> String {
    let mut parts = vec![figure.name.to_string(), figure.role.to_string()];
    parts.extend(figure.place.building().map(|id| format!("in {}", board.table()[id].title())));
    parts.extend(figure.removed.then(|| "out of action".into()));
    parts.extend(board.markers(figure.id.into()).map(|marker| marker.name().to_lowercase()));
    parts.join(", ")
}

#[derive(PartialEq, Properties)]
pub struct GhostProps {
    pub board: Shared<Board>,
    pub figure: FigureId,
    pub at: Point,
    #[prop_or_default]
    pub class: &'static str,
}

/// A figure where he would be.
#[component]
pub fn Ghost(props: &GhostProps) -> Html {
    let (frame, figure) = (use_frame(), &props.board[props.figure]);
    html! {
        <div class={classes!("figure", "ghost", props.class)} style={frame.style_at(props.at)}>
            {on_the_table(frame, &props.board, figure, figure.facing)}
        </div>
    }
}
