//! The after-action report on screen and on paper, and the service record.

mod dice;
mod exports;
mod prose;
mod service;

use sandtable::internal::engine::Game;
use sandtable::internal::report::Report;
use yew::prelude::*;

use self::exports::Exports;
pub use self::service::{outside_help, service_record};
use crate::play::result::{medal, tallies};
use crate::route::{Route, Source};
use crate::widgets::{Icon, Masthead, Shared, link};

pub fn report_screen(game: Game, source: &Source) -> Html {
    let report = Shared::new(Report::of(&game));
    let outcome = match report.verdict.as_ref().and_then(|verdict| verdict.winner) {
        Some(winner) if game.audience() != winner.opponent().into() => "won",
        Some(_) => "lost",
        None => "undecided",
    };
    let (opening, sections) = prose::parts(&report);
    let honours = report.verdict.iter().map(|verdict| {
        html! { <>{tallies(verdict)}{for verdict.medals.iter().map(medal)}</> }
    });
    html! {
        <div class="page report-page">
            <Masthead heading="Report">
                <nav>
                    {link("", Icon::Back, source.way_back(), source.route().href())}
                    {link("", Icon::Replay, "Replay", Route::Replay(source.clone()).href())}
                </nav>
            </Masthead>
            <main class="report paper">
                <div class={classes!("banner", outcome)}>
                    <p>{report.kind()}</p>
                    <h2>{report.heading()}</h2>
                </div>
                <div class="opening">{opening}{for honours}</div>
                <Exports report={report.clone()} game={Shared::new(game)} />
                {sections}
            </main>
        </div>
    }
}
