//! What the game remembers besides the board.

use super::numbers::Numbers;
use super::pieces::{ARMY, EVALON, PURSUIT, Troop};
use crate::is_default;
use crate::rulebook::prelude::*;

pub type View<'a> = crate::rulebook::View<'a, State>;
pub type Play<'a, 'r> = crate::rulebook::Play<'a, 'r, State>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub phase: Phase,
    #[serde(skip_serializing_if = "is_default")]
    pub pips: u8,
    /// How many times this turn the player has moved something. A measurement holds until he does.
    #[serde(skip_serializing_if = "is_default")]
    pub moves: u16,
    /// Those moved or rallied this turn, which may still be turned to face any way.
    #[serde(skip_serializing_if = "is_default")]
    pub free_to_turn: Vec<FigureId>,
    /// The pursuers charged this turn by a player who means to enter the result himself.
    #[serde(skip_serializing_if = "is_default")]
    pub to_settle: Vec<FigureId>,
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
    /// At a real table, those that the army's charges have started this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub charges: Vec<Fight>,
    /// With the light umpire, the rallied elements that the player says are in Evalon's group.
    #[serde(skip_serializing_if = "is_default")]
    pub group: Vec<FigureId>,
    /// And those that he says are beyond the command radius.
    #[serde(skip_serializing_if = "is_default")]
    pub far_off: Vec<FigureId>,
    /// And those on either side of a fight or a shot that he has reported this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub have_fought: Vec<FigureId>,
}

impl State {
    /// More elements than the largest house rules could bring.
    pub const MOST_ELEMENTS: usize = 130;

    pub fn is_locked(&self, element: FigureId) -> bool {
        self.locked.iter().any(|fight| fight.involves(element))
    }

    /// The pursuer that one of the army is locked with.
    pub fn locked_with(&self, element: FigureId) -> Option<FigureId> {
        self.locked.iter().find(|fight| fight.ours == element).map(|fight| fight.theirs)
    }

    /// Whether it has a fight still to come, in this turn's combat or the next.
    pub fn has_a_fight(&self, element: FigureId) -> bool {
        self.known_fights().any(|fight| fight.involves(element))
    }

    fn known_fights(&self) -> impl Iterator<Item = &Fight> {
        self.fights.iter().chain(&self.locked).chain(&self.charges)
    }

    /// For an element that moves by itself. If that is Evalon, he leaves everyone behind.
    pub fn part_from_the_group(&mut self, element: FigureId) {
        self.group.retain(|&member| element != EVALON && member != element);
    }

    /// Whatever was measured at a real table must be asked again.
    pub fn count_a_move(&mut self) {
        self.moves = self.moves.wrapping_add(1);
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn check_against(&self, board: &Board, numbers: &Numbers) -> Result<(), Impossible> {
        let figures = board.figures();
        Impossible::unless(figures.len() <= Self::MOST_ELEMENTS, "there are too many elements")?;
        for figure in figures {
            let is_based =
                Troop::of(figure).map(|troop| numbers.base_of(troop)) == Some(figure.base);
            let is_in_view = !figure.concealed && figure.place.building().is_none();
            Impossible::unless(is_based && is_in_view, "a figure is not an element of this game")?;
        }
        if self.phase == Phase::SetUp {
            return Impossible::unless(
                figures.is_empty() && *self == Self::default(),
                "the game is set up twice",
            );
        }

        let evalon = board
            .figure(EVALON)
            .filter(|hero| hero.side == ARMY && Troop::of(hero) == Some(Troop::Hero));
        let is_on_the_table = |place| matches!(place, Place::At(_) | Place::Unmeasured);
        let is_over = self.is_over();
        let can_command =
            evalon.is_some_and(|hero| is_over || !hero.removed && is_on_the_table(hero.place));
        Impossible::unless(can_command, "Evalon is missing")?;

        let is_of =
            |side: Side, id: FigureId| board.figure(id).is_some_and(|figure| figure.side == side);
        let mut fights = self.known_fights();
        let are_opposed =
            fights.all(|fight| is_of(ARMY, fight.ours) && is_of(PURSUIT, fight.theirs));
        Impossible::unless(are_opposed, "a fight is not between two enemies")?;
        let are_cards = self.turned.iter().chain(&self.latest).all(|card| (1..=52).contains(card));
        Impossible::unless(are_cards, "there is no such card")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    #[serde(rename = "muster")]
    SetUp,
    Deployment,
    Arrivals,
    Orders,
    Flight,
    Pursuit,
    /// With the light umpire, the player says what has come of the flight and the pursuit.
    Reports,
    Combat,
    Over(Cause),
}

/// Why the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    BridgeTaken,
    EvalonLeft,
    EvalonFell,
    Nightfall,
}

impl Cause {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::BridgeTaken => "A pursuer has crossed the bridge",
            Self::EvalonLeft => "Evalon has left by the bridge",
            Self::EvalonFell => "Evalon has fallen",
            Self::Nightfall => "Night has fallen",
        }
    }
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
