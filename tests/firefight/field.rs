//! Arranges a position on a bare 6 × 4 ft table, by writing it into a save.

use sandtable::internal::board::{Base, Fact, FigureId, Marker, Place, Side};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::firefight::pieces::SUPPRESSIONS;
use sandtable::internal::geometry::{
    Angle, Footprint, Length, Point, Style, Table, Terrain, TerrainId, TerrainKind,
};
use sandtable::internal::referee::Detail;
use sandtable::internal::rulebook::HouseRules;
use serde_json::{Value, json};

use crate::harness::staged;
use crate::playing::Playing;

pub const SCENARIOS: [&str; 6] =
    ["meeting", "attack", "centre", "breakthrough", "wounded", "officer"];

/// The first piece that a test adds.
pub const PIECE: TerrainId = TerrainId(2);
pub const INSIDE: Place = Place::In(PIECE);
pub const HOUSE: TerrainKind = TerrainKind::Building(Style::House);
/// In inches: the least by which one length can exceed another.
pub const HAIR: f64 = 1.0 / 254.0;

fn inches(inches: f64) -> Length {
    Length::tenths((inches * 254.0).round() as i32)
}

pub fn point(x: f64, y: f64) -> Point {
    Point::new(inches(x), inches(y))
}

pub fn at(x: f64, y: f64) -> Place {
    Place::At(point(x, y))
}

/// Where most tests put their first man.
pub fn home() -> Place {
    at(10.0, 20.0)
}

/// With so many inches between his base and that of a man at home.
pub fn east(gap: f64) -> Place {
    Place::At(Point::new(inches(10.0 + gap) + Base::RADIUS * 2, inches(20.0)))
}

pub fn south_of(place: Place, gap: f64) -> Place {
    let Place::At(Point { x, y }) = place else { panic!("{place:?} has no point") };
    Place::At(Point::new(x, y + inches(gap) + Base::RADIUS * 2))
}

pub fn standard(seed: u64, options: &[(&str, &str)]) -> Setup {
    let mut setup = Setup::new("firefight", Seed(seed), TITLES).unwrap();
    options.iter().for_each(|(key, value)| setup.set(key, value).unwrap());
    setup
}

#[derive(Clone)]
struct Man {
    name: &'static str,
    /// His row in the force editor. A loader has none.
    row: &'static str,
    side: Side,
    place: Place,
    markers: Vec<Marker>,
    suppressions: i16,
}

/// Turn 2, with the Allies to act on 12 points against none. Each side has a spare man walled up in
/// a corner, and counts as 24 strong, so that the game does not end by itself.
#[derive(Clone)]
pub struct Field {
    setup: Setup,
    terrain: Vec<Terrain>,
    men: Vec<Man>,
    turn: u16,
    state: Value,
}

impl Field {
    pub fn new() -> Self {
        let field = Self {
            setup: Setup { has_own_dice: true, ..standard(1, &[("side", "both")]) },
            terrain: Vec::new(),
            men: Vec::new(),
            turn: 2,
            state: json!({ "strength": [24, 24], "step": 9 }),
        };
        let mut field = field.points(12, 0);
        for (x, degrees) in [(2.0, 45), (70.0, -45)] {
            field = field.with(TerrainKind::HighWall, (x, 46.0), (7.0, 0.4));
            field.terrain.last_mut().unwrap().footprint.angle = Angle::degrees(degrees);
        }
        field
    }

    /// A piece by its centre and its size, east to west and north to south.
    pub fn with(
        mut self,
        kind: TerrainKind,
        (x, y): (f64, f64),
        (width, depth): (f64, f64),
    ) -> Self {
        let (width, depth) = (inches(width), inches(depth));
        let footprint = Footprint { centre: point(x, y), width, depth, angle: Angle::default() };
        let name = if kind.is_building() { "House" } else { "" };
        self.terrain.push(Terrain {
            kind,
            name: name.into(),
            footprint,
            look: 0,
            is_traced: false,
        });
        self
    }

    /// A house or pillbox 4 inches square, so many inches east of a man at home.
    pub fn building(self, kind: TerrainKind, gap: f64) -> Self {
        self.with(kind, (12.0 + gap + 130.0 * HAIR, 20.0), (4.0, 4.0))
    }

    pub fn ally(self, name: &'static str, row: &'static str, place: Place) -> Self {
        self.man(Side::Blue, name, row, place)
    }

    pub fn german(self, name: &'static str, row: &'static str, place: Place) -> Self {
        self.man(Side::Red, name, row, place)
    }

    /// For the MG42 just placed.
    pub fn loader(self, name: &'static str, place: Place) -> Self {
        let side = self.men.last().unwrap().side;
        self.man(side, name, "", place)
    }

    fn man(mut self, side: Side, name: &'static str, row: &'static str, place: Place) -> Self {
        self.men.push(Man { name, row, side, place, markers: Vec::new(), suppressions: 0 });
        self
    }

    /// This and the next describe the man last placed.
    pub fn who_is(mut self, marker: Marker) -> Self {
        self.men.last_mut().unwrap().markers.push(marker);
        self
    }

    pub fn suppressed(mut self, times: i16) -> Self {
        self.men.last_mut().unwrap().suppressions = times;
        self
    }

    /// The side with more is to act, or the Allies if they are level.
    pub fn points(mut self, allies: u8, germans: u8) -> Self {
        let side = if allies >= germans { Side::Blue } else { Side::Red };
        self.state["points"] = json!([allies, germans]);
        self.state["phase"] = json!({ "act": side });
        self.state["last_phase"] = json!(side);
        self
    }

    pub fn deploying(mut self, side: Side) -> Self {
        self.state["phase"] = json!({ "deploy": side });
        self
    }

    pub fn strength(mut self, allies: u8, germans: u8) -> Self {
        self.state["strength"] = json!([allies, germans]);
        self
    }

    pub fn on_turn(self, turn: u16) -> Self {
        Self { turn, ..self }
    }

    pub fn option(mut self, key: &str, value: &str) -> Self {
        self.setup.set(key, value).unwrap();
        self
    }

    pub fn house_rules(mut self, changes: Value) -> Self {
        self.setup.house_rules = HouseRules(changes);
        self
    }

    pub fn at_a_real_table(mut self) -> Self {
        self.setup.mode = Mode::Umpire;
        self
    }

    pub fn with_the_light_umpire(mut self) -> Self {
        self.setup.detail = Detail::Light;
        self.at_a_real_table()
    }

    pub fn play(self) -> Playing {
        let mut field =
            self.ally("Spare", "rifle", at(0.6, 47.4)).german("Reserve", "rifle", at(71.4, 47.4));
        field.men.sort_by_key(|man| man.side == Side::Red);
        let Self { mut setup, terrain, men, turn, state } = field;
        for (side, key) in [(Side::Blue, "allies"), (Side::Red, "germans")] {
            let rows = men.iter().filter(|man| man.side == side && !man.row.is_empty());
            setup.set(key, &rows.map(|man| man.row).collect::<Vec<_>>().join(",")).unwrap();
        }
        setup.table = Some(Table { terrain, ..Table::bare(Length::feet(6), Length::feet(4)) });
        let is_real = setup.mode == Mode::Umpire;
        let game = Game::start(setup, MatchId(1)).unwrap();

        let mut start = game.board().as_facts();
        for (id, man) in (0..).map(FigureId).zip(&men) {
            let Fact::Placed(figure) = &mut start[usize::from(id.0)] else { unreachable!() };
            figure.name = man.name.into();
            figure.place =
                if is_real && man.place != INSIDE { Place::Unmeasured } else { man.place };
            start.extend(man.markers.iter().map(|&marker| Fact::Marked(id.into(), marker)));
            start.push(Fact::Counted(id.into(), SUPPRESSIONS, man.suppressions));
        }
        start.push(Fact::TurnBegan(turn));

        let mut save = staged(&game, start);
        for (key, value) in state.as_object().unwrap() {
            save["now"]["state"][key] = value.clone();
        }
        Playing::open(&save)
    }
}
