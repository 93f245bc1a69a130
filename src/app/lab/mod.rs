//! The lab: bots play a set-up in the background, beside the standard game.

mod charts;
mod page;

use std::cell::RefCell;

use sandtable::internal::engine::Setup;
use sandtable::internal::lab::{Findings, Played, Trial};
use sandtable::internal::storage::setup_link;
use yew::prelude::*;

use crate::background::{Background, Job};
use crate::route::{Route, Source};

thread_local! {
    /// So that the way back from a replay finds the same results.
    static LAST: RefCell<Option<Results>> = const { RefCell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
}

#[derive(Clone)]
pub enum Msg {
    Played(Result<Played, String>),
    Stop,
    /// Plays so many more games of each.
    More(usize),
    Replay(u32),
}

/// Of the player's set-up, and then of the standard game.
#[derive(Clone)]
struct Results {
    trials: [Trial; 2],
    findings: [Findings; 2],
}

pub struct Lab {
    results: Results,
    /// How many games of each are wanted.
    wanted: usize,
    /// Dropping it stops it.
    runner: Option<Background>,
    fault: Option<String>,
}

impl Lab {
    const FIRST_RUN: usize = 200;

    /// The two take turns, so that stopping early leaves them comparable.
    fn next_arm(&self) -> usize {
        let [ours, standard] = &self.results.findings;
        usize::from(standard.0.len() < ours.0.len())
    }

    fn run_on(&mut self, ctx: &Context<Self>) {
        let arm = self.next_arm();
        let number = self.results.findings[arm].0.len();
        if number >= self.wanted {
            self.runner = None;
            return;
        }
        let setup = &self.results.trials[arm].setup;
        let job = Job::Play { challenge: setup_link(setup, ""), number: number as u32 };
        self.runner
            .get_or_insert_with(|| Background::start(setup.title))
            .run(&job, ctx.link().callback(Msg::Played));
    }
}

impl Component for Lab {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let setup = &ctx.props().setup;
        let trials = [Trial::on_this_table(setup), Trial::standard(setup)];
        let earlier = LAST.take().filter(|earlier| earlier.trials == trials);
        if earlier.is_none() {
            ctx.link().send_message(Msg::More(Self::FIRST_RUN));
        }
        let results = earlier.unwrap_or(Results { trials, findings: Default::default() });
        Self { results, wanted: 0, runner: None, fault: None }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Played(_) if self.runner.is_none() => return false,
            Msg::Played(Ok(played)) => {
                self.results.findings[self.next_arm()].0.push(played);
                self.run_on(ctx);
            }
            Msg::Played(Err(fault)) => (self.runner, self.fault) = (None, Some(fault)),
            Msg::Stop => self.runner = None,
            Msg::More(games) => {
                (self.runner, self.fault) = (None, None);
                self.wanted = self.results.findings[1].0.len() + games;
                self.run_on(ctx);
            }
            Msg::Replay(number) => {
                let challenge = setup_link(&ctx.props().setup, "").trim_start_matches("#/").into();
                Route::Replay(Source::Lab(number, challenge)).go();
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.page(ctx.link(), &ctx.props().setup)
    }

    fn destroy(&mut self, _: &Context<Self>) {
        LAST.set(Some(self.results.clone()));
    }
}
