//! The figures. Each is an element of its own, so that a move can glide.

use sandtable::internal::art;
use sandtable::internal::board::{Base, Board, Figure, FigureId, Look, VisibleBoard};
use sandtable::internal::geometry::{Angle, Length, Point, Position};
use sandtable::internal::rulebook::Title;
use yew::prelude::*;

use super::name_tags::with_room_for_a_name;
use super::readout::counts_shown;
use super::stamp::stamp;
use super::{Frame, readout, use_frame};
use crate::widgets::{Shared, drawing};

/// Where each figure is drawn.
pub type Spots = [(FigureId, Point)];

const FIGURE_RADIUS: Length = Length::mm(16);

/// The figure in play that is nearest a point, within some slack.
pub fn figure_at(board: &Board, spots: &Spots, at: Point, slack: Length) -> Option<FigureId> {
    let gap = |id: FigureId, spot: Point| match board.position(id.into()) {
        Some(stand @ Position::Stand(_)) => board.ground().range(Position::Spot(at), stand),
        _ => (spot.distance(at) - FIGURE_RADIUS).max(Length::ZERO),
    };
    let in_play = spots.iter().filter(|(id, _)| !board[*id].removed);
    let (gap, _, id) = in_play.map(|&(id, spot)| (gap(id, spot), spot.distance(at), id)).min()?;
    (gap + FIGURE_RADIUS <= slack.max(FIGURE_RADIUS)).then_some(id)
}

/// From the centre of a figure, as it is drawn, to the furthest side of its base.
fn reach_of(figure: &Figure) -> f64 {
    match figure.base {
        Base::Round => FIGURE_RADIUS.in_mm(),
        Base::Rectangle { front, depth } => front.max(depth).in_mm() / 2.0,
    }
}

fn bare_markup(board: &Board, figure: &Figure, facing: Angle) -> String {
    art::figure(board.pieces(), figure, facing, !board.looks(figure.id, Look::HandsUp))
}

/// A figure with his two most important markers, centred on the origin.
pub fn figure_markup(board: &Board, figure: &Figure, facing: Angle) -> String {
    if figure.removed {
        return art::casualty(figure);
    }
    let badges = board.markers(figure.id.into()).filter_map(|marker| marker.badge);
    let badges = badges
        .map(art::badge)
        .zip([-13, 13])
        .map(|(badge, x)| format!(r#"<g transform="translate({x} -13) scale(.85)">{badge}</g>"#));
    bare_markup(board, figure, facing) + &badges.collect::<String>()
}

/// A figure for a roster or a card.
pub fn portrait(board: &Board, id: FigureId) -> Html {
    let (figure, half) = (&board[id], (reach_of(&board[id]) + 4.0).max(24.0));
    let facing = Angle::degrees(if figure.base == Base::Round { -35 } else { -90 });
    let view_box = format!("-{half} -{half} {0} {0}", half * 2.0);
    drawing("portrait", &view_box, &figure_markup(board, figure, facing))
}

fn base_class(board: &Board, figure: &Figure) -> Option<&'static str> {
    match (figure.base, board.pieces().miniature(figure.model)) {
        (Base::Round, _) => None,
        (_, Some(_)) => Some("stand life-size"),
        (_, None) => Some("stand"),
    }
}

fn on_the_table(frame: Frame, figure: &Figure, markup: impl Fn(Angle) -> String) -> Html {
    let facing = figure.facing.turned(if frame.is_turned { -90 } else { 0 });
    // The style sheet shows it round a chosen stand.
    let halo = match figure.base {
        Base::Round => String::new(),
        Base::Rectangle { front, depth } => {
            let (x, y) = (depth.in_mm() / 2.0 + 2.0, front.in_mm() / 2.0 + 2.0);
            let turn = facing.in_degrees();
            format!(
                r#"<path class="halo" transform="rotate({turn})" d="M-{x}-{y}H{x}V{y}H-{x}Z"/>"#
            )
        }
    };
    drawing("miniature", "-16 -16 32 32", &(halo + &markup(facing)))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static Title,
    pub board: Shared<VisibleBoard>,
    pub spots: Shared<Vec<(FigureId, Point)>>,
    #[prop_or_default]
    pub chosen: Vec<FigureId>,
    /// They are named at any scale, so that a card can be matched with its target.
    #[prop_or_default]
    pub targets: Vec<FigureId>,
    /// The one whose card is up.
    #[prop_or_default]
    pub active: Option<FigureId>,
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
        let markup = |facing| stamp(&id.0.to_string(), &figure_markup(board, figure, facing));
        let is_chosen = props.chosen.contains(&id);
        let class = classes!(
            "figure",
            is_chosen.then_some(if props.are_lifted { "lifted" } else { "chosen" }),
            figure.removed.then_some("fallen"),
            base_class(board, figure),
            (props.active == Some(id)).then_some("awaited"),
            is_crowded(id, spot).then_some("crowded"),
            (figure.side != board.viewer().near_side()).then_some("opposing"),
            board.looks(id, Look::Faint).then_some("faint"),
        );
        html! {
            <div
                key={id.0}
                {class}
                style={format!("{};--reach:{}", frame.style_at(spot), reach_of(figure))}
                data-figure={id.0.to_string()}
                data-side={props.title.side(figure.side).id}
                role="img"
                aria-label={describe_figure(board, figure)}
            >
                {on_the_table(frame, figure, markup)}
                {readout(board, id)}
                if named.contains(&id) {
                    <span class="tag">{&*figure.name}</span>
                }
            </div>
        }
    });
    html! { <div class={classes!("figures", (frame.scale < 0.6).then_some("small"))}>{for figures}</div> }
}

pub fn describe_figure(board: &Board, figure: &Figure) -> String {
    let mut parts = vec![figure.name.to_string(), figure.role.to_string()];
    parts.extend(figure.place.building().map(|id| format!("in {}", board.table()[id].title())));
    parts.extend(figure.removed.then(|| "out of action".into()));
    parts.extend(board.markers(figure.id.into()).map(|marker| marker.name.to_lowercase()));
    let counts = counts_shown(board, figure.id);
    parts.extend(counts.map(|(counter, count)| format!("{} {count}", counter.name)));
    parts.join(", ")
}

#[derive(PartialEq, Properties)]
pub struct GhostProps {
    pub board: Shared<VisibleBoard>,
    pub figure: FigureId,
    pub at: Point,
    /// Otherwise, as he faces now.
    #[prop_or_default]
    pub facing: Option<Angle>,
    #[prop_or_default]
    pub class: &'static str,
}

/// A figure where he would be. He is drawn once, and then only carried and turned.
#[component]
pub fn Ghost(props: &GhostProps) -> Html {
    let (frame, figure) = (use_frame(), &props.board[props.figure]);
    let miniature = use_memo((props.board.clone(), props.figure, frame), |(board, ..)| {
        on_the_table(frame, figure, |facing| bare_markup(board, figure, facing))
    });
    let turn = props.facing.map_or(0, |facing| facing.in_degrees() - figure.facing.in_degrees());
    html! {
        <div class={classes!("figure", "ghost", props.class, base_class(&props.board, figure))} style={frame.style_carried_to(props.at)}>
            <div style={format!("rotate:{turn}deg")}>{(*miniature).clone()}</div>
        </div>
    }
}
