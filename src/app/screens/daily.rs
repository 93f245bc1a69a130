//! The game of the day: its result to paste, and the page for a try whose save has gone.

use sandtable::internal::engine::Game;
use sandtable::internal::storage::DailyTry;
use yew::prelude::*;

use crate::route::Route;
use crate::share::page_for_links;
use crate::storage::shelf;
use crate::widgets::{Copyable, Icon, Masthead, link};

pub fn daily_result(game: &Game) -> Option<Html> {
    Some(to_paste(&shelf().daily_result(game)?))
}

fn to_paste(result: &str) -> Html {
    let text = format!("{result}\n{}{}", page_for_links(), Route::Daily.href());
    html! {
        <div class="daily-result">
            <h3>{"Your counted try, for a chat"}</h3>
            <Copyable label="Your result" {text} />
        </div>
    }
}

/// `practice` is the address of the same game.
pub fn spent_try(counted: &DailyTry, practice: String) -> Html {
    html! {
        <div class="page narrow">
            <Masthead heading="Sandtable" />
            <main class="paper panel">
                <h2>{"You have had today’s try"}</h2>
                <p>{"Its save has been deleted. There is a new game tomorrow."}</p>
                {counted.result.as_deref().map(to_paste)}
                <div class="actions">{link("primary", Icon::Dice, "Play it for practice", Route::New(practice).href())}</div>
            </main>
        </div>
    }
}
