//! The page between battles: the campaign so far, and the state of each man.

use sandtable::internal::board::FigureId;
use sandtable::internal::engine::Game;
use sandtable::internal::rulebook::{OfferKind, RosterLine, Target};
use yew::html::Scope;
use yew::prelude::*;

use super::command::{Proposal, consider};
use super::dashboard::steps;
use super::roster::{meter, tone_class};
use super::{Msg, Play};
use crate::table::portrait;
use crate::widgets::{Shared, card_rows, sends};

/// What tapping a man does.
pub struct Task {
    man: FigureId,
    name: &'static str,
    proposal: Shared<Proposal>,
}

impl Play {
    pub(super) fn briefing(&self, link: &Scope<Self>) -> Option<Html> {
        let (playback, scene) = (&self.playback, &self.playback.scene);
        let briefing = scene
            .briefing
            .as_ref()
            .filter(|_| !playback.is_running || playback.spots.is_empty())?;
        // One scale serves everyone, so that a frail man looks frail.
        let meters = scene.roster.iter().filter_map(|line| line.meter);
        let strongest = meters.map(|(_, first)| first).max().unwrap_or_default().max(1);
        let records = scene.roster.iter().map(|line| self.record(link, line, strongest));
        Some(html! {
            <section class="briefing paper scrolls" tabindex="0" aria-label="Briefing">
                {briefing.trail.as_ref().map(|trail| steps("trail", trail))}
                <h2>{&briefing.heading}</h2>
                {for briefing.paragraphs.iter().map(|words| html! { <p>{words}</p> })}
                {card_rows(&briefing.cards)}
                <div class="records">{for records}</div>
            </section>
        })
    }

    fn record(&self, link: &Scope<Self>, line: &RosterLine, strongest: i16) -> Html {
        let (board, id) = (&self.playback.board, line.figure);
        let tasks = self.command.briefing_tasks.get_or_init(|| tasks(&self.session.game));
        let task = tasks.iter().find(|task| task.man == id);
        let onclick = task.map(|task| sends(link, Msg::Propose(task.proposal.clone())));
        html! {
            <button key={id.0} class="man record" disabled={task.is_none()} {onclick}>
                {portrait(board, id)}
                <span>
                    <span class="who"><b>{&*board[id].name}</b>{" "}{&*board[id].role}{" "}</span>
                    <span class={classes!("state", tone_class(line.tone))}>{&line.status}{" "}</span>
                    {line.meter.map(|reading| meter(reading, strongest))}
                    <span class="history">{&line.history}{" "}</span>
                </span>
                <span class="course">{chart(line, strongest)}{task.map(|task| html! { <span class="chip">{task.name}</span> })}</span>
            </button>
        }
    }
}

fn tasks(game: &Game) -> Vec<Task> {
    game.scene().roster.iter().filter_map(|line| task_for(game, line.figure)).collect()
}

fn task_for(game: &Game, man: FigureId) -> Option<Task> {
    let offers = game.offers(&[man]);
    let mut his_own =
        offers.iter().filter(|offer| offer.kind == OfferKind::Task && offer.actors == [man]);
    his_own.find_map(|offer| {
        let target = *offer.targets().first().unwrap_or(&Target::None);
        Some(Task { man, name: offer.name, proposal: consider(game, offer, target).ok()? })
    })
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
