//! The lab's screen.

use sandtable::internal::engine::Setup;
use sandtable::internal::lab::Played;
use sandtable::internal::words::{capitalised, counted};
use web_sys::HtmlSelectElement;
use yew::html::Scope;
use yew::prelude::*;

use super::{Lab, Msg, charts};
use crate::route::Route;
use crate::widgets::{Icon, Masthead, button, link};

impl Lab {
    pub(super) fn page(&self, scope: &Scope<Self>, setup: &Setup) -> Html {
        html! {
            <div class="page">
                <Masthead heading={format!("Testing {}", setup.title.name)}>
                    <nav>{link("", Icon::Back, "Back to the set-up", Route::form(setup).href())}</nav>
                </Masthead>
                <main class="lab">
                    <section class="paper panel running">
                        <p>{"These are bots’ results. A person may do better or worse, but a change that helps a bot usually helps him too."}</p>
                        {self.progress(scope)}
                        {for self.fault.iter().map(|fault| html! { <p role="alert">{capitalised(fault)}{"."}</p> })}
                        {self.samples(scope)}
                    </section>
                    {for self.columns()}
                </main>
            </div>
        }
    }

    fn progress(&self, scope: &Scope<Self>) -> Html {
        let played = self.results.findings[1].0.len();
        let more = |games: usize| {
            button(
                "",
                Icon::Dice,
                &format!("Play {games} more"),
                scope.callback(move |_| Msg::More(games)),
            )
        };
        html! {
            <div class="actions">
                if self.runner.is_some() {
                    <progress aria-label="Games played" max={self.wanted.to_string()} value={played.to_string()} />
                    <span>{format!("{played} of {}", self.wanted)}</span>
                    {button("", Icon::Pause, "Stop", scope.callback(|_| Msg::Stop))}
                } else {
                    <b role="status">{counted(played, "game", "games")}{" of each played."}</b>
                    {more(200)}{more(1000)}
                }
            </div>
        }
    }

    fn columns(&self) -> [Html; 2] {
        let (findings, trial) = (&self.results.findings, &self.results.trials[0]);
        let (title, player) = (trial.setup.title, trial.player());
        let mut charts = Vec::new();
        if findings[0].has_points() {
            charts.push(charts::histograms("Score", findings, &|game| {
                game.points.unwrap_or(0).into()
            }));
        }
        charts.push(charts::histograms(&format!("{}s", title.words.turn), findings, &|game| {
            game.turns
        }));
        for side in [player, player.opponent()] {
            let name = format!("{}, losses", title.side(side).name);
            charts.push(charts::histograms(&name, findings, &|game| game.losses[side as usize]));
        }
        [(0, "This set-up"), (1, "The standard game")].map(|(arm, heading)| {
            html! {
                <section class="paper panel" aria-label={heading}>
                    <h2>{heading}</h2>
                    <h3>{title.side(player).name}{" won"}</h3>
                    {charts::rate(findings[arm].win_rate(player))}
                    {for charts.iter().map(|pair| pair[arm].clone())}
                </section>
            }
        })
    }

    /// The list is drawn only once the run is over, or it would change under the player's finger.
    fn samples(&self, scope: &Scope<Self>) -> Option<Html> {
        let (games, trial) = (&self.results.findings[0].0, &self.results.trials[0]);
        let describe = |(number, game): (usize, &Played)| {
            let outcome = match (game.points, game.winner) {
                (Some(points), _) => format!("scored {points}"),
                (None, Some(winner)) if winner == trial.player() => "won".into(),
                (None, Some(_)) => "lost".into(),
                (None, None) => "unfinished".into(),
            };
            let turns = trial.setup.title.words.turns(game.turns as usize);
            let losses = counted(game.losses[trial.player() as usize] as usize, "loss", "losses");
            html! { <option selected={number == 0}>{format!("Game {}: {outcome}, {turns}, {losses}", number + 1)}</option> }
        };
        let list = NodeRef::default();
        let chosen = list.clone();
        let replay = scope.batch_callback(move |_| {
            Some(Msg::Replay(chosen.cast::<HtmlSelectElement>()?.selected_index().try_into().ok()?))
        });
        (self.runner.is_none() && !games.is_empty()).then(|| {
            html! {
                <div class="samples">
                    <select ref={list} aria-label="A game of this set-up">{for games.iter().enumerate().map(describe)}</select>
                    {button("primary", Icon::Replay, "Replay", replay)}
                </div>
            }
        })
    }
}
