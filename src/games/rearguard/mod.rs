//! Evalon's Rearguard: one hero rallies what he can of a rout, and holds a bridge for the rest.
//!
//! After an article in Lone Warrior 120, Solo Wargamers Association, 1997, written for Hordes of the Things.

mod account;
mod arrivals;
mod bot;
mod check;
mod combat;
mod crowding;
mod display;
mod ending;
mod forecast;
mod geometry;
mod marching;
mod numbers;
mod offers;
mod options;
mod orders;
mod overlays;
mod overruling;
pub mod pieces;
mod pips;
mod play;
mod preview;
mod rules;
mod scene;
mod setup;
mod state;
mod troops;
mod turn;
mod valley;
mod view;

use self::numbers::Numbers;
use self::play::Play;
use self::state::State;
use self::view::View;
use crate::rulebook::prelude::*;

pub static TITLE: Title = Title {
    id: "rearguard",
    name: "Evalon’s Rearguard",
    blurb: "Rally a routed army, and hold the bridge while the rest get away.",
    playing_time: "About 25 min · Solo",
    sides: [
        SideName { id: "army", name: "The army" },
        SideName { id: "pursuit", name: "The pursuit" },
    ],
    bots: &[Bot::Default, Bot::Random, Bot::Idle],
    words: Words { turn: "Turn", force: "army", table: "valley" },
    pieces: &pieces::PIECES,
    accounting: &account::ACCOUNTING,
    units: Units::Inches,
    options: options::ALL,
    tips: &[
        "Every element that gets over the bridge scores its AP. The game ends when a pursuer crosses, or when Evalon leaves or falls.",
        "Pursuers always chase the nearest element, so Evalon can draw them off. Drag him onto one to charge it.",
        "A fugitive that loses a fight is destroyed, but a rallied element usually only recoils. Rallying costs 2 PIPs, and 1 a turn after that unless it lines up with Evalon.",
        "Evalon is worth 4 AP too. Keep him within reach of the bridge when the end is near.",
    ],
    tray: valley::TRAY,
    shades_sight: false,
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
        valley::lay_table(seed, options)
    }

    fn inspect_table(table: &Table) -> Result<(), Impossible> {
        setup::inspect_table(table)
    }

    fn terrain_effects(kind: TerrainKind) -> String {
        valley::effects(kind)
    }

    fn begin(_: &Options, _: &Numbers) -> Result<Self, Impossible> {
        Ok(State::default())
    }

    fn validate(&self, board: &Board, _: &Numbers) -> Result<(), Impossible> {
        self.check_against(board)
    }

    fn next(view: &View) -> Next {
        view.state.phase.next()
    }

    fn advance(play: &mut Play) -> Step<()> {
        play.advance()
    }

    fn drop_standing_orders(&mut self) {
        self.is_waiting = false;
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
        play.carry_out(order, plan)
    }

    fn scene(view: &View) -> Scene {
        view.scene()
    }

    fn overlays(view: &View, chosen: &[FigureId]) -> Vec<Overlay> {
        view.overlays(chosen)
    }

    fn states(view: &View, figure: FigureId) -> Vec<Marker> {
        view.states(figure)
    }

    fn overrule(play: &mut Play, ruling: Ruling) -> Step<()> {
        play.overrule(ruling)
    }

    fn suggest(view: &View, _: &mut Random) -> Step<Order> {
        view.suggest()
    }

    fn idle(view: &View, _: &mut Random) -> Step<Order> {
        view.stand_idle()
    }
}
