//! Under the table: what is going on, the few orders that matter now, and the end of the turn.

use gloo::utils::document;
use sandtable::internal::interaction::play::{Event, Mode, Sheet, prompt, status};
use sandtable::internal::rulebook::Target;
use yew::prelude::*;

use super::Screen;
use super::beat::beat;
use super::card::card;
use super::fitting::Spare;
use super::header::{redo_button, undo_button};
use super::messages::{caption, status_card};
use super::question::question;
use super::seating::{send_button, watch_buttons};
use super::settings::units_switch;
use super::side::hint_button;
use super::tools::at_hand;
use crate::widgets::{Icon, button, tone_class};

pub fn dock(screen: &Screen) -> Html {
    let ui = screen.ui;
    let (prompt, status, beat) = (prompt(ui), status(ui), beat(ui));
    let has_tools = !ui.orders().toolbox.at_hand.is_empty();
    let gives_way = has_tools && !ui.playback().told.is_empty();
    let class = classes!(
        "desk-top",
        "fits",
        status.is_some().then_some("has-status"),
        beat.is_some().then_some("has-beat"),
        has_tools.then_some("has-tools"),
        matches!(ui.mode(), Mode::Dragging { .. }).then_some("is-dragging"),
    );
    let has_room_for_a_hint =
        ui.pinned().is_none() && !ui.can_be_watched() && !ui.game().has_a_move_to_send();
    let business = beat.or_else(|| question(screen)).unwrap_or_else(|| orders(screen));
    html! {
        <section class="dock paper" aria-label="Orders">
            <div {class}>
                <div class="messages fits">
                    {caption(screen)}
                    <div class="in-hand" aria-live="polite" data-spare={gives_way.then(|| Spare::Reminder.number())}>{status.map(|it| status_card(screen, &it))}</div>
                </div>
                <div class={classes!("prompt", tone_class(prompt.tone))} data-testid="prompt" aria-live="polite">
                    <p class="heading">{prompt.heading}</p>
                    <p class="text">{prompt.text}</p>
                </div>
                <div class="choices fits">{business}</div>
            </div>
            <div class="buttons">
                {undo_button(screen, "off-desktop")}
                {redo_button(screen, "off-desktop")}
                <>{has_room_for_a_hint.then(|| hint_button(screen, "undo hint")).flatten()}</>
                {main_buttons(screen)}
            </div>
        </section>
    }
}

/// What the dock says of an aim is out of date from when the pointer moves until it rests.
pub fn mark_as_stale(is_stale: bool) {
    if let Ok(Some(dock)) = document().query_selector(".desk-top") {
        dock.toggle_attribute_with_force("data-stale", is_stale).ok();
    }
}

fn orders(screen: &Screen) -> Html {
    let ui = screen.ui;
    match ui.mode() {
        Mode::Measuring(_) => return units_switch(screen),
        Mode::Unlocked { .. } => return Html::default(),
        _ => {}
    }
    let cards = ui.cards();
    let cards = cards
        .iter()
        .enumerate()
        .map(|(rank, proposal)| card(screen, proposal, (rank > 0).then_some(Spare::Card(rank))));
    let is_choosing =
        matches!(ui.mode(), Mode::Idle | Mode::Hovering(_)) && !ui.playback().is_running();
    html! {
        <>
            <>{modes(screen)}</>
            <>{waypoint_button(screen)}</>
            <>{at_hand(screen)}</>
            <>{for cards}</>
            <>{alternatives(screen)}</>
            <>{is_choosing.then(|| destinations(screen)).flatten()}</>
        </>
    }
}

fn waypoint_button(screen: &Screen) -> Option<Html> {
    let is_due = screen.ui.pinned().is_some() && screen.ui.moves_freehand();
    let (disabled, onclick) = (screen.ui.next_waypoint().is_none(), screen.sends(Event::Waypoint));
    let name = if disabled { "Now pick the next point" } else { "Waypoint: go on from here" };
    is_due.then(
        || html! { <div class="destinations"><button {disabled} {onclick}>{name}</button></div> },
    )
}

/// Other ways to attack a target, for a screen that has no room for their cards.
fn alternatives(screen: &Screen) -> Option<Html> {
    let cards = screen.ui.pinned().map(|_| screen.ui.cards()).filter(|cards| cards.len() > 1)?;
    let buttons = cards[1..].iter().map(|proposal| {
        let odds = proposal.preview.forecast.as_ref().and_then(|it| it.chances.first());
        html! {
            <button onclick={screen.sends(Event::Weigh(proposal.clone()))}>
                <span>{proposal.name.trim_end_matches(" at")}</span>
                <span class="secondary">{" "}{odds.map(|odds| format!("{} {}", odds.chance, odds.name))}</span>
            </button>
        }
    });
    Some(
        html! { <div class="destinations alternatives" data-spare={Spare::Alternatives.number()}>{for buttons}</div> },
    )
}

/// Where a move could be given as several orders, a button for each.
fn modes(screen: &Screen) -> Option<Html> {
    let ui = screen.ui;
    let offers = ui.modes();
    let buttons = offers.iter().map(|offer| {
        let (is_armed, onclick) =
            (ui.armed() == Some(&offer.verb), screen.sends(Event::Arm(offer.verb.clone())));
        html! { <button aria-pressed={is_armed.to_string()} {onclick}>{offer.name}</button> }
    });
    let are_refinements = offers.iter().skip(1).all(|offer| offer.must_be_picked());
    let spare = if are_refinements { Spare::Reminder } else { Spare::Modes };
    let spare = (!matches!(ui.mode(), Mode::Pinned(_))).then(|| spare.number());
    (!offers.is_empty()).then(|| html! {
        <div class="modes switch" role="group" aria-label="How to move" data-spare={spare}>{for buttons}</div>
    })
}

fn destinations(screen: &Screen) -> Option<Html> {
    let (table, places) = (screen.ui.tabletop().board.table(), screen.ui.destinations());
    let buttons = places.iter().enumerate().map(|(rank, proposal)| {
        let name = match proposal.order.target {
            Target::Terrain(place) if !table[place].name.is_empty() => {
                html! { <>{Icon::Arrow.draw()}{&table[place].name}</> }
            }
            _ => html! { {&proposal.preview.button} },
        };
        let note = proposal.preview.takes.clone().or(proposal.preview.cost.clone());
        let label = format!("{} {}", proposal.preview.button, note.as_deref().unwrap_or_default());
        html! {
            <button aria-label={label} data-spare={Spare::Destination(rank).number()} onclick={screen.sends(Event::MakeFor(proposal.clone()))}>
                <span>{name}</span><span class="secondary">{" "}{note}</span>
            </button>
        }
    });
    (!places.is_empty()).then(|| html! { <div class="destinations">{for buttons}</div> })
}

/// Two places. Skip and Cancel take the first, so that a second tap on them never ends a turn.
pub fn main_buttons(screen: &Screen) -> Html {
    let ui = screen.ui;
    let primary =
        |icon, name: &str, event| Some(button("primary", icon, name, screen.sends(event)));
    let plain =
        |name: &str, event| Some(html! { <button onclick={screen.sends(event)}>{name}</button> });
    let (first, second) = match (ui.mode(), ui.pinned()) {
        (Mode::Watching, _) => (None, watch_buttons(screen)),
        _ if ui.playback().is_running() => {
            (Some(button("skip", Icon::Skip, "Skip", screen.sends(Event::Skip))), None)
        }
        (Mode::Placing { .. } | Mode::Pointing(_), _) => (plain("Cancel", Event::Cancel), None),
        (Mode::Unlocked { .. }, _) => (primary(Icon::Check, "Lock", Event::Cancel), None),
        _ if ui.workbench().is_choosing_more() => {
            (primary(Icon::Check, "Done", Event::Cancel), None)
        }
        (Mode::Measuring(_), _) => (primary(Icon::Check, "Done", Event::Cancel), None),
        _ if ui.scene().verdict.is_some() => {
            let name = if ui.shows_the_result() { "See the table" } else { "See the result" };
            (plain(name, Event::ToggleResult), send_button(screen))
        }
        _ if ui.game().has_a_move_to_send() => (None, send_button(screen)),
        (_, Some(pinned)) => (
            plain("Cancel", Event::Cancel),
            // A job's long name is on its card, just above.
            primary(
                Icon::Check,
                if pinned.is_a_job() { "Confirm" } else { &pinned.preview.button },
                Event::Propose(pinned.clone()),
            ),
        ),
        _ => {
            let end_turn = ui.orders().end_turn.as_ref().map(|proposal| {
                html! {
                    <button class="end-turn" onclick={screen.sends(Event::Propose(proposal.clone()))}>
                        {&proposal.preview.button}{Icon::Arrow.draw()}
                    </button>
                }
            });
            let first = match ui.orders() {
                _ if ui.lists_its_orders() => {
                    Some(button("", Icon::List, "Orders", screen.opens(Sheet::Orders)))
                }
                orders if orders.chosen.is_empty() && orders.piece.is_none() => None,
                _ => plain("Put down", Event::Choose(Vec::new())),
            };
            (first, watch_buttons(screen).or(end_turn))
        }
    };
    html! { <><div class="first">{first}</div><div class="second">{second}</div></> }
}
