//! A game's rules, on their own screen or in a sheet over the game.

use gloo::utils::document;
use sandtable::internal::rulebook::{Block, HouseRules, Section, Source, Title};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static Title,
    #[prop_or_default]
    pub house_rules: HouseRules,
    /// The section to scroll to.
    #[prop_or_default]
    pub section: AttrValue,
}

fn scroll_to(section: &str) {
    if let Some(heading) = document().get_element_by_id(&format!("rule-{section}")) {
        heading.scroll_into_view();
    }
}

#[component]
pub fn RuleSections(props: &Props) -> Html {
    use_effect_with(props.section.clone(), |section| {
        // A sheet has no layout until it has opened, which happens after this effect.
        let section = section.clone();
        gloo::timers::callback::Timeout::new(0, move || scroll_to(&section)).forget();
    });
    let page = match props.title.rule_page(&props.house_rules) {
        Ok(page) => page,
        Err(fault) => return html! { <p>{fault.to_string()}</p> },
    };
    let contents = page.sections.iter().map(|&Section { id, title, .. }| {
        html! { <button onclick={move |_| scroll_to(id)}>{title}</button> }
    });
    html! {
        <article class="rules" data-game={props.title.name}>
            <p class="credit">{&page.credit}</p>
            <nav aria-label="Sections of the rules">{for contents}</nav>
            {for page.sections.iter().map(section)}
        </article>
    }
}

fn section(section: &Section) -> Html {
    html! {
        <section id={format!("rule-{}", section.id)}>
            <h2>{section.title}</h2>
            {for section.blocks.iter().map(rule_block)}
        </section>
    }
}

pub fn rule_block(block: &Block) -> Html {
    match block {
        Block::Text(source, text) => credited(*source, html! { <p>{text}</p> }),
        Block::Steps(steps) => {
            html! { <ol>{for steps.iter().map(|step| html! { <li>{step}</li> })}</ol> }
        }
        Block::Terms(terms) => {
            terms.iter().map(|(term, rest)| html! { <p><b>{term}</b>{" "}{rest}</p> }).collect()
        }
        Block::Table { source, headings, rows } => credited(*source, table(headings, rows)),
    }
}

fn table(headings: &[&str], rows: &[Vec<String>]) -> Html {
    // "10 or more" is misread if it is broken.
    let cell = |text: &String| html! { <td class={classes!((text.len() <= 10).then_some("short"))}>{text}</td> };
    let row = |cells: &Vec<String>| html! { <tr>{for cells.iter().map(cell)}</tr> };
    html! {
        <table>
            <thead><tr>{for headings.iter().map(|heading| html! { <th>{*heading}</th> })}</tr></thead>
            <tbody>{for rows.iter().map(row)}</tbody>
        </table>
    }
}

fn credited(source: Source, content: Html) -> Html {
    let mark = match source {
        Source::Article => return content,
        Source::Ruling => "Our ruling",
        Source::Supplied => "Our numbers",
    };
    html! { <div class="ours"><b class="mark">{mark}</b>{content}</div> }
}
