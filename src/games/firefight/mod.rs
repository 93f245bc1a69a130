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
mod display;
mod ending;
mod errands;
mod fire;
mod formation;
mod grenades;
mod kit;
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
pub mod pieces;
mod play;
mod preview;
mod replies;
mod roster;
mod rules;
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
use crate::rulebook::prelude::*;

pub static TITLE: Title = Title {
    id: "firefight",
    name: "Firefight",
    blurb: "Lead a WW2 squad on a handful of action points, against the app or a friend.",
    playing_time: "About 30 min · Solo or two",
    sides: [
        SideName { id: "allies", name: "The Allies" },
        SideName { id: "germans", name: "The Germans" },
    ],
    bots: Bot::USUAL,
    words: Words { turn: "Turn", force: "squad", table: "table" },
    pieces: &pieces::PIECES,
    accounting: &account::ACCOUNTING,
    units: Units::Inches,
    options: options::ALL,
    tips: &[
        "Everything costs action points (AP), and whoever has more acts. Drag a man to move; choose him and tap an enemy to fire.",
        "A group moves or fires for one price; drag its leader. It costs 1 AP a private, so form it in cover: the enemy may act first.",
        "The enemy can fire at any point along your last move. End in cover, and keep men an inch apart so that a burst cannot catch two.",
        "A suppressed man may rout when the turn ends. A leader nearby can get him going again for 1 AP.",
    ],
    tray: &battlefield::TRAY,
    shades_sight: true,
    rules: rulebook::<State>(),
};

fn side_name(side: Side) -> &'static str {
    TITLE.side(side).name
}

impl Rulebook for State {
    type Numbers = Numbers;
    type Plan = orders::Plan;
    type Rule = rules::Rule;

    const RULE_PAGE: &str = include_str!("rules.md");

    fn fill_rule_page(numbers: &Numbers, places: &mut Places) {
        display::rule_page::fill(numbers, places);
    }

    fn lay_table(seed: Seed, options: &Options) -> Table {
        battlefield::lay_table(seed, options)
    }

    fn inspect_table(table: &Table) -> Result<(), Impossible> {
        battlefield::inspect_table(table)
    }

    fn terrain_effects(kind: TerrainKind) -> String {
        cover::effects(kind)
    }

    fn begin(options: &Options, _: &Numbers) -> Result<Self, Impossible> {
        State::new(options)
    }

    fn validate(&self, board: &Board, _: &Numbers) -> Result<(), Impossible> {
        self.check_against(board)
    }

    fn next(view: &View) -> Next {
        view.state.next()
    }

    fn advance(play: &mut Play) -> Step<()> {
        play.advance()
    }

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

    fn correct(play: &mut Play, correction: Correction) {
        play.correct(correction);
    }

    fn suggest(view: &View, random: &mut Random) -> Step<Order> {
        bot::suggest(view, random)
    }

    const STANDING_REPLIES: &[StandingReply] = replies::REPLIES;

    fn reply(view: &View, reply: &ReplyId) -> Option<Order> {
        view.reply(reply)
    }

    fn only_order(view: &View) -> Option<Order> {
        view.only_order()
    }
}
