//! The settings that bear on a game, and their switches.

use sandtable::internal::engine::Setup;
use sandtable::internal::geometry::Units;
use sandtable::internal::interaction::play::{Event, Tastes};
use sandtable::internal::storage::{Settings, Speed};
use yew::prelude::*;

use super::Screen;
use crate::browser::prefers_reduced_motion;
use crate::settings::Preferences;
use crate::widgets::{COMBAT_CHOICES, switch};

pub fn tastes(preferences: &Preferences, setup: &Setup) -> Tastes {
    let (title, (tips, _)) = (setup.title, setup.title.tips_for(&setup.options));
    let settings = &preferences.settings;
    Tastes {
        units: preferences.units_for(title),
        speed: if prefers_reduced_motion() { Speed::Instant } else { settings.speed },
        wants_tips: settings.tips_dismissed.iter().all(|id| id != tips),
    }
}

fn sets<T: 'static>(screen: &Screen, set: fn(&mut Settings, T)) -> Callback<T> {
    let preferences = screen.preferences.clone();
    Callback::from(move |value| preferences.change(|settings| set(settings, value)))
}

pub fn units_switch(screen: &Screen) -> Html {
    let options = [(Units::Centimetres, "Centimetres"), (Units::Inches, "Inches")];
    let on_change = sets(screen, |settings, units| settings.units = Some(units));
    switch("Units", &options, screen.ui.tastes().units, &on_change)
}

pub fn speed_switch(screen: &Screen) -> Html {
    if prefers_reduced_motion() {
        return html! { <p class="secondary">{"Your device asks for less motion, so nothing is played out."}</p> };
    }
    let options = [
        (Speed::Slow, "Slow"),
        (Speed::Normal, "Normal"),
        (Speed::Fast, "Fast"),
        (Speed::Instant, "Instant"),
    ];
    let on_change = sets(screen, |settings, speed| settings.speed = speed);
    switch("Speed", &options, screen.preferences.settings.speed, &on_change)
}

pub fn sound_switch(screen: &Screen) -> Html {
    let on_change = sets(screen, |settings, has_sound| settings.has_sound = has_sound);
    let has_sound = screen.preferences.settings.has_sound;
    switch("Sound", &[(false, "Sound off"), (true, "Sound on")], has_sound, &on_change)
}

/// It is for this game, and stands for the next.
pub fn combat_switch(screen: &Screen) -> Html {
    let (keep, send) =
        (sets(screen, |settings, does| settings.fights_it_out = does), screen.send.clone());
    let on_change = Callback::from(move |does| {
        keep.emit(does);
        send.emit(Event::FightItOut(does));
    });
    switch("Combat", &COMBAT_CHOICES, screen.ui.game().setup().fights_it_out, &on_change)
}
