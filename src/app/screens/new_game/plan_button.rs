//! The button that opens a table's measured plan.

use sandtable::internal::engine::Setup;
use sandtable::internal::geometry::Table;
use yew::prelude::*;

use crate::parts::{use_redraw, with_extras};
use crate::settings::use_preferences;
use crate::widgets::{Icon, Sheet, button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
    pub table: Table,
}

#[component]
pub fn PlanButton(props: &Props) -> Html {
    let is_open = use_state(|| false);
    let units = use_preferences().units_for(props.setup.title);
    let set_open = is_open.setter().to_callback();
    let redraw = use_redraw();
    html! {
        <>
            {button("", Icon::Print, "Table plan", set_open.reform(|_| true))}
            if *is_open {
                <Sheet title="Table plan" class="wide" on_close={set_open.reform(|()| false)}>
                    {with_extras(redraw, |extras| (extras.plan_before_a_game)(&props.setup, &props.table, units))}
                </Sheet>
            }
        </>
    }
}
