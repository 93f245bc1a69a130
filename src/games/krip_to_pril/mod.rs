//! Krip to Pril: tanks and infantry, in a bound of eight phases that interleaves the two sides.
//!
//! After Wally Simon, PW Review, March 2000.

mod account;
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

use self::numbers::Numbers;
use self::options::Muster;
use self::play::Play;
use self::state::State;
use self::view::View;
use crate::board::{Marker, Side};
use crate::geometry::{Edge, Units};
use crate::referee::{Referee, Seen};
use crate::rulebook::{Bot, GameState, Rulebook, SideName, Title, Underway, Words};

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
    playing_time: "About 40 min · Solo or two",
    sides: [
        SideName { id: "germans", name: "The Germans" },
        SideName { id: "british", name: "The British" },
    ],
    player: GERMANS,
    bots: Bot::USUAL,
    words: Words { turn: "Bound", force: "force", table: "countryside" },
    accounting: &account::ACCOUNTING,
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
    numbers: KripToPril::numbers_as_json,
    knobs: knobs::knobs,
    rule_sets: Vec::new,
    rule_page: |house_rules| Ok(page::rule_page(&Numbers::with(house_rules)?)),
};

type KripToPril = Underway<State>;

impl GameState for State {
    type Numbers = Numbers;

    const RULEBOOK: Rulebook<Self> = Rulebook {
        numbers: Numbers::with,
        begin: |options, numbers| Ok(State::new(Muster::chosen(options), numbers)),
        validate: |game, board| game.state.validate(board, &game.numbers),
        next: |game, seen| game.view(seen).next(),
        check: |game, seen, order| game.view(seen).check(order).map(drop),
        play: |game, referee, order| game.step(referee).carry_out(order),
        advance: |game, referee| game.step(referee).advance(),
        // There are no standing orders.
        interrupt: |_| {},
        outlasts_patience: false,
        offers: |game, seen, chosen| game.view(seen).offers(chosen),
        preview: |game, seen, order| game.view(seen).preview(order),
        scene: |game, seen| game.view(seen).scene(),
        overlays: |game, seen, chosen| game.view(seen).overlays(chosen),
        states: |_, _, _| vec![Marker::Acted],
        overrule: |game, referee, ruling| {
            game.step(referee).overrule(ruling);
            Ok(())
        },
        dials: |game, seen, figure| game.view(seen).dials(figure),
        correct: Some(|game, referee, correction| game.step(referee).correct(correction)),
        suggest: |game, seen, _| game.view(seen).suggest(),
        idle: None,
    };
}

impl KripToPril {
    fn view<'a>(&'a self, seen: &Seen<'a>) -> View<'a> {
        View::new(&self.numbers, &self.state, seen.clone())
    }

    fn step<'a, 'r>(&'a mut self, referee: &'a mut Referee<'r>) -> Play<'a, 'r> {
        Play { numbers: &self.numbers, state: &mut self.state, referee }
    }
}
