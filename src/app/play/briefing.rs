//! The page between battles: the campaign so far, and the state of each man.

use sandtable::internal::interaction::play::{Event, task_for};
use sandtable::internal::rulebook::RosterLine;
use yew::prelude::*;

use super::Screen;
use super::dashboard::steps;
use super::roster::meter;
use crate::table::portrait;
use crate::widgets::{card_rows, tone_class};

pub fn briefing(screen: &Screen) -> Option<Html> {
    let (ui, scene) = (screen.ui, screen.ui.scene());
    let is_in_battle = ui.playback().is_running() && !ui.tabletop().spots().is_empty();
    let briefing = scene.briefing.as_ref().filter(|_| !is_in_battle)?;
    // One scale serves everyone, so that a frail man looks frail.
    let meters = scene.roster.iter().filter_map(|line| line.meter);
    let strongest = meters.map(|(_, first)| first).max().unwrap_or_default().max(1);
    let records = scene.roster.iter().map(|line| record(screen, line, strongest));
    // Keyed, so that each new page opens at its top.
    let page = html! {
        <section key={briefing.heading.clone()} class="briefing paper scrolls" tabindex="0" aria-label="Briefing">
            {briefing.trail.as_ref().map(|trail| steps("trail", trail))}
            <h2>{&briefing.heading}</h2>
            {for briefing.paragraphs.iter().map(|words| html! { <p>{words}</p> })}
            {card_rows(&briefing.cards)}
            <div class="records">{for records}</div>
        </section>
    };
    Some(html! { <>{page}</> })
}

fn record(screen: &Screen, line: &RosterLine, strongest: i16) -> Html {
    let (board, id) = (&screen.ui.tabletop().board, line.figure);
    let task = task_for(screen.ui.game(), id);
    let onclick = task.clone().map(|task| screen.sends(Event::Propose(task)));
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
