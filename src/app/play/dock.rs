//! The bar under the table: what is being aimed, the likeliest action, and the end of the turn.

use sandtable::internal::rules::OfferKind;
use sandtable::internal::table::{Board, FigureId, Units};
use yew::html::Scope;
use yew::prelude::*;

use super::command::Hold;
use super::forecast::ChoiceCard;
use super::page::sends;
use super::sheets::Open;
use super::{Msg, Play};
use crate::table::portrait;
use crate::widgets::{Icon, button};

/// What the player has in hand: a figure, an order being aimed, or the tape.
pub struct Status {
    figure: Option<FigureId>,
    title: String,
    details: Vec<String>,
    is_refused: bool,
}

impl Status {
    pub fn card(&self, board: &Board) -> Html {
        html! {
            <div class={classes!("status", self.is_refused.then_some("refused"))}>
                {for self.figure.map(|figure| portrait(board, figure))}
                <div>
                    <p class="title">{&self.title}</p>
                    {for self.details.iter().map(|detail| html! { <p class="detail">{detail}</p> })}
                </div>
            </div>
        }
    }
}

impl Play {
    pub(super) fn status(&self) -> Option<Status> {
        let (board, scene) = (&self.playback.board, &self.playback.scene);
        if self.playback.is_running {
            return None;
        }
        if let Some(tape) = &self.tape {
            let (title, detail) = tape.reading(board, &scene.ruler);
            return Some(Status { figure: None, title, details: vec![detail], is_refused: false });
        }
        let figure = self.command.chosen.first().copied();
        let (title, details, is_refused) = match self.command.aim.as_ref().map(|aim| &aim.outcome) {
            Some(Ok(proposal)) => {
                (proposal.preview.title.clone(), proposal.preview.details.clone(), false)
            }
            Some(Err(reason)) => ("Not possible".into(), vec![reason.clone()], true),
            None => {
                let line = scene.roster.iter().find(|line| Some(line.figure) == figure)?;
                let who = self
                    .session
                    .game
                    .seen_by(self.session.game.player())
                    .names(&self.command.chosen);
                let what = format!("{} · {}", board[line.figure].role, line.status);
                let hint =
                    line.can_move.then(|| "Drag, or tap a spot, a building or an enemy".into());
                let what = (self.command.chosen.len() == 1).then_some(what);
                (who, hint.into_iter().chain(what).collect(), false)
            }
        };
        Some(Status { figure, title, details, is_refused })
    }

    /// Replaces the game's own prompt while an order is half given.
    pub(super) fn instruction(&self) -> Option<String> {
        let aim = self.command.aim.as_ref()?;
        match (aim.hold, aim.preview()) {
            (Hold::Dragging, Some(_)) => Some("Let go to give the order.".into()),
            (Hold::Dragging, None) => Some("Letting go here puts him back.".into()),
            (Hold::Pinned, Some(preview)) => Some(format!("{}?", preview.button)),
            _ => None,
        }
    }

    pub(super) fn dock(&self, link: &Scope<Self>) -> Html {
        let status = self.status().map(|status| status.card(&self.playback.board));
        html! {
            <section class="dock" aria-label="Orders">
                <div class="in-hand wide-only" aria-live="polite">{status}</div>
                <div class="choices">{self.choices(link)}</div>
                <div class="buttons">
                    {self.undo_button(link, "narrow-only")}
                    {self.main_buttons(link)}
                </div>
            </section>
        }
    }

    fn choices(&self, link: &Scope<Self>) -> Html {
        if self.playback.is_running || self.playback.scene.verdict.is_some() {
            return Html::default();
        }
        if self.tape.is_some() {
            return html! { <div class="hint paper">{self.units_switch()}</div> };
        }
        let aimed = self.command.aim.iter().filter_map(|aim| aim.outcome.as_ref().ok());
        let aimed: Vec<_> =
            aimed.filter(|proposal| proposal.kind != OfferKind::Move).cloned().collect();
        let shown = if aimed.is_empty() { &self.command.choices } else { &aimed };
        if shown.is_empty() {
            return self.hint();
        }
        let cards = shown.iter().take(2).map(|proposal| {
            html! { <ChoiceCard proposal={proposal.clone()} on_choose={link.callback(Msg::Propose)} /> }
        });
        cards.collect()
    }

    /// A first game's tips, one for each of its first orders.
    fn hint(&self) -> Html {
        let (game, title) = (&self.session.game, self.session.game.setup().title);
        let is_dismissed = self.preferences.settings.tips_dismissed.iter().any(|id| id == title.id);
        let Some(tip) = title.tips.get(game.orders_given()).filter(|_| !is_dismissed) else {
            let hint =
                "Tap a building to send the squad there, or any terrain to see what it does.";
            return html! { <p class="hint quiet">{hint}</p> };
        };
        let preferences = self.preferences.clone();
        let dismiss =
            move |_| preferences.change(|settings| settings.tips_dismissed.push(title.id.into()));
        html! {
            <div class="hint tip paper">
                <p><b>{"Tip: "}</b>{*tip}</p>
                {button("bare", Icon::Close, "No more tips", dismiss.into())}
            </div>
        }
    }

    pub(super) fn units_switch(&self) -> Html {
        let option = |(units, name): (Units, &'static str)| {
            let preferences = self.preferences.clone();
            let is_on = preferences.settings.units == units;
            let onclick = move |_| preferences.change(|settings| settings.units = units);
            html! { <button aria-pressed={is_on.to_string()} {onclick}>{name}</button> }
        };
        let options = [(Units::Centimetres, "Centimetres"), (Units::Inches, "Inches")];
        html! { <div class="switch" role="group" aria-label="Units">{for options.map(option)}</div> }
    }

    fn main_buttons(&self, link: &Scope<Self>) -> Html {
        let primary =
            |icon, name: &str, message| button("primary", icon, name, sends(link, message));
        if self.playback.is_running {
            return button("skip", Icon::Skip, "Skip", sends(link, Msg::Skip));
        }
        if self.tape.is_some() {
            return primary(Icon::Check, "Done", Msg::ToggleTape);
        }
        if self.playback.scene.verdict.is_some() {
            let name = if self.is_result_put_away { "See the result" } else { "See the table" };
            return primary(Icon::Arrow, name, Msg::ToggleResult);
        }
        if let Some(proposal) = self.command.pinned() {
            return html! {
                <>
                    <button onclick={sends(link, Msg::Choose(self.command.chosen.clone()))}>{"Cancel"}</button>
                    {primary(Icon::Check, &proposal.preview.button, Msg::Propose(proposal.clone()))}
                </>
            };
        }
        let end_turn = self.command.end_turn.as_ref().map(|proposal| {
            html! {
                <button class="end-turn" onclick={sends(link, Msg::Propose(proposal.clone()))}>
                    {&proposal.preview.button}{Icon::Arrow.draw()}
                </button>
            }
        });
        html! { <>{button("", Icon::List, "Orders", sends(link, Msg::Open(Open::Orders)))}{end_turn}</> }
    }
}
