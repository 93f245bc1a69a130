//! What the player is told as he plays, and where it goes so as to hide no figure.

use sandtable::internal::geometry::Point;
use yew::html::Scope;
use yew::prelude::*;

use super::command::Hold;
use super::log::{contents, gist_of};
use super::{Msg, Play};
use crate::saved::SafariWarning;
use crate::table::Frame;
use crate::widgets::{Icon, button, sends};

/// How far down the table messages may stand, as percentages, best first.
const BERTHS: [f64; 7] = [0.0, 100.0, 17.0, 83.0, 33.0, 67.0, 50.0];
/// About how much of the table's height they take, and the margin that a figure needs.
const HEIGHT: f64 = 16.0;
const FIGURE_MARGIN: f64 = 3.0;
/// The figure or spot in hand needs room for its reach too.
const FOCUS_MARGIN: f64 = 20.0;

impl Play {
    /// Warnings, refusals, tips and the gist of the last order, which lie over the table.
    pub(super) fn messages(&self, link: &Scope<Self>) -> Html {
        let (playback, scene) = (&self.playback, &self.playback.scene);
        let words = &self.session.game.setup().title.words;
        // A result or a briefing says it all.
        let has_news = !playback.is_running && scene.verdict.is_none() && scene.briefing.is_none();
        html! {
            <div class="over-field" style={format!("--down:{}%", self.emptiest_berth())}>
                {self.save_notices(link)}
                <div role="status">
                    {for self.notice.iter().map(|notice| html! { <p class="notice">{notice}</p> })}
                </div>
                <div><div key={playback.shown}>{self.tip()}</div></div>
                <div><div key={playback.before_order}>{has_news.then(|| gist_of(&playback.news, words))}</div></div>
            </div>
        }
    }

    /// What he should know of how this game is being kept.
    pub(super) fn save_notices(&self, link: &Scope<Self>) -> Html {
        let game = &self.session.game;
        let parted = self.session.parted_from.map(|_| {
            html! { <Parted key={game.id().0} on_load={sends(link, Msg::LoadNewer)} /> }
        });
        // From his first order he has something to lose, and he may have come by a link.
        let is_due = !self.preferences.settings.safari_warning_dismissed
            && game.orders_given() > 0
            && self.playback.scene.verdict.is_none();
        let safari = is_due.then(|| {
            let preferences = self.preferences.clone();
            let on_dismiss = Callback::from(move |_| {
                preferences.change(|settings| settings.safari_warning_dismissed = true);
            });
            html! { <SafariWarning class="notice warning" {on_dismiss} /> }
        });
        html! { <div><div>{parted}</div><div>{safari}</div></div> }
    }

    /// It stands in the dock, which is idle meanwhile, so that both ends of a shot are in view.
    pub(super) fn roll_being_told(&self) -> Html {
        let news = &self.playback.news;
        let told = news.last().filter(|_| self.playback.is_running).map(|entry| {
            html! { <div key={news.len()} class="entry fresh">{contents(entry, None)}</div> }
        });
        html! { <div class="telling paper" aria-hidden="true">{for told}</div> }
    }

    fn emptiest_berth(&self) -> f64 {
        let playback = &self.playback;
        if playback.scene.briefing.is_some() {
            return 100.0;
        }
        let frame = Frame { is_turned: self.is_turned, ..Frame::of(playback.board.table()) };
        let active = playback.scene.active.and_then(|man| playback.spot(man));
        // A message that made way for a hovering mouse would take its buttons with it.
        let aim = self.command.aim.as_ref().filter(|aim| aim.hold != Hold::Hovering);
        let focus = aim.map(|aim| aim.at).or(active);
        let harm = |berth: &f64| {
            let middle = HEIGHT / 2.0 + berth * (1.0 - HEIGHT / 100.0);
            let is_within = |margin: f64, at: Point| {
                (frame.percent(at).1 - middle).abs() < HEIGHT / 2.0 + margin
            };
            let in_play = playback.spots.iter().filter(|(id, _)| !playback.board[*id].removed);
            let hidden = in_play.filter(|(_, at)| is_within(FIGURE_MARGIN, *at)).count();
            (focus.is_some_and(|at| is_within(FOCUS_MARGIN, at)), hidden)
        };
        BERTHS.into_iter().min_by_key(harm).unwrap_or_default()
    }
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
            <div class="notice warning" role="alert">
                <p>{"This game has moved on in another tab, so your moves here are now a separate game."}</p>
                <button onclick={on_load}>{"Load the newer game"}</button>
                {button("bare", Icon::Close, "Dismiss", dismiss)}
            </div>
        }
    }
}
