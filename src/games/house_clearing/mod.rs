//! House Clearing: a squad searches a village for an enemy who hides in a pile of cards.
//!
//! After Pete Jones Jnr, Lone Warrior 135, Solo Wargamers Association, 2001.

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

use self::bot::{huddle, veteran};
use self::display::story::ACCOUNTING;
use self::display::{lesson, profile, rule_page, scene};
use self::numbers::Numbers;
use self::orders::overruling;
use self::rules::drawing_cards::NO_SIGN;
use self::rules::tour::marching;
use self::rules::{table, turn};
use self::state::{Play, State, View};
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
    words: Words { force: "squad", table: "village", blank_draw: NO_SIGN, ..Words::PLAIN },
    pieces: &pieces::PIECES,
    accounting: &ACCOUNTING,
    options: options::ALL,
    tips: &[
        "To win, enter every building and find every enemy. Tap a building to send the squad, or drag one man.",
        "Choose a man, and each enemy he can hit shows the odds. Tap one for the details.",
        "The best orders are under the table. “Orders” lists them all.",
        "Search together: each extra man adds to the roll, and a building allows only a few searches.",
        "A cautious man shoots better if surprised. At normal pace he is harder to hit. Tap a place, then choose.",
        "Each guard is a searcher lost. He can march his prisoners to another guard who has room for them.",
    ],
    tray: &landscape::VILLAGE_KINDS,
    builder: Some(landscape::village),
    fallen: Fallen::LaidDown,
    other_tips: Some(OtherTips {
        id: "house-clearing-field",
        apply: options::has_field_rules,
        tips: &[
            "Each building shows its cards, and the chance of an enemy among them. Dusk is coming, so split up.",
            "Tap a building, then choose: Enter with care, Storm to save time, or Watch, Cover or Smoke it.",
            "To send a team, pick its men from the list of your squad. The first is on point, and meets the enemy.",
            "A watcher may be seen and shot at. From behind a wall or hedge he is safe, and turns up more.",
            "Call on a known enemy: if he gives up, so does the whole building. The fewer its cards, the likelier.",
        ],
    }),
    bots: &[Bot::Default, Bot::Random, Bot::Huddle, Bot::Veteran],
    campaign: Some(Campaign {
        name: "Tour of duty",
        blurb: "Name your own section, and take it through five villages.",
        options: &[("villages", "5")],
        invitation: "March on with these men",
    }),
    dailies: &[
        &[("rules", "field")],
        &[("rules", "field"), ("mission", "officer")],
        &[("rules", "field"), ("mission", "dusk")],
        &[("rules", "field"), ("mission", "hold")],
        &[("rules", "field"), ("mission", "patrol")],
    ],
    ..Title::of::<State>()
};

impl Rulebook for State {
    type Numbers = Numbers;
    type Plan = orders::Plan;
    type Rule = rules::Rule;

    const COMBAT: &[Self::Rule] = &[rules::Rule::Firing, rules::Rule::HandToHand];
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

    fn begin(options: &Options, numbers: &Numbers) -> Result<Self, Impossible> {
        Ok(Self::new(options::set_up(options, numbers)))
    }

    fn validate(&self, board: &Board, numbers: &Numbers) -> Result<(), Impossible> {
        self.check_against(board, numbers)
    }

    fn next(view: &View) -> Next {
        turn::next(view)
    }

    fn advance(play: &mut Play) -> Step<()> {
        turn::advance(play)
    }

    fn drop_standing_orders(&mut self) {
        State::drop_standing_orders(self);
    }

    fn sequel(view: &View, options: &Options) -> Option<Self> {
        marching::march_on(view, &options::set_up(options, view.numbers))
    }

    fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
        orders::offers(view, chosen)
    }

    fn check(view: &View, order: &Order) -> Step<Self::Plan> {
        orders::check(view, order)
    }

    fn preview(view: &View, order: &Order, plan: Self::Plan) -> Step<Preview> {
        orders::preview(view, order, plan)
    }

    fn carry_out(play: &mut Play, _: &Order, plan: Self::Plan) -> Step<()> {
        orders::carry_out(play, plan)
    }

    fn scene(view: &View) -> Scene {
        scene::scene(view)
    }

    fn overlays(view: &View, _: &[FigureId]) -> Vec<Overlay> {
        display::field::overlays(view)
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
        match bot::field::on_the_road(view) {
            Some(order) => Ok(vec![order.into()]),
            None if view.state.field.is_some() => bot::field::candidates(view),
            None => veteran::candidates(view),
        }
    }

    fn deal(view: &View, random: &mut Random) -> Deal {
        veteran::deal(view, random)
    }

    fn follow(view: &View, _: Script, _: &mut Random) -> Step<Order> {
        match view.state.field {
            // A playout ends with its village.
            _ if !view.state.is_in_action() => refuse(refusals::Refused::NotNow),
            Some(_) => bot::field::by_doctrine(view),
            None => veteran::by_doctrine(view),
        }
    }

    fn value(view: &View) -> f64 {
        if view.state.has_field_rules() { bot::field::value(view) } else { veteran::value(view) }
    }

    fn budget(view: &View) -> Budget {
        if view.state.has_field_rules() { bot::field::budget(view) } else { veteran::budget(view) }
    }

    const LESSON: Option<&Lesson<Self>> = Some(&lesson::LESSON);

    fn suggest(view: &View, _: &mut Random) -> Step<Order> {
        match bot::field::on_the_road(view) {
            Some(order) => Ok(order),
            None if view.state.field.is_none() || view.is_light() => bot::suggest(view),
            // The doctrine must know where everyone stands.
            None if view.is_real_table() => huddle::suggest(view),
            None => bot::field::by_doctrine(view),
        }
    }

    fn foil(view: &View, random: &mut Random) -> Step<Order> {
        match view.state.is_in_action() && !view.is_light() {
            true => huddle::suggest(view),
            false => Self::suggest(view, random),
        }
    }
}
