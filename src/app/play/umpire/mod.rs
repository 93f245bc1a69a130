//! The game screen beside a real table: buildings as tiles, and everything under the thumb.

mod awake;
mod tiles;

use sandtable::internal::board::{Entry, EntryKind, Place, Weight};
use sandtable::internal::geometry::Point;
use sandtable::internal::rulebook::{OfferKind, RosterLine, Target};
use yew::html::Scope;
use yew::prelude::*;

pub use self::awake::{Awake, keep_awake};
use self::tiles::Tiles;
use super::command::{Hold, Proposal, consider};
use super::dashboard::dashboard;
use super::forecast::ChoiceCard;
use super::log::contents;
use super::roster::tone_class;
use super::sheets::Open;
use super::{Msg, Play};
use crate::table::{portrait, readout};
use crate::widgets::{Icon, Shared, button, pile_picture, scroll_on, sends};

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
                    {self.save_notices(link)}
                    <div>{dashboard(&self.playback.scene)}</div>
                    {self.last_rolls(link)}
                    {self.briefing(link).unwrap_or_else(|| self.tiles(link))}
                </div>
                {self.result_card(link)}
                <section class="desk paper" aria-label="Orders">
                    {self.instructions()}
                    <div class="force-row swiped" onclick={scroll_on}>
                        {for self.on_the_table().map(|line| self.man(link, line))}
                    </div>
                    <div class={classes!("words", is_asking.then_some("unseen"))} data-testid="prompt" aria-live="polite">{self.umpire_prompt()}</div>
                    <div class="business">{self.question(link).unwrap_or_else(|| self.umpire_orders(link))}</div>
                </section>
                {self.side_panel(link, None)}
                {self.announcer()}
                <div>{self.open_sheet(link)}</div>
            </main>
        }
    }

    fn on_the_table(&self) -> impl Iterator<Item = &RosterLine> {
        self.playback
            .scene
            .roster
            .iter()
            .filter(|line| self.playback.board[line.figure].place != Place::Away)
    }

    fn tiles(&self, link: &Scope<Self>) -> Html {
        let board = self.playback.board.clone();
        html! { <Tiles {board} is_live={!self.command.offers.is_empty()} on_tap={link.callback(Msg::Tile)} /> }
    }

    /// A tile gives the first order that works on it: to go there, to search it, or to attack him.
    pub(super) fn tap_tile(&mut self, ctx: &Context<Self>, target: Target) {
        self.command.aim_at(&self.session.game, Point::default(), target, Hold::Pinned);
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
        let mut latest =
            latest.map(|entry| html! { <div class="entry">{contents(entry, None)}</div> });
        let picture = match &self.playback.scene.pile {
            Some(pile) => html! { <>{pile_picture()}{format!("{} cards", pile.cards)}</> },
            None => Icon::List.draw(),
        };
        html! {
            <div class="latest">
                <div key={self.session.game.revision()} class="entries">
                    {latest.next()}
                    <div class="earlier">{for latest}</div>
                </div>
                <button key="log" aria-expanded={self.is_drawer_open.to_string()} onclick={sends(link, Msg::ToggleDrawer)}>
                    {picture}<span class="secondary">{" Log"}</span>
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
                class={classes!("man", line.is_ready.then_some("ready"))}
                data-figure={id.0.to_string()}
                data-side={self.session.game.setup().title.side(board[id].side).id}
                disabled={board[id].removed || self.command.offers.is_empty()}
                aria-pressed={self.command.chosen.contains(&id).to_string()}
                onclick={sends(link, Msg::Choose(self.command.toggled(id)))}
            >
                {portrait(board, id)}<b>{&*board[id].name}</b>{readout(board, id)}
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
        // Of several attacks the tiles offer the rest, which leaves room for the jobs that have no tile.
        let is_attack = |proposal: &&Shared<Proposal>| proposal.kind == OfferKind::Attack;
        let (attacks, tasks): (Vec<_>, Vec<_>) = self.command.choices.iter().partition(is_attack);
        let has_a_job = tasks.iter().any(|task| task.kind != OfferKind::Standing);
        let attacks = attacks.into_iter().take(if has_a_job { 1 } else { 2 });
        let cards = attacks.chain(tasks.into_iter().take(4)).map(|proposal| {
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
