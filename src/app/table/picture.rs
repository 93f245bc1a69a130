//! A still picture of a board, for cards and previews.

use sandtable::internal::art;
use sandtable::internal::table::{Board, Side, spots};
use yew::prelude::*;

use super::StandingProps;
use super::figures::figure_markup;
use crate::widgets::{Shared, raw};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Shared<Board>,
    pub viewer: Side,
}

/// It fills its box, cropping the table if the shapes differ.
#[component]
pub fn Picture(props: &Props) -> Html {
    let (board, table) = (&*props.board, props.board.table());
    let spots = spots(board, props.viewer);
    let figures = spots.iter().map(|&(id, spot)| {
        let (x, y) = spot.in_mm();
        let figure = figure_markup(board, &board[id], board[id].facing);
        format!(r#"<g transform="translate({x} {y})">{figure}</g>"#)
    });
    raw(format!(
        r#"<svg class="picture" viewBox="0 0 {} {}" preserveAspectRatio="xMidYMid slice" aria-hidden="true">{}{}{}</svg>"#,
        table.width.in_mm(),
        table.depth.in_mm(),
        art::ground(table),
        StandingProps::of(board, &spots).markup(),
        figures.collect::<String>()
    ))
}
