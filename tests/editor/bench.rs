//! An editor with a mouse, a keyboard and a record of what it asked of the browser.

pub use sandtable::internal::editing::{Grip, Measure, Strays};
pub use sandtable::internal::geometry::{
    Angle, Footprint, Length, Point, Style, Table, Terrain, TerrainKind, Units,
};
pub use sandtable::internal::interaction::editor::*;
pub use sandtable::internal::interaction::{Frame, Input, Keystroke, Touch};
pub use sandtable::internal::storage::KeptTable;

use sandtable::internal::chance::Seed;
use sandtable::internal::engine::Setup;
use sandtable::internal::games::TITLES;

pub const HOUSE: TerrainKind = TerrainKind::Building(Style::House);
pub const FARM: (f64, f64) = (250.0, 300.0);
pub const MILL: (f64, f64) = (600.0, 300.0);

pub fn point((x, y): (f64, f64)) -> Point {
    Point::from_mm(x, y)
}

pub fn piece(kind: TerrainKind, centre: (f64, f64), width: i32, depth: i32) -> Terrain {
    let (width, depth) = (Length::mm(width), Length::mm(depth));
    let footprint = Footprint { centre: point(centre), width, depth, angle: Angle::degrees(0) };
    Terrain { kind, name: String::new(), footprint, look: 0, is_traced: false }
}

/// 120 × 100 mm.
pub fn house(name: &str, centre: (f64, f64)) -> Terrain {
    Terrain { name: name.into(), ..piece(HOUSE, centre, 120, 100) }
}

pub fn table(terrain: Vec<Terrain>) -> Table {
    Table { terrain, ..Table::bare(Length::feet(3), Length::feet(2)) }
}

pub fn two_houses() -> Table {
    table(vec![house("Farm", FARM), house("Mill", MILL)])
}

/// On a screen of one pixel to the millimetre.
pub fn mouse(at: (f64, f64)) -> Touch {
    Touch { at: point(at), slack: Length::mm(22), is_finger: false, is_adding: false, label: None }
}

/// "e", "Shift+ArrowUp" or "Ctrl+z", on a US keyboard.
pub fn key(keys: &str) -> Keystroke {
    let name = keys.rsplit('+').next().unwrap();
    Keystroke {
        key: name.into(),
        code: if name.len() == 1 { format!("Key{}", name.to_uppercase()) } else { name.into() },
        has_shift: keys.contains("Shift+"),
        has_command: keys.contains("Ctrl+"),
        has_alt: keys.contains("Alt+"),
        is_repeat: false,
    }
}

pub fn setup(game: &str) -> Setup {
    Setup::standard(TITLES.iter().find(|title| title.id == game).unwrap(), Seed(7))
}

pub struct Bench {
    pub editor: Editor,
    pub effects: Vec<Effect>,
}

impl Bench {
    pub fn of(game: &str, table: Table) -> Self {
        let work = KeptTable { name: String::new(), table };
        let (editor, effects) = Editor::open(setup(game), work, Units::Centimetres, Seed(1));
        Self { editor, effects }
    }

    pub fn with(table: Table) -> Self {
        Self::of("house-clearing", table)
    }

    /// The Farm and the Mill.
    pub fn village() -> Self {
        Self::with(two_houses())
    }

    pub fn send(&mut self, event: Event) -> Vec<Effect> {
        let effects = self.editor.handle(event);
        self.effects.extend(effects.clone());
        effects
    }

    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        self.send(Event::Act(action))
    }

    pub fn enter(&mut self, entry: Entry) -> Vec<Effect> {
        self.send(Event::Sheet(entry))
    }

    pub fn input(&mut self, input: Input) {
        self.send(Event::Pointer(input));
    }

    pub fn carry(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.input(Input::Lift(mouse(from)));
        self.input(Input::Drag(mouse(to)));
    }

    pub fn drag(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.carry(from, to);
        self.input(Input::Drop);
    }

    pub fn key_down(&mut self, stroke: Keystroke) -> Vec<Effect> {
        self.send(Event::KeyDown(stroke, KeyTarget::Table))
    }

    /// Down, so many repeats, and up.
    pub fn hold(&mut self, stroke: Keystroke, repeats: usize) {
        for count in 0..=repeats {
            self.key_down(Keystroke { is_repeat: count > 0, ..stroke.clone() });
        }
        self.send(Event::KeyUp(stroke));
    }

    pub fn press(&mut self, keys: &str) {
        keys.split(' ').for_each(|keys| self.hold(key(keys), 0));
    }

    pub fn table(&self) -> &Table {
        self.editor.desk().table()
    }

    pub fn footprint(&self, piece: usize) -> Footprint {
        self.table().terrain[piece].footprint
    }

    pub fn names(&self) -> Vec<&str> {
        self.table().terrain.iter().map(|piece| piece.name.as_str()).collect()
    }

    pub fn chosen(&self) -> Option<&str> {
        self.editor.subject().map(|piece| piece.name.as_str())
    }

    pub fn said(&self) -> String {
        self.editor.notice().unwrap().words
    }

    pub fn verdict(&self) -> Verdict {
        self.editor.desk().inspection.verdict()
    }

    pub fn labels(&self, kind: LabelKind) -> Vec<String> {
        let labels = self.editor.marks().labels.into_iter();
        labels.filter(|label| label.kind == kind).map(|label| label.text).collect()
    }

    /// The work as a reload would find it.
    pub fn stored(&self) -> Option<&KeptTable> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::KeepDraft(work) => Some(work),
            _ => None,
        })
    }

    #[track_caller]
    pub fn assert_unedited(&self) {
        assert_eq!(self.stored(), None);
        assert!(!self.editor.desk().draft().can_undo());
        assert_eq!(self.editor.marks().in_hand, None);
    }
}

/// Every way to call off a drag.
pub fn interruptions() -> [Event; 3] {
    [Event::Pointer(Input::Cancel), Event::CallOff, Event::KeyDown(key("Escape"), KeyTarget::Table)]
}
