//! Kokoda Trail: two platoons wear each other down, week by week, along a jungle track.
//!
//! After Kevin White, Lone Warrior 150, Solo Wargamers Association, 2005.

mod account;
mod arms;
mod battle;
mod bot;
mod campaign;
mod check;
mod display;
mod jungle;
mod missions;
mod numbers;
mod offers;
mod options;
mod orders;
mod overruling;
pub mod pieces;
mod play;
mod preview;
mod rules;
mod scene;
mod soldier;
mod state;
mod view;

use self::numbers::Numbers;
use self::play::Play;
use self::state::State;
use self::view::View;
use crate::rulebook::prelude::*;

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
    bots: Bot::USUAL,
    words: Words { turn: "Turn", force: "squad", table: "jungle" },
    pieces: &pieces::PIECES,
    accounting: &account::ACCOUNTING,
    units: Units::Centimetres,
    options: options::ALL,
    tips: &[
        "The number on each man is his combat effectiveness. Every shot at him wears it down, even a miss, and only rest brings it back.",
        "Cards decide who acts. On his card a man may move, fire, or do both in either order, until STOP ends the turn.",
        "A cautious move gives cover until his next card. Jungle and huts always do.",
        "To save taps, give a standing order: the man plays his own cards until he is hit. The bot can also finish a battle for you.",
    ],
    tray: &[],
    shades_sight: false,
    rules: rulebook::<State>(),
};

impl Rulebook for State {
    type Numbers = Numbers;
    type Plan = orders::Plan;
    type Rule = rules::Rule;

    const RULE_PAGE: &str = include_str!("rules.md");

    fn fill_rule_page(numbers: &Numbers, places: &mut Places) {
        display::rule_page::fill(numbers, places);
    }

    fn lay_table(seed: Seed, options: &Options) -> Table {
        jungle::lay(seed, options::first_space(options))
    }

    fn inspect_table(table: &Table) -> Result<(), Impossible> {
        jungle::inspect_table(table)
    }

    fn terrain_effects(_: TerrainKind) -> String {
        "Scenery only: the hexes decide cover and sight.".into()
    }

    fn begin(options: &Options, _: &Numbers) -> Result<Self, Impossible> {
        Ok(State::new(options))
    }

    fn validate(&self, board: &Board, _: &Numbers) -> Result<(), Impossible> {
        self.check_against(board)
    }

    fn next(view: &View) -> Next {
        view.next()
    }

    fn advance(play: &mut Play) -> Step<()> {
        play.advance()
    }

    fn drop_standing_orders(&mut self) {
        State::drop_standing_orders(self);
    }

    /// Every battle has a turn limit.
    const STANDING_ORDERS_ALWAYS_END: bool = true;

    fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
        view.offers(chosen)
    }

    fn check(view: &View, order: &Order) -> Step<Self::Plan> {
        view.check(order)
    }

    fn preview(view: &View, order: &Order, plan: Self::Plan) -> Step<Preview> {
        view.preview(order, plan)
    }

    fn carry_out(play: &mut Play, order: &Order, plan: Self::Plan) -> Step<()> {
        play.carry_out(order, plan)
    }

    fn scene(view: &View) -> Scene {
        view.scene()
    }

    fn overlays(view: &View, chosen: &[FigureId]) -> Vec<Overlay> {
        view.overlays(chosen)
    }

    fn states(view: &View, figure: FigureId) -> Vec<Marker> {
        view.states(figure)
    }

    fn overrule(play: &mut Play, ruling: Ruling) -> Step<()> {
        play.overrule(ruling)
    }

    fn dials(view: &View, figure: FigureId) -> Vec<Dial> {
        view.dials(figure)
    }

    fn suggest(view: &View, _: &mut Random) -> Step<Order> {
        view.suggest()
    }
}
