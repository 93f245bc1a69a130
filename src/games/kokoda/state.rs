//! The game's own small state. What belongs to one man is kept on the board, in his record.

use super::options::{self, SQUADS, Squads, VEHICLES};
use super::pieces::{FIRST_RATING, JOINED, MOST_WEEKS, Mission, RATING_AFTER, Space};
use crate::engine::campaign::Chart;
use crate::is_default;
use crate::rulebook::prelude::*;

pub type View<'a> = crate::rulebook::View<'a, State>;
pub type Play<'a, 'r> = crate::rulebook::Play<'a, 'r, State>;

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

impl State {
    /// A figure's card bears his number, and the other cards have higher ones.
    const MOST_FIGURES: usize = 100;

    pub fn new(options: &Options) -> Self {
        Self {
            terms: Terms {
                host: options::host(options),
                weeks: options::weeks(options),
                as_printed: SQUADS.of(options) == Squads::AsPrinted,
                vehicles: VEHICLES.of(options),
            },
            week: 1,
            space: options::first_space(options),
            wins: PerSide::default(),
            last_winner: None,
            phase: Phase::Enlisting(options::arms(options)),
        }
    }

    pub fn mission(&self) -> Mission {
        self.space.mission
    }

    pub fn objective(&self) -> Option<&'static str> {
        self.mission().objective()
    }

    pub fn attacker(&self) -> Side {
        self.space.attacker
    }

    pub fn defender(&self) -> Side {
        self.space.defender()
    }

    pub fn attacker_first(&self) -> [Side; 2] {
        [self.attacker(), self.defender()]
    }

    pub fn battle(&self) -> Option<&Battle> {
        match &self.phase {
            Phase::Battle(battle) => Some(battle),
            _ => None,
        }
    }

    /// Changes the battle, unless it is over.
    pub fn in_battle(&mut self, change: impl FnOnce(&mut Battle)) {
        if let Phase::Battle(battle) = &mut self.phase {
            change(battle);
        }
    }

    pub fn card(&self) -> Option<Activation> {
        self.battle()?.card
    }

    /// The side that is placing its men, before the first card of a battle.
    pub fn placing(&self) -> Option<Side> {
        self.battle()?.placing
    }

    /// Those after this one.
    pub fn weeks_to_come(&self) -> u8 {
        self.terms.weeks.saturating_sub(self.week)
    }

    /// The turn of this battle. The board counts on through the whole campaign.
    pub fn battle_turn(&self) -> u8 {
        self.battle().map_or(1, |battle| battle.stops.saturating_add(1))
    }

    pub fn stops_held(&self) -> u8 {
        self.battle().map_or(0, |battle| battle.held)
    }

    pub fn on_the_objective(&self) -> Option<FigureId> {
        self.battle()?.on_the_objective
    }

    pub fn escorts(&self) -> &[(FigureId, FigureId)] {
        self.battle().map_or(&[], |battle| &battle.escorts)
    }

    pub fn orders_given_to(&self, man: FigureId) -> Option<StandingOrder> {
        Some(self.battle()?.standing_orders.iter().find(|&&(other, _)| other == man)?.1)
    }

    pub fn is_handed_over(&self, side: Side) -> bool {
        self.battle().is_some_and(|battle| battle.handed_over.contains(&side))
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
                let is_standing = |man: &Figure| !man.removed && man.place != Place::Away;
                let can_act = |card: Activation| board.figure(card.man).is_some_and(is_standing);
                escorts.chain(&battle.turned).chain(&battle.on_the_objective).all(exists)
                    && battle.card.is_none_or(can_act)
            }
            Phase::Decided(result) | Phase::Over(Ending::SingleBattle(result)) => {
                !matches!(result.cause, Cause::Captured(man) if !exists(&man))
            }
            Phase::Over(_) => true,
        };
        Impossible::unless(is_sound, "it counts on a man who is not there")
    }
}

/// The options that still matter once the game has begun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// The player's side, or the first of two players'.
    pub host: Side,
    /// One, for a single battle.
    pub weeks: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub as_printed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub vehicles: bool,
}

impl Terms {
    /// Of each man's rating, for as many weeks as a link to the position has room for.
    pub fn chart(&self) -> Chart {
        let length = if self.vehicles { 5 } else { 9 };
        Chart { joined: JOINED, first: FIRST_RATING, after: RATING_AFTER, length }
    }

    pub fn is_single_battle(&self) -> bool {
        self.weeks == 1
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Nobody has a name yet. The first riflemen get these arms.
    Enlisting(Vec<WeaponId>),
    /// This side chooses who rests.
    Resting(Side),
    /// Both squads are drawn, and this side chooses its sick and sets out.
    Drawn(Side, PerSide<Draw>),
    Battle(Battle),
    /// The battle is over, and the table is still there to be looked at.
    Decided(BattleResult),
    Over(Ending),
}

/// What a side turned up from its squad deck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draw {
    pub roll: u8,
    pub cards: Vec<Card>,
    /// The men added afterwards, whom its illness cards cannot take.
    #[serde(default, skip_serializing_if = "is_default")]
    pub top_up: Vec<Card>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Battle {
    /// No card is turned until the defender, and then the attacker, has placed his men.
    #[serde(skip_serializing_if = "is_default")]
    pub placing: Option<Side>,
    /// How many STOPs have been turned.
    pub stops: u8,
    /// At how many of them the attacker controlled the objective.
    #[serde(skip_serializing_if = "is_default")]
    pub held: u8,
    /// With the light umpire, the attacker who has been reported to stand on it.
    #[serde(skip_serializing_if = "is_default")]
    pub on_the_objective: Option<FigureId>,
    /// The cards turned since the last shuffle.
    pub turned: Vec<FigureId>,
    #[serde(skip_serializing_if = "is_default")]
    pub card: Option<Activation>,
    /// Each escort, with his prisoner.
    #[serde(skip_serializing_if = "is_default")]
    pub escorts: Vec<(FigureId, FigureId)>,
    #[serde(skip_serializing_if = "is_default")]
    pub standing_orders: Vec<(FigureId, StandingOrder)>,
    /// The sides whose players have left the rest of the battle to the bot.
    #[serde(skip_serializing_if = "is_default")]
    pub handed_over: Vec<Side>,
}

named! {
    /// What a man does with his cards until something happens to him.
    pub enum StandingOrder {
        /// Gets on with the mission, as the bot would.
        Advance = "advance";
        /// Stays put, and fires when he can.
        Hold = "hold";
    }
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
pub struct BattleResult {
    pub winner: Side,
    pub cause: Cause,
}

/// Why a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Captured(FigureId),
    Control,
    /// Too many of a patrol are down.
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
    SingleBattle(BattleResult),
    /// The attacker has won the last mission.
    Headquarters,
    /// The weeks have run out, and the attacker is the side in enemy territory.
    Time,
    /// The player stopped at a briefing, since the attacker was sure to be that side.
    Foregone,
}
