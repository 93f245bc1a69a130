//! Evalon's Rearguard: one hero rallies what he can of a rout, and holds a bridge for the rest.
//!
//! After an article in Lone Warrior 120, Solo Wargamers Association, 1997, written for Hordes of the Things.

mod account;
mod arrivals;
mod bot;
mod check;
mod combat;
mod crowding;
mod ending;
mod forecast;
mod geometry;
mod knobs;
mod marching;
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

use self::numbers::Numbers;
use self::play::Play;
use self::state::State;
use self::view::View;
use crate::board::{FigureId, Side};
use crate::geometry::Units;
use crate::referee::{Referee, Seen};
use crate::rulebook::{Bot, GameState, Rulebook, SideName, Title, Underway, Words};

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
    accounting: &account::ACCOUNTING,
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
    start: Rearguard::start,
    resume: Rearguard::resume,
    numbers: Rearguard::numbers_as_json,
    knobs: |_| knobs::knobs(),
    rule_sets: Vec::new,
    rule_page: |house_rules| Ok(page::rule_page(&Numbers::with(house_rules)?)),
};

type Rearguard = Underway<State>;

impl GameState for State {
    type Numbers = Numbers;

    const RULEBOOK: Rulebook<Self> = Rulebook {
        numbers: Numbers::with,
        begin: |_, _| Ok(State::default()),
        validate: |game, board| game.state.validate(board),
        next: |game, _| game.state.phase.next(),
        check: |game, seen, order| game.view(seen).check(order).map(drop),
        play: |game, referee, order| game.step(referee).carry_out(order),
        advance: |game, referee| game.step(referee).advance(),
        interrupt: |state| state.is_waiting = false,
        outlasts_patience: false,
        offers: |game, seen, chosen| game.view(seen).offers(chosen),
        preview: |game, seen, order| game.view(seen).preview(order),
        scene: |game, seen| game.view(seen).scene(),
        overlays: |game, seen, chosen| game.view(seen).overlays(chosen),
        states: |game, seen, figure| game.view(seen).states(figure),
        overrule: |game, referee, ruling| game.step(referee).overrule(ruling),
        dials: |_, _, _| Vec::new(),
        correct: None,
        suggest: |game, seen, _| game.view(seen).suggest(),
        idle: Some(|game, seen| game.view(seen).stand_idle()),
    };
}

impl Rearguard {
    fn view<'a>(&'a self, seen: &Seen<'a>) -> View<'a> {
        View::new(&self.numbers, &self.state, seen.clone())
    }

    fn step<'a, 'r>(&'a mut self, referee: &'a mut Referee<'r>) -> Play<'a, 'r> {
        Play { numbers: &self.numbers, state: &mut self.state, referee }
    }
}
