//! The bar under the table: what is being aimed, the likeliest action, and the end of the turn.

use sandtable::internal::board::{Board, FigureId};
use sandtable::internal::geometry::Units;
use sandtable::internal::referee::QuestionKind;
use yew::html::Scope;
use yew::prelude::*;

use super::command::Hold;
use super::sheets::Open;
use super::{Msg, Play};
use crate::table::portrait;
use crate::widgets::{Icon, button, scroll_on, sends, switch};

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
                let is_hovering =
                    self.command.aim.as_ref().is_some_and(|aim| aim.hold == Hold::Hovering);
                let details = proposal.preview.details.iter().take(if is_hovering { 3 } else { 1 });
                (proposal.preview.title.clone(), details.cloned().collect(), false)
            }
            Some(Err(reason)) => ("Not possible".into(), vec![reason.to_string()], true),
            None => {
                let line = scene.roster.iter().find(|line| Some(line.figure) == figure)?;
                let who = self
                    .session
                    .game
                    .seen_by(self.session.game.player())
                    .names(&self.command.chosen);
                let is_alone = self.command.chosen.len() == 1;
                let who =
                    if is_alone { format!("{who} · {}", board[line.figure].role) } else { who };
                let state = line.meaning.map(|meaning| format!("{}. {meaning}", line.status));
                let next =
                    if line.can_move { "Drag, or tap a spot or a target" } else { &line.status };
                (who, vec![state.filter(|_| is_alone).unwrap_or(next.into())], false)
            }
        };
        Some(Status { figure, title, details, is_refused })
    }

    /// Whether the only figure in hand is the one whose card is up. The prompt then says more.
    pub(super) fn has_chosen_himself(&self) -> bool {
        let is_untouched = self.command.aim.is_none() && self.tape.is_none();
        is_untouched && self.playback.scene.active.is_some_and(|man| self.command.chosen == [man])
    }

    /// Replaces the game's own prompt while an order is half given.
    pub(super) fn instruction(&self) -> Option<String> {
        if let Some(question) = self.session.game.question() {
            let stop = match question.kind {
                QuestionKind::Roll(die) if !die.is_a_count() => ".",
                _ => "",
            };
            return Some(format!("{}. {}{stop}", question.detail, question.title));
        }
        if let Some(advice) = self.sending_advice() {
            return Some(advice);
        }
        if let Some(placing) = self.placing {
            return Some(format!(
                "Tap where {} is to stand.",
                self.playback.board[placing.figure].name
            ));
        }
        let aim = self.command.aim.as_ref()?;
        match (aim.hold, aim.preview()) {
            (Hold::Dragging, Some(_)) => Some("Let go to give the order.".into()),
            (Hold::Dragging, None) => Some("Letting go here gives no order.".into()),
            (Hold::Pinned, Some(preview)) => Some(format!("{}?", preview.button)),
            _ => None,
        }
    }

    pub(super) fn dock(&self, link: &Scope<Self>) -> Html {
        let status = self.status().map(|status| status.card(&self.playback.board));
        // A new row of cards starts from its first.
        let row = format!(
            "{} {:?}",
            self.session.game.revision(),
            self.command.chosen.first().map(|man| man.0)
        );
        html! {
            <section class="dock" aria-label="Orders">
                <div class="in-hand wide-only" aria-live="polite">{status}</div>
                <><div key={row} class="choices swiped" onclick={scroll_on}>{self.choices(link)}</div></>
                <div class="buttons">
                    {self.undo_button(link, "narrow-only")}
                    {self.main_buttons(link)}
                </div>
            </section>
        }
    }

    pub(super) fn units_switch(&self) -> Html {
        let preferences = self.preferences.clone();
        let on_change = Callback::from(move |units| {
            preferences.change(|settings| settings.units = Some(units))
        });
        let options = [(Units::Centimetres, "Centimetres"), (Units::Inches, "Inches")];
        switch("Units", &options, self.units(), &on_change)
    }

    pub(super) fn main_buttons(&self, link: &Scope<Self>) -> Html {
        let primary =
            |icon, name: &str, message| button("primary", icon, name, sends(link, message));
        if self.is_watching {
            return self.watch_button(link).unwrap_or_default();
        }
        if self.playback.is_running {
            return button("skip", Icon::Skip, "Skip", sends(link, Msg::Skip));
        }
        if self.placing.is_some() {
            return html! { <button onclick={sends(link, Msg::Choose(Vec::new()))}>{"Cancel"}</button> };
        }
        if self.tape.is_some() {
            return primary(Icon::Check, "Done", Msg::ToggleTape);
        }
        if self.playback.scene.verdict.is_some() {
            let name = if self.is_result_put_away { "See the result" } else { "See the table" };
            return match self.send_button(link) {
                Some(send) => {
                    html! { <><button onclick={sends(link, Msg::ToggleResult)}>{name}</button>{send}</> }
                }
                None => primary(Icon::Arrow, name, Msg::ToggleResult),
            };
        }
        if let Some(send) = self.send_button(link) {
            return send;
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
        html! { <>{button("", Icon::List, "Orders", sends(link, Msg::Open(Open::Orders)))}{self.watch_button(link).or(end_turn)}</> }
    }
}
