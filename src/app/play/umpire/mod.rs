//! The game screen beside a real table: buildings as tiles, and everything under the thumb.

mod awake;
mod tiles;

use sandtable::internal::board::{Entry, EntryKind, Place, Weight};
use sandtable::internal::interaction::play::{Drawer, Event, Interaction, Sheet, consider};
use sandtable::internal::rulebook::{OfferKind, RosterLine, Target};
use yew::prelude::*;

pub use self::awake::{Awake, keep_awake};
use self::tiles::Tiles;
use super::Screen;
use super::briefing::briefing;
use super::card::card;
use super::dashboard::dashboard;
use super::dock::main_buttons;
use super::header::{redo_button, undo_button};
use super::log::{announcer, contents};
use super::messages::save_notices;
use super::question::question;
use super::result::result_card;
use super::sheets::open_sheet;
use super::side::side_panel;
use crate::table::{portrait, readout};
use crate::widgets::{
    Icon, SceneryDefinitions, Shared, button, pile_picture, scroll_on, tone_class,
};

pub fn page(screen: &Screen) -> Html {
    let is_asking = screen.ui.game().question().is_some();
    let class = classes!(
        "umpire",
        screen.ui.drawer().is_some().then_some("drawer-open log-open"),
        is_asking.then_some("asking")
    );
    html! {
        <main {class}>
            {header(screen)}
            <div class="survey scrolls" tabindex="0" role="group" aria-label="The position">
                {save_notices(screen)}
                <div>{dashboard(screen.ui.scene())}</div>
                {last_rolls(screen)}
                {briefing(screen).unwrap_or_else(|| tiles(screen))}
            </div>
            {result_card(screen)}
            <section class="desk paper" aria-label="Orders">
                {instructions(screen.ui)}
                <div class="force-row swiped" onclick={scroll_on}>
                    {for on_the_table(screen.ui).map(|line| man(screen, line))}
                </div>
                <div class={classes!("words", is_asking.then_some("unseen"))} data-testid="prompt" aria-live="polite">{prompt(screen.ui)}</div>
                <div class="business">{question(screen).unwrap_or_else(|| orders(screen))}</div>
            </section>
            {side_panel(screen)}
            {announcer(screen.ui)}
            <SceneryDefinitions />
            <div>{open_sheet(screen)}</div>
        </main>
    }
}

fn on_the_table(ui: &Interaction) -> impl Iterator<Item = &RosterLine> {
    ui.scene().roster.iter().filter(|line| ui.tabletop().board[line.figure].place != Place::Away)
}

fn tiles(screen: &Screen) -> Html {
    let tabletop = Shared(screen.ui.tabletop().clone());
    html! { <Tiles {tabletop} is_live={!screen.ui.orders().offers.is_empty()} on_tap={screen.send.reform(Event::Tile)} /> }
}

fn header(screen: &Screen) -> Html {
    let turn = screen.ui.scene().progress.first().cloned().unwrap_or_default();
    html! {
        <header class="bar">
            {button("bare", Icon::Menu, "Menu", screen.opens(Sheet::Menu))}
            <div class="titles">
                <h1>{screen.ui.game().heading()}</h1>
                <p class="progress">{"Umpire · "}{turn}</p>
            </div>
            {undo_button(screen, "")}
            {redo_button(screen, "redo")}
            {button("wide-only", Icon::Share, "Share", screen.opens(Sheet::Share))}
        </header>
    }
}

fn last_rolls(screen: &Screen) -> Html {
    let is_worth_showing = |entry: &&Entry| {
        entry.kind != EntryKind::Instruction
            && (entry.throw.is_some() || entry.weight > Weight::Routine)
    };
    let latest = screen.ui.game().log().rev().filter(is_worth_showing).take(4);
    let mut latest = latest.map(|entry| html! { <div class="entry">{contents(entry, None)}</div> });
    let picture = match &screen.ui.scene().pile {
        Some(pile) => html! { <>{pile_picture()}{format!("{} cards", pile.cards)}</> },
        None => Icon::List.draw(),
    };
    html! {
        <div class="latest">
            <div key={screen.ui.game().revision()} class="entries">
                {latest.next()}
                <div class="earlier">{for latest}</div>
            </div>
            <button key="log" aria-expanded={screen.ui.drawer().is_some().to_string()} onclick={screen.sends(Event::Toggle(Drawer::Log))}>
                {picture}<span class="secondary">{" Log"}</span>
            </button>
        </div>
    }
}

/// What to do to the miniatures since the player last touched the screen, or any refusal.
fn instructions(ui: &Interaction) -> Html {
    let since = ui.game().facts().skip(ui.playback().before_order).filter_map(|fact| fact.entry());
    let instructions =
        since.filter(|entry| entry.kind == EntryKind::Instruction).map(|entry| &*entry.title);
    html! {
        <div class="instructions" data-testid="instructions" role="status">
            {for instructions.chain(ui.notice()).map(|words| html! { <p>{words}</p> })}
        </div>
    }
}

fn man(screen: &Screen, line: &RosterLine) -> Html {
    let (board, id) = (&screen.ui.tabletop().board, line.figure);
    let place = board[id]
        .place
        .building()
        .map(|building| format!(", in {}", board.table()[building].title()));
    html! {
        <button
            key={id.0}
            class={classes!("man", line.is_ready.then_some("ready"))}
            data-figure={id.0.to_string()}
            data-side={screen.ui.game().setup().title.side(board[id].side).id}
            disabled={board[id].removed || screen.ui.orders().offers.is_empty()}
            aria-pressed={screen.ui.orders().chosen.contains(&id).to_string()}
            onclick={screen.sends(Event::Choose(screen.ui.orders().toggled(id)))}
        >
            {portrait(board, id)}<b>{&*board[id].name}</b>{readout(board, id)}
            <span class="unseen">{format!(" {}, {}{}", board[id].role, line.status, place.unwrap_or_default())}</span>
        </button>
    }
}

fn prompt(ui: &Interaction) -> Html {
    let (game, prompt) = (ui.game(), &ui.scene().prompt);
    let who = match ui.orders().chosen.as_slice() {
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

fn orders(screen: &Screen) -> Html {
    if screen.ui.scene().verdict.is_some() {
        return html! { <div class="buttons">{main_buttons(screen)}</div> };
    }
    let cards = screen.ui.cards();
    let cards = cards.iter().map(|proposal| card(screen, proposal, None));
    let offers = screen
        .ui
        .orders()
        .offers
        .iter()
        .filter(|offer| offer.kind == OfferKind::Move && offer.takes(Target::None));
    let moves = offers.filter_map(|offer| consider(screen.ui.game(), offer, Target::None).ok()).map(|proposal| {
        html! { <button onclick={screen.sends(Event::Propose(proposal.clone()))}>{&proposal.preview.button}</button> }
    });
    html! {
        <>
            <div class="order-items">{for cards}</div>
            <div class="buttons">{for moves}{main_buttons(screen)}</div>
        </>
    }
}
