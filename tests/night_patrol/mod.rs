//! Night Patrol: the worked example in `docs/adding-a-game.md`. It is not in the app, and the
//! conformance tests hold it to all that they hold the real games to.

mod bot;
mod display;
mod numbers;
mod options;
mod orders;
mod pieces;
mod prelude;
pub mod refusals;
mod rules;
mod state;

use sandtable::internal::rulebook::prelude::*;

use self::numbers::Numbers;
use self::state::{Play, State, View};

pub static TITLE: Title = Title {
    id: "night-patrol",
    name: "Night Patrol",
    blurb: "Two patrols meet in the same fields, night after night.",
    playing_time: "About 5 min · Solo or two",
    pieces: &pieces::PIECES,
    options: options::ALL,
    tray: &rules::TRAY,
    ..Title::of::<State>()
};

impl Rulebook for State {
    type Numbers = Numbers;
    type Plan = orders::Plan;
    type Rule = rules::Rule;

    const RULE_PAGE: &str = include_str!("rules.md");

    fn lay_table(seed: Seed, _: &Options) -> Table {
        rules::lay_table(seed)
    }

    fn begin(options: &Options, _: &Numbers) -> Result<Self, Impossible> {
        Ok(Self::new(options::NIGHTS.of(options) as u8))
    }

    fn validate(&self, _: &Board, _: &Numbers) -> Result<(), Impossible> {
        Impossible::unless(self.night <= self.nights, "there is no such night")
    }

    fn next(view: &View) -> Next {
        rules::next(view)
    }

    fn advance(play: &mut Play) -> Step<()> {
        rules::advance(play);
        Ok(())
    }

    fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
        orders::offers(view, chosen)
    }

    fn check(view: &View, order: &Order) -> Step<Self::Plan> {
        orders::check(view, order)
    }

    fn preview(view: &View, _: &Order, plan: Self::Plan) -> Step<Preview> {
        Ok(orders::preview(view, plan))
    }

    fn carry_out(play: &mut Play, _: &Order, plan: Self::Plan) -> Step<()> {
        orders::carry_out(play, plan)
    }

    fn scene(view: &View) -> Scene {
        display::scene(view)
    }

    fn suggest(view: &View, _: &mut Random) -> Step<Order> {
        bot::suggest(view)
    }
}
