//! The sheets that open over the editor.

use sandtable::internal::editing::{self, Measure, Strays};
use sandtable::internal::geometry::{Table, Units};
use sandtable::internal::interaction::editor::{
    Action, BUILDINGS, Desk, Details, Entry, Event, HalfFeet, KEY_HELP, Keeping, Scaling, Sheet,
    Sizing,
};
use sandtable::internal::interaction::plan::TablePlan;
use sandtable::internal::words::counted;
use yew::prelude::*;

use super::controls::{Sender, TextField, does, enters, select};
use crate::print;
use crate::settings::use_preferences;
use crate::storage::shelf;
use crate::widgets::{self, Icon, button, switch};

pub fn sheet(sheet: &Sheet, desk: &Desk, send: &Sender) -> Html {
    let (title, contents) = match sheet {
        Sheet::Details(form) => ("Name and details", details(form, desk.units, send)),
        Sheet::New(buildings) => ("A new table", new_table(*buildings, desk, send)),
        Sheet::Size(form) => ("Table size", size(*form, desk, send)),
        Sheet::Scale(form) => ("Table size", scale(form, desk, send)),
        Sheet::Keep(form) => ("Keep this table", keeping(form, desk.table(), send)),
        Sheet::Pieces => ("Pieces", piece_list(desk, send)),
        Sheet::Plan => {
            ("Table plan", print::plan(&TablePlan::before(&desk.setup, desk.table()), desk.units))
        }
        Sheet::Keys => ("Keys", widgets::key_table(KEY_HELP)),
    };
    let class = if matches!(sheet, Sheet::Plan) { "wide" } else { "editor-sheet" };
    html! {
        <widgets::Sheet {title} {class} on_close={enters(send, Entry::Close)}>{contents}</widgets::Sheet>
    }
}

fn details(form: &Details, units: Units, send: &Sender) -> Html {
    let field = |(measure, value): (Measure, String)| {
        html! {
            <TextField
                label={format!("{} ({})", measure.label(), measure.symbol(units))}
                {value}
                is_number=true
                on_input={send.reform(move |text| Event::Sheet(Entry::Measure(measure, text)))}
                on_enter={enters(send, Entry::Apply)}
            />
        }
    };
    html! {
        <>
            {name_field(&form.name, send, enters(send, Entry::Apply))}
            <div class="measures">{for form.measures.clone().map(field)}</div>
            <p class="fault" role="alert">{form.fault.clone()}</p>
            <div class="actions">
                {button("", Icon::Target, "Place with a tap", enters(send, Entry::PlaceByTap))}
                {button("primary", Icon::Check, "Apply", enters(send, Entry::Apply))}
            </div>
        </>
    }
}

fn name_field(name: &str, send: &Sender, on_enter: Callback<()>) -> Html {
    html! {
        <TextField
            label={format!("Name (up to {} characters)", Table::MAX_NAME)}
            value={name.to_owned()}
            on_input={send.reform(|name| Event::Sheet(Entry::Name(name)))}
            {on_enter}
        />
    }
}

fn new_table(buildings: Option<u8>, desk: &Desk, send: &Sender) -> Html {
    let (size, noun) = (editing::table_size(desk.table()), desk.setup.title.words.table);
    html! {
        <>
            <p>{format!("Start again on {size}. Undo will bring this table back.")}</p>
            if let Some(count) = buildings {
                {select(&format!("Buildings in the {noun}"), (BUILDINGS, count), &|n| n.to_string(), send, Entry::Buildings)}
            } else {
                <p class="secondary">{"A generated one takes its size from the game’s options instead."}</p>
            }
            <div class="actions">
                <button onclick={enters(send, Entry::Clear)}>{"A bare table"}</button>
                {button("primary", Icon::Dice, &format!("Generate a {noun}"), enters(send, Entry::Generate))}
            </div>
        </>
    }
}

fn size(form: Sizing, desk: &Desk, send: &Sender) -> Html {
    let side = |steps| HalfFeet(steps).label(desk.units);
    let strays = form.strays(desk.draft());
    let resize = |fate| enters(send, Entry::Resize(fate));
    html! {
        <>
            <div class="measures sides">
                {select("West to east", (Sizing::WIDTHS, form.width.0), &side, send, |n| Entry::Width(HalfFeet(n)))}
                {select("North to south", (Sizing::DEPTHS, form.depth.0), &side, send, |n| Entry::Depth(HalfFeet(n)))}
            </div>
            <UnitsSwitch units={desk.units} />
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

fn scale(form: &Scaling, desk: &Desk, send: &Sender) -> Html {
    let (class, words) = match form.outcome(desk) {
        Ok(table) => {
            let (depth, share) =
                (desk.units.written(table.depth), table.width.in_mm() / desk.table().width.in_mm());
            (
                "",
                format!(
                    "North to south will be {depth}, and everything {:.0}% of its size.",
                    share * 100.0
                ),
            )
        }
        Err(fault) => ("fault", fault),
    };
    html! {
        <>
            <p class="secondary">{"The picture and every piece grow or shrink together."}</p>
            <TextField
                label={format!("West to east ({})", desk.units.symbol())}
                value={form.width.clone()}
                is_number=true
                on_input={send.reform(|width| Event::Sheet(Entry::Span(width)))}
                on_enter={enters(send, Entry::Apply)}
            />
            <p {class} role="status">{words}</p>
            <div class="actions">
                {button("", Icon::Bin, "Remove the picture", enters(send, Entry::RemovePicture))}
                {button("primary", Icon::Check, "Apply", enters(send, Entry::Apply))}
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct UnitsProps {
    units: Units,
}

#[component]
fn UnitsSwitch(props: &UnitsProps) -> Html {
    let preferences = use_preferences();
    let on_change =
        Callback::from(move |units| preferences.change(|settings| settings.units = Some(units)));
    let options = [(Units::Centimetres, "Centimetres"), (Units::Inches, "Inches")];
    switch("Units", &options, props.units, &on_change)
}

fn keeping(form: &Keeping, table: &Table, send: &Sender) -> Html {
    let other_name = form.other_name(table, &shelf().tables());
    let keep = send.reform(|()| Event::Sheet(Entry::Keep(shelf().tables())));
    html! {
        <>
            {name_field(&form.name, send, keep.clone())}
            <p class="secondary" role="status">{match &other_name {
                Some(name) => format!("You have a table of this name. Replace it, or keep this one as “{name}”."),
                None => "It stays in this browser, and is listed when you start a game.".into(),
            }}</p>
            <p class="fault" role="alert">{form.fault.clone()}</p>
            <div class="actions">
                {other_name.is_some().then(|| button("", Icon::Bin, "Replace", enters(send, Entry::Replace)))}
                {button("primary", Icon::Download, if other_name.is_some() { "Keep both" } else { "Keep" }, keep.reform(drop))}
            </div>
        </>
    }
}

fn piece_list(desk: &Desk, send: &Sender) -> Html {
    let table = desk.table();
    let item = |id| {
        html! {
            <button onclick={does(send, Action::Choose(Some(id)))}>
                {editing::heading(&table[id])}
                <span class="secondary">{editing::description(&table[id], desk.units)}</span>
            </button>
        }
    };
    html! {
        <div class="piece-list">
            <p>{format!("{} of at most {}.", counted(table.terrain.len(), "piece", "pieces"), Table::MAX_PIECES)}</p>
            {for desk.draft().in_order().into_iter().map(item)}
        </div>
    }
}
