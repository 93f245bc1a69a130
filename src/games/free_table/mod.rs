//! The free table: a tape, dice and cards for any rules, with none enforced.

mod display;
mod numbers;
mod options;
mod orders;
pub mod pieces;
mod prelude;
mod refusals;
mod rules;
mod state;

use self::display::story::ACCOUNTING;
use self::display::{overlays, scene, toolbox};
use self::numbers::Numbers;
use self::rules::{table, turns};
use self::state::{Play, State, View};
use crate::rulebook::prelude::*;

pub static TITLE: Title = Title {
    id: "free-table",
    name: "Free table",
    blurb: "Your rules, figures and maps, with our tape, sight, dice and cards.",
    playing_time: "Any rules · Nothing enforced",
    sides: [SideName { id: "own", name: "Your side" }, SideName { id: "enemy", name: "The enemy" }],
    bots: &[],
    enforces_rules: false,
    words: Words { force: "figures", ..Words::PLAIN },
    pieces: &pieces::PIECES,
    accounting: &ACCOUNTING,
    units: Units::Inches,
    options: options::ALL,
    tray: table::TRAY,
    builder: Some(crate::landscape::village),
    ..Title::of::<State>()
};

impl Rulebook for State {
    type Numbers = Numbers;
    type Plan = orders::Plan;
    type Rule = rules::Rule;

    const RULE_PAGE: &str = include_str!("rules.md");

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

    fn validate(&self, board: &Board, _: &Numbers) -> Result<(), Impossible> {
        self.check_against(board)
    }

    fn next(view: &View) -> Next {
        turns::next(view)
    }

    fn advance(play: &mut Play) -> Step<()> {
        turns::set_out(play);
        Ok(())
    }

    fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
        orders::offers(view, chosen)
    }

    fn check(view: &View, order: &Order) -> Step<Self::Plan> {
        orders::check(view, order)
    }

    fn preview(_: &View, _: &Order, plan: Self::Plan) -> Step<Preview> {
        Ok(plan.preview)
    }

    fn carry_out(play: &mut Play, _: &Order, plan: Self::Plan) -> Step<()> {
        orders::carry_out(play, plan);
        Ok(())
    }

    fn scene(view: &View) -> Scene {
        scene::scene(view)
    }

    fn overlays(view: &View, _: &[FigureId]) -> Vec<Overlay> {
        overlays::overlays(view)
    }

    fn profile(view: &View, figure: FigureId) -> Vec<(String, String)> {
        scene::profile(view, figure)
    }

    fn toolbox(view: &View, selection: &Selection) -> Toolbox {
        toolbox::toolbox(view, selection)
    }

    fn suggest(_: &View, _: &mut Random) -> Step<Order> {
        refuse(refusals::Refused::NoBot)
    }
}
