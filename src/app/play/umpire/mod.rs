//! The game screen beside a real table: buildings as tiles, and everything under the thumb.

mod awake;
mod tiles;

use sandtable::internal::rules::{OfferKind, RosterLine, Target};
use sandtable::internal::table::{Entry, EntryKind, TerrainId, Weight};
use yew::html::Scope;
use yew::prelude::*;

pub use self::awake::{Awake, keep_awake};
use self::tiles::Tiles;
use super::command::{Hold, consider};
use super::forecast::ChoiceCard;
use super::log::contents;
use super::page::sends;
use super::roster::tone_class;
use super::sheets::Open;
use super::{Msg, Play};
use crate::table::portrait;
use crate::widgets::{Icon, button, pile_picture};

impl Play {
    pub(super) fn umpire_page(&self, link: &Scope<Self>) -> Html {
        let is_asking = self.session.game.question().is_some();
        let class = classes!(
            "umpire",
            self.is_drawer_open.then_some("drawer-open"),
            is_asking.then_some("asking")
        );
        html! {
            <main {class}>
                {self.umpire_header(link)}
                <div class="survey scrolls" tabindex="0" role="group" aria-label="The position">
                    {self.save_warning(link)}
                    {self.last_rolls(link)}
                    <Tiles board={self.playback.board.clone()} is_live={!self.command.offers.is_empty()} on_tap={link.callback(Msg::Building)} />
                </div>
                {self.result_card(link)}
                <section class="desk paper" aria-label="Orders">
                    {self.instructions()}
                    <div class="squad-row">{for self.playback.scene.roster.iter().map(|line| self.man(link, line))}</div>
                    <div class={classes!("words", is_asking.then_some("unseen"))} data-testid="prompt" aria-live="polite">{self.umpire_prompt()}</div>
                    <div class="business">{self.question(link).unwrap_or_else(|| self.umpire_orders(link))}</div>
                </section>
                {self.side_panel(link, Html::default())}
                {self.announcer()}
                <div>{self.open_sheet(link)}</div>
            </main>
        }
    }

    /// A tile gives the first order that works on its building: to go there, or else to search it.
    pub(super) fn tap_building(&mut self, ctx: &Context<Self>, building: TerrainId) {
        let at = self.playback.board.table()[building].footprint.centre;
        self.command.aim_at(&self.session.game, at, Target::Terrain(building), Hold::Pinned);
        self.commit(ctx);
    }

    fn umpire_header(&self, link: &Scope<Self>) -> Html {
        let turn = self.playback.scene.progress.first().cloned().unwrap_or_default();
        html! {
            <header class="bar">
                {button("bare", Icon::Menu, "Menu", sends(link, Msg::Open(Open::Menu)))}
                <div class="titles">
                    <h1>{self.session.game.heading()}</h1>
                    <p class="progress">{"Umpire · "}{turn}</p>
                </div>
                {self.undo_button(link, "")}
                {button("wide-only", Icon::Share, "Share", sends(link, Msg::Open(Open::Share)))}
            </header>
        }
    }

    fn last_rolls(&self, link: &Scope<Self>) -> Html {
        let is_worth_showing = |entry: &&Entry| {
            entry.kind != EntryKind::Instruction
                && (entry.throw.is_some() || entry.weight > Weight::Routine)
        };
        let latest = self.session.game.log().rev().filter(is_worth_showing).take(4);
        let latest = latest.map(|entry| html! { <div class="entry">{contents(entry, None)}</div> });
        let cards = self.playback.scene.pile.as_ref().map(|pile| format!("{} cards", pile.cards));
        html! {
            <div class="latest">
                <div key={self.session.game.revision()} class="entries">{for latest}</div>
                <button key="log" aria-expanded={self.is_drawer_open.to_string()} onclick={sends(link, Msg::ToggleDrawer)}>
                    {pile_picture()}{cards}<span class="secondary">{" Log"}</span>
                </button>
            </div>
        }
    }

    /// What to do to the miniatures since the player last touched the screen, or any refusal.
    fn instructions(&self) -> Html {
        let since = self
            .session
            .game
            .facts()
            .skip(self.playback.before_order)
            .filter_map(|fact| fact.entry());
        let instructions =
            since.filter(|entry| entry.kind == EntryKind::Instruction).map(|entry| &entry.title);
        html! {
            <div class="instructions" role="status">
                {for instructions.chain(&self.notice).map(|words| html! { <p>{words}</p> })}
            </div>
        }
    }

    fn man(&self, link: &Scope<Self>, line: &RosterLine) -> Html {
        let (board, id) = (&self.playback.board, line.figure);
        let place = board[id]
            .place
            .building()
            .map(|building| format!(", in {}", board.table()[building].title()));
        html! {
            <button
                key={id.0}
                class="man"
                data-figure={id.0.to_string()}
                data-side={self.session.game.setup().title.side(board[id].side).id}
                disabled={board[id].removed || self.command.offers.is_empty()}
                aria-pressed={self.command.chosen.contains(&id).to_string()}
                onclick={sends(link, Msg::Choose(self.command.toggled(id)))}
            >
                {portrait(board, id)}<b>{&*board[id].name}</b>
                <span class="unseen">{format!(" {}, {}{}", board[id].role, line.status, place.unwrap_or_default())}</span>
            </button>
        }
    }

    fn umpire_prompt(&self) -> Html {
        let (game, prompt) = (&self.session.game, &self.playback.scene.prompt);
        let who = match self.command.chosen.as_slice() {
            [] => prompt.heading.clone(),
            chosen => format!("Orders for {}", game.seen_by(game.player()).names(chosen)),
        };
        match game.question() {
            Some(question) => html! { <p>{&question.detail}{" "}{&question.title}</p> },
            None => {
                html! { <><p class="secondary">{who}</p><h2 class={tone_class(prompt.tone)}>{&prompt.text}</h2></> }
            }
        }
    }

    fn umpire_orders(&self, link: &Scope<Self>) -> Html {
        if self.playback.scene.verdict.is_some() {
            return html! { <div class="buttons">{self.main_buttons(link)}</div> };
        }
        let cards = self.command.choices.iter().take(2).map(|proposal| {
            html! { <ChoiceCard proposal={proposal.clone()} on_choose={link.callback(Msg::Propose)} /> }
        });
        let offers = self
            .command
            .offers
            .iter()
            .filter(|offer| offer.kind == OfferKind::Move && offer.takes(Target::None));
        let moves = offers.filter_map(|offer| consider(&self.session.game, offer, Target::None).ok()).map(|proposal| {
            html! { <button onclick={sends(link, Msg::Propose(proposal.clone()))}>{&proposal.preview.button}</button> }
        });
        html! {
            <>
                <div class="order-items">{for cards}</div>
                <div class="buttons">{for moves}{self.main_buttons(link)}</div>
            </>
        }
    }
}
