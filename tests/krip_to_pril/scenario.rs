//! Arranges a position on a plain 5 × 3 ft table, by writing it into a save. In inches:
//!
//! ```text
//! Krip   x  2–10   y 15–23
//! Pril   x 50–58   y 15–23
//! Wood   x 37–43   y 27–33
//! ```

use sandtable::internal::board::*;
use sandtable::internal::chance::*;
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::krip_to_pril::pieces::{
    CASUALTY_MARKERS, FIGHTING, LEVELS, LOSS_POINTS, UNIT_TYPE,
};
use sandtable::internal::geometry::*;
use sandtable::internal::referee::Detail;
use sandtable::internal::rulebook::HouseRules;
use serde_json::{Value, json};

use crate::harness::staged;
use crate::playing::Playing;

pub const INFANTRY: Model = Model::INFANTRY;
pub const LIGHT_TANK: Model = Model::LIGHT_TANK;
pub const HEAVY_TANK: Model = Model::HEAVY_TANK;

pub const KRIP: TerrainId = TerrainId(0);
/// A stand's depth. Everyone faces north or south, so this much of the way between two is base.
pub const DEPTH: f64 = 50.0 / 25.4;
/// How far in from the edge the centre of a stand stops.
pub const AT_THE_EDGE: f64 = 1.3;
/// The least difference that the table can measure.
pub const HAIR: f64 = 1.0 / 254.0;

pub const BLANK: Card = Card(0);
pub const GERMAN_ARTILLERY: Card = Card(1);
pub const GERMAN_AIRCRAFT: Card = Card(2);
pub const BRITISH_AIRCRAFT: Card = Card(4);

pub fn point(x: f64, y: f64) -> Point {
    Point::from_mm(x * 25.4, y * 25.4)
}

pub fn standard(seed: u64, options: &[(&str, &str)]) -> Setup {
    let mut setup = Setup::new("krip-to-pril", Seed(seed), TITLES).unwrap();
    options.iter().for_each(|(key, value)| setup.set(key, value).unwrap());
    setup
}

pub fn table() -> Table {
    let piece = |kind, name: &str, x, y, side| {
        let side = Length::inches(side);
        let footprint =
            Footprint { centre: point(x, y), width: side, depth: side, angle: Angle::default() };
        Terrain { kind, name: name.into(), footprint, look: 0, is_traced: false }
    };
    let terrain = vec![
        piece(TerrainKind::Town, "Krip", 6.0, 19.0, 8),
        piece(TerrainKind::Town, "Pril", 54.0, 19.0, 8),
        piece(TerrainKind::Wood, "", 40.0, 30.0, 6),
    ];
    Table { terrain, ..Table::bare(Length::feet(5), Length::feet(3)) }
}

/// The player has both sides and his own dice.
#[derive(Clone)]
pub struct Scenario {
    setup: Setup,
    figures: Vec<Figure>,
    facts: Vec<Fact>,
    deck: Vec<Card>,
    state: Value,
}

impl Scenario {
    /// Each side has two units in a far corner, so that no single loss or order ends anything.
    pub fn new() -> Self {
        Self::without_reserves()
            .german("Reserve 1", INFANTRY, 55.0, 2.0)
            .german("Reserve 2", INFANTRY, 58.0, 2.0)
            .british("Reserve 3", INFANTRY, 55.0, 34.0)
            .british("Reserve 4", INFANTRY, 58.0, 34.0)
    }

    /// Bound 3, with no reaction points and a deck of blanks.
    pub fn without_reserves() -> Self {
        let setup = standard(1, &[("side", "both")]);
        Self {
            setup: Setup { table: Some(table()), has_own_dice: true, ..setup },
            figures: Vec::new(),
            facts: vec![Fact::TurnBegan(3)],
            deck: vec![BLANK; 12],
            state: json!({ "stage": "deciding", "points": [0, 0], "contacts": [] }),
        }
    }

    pub fn german(self, name: &str, model: Model, x: f64, y: f64) -> Self {
        self.unit(Side::Blue, name, model, point(x, y))
    }

    pub fn british(self, name: &str, model: Model, x: f64, y: f64) -> Self {
        self.unit(Side::Red, name, model, point(x, y))
    }

    fn unit(mut self, side: Side, name: &str, model: Model, at: Point) -> Self {
        let id = FigureId(self.figures.len() as u16);
        self.figures.push(Figure {
            base: Base::Rectangle { front: Length::mm(40), depth: Length::mm(50) },
            facing: Angle::degrees(if side == Side::Blue { 90 } else { 270 }),
            ..Figure::new(id, side, name, "", model, Place::At(at))
        });
        let kind = [INFANTRY, LIGHT_TANK, HEAVY_TANK].iter().position(|kind| *kind == model);
        let kind = kind.unwrap() as i16;
        self.counted(UNIT_TYPE.counter, kind).counted(LEVELS, 4 + kind)
    }

    /// This and the next few describe the unit last placed.
    pub fn worn_to(self, levels: i16, loss_points: i16) -> Self {
        self.counted(LEVELS, levels).counted(LOSS_POINTS, loss_points)
    }

    pub fn with_markers(self, markers: i16) -> Self {
        self.counted(CASUALTY_MARKERS, markers)
    }

    pub fn lost(mut self) -> Self {
        self.facts.push(Fact::Removed(self.last()));
        self
    }

    pub fn charging(mut self, enemy: &str) -> Self {
        let enemy = self.figures.iter().find(|figure| *figure.name == *enemy).unwrap().id;
        self.facts.extend([self.last(), enemy].map(|unit| Fact::Marked(unit.into(), FIGHTING)));
        let contact = json!([self.last(), enemy]);
        self.state["contacts"].as_array_mut().unwrap().push(contact);
        self
    }

    fn counted(mut self, counter: Counter, value: i16) -> Self {
        self.facts.push(Fact::Counted(self.last().into(), counter, value));
        self
    }

    fn last(&self) -> FigureId {
        self.figures.last().unwrap().id
    }

    pub fn points(mut self, german: u8, british: u8) -> Self {
        self.state["points"] = json!([german, british]);
        self
    }

    pub fn deck(self, cards: &[Card]) -> Self {
        Self { deck: cards.to_vec(), ..self }
    }

    pub fn on_bound(mut self, bound: u16) -> Self {
        self.facts.push(Fact::TurnBegan(bound));
        self
    }

    pub fn house_rules(mut self, changes: Value) -> Self {
        self.setup.house_rules = HouseRules(changes);
        self
    }

    /// For the units placed so far.
    pub fn at_a_real_table(mut self) -> Self {
        self.setup.mode = Mode::Umpire;
        self.figures.iter_mut().for_each(|figure| figure.place = Place::Unmeasured);
        self
    }

    pub fn with_the_light_umpire(mut self) -> Self {
        self.setup.detail = Detail::Light;
        self.at_a_real_table()
    }

    pub fn fighting_it_out(mut self) -> Self {
        self.setup.fights_it_out = true;
        self
    }

    /// The bot has the other side.
    pub fn commanding(mut self, side: &str) -> Self {
        self.setup.set("side", side).unwrap();
        self
    }

    /// Awaits an order in this phase.
    pub fn in_phase(mut self, phase: &str) -> Playing {
        let game = Game::start(self.setup, MatchId(1)).unwrap();
        let figures = self.figures.into_iter().map(Fact::Placed);
        let start = figures.chain(self.facts).chain([Fact::Stacked(Pile(0), self.deck)]);
        self.state["phase"] = phase.into();

        let mut save = staged(&game, start);
        save["now"]["state"] = self.state;
        let mut game = Playing::open(&save);
        game.0.read_in(Units::Inches);
        game
    }

    pub fn choosing_units(self) -> Playing {
        self.in_phase("chosen-units")
    }

    pub fn drawing_cards(self) -> Playing {
        self.in_phase("return-fire").done()
    }

    /// Runs on into phases (g) and (h).
    pub fn ending_the_bound(self) -> Playing {
        self.in_phase("passive-reaction").done()
    }
}
