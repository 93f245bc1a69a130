//! The log: every die, each modifier by name, and the result.

use std::cmp::Reverse;

use sandtable::internal::arrange::Arrange;
use sandtable::internal::board::{CardFace, Chapter, Entry, EntryKind, Fact, Side, Viewer, Weight};
use sandtable::internal::chance::{Die, PlayingCard};
use sandtable::internal::engine::Game;
use sandtable::internal::words::{capitalised, listed};
use yew::prelude::*;

use crate::widgets::{Shared, cards, chips, die, handful};
use sandtable::internal::rulebook::Words;

/// So many lines are drawn at a time, which keeps a long game quick.
const PAGE: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Shared<Game>,
    pub viewer: Side,
    /// How many of the game's facts may be shown.
    pub shown: usize,
    /// Facts from here on came of the last order.
    pub fresh_from: usize,
    pub on_rule: Callback<AttrValue>,
}

#[component]
pub fn Log(props: &Props) -> Html {
    let length = use_state(|| PAGE);
    let facts: Vec<&Fact> = props.game.facts().take(props.shown).collect();
    let turn_heading = |number: usize, turn: u16| {
        let chapter = facts[..number].iter().rev().find_map(|fact| match fact {
            Fact::Chapter(chapter) => Some(chapter),
            _ => None,
        });
        let chapter = chapter.or(props.game.starting_board().chapter());
        let name = Chapter::turn_name(chapter, props.game.setup().title.words.turn, turn);
        html! { <li key={number} class="turn">{name}</li> }
    };
    let mut lines = facts.iter().enumerate().rev().filter_map(|(number, fact)| match fact {
        // Going down the page is going back in time, so what follows is the turn before.
        Fact::TurnBegan(turn) => Some(turn_heading(number, turn.saturating_sub(1))),
        Fact::Chapter(chapter) => Some(turn_heading(number, chapter.after_turn)),
        Fact::Noted(entry) if Viewer::from(props.viewer).may_read(entry) => {
            let class = classes!(
                "entry",
                weight_class(entry),
                (number >= props.fresh_from).then_some("fresh")
            );
            Some(html! { <li key={number} {class}>{contents(entry, Some(&props.on_rule))}</li> })
        }
        _ => None,
    });
    let this_turn = match facts.last() {
        Some(Fact::TurnBegan(_)) => None,
        _ => facts.iter().rev().find_map(|fact| match fact {
            Fact::TurnBegan(turn) => Some(turn_heading(facts.len(), *turn)),
            _ => None,
        }),
    };
    let latest: Vec<Html> = this_turn.into_iter().chain(lines.by_ref().take(*length)).collect();
    let show_more = length.setter().to_callback().reform({
        let longer = *length + 4 * PAGE;
        move |_| longer
    });
    html! {
        <section class="log">
            <div class="section-head"><h2>{"Dice log"}</h2><span>{"Newest first"}</span></div>
            <div class="scrolls" tabindex="0" role="group" aria-label="Dice log" data-testid="log">
                <ol>{for latest}</ol>
                if lines.next().is_some() {
                    <button onclick={show_more}>{"Show earlier rolls"}</button>
                }
            </div>
        </section>
    }
}

pub fn weight_class(entry: &Entry) -> &'static str {
    match entry.weight {
        Weight::Routine => "routine",
        Weight::Notable => "notable",
        Weight::TurningPoint => "turning-point",
    }
}

fn outcome(entry: &Entry) -> Html {
    match (entry.working.as_str(), entry.result.as_str()) {
        ("", "") => Html::default(),
        (working, "") => html! { <p>{working}{"."}</p> },
        ("", result) => html! { <p><b>{capitalised(result)}{"."}</b></p> },
        (working, result) if entry.throw.is_none() => {
            html! { <p>{working}{". "}{capitalised(result)}{"."}</p> }
        }
        (working, result) => html! { <p>{working}{": "}<b>{result}{"."}</b></p> },
    }
}

/// With `on_rule`, the title is a button that opens the rule behind the entry.
pub fn contents(entry: &Entry, on_rule: Option<&Callback<AttrValue>>) -> Html {
    let title = match on_rule.filter(|_| !entry.rule.is_empty()) {
        Some(on_rule) => {
            let section = AttrValue::from(entry.rule.clone());
            let onclick = on_rule.reform(move |_| section.clone());
            html! { <button class="title" title="Read the rule" {onclick}>{&entry.title}</button> }
        }
        None => html! { <p class="title">{&entry.title}</p> },
    };
    // Where the cards themselves are shown, a die would only repeat them.
    let throw =
        entry.throw.filter(|throw| !matches!(throw.die, Die::Hand { .. }) || entry.fell.is_empty());
    html! {
        <>
            {for throw.map(|throw| die(throw, entry.side))}
            <div class="words">
                if entry.kind == EntryKind::Overruling {
                    <span class="chip overruled">{"Ruling by hand"}</span>
                }
                {title}
                {handful(entry)}
                {chips(&entry.modifiers)}
                {outcome(entry)}
                {cards(&entry.cards)}
            </div>
        </>
    }
}

/// The three entries that matter most, a line to each.
pub fn gist_of(entries: &[Entry], words: &Words) -> Html {
    let mut kept: Vec<(usize, &Entry)> = entries.iter().enumerate().collect();
    kept.dedup_by(|(_, next), (_, last)| {
        (&next.title, &next.result, &next.cards) == (&last.title, &last.result, &last.cards)
    });
    // What came of the order's own attack is never pushed out by the reply to it.
    let attack = entries.first().and_then(|entry| entry.clash);
    let of_the_attack = kept.iter().take(3).take_while(|(_, entry)| {
        attack.is_some() && entry.clash.is_none_or(|clash| Some(clash) == attack)
    });
    let upshot = of_the_attack.map(|&(number, entry)| (entry.weight, number)).max();
    kept.arrange_by_key(|&(number, entry)| {
        Reverse((upshot == Some((entry.weight, number)), entry.weight, number))
    });
    kept.truncate(3);
    kept.arrange_by_key(|(number, _)| *number);
    let lines = kept
        .into_iter()
        .map(|(_, entry)| html! { <p class={weight_class(entry)}>{gist(entry, words)}</p> });
    html! { <div class="gist" aria-hidden="true">{for lines}</div> }
}

fn gist(entry: &Entry, words: &Words) -> Html {
    let found: Vec<String> = entry
        .cards
        .iter()
        .filter_map(|card| match card {
            CardFace::Named(name) => Some(name.clone()),
            CardFace::Down | CardFace::Blank | CardFace::Of(..) | CardFace::Playing(_) => None,
        })
        .collect();
    let outcome = match (found.is_empty(), entry.cards.contains(&CardFace::Blank)) {
        (false, _) => listed(&found, "and"),
        (true, true)
            if entry.cards.iter().all(|card| *card == CardFace::Blank) && entry.throw.is_some() =>
        {
            words.blank_draw.into()
        }
        (true, _) => entry.result.clone(),
    };
    html! { <>{&entry.title}{if outcome.is_empty() { "" } else { ": " }}<b>{outcome}</b></> }
}

pub fn in_a_sentence(entry: &Entry) -> String {
    let mut parts = vec![entry.title.clone()];
    if entry.weight > Weight::Routine {
        parts.extend(entry.throw.map(|throw| match throw.die {
            Die::Hand { .. } => listed(
                &Vec::from_iter(entry.fell.iter().map(|&card| PlayingCard(card).to_string())),
                "and",
            ),
            die => format!("Rolled {}", die.label(throw.face)),
        }));
        parts.extend(
            entry
                .modifiers
                .iter()
                .map(|modifier| format!("{} {}", modifier.name, modifier.amount())),
        );
    }
    parts.push(capitalised(&entry.result));
    parts.extend(entry.cards.iter().map(CardFace::label));
    parts.iter().filter(|part| !part.is_empty()).map(|part| format!("{part}. ")).collect()
}
