//! Kokoda Trail: two platoons wear each other down, week by week, along a jungle track.
//!
//! After Kevin White, Lone Warrior 150, Solo Wargamers Association, 2005.

mod account;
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

use self::numbers::Numbers;
use self::play::Play;
use self::state::State;
use self::view::View;
use crate::board::Side;
use crate::geometry::Units;
use crate::referee::{Referee, Seen};
use crate::rulebook::{Bot, GameState, Rulebook, SideName, Title, Underway, Words};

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
    accounting: &account::ACCOUNTING,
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
    numbers: Kokoda::numbers_as_json,
    knobs: |house_rules| knobs::knobs(&Numbers::edited(house_rules)),
    rule_sets: Vec::new,
    rule_page: |house_rules| Ok(page::rule_page(&Numbers::with(house_rules)?)),
};

type Kokoda = Underway<State>;

impl GameState for State {
    type Numbers = Numbers;

    const RULEBOOK: Rulebook<Self> = Rulebook {
        numbers: Numbers::with,
        begin: |options, _| Ok(State::new(options)),
        validate: |game, board| game.state.validate(board),
        next: |game, seen| game.view(seen).next(),
        check: |game, seen, order| game.view(seen).check(order).map(drop),
        play: |game, referee, order| game.step(referee).carry_out(order),
        advance: |game, referee| game.step(referee).advance(),
        interrupt: State::drop_standing_orders,
        // Every battle has a turn limit.
        outlasts_patience: true,
        offers: |game, seen, chosen| game.view(seen).offers(chosen),
        preview: |game, seen, order| game.view(seen).preview(order),
        scene: |game, seen| game.view(seen).scene(),
        overlays: |game, seen, chosen| game.view(seen).overlays(chosen),
        states: |game, seen, figure| game.view(seen).states(figure),
        overrule: |game, referee, ruling| game.step(referee).overrule(ruling),
        dials: |game, seen, figure| game.view(seen).dials(figure),
        correct: None,
        suggest: |game, seen, _| game.view(seen).suggest(),
        idle: None,
    };
}

impl Kokoda {
    fn view<'a>(&'a self, seen: &Seen<'a>) -> View<'a> {
        View::new(&self.numbers, &self.state, seen.clone())
    }

    fn step<'a, 'r>(&'a mut self, referee: &'a mut Referee<'r>) -> Play<'a, 'r> {
        Play { numbers: &self.numbers, state: &mut self.state, referee }
    }
}
