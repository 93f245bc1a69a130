//! One number of the rules as a field, beside its standard value.

use sandtable::internal::geometry::Units;
use sandtable::internal::rulebook::{Knob, Setting, Source};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::widgets::{Icon, button};

pub struct Field<'a> {
    pub knob: &'a Knob,
    pub units: Units,
    pub value: String,
    pub standard: String,
    /// Whether it belongs to an added weapon.
    pub is_copied: bool,
    /// Why what is typed in it was refused.
    pub fault: Option<String>,
}

impl Field<'_> {
    pub fn draw(self, on_type: Callback<String>) -> Html {
        let (id, fault_id) =
            (format!("rule-{}", self.knob.key), format!("fault-{}", self.knob.key));
        let is_changed = self.value != self.standard;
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
        let whose = match self.knob.source {
            _ if self.is_copied => "Copied: ",
            Source::Article => "Printed: ",
            Source::Ruling | Source::Supplied => "Ours: ",
        };
        let standard = self.standard.clone();
        let reset = on_type.reform(move |_| standard.clone());
        let onchange = on_type
            .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
        html! {
            <div key={id.clone()} class={classes!("knob", is_changed.then_some("changed"))}>
                <div>
                    <label for={id.clone()}>{&self.knob.label}{unit}</label>
                    <p class="secondary">{whose}{if self.standard.is_empty() { "no limit" } else { &self.standard }}</p>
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
