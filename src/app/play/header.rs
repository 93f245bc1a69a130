//! The bar with the game's name, and the tools.

use sandtable::internal::interaction::play::{Drawer, Event, Mode, Sheet};
use yew::prelude::*;

use super::Screen;
use crate::widgets::{Icon, button, logo};

pub fn header(screen: &Screen) -> Html {
    let ui = screen.ui;
    let is_measuring = matches!(ui.mode(), Mode::Measuring(_));
    let drawer = |drawer, icon: Icon, name: &str| {
        let is_open = (ui.drawer() == Some(drawer)).to_string();
        html! {
            <button class="tool off-desktop" aria-expanded={is_open} onclick={screen.sends(Event::Toggle(drawer))}>
                {icon.draw()}<span class="name">{name}</span>
            </button>
        }
    };
    html! {
        <header class="bar">
            {logo()}
            {button("bare menu", Icon::Menu, "Menu", screen.opens(Sheet::Menu))}
            <div class="titles">
                <h1>{ui.game().heading()}</h1>
                <p class="progress">{ui.scene().progress.first().cloned()}</p>
            </div>
            {undo_button(screen, "on-desktop")}
            {redo_button(screen, "on-desktop")}
            <button class="tool tape" aria-pressed={is_measuring.to_string()} onclick={screen.sends(Event::ToggleTape)}>
                {Icon::Tape.draw()}<span class="name">{"Tape"}</span>
            </button>
            {drawer(Drawer::Force, Icon::People, "Force")}
            {drawer(Drawer::Log, Icon::Log, "Log")}
            {button("tool on-tablet", Icon::TurnRound, "Turn round", screen.sends(Event::TurnRound))}
            {button("on-desktop", Icon::Book, "Rules", screen.opens(Sheet::Rules(String::new())))}
            {button("on-desktop", Icon::Share, "Share", screen.opens(Sheet::Share))}
        </header>
    }
}

pub fn undo_button(screen: &Screen, class: &'static str) -> Html {
    let can_undo = screen.ui.can_undo();
    history_button(screen, class, (Icon::Undo, "Undo", Event::Undo), can_undo)
}

pub fn redo_button(screen: &Screen, class: &'static str) -> Html {
    history_button(screen, class, (Icon::Redo, "Redo", Event::Redo), screen.ui.can_redo())
}

fn history_button(
    screen: &Screen,
    class: &'static str,
    (icon, name, event): (Icon, &str, Event),
    is_enabled: bool,
) -> Html {
    html! {
        <button class={classes!("undo", class)} disabled={!is_enabled} onclick={screen.sends(event)}>
            {icon.draw()}<span class="name">{name}</span>
        </button>
    }
}
