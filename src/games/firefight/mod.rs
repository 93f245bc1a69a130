//! Firefight: two squads, a few action points a turn, and men who do little unless they are led.

mod advancing;
mod asking;
mod assault;
mod bot;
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

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use self::numbers::Numbers;
use self::play::Play;
use self::state::{Phase, State};
use self::view::View;
use crate::referee::{Referee, Seen, Step};
use crate::rules::{
    Bot, Correction, Dial, HouseRules, Impossible, Next, Offer, Options, Order, Overlay, Preview,
    Rules, Ruling, Scene, SideName, Started, Title, Words,
};
use crate::table::{Board, FigureId, Marker, Random, Side, Units};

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
    tray: &setup::TRAY,
    terrain_effects: cover::effects,
    shades_sight: true,
    lay_table: setup::lay_table,
    inspect_table: setup::inspect_table,
    start: Firefight::start,
    resume: Firefight::resume,
    numbers: |house_rules| Ok(serde_json::to_value(Numbers::with(house_rules)?)?),
    knobs: knobs::knobs,
    rule_sets: Vec::new,
    rule_page: |house_rules| Ok(page::rule_page(&Numbers::with(house_rules)?)),
};

fn side_name(side: Side) -> &'static str {
    TITLE.side(side).name
}

#[derive(Clone, Debug)]
struct Firefight {
    numbers: Arc<Numbers>,
    state: State,
}

impl Firefight {
    fn start(options: &Options, house_rules: &HouseRules) -> Started {
        let state = State::new(options::terms(options), options::squads(options));
        state.inspect_squads()?;
        Ok(Box::new(Self { numbers: Numbers::with(house_rules)?.into(), state }))
    }

    fn resume(snapshot: &Value, house_rules: &HouseRules) -> Started {
        let numbers = Numbers::with(house_rules)?.into();
        Ok(Box::new(Self { numbers, state: State::deserialize(snapshot)? }))
    }

    fn view<'a>(&'a self, seen: &Seen<'a>) -> View<'a> {
        View::new(&self.numbers, &self.state, seen.clone())
    }
}

impl Rules for Firefight {
    fn next(&self, _: &Seen) -> Next {
        match self.state.phase {
            Phase::Over(_) => Next::Over,
            _ => self.state.decider().map_or(Next::Automatic, Next::Decision),
        }
    }

    fn play(&mut self, order: &Order, referee: &mut Referee) -> Step<()> {
        Play::new(&self.numbers, &mut self.state, referee).carry_out(order)
    }

    fn advance(&mut self, referee: &mut Referee) -> Step<()> {
        Play::new(&self.numbers, &mut self.state, referee).advance()
    }

    fn states(&self, seen: &Seen, figure: FigureId) -> Vec<Marker> {
        self.view(seen).states(figure)
    }

    fn overrule(&mut self, ruling: Ruling, referee: &mut Referee) -> Step<()> {
        Play::new(&self.numbers, &mut self.state, referee).overrule(ruling)
    }

    fn dials(&self, seen: &Seen, figure: FigureId) -> Vec<Dial> {
        self.view(seen).dials(figure)
    }

    fn correct(&mut self, Correction { figure, value, .. }: Correction, referee: &mut Referee) {
        Play::new(&self.numbers, &mut self.state, referee).set_suppressions(figure, value as i8);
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

    fn suggest(&self, seen: &Seen, random: &mut Random) -> Step<Order> {
        bot::suggest(&self.view(seen), random)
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
