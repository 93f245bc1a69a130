//! The page between battles: the campaign so far, and the state of each man.

use sandtable::internal::rules::{OfferKind, RosterLine, Target};
use sandtable::internal::table::FigureId;
use yew::html::Scope;
use yew::prelude::*;

use super::command::consider;
use super::dashboard::steps;
use super::roster::{meter, tone_class};
use super::{Msg, Play};
use crate::table::portrait;
use crate::widgets::{cards, sends};

impl Play {
    pub(super) fn briefing(&self, link: &Scope<Self>) -> Option<Html> {
        let (playback, scene) = (&self.playback, &self.playback.scene);
        let briefing = scene
            .briefing
            .as_ref()
            .filter(|_| !playback.is_running || playback.spots.is_empty())?;
        let rows = briefing
            .cards
            .iter()
            .map(|(name, faces)| html! { <div class="opened"><h3>{name}</h3>{cards(faces)}</div> });
        Some(html! {
            <section class="briefing paper scrolls" tabindex="0" aria-label="Briefing">
                {briefing.trail.as_ref().map(|trail| steps("trail", trail))}
                <h2>{&briefing.heading}</h2>
                {for briefing.paragraphs.iter().map(|words| html! { <p>{words}</p> })}
                {for rows}
                <div class="records">{for scene.roster.iter().map(|line| self.record(link, line))}</div>
            </section>
        })
    }

    fn record(&self, link: &Scope<Self>, line: &RosterLine) -> Html {
        let (board, id) = (&self.playback.board, line.figure);
        // One scale serves everyone, so that a frail man looks frail.
        let meters = self.playback.scene.roster.iter().filter_map(|line| line.meter);
        let strongest = meters.map(|(_, first)| first).max().unwrap_or_default().max(1);
        let task = self.task_for(id);
        let onclick = task.as_ref().map(|(_, message)| sends(link, message.clone()));
        html! {
            <button key={id.0} class="man record" disabled={task.is_none()} {onclick}>
                {portrait(board, id)}
                <span>
                    <span class="who"><b>{&*board[id].name}</b>{" "}{&*board[id].role}{" "}</span>
                    <span class={classes!("state", tone_class(line.tone))}>{&line.status}{" "}</span>
                    {line.meter.map(|reading| meter(reading, strongest))}
                    <span class="history">{&line.history}{" "}</span>
                </span>
                <span class="course">{chart(line, strongest)}{task.map(|(name, _)| html! { <span class="chip">{name}</span> })}</span>
            </button>
        }
    }

    /// What tapping a man does, and its name.
    fn task_for(&self, man: FigureId) -> Option<(String, Msg)> {
        let game = &self.session.game;
        let offers = game.offers(&[man]);
        let mut tasks =
            offers.iter().filter(|offer| offer.kind == OfferKind::Task && offer.actors == [man]);
        tasks.find_map(|offer| {
            let proposal =
                consider(game, offer, *offer.targets().first().unwrap_or(&Target::None)).ok()?;
            Some((offer.name.to_owned(), Msg::Propose(proposal)))
        })
    }
}

/// A bar for each chapter.
fn chart(line: &RosterLine, tallest: i16) -> Option<Html> {
    let bars = line.chart.iter().map(|&value| {
        html! { <i style={format!("height:{}%", i32::from(value) * 100 / i32::from(tallest))} /> }
    });
    let label: Vec<String> = line.chart.iter().map(i16::to_string).collect();
    (!label.is_empty()).then(
        || html! { <span class="chart" role="img" aria-label={label.join(", ")}>{for bars}</span> },
    )
}
