//! Krip to Pril: tanks and infantry, in a bound of eight phases that interleaves the two sides.
//!
//! After Wally Simon, PW Review, March 2000.

mod account;
mod assault;
mod bot;
mod country;
mod dice;
mod display;
mod ending;
mod fire;
mod losses;
mod moving;
mod numbers;
mod offers;
mod options;
mod orders;
mod overlays;
mod overruling;
pub mod pieces;
mod play;
mod preview;
mod rules;
mod scene;
mod sequence;
mod setup;
mod stands;
mod state;
mod support;
mod survey;
mod units;
mod view;

use self::numbers::Numbers;
use self::options::Muster;
use self::pieces::{ACTED, GERMANS};
use self::play::Play;
use self::state::State;
use self::view::View;
use crate::rulebook::prelude::*;

/// The edge that a side falls back towards.
fn home_edge(side: Side) -> Edge {
    if side == GERMANS { Edge::North } else { Edge::South }
}

pub static TITLE: Title = Title {
    id: "krip-to-pril",
    name: "Krip to Pril",
    blurb: "German tanks and infantry attack a thin British line, to break it or take both its towns.",
    playing_time: "About 40 min · Solo or two",
    sides: [
        SideName { id: "germans", name: "The Germans" },
        SideName { id: "british", name: "The British" },
    ],
    bots: Bot::USUAL,
    words: Words { turn: "Bound", force: "force", table: "countryside" },
    pieces: &pieces::PIECES,
    accounting: &account::ACCOUNTING,
    units: Units::Inches,
    options: options::ALL,
    tips: &[
        "Destroy more than half the enemy's units. The Germans also win by holding both towns, and the British by lasting out.",
        "The pips on a stand are its levels. Loss points build up beside them, and each level lost is a morale check.",
        "A red ✚ counts casualty markers. Each is diced for more loss points when the bound ends.",
        "Fire at one unit until it is gone: a worn unit shoots as well as a fresh one.",
    ],
    tray: &country::KINDS,
    shades_sight: true,
    rules: rulebook::<State>(),
};

impl Rulebook for State {
    type Numbers = Numbers;
    type Plan = orders::Deed;
    type Rule = rules::Rule;

    const RULE_PAGE: &str = include_str!("rules.md");

    fn fill_rule_page(numbers: &Numbers, places: &mut Places) {
        display::rule_page::fill(numbers, places);
    }

    fn lay_table(seed: Seed, options: &Options) -> Table {
        country::lay_table(seed, options)
    }

    fn inspect_table(table: &Table) -> Result<(), Impossible> {
        country::inspect_table(table)
    }

    fn terrain_effects(kind: TerrainKind) -> String {
        country::effects(kind)
    }

    fn begin(options: &Options, numbers: &Numbers) -> Result<Self, Impossible> {
        Ok(State::new(Muster::chosen(options), numbers))
    }

    fn validate(&self, board: &Board, numbers: &Numbers) -> Result<(), Impossible> {
        self.check_against(board, numbers)
    }

    fn next(view: &View) -> Next {
        view.next()
    }

    fn advance(play: &mut Play) -> Step<()> {
        play.advance()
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

    fn states(_: &View, _: FigureId) -> Vec<Marker> {
        vec![ACTED]
    }

    fn overrule(play: &mut Play, ruling: Ruling) -> Step<()> {
        play.overrule(ruling);
        Ok(())
    }

    fn dials(view: &View, figure: FigureId) -> Vec<Dial> {
        view.dials(figure)
    }

    fn correct(play: &mut Play, correction: Correction) {
        play.correct(correction);
    }

    fn suggest(view: &View, _: &mut Random) -> Step<Order> {
        view.suggest()
    }
}
