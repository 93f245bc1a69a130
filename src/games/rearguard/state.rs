//! What the game remembers besides the board.

use serde::{Deserialize, Serialize};

use super::ending::Cause;
use super::pieces::{ARMY, EVALON, PURSUIT, Troop};
use super::troops::base;
use crate::board::{Board, FigureId, Place, Side};
use crate::is_default;
use crate::rulebook::{Impossible, Next};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub phase: Phase,
    #[serde(skip_serializing_if = "is_default")]
    pub pips: u8,
    /// How many times this turn the player has moved something. A measurement holds until he does.
    #[serde(skip_serializing_if = "is_default")]
    pub moves: u16,
    /// The hearts and spades that have been turned, and this turn's cards.
    #[serde(skip_serializing_if = "is_default")]
    pub turned: Vec<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub latest: Vec<u8>,
    /// Whether turns are to pass by themselves until somebody arrives.
    #[serde(skip_serializing_if = "is_default")]
    pub is_waiting: bool,
    /// The pursuers that have moved into contact this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub chargers: Vec<FigureId>,
    /// Those still to be fought this turn, in order.
    #[serde(skip_serializing_if = "is_default")]
    pub fights: Vec<Fight>,
    /// Those that go on into the next combat.
    #[serde(skip_serializing_if = "is_default")]
    pub locked: Vec<Fight>,
}

/// Two elements, front to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub ours: FigureId,
    pub theirs: FigureId,
}

impl Fight {
    pub fn involves(&self, element: FigureId) -> bool {
        self.ours == element || self.theirs == element
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    Muster,
    Deployment,
    Arrivals,
    Orders,
    Flight,
    Pursuit,
    Combat,
    Over(Cause),
}

impl Phase {
    pub fn next(self) -> Next {
        match self {
            Self::Deployment | Self::Orders => Next::Decision(ARMY),
            Self::Over(_) => Next::Over,
            _ => Next::Automatic,
        }
    }
}

impl State {
    /// More elements than the largest house rules could bring.
    pub const MOST_ELEMENTS: usize = 130;

    pub fn check_against(&self, board: &Board) -> Result<(), Impossible> {
        let figures = board.figures();
        Impossible::unless(figures.len() <= Self::MOST_ELEMENTS, "there are too many elements")?;
        for figure in figures {
            let is_based = Troop::of(figure).is_some_and(|troop| figure.base == base(troop));
            let is_in_view = !figure.concealed && figure.place.building().is_none();
            Impossible::unless(is_based && is_in_view, "a figure is not an element of this game")?;
        }
        if self.phase == Phase::Muster {
            return Impossible::unless(
                figures.is_empty() && *self == Self::default(),
                "the game is set up twice",
            );
        }

        let evalon = board
            .figure(EVALON)
            .filter(|hero| hero.side == ARMY && Troop::of(hero) == Some(Troop::Hero));
        let is_on_the_table = |place| matches!(place, Place::At(_) | Place::Unmeasured);
        let is_over = self.phase.next() == Next::Over;
        let can_command =
            evalon.is_some_and(|hero| is_over || !hero.removed && is_on_the_table(hero.place));
        Impossible::unless(can_command, "Evalon is missing")?;

        let is_of =
            |side: Side, id: FigureId| board.figure(id).is_some_and(|figure| figure.side == side);
        let mut fights = self.fights.iter().chain(&self.locked);
        let are_opposed =
            fights.all(|fight| is_of(ARMY, fight.ours) && is_of(PURSUIT, fight.theirs));
        Impossible::unless(are_opposed, "a fight is not between two enemies")?;
        let are_cards = self.turned.iter().chain(&self.latest).all(|card| (1..=52).contains(card));
        Impossible::unless(are_cards, "there is no such card")
    }
}
