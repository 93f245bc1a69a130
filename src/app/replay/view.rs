//! The replay's bar, table and log.

use sandtable::internal::board::{Board, Chapter, Fact, Place};
use sandtable::internal::engine::{Event, Game};
use sandtable::internal::interaction::play::clash_lines;
use sandtable::internal::interaction::{Frame, Mark, Pen, names, plaques};
use sandtable::internal::words::{agreeing, capitalised, listed, uncapitalised};
use yew::prelude::*;

use super::{Msg, ReplayScreen, keys};
use crate::play::log::{contents, in_a_sentence, weight_class};
use crate::route::Route;
use crate::table::{Figures, GroundLayer, Labels, Marks, Stage, StandingLayer, StandingProps};
use crate::widgets::{Icon, link};

/// Enough to fill the tallest screen. Older ones are a step back away.
const LOG_LINES: usize = 40;

impl ReplayScreen {
    pub(super) fn page(&self, ctx: &Context<Self>) -> Html {
        let refusal = self.refusal.as_deref().map(capitalised);
        html! {
            <main class="replay">
                {self.header(ctx)}
                <div class="field">
                    {self.table(&ctx.props().game)}
                    <div class="over-field" role="alert">
                        {for refusal.map(|refusal| html! { <p class="notice">{refusal}{"."}</p> })}
                    </div>
                </div>
                {self.log(&ctx.props().game)}
                {self.controls(ctx.link())}
                <div class="unseen" aria-live="polite">{self.announcement()}</div>
            </main>
        }
    }

    fn header(&self, ctx: &Context<Self>) -> Html {
        let (game, source) = (&ctx.props().game, &ctx.props().source);
        let carry_on = self.position.turn_start().filter(|_| !game.is_by_link()).map(|_| {
            let turn = uncapitalised(&game.setup().title.turn_name(&self.position.tabletop.board));
            html! {
                <button title="Starts a new game, marked as a rewind" onclick={ctx.link().callback(|_| Msg::CarryOn)}>
                    <span>{"Carry on"}<span class="detail">{format!(" from {turn}")}</span></span>
                </button>
            }
        });
        html! {
            <header class="bar">
                {link("bare", Icon::Back, source.way_back(), source.route().href())}
                <div class="titles">
                    <h1>{game.heading()}</h1>
                    <p class="secondary">{"Replay · "}<b>{game.setup().title.turn_name(&self.position.tabletop.board)}</b></p>
                </div>
                {link("wide-only", Icon::Report, "Report", Route::Report(source.clone()).href())}
                {carry_on}
            </header>
        }
    }

    fn table(&self, game: &Game) -> Html {
        let (tabletop, board) = (&self.position.tabletop, &self.position.tabletop.board);
        let fresh = self.position.past().iter().skip(self.position.fresh_from);
        let marks = fresh.flat_map(|event| &event.facts).flat_map(|fact| match fact {
            Fact::Moved { path, .. } => vec![Mark::Line(Pen::Follower, path.clone())],
            Fact::Noted(entry) => clash_lines(tabletop, entry.clash.as_slice()),
            _ => Vec::new(),
        });
        html! {
            <Stage frame={Frame::of(board.table())} label={format!("The table. {}", keys::HELP)} follow={self.position.action()}>
                <GroundLayer ground={board.ground().clone()} />
                <StandingLayer units={game.setup().title.units} ..StandingProps::of(tabletop) />
                <Marks marks={Vec::from_iter(marks)} />
                <Figures title={game.setup().title} tabletop={tabletop.clone()} />
                <Labels tabletop={tabletop.clone()} labels={[plaques(board), names(board)].concat()} />
            </Stage>
        }
    }

    fn log(&self, game: &Game) -> Html {
        let position = &self.position;
        let events = position.past().iter().enumerate().rev().take(LOG_LINES);
        let (mut lines, mut heading) = (Vec::new(), String::new());
        for (number, event) in events {
            let latest = (number >= position.fresh_from).then_some("latest");
            // Above its events, as in the game.
            if heading != turn_name(event) {
                heading = turn_name(event);
                let latest = latest.filter(|_| event.begins_a_turn());
                lines.push(html! { <li key={format!("before {number}")} class={classes!("turn", latest)}>{&heading}</li> });
            }
            if let Some((class, words)) = log_line(event, &position.tabletop.board) {
                lines.push(html! { <li key={number} class={classes!(class, latest)}>{words}</li> });
            }
        }
        let verdict = position.is_at_the_end().then(|| game.verdict()).flatten().map(|verdict| {
            html! { <p class="ending"><b>{verdict.headline}{". "}</b>{verdict.reason}</p> }
        });
        html! {
            <section class="log paper">
                <div class="section-head wide-only"><h2>{"Dice log"}</h2><span>{"Newest first"}</span></div>
                <div ref={&self.log} class="scrolls" tabindex="0" role="group" aria-label="Dice log" data-testid="log">
                    <div>{verdict}</div>
                    <ol>{for lines}</ol>
                </div>
                <p class="key-help secondary wide-only">{keys::HELP}</p>
            </section>
        }
    }

    /// For a screen reader, which could not keep up with playing.
    fn announcement(&self) -> Option<String> {
        let event = self.position.past().last().filter(|_| self.next_tick.is_none())?;
        let told = event
            .entry()
            .map(in_a_sentence)
            .or_else(|| moves(event, &self.position.tabletop.board));
        Some(told.unwrap_or_else(|| turn_name(event)))
    }
}

fn turn_name(event: &Event) -> String {
    Chapter::turn_name(event.chapter.as_ref(), "Turn", event.turn)
}

fn log_line(event: &Event, board: &Board) -> Option<(Classes, Html)> {
    Some(match event.entry() {
        Some(entry) => (classes!("entry", weight_class(entry.weight)), contents(entry, None)),
        None => (classes!("entry", "routine"), moves(event, board)?.into()),
    })
}

/// "Hale and Reed move into the Barn", for an event that has no entry of its own.
fn moves(event: &Event, board: &Board) -> Option<String> {
    let (mut names, mut places) = (Vec::new(), Vec::new());
    for fact in &event.facts {
        let Fact::Moved { figure, to, .. } = fact else { continue };
        let name = board.figure(*figure)?.name.to_string();
        if !names.contains(&name) {
            names.push(name);
        }
        places.push(to);
    }
    let into = match places.first()? {
        first @ Place::In(building) if places.iter().all(|place| place == first) => {
            format!(" into {}", board.table().get(*building)?.title())
        }
        _ => String::new(),
    };
    let verb = agreeing(names.len(), "moves", "move");
    Some(format!("{} {verb}{into}", listed(&names, "and")))
}
