//! Arranges a position on a bare valley, by writing it into a save. Lengths are millimetres.
//!
//! The table is 610 wide and 762 deep. The river's near bank is at y = 688, and the bridge is at
//! x = 305, from y = 665 to 761. The army faces north and the pursuit south, until told otherwise.

use sandtable::internal::board::{Base, Card, Fact, Figure, FigureId, Marker, Pile, Place, Side};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::rearguard::pieces::{ACTED, FIGHTING, RALLIED, Troop};
use sandtable::internal::geometry::{Angle, Footprint, Length, Point, Table, Terrain, TerrainKind};
use sandtable::internal::referee::Detail;
use sandtable::internal::rulebook::HouseRules;
use serde_json::{Value, json};

use crate::harness::staged;
use crate::playing::Playing;

pub const NORTH: i32 = 270;
pub const EAST: i32 = 0;
pub const SOUTH: i32 = 90;
pub const WEST: i32 = 180;
/// The two of clubs and the two of diamonds.
pub const BLANKS: [u8; 2] = [41, 28];

pub fn depth(troop: Troop) -> f64 {
    match troop {
        Troop::Blades | Troop::Spears => 15.0,
        Troop::Shooters | Troop::Warband => 20.0,
        Troop::Hero | Troop::Behemoth | Troop::Baggage => 40.0,
        Troop::Dragon => 60.0,
        _ => 30.0,
    }
}

pub fn piece(
    kind: TerrainKind,
    (x, y): (f64, f64),
    (width, depth): (i32, i32),
    degrees: i32,
) -> Terrain {
    let (width, depth) = (Length::mm(width), Length::mm(depth));
    let footprint =
        Footprint { centre: Point::from_mm(x, y), width, depth, angle: Angle::degrees(degrees) };
    Terrain { kind, name: String::new(), footprint, look: 0, is_traced: false }
}

pub fn bare_valley() -> Table {
    let terrain = vec![
        piece(TerrainKind::River, (305.0, 718.0), (620, 60), 0),
        piece(TerrainKind::Bridge, (305.0, 713.0), (96, 44), 90),
    ];
    Table { terrain, ..Table::bare(Length::feet(2), Length::inches(30)) }
}

pub fn standard(seed: u64) -> Setup {
    Setup::new("rearguard", Seed(seed), TITLES).unwrap()
}

pub fn start(setup: Setup) -> Game {
    Game::start(setup, MatchId(1)).unwrap()
}

#[derive(Clone)]
pub struct Scenario {
    setup: Setup,
    figures: Vec<Figure>,
    facts: Vec<Fact>,
    cards: Vec<[u8; 2]>,
    state: Value,
}

impl Scenario {
    /// Turn 2, with 6 PIPs to spend and blank cards to come.
    pub fn evalon_at(x: f64, y: f64) -> Self {
        let scenario = Self {
            setup: Setup { table: Some(bare_valley()), has_own_dice: true, ..standard(1) },
            figures: Vec::new(),
            facts: vec![Fact::TurnBegan(2)],
            cards: vec![BLANKS; 20],
            state: json!({ "phase": "orders", "pips": 6 }),
        };
        scenario.element(Side::Blue, "Evalon", Troop::Hero, (x, y), NORTH)
    }

    /// With Evalon out of the way, in the south-west corner.
    pub fn new() -> Self {
        Self::evalon_at(25.0, 660.0)
    }

    fn element(
        mut self,
        side: Side,
        name: &str,
        troop: Troop,
        (x, y): (f64, f64),
        degrees: i32,
    ) -> Self {
        let (id, place) = (FigureId(self.figures.len() as u16), Place::At(Point::from_mm(x, y)));
        self.figures.push(Figure {
            base: Base::Rectangle { front: Length::mm(40), depth: Length::mm(depth(troop) as i32) },
            facing: Angle::degrees(degrees),
            ..Figure::new(id, side, name, "", troop.model(), place)
        });
        self
    }

    pub fn fugitive(self, name: &str, troop: Troop, x: f64, y: f64) -> Self {
        self.element(Side::Blue, name, troop, (x, y), NORTH)
    }

    pub fn rallied(self, name: &str, troop: Troop, x: f64, y: f64) -> Self {
        self.fugitive(name, troop, x, y).marked(RALLIED)
    }

    /// Rallied, and paid for this turn.
    pub fn halted(self, name: &str, troop: Troop, x: f64, y: f64) -> Self {
        self.rallied(name, troop, x, y).marked(ACTED)
    }

    pub fn pursuer(self, name: &str, troop: Troop, x: f64, y: f64) -> Self {
        self.element(Side::Red, name, troop, (x, y), SOUTH)
    }

    /// A pursuer front to front with the element last placed, which faces north.
    pub fn faced_by(self, name: &str, troop: Troop) -> Self {
        let last = self.figures.last().unwrap();
        let (Place::At(centre), Some(ours)) = (last.place, Troop::of(last)) else {
            panic!("{last:?}")
        };
        let (x, y) = centre.in_mm();
        self.pursuer(name, troop, x, y - (depth(ours) + depth(troop)) / 2.0 - 0.5)
    }

    /// The same, with their fight going on from last turn.
    pub fn locked_with(self, name: &str, troop: Troop) -> Self {
        let theirs = self.figures.len();
        let mut scenario = self.marked(FIGHTING).faced_by(name, troop).marked(FIGHTING);
        scenario.state["locked"] = json!([{ "ours": theirs - 1, "theirs": theirs }]);
        scenario
    }

    pub fn with_the_apps_dice(mut self) -> Self {
        self.setup.has_own_dice = false;
        self
    }

    /// This and the next few describe the element last placed.
    pub fn facing(mut self, degrees: i32) -> Self {
        self.figures.last_mut().unwrap().facing = Angle::degrees(degrees);
        self
    }

    pub fn marked(mut self, marker: Marker) -> Self {
        self.facts.push(Fact::Marked(self.figures.last().unwrap().id.into(), marker));
        self
    }

    pub fn who_escaped(mut self) -> Self {
        self.figures.last_mut().unwrap().place = Place::Away;
        self
    }

    pub fn with(mut self, kind: TerrainKind, centre: (f64, f64), size: (i32, i32)) -> Self {
        self.setup.table.as_mut().unwrap().terrain.push(piece(kind, centre, size, 0));
        self
    }

    /// Straight down the table to the bridge.
    pub fn with_a_road(self) -> Self {
        self.with(TerrainKind::Lane, (305.0, 333.0), (44, 666))
    }

    pub fn on_turn(mut self, turn: u16) -> Self {
        self.facts[0] = Fact::TurnBegan(turn);
        self
    }

    pub fn pips(mut self, pips: u8) -> Self {
        self.state["pips"] = pips.into();
        self
    }

    /// One pair for each turn to come.
    pub fn cards(self, cards: &[[u8; 2]]) -> Self {
        Self { cards: cards.to_vec(), ..self }
    }

    pub fn house_rules(mut self, changes: Value) -> Self {
        self.setup.house_rules = HouseRules(changes);
        self
    }

    pub fn at_a_real_table(mut self) -> Self {
        self.setup.mode = Mode::Umpire;
        for figure in self.figures.iter_mut().filter(|figure| figure.place != Place::Away) {
            figure.place = Place::Unmeasured;
        }
        self
    }

    pub fn with_the_light_umpire(mut self) -> Self {
        self.setup.detail = Detail::Light;
        self.at_a_real_table()
    }

    pub fn play(self) -> Playing {
        let piles = (1..)
            .zip(self.cards)
            .map(|(turn, cards)| Fact::Stacked(Pile(turn), cards.map(Card).into()));
        let facts: Vec<_> =
            self.figures.into_iter().map(Fact::Placed).chain(self.facts).chain(piles).collect();
        let mut save = staged(&start(self.setup), facts);
        save["now"]["state"] = self.state;
        Playing::open(&save)
    }

    /// Plays on from the closing of the PIPs.
    pub fn end_turn(self) -> Playing {
        self.play().end_turn()
    }
}

/// Ours is at (300, 300).
pub fn duel(ours: Troop, theirs: Troop) -> Scenario {
    Scenario::new().halted("Ours", ours, 300.0, 300.0).faced_by("Theirs", theirs)
}
