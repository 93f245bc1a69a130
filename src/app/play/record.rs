//! One figure's whole record.

use sandtable::internal::art;
use sandtable::internal::board::FigureId;
use sandtable::internal::interaction::play::{Event, Sign, record};
use yew::prelude::*;

use super::Screen;
use super::fitting::Spare;
use super::roster::likeness;
use crate::names::{name_field, token_field};
use crate::widgets::{Shared, drawing};

pub fn record_sheet(screen: &Screen, id: FigureId) -> Html {
    let (board, record) = (&screen.ui.tabletop().board, record(screen.ui, id));
    let game = Shared(screen.ui.game().clone());
    let is_his_to_name = board[id].side == game.player();
    let (bearer, on_change) = (board.bearer(id), screen.send.reform(Event::Name));
    let name = match is_his_to_name {
        true => name_field(&game, bearer, "Name", &on_change),
        false => html! { <span>{"Your photo of this figure"}</span> },
    };
    let lines = record
        .lines
        .iter()
        .map(|(name, words)| html! { <div><dt>{name}</dt><dd>{words}</dd></div> });
    html! {
        <>
            <div class="status">
                {likeness(screen.ui, id)}
                <div>
                    <p class="title">{&*board[id].role}</p>
                    <p class="detail">{screen.ui.title().side(board[id].side).name}{" · "}{&record.state}</p>
                </div>
            </div>
            if !record.signs.is_empty() {
                <div class="signs">{for record.signs.iter().map(|it| sign(it, None))}</div>
            }
            <dl class="profile">{for lines}</dl>
            if screen.ui.title().has_set_forces() {
                <div class="named-figure">{name}{token_field(&game, id, &board[id].name, &on_change)}</div>
            }
        </>
    }
}

pub fn sign(sign: &Sign, spare: Option<Spare>) -> Html {
    let badge = sign.badge.map(|badge| drawing("badge", "-13 -13 26 26", &art::badge(badge)));
    html! {
        <p class="sign" data-spare={spare.map(Spare::number)}>{badge}<b>{&sign.name}{". "}</b>{sign.meaning}</p>
    }
}
