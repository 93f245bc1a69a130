//! The sheets that open over the editor.

use std::ops::RangeInclusive;

use sandtable::internal::editing::{self, Measure, Strays};
use sandtable::internal::geometry::{Table, Units};
use sandtable::internal::words::counted;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::html::Scope;
use yew::prelude::*;

use super::actions::Action;
use super::form::{Field, HALF_FOOT};
use super::{Editor, Msg, does, keys};
use crate::print;
use crate::widgets::{Icon, Sheet, button, switch};

#[derive(Clone, Copy, PartialEq)]
pub enum Open {
    Details,
    New,
    Size,
    Keep,
    Pieces,
    Plan,
    Keys,
}

impl Editor {
    pub(super) fn open_sheet(&self, link: &Scope<Self>) -> Option<Html> {
        let sheet = self.sheet?;
        let (title, contents) = match sheet {
            Open::Details => ("Name and details", self.details(link)),
            Open::New => ("A new table", self.new_table(link)),
            Open::Size => ("Table size", self.size(link)),
            Open::Keep => ("Keep this table", self.keeping(link)),
            Open::Pieces => ("Pieces", self.piece_list(link)),
            Open::Plan => ("Table plan", print::plan(self.draft.table(), self.units())),
            Open::Keys => ("Keys", keys::help()),
        };
        let class = if sheet == Open::Plan { "wide" } else { "editor-sheet" };
        let on_close = link.callback(|()| Msg::Act(Action::Close));
        Some(html! { <Sheet {title} {class} {on_close}>{contents}</Sheet> })
    }

    fn details(&self, link: &Scope<Self>) -> Html {
        let field = |measure: Measure| {
            let label = format!("{} ({})", measure.label(), measure.symbol(self.units()));
            self.input(link, Field::Measure(measure), label)
        };
        html! {
            <>
                {self.input(link, Field::Name, format!("Name (up to {} characters)", Table::MAX_NAME))}
                <div class="measures">{for Measure::ALL.map(field)}</div>
                {self.fault()}
                <div class="actions">
                    {button("", Icon::Target, "Place with a tap", does(link, Action::PlaceByTap))}
                    {button("primary", Icon::Check, "Apply", does(link, Action::ApplyDetails))}
                </div>
            </>
        }
    }

    fn new_table(&self, link: &Scope<Self>) -> Html {
        let size = editing::table_size(self.draft.table());
        html! {
            <>
                <p>{format!("Start again on {size}. Undo will bring this table back.")}</p>
                if self.builds_villages() {
                    {self.select(link, Field::Buildings, "Buildings in the village", 2..=12, &|n| n.to_string())}
                } else {
                    <p class="secondary">{"A generated one takes its size from the game’s options instead."}</p>
                }
                <div class="actions">
                    <button onclick={does(link, Action::Clear)}>{"A bare table"}</button>
                    {button("primary", Icon::Dice, &format!("Generate a {}", self.setup.title.words.table), does(link, Action::Generate))}
                </div>
            </>
        }
    }

    fn size(&self, link: &Scope<Self>) -> Html {
        let side = |half_feet: i32| {
            let half = if half_feet % 2 == 1 { "½" } else { "" };
            format!("{}{half} ft ({})", half_feet / 2, self.units().label(HALF_FOOT * half_feet))
        };
        let (width, depth) = self.form.table_size();
        let strays = self.draft.strays(width, depth);
        let resize = |fate| does(link, Action::ResizeTable(fate));
        html! {
            <>
                <div class="measures sides">
                    {self.select(link, Field::TableWidth, "West to east", 2..=12, &side)}
                    {self.select(link, Field::TableDepth, "North to south", 2..=8, &side)}
                </div>
                {self.units_switch()}
                <p role="status">{match strays {
                    0 => "Every piece stays where it is.".into(),
                    _ => format!("{} would be left off the table.", counted(strays, "piece", "pieces")),
                }}</p>
                <div class="actions">
                    if strays == 0 {
                        {button("primary", Icon::Check, "Apply", resize(Strays::MoveIn))}
                    } else {
                        {button("", Icon::Bin, "Delete them", resize(Strays::Delete))}
                        {button("primary", Icon::Check, "Move them in", resize(Strays::MoveIn))}
                    }
                </div>
            </>
        }
    }

    fn units_switch(&self) -> Html {
        let preferences = self.preferences.clone();
        let on_change = Callback::from(move |units| {
            preferences.change(|settings| settings.units = Some(units))
        });
        let options = [(Units::Centimetres, "Centimetres"), (Units::Inches, "Inches")];
        switch("Units", &options, self.units(), &on_change)
    }

    fn keeping(&self, link: &Scope<Self>) -> Html {
        let free_name = self.free_name();
        let is_taken = free_name != self.typed_name();
        let note = if is_taken {
            format!("You have a table of this name. Replace it, or keep this one as “{free_name}”.")
        } else {
            "It stays in this browser, and is listed when you start a game.".into()
        };
        html! {
            <>
                {self.input(link, Field::Name, format!("Name (up to {} characters)", Table::MAX_NAME))}
                <p class="secondary" role="status">{note}</p>
                {self.fault()}
                <div class="actions">
                    {is_taken.then(|| button("", Icon::Bin, "Replace", does(link, Action::Replace)))}
                    {button("primary", Icon::Download, if is_taken { "Keep both" } else { "Keep" }, does(link, Action::Keep))}
                </div>
            </>
        }
    }

    fn piece_list(&self, link: &Scope<Self>) -> Html {
        let table = self.draft.table();
        let item = |id| {
            html! {
                <button onclick={does(link, Action::Choose(Some(id)))}>
                    {editing::heading(&table[id])}
                    <span class="secondary">{editing::description(&table[id], self.units())}</span>
                </button>
            }
        };
        html! {
            <div class="piece-list">
                <p>{format!("{} of at most {}.", counted(table.terrain.len(), "piece", "pieces"), Table::MAX_PIECES)}</p>
                {for self.draft.in_order().into_iter().map(item)}
            </div>
        }
    }

    /// Enter submits the sheet.
    fn input(&self, link: &Scope<Self>, field: Field, label: String) -> Html {
        let oninput = link.callback(move |event: InputEvent| {
            Msg::Typed(field, event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let submit =
            if self.sheet == Some(Open::Keep) { Action::Keep } else { Action::ApplyDetails };
        let onkeydown = link.batch_callback(move |key: KeyboardEvent| {
            (key.key() == "Enter" && !key.is_composing()).then(|| {
                // Or the same press would work the button that gets the focus back.
                key.prevent_default();
                Msg::Act(submit)
            })
        });
        let is_name = field == Field::Name;
        html! {
            <label>
                {label}
                <input
                    value={self.form.text(field).to_owned()}
                    inputmode={if is_name { "text" } else { "decimal" }}
                    autofocus={is_name}
                    autocomplete="off"
                    onfocus={|focus: FocusEvent| focus.target_unchecked_into::<HtmlInputElement>().select()}
                    {oninput}
                    {onkeydown}
                />
            </label>
        }
    }

    fn select(
        &self,
        link: &Scope<Self>,
        field: Field,
        label: &str,
        values: RangeInclusive<i32>,
        name: &dyn Fn(i32) -> String,
    ) -> Html {
        let onchange = link.callback(move |event: Event| {
            Msg::Typed(field, event.target_unchecked_into::<HtmlSelectElement>().value())
        });
        let option = |number: i32| {
            let value = number.to_string();
            let selected = value == self.form.text(field);
            html! { <option {selected} {value}>{name(number)}</option> }
        };
        html! { <label>{label}<select {onchange}>{for values.map(option)}</select></label> }
    }

    fn fault(&self) -> Html {
        html! { <p class="fault" role="alert">{self.form.fault.clone()}</p> }
    }
}
