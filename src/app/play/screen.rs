//! What every part of the game screen is drawn from.

use sandtable::internal::interaction::play::{Event, Interaction, Sheet};
use yew::prelude::*;

use crate::settings::Preferences;
use crate::table::Live;

pub struct Screen<'a> {
    pub ui: &'a Interaction,
    pub send: &'a Callback<Event>,
    pub preferences: &'a Preferences,
    pub live: &'a Live,
    pub offers_the_lesson: bool,
    pub redraw: Callback<()>,
    /// Set once another tab has played on in this game.
    pub load_newer: Option<Callback<MouseEvent>>,
}

impl Screen<'_> {
    /// A click handler.
    pub fn sends(&self, event: Event) -> Callback<MouseEvent> {
        self.send.reform(move |_| event.clone())
    }

    pub fn opens(&self, sheet: Sheet) -> Callback<MouseEvent> {
        self.sends(Event::Open(sheet))
    }
}
