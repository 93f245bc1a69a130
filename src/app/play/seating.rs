//! Games for two people, and for none: handing over, sending a link, and watching the bots.

use sandtable::internal::interaction::play::{Event, Sheet};
use yew::prelude::*;

use super::Screen;
use super::dashboard::side_class;
use crate::route::Route;
use crate::share::replies_left;
use crate::widgets::{Icon, button, link};

/// It stands in for the whole page, so that no secret is even behind it.
pub fn hand_over_screen(screen: &Screen) -> Option<Html> {
    let (ui, player) = (screen.ui, screen.ui.game().player());
    let side = ui.title().side(player).name;
    (ui.is_changing_hands() && !ui.playback().is_running()).then(|| {
        html! {
            <main class={classes!("hand-over", ui.is_upside_down().then_some("upside-down"))}>
                <div class={classes!("paper", "panel", side_class(player))}>
                    <h1>{"Hand over"}</h1>
                    <p data-testid="prompt">{format!("{side} to move. The other player should look away.")}</p>
                    {button("primary large", Icon::Arrow, "Show my side", screen.sends(Event::TakeSeat))}
                    {link("", Icon::Home, "Home", Route::Home.href())}
                </div>
            </main>
        }
    })
}

pub fn send_button(screen: &Screen) -> Option<Html> {
    let game = screen.ui.game();
    let name = if game.has_opponent_joined() { "Send your move" } else { "Invite your opponent" };
    game.has_a_move_to_send()
        .then(|| button("primary", Icon::Share, name, screen.opens(Sheet::Share)))
}

/// Above the links of a game by link: whose side they open on, and what goes with them.
pub fn note_for_the_sender(screen: &Screen) -> Option<Html> {
    let game = screen.ui.game();
    let his = screen.ui.title().side(game.player().opponent()).name;
    let replies = replies_left(game).filter(|_| game.verdict().is_none());
    game.is_by_link().then(|| {
        html! {
            <div class="for-the-sender">
                <p>{"The game opens on his side: "}<b>{his}</b>{". "}{replies.clone()}</p>
                if replies.is_some() {
                    <button onclick={screen.opens(Sheet::Replies)}>{"Replies"}</button>
                }
            </div>
        }
    })
}

pub fn watch_buttons(screen: &Screen) -> Option<Html> {
    let is_watching = screen.ui.is_watching();
    let (icon, name) = if is_watching { (Icon::Pause, "Pause") } else { (Icon::Bot, "Watch") };
    let step = (!is_watching).then(|| html! { <button class="repeats" onclick={screen.sends(Event::PlayForMe)}>{"Step"}</button> });
    let watch = button("primary", icon, name, screen.sends(Event::ToggleWatching));
    screen.ui.can_be_watched().then(|| html! { <><>{step}</>{watch}</> })
}
