//! Evalon's Rearguard: one hero rallies what he can of a rout, and holds a bridge for the rest.
//!
//! After an article in Lone Warrior 120, Solo Wargamers Association, 1997, written for Hordes of the Things.

mod arrivals;
mod bot;
mod check;
mod combat;
mod crowding;
mod ending;
mod forecast;
mod geometry;
mod knobs;
mod numbers;
mod offers;
mod orders;
mod overlays;
mod overruling;
mod page;
mod pips;
mod play;
mod preview;
mod scene;
mod setup;
mod state;
mod troops;
mod turn;
mod valley;
mod view;

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use self::numbers::Numbers;
use self::play::Play;
use self::state::State;
use self::view::View;
use crate::referee::{Referee, Seen, Step};
use crate::rules::{
    Bot, HouseRules, Impossible, Next, Offer, Order, Overlay, Preview, Rules, Ruling, Scene,
    SideName, Started, Title, Words,
};
use crate::table::{Board, FigureId, Marker, Random, Side, Units};

const ARMY: Side = Side::Blue;
const PURSUIT: Side = Side::Red;
/// He is always the first figure placed.
const EVALON: FigureId = FigureId(0);

pub static TITLE: Title = Title {
    id: "rearguard",
    name: "Evalon’s Rearguard",
    blurb: "Rally a routed army, and hold the bridge while the rest get away.",
    playing_time: "About 25 min · Solo",
    sides: [
        SideName { id: "army", name: "The army" },
        SideName { id: "pursuit", name: "The pursuit" },
    ],
    player: ARMY,
    bots: &[Bot::Default, Bot::Random, Bot::Idle],
    words: Words { turn: "Turn", force: "army", table: "valley" },
    units: Units::Inches,
    options: valley::OPTIONS,
    standard_list: |_, _| Vec::new(),
    turn_limit: &[],
    tips: &[
        "Every element that gets over the bridge scores its AP. The game ends when a pursuer crosses, or when Evalon leaves or falls.",
        "Pursuers always chase the nearest element, so Evalon can draw them off. Drag him onto one to charge it.",
        "A fugitive that loses a fight is destroyed, but a rallied element usually only recoils. Rallying costs 2 PIPs, and 1 a turn after that unless it lines up with Evalon.",
        "Evalon is worth 4 AP too. Keep him within reach of the bridge when the end is near.",
    ],
    table_options: &[valley::LAYOUT.key, valley::DEPTH.key],
    tray: valley::TRAY,
    terrain_effects: valley::effects,
    shades_sight: false,
    lay_table: valley::lay_table,
    inspect_table: setup::inspect_table,
    start: |_, house_rules| Rearguard::with(State::default(), house_rules),
    resume: |snapshot, house_rules| Rearguard::with(State::deserialize(snapshot)?, house_rules),
    numbers: |house_rules| Ok(serde_json::to_value(Numbers::with(house_rules)?)?),
    knobs: |_| knobs::knobs(),
    rule_sets: Vec::new,
    rule_page: |house_rules| Ok(page::rule_page(&Numbers::with(house_rules)?)),
};

#[derive(Clone, Debug)]
struct Rearguard {
    numbers: Arc<Numbers>,
    state: State,
}

impl Rearguard {
    fn with(state: State, house_rules: &HouseRules) -> Started {
        Ok(Box::new(Self { numbers: Numbers::with(house_rules)?.into(), state }))
    }

    fn view<'a>(&'a self, seen: &Seen<'a>) -> View<'a> {
        View::new(&self.numbers, &self.state, seen.clone())
    }

    fn in_play<'a, 'r>(&'a mut self, referee: &'a mut Referee<'r>) -> Play<'a, 'r> {
        Play { numbers: &self.numbers, state: &mut self.state, referee }
    }
}

impl Rules for Rearguard {
    fn next(&self, _: &Seen) -> Next {
        self.state.phase.next()
    }

    fn play(&mut self, order: &Order, referee: &mut Referee) -> Step<()> {
        self.in_play(referee).carry_out(order)
    }

    fn advance(&mut self, referee: &mut Referee) -> Step<()> {
        self.in_play(referee).advance()
    }

    fn states(&self, seen: &Seen, figure: FigureId) -> Vec<Marker> {
        self.view(seen).states(figure)
    }

    fn overrule(&mut self, ruling: Ruling, referee: &mut Referee) -> Step<()> {
        self.in_play(referee).overrule(ruling)
    }

    fn interrupt(&mut self) {
        self.state.is_waiting = false;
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

    fn overlays(&self, seen: &Seen, chosen: &[FigureId]) -> Vec<Overlay> {
        self.view(seen).overlays(chosen)
    }

    fn suggest(&self, seen: &Seen, _: &mut Random) -> Step<Order> {
        self.view(seen).suggest()
    }

    fn idle(&self, seen: &Seen, _: &mut Random) -> Step<Order> {
        self.view(seen).stand_idle()
    }

    fn validate(&self, board: &Board) -> Result<(), Impossible> {
        self.state.validate(board)
    }

    fn snapshot(&self) -> Value {
        serde_json::to_value(&self.state).unwrap_or_default()
    }

    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}
