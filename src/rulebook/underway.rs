//! A game in progress, and the face that it shows to code that knows no game by name.

use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use super::{
    Correction, Dial, GameState, HouseRules, Impossible, Next, Offer, Options, Order, Overlay,
    Preview, ReplyId, Ruling, Scene, StandingReply,
};
use crate::board::{Board, FigureId, Marker};
use crate::chance::Random;
use crate::referee::{Referee, Seen, Step};

#[derive(Clone, Debug)]
pub struct Underway<S: GameState> {
    pub numbers: Arc<S::Numbers>,
    pub state: S,
}

pub type Started = Result<Box<dyn Rules>, Impossible>;

impl<S: GameState> Underway<S> {
    pub fn start(options: &Options, house_rules: &HouseRules) -> Started {
        let numbers = (S::RULEBOOK.numbers)(house_rules)?;
        let state = (S::RULEBOOK.begin)(options, &numbers)?;
        Ok(Box::new(Self { numbers: numbers.into(), state }))
    }

    pub fn resume(snapshot: &Value, house_rules: &HouseRules) -> Started {
        let numbers = (S::RULEBOOK.numbers)(house_rules)?;
        Ok(Box::new(Self { numbers: numbers.into(), state: S::deserialize(snapshot)? }))
    }

    pub fn numbers_as_json(house_rules: &HouseRules) -> Result<Value, Impossible> {
        Ok(serde_json::to_value((S::RULEBOOK.numbers)(house_rules)?)?)
    }
}

/// Any game in progress. [`Rulebook`](super::Rulebook) says what each method does.
pub trait Rules: Send + Sync {
    fn validate(&self, board: &Board) -> Result<(), Impossible>;
    fn next(&self, seen: &Seen) -> Next;
    fn check(&self, seen: &Seen, order: &Order) -> Step<()>;
    fn play(&mut self, order: &Order, referee: &mut Referee) -> Step<()>;
    fn advance(&mut self, referee: &mut Referee) -> Step<()>;
    fn interrupt(&mut self);
    fn outlasts_patience(&self) -> bool;
    fn offers(&self, seen: &Seen, chosen: &[FigureId]) -> Vec<Offer>;
    fn preview(&self, seen: &Seen, order: &Order) -> Step<Preview>;
    fn scene(&self, seen: &Seen) -> Scene;
    fn overlays(&self, seen: &Seen, chosen: &[FigureId]) -> Vec<Overlay>;
    fn states(&self, seen: &Seen, figure: FigureId) -> Vec<Marker>;
    fn overrule(&mut self, ruling: Ruling, referee: &mut Referee) -> Step<()>;
    fn dials(&self, seen: &Seen, figure: FigureId) -> Vec<Dial>;
    fn correct(&mut self, correction: Correction, referee: &mut Referee);
    fn suggest(&self, seen: &Seen, random: &mut Random) -> Step<Order>;
    fn idle(&self, seen: &Seen, random: &mut Random) -> Step<Order>;
    fn standing_replies(&self) -> &'static [StandingReply];
    fn reply(&self, seen: &Seen, reply: &ReplyId) -> Option<Order>;
    fn only_order(&self, seen: &Seen) -> Option<Order>;
    fn snapshot(&self) -> Value;
    fn boxed_clone(&self) -> Box<dyn Rules>;
}

/// Through the snapshot, so that no game's own `Debug` code is downloaded.
impl fmt::Debug for dyn Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.snapshot().fmt(f)
    }
}

impl<S: GameState> Rules for Underway<S> {
    fn validate(&self, board: &Board) -> Result<(), Impossible> {
        (S::RULEBOOK.validate)(self, board)
    }

    fn next(&self, seen: &Seen) -> Next {
        (S::RULEBOOK.next)(self, seen)
    }

    fn check(&self, seen: &Seen, order: &Order) -> Step<()> {
        (S::RULEBOOK.check)(self, seen, order)
    }

    fn play(&mut self, order: &Order, referee: &mut Referee) -> Step<()> {
        (S::RULEBOOK.play)(self, referee, order)
    }

    fn advance(&mut self, referee: &mut Referee) -> Step<()> {
        (S::RULEBOOK.advance)(self, referee)
    }

    fn interrupt(&mut self) {
        (S::RULEBOOK.interrupt)(&mut self.state);
    }

    fn outlasts_patience(&self) -> bool {
        S::RULEBOOK.outlasts_patience
    }

    fn offers(&self, seen: &Seen, chosen: &[FigureId]) -> Vec<Offer> {
        (S::RULEBOOK.offers)(self, seen, chosen)
    }

    fn preview(&self, seen: &Seen, order: &Order) -> Step<Preview> {
        (S::RULEBOOK.preview)(self, seen, order)
    }

    fn scene(&self, seen: &Seen) -> Scene {
        (S::RULEBOOK.scene)(self, seen)
    }

    fn overlays(&self, seen: &Seen, chosen: &[FigureId]) -> Vec<Overlay> {
        (S::RULEBOOK.overlays)(self, seen, chosen)
    }

    fn states(&self, seen: &Seen, figure: FigureId) -> Vec<Marker> {
        (S::RULEBOOK.states)(self, seen, figure)
    }

    fn overrule(&mut self, ruling: Ruling, referee: &mut Referee) -> Step<()> {
        (S::RULEBOOK.overrule)(self, referee, ruling)
    }

    fn dials(&self, seen: &Seen, figure: FigureId) -> Vec<Dial> {
        (S::RULEBOOK.dials)(self, seen, figure)
    }

    fn correct(&mut self, correction: Correction, referee: &mut Referee) {
        match S::RULEBOOK.correct {
            Some(correct) => correct(self, referee, correction),
            None => referee.set_count(correction.figure, correction.counter, correction.value),
        }
    }

    fn suggest(&self, seen: &Seen, random: &mut Random) -> Step<Order> {
        (S::RULEBOOK.suggest)(self, seen, random)
    }

    fn idle(&self, seen: &Seen, random: &mut Random) -> Step<Order> {
        match S::RULEBOOK.idle {
            Some(idle) => idle(self, seen),
            None => self.suggest(seen, random),
        }
    }

    fn standing_replies(&self) -> &'static [StandingReply] {
        S::REPLIES.all
    }

    fn reply(&self, seen: &Seen, reply: &ReplyId) -> Option<Order> {
        (S::REPLIES.order)(self, seen, reply)
    }

    fn only_order(&self, seen: &Seen) -> Option<Order> {
        (S::REPLIES.only_order)(self, seen)
    }

    fn snapshot(&self) -> Value {
        serde_json::to_value(&self.state).unwrap_or_default()
    }

    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}
