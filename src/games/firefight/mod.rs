//! Firefight: two squads, a few action points a turn, and men who do little unless they are led.

mod account;
mod advancing;
mod asking;
mod assault;
mod battlefield;
mod bot;
mod check;
mod command;
mod contact;
mod cover;
mod deploying;
mod ending;
mod errands;
mod fire;
mod formation;
mod grenades;
mod kit;
mod knobs;
mod leading;
mod melee;
mod moving;
mod nerve;
mod numbers;
mod objectives;
mod odds;
mod offers;
mod options;
mod orders;
mod overlays;
mod overruling;
mod page;
mod play;
mod preview;
mod printed;
mod replies;
mod roster;
mod scenario;
mod scene;
mod setup;
mod sighting;
mod squads;
mod state;
mod targets;
mod telling;
mod turn;
mod view;
mod wounds;

use self::numbers::Numbers;
use self::play::Play;
use self::state::State;
use self::view::View;
use crate::board::Side;
use crate::geometry::Units;
use crate::referee::{Referee, Seen};
use crate::rulebook::{Bot, GameState, Replies, Rulebook, SideName, Title, Underway, Words};

const ALLIES: Side = Side::Blue;
const GERMANS: Side = Side::Red;

pub static TITLE: Title = Title {
    id: "firefight",
    name: "Firefight",
    blurb: "Lead a WW2 squad on a handful of action points, against the app or a friend.",
    playing_time: "About 30 min · Solo or two",
    sides: [
        SideName { id: "allies", name: "The Allies" },
        SideName { id: "germans", name: "The Germans" },
    ],
    player: ALLIES,
    bots: Bot::USUAL,
    words: Words { turn: "Turn", force: "squad", table: "table" },
    accounting: &account::ACCOUNTING,
    units: Units::Inches,
    options: options::ALL,
    standard_list: options::standard_list,
    turn_limit: &[("turns", "8")],
    tips: &[
        "Everything costs action points (AP), and whoever has more acts. Drag a man to move; choose him and tap an enemy to fire.",
        "A group moves or fires for one price; drag its leader. It costs 1 AP a private, so form it in cover: the enemy may act first.",
        "The enemy can fire at any point along your last move. End in cover, and keep men an inch apart so that a burst cannot catch two.",
        "A suppressed man may rout when the turn ends. A leader nearby can get him going again for 1 AP.",
    ],
    table_options: &[options::TERRAIN.key, options::SIZE.key],
    tray: &battlefield::TRAY,
    terrain_effects: cover::effects,
    shades_sight: true,
    lay_table: battlefield::lay_table,
    inspect_table: battlefield::inspect_table,
    start: Firefight::start,
    resume: Firefight::resume,
    numbers: Firefight::numbers_as_json,
    knobs: knobs::knobs,
    rule_sets: Vec::new,
    rule_page: |house_rules| Ok(page::rule_page(&Numbers::with(house_rules)?)),
};

fn side_name(side: Side) -> &'static str {
    TITLE.side(side).name
}

type Firefight = Underway<State>;

impl GameState for State {
    type Numbers = Numbers;

    const RULEBOOK: Rulebook<Self> = Rulebook {
        numbers: Numbers::with,
        begin: |options, _| State::new(options),
        validate: |game, board| game.state.validate(board),
        next: |game, _| game.state.next(),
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
        states: |game, seen, figure| game.view(seen).states(figure),
        overrule: |game, referee, ruling| game.step(referee).overrule(ruling),
        dials: |game, seen, figure| game.view(seen).dials(figure),
        correct: Some(|game, referee, correction| game.step(referee).correct(correction)),
        suggest: |game, seen, random| bot::suggest(&game.view(seen), random),
        idle: None,
    };

    const REPLIES: Replies<Self> = replies::REPLIES;
}

impl Firefight {
    fn view<'a>(&'a self, seen: &Seen<'a>) -> View<'a> {
        View::new(&self.numbers, &self.state, seen.clone())
    }

    fn step<'a, 'r>(&'a mut self, referee: &'a mut Referee<'r>) -> Play<'a, 'r> {
        Play { numbers: &self.numbers, state: &mut self.state, referee }
    }
}
