//! House Clearing: a squad searches a village for an enemy who hides in a pile of cards.
//!
//! After Pete Jones Jnr, Lone Warrior 135, Solo Wargamers Association, 2001.

mod bot;
mod check;
mod doorways;
mod ending;
mod fire;
mod hand_to_hand;
mod harm;
mod indoors;
mod knobs;
mod moving;
mod numbers;
mod offers;
mod options;
mod orders;
mod overruling;
mod page;
mod periods;
mod pile;
mod play;
mod preview;
mod printed;
mod prisoners;
mod reckoning;
mod refusals;
mod results;
mod runners;
mod scene;
mod search;
mod setup;
mod state;
mod turn;
mod view;
mod windows;

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use self::numbers::Numbers;
use self::play::Play;
use self::state::State;
use self::view::View;
use crate::landscape;
use crate::referee::{Referee, Seen, Step};
use crate::rules::{
    Bot, HouseRules, Impossible, Next, Offer, Options, Order, Preview, Rules, Ruling, Scene,
    SideName, Started, Title, Words,
};
use crate::table::{Board, FigureId, Marker, Random, Side, TerrainKind, Units};

const SQUAD: Side = Side::Blue;
const ENEMY: Side = Side::Red;

pub static TITLE: Title = Title {
    id: "house-clearing",
    name: "House Clearing",
    blurb: "Search a village, house by house, for a hidden enemy.",
    playing_time: "About 30 min · Solo",
    sides: [
        SideName { id: "squad", name: "The squad" },
        SideName { id: "enemy", name: "The enemy" },
    ],
    player: SQUAD,
    bots: Bot::USUAL,
    words: Words { turn: "Turn", force: "squad", table: "village" },
    units: Units::Centimetres,
    options: options::ALL,
    standard_list: |_, _| Vec::new(),
    turn_limit: &[("clock", "on")],
    tips: &[
        "To win, enter every building and find every enemy hidden in the pile of cards. Tap a building to send the squad, or drag one man.",
        "Search together: each extra man adds 1 to the roll, and a building allows only three searches.",
        "Each guard is a searcher lost. One man can hold two prisoners, and can march them to another guard.",
    ],
    table_options: &[options::BUILDINGS.key],
    tray: &landscape::VILLAGE_KINDS,
    terrain_effects: TerrainKind::effects,
    shades_sight: true,
    lay_table: setup::lay_table,
    inspect_table: setup::inspect_table,
    start: HouseClearing::start,
    resume: HouseClearing::resume,
    numbers: |house_rules| Ok(serde_json::to_value(Numbers::with(house_rules)?)?),
    knobs: knobs::knobs,
    rule_sets: periods::rule_sets,
    rule_page: |house_rules| Ok(page::rule_page(&Numbers::with(house_rules)?)),
};

#[derive(Clone, Debug)]
struct HouseClearing {
    numbers: Arc<Numbers>,
    state: State,
}

impl HouseClearing {
    fn start(options: &Options, house_rules: &HouseRules) -> Started {
        let numbers = Numbers::with(house_rules)?;
        let state = State::new(options::muster(options, &numbers));
        Ok(Box::new(Self { numbers: numbers.into(), state }))
    }

    fn resume(snapshot: &Value, house_rules: &HouseRules) -> Started {
        let numbers = Numbers::with(house_rules)?.into();
        Ok(Box::new(Self { numbers, state: State::deserialize(snapshot)? }))
    }

    fn view<'a>(&'a self, seen: &Seen<'a>) -> View<'a> {
        View::new(&self.numbers, &self.state, seen.clone())
    }
}

impl Rules for HouseClearing {
    fn next(&self, seen: &Seen) -> Next {
        self.view(seen).next()
    }

    fn play(&mut self, order: &Order, referee: &mut Referee) -> Step<()> {
        Play::new(&self.numbers, &mut self.state, referee).carry_out(order)
    }

    fn advance(&mut self, referee: &mut Referee) -> Step<()> {
        Play::new(&self.numbers, &mut self.state, referee).advance()
    }

    fn states(&self, seen: &Seen, figure: FigureId) -> Vec<Marker> {
        self.view(seen).states(figure)
    }

    fn overrule(&mut self, ruling: Ruling, referee: &mut Referee) -> Step<()> {
        Play::new(&self.numbers, &mut self.state, referee).overrule(ruling)
    }

    fn interrupt(&mut self) {
        self.state.tasks.clear();
    }

    fn check(&self, seen: &Seen, order: &Order) -> Step<()> {
        self.view(seen).check(order).map(drop)
    }

    fn offers(&self, seen: &Seen, chosen: &[FigureId]) -> Vec<Offer> {
        self.view(seen).offers(chosen)
    }

    fn preview(&self, seen: &Seen, order: &Order) -> Step<Preview> {
        self.view(seen).preview(order)
    }

    fn scene(&self, seen: &Seen) -> Scene {
        self.view(seen).scene()
    }

    fn suggest(&self, seen: &Seen, _: &mut Random) -> Step<Order> {
        self.view(seen).suggest()
    }

    fn validate(&self, board: &Board) -> Result<(), Impossible> {
        self.state.validate(board, &self.numbers)
    }

    fn snapshot(&self) -> Value {
        serde_json::to_value(&self.state).unwrap_or_default()
    }

    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}
