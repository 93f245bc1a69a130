//! The game's own small state. What belongs to one man is kept on the board, in his counters.

use super::arms::Arms;
use super::missions::Space;
use super::options::{self, Terms};
use super::pieces::MOST_WEEKS;
use crate::is_default;
use crate::rulebook::prelude::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub terms: Terms,
    pub week: u8,
    pub space: Space,
    /// How many battles each side has won.
    pub wins: PerSide<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_winner: Option<Side>,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Nobody has a name yet. The first riflemen get these arms.
    Enlisting(Vec<Arms>),
    /// This side chooses who rests.
    Resting(Side),
    /// Both squads are drawn, and this side chooses its sick and sets out.
    Drawn(Side, PerSide<Draw>),
    Battle(Battle),
    /// The battle is over, and the table is still there to be looked at.
    Decided(Outcome),
    Over(Ending),
}

/// What a side turned up from its squad deck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draw {
    pub roll: u8,
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Battle {
    /// How many STOPs have been turned.
    pub stops: u8,
    /// At how many of them the attacker controlled the objective.
    #[serde(skip_serializing_if = "is_default")]
    pub held: u8,
    /// The cards turned since the last shuffle.
    pub turned: Vec<FigureId>,
    #[serde(skip_serializing_if = "is_default")]
    pub card: Option<Activation>,
    /// Each escort, with his prisoner.
    #[serde(skip_serializing_if = "is_default")]
    pub escorts: Vec<(FigureId, FigureId)>,
    #[serde(skip_serializing_if = "is_default")]
    pub standing_orders: Vec<(FigureId, Standing)>,
    /// The sides whose players have left the rest of the battle to the bot.
    #[serde(skip_serializing_if = "is_default")]
    pub handed_over: Vec<Side>,
}

/// What a man does with his cards until something happens to him.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// Gets on with the mission, as the bot would.
    Advance,
    /// Stays put, and fires when he can.
    Hold,
}

/// The man whose card is up, and what he has done with it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Activation {
    pub man: FigureId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub moved: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Side,
    pub cause: Cause,
}

/// Why a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Captured(FigureId),
    Control,
    /// Two thirds of a patrol are down.
    Broken,
    WipedOut,
    Time,
    BrokenOff,
    Forfeit,
    /// The player fought it out himself.
    Entered,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    SingleBattle(Outcome),
    /// The attacker has won the last mission.
    Headquarters,
    /// The weeks have run out, and the attacker is the side in enemy territory.
    Time,
}

impl State {
    /// A figure's card bears his number, and the other cards have higher ones.
    const MOST_FIGURES: usize = 100;

    pub fn new(options: &Options) -> Self {
        Self {
            terms: Terms::of(options),
            week: 1,
            space: options::first_space(options),
            wins: PerSide::default(),
            last_winner: None,
            phase: Phase::Enlisting(options::arms(options)),
        }
    }

    pub fn drop_standing_orders(&mut self) {
        if let Phase::Battle(battle) = &mut self.phase {
            battle.standing_orders.clear();
            battle.handed_over.clear();
        }
    }

    pub fn battle(&self) -> Option<&Battle> {
        match &self.phase {
            Phase::Battle(battle) => Some(battle),
            _ => None,
        }
    }

    pub fn check_against(&self, board: &Board) -> Result<(), Impossible> {
        let is_in_time = (1..=self.terms.weeks).contains(&self.week);
        Impossible::unless(is_in_time && self.terms.weeks <= MOST_WEEKS, "there is no such week")?;
        Impossible::unless(board.figures().len() <= Self::MOST_FIGURES, "it has too many men")?;

        let exists = |man: &FigureId| board.figure(*man).is_some();
        let is_sound = match &self.phase {
            Phase::Enlisting(_) => board.figures().is_empty(),
            Phase::Resting(_) | Phase::Drawn(..) => true,
            Phase::Battle(battle) => {
                let escorts = battle.escorts.iter().flat_map(|(escort, held)| [escort, held]);
                let is_standing = |card: Activation| {
                    board
                        .figure(card.man)
                        .is_some_and(|man| !man.removed && man.place != Place::Away)
                };
                escorts.chain(&battle.turned).all(exists) && battle.card.is_none_or(is_standing)
            }
            Phase::Decided(outcome) | Phase::Over(Ending::SingleBattle(outcome)) => {
                !matches!(outcome.cause, Cause::Captured(man) if !exists(&man))
            }
            Phase::Over(_) => true,
        };
        Impossible::unless(is_sound, "it counts on a man who is not there")
    }
}
