//! What has just happened: the last rolls, or with the light umpire a large card.

use sandtable::internal::board::{Entry, EntryKind, Weight};
use sandtable::internal::interaction::play::{
    Drawer, Event, Interaction, Line, on_the_card, turn_just_begun,
};
use sandtable::internal::words::{capitalised, colon_after};
use yew::prelude::*;

use crate::play::Screen;
use crate::play::log::contents;
use crate::widgets::{Icon, cards, die, pile_picture};

/// A result of so many letters fits one line in the largest type.
const BRIEF: usize = 11;

pub fn latest(screen: &Screen) -> Html {
    let ui = screen.ui;
    let picture = match &ui.scene().pile {
        Some(pile) => html! { <>{pile_picture()}{format!("{} cards", pile.cards)}</> },
        None => Icon::List.draw(),
    };
    html! {
        <div class="latest">
            {if ui.game().setup().is_light() { card(ui) } else { last_rolls(ui) }}
            <button key="log" aria-expanded={ui.drawer().is_some().to_string()} onclick={screen.sends(Event::Toggle(Drawer::Log))}>
                {picture}<span class="secondary">{" Log"}</span>
            </button>
        </div>
    }
}

fn last_rolls(ui: &Interaction) -> Html {
    let is_worth_showing = |entry: &&Entry| {
        entry.kind != EntryKind::Instruction
            && (entry.throw.is_some() || entry.weight > Weight::Routine)
    };
    let latest = ui.game().log().rev().filter(is_worth_showing).take(4);
    let mut latest = latest.map(|entry| html! { <div class="entry">{contents(entry, None)}</div> });
    html! {
        <div key={ui.game().revision()} class="entries">
            {latest.next()}
            <div class="earlier">{for latest}</div>
        </div>
    }
}

/// It turns over whenever something has happened. The last line is the large one.
fn card(ui: &Interaction) -> Html {
    let (lines, words) = (on_the_card(ui), &ui.title().words);
    let new_turn = turn_just_begun(ui).map(|turn| format!("{turn} has begun"));
    let Some((last, before)) = lines.split_last() else {
        return match new_turn {
            Some(words) => {
                html! { <div key={words.clone()} class="event-card paper" data-testid="card"><h2>{words}</h2></div> }
            }
            None => html! { <div key="none" class="entries" /> },
        };
    };
    let before = before.iter().map(|line| match line.gist(words) {
        (title, result) if result.is_empty() => html! { <p>{title}{"."}</p> },
        (title, result) => html! { <p>{title}{colon_after(title)}<b>{result}</b>{"."}</p> },
    });
    let (title, entry) = (last.gist(words).0, last.entries().last());
    // The result of a roll already says what its cards were.
    let (result, drawn) = match last {
        Line::Entry(entry) if entry.throw.is_none() => (entry.result.clone(), cards(&entry.cards)),
        _ => (last.gist(words).1, Html::default()),
    };
    let thrown = entry.filter(|_| last.entries().len() == 1);
    let is_a_deed = thrown.is_some_and(|it| it.throw.is_none() && it.clash.is_none());
    let working = thrown.map(|entry| &entry.working).filter(|working| !working.is_empty());
    let is_the_enemys = |line: &Line| {
        let side = line.entries().first().and_then(|entry| entry.side);
        line.weight() == Weight::TurningPoint
            || line.weight() > Weight::Routine && side == Some(ui.playback().viewer.opponent())
    };
    let is_alarming = ui.game().orders_given() > 0 && lines.iter().any(is_the_enemys);
    let class = classes!("event-card", "paper", is_alarming.then_some("alarming"));
    html! {
        <div key={ui.game().facts().count()} {class} data-testid="card">
            <div class="before scrolls has-more" tabindex="0" role="group" aria-label="What came first">{for before}</div>
            <div class="last">
                {thrown.and_then(|entry| Some(die(entry.throw?, entry.side)))}
                <div>
                    // Without a die, the deed is the news, and its result is only a cost or a reason.
                    if result.is_empty() || is_a_deed {
                        <h2>{title}</h2>
                        <p>{capitalised(&result)}</p>
                    } else {
                        <p>{title}{for working.map(|sum| html! { <span class="secondary">{" · "}{sum}</span> })}</p>
                        <h2 class={classes!((result.len() <= BRIEF && lines.len() == 1).then_some("brief"))}>{capitalised(&result)}</h2>
                    }
                    {drawn}
                </div>
            </div>
            // An alarm needs the room, and has an instruction of its own.
            {new_turn.filter(|_| !is_alarming && ui.game().question().is_none()).map(|words| html! { <p class="new-turn">{words}{"."}</p> })}
        </div>
    }
}
