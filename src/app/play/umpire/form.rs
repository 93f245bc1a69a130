//! An attack on one screen: its switches, what they add up to, and the die.

use sandtable::internal::engine::{Form, Sequel, Switch};
use sandtable::internal::interaction::play::Event;
use sandtable::internal::words::sentence;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::play::Screen;
use crate::play::question::question;
use crate::widgets::{Icon, button};

/// More buttons, or more letters on them, would take several rows and push the die off a phone.
const MOST_BUTTONS: usize = 6;
const MOST_LETTERS: usize = 40;

pub fn form(screen: &Screen, form: &Form) -> Html {
    let switches = form.switches.iter().enumerate().map(|(place, switch)| {
        let Switch { label, question, picks } = switch;
        let on_pick = screen.send.reform(move |pick| Event::Flip(place, pick));
        let labels = question.choices.iter().map(|choice| &*choice.label);
        let letters: usize = labels.clone().map(str::len).sum();
        let is_long = labels.len() > MOST_BUTTONS || letters > MOST_LETTERS;
        let control = match picks[..] {
            [pick] if is_long && !question.takes_several() => {
                list(&question.title, labels, pick, &on_pick)
            }
            _ => choices(&question.title, labels, picks, &on_pick),
        };
        html! {
            <div key={*label} class="factor">
                <span aria-hidden="true">{*label}</span>
                {control}
            </div>
        }
    });
    let sequel = match &form.sequel {
        Sequel::Question(_) => question(screen).unwrap_or_default(),
        Sequel::Nothing(why) => html! {
            <div class="question">
                <p class="asks" aria-live="polite">{(!why.is_empty()).then(|| sentence(why))}</p>
                <div class="foot">{button("primary", Icon::Check, "Done", screen.sends(Event::Submit))}</div>
            </div>
        },
    };
    html! {
        <div key={screen.ui.game().revision()} class="form" data-testid="question">
            <div class="form-head">
                <h2>{&form.heading}</h2>
                {screen.ui.game().can_call_off().then(|| button("bare", Icon::Close, "Cancel", screen.sends(Event::Undo)))}
            </div>
            <div class="switches">{for switches}</div>
            {sequel}
        </div>
    }
}

/// A question's choices in a row, with its answer pressed.
pub fn choices<'a>(
    title: &str,
    labels: impl Iterator<Item = &'a str>,
    picks: &[usize],
    on_pick: &Callback<usize>,
) -> Html {
    let buttons = labels.enumerate().map(|(pick, label)| {
        html! { <button aria-pressed={picks.contains(&pick).to_string()} onclick={on_pick.reform(move |_| pick)}>{label}</button> }
    });
    html! { <div class="switch" role="group" aria-label={title.to_owned()}>{for buttons}</div> }
}

fn list<'a>(
    title: &str,
    labels: impl Iterator<Item = &'a str>,
    pick: usize,
    on_pick: &Callback<usize>,
) -> Html {
    let options = labels
        .enumerate()
        .map(|(place, label)| html! { <option selected={place == pick}>{label}</option> });
    let onchange = on_pick.reform(|event: yew::Event| {
        let list: HtmlSelectElement = event.target_unchecked_into();
        list.selected_index().try_into().unwrap_or_default()
    });
    html! { <select aria-label={title.to_owned()} {onchange}>{for options}</select> }
}
