//! The player's figures, as buttons that add each to the chosen group or take him out of it.

use sandtable::internal::rulebook::{RosterLine, Seats, Tone};
use yew::html::Scope;
use yew::prelude::*;

use super::{Msg, Play};
use crate::table::portrait;
use crate::widgets::sends;

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Warning => "warning",
        Tone::Danger => "danger",
    }
}

/// A bar of what a figure has left of what he began with. It is full length if he began with `most`.
pub fn meter((left, out_of): (i16, i16), most: i16) -> Html {
    let label = format!("{left} of {out_of}");
    let style = format!("--share:{out_of}/{}", most.max(1));
    let [value, low, high, max] =
        [left, out_of / 3, out_of / 3 * 2, out_of].map(|mark| mark.to_string());
    html! { <meter aria-label={label} {style} {low} {high} optimum={max.clone()} {max} {value} /> }
}

impl Play {
    pub(super) fn roster(&self, link: &Scope<Self>) -> Html {
        let lines = &self.playback.scene.roster;
        let (name, choice) = if self.command.chosen.is_empty() {
            ("Choose all", self.ready_men())
        } else {
            ("Choose none", Vec::new())
        };
        html! {
            <section class="roster">
                <div class="section-head">
                    <h2>{self.roster_heading()}</h2>
                    <button class="bare small" disabled={self.command.offers.is_empty()} onclick={sends(link, Msg::Choose(choice))}>
                        {name}
                    </button>
                </div>
                <div class="men">{for lines.iter().map(|line| self.roster_line(link, line))}</div>
            </section>
        }
    }

    fn roster_heading(&self) -> String {
        let (game, title) = (&self.session.game, self.session.game.setup().title);
        match game.seats() {
            Seats::Solo(_) | Seats::ByLink(_) => format!("Your {}", title.words.force),
            Seats::Both | Seats::Neither => title.side(self.playback.viewer).name.into(),
        }
    }

    fn roster_line(&self, link: &Scope<Self>, line: &RosterLine) -> Html {
        let (board, id) = (&self.playback.board, line.figure);
        html! {
            <button
                key={id.0}
                class="man"
                disabled={board[id].removed}
                aria-pressed={self.command.chosen.contains(&id).to_string()}
                onclick={sends(link, Msg::Choose(self.command.toggled(id)))}
            >
                {portrait(board, id)}
                <span>
                    <span class="who"><b>{&*board[id].name}</b>{" "}{&*board[id].role}{" "}</span>
                    <span class={classes!("state", tone_class(line.tone))} title={line.status.clone()}>{&line.status}</span>
                    {line.meter.map(|reading| meter(reading, reading.1))}
                </span>
            </button>
        }
    }
}
