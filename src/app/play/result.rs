//! The result, with the pile turned over card by card.

use std::cmp::Ordering;

use sandtable::internal::account::Scope;
use sandtable::internal::engine::{Comparison, Game, Score};
use sandtable::internal::interaction::play::Sheet;
use sandtable::internal::rulebook::{Medal, Opponent, Seats, Title, Verdict};
use sandtable::internal::storage::ServiceRecord;
use sandtable::internal::words::uncapitalised;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::Screen;
use crate::browser::fresh_id;
use crate::parts::with_extras;
use crate::report::outside_help;
use crate::route::{Route, Source};
use crate::saved::KeepSafe;
use crate::screens::{daily_result, play_again};
use crate::storage::{shelf, take_up};
use crate::widgets::{Icon, Shared, button, card_rows, link};

pub(super) fn result_card(screen: &Screen) -> Option<Html> {
    let card = || with_extras(screen.redraw.clone(), |extras| (extras.result)(screen));
    screen.ui.shows_the_result().then(card)
}

pub fn result(screen: &Screen) -> Html {
    html! { <ResultCard game={Shared(screen.ui.game().clone())} on_share={screen.opens(Sheet::Share)} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    game: Shared<Game>,
    on_share: Callback<MouseEvent>,
}

#[component]
fn ResultCard(props: &Props) -> Html {
    let (game, card) = (&props.game, use_node_ref());
    use_effect_with(card.clone(), |card| drop(card.cast().as_ref().map(HtmlElement::focus)));
    let Some(verdict) = game.verdict() else { return html! { <div /> } };
    let opponent = game.setup().opponent().map(Opponent::against);
    let help = game.score().map(Score::help).unwrap_or_default();
    let small_print = [vec![format!("Seed {}", game.setup().seed)], help].concat().join(" · ");
    let (title, record) = (game.setup().title, shelf().service_record());
    let class = classes!(
        "result",
        "paper",
        "scrolls",
        match (verdict.winner, game.seats()) {
            (None, _) => "drew",
            (_, Seats::Both | Seats::Neither) => "won",
            (Some(winner), _) if winner == game.player() => "won",
            _ => "lost",
        }
    );
    html! {
        <section ref={card} {class} data-testid="result" tabindex="0" aria-label="Result">
            <h2>{&verdict.headline}</h2>
            <p>{&verdict.reason}{for opponent.map(|words| format!(" You fought {}.", uncapitalised(&words)))}</p>
            {verdict.points.map(|points| best_score(game, &record, points))}
            {game.comparison().map(|it| comparison(it, title))}
            {daily_result(game)}
            {card_rows(&verdict.opened)}
            {tallies(&verdict)}
            {what_next(props)}
            {for verdict.medals.iter().map(medal)}
            {roll_of_honour(&verdict)}
            {for record.line_for(game).and_then(outside_help).map(|words| html! { <p class="secondary">{words}</p> })}
            <KeepSafe />
            <p class="secondary">{small_print}</p>
        </section>
    }
}

fn best_score(game: &Game, record: &ServiceRecord, points: u16) -> Html {
    let is_his =
        record.line_for(game).is_some_and(|line| line.was_commanded() && line.afterwards.is_none());
    let words = match record.best_besides(game) {
        Some(best) if best >= points || !is_his => format!("Your best is {best}."),
        Some(best) => format!("A new best: it was {best}."),
        None => "That is the score to beat.".into(),
    };
    html! { <p class="best-score"><b>{points}</b>{" "}{words}</p> }
}

fn comparison(comparison: Comparison, title: &Title) -> Html {
    let is_beaten = comparison.standing() == Ordering::Greater;
    html! {
        <div class={classes!("comparison", is_beaten.then_some("beaten"))}>
            <h3>{comparison.headline()}</h3>
            <p>{format!("You {}.", comparison.ours.in_words(title))}</p>
            <p>{format!("The challenger {}.", comparison.theirs.in_words(title))}</p>
        </div>
    }
}

fn what_next(Props { game, on_share }: &Props) -> Html {
    let share = |class, name| button(class, Icon::Share, name, on_share.clone());
    let is_last_move = game.has_a_move_to_send();
    let source = || Source::Shelf(game.id());
    let challenge =
        if game.setup().title.has_challenges() { "Challenge a friend" } else { "Share" };
    let report = if game.diary().next().is_some() { "War diary" } else { "Report" };
    html! {
        <div class="what-next">
            {for is_last_move.then(|| share("primary", "Send the last move"))}
            {play_again(&game.own_setup(), !is_last_move)}
            {march_on(game)}
            {for (!is_last_move).then(|| share("", challenge))}
            if !Scope::all_of(game).is_empty() {
                {link("", Icon::Chart, "Review", Route::Review(source()).href())}
            }
            {link("", Icon::Report, report, Route::Report(source()).href())}
            {link("", Icon::Replay, "Replay", Route::Replay(source()).href())}
        </div>
    }
}

fn march_on(game: &Shared<Game>) -> Option<Html> {
    let (invitation, game) = (game.invitation_to_march_on()?, game.clone());
    let onclick = move |_| game.march_on(fresh_id()).into_iter().for_each(take_up);
    Some(button("march-on", Icon::People, invitation, onclick.into()))
}

pub fn tallies(verdict: &Verdict) -> Html {
    let tallies = verdict
        .tallies
        .iter()
        .map(|(name, value)| html! { <div><dt>{name}</dt><dd>{value}</dd></div> });
    html! { <dl class="tallies">{for tallies}</dl> }
}

fn roll_of_honour(verdict: &Verdict) -> Option<Html> {
    let line = |(name, words): &(String, String)| html! { <li><b>{name}</b>{". "}{words}</li> };
    (!verdict.roll_of_honour.is_empty()).then(|| {
        html! {
            <div class="roll-of-honour">
                <h3>{"Roll of honour"}</h3>
                <ul>{for verdict.roll_of_honour.iter().map(line)}</ul>
            </div>
        }
    })
}

pub fn medal(medal: &Medal) -> Html {
    html! { <p class="medal">{Icon::Medal.draw()}<span><b>{&medal.name}</b>{". "}{&medal.citation}{"."}</span></p> }
}
