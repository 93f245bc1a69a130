//! The log: every die, each modifier by name, and the result.

use sandtable::internal::board::{CardFace, Chapter, Entry, EntryKind, Fact, Side, Weight};
use sandtable::internal::chance::{Die, PlayingCard};
use sandtable::internal::engine::Game;
use sandtable::internal::interaction::play::{Interaction, Line, Volley, lines_of};
use sandtable::internal::words::{capitalised, listed};
use yew::prelude::*;

use crate::widgets::{Shared, cards, chips, die, handful};

/// So many lines are drawn at a time, which keeps a long game quick.
const PAGE: usize = 60;

#[derive(Properties)]
pub struct Props {
    pub game: Shared<Game>,
    pub viewer: Side,
    /// How many of the game's facts may be shown.
    pub shown: usize,
    /// Facts from here on came of the last order.
    pub fresh_from: usize,
    pub on_rule: Callback<String>,
}

/// The callback is made afresh for each page, and always does the same.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        let what = |it: &Self| (it.game.clone(), it.viewer, it.shown, it.fresh_from);
        what(self) == what(other)
    }
}

#[component]
pub fn Log(props: &Props) -> Html {
    let length = use_state(|| PAGE);
    let mut lines = lines_of(&props.game, 0..props.shown, props.viewer.into());
    let latest: Vec<_> = lines.by_ref().take(*length).collect();
    let is_whole = lines.next().is_none();
    let oldest = latest.last().filter(|_| !is_whole).map_or(0, |(facts, _)| facts.start);

    let mut headings = turn_headings(props).into_iter().rev().peekable();
    let mut items = Vec::new();
    for (facts, line) in &latest {
        while let Some((_, heading)) = headings.next_if(|(place, _)| *place > facts.start) {
            items.push(heading);
        }
        let class = classes!(
            weight_class(line.weight()),
            (facts.start >= props.fresh_from).then_some("fresh")
        );
        items.push(match line {
            Line::Entry(entry) => html! {
                <li key={facts.start} class={classes!("entry", class)}>{contents(entry, Some(&props.on_rule))}</li>
            },
            Line::Volley(volley) => html! {
                <li key={format!("volley {}", facts.start)} class={classes!("volley", class)}>{unfolding(volley, &props.on_rule)}</li>
            },
        });
    }
    items.extend(headings.filter(|(place, _)| *place >= oldest).map(|(_, heading)| heading));

    let longer = *length + 4 * PAGE;
    let show_more = length.setter().to_callback().reform(move |_| longer);
    html! {
        <section class="log">
            <div class="section-head"><h2>{"Dice log"}</h2><span>{"Newest first"}</span></div>
            <div class="scrolls" tabindex="0" role="group" aria-label="Dice log" data-testid="log">
                <ol>{for items}</ol>
                if !is_whole {
                    <button onclick={show_more}>{"Show earlier rolls"}</button>
                }
            </div>
        </section>
    }
}

/// Each with the place of the fact that ends its turn. Going down the page is going back in time,
/// so that is where it belongs.
fn turn_headings(Props { game, shown, .. }: &Props) -> Vec<(usize, Html)> {
    let (mut chapter, mut turn, mut headings) = (game.starting_board().chapter(), None, Vec::new());
    let mut end = |place: usize, chapter, turn| {
        let name = Chapter::turn_name(chapter, game.setup().title.words.turn, turn);
        headings.push((place, html! { <li key={place} class="turn">{name}</li> }));
    };
    for (place, fact) in game.facts().take(*shown).enumerate() {
        match fact {
            Fact::TurnBegan(next) => {
                end(place, chapter, next.saturating_sub(1));
                turn = Some(*next).filter(|_| place + 1 < *shown);
            }
            Fact::Chapter(next) => {
                end(place, chapter, next.after_turn);
                chapter = Some(next);
            }
            _ => {}
        }
    }
    turn.into_iter().for_each(|turn| end(*shown, chapter, turn));
    headings
}

/// One line, which opens to its dice.
fn unfolding(volley: &Volley, on_rule: &Callback<String>) -> Html {
    let entries = volley.entries.iter().map(|entry| {
        html! { <div class={classes!("entry", weight_class(entry.weight))}>{contents(entry, Some(on_rule))}</div> }
    });
    html! {
        <details>
            <summary><span><b class="title">{&volley.title}</b>{": "}<b>{&volley.result}{"."}</b></span></summary>
            {for entries}
        </details>
    }
}

/// Everything that the last order brought, for a screen reader.
pub(super) fn announcer(ui: &Interaction) -> Html {
    let playback = ui.playback();
    let entries = ui.game().facts().skip(playback.before_order).filter_map(Fact::entry);
    let told = entries
        .filter(|entry| ui.tabletop().board.viewer().may_read(entry) && !playback.is_running());
    html! { <div class="unseen" aria-live="polite">{told.map(in_a_sentence).collect::<String>()}</div> }
}

pub fn weight_class(weight: Weight) -> &'static str {
    match weight {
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
pub fn contents(entry: &Entry, on_rule: Option<&Callback<String>>) -> Html {
    let title = match on_rule.filter(|_| !entry.rule.is_empty()) {
        Some(on_rule) => {
            let section = entry.rule.clone();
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
