//! Arranges a position on a roomy table, by writing it into a save.
//!
//! The buildings are too far apart to set each other off, and the south is open ground:
//!
//! ```text
//! Cottage (small)   x  55–65    y 10–20
//! Inn               x  54–66    y 54–66
//! Barn              x 114–126   y 54–66
//! Chapel (large)    x 158–172   y 98–112
//! ```

use sandtable::internal::board::{
    Base, Card, Counter, Fact, Figure, FigureId, Marker, Model, Pile, Place, Side,
};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::house_clearing::pieces::{
    CARDS, ENTERED, GUARDING, HIDING, NEUTRALIZED, PRISONER, RECOVERY, RUNNING, SEARCHES,
    SEARCHES_LEFT, SUPPRESSED, TRAIT, Trait,
};
use sandtable::internal::geometry::{
    Angle, Edge, Footprint, Length, Point, Style, Table, Terrain, TerrainId, TerrainKind,
};
use sandtable::internal::referee::Answer;
use sandtable::internal::rulebook::HouseRules;
use serde_json::{Value, json};

use crate::harness::staged;
use crate::playing::Playing;

pub const INN: TerrainId = TerrainId(0);
pub const BARN: TerrainId = TerrainId(1);
pub const COTTAGE: TerrainId = TerrainId(2);
pub const CHAPEL: TerrainId = TerrainId(3);
pub const SHED: TerrainId = TerrainId(4);
pub const BUILDINGS: [TerrainId; 4] = [INN, BARN, COTTAGE, CHAPEL];

const WEAPONS: [&str; 5] = ["pistol", "rifle", "sniper", "smg", "lmg"];
const BLANK: Card = Card(0);
const RIFLEMAN: Card = Card(2);

/// In centimetres. A base's radius is 1.3.
pub fn point(x: f64, y: f64) -> Point {
    Point::from_mm(x * 10.0, y * 10.0)
}

pub fn at(x: f64, y: f64) -> Place {
    Place::At(point(x, y))
}

pub fn inside(building: TerrainId) -> Place {
    Place::In(building)
}

fn piece(kind: TerrainKind, name: &str, centre: Point, (width, depth): (i32, i32)) -> Terrain {
    let (width, depth) = (Length::cm(width), Length::cm(depth));
    let footprint = Footprint { centre, width, depth, angle: Angle::default() };
    Terrain { kind, name: name.into(), footprint, look: 0, is_traced: false }
}

pub fn setup() -> Setup {
    let house = |name, x, y, side| {
        piece(TerrainKind::Building(Style::House), name, point(x, y), (side, side))
    };
    let terrain = vec![
        house("Inn", 60.0, 60.0, 12),
        house("Barn", 120.0, 60.0, 12),
        house("Cottage", 60.0, 15.0, 10),
        house("Chapel", 165.0, 105.0, 14),
    ];
    let table = Table { terrain, ..Table::bare(Length::feet(6), Length::feet(4)) };
    Setup { table: Some(table), has_own_dice: true, ..standard(1) }
}

pub fn standard(seed: u64) -> Setup {
    Setup::new("house-clearing", Seed(seed), TITLES).unwrap()
}

/// Everyone has a rifle and bayonet, and every card is a rifleman, until told otherwise.
#[derive(Clone)]
pub struct Scenario {
    setup: Setup,
    figures: Vec<Figure>,
    facts: Vec<Fact>,
    pile: Vec<Card>,
    set_aside: usize,
    state: Value,
}

impl Scenario {
    /// Turn 2, with Spare waiting off the table so that the turn does not end by itself.
    pub fn new() -> Self {
        Self::without_a_spare().man("Spare", Place::OffTable(vec![Edge::West].into()))
    }

    pub fn without_a_spare() -> Self {
        let searches = BUILDINGS.map(|id| Fact::Counted(id.into(), SEARCHES_LEFT, 3));
        Self {
            setup: setup(),
            figures: Vec::new(),
            facts: [Fact::TurnBegan(2)].into_iter().chain(searches).collect(),
            pile: vec![RIFLEMAN; 4],
            set_aside: 0,
            state: json!({ "phase": "squad", "turn": {} }),
        }
    }

    pub fn man(self, name: &str, place: Place) -> Self {
        let scenario = self.figure(Side::Blue, name, place);
        match place.building() {
            Some(id) => scenario.this_turn("occupied", json!(id)).entered(id),
            None => scenario,
        }
    }

    pub fn men(self, names: &[&str], place: Place) -> Self {
        names.iter().fold(self, |scenario, name| scenario.man(name, place))
    }

    pub fn enemy(self, name: &str, place: Place) -> Self {
        self.figure(Side::Red, name, place)
    }

    fn figure(mut self, side: Side, name: &str, place: Place) -> Self {
        self.figures.push(Figure {
            id: FigureId(self.figures.len() as u16),
            side,
            name: name.into(),
            role: "".into(),
            model: Model::RIFLE,
            uniform: Default::default(),
            base: Base::Round,
            place,
            facing: Angle::default(),
            colour: None,
            photo: None,
            concealed: false,
            removed: false,
        });
        push(&mut self.state["arms"], json!([1, "bayonet"]));
        self
    }

    /// This and the next few describe the figure last placed.
    pub fn armed(mut self, weapon: &str, sidearm: &str) -> Self {
        let weapon = WEAPONS.iter().position(|id| *id == weapon).unwrap();
        self.state["arms"][self.figures.len() - 1] = json!([weapon, sidearm]);
        self
    }

    pub fn who_is(mut self, marker: Marker) -> Self {
        let him = self.last().into();
        self.facts.push(Fact::Marked(him, marker));
        if matches!(marker, SUPPRESSED | NEUTRALIZED) {
            self.facts.push(Fact::Counted(him, RECOVERY, 2));
        }
        self
    }

    pub fn who_fell(mut self) -> Self {
        self.facts.push(Fact::Removed(self.last()));
        self
    }

    pub fn who_moved(self, speed: &str) -> Self {
        let moved = json!([self.last(), speed]);
        self.this_turn("moved", moved)
    }

    /// At his window, for the men with these ids.
    pub fn who_has_rolled_for(self, men: [u16; 2]) -> Self {
        let him = self.last();
        men.into_iter().fold(self, |it, man| it.this_turn("window_rolls", json!([him, man])))
    }

    pub fn who_fled_here(mut self, turn: u16, is_lying_low: bool) -> Self {
        let fugitive =
            json!({ "enemy": self.last(), "arrived": turn, "is_lying_low": is_lying_low });
        push(&mut self.state["fugitives"], fugitive);
        if is_lying_low { self.who_is(HIDING) } else { self }
    }

    pub fn who_is_running(mut self) -> Self {
        let fugitive = json!({ "enemy": self.last(), "is_lying_low": false });
        push(&mut self.state["fugitives"], fugitive);
        self.who_is(RUNNING)
    }

    pub fn held_by(mut self, guard: &str) -> Self {
        let guard = self.figures.iter().find(|figure| *figure.name == *guard).unwrap().id;
        let custody = json!({ "prisoner": self.last(), "guard": guard });
        push(&mut self.state["custody"], custody);
        self.facts.push(Fact::Marked(guard.into(), GUARDING));
        self.who_is(PRISONER)
    }

    fn last(&self) -> FigureId {
        self.figures.last().unwrap().id
    }

    fn this_turn(mut self, list: &str, item: Value) -> Self {
        push(&mut self.state["turn"][list], item);
        self
    }

    pub fn entered(mut self, building: TerrainId) -> Self {
        self.facts.push(Fact::Marked(building.into(), ENTERED));
        self
    }

    pub fn counted(mut self, building: TerrainId, counter: Counter, value: i16) -> Self {
        self.facts.push(Fact::Counted(building.into(), counter, value));
        self
    }

    pub fn searched(self, building: TerrainId, times: i16) -> Self {
        let entered = self.entered(building).counted(building, SEARCHES, times);
        entered.counted(building, SEARCHES_LEFT, 3 - times)
    }

    /// A strip 1 cm thick, running 40 cm north to south through a point.
    pub fn strip(mut self, kind: TerrainKind, x: f64, y: f64) -> Self {
        self.setup.table.as_mut().unwrap().terrain.push(piece(kind, "", point(x, y), (1, 40)));
        self
    }

    /// 10 cm east of the Inn, and so more than 15 cm from its west wall.
    pub fn with_a_shed_by_the_inn(mut self) -> Self {
        let shed = piece(TerrainKind::Building(Style::Barn), "Shed", point(81.0, 60.0), (10, 10));
        self.setup.table.as_mut().unwrap().terrain.push(shed);
        self.counted(SHED, SEARCHES_LEFT, 3)
    }

    /// Sets a field of the saved state.
    pub fn stored(mut self, field: &str, value: Value) -> Self {
        self.state[field] = value;
        self
    }

    /// So likely, in percent, that the one soldier not yet found was set aside. He is in the pile.
    pub fn in_doubt(self, percent: u32, blanks: usize) -> Self {
        let likelihood = [100 - percent, percent].map(|it| it * 10_000);
        self.pile(1, blanks).stored("reckoning", json!({ "unfound": 1, "likelihood": likelihood }))
    }

    pub fn pile(self, riflemen: usize, blanks: usize) -> Self {
        Self { pile: [vec![RIFLEMAN; riflemen], vec![BLANK; blanks]].concat(), ..self }
    }

    pub fn riflemen_set_aside(self, set_aside: usize) -> Self {
        Self { set_aside, ..self }
    }

    pub fn on_turn(mut self, turn: u16) -> Self {
        self.facts.push(Fact::TurnBegan(turn));
        self
    }

    pub fn against_the_clock(mut self) -> Self {
        self.state["is_against_the_clock"] = true.into();
        self
    }

    /// Under the field rules, with dusk after turn 10 and two canisters.
    pub fn on_a_mission(self, mission: &str) -> Self {
        self.stored("field", json!({ "mission": mission, "dusk": 10, "smoke": 2 }))
    }

    pub fn cards(self, building: TerrainId, cards: i16) -> Self {
        self.counted(building, CARDS, cards)
    }

    pub fn marked(mut self, building: TerrainId, marker: Marker) -> Self {
        self.facts.push(Fact::Marked(building.into(), marker));
        self
    }

    pub fn whose_trait_is(mut self, his: Trait) -> Self {
        self.facts.push(Fact::Counted(self.last().into(), TRAIT.counter, his as i16));
        self
    }

    /// Every soldier in the pile is an officer.
    pub fn of_officers(mut self) -> Self {
        self.pile.iter_mut().filter(|card| **card == RIFLEMAN).for_each(|card| *card = Card(1));
        self
    }

    pub fn house_rules(mut self, changes: Value) -> Self {
        self.setup.house_rules = HouseRules(changes);
        self
    }

    /// Plays from the start of the turn, when the enemy acts.
    pub fn begin_turn(mut self) -> Playing {
        self.state["phase"] = "enemy".into();
        self.play()
    }

    /// Plays from the squad's part of the turn.
    pub fn play(mut self) -> Playing {
        let mut game = Game::start(self.setup, MatchId(1)).unwrap();
        game.answer(Answer::Face(1)).unwrap();
        let riflemen = self.pile.iter().filter(|&&card| card != BLANK).count();
        if self.state["reckoning"].is_null() {
            self.state["reckoning"] =
                json!({ "unfound": riflemen + self.set_aside, "likelihood": [1_000_000] });
        }
        let figures = self.figures.into_iter().map(Fact::Placed);
        let set_aside = vec![RIFLEMAN; self.set_aside];
        let piles = [Fact::Stacked(Pile(0), self.pile), Fact::Stacked(Pile(1), set_aside)];
        let start = figures.chain(self.facts).chain(piles);

        let mut save = staged(&game, start);
        save["now"]["state"] = self.state;
        Playing::open(&save)
    }
}

fn push(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}
