//! The one form for every game's numbers, drawn from the game's own description of them.

use sandtable::internal::record::{MAX_NAME, RuleSet};
use sandtable::internal::rules::{HouseRules, Knob};
use sandtable::internal::table::Units;
use sandtable::internal::words::capitalised;
use serde_json::Value;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::html::Scope;
use yew::prelude::*;

use super::field::Field;
use super::{UNNAMED, as_printed};
use crate::browser::download_text;
use crate::settings::Preferences;
use crate::storage::SHELF;
use crate::widgets::{Icon, button, sends};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub set: RuleSet,
    pub on_change: Callback<RuleSet>,
}

#[derive(Clone)]
pub enum Msg {
    Typed(Knob, String),
    Rename(String),
    AddWeapon { place: usize, like: usize },
    RemoveWeapon(usize),
    ResetAll,
    Keep,
    Export,
    Delete,
}

/// What is in a field that has been refused, and why.
struct Refused {
    pointer: String,
    typed: String,
    cause: String,
}

pub struct RulesForm {
    units: Units,
    refused: Vec<Refused>,
    notice: String,
}

impl Component for RulesForm {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (preferences, _) = ctx.link().context::<Preferences>(Callback::noop()).unzip();
        let units = preferences.unwrap_or_default().units_for(ctx.props().set.title);
        Self { units, refused: Vec::new(), notice: String::new() }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let mut set = ctx.props().set.clone();
        self.notice.clear();
        match message {
            Msg::Typed(knob, typed) => self.read(&mut set, &knob, typed),
            Msg::Rename(name) if name.trim().is_empty() => set.name = UNNAMED.into(),
            Msg::Rename(name) => set.name = name.trim().into(),
            Msg::AddWeapon { place, like } => set.rules.add_weapon(place, like),
            Msg::RemoveWeapon(place) => set.rules.remove_weapon(place),
            Msg::ResetAll => (set, self.refused) = (as_printed(set.title), Vec::new()),
            Msg::Keep => {
                self.notice = match SHELF.keep_rule_set(&set) {
                    Ok(()) => format!("Kept as “{}”.", set.name),
                    Err(fault) => format!("Not kept: {fault}."),
                };
            }
            Msg::Export => download_text(&set.file_name(), &set.to_json()),
            Msg::Delete => {
                SHELF.discard_rule_set(&set);
                self.notice =
                    "Deleted. Its numbers stay in the form, so Keep brings it back.".into();
            }
        }
        match (set.title.numbers)(&set.rules) {
            Ok(_) => ctx.props().on_change.emit(set),
            Err(fault) => self.notice = format!("{}.", capitalised(&fault.to_string())),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let RuleSet { title, rules, .. } = &ctx.props().set;
        let numbers = |rules: &HouseRules| (title.numbers)(rules).unwrap_or_default();
        let (printed, current, knobs) =
            (numbers(&rules.additions()), numbers(rules), (title.knobs)(rules));
        let groups = knobs.chunk_by(|one, next| one.group == next.group);
        html! {
            <div class="rules-form">
                {heading(ctx)}
                <p role="status">{&self.notice}</p>
                <div>{for groups.map(|group| self.group(ctx.link(), group, &printed, &current))}</div>
                {armoury(ctx.link(), &numbers(&HouseRules::default()), &current)}
            </div>
        }
    }
}

impl RulesForm {
    fn read(&mut self, set: &mut RuleSet, knob: &Knob, typed: String) {
        self.refused.retain(|refused| refused.pointer != knob.pointer);
        match set.rules.with(set.title, knob, &typed, self.units) {
            Ok(rules) => set.rules = rules,
            Err(fault) => {
                let cause = format!("{}.", capitalised(&fault.to_string()));
                self.refused.push(Refused { pointer: knob.pointer.clone(), typed, cause });
            }
        }
    }

    fn group(&self, link: &Scope<Self>, knobs: &[Knob], printed: &Value, current: &Value) -> Html {
        let is_changed =
            |knob: &&Knob| printed.pointer(&knob.pointer) != current.pointer(&knob.pointer);
        let changed = knobs.iter().filter(is_changed).count();
        let fields = knobs.iter().map(|knob| {
            let refused = self.refused.iter().find(|refused| refused.pointer == knob.pointer);
            let field = Field {
                knob,
                units: self.units,
                value: refused.map_or_else(
                    || knob.shown(current, self.units),
                    |refused| refused.typed.clone(),
                ),
                printed: knob.shown(printed, self.units),
                fault: refused.map(|refused| refused.cause.as_str()),
            };
            let knob = knob.clone();
            field.draw(link.callback(move |typed| Msg::Typed(knob.clone(), typed)))
        });
        html! {
            <details key={knobs[0].pointer.clone()}>
                <summary>{&knobs[0].group}{" "}{(changed > 0).then(|| html! { <span class="chip">{changed}{" changed"}</span> })}</summary>
                <div class="knobs">{for fields}</div>
            </details>
        }
    }
}

fn heading(ctx: &Context<RulesForm>) -> Html {
    let (set, link) = (&ctx.props().set, ctx.link());
    let rename = link.callback(|event: Event| {
        Msg::Rename(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let kept = SHELF.rule_sets(set.title).into_iter().find(|kept| kept.name == set.name);
    let replaces = kept.as_ref().is_some_and(|kept| kept != set);
    html! {
        <>
            <label>{"Name of this set"}<input value={set.name.clone()} maxlength={MAX_NAME.to_string()} onchange={rename} /></label>
            <div class="actions">
                {button("primary", Icon::Check, if replaces { "Keep the changes" } else { "Keep" }, sends(link, Msg::Keep))}
                {button("", Icon::Download, "Export", sends(link, Msg::Export))}
                {button("", Icon::Undo, "Reset all", sends(link, Msg::ResetAll))}
                {kept.map(|_| button("", Icon::Bin, "Delete", sends(link, Msg::Delete)))}
            </div>
        </>
    }
}

/// Adding a weapon, for a game that has a list of them.
fn armoury(link: &Scope<RulesForm>, printed: &Value, current: &Value) -> Option<Html> {
    let (printed, current) = (HouseRules::weapons(printed), HouseRules::weapons(current));
    let ((_, last), place) = (current.last()?, current.len());
    let onchange = link.callback(move |event: Event| {
        let like = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        Msg::AddWeapon { place, like: (like.max(1) - 1) as usize }
    });
    Some(html! {
        <div class="actions">
            <>
                <select key={place} aria-label="Add a weapon" disabled={place >= HouseRules::MOST_WEAPONS} {onchange}>
                    <option selected=true>{"Add a weapon like…"}</option>
                    {for printed.iter().map(|(_, name)| html! { <option selected=false>{name}</option> })}
                </select>
            </>
            if place > printed.len() {
                {button("", Icon::Bin, &format!("Remove {last}"), sends(link, Msg::RemoveWeapon(place - 1)))}
            }
        </div>
    })
}
