//! News, tips and warnings, and the figure in hand. They have their own place, off the table.

use sandtable::internal::interaction::play::{Status, news, tip};
use sandtable::internal::words::colon_after;
use yew::prelude::*;

use super::Screen;
use super::fitting::Spare;
use super::lesson::{lesson_offer, lesson_step};
use super::log::weight_class;
use super::record::sign;
use super::roster::record_button;
use crate::saved::SafariWarning;
use crate::widgets::{Icon, button, handfuls};

pub fn caption(screen: &Screen) -> Html {
    let ui = screen.ui;
    // A result or a briefing says it all.
    let is_quiet =
        ui.playback().is_running() || ui.scene().verdict.is_some() || ui.scene().briefing.is_some();
    let news = news(ui.playback()).into_iter().filter(|_| !is_quiet).map(|(rank, line)| {
        let (title, outcome) = line.gist(&ui.title().words);
        html! {
            <p class={weight_class(line.weight())} data-spare={Spare::News(rank).number()}>
                {title}{if outcome.is_empty() { "" } else { colon_after(title) }}<b>{outcome}</b>
                {for line.entries().iter().filter_map(handfuls)}
            </p>
        }
    });
    html! {
        <div class="caption" data-testid="caption">
            <div role="status">{for ui.notice().map(|notice| html! { <p class="notice">{notice}</p> })}</div>
            <div class="news" aria-hidden="true">{for news}</div>
            <>{lesson_offer(screen)}</>
            {tip(ui).map(|words| dismissible_tip(screen, words))}
        </div>
    }
}

fn dismissible_tip(screen: &Screen, words: &str) -> Html {
    let (game, _) = screen.ui.title().tips_for(&screen.ui.game().setup().options);
    let preferences = screen.preferences.clone();
    let dismiss = move |_| preferences.change(|settings| settings.tips_dismissed.push(game.into()));
    html! {
        <div class="tip" data-spare={Spare::Tip.number()}>
            <p><b>{"Tip: "}</b>{words}</p>
            {button("bare", Icon::Close, "No more tips", dismiss.into())}
        </div>
    }
}

pub fn status_card(screen: &Screen, status: &Status) -> Html {
    let details = status.details.iter().enumerate().map(|(rank, detail)| {
        html! { <p class="detail" data-spare={(rank > 0).then(|| Spare::Aside(rank).number())}>{detail}</p> }
    });
    let signs = status.signs.iter().enumerate().map(|(rank, it)| {
        sign(it, Some(if it.is_permanent { Spare::Reminder } else { Spare::Aside(rank) }))
    });
    let record = status.figure.map(|figure| record_button(screen, figure));
    html! {
        <div class={classes!("status", status.is_refused.then_some("refused"))}>
            <>{record}</>
            <div><p class="title">{&status.title}</p><>{for details}</><>{for signs}</></div>
        </div>
    }
}

/// What the player should know of how this game is being kept, and any lesson.
pub fn save_notices(screen: &Screen) -> Html {
    let game = screen.ui.game();
    let parted =
        screen.load_newer.clone().map(|on_load| html! { <Parted key={game.id().0} {on_load} /> });
    // From his first order he has something to lose, and he may have come by a link.
    let is_due = !screen.preferences.settings.safari_warning_dismissed
        && game.orders_given() > 0
        && screen.ui.scene().verdict.is_none();
    let safari = is_due.then(|| {
        let preferences = screen.preferences.clone();
        let on_dismiss = Callback::from(move |_| {
            preferences.change(|settings| settings.safari_warning_dismissed = true);
        });
        html! { <SafariWarning class="warning" {on_dismiss} /> }
    });
    html! { <div class="warnings"><div>{parted}</div><div>{safari}</div><div>{lesson_step(screen)}</div></div> }
}

#[derive(PartialEq, Properties)]
struct Props {
    on_load: Callback<MouseEvent>,
}

#[component]
fn Parted(Props { on_load }: &Props) -> Html {
    let is_shown = use_state(|| true);
    let dismiss = is_shown.setter().to_callback().reform(|_| false);
    html! {
        if *is_shown {
            <div class="warning" role="alert">
                <p>{"This game has moved on in another tab, so your moves here are now a separate game."}</p>
                <button onclick={on_load}>{"Load the newer game"}</button>
                {button("bare", Icon::Close, "Dismiss", dismiss)}
            </div>
        }
    }
}
