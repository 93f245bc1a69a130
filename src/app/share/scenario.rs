//! A scenario for a friend: writing its words, and showing them.

use sandtable::internal::engine::{Scenario, Setup};
use sandtable::internal::storage::{Store, setup_link};
use sandtable::internal::words::sentence;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::pictures::{challenge_file, left_behind};
use super::sheet::{page_for_links, ways_to_send};
use crate::storage::LocalStore;

pub fn scenario_words(scenario: &Scenario) -> Html {
    html! {
        <div class="scenario">
            <p class="secondary">{scenario.byline()}</p>
            {for scenario.paragraphs().map(|words| html! { <p>{words}</p> })}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// As the friend is to play it.
    pub setup: Setup,
}

/// What is typed is kept, so that its author can go and edit the table.
#[component]
pub fn ScenarioWriter(Props { setup }: &Props) -> Html {
    let key = format!("sandtable.desk.scenario.{}", setup.title.id);
    let kept = || serde_json::from_str::<Scenario>(&LocalStore.get(&key)?).ok();
    let draft = use_state(|| setup.scenario.clone().or_else(kept).unwrap_or_default());
    let writes = |part: fn(&mut Scenario) -> &mut String| {
        let (draft, key) = (draft.clone(), key.clone());
        Callback::from(move |text: String| {
            let mut scenario = Scenario::clone(&draft);
            *part(&mut scenario) = text;
            LocalStore.set(&key, &serde_json::to_string(&scenario).unwrap_or_default()).ok();
            draft.set(scenario);
        })
    };
    let line = |label: &str, value: &str, write: Callback<String>| {
        let oninput =
            write.reform(|it: InputEvent| it.target_unchecked_into::<HtmlInputElement>().value());
        html! { <label>{label}<input autocomplete="off" value={value.to_owned()} {oninput} /></label> }
    };
    let oninput = writes(|it| &mut it.briefing)
        .reform(|it: InputEvent| it.target_unchecked_into::<HtmlTextAreaElement>().value());
    let link = match draft.tidied() {
        Ok(scenario) => {
            let heading = scenario.as_ref().map(|it| it.title.clone()).filter(|it| !it.is_empty());
            let setup = Setup { scenario, ..setup.clone() };
            let link = setup_link(&setup, &page_for_links());
            let file = left_behind(&setup.pictures())
                .map(|note| html! { <>{challenge_file(&setup)}{note}</> });
            ways_to_send(&heading.unwrap_or(setup.title.name.into()), link, file)
        }
        Err(fault) => html! { <p class="fault" role="alert">{sentence(&fault)}</p> },
    };
    html! {
        <div class="sharing scenario-writer">
            <div class="fields">
                <p class="secondary">{"Your friend gets these words with this table, these options and the same dice."}</p>
                {line("Title", &draft.title, writes(|it| &mut it.title))}
                {line("Author", &draft.author, writes(|it| &mut it.author))}
                <label>{"Briefing"}<textarea rows="4" value={draft.briefing.clone()} {oninput} /></label>
            </div>
            {link}
        </div>
    }
}
