//! The screens and sheets that no first move passes through. They are one part of the download.

use sandtable::internal::engine::Setup;
use sandtable::internal::geometry::{PictureId, Table, Units};
use sandtable::internal::interaction::plan::TablePlan;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError as NotFetched, wasm_split};
use yew::html::Scope;
use yew::prelude::*;

use super::{EXTRAS, Part};
use crate::house_rules::HouseRulesField;
use crate::pictures::TokenForm;
use crate::route::Route;
use crate::share::ScenarioWriter;
use crate::widgets::{Icon, button};
use crate::{play, print, screens};

/// The only ways into them.
pub struct Extras {
    /// Or what is wrong with the address.
    pub screen: fn(Route) -> Result<Html, String>,
    pub game_sheet: fn(&play::Screen) -> Option<Html>,
    pub result: fn(&play::Screen) -> Html,
    pub plan_before_a_game: fn(&Setup, &Table, Units) -> Html,
    pub scenario_writer: fn(Setup) -> Html,
    pub token_form: fn(Option<PictureId>, Callback<Option<PictureId>>) -> Html,
    pub house_rules_form: fn(&HouseRulesField, &Scope<HouseRulesField>) -> Html,
}

#[wasm_split(extras, fallible)]
pub fn fetch() -> Result<&'static Extras, NotFetched> {
    Ok(&Extras {
        screen: screens::extra_screen,
        game_sheet: play::extra_sheet,
        result: play::result::result,
        plan_before_a_game: |setup, table, units| {
            print::plan(&TablePlan::before(setup, table), units)
        },
        scenario_writer: |setup| html! { <ScenarioWriter {setup} /> },
        token_form: |token, on_change| html! { <TokenForm {token} {on_change} /> },
        house_rules_form: HouseRulesField::form,
    })
}

/// Until they have arrived it says so instead, and then asks to be drawn again.
pub fn with_extras(redraw: Callback<()>, draw: impl FnOnce(&Extras) -> Html) -> Html {
    EXTRAS.get().map_or_else(|| html! { <Fetching on_arrival={redraw} /> }, draw)
}

#[hook]
pub fn use_redraw() -> Callback<()> {
    let component = use_force_update();
    Callback::from(move |()| component.force_update())
}

#[derive(PartialEq, Properties)]
struct Props {
    on_arrival: Callback<()>,
}

#[component]
fn Fetching(props: &Props) -> Html {
    let has_failed = use_state(|| false);
    let set_failed = has_failed.setter().to_callback();
    let (on_arrival, on_failure) = (props.on_arrival.clone(), set_failed.reform(|()| true));
    use_effect_with(*has_failed, |&has_failed| {
        if !has_failed {
            spawn_local(async move {
                Part::Extras.fetch().await.map_or(on_failure, |()| on_arrival).emit(());
            });
        }
    });
    html! {
        <div class="awaited paper">
            if *has_failed {
                <p role="alert">{"This could not load. Check the connection."}</p>
                {button("primary", Icon::Replay, "Try again", set_failed.reform(|_| false))}
            } else {
                <p role="status" class="secondary fetching">{"Loading…"}</p>
            }
        </div>
    }
}
