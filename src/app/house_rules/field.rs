//! One number of the rules as a field, beside its printed value.

use sandtable::internal::geometry::Units;
use sandtable::internal::rulebook::{Knob, Setting};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::widgets::{Icon, button};

pub struct Field<'a> {
    pub knob: &'a Knob,
    pub units: Units,
    pub value: String,
    pub printed: String,
    /// Why what is typed in it was refused.
    pub fault: Option<String>,
}

impl Field<'_> {
    pub fn draw(self, on_type: Callback<String>) -> Html {
        let (id, fault_id) =
            (format!("rule-{}", self.knob.key()), format!("fault-{}", self.knob.key()));
        let is_changed = self.value != self.printed;
        let (class, unit) = match self.knob.setting {
            Setting::Length { .. } => ("number", format!(" ({})", self.units.symbol())),
            Setting::Whole { .. } => ("number", String::new()),
            Setting::Name => ("words", String::new()),
        };
        // A phone's number pad has no minus sign.
        let keys = match self.knob.setting {
            Setting::Length { .. } | Setting::Whole { min: 0.., .. } => "decimal",
            Setting::Whole { .. } | Setting::Name => "text",
        };
        let printed = self.printed.clone();
        let reset = on_type.reform(move |_| printed.clone());
        let onchange = on_type
            .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
        html! {
            <div key={id.clone()} class={classes!("knob", is_changed.then_some("changed"))}>
                <div>
                    <label for={id.clone()}>{&self.knob.label}{unit}</label>
                    <p class="secondary">{"Printed: "}{if self.printed.is_empty() { "no limit" } else { &self.printed }}</p>
                </div>
                <input
                    {id}
                    {class}
                    {onchange}
                    value={self.value}
                    inputmode={keys}
                    autocomplete="off"
                    aria-invalid={self.fault.is_some().to_string()}
                    aria-describedby={self.fault.as_ref().map(|_| fault_id.clone())}
                />
                <div class="reset">{is_changed.then(|| button("bare", Icon::Undo, &format!("Reset {}", self.knob.label), reset))}</div>
                {self.fault.map(|fault| html! { <p id={fault_id} class="fault" role="alert">{fault}</p> })}
            </div>
        }
    }
}
