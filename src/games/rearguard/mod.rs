//! Evalon's Rearguard: one hero rallies what he can of a rout, and holds a bridge for the rest.
//!
//! After an article in Lone Warrior 120, Solo Wargamers Association, 1997, written for Hordes of the Things.

mod bot;
mod display;
mod numbers;
mod options;
mod orders;
pub mod pieces;
mod prelude;
mod refusals;
mod rules;
mod state;

use self::bot::veteran;
use self::display::story::ACCOUNTING;
use self::display::{lesson, overlays, profile, rule_page, scene};
use self::numbers::Numbers;
use self::orders::overruling;
use self::rules::{new_units, table, turn_sequence};
use self::state::{Play, State, View};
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
    bots: &[Bot::Default, Bot::Random, Bot::Idle, Bot::Veteran],
    words: Words { force: "army", table: "valley", ..Words::PLAIN },
    pieces: &pieces::PIECES,
    accounting: &ACCOUNTING,
    units: Units::Inches,
    options: options::ALL,
    tips: &[
        "Each element that crosses the bridge scores its army points (AP). The game ends if a pursuer crosses.",
        "Each turn a die gives Evalon his command points (PIPs). He spends them to rally, halt and move.",
        "To change the way an element faces after its move or rally, drag it again. That is free.",
        "Choose an element, and those it can charge show their odds. Tap one for the details.",
        "The best orders are under the table. “Orders” lists them all.",
        "Pursuers chase the nearest element, so Evalon can draw them off. If he falls or leaves, the game ends.",
        "A beaten fugitive dies. Rallied, most just recoil, but need an order each turn unless beside Evalon.",
        "Evalon’s own army points count too. Keep him within reach of the bridge when the end is near.",
    ],
    tray: table::TRAY,
    shades_sight: false,
    ..Title::of::<State>()
};

impl Rulebook for State {
    type Numbers = Numbers;
    type Plan = orders::Plan;
    type Rule = rules::Rule;

    const COMBAT: &[Self::Rule] = &[rules::Rule::Shooting, rules::Rule::Combat];
    const RULE_PAGE: &str = include_str!("rules.md");
    const QUICK_REFERENCE: &str = include_str!("reference.md");

    fn fill_rule_page(numbers: &Numbers, places: &mut Places) {
        rule_page::fill(numbers, places);
    }

    fn lay_table(seed: Seed, options: &Options) -> Table {
        table::lay_table(seed, options)
    }

    fn inspect_table(table: &Table) -> Result<(), Impossible> {
        table::inspect_table(table)
    }

    fn terrain_effects(kind: TerrainKind) -> String {
        table::terrain_effects(kind)
    }

    fn begin(_: &Options, _: &Numbers) -> Result<Self, Impossible> {
        Ok(Self::default())
    }

    fn validate(&self, board: &Board, numbers: &Numbers) -> Result<(), Impossible> {
        self.check_against(board, numbers)
    }

    fn next(view: &View) -> Next {
        turn_sequence::next(view)
    }

    fn advance(play: &mut Play) -> Step<()> {
        turn_sequence::advance(play)
    }

    fn drop_standing_orders(&mut self) {
        self.is_waiting = false;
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
        scene::scene(view)
    }

    fn overlays(view: &View, chosen: &[FigureId]) -> Vec<Overlay> {
        overlays::overlays(view, chosen)
    }

    fn profile(view: &View, figure: FigureId) -> Vec<(String, String)> {
        profile::profile(view, figure)
    }

    fn states(view: &View, figure: FigureId) -> Vec<Marker> {
        overruling::states(view, figure)
    }

    fn overrule(play: &mut Play, ruling: Ruling) -> Step<()> {
        overruling::overrule(play, ruling)
    }

    fn candidates(view: &View, _: &mut Random) -> Step<Vec<Candidate>> {
        Ok(veteran::candidates(view))
    }

    fn deal(view: &View, random: &mut Random) -> Deal {
        new_units::deal_afresh(view, random)
    }

    fn follow(view: &View, _: Script, _: &mut Random) -> Step<Order> {
        Ok(veteran::follow(view))
    }

    fn value(view: &View) -> f64 {
        veteran::value(view)
    }

    fn chance_of_winning(view: &View, value: f64) -> f64 {
        veteran::chance_of_winning(view, value)
    }

    fn budget(view: &View) -> Budget {
        veteran::budget(view)
    }

    const LESSON: Option<&Lesson<Self>> = Some(&lesson::LESSON);

    fn suggest(view: &View, _: &mut Random) -> Step<Order> {
        bot::suggest(view)
    }

    fn foil(view: &View, _: &mut Random) -> Step<Order> {
        bot::stand_idle(view)
    }
}
