//! Firefight: two squads, a few action points a turn, and men who do little unless they are led.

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

use self::bot::{recruit, regular, replies, veteran};
use self::display::{lesson, overlays, profile, rule_page, scene, story};
use self::numbers::Numbers;
use self::orders::plan::Plan;
use self::orders::{offers, overruling};
use self::rules::{Rule, end_of_turn, table};
use self::state::{Play, State, View};
use crate::rulebook::prelude::*;

pub static TITLE: Title = Title {
    id: "firefight",
    name: "Firefight",
    blurb: "Lead a WW2 squad on a handful of action points, against the app or a friend.",
    playing_time: "About 30 min · Solo or two",
    sides: pieces::SIDES,
    bots: Bot::OF_ANY_STRENGTH,
    words: Words { force: "squad", ..Words::PLAIN },
    pieces: &pieces::PIECES,
    accounting: &story::ACCOUNTING,
    units: Units::Inches,
    options: options::ALL,
    tips: &[
        "Your men start in what cover there is. Move any that you like, or start as they stand.",
        "Every order costs action points (AP), and the side with more of them acts. Drag a man to move him.",
        "Choose a man, and his targets show their odds on the table. Tap one for the details.",
        "The best orders are under the table. “Orders” lists them all.",
        "A group moves or fires for one price: drag its leader. Forming it costs points, so do that in cover.",
        "The enemy can fire at any point of your last move. End in cover, and keep your men apart.",
        "Distant fire does little to men in cover. Pin them down, then close with grenades and an assault.",
        "A suppressed man may rout when the turn ends. A leader nearby can get him going again.",
    ],
    tray: &table::TRAY,
    ..Title::of::<State>()
};

impl Rulebook for State {
    type Numbers = Numbers;
    type Plan = Plan;
    type Rule = Rule;

    /// Supporting fire is not among them: its targets are a secret, so the app always settles it.
    const COMBAT: &[Rule] = &[Rule::Fire, Rule::Wounds, Rule::Grenades, Rule::Melee];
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
        rule_page::terrain_effects(kind)
    }

    fn begin(options: &Options, _: &Numbers) -> Result<Self, Impossible> {
        State::new(options)
    }

    fn validate(&self, board: &Board, _: &Numbers) -> Result<(), Impossible> {
        self.check_against(board)
    }

    fn next(view: &View) -> Next {
        view.state.next()
    }

    fn advance(play: &mut Play) -> Step<()> {
        end_of_turn::advance(play)
    }

    fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
        offers::offers(view, chosen)
    }

    fn check(view: &View, order: &Order) -> Step<Self::Plan> {
        orders::check(view, order)
    }

    fn preview(view: &View, order: &Order, plan: Self::Plan) -> Step<Preview> {
        orders::preview(view, order, plan)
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

    fn states(view: &View, figure: FigureId) -> Vec<Marker> {
        overruling::states(view, figure)
    }

    fn overrule(play: &mut Play, ruling: Ruling) -> Step<()> {
        overruling::overrule(play, ruling)
    }

    fn dials(view: &View, figure: FigureId) -> Vec<Dial> {
        overruling::dials(view, figure)
    }

    fn correct(play: &mut Play, correction: Correction) {
        overruling::correct(play, correction);
    }

    fn candidates(view: &View, random: &mut Random) -> Step<Vec<Candidate>> {
        veteran::candidates(view, random)
    }

    fn deal(view: &View, random: &mut Random) -> Deal {
        veteran::deal(view, random)
    }

    fn follow(view: &View, _: Script, _: &mut Random) -> Step<Order> {
        Ok(veteran::follow(view))
    }

    fn value(view: &View) -> f64 {
        veteran::value(view)
    }

    fn budget(view: &View) -> Budget {
        veteran::budget(view)
    }

    const LESSON: Option<&Lesson<Self>> = Some(&lesson::LESSON);

    fn suggest(view: &View, random: &mut Random) -> Step<Order> {
        regular::next_order(view, random)
    }

    fn recruit(view: &View, random: &mut Random) -> Step<Order> {
        recruit::next_order(view, random)
    }

    const STANDING_REPLIES: &[StandingReply] = replies::REPLIES;

    fn reply(view: &View, reply: &ReplyId) -> Option<Order> {
        replies::reply(view, reply)
    }

    fn only_order(view: &View) -> Option<Order> {
        replies::only_order(view)
    }
}
