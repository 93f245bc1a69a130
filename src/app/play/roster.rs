//! The whole force. A name adds its figure to the chosen group or takes him out of it, and a
//! portrait opens his record.

use sandtable::internal::art;
use sandtable::internal::board::FigureId;
use sandtable::internal::interaction::play::{Event, Interaction, Sheet};
use sandtable::internal::rulebook::{Likeness, RosterLine, Seats};
use yew::prelude::*;

use super::Screen;
use crate::table::portrait;
use crate::widgets::{Icon, drawing, tone_class};

/// A larger force is set closer, with no room for roles.
const A_HANDFUL: usize = 8;

pub fn roster(screen: &Screen) -> Html {
    let (ui, lines) = (screen.ui, &screen.ui.scene().roster);
    let (name, choice) = match ui.chosen() {
        [] => ("Choose all", ui.scene().ready()),
        _ => ("Choose none", Vec::new()),
    };
    html! {
        <section class="roster">
            <div class="section-head">
                <h2>{heading(ui)}</h2>
                <button class="bare small" disabled={ui.orders().offers.is_empty()} onclick={screen.sends(Event::Choose(choice))}>
                    {name}
                </button>
            </div>
            <div class={classes!("men", (lines.len() > A_HANDFUL).then_some("many"))}>
                {for lines.iter().map(|line| roster_line(screen, line))}
            </div>
        </section>
    }
}

fn heading(ui: &Interaction) -> String {
    let yours = || format!("Your {}", ui.title().words.force);
    let is_an_enemy =
        |line: &RosterLine| ui.tabletop().board[line.figure].side != ui.game().player();
    match ui.game().seats() {
        Seats::Solo(_) if ui.scene().roster.iter().any(is_an_enemy) => "On the table".into(),
        Seats::Solo(_) => ui.game().board().force_name().map_or_else(yours, Into::into),
        Seats::ByLink(_) => yours(),
        Seats::Both | Seats::Neither => ui.title().side(ui.playback().viewer).name.into(),
    }
}

fn roster_line(screen: &Screen, line: &RosterLine) -> Html {
    let (ui, id) = (screen.ui, line.figure);
    let (figure, is_chosen) = (&ui.tabletop().board[id], ui.chosen().contains(&id));
    html! {
        <div key={id.0} class={classes!("on-the-roster", is_chosen.then_some("chosen"))}>
            {record_button(screen, id)}
            <button class="man" disabled={figure.removed} aria-pressed={is_chosen.to_string()} onclick={screen.sends(Event::Choose(ui.orders().toggled(id)))}>
                <span>
                    <span class="who"><b>{&*figure.name}</b>{" "}<span class="role">{&*figure.role}{" "}</span></span>
                    <span class={classes!("state", tone_class(line.tone))}>{&line.status}</span>
                    {line.meter.map(|reading| meter(reading, reading.1))}
                </span>
            </button>
        </div>
    }
}

pub fn record_button(screen: &Screen, figure: FigureId) -> Html {
    let label = format!("Record of {}", screen.ui.tabletop().board[figure].name);
    html! {
        <button class="bare to-record" title={label.clone()} aria-label={label} onclick={screen.opens(Sheet::Record(figure))}>
            {likeness(screen.ui, figure)}{Icon::Info.draw()}
        </button>
    }
}

/// The player's photo of him, or the face that his game gives him, or else his miniature.
pub fn likeness(ui: &Interaction, figure: FigureId) -> Html {
    let line = ui.scene().roster.iter().find(|line| line.figure == figure);
    let has_a_photo = ui.tabletop().board.token(figure).is_some();
    match line.and_then(|line| line.face).filter(|_| !has_a_photo) {
        Some(Likeness(number)) => drawing("portrait", "-24 -24 48 48", &art::face(number)),
        None => portrait(&ui.tabletop().board, figure),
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
