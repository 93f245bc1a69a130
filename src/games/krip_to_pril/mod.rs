//! Krip to Pril: tanks and infantry, in a bound of eight phases that interleaves the two sides.
//!
//! After Wally Simon, PW Review, March 2000.

mod assault;
mod bot;
mod country;
mod dice;
mod ending;
mod fire;
mod knobs;
mod losses;
mod moving;
mod numbers;
mod offers;
mod options;
mod orders;
mod overlays;
mod overruling;
mod page;
mod play;
mod preview;
mod scene;
mod sequence;
mod setup;
mod stands;
mod state;
mod support;
mod survey;
mod units;
mod view;

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use self::numbers::Numbers;
use self::options::Muster;
use self::play::Play;
use self::state::State;
use self::view::View;
use crate::referee::{Referee, Seen, Step};
use crate::rules::{
    Bot, Correction, Dial, HouseRules, Impossible, Next, Offer, Options, Order, Overlay, Preview,
    Rules, Ruling, Scene, SideName, Started, Title, Words,
};
use crate::table::{Board, Edge, FigureId, Marker, Random, Side, Units};

/// The attackers.
const GERMANS: Side = Side::Blue;
const BRITISH: Side = Side::Red;

/// The edge that a side falls back towards.
fn home_edge(side: Side) -> Edge {
    if side == GERMANS { Edge::North } else { Edge::South }
}

pub static TITLE: Title = Title {
    id: "krip-to-pril",
    name: "Krip to Pril",
    blurb: "German tanks and infantry attack a thin British line, to break it or take both its towns.",
    playing_time: "About 40 min · Either side, both or neither",
    sides: [
        SideName { id: "germans", name: "The Germans" },
        SideName { id: "british", name: "The British" },
    ],
    player: GERMANS,
    bots: Bot::USUAL,
    words: Words { turn: "Bound", force: "force", table: "countryside" },
    units: Units::Inches,
    options: options::ALL,
    standard_list: |_, _| Vec::new(),
    turn_limit: &[],
    tips: &[
        "Destroy more than half the enemy's units. The Germans also win by holding both towns, and the British by lasting out.",
        "The pips on a stand are its levels. Loss points build up beside them, and each level lost is a morale check.",
        "A red ✚ counts casualty markers. Each is diced for more loss points when the bound ends.",
        "Fire at one unit until it is gone: a worn unit shoots as well as a fresh one.",
    ],
    table_options: &[options::TERRAIN.key],
    tray: &country::KINDS,
    terrain_effects: country::effects,
    shades_sight: true,
    lay_table: country::lay_table,
    inspect_table: country::inspect_table,
    start: KripToPril::start,
    resume: KripToPril::resume,
    numbers: |house_rules| Ok(serde_json::to_value(Numbers::with(house_rules)?)?),
    knobs: knobs::knobs,
    rule_sets: Vec::new,
    rule_page: |house_rules| Ok(page::rule_page(&Numbers::with(house_rules)?)),
};

#[derive(Clone, Debug)]
struct KripToPril {
    numbers: Arc<Numbers>,
    state: State,
}

impl KripToPril {
    fn start(options: &Options, house_rules: &HouseRules) -> Started {
        let numbers = Numbers::with(house_rules)?;
        let state = State::new(Muster::chosen(options), &numbers);
        Ok(Box::new(Self { numbers: numbers.into(), state }))
    }

    fn resume(snapshot: &Value, house_rules: &HouseRules) -> Started {
        let numbers = Numbers::with(house_rules)?.into();
        Ok(Box::new(Self { numbers, state: State::deserialize(snapshot)? }))
    }

    fn view<'a>(&'a self, seen: &Seen<'a>) -> View<'a> {
        View::new(&self.numbers, &self.state, seen.clone())
    }

    fn with<'a, 'r>(&'a mut self, referee: &'a mut Referee<'r>) -> Play<'a, 'r> {
        Play { numbers: &self.numbers, state: &mut self.state, referee }
    }
}

impl Rules for KripToPril {
    fn next(&self, seen: &Seen) -> Next {
        self.view(seen).next()
    }

    fn play(&mut self, order: &Order, referee: &mut Referee) -> Step<()> {
        self.with(referee).carry_out(order)
    }

    fn advance(&mut self, referee: &mut Referee) -> Step<()> {
        self.with(referee).advance()
    }

    fn states(&self, _: &Seen, _: FigureId) -> Vec<Marker> {
        vec![Marker::Acted]
    }

    fn overrule(&mut self, ruling: Ruling, referee: &mut Referee) -> Step<()> {
        self.with(referee).overrule(ruling);
        Ok(())
    }

    fn dials(&self, seen: &Seen, unit: FigureId) -> Vec<Dial> {
        self.view(seen).dials(unit)
    }

    fn correct(&mut self, correction: Correction, referee: &mut Referee) {
        self.with(referee).correct(correction);
    }

    /// There are no standing orders.
    fn interrupt(&mut self) {}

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
