//! The game screen beside a real table: buildings as tiles, and everything under the thumb.

mod answers;
mod awake;
mod form;
mod instructions;
mod latest;
mod orders;
mod tiles;

use sandtable::internal::board::Place;
use sandtable::internal::interaction::play::{Event, Interaction, Sheet, tile_orders};
use sandtable::internal::rulebook::{RosterLine, Tone};
use yew::prelude::*;

pub use self::answers::answers_sheet;
pub use self::awake::{Awake, keep_awake};
use self::form::form;
pub use self::instructions::earlier_instructions;
use self::instructions::instructions;
use self::latest::latest;
use self::orders::orders;
use self::tiles::Tiles;
use super::Screen;
use super::briefing::briefing;
use super::dashboard::dashboard;
use super::header::{redo_button, undo_button};
use super::log::announcer;
use super::messages::save_notices;
use super::question::question;
use super::result::result_card;
use super::sheets::open_sheet;
use super::side::side_panel;
use crate::browser::scroll_to_the_top;
use crate::table::{portrait, readout};
use crate::widgets::{Icon, SceneryDefinitions, Shared, button, scroll_on, tone_class};

pub fn page(screen: &Screen) -> Html {
    let ui = screen.ui;
    let (is_asking, briefing) = (ui.game().question().is_some(), briefing(screen));
    let class = classes!(
        "umpire",
        ui.drawer().is_some().then_some("drawer-open log-open"),
        ui.game().setup().is_light().then_some("light"),
        is_asking.then_some("asking"),
        ui.pad().form.is_some().then_some("has-form"),
        briefing.is_some().then_some("at-a-briefing"),
    );
    // A picked tile's orders say all that a plain prompt would.
    let is_prompt_spare = is_asking
        || ui.scene().prompt.tone == Tone::Plain
            && ui.orders().chosen.is_empty()
            && !tile_orders(ui).is_empty();
    let business = match &ui.pad().form {
        Some(open) => html! { <>{form(screen, open)}</> },
        None => question(screen).unwrap_or_else(|| orders(screen)),
    };
    html! {
        <main {class}>
            {header(screen)}
            <div class="upper">
                {save_notices(screen)}
                <div>{dashboard(ui.scene())}</div>
                <div class="survey scrolls has-more" tabindex="0" role="group" aria-label="The position">
                    {briefing.unwrap_or_else(|| tiles(screen))}
                </div>
                {latest(screen)}
            </div>
            {result_card(screen)}
            <section class="desk paper" aria-label="Orders">
                {instructions(screen)}
                <p class="remark" role="status">{ui.notice()}</p>
                <div class="controls scrolls has-more">
                    <div class="force-row swiped" onclick={scroll_on}>
                        {for on_the_table(ui).map(|line| man(screen, line))}
                    </div>
                    <div class={classes!("words", is_prompt_spare.then_some("unseen"))} data-testid="prompt" aria-live="polite">{prompt(ui)}</div>
                    <div class="business">{business}</div>
                </div>
            </section>
            {side_panel(screen)}
            {announcer(ui)}
            <SceneryDefinitions />
            <div>{open_sheet(screen)}</div>
        </main>
    }
}

/// A new instruction or question is read from its start.
pub fn show_from_the_top() {
    [".instructions", ".desk > .controls"].into_iter().for_each(scroll_to_the_top);
}

fn on_the_table(ui: &Interaction) -> impl Iterator<Item = &RosterLine> {
    ui.scene().roster.iter().filter(|line| ui.tabletop().board[line.figure].place != Place::Away)
}

fn tiles(screen: &Screen) -> Html {
    let tabletop = Shared(screen.ui.tabletop().clone());
    let picked = screen.ui.umpiring().tile;
    html! { <Tiles {tabletop} {picked} notes={screen.ui.scene().notes.clone()} is_live={!screen.ui.orders().offers.is_empty()} on_tap={screen.send.reform(Event::Tile)} /> }
}

fn header(screen: &Screen) -> Html {
    let turn = screen.ui.scene().progress.first().cloned().unwrap_or_default();
    html! {
        <header class="bar">
            {button("bare", Icon::Menu, "Menu", screen.opens(Sheet::Menu))}
            <div class="titles">
                <h1>{screen.ui.game().heading()}</h1>
                <p class="progress"><span class="wide-only">{"Umpire · "}</span>{turn}</p>
            </div>
            {undo_button(screen, "")}
            {redo_button(screen, "redo")}
            {button("wide-only", Icon::Share, "Share", screen.opens(Sheet::Share))}
        </header>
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
