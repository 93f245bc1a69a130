//! A player at the screen, with a mouse, a finger and a keyboard.

pub use sandtable::internal::board::{Fact, FigureId, Side};
pub use sandtable::internal::geometry::{Length, Point};
pub use sandtable::internal::interaction::play::*;
pub use sandtable::internal::interaction::{Input, Keystroke, Touch};
pub use sandtable::internal::rulebook::{OfferKind, Target};
pub use sandtable::internal::storage::Speed;

use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::TITLES;
use sandtable::internal::storage::{read_address, write_save};

pub const VILLAGE: &str = "house-clearing?seed=1";
/// Each at a table, with the player to move.
pub const EVERY_GAME: [&str; 5] = [
    "house-clearing?seed=69",
    "kokoda?seed=2&mission=2",
    "firefight?seed=1",
    "rearguard?seed=2",
    "krip-to-pril?seed=3",
];

pub fn at(x: f64, y: f64) -> Point {
    Point::from_mm(x, y)
}

/// As on a desktop, where a millimetre is about a pixel.
pub fn mouse(at: Point) -> Touch {
    Touch { slack: Length::mm(22), ..Touch::exact(at) }
}

pub fn finger(at: Point) -> Touch {
    Touch { is_finger: true, ..mouse(at) }
}

pub struct Player {
    pub ui: Interaction,
    pub last: Response,
}

impl Player {
    pub fn of(address: &str) -> Self {
        let setup = read_address(address, Seed(0), TITLES).unwrap();
        let tastes = Tastes { units: setup.title.units, speed: Speed::Instant, wants_tips: true };
        let game = Game::start(setup, MatchId(1)).unwrap();
        Self { ui: Interaction::new(game, tastes), last: Response::default() }
    }

    pub fn at_speed(mut self, speed: Speed) -> Self {
        self.ui.suit(Tastes { speed, ..self.ui.tastes() });
        self
    }

    /// The bot plays until something is so.
    #[track_caller]
    pub fn until(mut self, is_so: impl Fn(&Interaction) -> bool) -> Self {
        while !is_so(&self.ui) {
            assert!(!self.is_over(), "the game ended first");
            self.send(Event::PlayForMe).send(Event::Skip);
        }
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.last = self.ui.handle(event);
        self
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.send(Event::Pointer(input))
    }

    pub fn tap(&mut self, touch: Touch) -> &mut Self {
        self.input(Input::Tap(touch))
    }

    /// Picks a figure up and holds him over a point.
    pub fn carry(&mut self, figure: FigureId, to: Point) -> &mut Self {
        let from = self.spot(figure);
        self.input(Input::Lift(mouse(from))).input(Input::Drag(mouse(to)))
    }

    pub fn stroke(&mut self, stroke: &Keystroke) -> &mut Self {
        Key::of(stroke).into_iter().fold(self, |player, key| player.send(Event::Key(key)))
    }

    /// Names of keys, with spaces between.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        let strokes =
            keys.split(' ').map(|key| Keystroke { key: key.into(), ..Keystroke::default() });
        strokes.fold(self, |player, stroke| player.stroke(&stroke))
    }

    pub fn spot(&self, figure: FigureId) -> Point {
        self.ui.tabletop().spot(figure).unwrap()
    }

    pub fn man(&self, rank: usize) -> FigureId {
        self.ui.scene().roster[rank].figure
    }

    pub fn facts(&self) -> Vec<Fact> {
        self.ui.game().facts().cloned().collect()
    }

    pub fn save(&self) -> String {
        write_save(self.ui.game())
    }

    pub fn is_over(&self) -> bool {
        self.ui.game().verdict().is_some()
    }

    /// Calls `look` at each of the player's decisions, for at most so many.
    pub fn play_through(mut self, most: usize, mut look: impl FnMut(&mut Self)) {
        for _ in 0..most {
            if self.is_over() {
                return;
            }
            look(&mut self);
            self.send(Event::PlayForMe).send(Event::Skip);
        }
    }
}

/// Whether the dock has attacks on so many figures.
pub fn has_targets(count: usize) -> impl Fn(&Interaction) -> bool {
    move |ui| ui.cards().iter().filter(|card| card.kind == OfferKind::Attack).count() >= count
}

pub fn target_of(card: &Proposal) -> FigureId {
    match card.order.target {
        Target::Figure(figure) => figure,
        other => panic!("{other:?} is no figure"),
    }
}
