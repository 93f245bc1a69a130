//! The figures. Each is an element of its own, so that a move can glide.

use sandtable::internal::art;
use sandtable::internal::board::{Base, Board, Figure, FigureId, Look, Pieces};
use sandtable::internal::geometry::Angle;
use sandtable::internal::interaction::{Drawn, Frame, Tabletop};
use sandtable::internal::rulebook::Title;
use yew::prelude::*;

use super::{readout, use_view};
use crate::widgets::{Shared, raw, stamp, stamped};

/// A figure with his two most important markers, centred on the origin.
pub fn figure_markup(board: &Board, figure: &Figure, facing: Angle) -> String {
    if figure.removed {
        return art::casualty(figure);
    }
    let scale = scale_of(figure.base);
    let (size, up) = (0.8 * scale, -11.0 * scale);
    let badges = board.markers(figure.id.into()).filter_map(|marker| marker.badge);
    let badges = badges.map(art::badge).zip([up, -up]).map(|(badge, x)| {
        format!(r#"<g transform="translate({x} {up}) scale({size})">{badge}</g>"#)
    });
    art::figure_on(board, figure, facing) + &badges.collect::<String>()
}

/// Of a round base, against the usual one.
fn scale_of(base: Base) -> f64 {
    if let Base::Disc(across) = base { across.in_mm() / art::DRAWN_BASE } else { 1.0 }
}

/// A figure for a roster or a card.
pub fn portrait(board: &Board, id: FigureId) -> Html {
    framed(&board[id], &|facing| figure_markup(board, &board[id], facing))
}

/// The same for one who is on no board.
pub fn miniature_picture(pieces: &Pieces, figure: &Figure) -> Html {
    framed(figure, &|facing| art::figure(pieces, figure, facing, true))
}

fn framed(figure: &Figure, markup: &dyn Fn(Angle) -> String) -> Html {
    let (half, facing) = match figure.base {
        Base::Rectangle { front, depth } => ((front.max(depth).in_mm() / 2.0 + 4.0).max(24.0), -90),
        round if figure.removed || round == Base::Round => (24.0, -35),
        disc => (24.0 * scale_of(disc), -35),
    };
    let view_box = format!("-{half} -{half} {0} {0}", half * 2.0);
    stamped("portrait", &view_box, markup(Angle::degrees(facing)))
}

pub fn base_class(figure: &Figure) -> &'static str {
    if figure.base.is_round() { "round" } else { "stand" }
}

/// With the halo that the style sheet shows round a chosen stand.
fn miniature(figure: &Figure, facing: Angle, markup: &str) -> String {
    let halo = match figure.base {
        Base::Round | Base::Disc(_) => String::new(),
        Base::Rectangle { front, depth } => {
            let (x, y) = (depth.in_mm() / 2.0 + 2.0, front.in_mm() / 2.0 + 2.0);
            let turn = facing.in_degrees();
            format!(
                r#"<path class="halo" transform="rotate({turn})" d="M-{x}-{y}H{x}V{y}H-{x}Z"/>"#
            )
        }
    };
    format!(
        r#"<svg class="miniature" viewBox="-16 -16 32 32" aria-hidden="true">{halo}{markup}</svg>"#
    )
}

pub fn ghost_markup(board: &Board, figure: &Figure, frame: Frame) -> String {
    let facing = frame.on_screen(figure.facing);
    let name = format!("ghost-{}", figure.id.0);
    miniature(figure, facing, &stamp(&name, &art::figure_on(board, figure, facing)))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static Title,
    pub tabletop: Shared<Tabletop>,
    #[prop_or_default]
    pub chosen: Vec<FigureId>,
    /// The one whose card is up.
    #[prop_or_default]
    pub active: Option<FigureId>,
    /// The one who has just been lost.
    #[prop_or_default]
    pub falling: Option<FigureId>,
    /// Chosen figures are being carried, and only their places are left behind.
    #[prop_or_default]
    pub are_lifted: bool,
}

#[component]
pub fn Figures(props: &Props) -> Html {
    let (frame, board) = (use_view().frame, &props.tabletop.board);
    let figures = props.tabletop.drawn(frame).into_iter().map(|drawn| {
        let (id, figure) = (drawn.figure, &board[drawn.figure]);
        let facing = frame.on_screen(figure.facing);
        let markup = stamp(&id.0.to_string(), &figure_markup(board, figure, facing));
        let is_chosen = props.chosen.contains(&id);
        let class = classes!(
            "figure",
            base_class(figure),
            is_chosen.then_some(if props.are_lifted { "lifted" } else { "chosen" }),
            figure.removed.then_some("fallen"),
            (props.falling == Some(id)).then_some("falling"),
            (props.active == Some(id) || board.looks(id, Look::Ringed)).then_some("awaited"),
            (figure.side != board.viewer().near_side()).then_some("opposing"),
            board.looks(id, Look::Faint).then_some("faint"),
        );
        html! {
            <div
                key={id.0}
                {class}
                style={style_of(drawn, frame)}
                data-figure={id.0.to_string()}
                data-side={props.title.side(figure.side).id}
                role="img"
                aria-label={props.tabletop.describe(id)}
            >
                {raw(miniature(figure, facing, &markup))}
                {readout(board, id)}
            </div>
        }
    });
    html! { <div class={classes!("figures", (frame.scale < 0.7).then_some("small"))}>{for figures}</div> }
}

/// Its place is in percentages, which zooming leaves alone, so that only a real move is animated.
fn style_of(Drawn { size, bounds, .. }: Drawn, frame: Frame) -> String {
    let ((x, y), (width, height), whole) = (bounds.centre(), bounds.size(), frame.bounds());
    let (left, top) = (x / whole.right * 100.0, y / whole.bottom * 100.0);
    format!(
        "left:{left:.3}%;top:{top:.3}%;--width:{width:.1}px;--height:{height:.1}px;--size:{size:.1}px"
    )
}
