//! Kokoda Trail: two platoons wear each other down, week by week, along a jungle track.
//!
//! After Kevin White, Lone Warrior 150, Solo Wargamers Association, 2005.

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
use self::pieces::SIDES;
use self::rules::campaign_track::begin_campaign;
use self::rules::command_and_control::{self, turn_a_card};
use self::rules::deck::{DECK, cards_left};
use self::rules::{Rule, table};
use self::state::{Battle, Phase, Play, State, View};
use crate::rulebook::prelude::*;

pub static TITLE: Title = Title {
    id: "kokoda",
    name: "Kokoda Trail",
    blurb: "Lead a tiring platoon up a jungle track, week by week.",
    playing_time: "25 min a battle · Campaign",
    sides: SIDES,
    bots: Bot::OF_ANY_STRENGTH,
    words: Words { force: "squad", table: "jungle", ..Words::PLAIN },
    pieces: &pieces::PIECES,
    accounting: &ACCOUNTING,
    options: options::ALL,
    tips: &[
        "The number on a man is the fight left in him. Even a miss wears it down, and only rest brings it back.",
        "Cards decide who acts. On his card a man may move, fire, or do both, until STOP ends the turn.",
        "His targets show their odds on the table. Tap one for the details.",
        "A man who holds his fire, and stays put or moves cautiously, has cover. Jungle and huts always give it.",
        "The best orders are under the table. “Orders” lists them all, with standing orders that save taps.",
    ],
    shades_sight: false,
    fallen: Fallen::LaidDown,
    ..Title::of::<State>()
};

impl Rulebook for State {
    type Numbers = Numbers;
    type Plan = orders::Plan;
    type Rule = Rule;

    /// The only roll for effectiveness is a wound's.
    const COMBAT: &[Rule] =
        &[Rule::Shooting, Rule::HandToHand, Rule::Vehicles, Rule::Effectiveness];
    const RULE_PAGE: &str = include_str!("rules.md");
    const QUICK_REFERENCE: &str = include_str!("reference.md");

    fn fill_rule_page(numbers: &Numbers, places: &mut Places) {
        rule_page::fill(numbers, places);
    }

    fn lay_table(seed: Seed, options: &Options) -> Table {
        table::lay_table(seed, options::first_space(options))
    }

    fn inspect_table(table: &Table) -> Result<(), Impossible> {
        table::inspect_table(table)
    }

    fn terrain_effects(_: TerrainKind) -> String {
        "Scenery only: the hexes decide cover and sight.".into()
    }

    fn begin(options: &Options, _: &Numbers) -> Result<Self, Impossible> {
        Ok(State::new(options))
    }

    fn validate(&self, board: &Board, _: &Numbers) -> Result<(), Impossible> {
        self.check_against(board)
    }

    fn next(view: &View) -> Next {
        command_and_control::next(view)
    }

    fn advance(play: &mut Play) -> Step<()> {
        match &play.state.phase {
            Phase::Enlisting(arms) => begin_campaign(play, &arms.clone()),
            Phase::Battle(Battle { card: None, .. }) => turn_a_card(play),
            &Phase::Battle(Battle { card: Some(card), .. }) => bot::play_card(play, card),
            _ => Ok(()),
        }
    }

    fn drop_standing_orders(&mut self) {
        self.in_battle(|battle| {
            battle.standing_orders.clear();
            battle.handed_over.clear();
        });
    }

    /// Every battle has a turn limit.
    const STANDING_ORDERS_ALWAYS_END: bool = true;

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
        orders::carry_out(play, plan, &order.reason, bot::light::follow_the_drill)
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

    fn candidates(view: &View, _: &mut Random) -> Step<Vec<Candidate>> {
        veteran::candidates(view)
    }

    fn deal(view: &View, _: &mut Random) -> Deal {
        Deal { piles: vec![(DECK, cards_left(view))], ..Deal::default() }
    }

    fn follow(view: &View, script: Script, _: &mut Random) -> Step<Order> {
        veteran::follow(view, script.read())
    }

    fn value(view: &View) -> f64 {
        veteran::value(view)
    }

    fn chance_of_winning(view: &View, value: f64) -> f64 {
        // The only order after a battle leads on to the next, whose odds would hide its result.
        veteran::result(view).unwrap_or(value)
    }

    fn budget(view: &View) -> Budget {
        veteran::budget(view)
    }

    const LESSON: Option<&Lesson<Self>> = Some(&lesson::LESSON);

    fn suggest(view: &View, _: &mut Random) -> Step<Order> {
        bot::suggest(view)
    }

    fn recruit(view: &View, _: &mut Random) -> Step<Order> {
        bot::recruit(view)
    }
}
