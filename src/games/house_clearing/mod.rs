//! House Clearing: a squad searches a village for an enemy who hides in a pile of cards.
//!
//! After Pete Jones Jnr, Lone Warrior 135, Solo Wargamers Association, 2001.

mod account;
mod bot;
mod check;
mod display;
mod doorways;
mod ending;
mod fire;
mod hand_to_hand;
mod harm;
mod indoors;
mod moving;
mod numbers;
mod offers;
mod options;
mod orders;
mod overruling;
pub mod pieces;
mod pile;
mod play;
mod preview;
mod prisoners;
mod reckoning;
mod refusals;
mod results;
mod rules;
mod runners;
mod scene;
mod search;
mod setup;
mod state;
mod turn;
mod view;
mod windows;

use self::numbers::Numbers;
use self::play::Play;
use self::state::{State, ThisStep};
use self::view::View;
use crate::landscape;
use crate::rulebook::prelude::*;

pub static TITLE: Title = Title {
    id: "house-clearing",
    name: "House Clearing",
    blurb: "Search a village, house by house, for a hidden enemy.",
    playing_time: "About 30 min · Solo",
    sides: [
        SideName { id: "squad", name: "The squad" },
        SideName { id: "enemy", name: "The enemy" },
    ],
    bots: Bot::USUAL,
    words: Words { turn: "Turn", force: "squad", table: "village" },
    pieces: &pieces::PIECES,
    accounting: &account::ACCOUNTING,
    units: Units::Centimetres,
    options: options::ALL,
    tips: &[
        "To win, enter every building and find every enemy hidden in the pile of cards. Tap a building to send the squad, or drag one man.",
        "Search together: each extra man adds 1 to the roll, and a building allows only three searches.",
        "Each guard is a searcher lost. One man can hold two prisoners, and can march them to another guard.",
    ],
    tray: &landscape::VILLAGE_KINDS,
    shades_sight: true,
    rules: rulebook::<State>(),
};

impl Rulebook for State {
    type Numbers = Numbers;
    type Plan = orders::Plan;
    type Rule = rules::Rule;

    const RULE_PAGE: &str = include_str!("rules.md");

    fn fill_rule_page(numbers: &Numbers, places: &mut Places) {
        display::rule_page::fill(numbers, places);
    }

    fn lay_table(seed: Seed, options: &Options) -> Table {
        setup::lay_table(seed, options)
    }

    fn inspect_table(table: &Table) -> Result<(), Impossible> {
        setup::inspect_table(table)
    }

    fn begin(options: &Options, numbers: &Numbers) -> Result<Self, Impossible> {
        Ok(State::new(options::muster(options, numbers)))
    }

    fn validate(&self, board: &Board, numbers: &Numbers) -> Result<(), Impossible> {
        self.check_against(board, numbers)
    }

    fn next(view: &View) -> Next {
        view.next()
    }

    fn advance(play: &mut Play) -> Step<()> {
        play.state.step = ThisStep::default();
        play.advance()
    }

    fn drop_standing_orders(&mut self) {
        self.tasks.clear();
    }

    fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
        view.offers(chosen)
    }

    fn check(view: &View, order: &Order) -> Step<Self::Plan> {
        view.check(order)
    }

    fn preview(view: &View, order: &Order, plan: Self::Plan) -> Step<Preview> {
        view.preview(order, plan)
    }

    fn carry_out(play: &mut Play, order: &Order, plan: Self::Plan) -> Step<()> {
        play.state.step = ThisStep::default();
        play.carry_out(order, plan)
    }

    fn scene(view: &View) -> Scene {
        view.scene()
    }

    fn states(view: &View, figure: FigureId) -> Vec<Marker> {
        view.states(figure)
    }

    fn overrule(play: &mut Play, ruling: Ruling) -> Step<()> {
        play.state.step = ThisStep::default();
        play.overrule(ruling)
    }

    fn suggest(view: &View, _: &mut Random) -> Step<Order> {
        view.suggest()
    }
}
