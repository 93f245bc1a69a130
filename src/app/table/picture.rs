//! A still picture of a board, for cards and previews.

use sandtable::internal::art::Scenery;
use sandtable::internal::board::VisibleBoard;
use sandtable::internal::engine::Game;
use sandtable::internal::interaction::Tabletop;
use yew::prelude::*;

use super::StandingProps;
use super::figures::{figure_markup, portrait};
use crate::pictures::use_album;
use crate::widgets::{Shared, raw};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Shared<VisibleBoard>,
}

/// It fills its box. If the shapes differ it is cropped, towards where the figures are.
#[component]
pub fn Picture(props: &Props) -> Html {
    let (board, table) = (&*props.board, props.board.table());
    let (width, depth) = (table.width.in_mm(), table.depth.in_mm());
    let (tabletop, album) = (Tabletop::new(board.clone()), use_album());
    let scenery = Scenery::of(table, &album);
    // There is no rim here for waiting men to stand on.
    let inland = |at: f64, extent: f64| at.max(16.0).min(extent - 16.0);
    let places: Vec<_> = tabletop
        .spots()
        .iter()
        .map(|(id, at)| (&board[*id], inland(at.x.in_mm(), width), inland(at.y.in_mm(), depth)))
        .collect();
    let figures = places.iter().map(|&(figure, x, y)| {
        format!(
            r#"<g transform="translate({x} {y})">{}</g>"#,
            figure_markup(board, figure, figure.facing)
        )
    });
    let across = third(places.iter().map(|(_, x, _)| x / width));
    let down = third(places.iter().map(|(_, _, y)| y / depth));
    raw(format!(
        r#"<svg class="picture" viewBox="0 0 {width} {depth}" preserveAspectRatio="x{across}Y{down} slice" aria-hidden="true">{}{}{}</svg>"#,
        scenery.backdrop() + &scenery.ground(),
        StandingProps::of(&tabletop).markup(&album),
        figures.collect::<String>()
    ))
}

/// The whole of a game's table, in a wooden frame.
pub fn framed_picture(game: &Game) -> Html {
    let table = game.board().table();
    let shape = format!("aspect-ratio:{}/{}", table.width.in_tenths(), table.depth.in_tenths());
    html! {
        <div class="view framed" style={shape}>
            <Picture board={Shared::new(game.board_on_show())} />
        </div>
    }
}

/// The first few of the player's figures, in a row.
pub fn force(game: &Game) -> Html {
    let (roster, board) = (game.scene_on_show().roster, game.board_on_show());
    let portraits = roster.iter().take(8).map(|line| portrait(&board, line.figure));
    html! { <div class="force">{for portraits}</div> }
}

/// The part of the table where some fractions lie on average, as SVG names it.
fn third(fractions: impl ExactSizeIterator<Item = f64>) -> &'static str {
    let count = fractions.len() as f64;
    match fractions.sum::<f64>() / count {
        ..0.4 => "Min",
        0.6.. => "Max",
        _ => "Mid",
    }
}
