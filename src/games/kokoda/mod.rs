//! Kokoda Trail: two platoons wear each other down, week by week, along a jungle track.
//!
//! After Kevin White, Lone Warrior 150, Solo Wargamers Association, 2005.

mod arms;
mod battle;
mod bot;
mod campaign;
mod check;
mod jungle;
mod knobs;
mod missions;
mod numbers;
mod offers;
mod options;
mod orders;
mod overruling;
mod page;
mod play;
mod preview;
mod scene;
mod soldier;
mod state;
mod view;

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use self::numbers::Numbers;
use self::options::Terms;
use self::play::Play;
use self::state::{Phase, State};
use self::view::View;
use crate::referee::{Referee, Seen, Step};
use crate::rules::{
    Bot, Dial, HouseRules, Impossible, Next, Offer, Options, Order, Overlay, Preview, Rules,
    Ruling, Scene, SideName, Started, Title, Words,
};
use crate::table::{Board, FigureId, Marker, Random, Side, Units};

const AUSTRALIANS: Side = Side::Blue;
const JAPANESE: Side = Side::Red;

/// A side, as it begins a sentence.
fn the(side: Side) -> &'static str {
    TITLE.side(side).name
}

pub static TITLE: Title = Title {
    id: "kokoda",
    name: "Kokoda Trail",
    blurb: "Lead a tiring platoon up a jungle track, week by week.",
    playing_time: "25 min a battle · Campaign",
    sides: [
        SideName { id: "australians", name: "The Australians" },
        SideName { id: "japanese", name: "The Japanese" },
    ],
    player: AUSTRALIANS,
    bots: Bot::USUAL,
    words: Words { turn: "Turn", force: "squad", table: "jungle" },
    units: Units::Centimetres,
    options: options::ALL,
    standard_list: |_, _| Vec::new(),
    turn_limit: &[],
    tips: &[
        "The number on each man is his combat effectiveness. Every shot at him wears it down, even a miss, and only rest brings it back.",
        "Cards decide who acts. On his card a man may move, fire, or do both in either order, until STOP ends the turn.",
        "A cautious move gives cover until his next card. Jungle and huts always do.",
        "To save taps, give a standing order: the man plays his own cards until he is hit. The bot can also finish a battle for you.",
    ],
    table_options: &[],
    tray: &[],
    terrain_effects: |_| "Scenery only: the hexes decide cover and sight.".into(),
    shades_sight: false,
    lay_table: |seed, options| jungle::lay(seed, options::first_space(options)),
    inspect_table: jungle::inspect_table,
    start: Kokoda::start,
    resume: Kokoda::resume,
    numbers: |house_rules| Ok(serde_json::to_value(Numbers::with(house_rules)?)?),
    knobs: |house_rules| knobs::knobs(&Numbers::edited(house_rules)),
    rule_sets: Vec::new,
    rule_page: |house_rules| Ok(page::rule_page(&Numbers::with(house_rules)?)),
};

#[derive(Clone, Debug)]
struct Kokoda {
    numbers: Arc<Numbers>,
    state: State,
}

impl Kokoda {
    fn start(options: &Options, house_rules: &HouseRules) -> Started {
        let state = State {
            terms: Terms::of(options),
            week: 1,
            space: options::first_space(options),
            wins: [0; 2],
            last_winner: None,
            phase: Phase::Enlisting(options::arms(options)),
        };
        Ok(Box::new(Self { numbers: Numbers::with(house_rules)?.into(), state }))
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

impl Rules for Kokoda {
    fn next(&self, seen: &Seen) -> Next {
        self.view(seen).next()
    }

    fn play(&mut self, order: &Order, referee: &mut Referee) -> Step<()> {
        self.with(referee).carry_out(order)
    }

    fn advance(&mut self, referee: &mut Referee) -> Step<()> {
        self.with(referee).advance()
    }

    fn states(&self, seen: &Seen, figure: FigureId) -> Vec<Marker> {
        self.view(seen).states(figure)
    }

    fn overrule(&mut self, ruling: Ruling, referee: &mut Referee) -> Step<()> {
        self.with(referee).overrule(ruling)
    }

    fn dials(&self, seen: &Seen, figure: FigureId) -> Vec<Dial> {
        self.view(seen).dials(figure)
    }

    fn interrupt(&mut self) {
        if let Phase::Battle(battle) = &mut self.state.phase {
            battle.standing_orders.clear();
            battle.handed_over.clear();
        }
    }

    /// Every battle has a turn limit.
    fn outlasts_patience(&self) -> bool {
        true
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
