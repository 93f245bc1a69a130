//! The words in which this game's tests give orders and read the position back.

use sandtable::internal::board::{Place, Side};
use sandtable::internal::chance::Die;
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::firefight::pieces::SUPPRESSIONS;
use sandtable::internal::referee::{Answer, QuestionKind, Stop};
use sandtable::internal::rulebook::{Next, Order, Preview, Target, Verb};
use sandtable::internal::storage::read_address;

use crate::field::{PIECE, point};
pub use crate::harness::Playing;

/// A man's name, "House", a point in inches, or nothing.
pub trait Aim {
    fn target(&self, playing: &Playing) -> Target;
}

impl Aim for &str {
    fn target(&self, playing: &Playing) -> Target {
        if *self == "House" { Target::Terrain(PIECE) } else { Target::Figure(playing.id(self)) }
    }
}

impl Aim for (f64, f64) {
    fn target(&self, _: &Playing) -> Target {
        Target::Ground(point(self.0, self.1))
    }
}

impl Aim for () {
    fn target(&self, _: &Playing) -> Target {
        Target::None
    }
}

impl Playing {
    pub fn umpired(address: &str) -> Self {
        let setup = read_address(&format!("firefight?mode=umpire&{address}"), Seed(1), TITLES);
        Self(Game::start(setup.unwrap(), MatchId(1)).unwrap())
    }

    /// `who` is names with commas between.
    fn worded(&self, who: &str, verb: &'static str, aim: impl Aim) -> Order {
        let actors: Vec<_> = who.split_terminator(", ").map(|name| self.id(name)).collect();
        Order::new(Verb(verb.into()), &actors, aim.target(self))
    }

    #[track_caller]
    pub fn order(&mut self, who: &str, verb: &'static str, aim: impl Aim) -> &mut Self {
        self.0.play(self.worded(who, verb, aim)).unwrap();
        self
    }

    #[track_caller]
    pub fn pass(&mut self) -> &mut Self {
        self.order("", "pass", ())
    }

    #[track_caller]
    pub fn preview(&self, who: &str, verb: &'static str, aim: impl Aim) -> Preview {
        self.0.preview(&self.worded(who, verb, aim)).unwrap()
    }

    #[track_caller]
    pub fn cost(&self, who: &str, verb: &'static str, aim: impl Aim) -> u8 {
        self.preview(who, verb, aim).cost.map_or(0, |cost| cost.replace(" AP", "").parse().unwrap())
    }

    pub fn can(&self, who: &str, verb: &'static str, aim: impl Aim) -> bool {
        self.0.check(&self.worded(who, verb, aim)).is_ok()
    }

    #[track_caller]
    pub fn refuses(&self, who: &str, verb: &'static str, aim: impl Aim, because: &str) {
        match self.0.check(&self.worded(who, verb, aim)) {
            Err(Stop::Refused(why)) => assert!(why.to_string().contains(because), "{why}"),
            other => panic!("not refused: {other:?}"),
        }
    }

    /// What the open question wants thrown.
    #[track_caller]
    pub fn die(&self) -> Die {
        match self.0.question().map(|question| &question.kind) {
            Some(QuestionKind::Roll(die)) => *die,
            _ => panic!("no roll is wanted: {:?}", self.0.question()),
        }
    }

    /// The size of the pool that is wanted.
    #[track_caller]
    pub fn dice(&self) -> u8 {
        let Die::Pool { dice, .. } = self.die() else { panic!("{:?} is no pool", self.die()) };
        dice
    }

    /// Throws these very dice, which must be as many as are wanted.
    #[track_caller]
    pub fn throw(&mut self, pips: &[u8]) -> &mut Self {
        let (wanted, face) = match self.die() {
            Die::Pool { dice, needs } => {
                (dice, pips.iter().filter(|&&pips| pips >= needs).count() as u8)
            }
            Die::BestTwo => (3, pips.iter().sum::<u8>() - pips.iter().min().unwrap()),
            _ => (1, pips[0]),
        };
        assert_eq!(pips.len(), usize::from(wanted), "{}", self.0.question().unwrap().detail);
        self.score(face)
    }

    /// Gives the result of a throw: the face, or the number of successes.
    #[track_caller]
    pub fn score(&mut self, face: u8) -> &mut Self {
        self.die();
        self.0.answer(Answer::Face(face)).unwrap();
        self
    }

    #[track_caller]
    pub fn scores(&mut self, faces: &[u8]) -> &mut Self {
        for &face in faces {
            self.score(face);
        }
        self
    }

    /// At a real table, answers a question that has some words in it with the choices that begin so.
    #[track_caller]
    pub fn say(&mut self, about: &str, answers: &[&str]) -> &mut Self {
        self.0.answer(self.answer_to(about, answers)).unwrap();
        self
    }

    #[track_caller]
    pub fn to_act(&self) -> Side {
        assert_eq!(self.0.question(), None);
        let Next::Decision(side) = self.0.next() else { panic!("nobody is to act") };
        side
    }

    pub fn points(&self) -> [i32; 2] {
        [0, 1].map(|side| self.0.scene().gauges[side].value)
    }

    pub fn suppressions(&self, name: &str) -> i16 {
        self.0.board().count(self.id(name), SUPPRESSIONS)
    }

    pub fn is_gone(&self, name: &str) -> bool {
        self.0.board()[self.id(name)].removed
    }

    pub fn place(&self, name: &str) -> Place {
        self.0.board()[self.id(name)].place
    }

    /// How far east he is, in inches.
    pub fn x(&self, name: &str) -> f64 {
        let Place::At(point) = self.place(name) else { panic!("{name} is not in the open") };
        point.x.in_mm() / 25.4
    }

    pub fn has_logged(&self, words: &str) -> bool {
        self.0.log().any(|entry| entry.title.contains(words) || entry.result.contains(words))
    }

    /// Ends a turn in which the Germans have no points and nobody rolls, and starts another like it.
    #[track_caller]
    pub fn next_turn(&mut self) -> &mut Self {
        self.pass().roll_for_points()
    }

    /// Rolls 12 points against 2.
    #[track_caller]
    pub fn roll_for_points(&mut self) -> &mut Self {
        if self.0.question().is_none() && self.winner().is_none() {
            self.pass();
        }
        if self.winner().is_none() {
            assert_eq!(self.die(), Die::BestTwo);
            self.scores(&[12, 2]);
        }
        self
    }
}
