//! The page between battles: the campaign so far, and the state of each man.

use sandtable::internal::board::{Board, NO_PIECES, Viewer};
use sandtable::internal::geometry::{Ground, Table};
use sandtable::internal::interaction::play::{Event, Sheet, task_for};
use sandtable::internal::rulebook::{BriefingChoice, RosterLine};
use yew::prelude::*;

use super::Screen;
use super::dashboard::steps;
use super::road_map::road_map;
use super::roster::{likeness, meter};
use crate::route::{Route, Source};
use crate::table::Picture;
use crate::widgets::{Icon, SceneryDefinitions, Shared, button, card_rows, link, tone_class};

pub fn briefing(screen: &Screen) -> Option<Html> {
    let (ui, scene) = (screen.ui, screen.ui.scene());
    let is_in_battle = ui.playback().is_running() && !ui.tabletop().spots().is_empty();
    let briefing = scene.briefing.as_ref().filter(|_| !is_in_battle)?;
    // One scale serves everyone, so that a frail man looks frail.
    let meters = scene.roster.iter().filter_map(|line| line.meter);
    let strongest = meters.map(|(_, first)| first).max().unwrap_or_default().max(1);
    let records = scene.roster.iter().map(|line| record(screen, line, strongest));
    let report = Route::Report(Source::Shelf(ui.game().id()));
    let diary =
        ui.game().diary().next().map(|_| link("", Icon::Report, "War diary", report.href()));
    let naming = button("", Icon::Pencil, "Name your men", screen.opens(Sheet::Names));
    let is_the_first = briefing.map.as_ref().is_some_and(|map| map.at == 0);
    let actions = html! { <div class="actions">{naming}{diary.filter(|_| !is_the_first)}</div> };
    let key = briefing.map.as_ref().map_or(briefing.heading.clone(), |map| map.at.to_string());
    // Keyed, so that each new page opens at its top.
    let page = html! {
        <section key={key} class="briefing paper scrolls" tabindex="0" aria-label="Briefing">
            {briefing.trail.as_ref().map(|trail| steps("trail", trail))}
            {briefing.map.as_ref().map(road_map)}
            <h2>{&briefing.heading}</h2>
            {for briefing.paragraphs.iter().map(|words| html! { <p>{words}</p> })}
            {card_rows(&briefing.cards)}
            if is_the_first { {actions.clone()} }
            {choices(screen, &briefing.choices)}
            <div class="records">{for records}</div>
            if !is_the_first { {actions} }
        </section>
    };
    Some(html! { <>{page}</> })
}

fn choices(screen: &Screen, choices: &[BriefingChoice]) -> Option<Html> {
    let choice = |choice: &BriefingChoice| {
        let lines = choice
            .lines
            .iter()
            .map(|(name, words)| html! { <div><dt>{name}</dt><dd>{words}</dd></div> });
        html! {
            <article>
                {choice.table.clone().map(|table| html! { <Site {table} /> })}
                <h3>{&choice.heading}</h3>
                <dl>{for lines}</dl>
                <button onclick={screen.sends(Event::Give(choice.order.clone()))}>
                    {"Take this one"}<span class="unseen">{": "}{&choice.heading}</span>{Icon::Arrow.draw()}
                </button>
            </article>
        }
    };
    let has_scenery = !screen.ui.is_umpiring();
    (!choices.is_empty()).then(|| html! {
        <div class="missions">{for choices.iter().map(choice)}if has_scenery { <SceneryDefinitions /> }</div>
    })
}

#[derive(PartialEq, Properties)]
struct SiteProps {
    table: Table,
}

/// A component, so that it is drawn only once.
#[component]
fn Site(SiteProps { table }: &SiteProps) -> Html {
    let board = Board::new(Ground::new(table.clone()).into(), &NO_PIECES).seen_by(Viewer::Public);
    html! { <div class="view"><Picture board={Shared::new(board)} /></div> }
}

fn record(screen: &Screen, line: &RosterLine, strongest: i16) -> Html {
    let (board, id) = (&screen.ui.tabletop().board, line.figure);
    let task = task_for(screen.ui.game(), id);
    let onclick = task.clone().map(|task| screen.sends(Event::Propose(task)));
    html! {
        <button key={id.0} class="man record" disabled={task.is_none()} {onclick}>
            {likeness(screen.ui, id)}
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
