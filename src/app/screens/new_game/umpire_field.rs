//! Which umpire a game at a real table is to have.

use sandtable::internal::engine::Setup;
use sandtable::internal::referee::Detail;
use yew::prelude::*;

use crate::settings::use_preferences;
use crate::widgets::{COMBAT_CHOICES, switch};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
    /// The detail, and whether the player fights it out himself.
    pub on_change: Callback<(Detail, bool)>,
}

#[component]
pub fn UmpireField(Props { setup, on_change }: &Props) -> Html {
    let preferences = use_preferences();
    let usually = preferences.settings.fights_it_out;
    let on_detail = on_change.reform(move |detail| (detail, detail == Detail::Light && usually));
    let on_combat = on_change.reform(move |does| {
        preferences.change(|settings| settings.fights_it_out = does);
        (Detail::Light, does)
    });
    let help = match setup.detail {
        Detail::Light => {
            "You move, measure and judge. The app is the enemy, and keeps the records."
        }
        Detail::Full => {
            "The app follows every figure: it asks what you see, and says what to move."
        }
    };
    let details = [(Detail::Light, "Light"), (Detail::Full, "Full")];
    html! {
        <div class="paper options">
            <fieldset>
                <legend>{"Umpire"}</legend>
                {switch("Light or full", &details, setup.detail, &on_detail)}
                <p class="secondary">{help}</p>
                if setup.is_light() {
                    {switch("Combat", &COMBAT_CHOICES, setup.fights_it_out, &on_combat)}
                }
            </fieldset>
        </div>
    }
}
