//! House Clearing: a squad searches a village for an enemy who hides in a pile of cards.
//!
//! After Pete Jones Jnr, Lone Warrior 135, Solo Wargamers Association, 2001.

mod account;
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

use self::numbers::Numbers;
use self::play::Play;
use self::state::State;
use self::view::View;
use crate::board::Side;
use crate::geometry::{TerrainKind, Units};
use crate::landscape;
use crate::referee::{Referee, Seen};
use crate::rulebook::{Bot, GameState, Rulebook, SideName, Title, Underway, Words};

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
    accounting: &account::ACCOUNTING,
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
    numbers: HouseClearing::numbers_as_json,
    knobs: knobs::knobs,
    rule_sets: periods::rule_sets,
    rule_page: |house_rules| Ok(page::rule_page(&Numbers::with(house_rules)?)),
};

type HouseClearing = Underway<State>;

impl GameState for State {
    type Numbers = Numbers;

    const RULEBOOK: Rulebook<Self> = Rulebook {
        numbers: Numbers::with,
        begin: |options, numbers| Ok(State::new(options::muster(options, numbers))),
        validate: |game, board| game.state.validate(board, &game.numbers),
        next: |game, seen| game.view(seen).next(),
        check: |game, seen, order| game.view(seen).check(order).map(drop),
        play: |game, referee, order| game.step(referee).carry_out(order),
        advance: |game, referee| game.step(referee).advance(),
        interrupt: |state| state.tasks.clear(),
        outlasts_patience: false,
        offers: |game, seen, chosen| game.view(seen).offers(chosen),
        preview: |game, seen, order| game.view(seen).preview(order),
        scene: |game, seen| game.view(seen).scene(),
        overlays: |_, _, _| Vec::new(),
        states: |game, seen, figure| game.view(seen).states(figure),
        overrule: |game, referee, ruling| game.step(referee).overrule(ruling),
        dials: |_, _, _| Vec::new(),
        correct: None,
        suggest: |game, seen, _| game.view(seen).suggest(),
        idle: None,
    };
}

impl HouseClearing {
    fn view<'a>(&'a self, seen: &Seen<'a>) -> View<'a> {
        View::new(&self.numbers, &self.state, seen.clone())
    }

    fn step<'a, 'r>(&'a mut self, referee: &'a mut Referee<'r>) -> Play<'a, 'r> {
        Play::new(&self.numbers, &mut self.state, referee)
    }
}
