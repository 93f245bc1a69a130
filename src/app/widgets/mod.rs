//! Small pieces of interface that several screens use.

mod art;
mod copyable;
mod dice;
mod icon;
mod masthead;
mod rule_page;
mod sheet;

use std::ops::Deref;
use std::rc::Rc;

pub use art::{SceneryDefinitions, definitions, drawing, raw, stamp, stamped, svg_points};
pub use copyable::Copyable;
pub use dice::{card_rows, cards, chips, die, handful, handfuls, pile_picture};
pub use icon::Icon;
pub use masthead::{Masthead, logo};
pub use rule_page::{RuleSections, rule_block};
use sandtable::internal::rulebook::Tone;
pub use sheet::Sheet;
use web_sys::Element;
use yew::html::Scope;
use yew::prelude::*;

/// A property that is compared by identity, so that a large value costs nothing to pass down.
pub struct Shared<T>(pub Rc<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new(value))
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Warning => "warning",
        Tone::Danger => "danger",
    }
}

/// A click handler that sends one message.
pub fn sends<C: Component<Message: Clone>>(
    link: &Scope<C>,
    message: C::Message,
) -> Callback<MouseEvent> {
    link.callback(move |_| message.clone())
}

/// For a row of the class `swiped`. A press on the row itself is a press on the arrow at its edge.
pub fn scroll_on(event: MouseEvent) {
    let row: Element = event.target_unchecked_into();
    if row.matches(".swiped") == Ok(true) {
        row.set_scroll_left(row.scroll_left() + row.client_width() * 4 / 5);
    }
}

/// A button with an icon and a name. Narrow layouts hide the name from sight, never from readers.
pub fn button(class: &'static str, icon: Icon, name: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button {class} {onclick}>{icon.draw()}<span class="name">{name}</span></button> }
}

pub fn link(class: &'static str, icon: Icon, name: &str, href: String) -> Html {
    html! { <a class={classes!("button", class)} {href}>{icon.draw()}<span class="name">{name}</span></a> }
}

/// Each key, and what it does.
pub fn key_table(keys: impl IntoIterator<Item = (&'static str, &'static str)>) -> Html {
    let rows = keys
        .into_iter()
        .map(|(key, does)| html! { <tr><th scope="row"><kbd>{key}</kbd></th><td>{does}</td></tr> });
    html! { <table class="keys"><tbody>{for rows}</tbody></table> }
}

/// For the light umpire, in the game and on its form.
pub const COMBAT_CHOICES: [(bool, &str); 2] =
    [(false, "The game’s combat"), (true, "I fight it out myself")];

/// A row of buttons, of which one is on.
pub fn switch<T: Copy + PartialEq + 'static>(
    label: &str,
    options: &[(T, &str)],
    current: T,
    on_change: &Callback<T>,
) -> Html {
    let option = |&(value, name): &(T, &str)| {
        html! { <button aria-pressed={(value == current).to_string()} onclick={on_change.reform(move |_| value)}>{name}</button> }
    };
    html! { <div class="switch" role="group" aria-label={label.to_owned()}>{for options.iter().map(option)}</div> }
}
