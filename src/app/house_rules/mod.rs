//! House rules: choosing a set for the next game, and editing it.

mod field;
mod form;
mod summary;

use sandtable::internal::engine::Setup;
use sandtable::internal::geometry::Units;
use sandtable::internal::rulebook::{HouseRules, Title};
use sandtable::internal::storage::{RuleSet, RulesEdit, RulesEditor};
use sandtable::internal::words::sentence;
pub use summary::HouseRulesSummary;
use web_sys::HtmlSelectElement;
use yew::html::Scope;
use yew::prelude::*;

use crate::browser::download_text;
use crate::drafts;
use crate::parts::{titles, with_extras};
use crate::settings::Preferences;
use crate::storage::shelf;
use crate::widgets::{Icon, Sheet, button, sends};

/// Followed by a game's id: the set last chosen for it, as it was last edited.
const CHOSEN: &str = "sandtable.desk.rules.";

pub fn last_chosen(title: &'static Title) -> RuleSet {
    let kept = drafts::read(&format!("{CHOSEN}{}", title.id));
    let kept = kept.and_then(|text| RuleSet::from_json(&text, titles()).ok());
    kept.unwrap_or_else(|| RuleSet::as_printed(title))
}

fn remember(set: &RuleSet) {
    drafts::write(format!("{CHOSEN}{}", set.title.id), set.to_json());
}

/// Chooses a game's rules for the next one.
pub fn choose_those_of(Setup { title, house_rules, .. }: &Setup) {
    let mut editor = RulesEditor::new(last_chosen(title));
    if editor.set().rules == *house_rules {
        return;
    }
    let set = RuleSet::listed_with(house_rules, title, &shelf()).unwrap_or_else(|| RuleSet {
        title,
        name: "Last game’s rules".into(),
        rules: house_rules.clone(),
    });
    if editor.apply(RulesEdit::Choose(set), &shelf()).is_ok() {
        remember(editor.set());
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static Title,
    pub on_change: Callback<HouseRules>,
}

#[derive(Clone)]
pub enum Msg {
    Edit(RulesEdit),
    Export,
    Open,
    Close,
    Redraw,
}

pub struct HouseRulesField {
    editor: RulesEditor,
    units: Units,
    notice: String,
    is_open: bool,
}

impl Component for HouseRulesField {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let title = ctx.props().title;
        let (preferences, _) = ctx.link().context::<Preferences>(Callback::noop()).unzip();
        Self {
            editor: RulesEditor::new(last_chosen(title)),
            units: preferences.unwrap_or_default().units_for(title),
            notice: String::new(),
            is_open: false,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let refusal = self.editor.refused().first().map(|refused| refused.cause.to_string());
        let set = self.editor.set();
        self.notice.clear();
        match (message, refusal) {
            (Msg::Edit(edit), _) => self.edit(edit, &ctx.props().on_change),
            (Msg::Export, None) => download_text(&set.file_name(), &set.to_json()),
            (Msg::Export, Some(cause)) => self.notice = format!("Not exported: {cause}."),
            (Msg::Open, _) => self.is_open = true,
            (Msg::Redraw, _) => {}
            (Msg::Close, cause) => {
                self.is_open = false;
                self.notice.extend(cause.map(|cause| format!("Not changed: {cause}.")));
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        html! {
            <fieldset class="house-rules">
                <legend>{"House rules"}</legend>
                <p class="secondary">{"Change any weapon, range or modifier. Each game keeps its own copy."}</p>
                <div class="row">
                    {self.chooser(link)}
                    {button("", Icon::Pencil, "Edit rules", sends(link, Msg::Open))}
                </div>
                <p role="status">{if self.is_open { "" } else { &self.notice }}</p>
                if self.is_open {
                    <Sheet title="House rules" class="wide" on_close={link.callback(|()| Msg::Close)}>
                        {with_extras(link.callback(|()| Msg::Redraw), |extras| (extras.house_rules_form)(self, link))}
                    </Sheet>
                }
            </fieldset>
        }
    }
}

impl HouseRulesField {
    fn edit(&mut self, edit: RulesEdit, on_change: &Callback<HouseRules>) {
        let before = self.editor.set().rules.clone();
        self.notice = match self.editor.apply(edit, &shelf()) {
            Ok(news) => news.unwrap_or_default(),
            Err(fault) => sentence(&fault),
        };
        let set = self.editor.set();
        remember(set);
        if set.rules != before {
            on_change.emit(set.rules.clone());
        }
    }

    fn chooser(&self, link: &Scope<Self>) -> Html {
        let chosen = self.editor.set();
        let sets = sets_to_choose_from(chosen);
        let current = sets.iter().position(|(_, set)| set == chosen);
        let current = current.or_else(|| sets.iter().position(|(_, set)| is_the_same(set, chosen)));
        let options = sets.iter().enumerate().map(|(place, (label, _))| {
            // A new element for each state, since the browser ignores `selected` once one is picked.
            let (is_chosen, value) = (Some(place) == current, place.to_string());
            html! { <option key={format!("{place} {is_chosen}")} {value} selected={is_chosen}>{label}</option> }
        });
        let options: Html = options.collect();
        let onchange = link.batch_callback(move |event: Event| {
            let place = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
            sets.get(place as usize).map(|(_, set)| Msg::Edit(RulesEdit::Choose(set.clone())))
        });
        html! { <select aria-label="House rules" {onchange}>{options}</select> }
    }
}

/// With nothing changed, a set's name does not matter.
fn is_the_same(one: &RuleSet, other: &RuleSet) -> bool {
    one.rules == other.rules && (one.name == other.name || one.rules == HouseRules::default())
}

fn sets_to_choose_from(chosen: &RuleSet) -> Vec<(String, RuleSet)> {
    let mut sets = vec![("As printed".to_owned(), RuleSet::as_printed(chosen.title))];
    let supplied = RuleSet::supplied(chosen.title).into_iter();
    sets.extend(supplied.map(|set| (format!("{} (our numbers)", set.name), set)));
    sets.extend(shelf().rule_sets(chosen.title).into_iter().map(|set| (set.name.clone(), set)));
    if !sets.iter().any(|(_, set)| is_the_same(set, chosen)) {
        sets.push((format!("{}, not kept", chosen.name), chosen.clone()));
    }
    sets
}
