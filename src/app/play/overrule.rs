//! The player as final umpire: moving any figure, setting his state, or settling an attack.

use sandtable::internal::board::{Figure, FigureId, Marker, Place};
use sandtable::internal::engine::Mode;
use sandtable::internal::interaction::play::{Event, Sheet};
use sandtable::internal::rulebook::{Change, Correction, Dial, Ruling};
use sandtable::internal::words::capitalised;
use yew::prelude::*;

use super::Screen;
use crate::table::portrait;
use crate::widgets::{Icon, button};

pub fn overrule_sheet(screen: &Screen, chosen: Option<FigureId>) -> Html {
    let (game, board) = (screen.ui.game(), &screen.ui.tabletop().board);
    if !screen.ui.can_overrule() {
        return html! { <p>{"You can overrule the game whenever it is waiting for your orders."}</p> };
    }
    let is_open_to_ruling =
        |figure: &&Figure| figure.place != Place::Away || !game.dials(figure.id).is_empty();
    let known = board.known_figures().filter(is_open_to_ruling);
    let figures = known.map(|figure| {
        let onclick = screen.opens(Sheet::Overrule(Some(figure.id)));
        html! {
            <button class="man" aria-pressed={(chosen == Some(figure.id)).to_string()} {onclick}>
                {portrait(board, figure.id)}<b>{&*figure.name}</b>
            </button>
        }
    });
    html! {
        <div class="order-list">
            <p class="secondary">{"You have the last word. The log marks each ruling."}</p>
            {unlock_button(screen, "primary")}
            <div class="men">{for figures}</div>
            {for chosen.map(|figure| rulings_on(screen, figure))}
            {attacks_to_settle(screen)}
        </div>
    }
}

pub fn unlock_button(screen: &Screen, class: &'static str) -> Option<Html> {
    let is_due = screen.ui.can_unlock() && !screen.ui.is_unlocked();
    is_due.then(|| button(class, Icon::Unlock, "Unlock the table", screen.sends(Event::Unlock)))
}

fn rulings_on(screen: &Screen, figure: FigureId) -> Html {
    let board = &screen.ui.tabletop().board;
    let rule = |name: &str, is_on: bool, change: Change| {
        let onclick = screen.sends(Event::Overrule(Ruling { figure, change }));
        html! { <button aria-pressed={is_on.to_string()} {onclick}>{name}</button> }
    };
    if board[figure].removed {
        return html! { <div class="switch">{rule("Out of action", true, Change::BringBack)}</div> };
    }
    let dials = screen.ui.game().dials(figure);
    let dials: Html = dials.iter().map(|dial| stepper(screen, figure, dial)).collect();
    if board[figure].place == Place::Away {
        return html! { <><h3>{&*board[figure].name}</h3>{dials}</> };
    }
    let state = |state: Marker| {
        let is_on = board.has(figure, state);
        let change = if is_on { Change::Clear(state) } else { Change::Set(state) };
        rule(board.pieces().marker_name(state), is_on, change)
    };
    let put =
        |name: &str, place: Place| rule(name, board[figure].place == place, Change::Move(place));
    let buildings = board.table().buildings().map(|id| put(&board.table()[id].name, Place::In(id)));
    let open_ground = match screen.ui.game().setup().mode {
        Mode::Umpire => put("In the open", Place::Unmeasured),
        Mode::Screen => {
            html! { <button onclick={screen.sends(Event::PickUp(figure))}>{"Anywhere on the table"}</button> }
        }
    };
    html! {
        <>
            <h3>{format!("{} is", board[figure].name)}</h3>
            <div class="switch">
                {for screen.ui.game().states(figure).into_iter().map(state)}
                {rule("Out of action", false, Change::KnockOut)}
            </div>
            {dials}
            <h3>{"Move to"}</h3>
            <div class="switch">{for buildings}{open_ground}</div>
        </>
    }
}

fn stepper(screen: &Screen, figure: FigureId, Dial { counter, values }: &Dial) -> Html {
    let (counter, now) = (*counter, screen.ui.tabletop().board.count(figure, *counter));
    let name = screen.ui.tabletop().board.pieces().counter_name(counter);
    let step = |sign: &str, verb: &str, value: Option<&i16>| {
        let onclick =
            value.map(|&value| screen.sends(Event::Correct(Correction { figure, counter, value })));
        let label = format!("{verb} {name}");
        html! { <button class="repeats" aria-label={label} disabled={value.is_none()} {onclick}>{sign}</button> }
    };
    html! {
        <div class="actions">
            {step("−", "Lower", values.iter().rfind(|&&value| value < now))}
            {step("+", "Raise", values.iter().find(|&&value| value > now))}
            <span>{capitalised(name)}{" "}<b>{now}</b></span>
        </div>
    }
}

fn attacks_to_settle(screen: &Screen) -> Option<Html> {
    let attacks = screen.ui.orders().attacks.iter();
    let buttons: Vec<Html> = attacks
        .map(|attack| html! { <button onclick={screen.sends(Event::Settle(attack.order.clone()))}>{&attack.preview.title}</button> })
        .collect();
    (!buttons.is_empty())
        .then(|| html! { <><h3>{"Settle an attack by other rules"}</h3>{for buttons}</> })
}
