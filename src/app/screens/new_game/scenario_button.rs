//! The button that makes the form's set-up into a scenario for a friend.

use sandtable::internal::engine::{Mode, Setup};
use yew::prelude::*;

use crate::parts::{use_redraw, with_extras};
use crate::widgets::{Icon, Sheet, button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
}

#[component]
pub fn ScenarioButton(props: &Props) -> Html {
    let is_open = use_state(|| false);
    let set_open = is_open.setter().to_callback();
    let redraw = use_redraw();
    let setup = Setup { mode: Mode::Screen, has_own_dice: false, ..props.setup.clone() };
    html! {
        <>
            {button("", Icon::Share, "Write a scenario", set_open.reform(|_| true))}
            if *is_open {
                <Sheet title="A scenario for a friend" class="wide" on_close={set_open.reform(|()| false)}>
                    {with_extras(redraw, |extras| (extras.scenario_writer)(setup))}
                </Sheet>
            }
        </>
    }
}
