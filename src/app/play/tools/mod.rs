//! A game's toolbox: rows of buttons under the table, and the panels that they open.

mod form;

use std::rc::Rc;

use sandtable::internal::geometry::Point;
use sandtable::internal::interaction::play::{Event, Mode};
use sandtable::internal::rulebook::{KeptOrder, Panel, Picture, Tool, ToolRow, Use};
use sandtable::internal::{art, landscape};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use self::form::form;
use super::Screen;
use super::fitting::Spare;
use super::log::contents;
use crate::table::{miniature_picture, thumbnail};
use crate::widgets::{Icon, SceneryDefinitions, drawing};

pub fn at_hand(screen: &Screen) -> Option<Html> {
    let (ui, rows) = (screen.ui, &screen.ui.orders().toolbox.at_hand);
    // The row that has just made news stays under the finger.
    let spared = usize::from(ui.playback().told.is_empty());
    let row = |(place, tools): (usize, &Vec<Tool>)| {
        let spare = (place == spared && rows.len() > 2).then(|| Spare::Tools.number());
        html! {
            <div key={rows.len() - place} class="at-hand" data-spare={spare}>
                {for tools.iter().map(|tool| tool_button(screen, tool))}
            </div>
        }
    };
    let is_free = matches!(ui.mode(), Mode::Idle) && !ui.workbench().is_choosing_more();
    (is_free && !rows.is_empty())
        .then(|| html! { <div class="toolbox">{for rows.iter().enumerate().map(row)}</div> })
}

pub fn panel(screen: &Screen, panel: &Panel) -> Html {
    let (playback, mut tools) =
        (screen.ui.playback(), panel.rows.iter().flat_map(|row| &row.tools));
    let latest = playback.told.last().and_then(|line| line.entries().first());
    let latest = latest.map(|entry| {
        html! { <div key={playback.shown} class="entry fresh">{contents(entry, None)}</div> }
    });
    let shows_terrain = tools.any(|tool| matches!(tool.picture, Some(Picture::Terrain(_))));
    html! {
        <div class="tool-panel">
            <>{shows_terrain.then(|| html! { <SceneryDefinitions /> })}</>
            {for panel.rows.iter().map(|row| tool_row(screen, row))}
            <div class="latest" role="status">{for latest}</div>
        </div>
    }
}

fn tool_row(screen: &Screen, row: &ToolRow) -> Html {
    let workbench = screen.ui.workbench();
    let (buttons, forms): (Vec<_>, Vec<_>) = row.tools.iter().partition(|it| it.fields.is_empty());
    let kept = row.kept.map(|kind| workbench.kept(kind)).unwrap_or_default();
    let forgotten = row.kept.and_then(|kind| workbench.forgotten(kind)).map(|kept| {
        tool_button(
            screen,
            &Tool::new(&format!("Bring back “{}”", kept.name), Use::Keep(kept.clone())),
        )
    });
    let is_a_stepper = buttons.iter().all(|it| matches!(it.picture, Some(Picture::Sign(_))));
    html! {
        <section class={classes!("tool-row", (is_a_stepper && !buttons.is_empty()).then_some("stepper"))}>
            <>{(!row.heading.is_empty()).then(|| html! { <h3>{&row.heading}</h3> })}</>
            <>{(!row.words.is_empty()).then(|| html! { <p class="secondary">{&row.words}</p> })}</>
            <div class="tool-buttons">{for buttons.iter().map(|tool| tool_button(screen, tool))}</div>
            <>{for buttons.iter().filter_map(|tool| upshot(screen, tool))}</>
            <>{for kept.into_iter().map(|kept| kept_order(screen, kept))}</>
            <>{forgotten}</>
            <>{for forms.into_iter().map(|tool| form(screen, tool))}</>
        </section>
    }
}

fn kept_order(screen: &Screen, kept: &KeptOrder) -> Html {
    let forget = screen.sends(Event::Forget(kept.clone()));
    html! {
        <div class="kept-order">
            {tool_button(screen, &kept.tool())}
            <button class="bare" aria-label={format!("Forget “{}”", kept.name)} onclick={forget}>{Icon::Bin.draw()}</button>
            {upshot(screen, &kept.tool())}
        </div>
    }
}

fn tool_button(screen: &Screen, tool: &Tool) -> Html {
    let (is_on, shared) = (tool.is_on.map(|is_on| is_on.to_string()), Rc::new(tool.clone()));
    let onclick = screen.send.reform(move |click: MouseEvent| {
        keep_clear_of_the_result(&click);
        Event::Use(shared.clone())
    });
    let (class, name) = match (&tool.picture, &tool.does) {
        (Some(Picture::Sign(_)), _) => ("sign-only repeats", "unseen"),
        (Some(Picture::Figure(_) | Picture::Terrain(_)), _) => ("pictured", ""),
        (_, Use::Open(_)) => ("opens", ""),
        _ => ("repeats", ""),
    };
    html! {
        <button {class} title={tool.name.clone()} aria-pressed={is_on} {onclick}>
            {tool.picture.as_ref().map(|it| picture(screen, it))}<span class={name}>{&tool.name}</span>
        </button>
    }
}

/// The latest result is pinned over the head of a panel, where it would hide the button.
fn keep_clear_of_the_result(click: &MouseEvent) -> Option<()> {
    let button = click.target_dyn_into::<Element>()?.closest(".tool-buttons > button").ok()??;
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    button.scroll_into_view_with_scroll_into_view_options(&options);
    Some(())
}

fn picture(screen: &Screen, picture: &Picture) -> Html {
    match picture {
        Picture::Figure(figure) => miniature_picture(screen.ui.title().pieces, figure),
        Picture::Terrain(kind) => thumbnail(&landscape::piece(*kind, Point::default(), 0)),
        Picture::Badge(badge) => drawing("badge", "-13 -13 26 26", &art::badge(*badge)),
        Picture::Sign(sign) => html! { <span aria-hidden="true">{*sign}</span> },
    }
}

/// Why a tool was refused, or what it did.
fn upshot(screen: &Screen, tool: &Tool) -> Option<Html> {
    screen.ui.workbench().upshot_of(tool).map(|upshot| match upshot {
        Ok(done) => html! { <p class="upshot-of-tool" role="status">{done}</p> },
        Err(fault) => html! { <p class="upshot-of-tool fault" role="alert">{fault}</p> },
    })
}
