//! The review of a finished game. Each decision is judged in the background, and then told.

mod chart;
mod page;

use std::cell::RefCell;

use sandtable::internal::account::{Review, Scope};
use sandtable::internal::engine::{Game, Judgement, MatchId};
use yew::prelude::*;

use crate::background::{Background, Job, Position};
use crate::browser::fresh_id;
use crate::route::Source;
use crate::screens::problem;
use crate::storage::take_up;
use crate::widgets::Shared;

thread_local! {
    /// With its game's id and revision, so that the way back from trying again finds it done.
    static LAST: RefCell<Option<((MatchId, u32), Review)>> = const { RefCell::new(None) };
}

pub fn review_screen(game: Game, source: Source) -> Html {
    let scopes = Scope::all_of(&game);
    if scopes.is_empty() {
        let cause = "a review needs a finished game that was played on screen, with its orders";
        return problem("There is nothing to review", cause, None);
    }
    html! { <ReviewScreen game={Shared::new(game)} {scopes} {source} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    game: Shared<Game>,
    /// Never empty.
    scopes: Vec<Scope>,
    source: Source,
}

#[derive(Clone)]
enum Msg {
    Judged(Option<Judgement>),
    /// By its place among the scopes.
    Scope(usize),
    /// By its rank.
    Show(usize),
    TryAgain,
}

struct ReviewScreen {
    review: Review,
    /// The rank of the decision that is on the table.
    shown: usize,
    background: Option<Background>,
    refusal: Option<String>,
}

impl Component for ReviewScreen {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { game, scopes, .. } = ctx.props();
        let earlier = LAST.take().filter(|(of, _)| *of == (game.id(), game.revision()));
        let latest = || Review::of(game, scopes[scopes.len() - 1].clone());
        Self::of(earlier.map_or_else(latest, |(_, review)| review), ctx)
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let Props { game, scopes, .. } = ctx.props();
        match message {
            Msg::Judged(judgement) => {
                self.review.add(judgement);
                self.judge_the_next(ctx);
            }
            Msg::Scope(place) => *self = Self::of(Review::of(game, scopes[place].clone()), ctx),
            Msg::Show(rank) => self.shown = rank,
            Msg::TryAgain => match self
                .review
                .lapses()
                .get(self.shown)
                .map(|it| game.try_again(it.decision, fresh_id()))
            {
                Some(Ok(game)) => take_up(game),
                refused => self.refusal = refused.and_then(Result::err).map(|it| it.to_string()),
            },
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        page::page(self, ctx)
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        let game = &ctx.props().game;
        LAST.set(Some(((game.id(), game.revision()), self.review.clone())));
    }
}

impl ReviewScreen {
    fn of(review: Review, ctx: &Context<Self>) -> Self {
        let mut screen = Self { review, shown: 0, background: None, refusal: None };
        screen.judge_the_next(ctx);
        screen
    }

    fn judge_the_next(&mut self, ctx: &Context<Self>) {
        let Some(decision) = self.review.next_to_judge() else {
            self.background = None;
            return;
        };
        let Ok(then) = ctx.props().game.before(decision) else {
            return ctx.link().send_message(Msg::Judged(None));
        };
        let job = Job::Judge(Position::of(&then), decision.order.clone());
        let on_done =
            ctx.link().callback(|judged: Result<_, _>| Msg::Judged(judged.unwrap_or_default()));
        self.background
            .get_or_insert_with(|| Background::start(then.setup().title))
            .run(&job, on_done);
    }
}
