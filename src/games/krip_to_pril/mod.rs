//! Krip to Pril: tanks and infantry, in a bound of eight phases that interleaves the two sides.
//!
//! After Wally Simon, PW Review, March 2000.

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

use self::bot::{recruit, veteran};
use self::display::story::ACCOUNTING;
use self::display::{lesson, overlays, profile, rule_page, scene};
use self::numbers::Numbers;
use self::options::ForceSizes;
use self::orders::overruling;
use self::pieces::ACTED;
use self::rules::{sequence, table};
use self::state::{Play, State, View};
use crate::rulebook::prelude::*;

pub static TITLE: Title = Title {
    id: "krip-to-pril",
    name: "Krip to Pril",
    blurb: "German tanks and infantry attack a thin British line, to break it or take both its towns.",
    playing_time: "About 60 min · Solo or two",
    sides: [
        SideName { id: "germans", name: "The Germans" },
        SideName { id: "british", name: "The British" },
    ],
    bots: Bot::OF_ANY_STRENGTH,
    words: Words { turn: "Bound", table: "countryside", weapon: "unit type", ..Words::PLAIN },
    pieces: &pieces::PIECES,
    accounting: &ACCOUNTING,
    units: Units::Inches,
    options: options::ALL,
    tips: &[
        "Destroy over half the enemy’s units. The Germans also win by holding both towns, the British by lasting out.",
        "Choose a unit that may fire, and its targets show their odds. Tap one for the details.",
        "The best orders are under the table. “Orders” lists them all.",
        "The pips on a stand are its levels. Loss points build up beside them, and each level lost tests morale.",
        "A red ✚ counts casualty markers. Each is diced for more loss points when the bound ends.",
        "Fire at one unit until it is gone: a worn unit shoots as well as a fresh one.",
    ],
    tray: &table::KINDS,
    ..Title::of::<State>()
};

impl Rulebook for State {
    type Numbers = Numbers;
    type Plan = orders::Plan;
    type Rule = rules::Rule;

    const COMBAT: &[Self::Rule] = &[rules::Rule::Fire, rules::Rule::Support, rules::Rule::Assault];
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
        table::effects(kind)
    }

    fn begin(options: &Options, numbers: &Numbers) -> Result<Self, Impossible> {
        Ok(State::new(ForceSizes::chosen(options), numbers))
    }

    fn validate(&self, board: &Board, numbers: &Numbers) -> Result<(), Impossible> {
        self.check_against(board, numbers)
    }

    fn next(view: &View) -> Next {
        sequence::next(view)
    }

    fn advance(play: &mut Play) -> Step<()> {
        sequence::advance(play)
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

    fn carry_out(play: &mut Play, order: &Order, plan: Self::Plan) -> Step<()> {
        orders::carry_out(play, order, plan)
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

    fn states(_: &View, _: FigureId) -> Vec<Marker> {
        vec![ACTED]
    }

    fn overrule(play: &mut Play, ruling: Ruling) -> Step<()> {
        overruling::overrule(play, ruling);
        Ok(())
    }

    fn dials(view: &View, figure: FigureId) -> Vec<Dial> {
        overruling::dials(view, figure)
    }

    fn correct(play: &mut Play, correction: Correction) {
        overruling::correct(play, correction);
    }

    fn candidates(view: &View, _: &mut Random) -> Step<Vec<Candidate>> {
        veteran::candidates(view)
    }

    fn deal(view: &View, random: &mut Random) -> Deal {
        veteran::deal(view, random)
    }

    fn follow(view: &View, _: Script, _: &mut Random) -> Step<Order> {
        veteran::follow(view)
    }

    fn value(view: &View) -> f64 {
        veteran::value(view)
    }

    fn budget(view: &View) -> Budget {
        veteran::budget(view)
    }

    const LESSON: Option<&Lesson<Self>> = Some(&lesson::LESSON);

    fn suggest(view: &View, _: &mut Random) -> Step<Order> {
        bot::suggest(view)
    }

    fn recruit(view: &View, _: &mut Random) -> Step<Order> {
        recruit::mistake(view)?.map_or_else(|| bot::suggest(view), Ok)
    }
}
