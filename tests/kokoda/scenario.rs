//! Arranges a position by writing it into a save.
//!
//! The table is open ground, 17 hexes by 10, and the Australians attack from the west. Both sides
//! are played by the test, with its own dice.

use sandtable::internal::board::{
    Card, Counter, Fact, Figure, FigureId, Marker, Model, Pile, Place, Side,
};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::kokoda::pieces::{ARMS, FIRST_RATING, RATING};
use sandtable::internal::geometry::{Hex, HexKind, HexMap, Length, Table};
use sandtable::internal::referee::Detail;
use serde_json::{Value, json};

use crate::harness::staged;
use crate::playing::Playing;

pub type At = (u8, u8);

pub const OBJECTIVE: At = (13, 4);
pub const STOP: Card = Card(255);
const WEAPONS: [&str; 6] = ["rifle", "revolver", "smg", "lmg", "machine-gun", "mortar"];

pub fn hex((column, row): At) -> Hex {
    Hex::new(column, row)
}

pub fn setup(seed: u64, options: &[(&str, &str)]) -> Setup {
    let mut setup = Setup::new("kokoda", Seed(seed), TITLES).unwrap();
    options.iter().for_each(|(key, value)| setup.set(key, value).unwrap());
    setup
}

pub fn start(seed: u64, options: &[(&str, &str)]) -> Playing {
    Playing(Game::start(setup(seed, options), MatchId(1)).unwrap())
}

#[derive(Clone)]
pub struct Scenario {
    pub setup: Setup,
    map: HexMap,
    figures: Vec<Figure>,
    facts: Vec<Fact>,
    state: Value,
}

impl Scenario {
    /// The first figure's card is up, and only STOP is left in the deck.
    pub fn battle(mission: &str) -> Self {
        Self {
            setup: Setup { has_own_dice: true, ..setup(1, &[("side", "both")]) },
            map: HexMap::filled(17, 10, HexKind::Open),
            figures: Vec::new(),
            facts: vec![Fact::TurnBegan(1), Fact::Stacked(Pile(0), vec![STOP])],
            state: json!({
                "terms": { "host": "blue", "weeks": 13 },
                "week": 1,
                "space": { "attacker": "blue", "mission": mission },
                "wins": [0, 0],
                "phase": { "battle": { "card": { "man": 0 } } },
            }),
        }
        .paint(HexKind::Objective, &[OBJECTIVE])
    }

    /// Kelly and Sato, each with 20 points, and a second man a side in the corners.
    pub fn duel(kelly: At, sato: At) -> Self {
        let pair = Self::battle("outpost").digger("Kelly", kelly).japanese("Sato", sato);
        pair.digger("Doyle", (0, 9)).japanese("Mori", (16, 9))
    }

    /// A briefing, with twelve riflemen, a machine gun and a mortar a side: A0 to A13, J0 to J13.
    pub fn camp(week: u8, mission: &str) -> Self {
        let mut scenario = Self::battle(mission).state("/week", json!(week));
        scenario.facts.pop();
        for (side, letter) in [(Side::Blue, 'A'), (Side::Red, 'J')] {
            for number in 0..14_usize {
                scenario = scenario.figure(side, &format!("{letter}{number}"), Place::Away);
                scenario = scenario.armed(WEAPONS[if number < 12 { 0 } else { number - 8 }]);
            }
        }
        scenario.state("/phase", json!({ "resting": "blue" }))
    }

    pub fn long_table(self) -> Self {
        Self { map: HexMap::filled(33, 10, HexKind::Open), ..self }
    }

    pub fn paint(mut self, kind: HexKind, hexes: &[At]) -> Self {
        hexes.iter().for_each(|&at| self.map.paint(hex(at), kind));
        self
    }

    pub fn digger(self, name: &str, at: At) -> Self {
        self.figure(Side::Blue, name, Place::At(hex(at).centre()))
    }

    pub fn japanese(self, name: &str, at: At) -> Self {
        self.figure(Side::Red, name, Place::At(hex(at).centre()))
    }

    pub fn figure(mut self, side: Side, name: &str, place: Place) -> Self {
        let id = FigureId(self.figures.len() as u16);
        self.figures.push(Figure::new(id, side, name, "Rifle", Model::RIFLE, place));
        self.rated(name, 20).count(name, FIRST_RATING.counter, 20)
    }

    fn id(&self, name: &str) -> FigureId {
        self.figures.iter().find(|figure| *figure.name == *name).unwrap().id
    }

    /// Arms the latest figure.
    pub fn armed(self, weapon: &str) -> Self {
        let name = self.figures.last().unwrap().name.clone();
        self.arm(&name, weapon)
    }

    pub fn arm(self, name: &str, weapon: &str) -> Self {
        self.count(name, ARMS.counter, WEAPONS.iter().position(|id| *id == weapon).unwrap() as i16)
    }

    pub fn model(mut self, name: &str, model: Model) -> Self {
        let id = self.id(name);
        self.figures[usize::from(id.0)].model = model;
        self
    }

    pub fn rated(self, name: &str, rating: i16) -> Self {
        self.count(name, RATING, rating)
    }

    pub fn count(mut self, name: &str, counter: Counter, value: i16) -> Self {
        self.facts.push(Fact::Counted(self.id(name).into(), counter, value));
        self
    }

    pub fn marked(mut self, name: &str, marker: Marker) -> Self {
        self.facts.push(Fact::Marked(self.id(name).into(), marker));
        self
    }

    pub fn fallen(mut self, name: &str) -> Self {
        self.facts.push(Fact::Removed(self.id(name)));
        self
    }

    /// Puts so many of a man's cards into the deck.
    pub fn cards(mut self, name: &str, count: usize) -> Self {
        self.facts.push(Fact::Stacked(Pile(0), vec![Card(self.id(name).0 as u8); count]));
        self
    }

    pub fn state(mut self, pointer: &str, value: Value) -> Self {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        self.state.pointer_mut(parent).unwrap()[key] = value;
        self
    }

    /// The battle is over, and the cost is yet to be counted.
    pub fn won_by(self, winner: &str) -> Self {
        self.state("/phase", json!({ "decided": { "winner": winner, "cause": "time" } }))
    }

    pub fn seeded(mut self, seed: u64) -> Self {
        self.setup.seed = Seed(seed);
        self
    }

    pub fn on_a_real_table(mut self) -> Self {
        self.setup.mode = Mode::Umpire;
        let on_the_table = self.figures.iter_mut().filter(|figure| figure.place != Place::Away);
        on_the_table.for_each(|figure| figure.place = Place::Unmeasured);
        self
    }

    pub fn with_the_light_umpire(mut self) -> Self {
        self.setup.detail = Detail::Light;
        self.on_a_real_table()
    }

    /// The bot has the Japanese, and the card of the second figure.
    pub fn with_sato_to_act(mut self) -> Self {
        self.setup.set("side", "australians").unwrap();
        self.state("/phase/battle/card/man", json!(1))
    }

    /// The men of [`Self::duel`], with a prisoner to be taken.
    pub fn raid() -> Self {
        let pair = Self::battle("prisoner").digger("Kelly", (0, 2)).japanese("Sato", (6, 2));
        pair.digger("Doyle", (0, 9)).japanese("Mori", (16, 9))
    }

    pub fn play(self) -> Playing {
        let table = Table { hexes: Some(self.map), ..Table::bare(Length::feet(6), Length::cm(65)) };
        let blank = Game::start(self.setup, MatchId(1)).unwrap();
        let mut save = staged(&blank, self.figures.into_iter().map(Fact::Placed).chain(self.facts));
        save["table"] = json!(table);
        save["now"]["state"] = self.state;
        Playing::open(&save)
    }
}
