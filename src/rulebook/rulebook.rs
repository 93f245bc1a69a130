//! What a game must provide: its state, its numbers, and the rule that answers each call.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    Correction, Dial, HouseRules, Impossible, Next, Offer, Options, Order, Overlay, Preview,
    Replies, Ruling, Scene, Underway,
};
use crate::board::{Board, FigureId, Marker};
use crate::chance::Random;
use crate::referee::{Referee, Seen, Step};

/// What a game remembers besides the board. It is saved with every order, and holds no secret:
/// those stay on the board, behind [`Seen`].
pub trait GameState: Clone + Debug + Send + Sync + Serialize + DeserializeOwned + 'static {
    /// Every printed figure, as one value.
    type Numbers: Clone + Debug + Send + Sync + Serialize;

    const RULEBOOK: Rulebook<Self>;

    /// For a game that is played by link.
    const REPLIES: Replies<Self> =
        Replies { all: &[], order: |_, _, _| None, only_order: |_, _| None };
}

/// Where each of a game's rules is to be found.
#[expect(clippy::type_complexity, reason = "each field is best read as the signature that it is")]
pub struct Rulebook<S: GameState> {
    /// The printed numbers under some house rules, if they make sense together.
    pub numbers: fn(&HouseRules) -> Result<S::Numbers, Impossible>,
    /// The state before anything is set up.
    pub begin: fn(&Options, &S::Numbers) -> Result<S, Impossible>,
    /// Whether a loaded state and board make a position that these rules can play.
    pub validate: fn(&Underway<S>, &Board) -> Result<(), Impossible>,

    pub next: fn(&Underway<S>, &Seen) -> Next,
    /// The one test of an order, for previews, bots and play alike.
    pub check: fn(&Underway<S>, &Seen, &Order) -> Step<()>,
    /// Checks an order and carries it out.
    pub play: fn(&mut Underway<S>, &mut Referee, &Order) -> Step<()>,
    /// Does the next thing that needs no decision. A step that starts a turn ends with
    /// `Fact::TurnBegan`, which is what lets a game be carried on from there.
    pub advance: fn(&mut Underway<S>, &mut Referee) -> Step<()>,
    /// Drops any standing orders, so that the player decides again.
    pub interrupt: fn(&mut S),
    /// Whether a long run of steps with no decision is one that was asked for, and is sure to end.
    pub outlasts_patience: bool,

    /// What these figures could be ordered to do; with none chosen, what the whole force could.
    pub offers: fn(&Underway<S>, &Seen, &[FigureId]) -> Vec<Offer>,
    /// Checks an order and says what it would do.
    pub preview: fn(&Underway<S>, &Seen, &Order) -> Step<Preview>,
    pub scene: fn(&Underway<S>, &Seen) -> Scene,
    /// What to draw over the table while these figures are chosen, or while nobody is.
    pub overlays: fn(&Underway<S>, &Seen, &[FigureId]) -> Vec<Overlay>,

    /// The states that the player may set or clear on a figure by his own ruling.
    pub states: fn(&Underway<S>, &Seen, FigureId) -> Vec<Marker>,
    /// Makes a ruling that has been checked and logged, and leaves the position playable.
    pub overrule: fn(&mut Underway<S>, &mut Referee, Ruling) -> Step<()>,
    /// The numbers that the player may correct on a figure who is in action.
    pub dials: fn(&Underway<S>, &Seen, FigureId) -> Vec<Dial>,
    /// Makes a correction that has been checked and logged, where setting the counter is not enough.
    pub correct: Option<fn(&mut Underway<S>, &mut Referee, Correction)>,

    /// The default bot, for the side whose view it is given.
    pub suggest: fn(&Underway<S>, &Seen, &mut Random) -> Step<Order>,
    /// [`Bot::Idle`](super::Bot::Idle), for a game that lists it.
    pub idle: Option<fn(&Underway<S>, &Seen) -> Step<Order>>,
}
