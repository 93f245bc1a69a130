//! The one form for every game's numbers, drawn from the game's own description of them.

use sandtable::internal::engine::MAX_NAME;
use sandtable::internal::rulebook::{HouseRules, Knob, Sheet, WeaponName};
use sandtable::internal::storage::{RuleSet, RulesEdit};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::html::Scope;
use yew::prelude::*;

use super::field::Field;
use super::{HouseRulesField, Msg};
use crate::storage::shelf;
use crate::widgets::{Icon, button, sends};
use sandtable::internal::words::sentence;

impl HouseRulesField {
    pub fn form(&self, link: &Scope<Self>) -> Html {
        let RuleSet { title, rules, .. } = self.editor.set();
        let (standard, current) = (title.rules.sheet(&rules.additions()), title.rules.sheet(rules));
        let printed = title.rules.sheet(&HouseRules::default()).weapons;
        let groups = current.knobs.chunk_by(|one, next| one.heading == next.heading);
        let undo = button("", Icon::Undo, "Undo", does(link, RulesEdit::Undo));
        html! {
            <div class="rules-form">
                {self.heading(link)}
                <div>{for groups.map(|group| self.group(link, group, &standard, printed.len()))}</div>
                {armoury(link, title.words.weapon, &printed, &current.weapons)}
                <div class="outcome">
                    <p role="status">{&self.notice}</p>
                    {self.editor.can_undo().then_some(undo)}
                </div>
            </div>
        }
    }

    fn heading(&self, link: &Scope<Self>) -> Html {
        let (set, namesake) = (self.editor.set(), self.editor.namesake(&shelf()));
        let rename = link.callback(|event: Event| {
            Msg::Edit(RulesEdit::Rename(event.target_unchecked_into::<HtmlInputElement>().value()))
        });
        let replace = namesake.as_ref().filter(|kept| *kept != set).map(|kept| {
            button(
                "",
                Icon::Pencil,
                &format!("Replace “{}”", kept.name),
                does(link, RulesEdit::Replace),
            )
        });
        html! {
            <>
                <label>{"Name of this set"}<input value={set.name.clone()} maxlength={MAX_NAME.to_string()} onchange={rename} /></label>
                // Those that come and go are last, so that none moves as the name loses the focus.
                <div class="actions">
                    {button("primary", Icon::Check, "Keep", does(link, RulesEdit::Keep))}
                    {button("", Icon::Download, "Export", sends(link, Msg::Export))}
                    {button("", Icon::Undo, "Reset all", does(link, RulesEdit::ResetAll))}
                    {namesake.map(|_| button("", Icon::Bin, "Delete", does(link, RulesEdit::Delete)))}
                    {replace}
                </div>
            </>
        }
    }

    fn group(
        &self,
        link: &Scope<Self>,
        knobs: &[Knob],
        standard: &Sheet,
        printed_weapons: usize,
    ) -> Html {
        let is_changed = |knob: &&Knob| standard.amount(&knob.key) != Some(&knob.value);
        let changed = knobs.iter().filter(is_changed).count();
        let fields = knobs.iter().map(|knob| {
            let refused = self.editor.refused().iter().find(|refused| refused.key == knob.key);
            let field = Field {
                knob,
                units: self.units,
                value: refused
                    .map_or_else(|| knob.value.shown(self.units), |refused| refused.typed.clone()),
                standard: standard
                    .amount(&knob.key)
                    .map(|it| it.shown(self.units))
                    .unwrap_or_default(),
                is_copied: knob.key.weapon().is_some_and(|place| place >= printed_weapons),
                fault: refused.map(|refused| sentence(&refused.cause)),
            };
            let (knob, units) = (knob.clone(), self.units);
            field.draw(
                link.callback(move |typed| Msg::Edit(RulesEdit::Type(knob.clone(), typed, units))),
            )
        });
        html! {
            <details key={knobs[0].key.to_string()}>
                <summary>{&knobs[0].heading}{" "}{(changed > 0).then(|| html! { <span class="chip">{changed}{" changed"}</span> })}</summary>
                <div class="knobs">{for fields}</div>
            </details>
        }
    }
}

fn does(link: &Scope<HouseRulesField>, edit: RulesEdit) -> Callback<MouseEvent> {
    sends(link, Msg::Edit(edit))
}

/// Adding a weapon, for a game that has a list of them.
fn armoury(
    link: &Scope<HouseRulesField>,
    noun: &str,
    printed: &[WeaponName],
    current: &[WeaponName],
) -> Option<Html> {
    let (last, place) = (&current.last()?.name, current.len());
    let onchange = link.callback(move |event: Event| {
        let like = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        Msg::Edit(RulesEdit::AddWeapon { place, like: (like.max(1) - 1) as usize })
    });
    let is_full = place >= HouseRules::MOST_WEAPONS;
    let invitation =
        if is_full { format!("At most {place} {noun}s") } else { format!("Add a {noun} like…") };
    Some(html! {
        <div class="actions">
            <>
                <select key={place} aria-label={format!("Add a {noun}")} disabled={is_full} {onchange}>
                    <option selected=true>{invitation}</option>
                    {for printed.iter().map(|weapon| html! { <option selected=false>{&weapon.name}</option> })}
                </select>
            </>
            if place > printed.len() {
                {button("", Icon::Bin, &format!("Remove {last}"), does(link, RulesEdit::RemoveWeapon(place - 1)))}
            }
        </div>
    })
}
