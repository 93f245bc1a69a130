//! What the game remembers besides the board. None of it is secret.

use super::ending::Ending;
use super::numbers::{Numbers, Sidearm, WeaponId};
use super::options::Muster;
use super::pieces::{ENEMY, SQUAD};
use super::pile;
use super::reckoning::Reckoning;
use crate::is_default;
use crate::rulebook::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub phase: Phase,
    #[serde(skip_serializing_if = "is_default")]
    pub is_against_the_clock: bool,
    /// For every figure, in the board's order.
    pub arms: Vec<Arms>,
    pub reckoning: Reckoning,
    /// Standing orders, which last until contact.
    #[serde(skip_serializing_if = "is_default")]
    pub tasks: Vec<(FigureId, Task)>,
    /// Hand-to-hand fights that were tied.
    #[serde(skip_serializing_if = "is_default")]
    pub fights: Vec<Fight>,
    #[serde(skip_serializing_if = "is_default")]
    pub custody: Vec<Custody>,
    #[serde(skip_serializing_if = "is_default")]
    pub fugitives: Vec<Fugitive>,
    pub turn: ThisTurn,
    #[serde(skip)]
    pub step: ThisStep,
}

/// What has happened so far in this step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ThisStep {
    pub made_contact: bool,
    /// Whether a draw has turned an enemy up.
    pub found_an_enemy: bool,
    /// The reasons for making no roll that need not be given again.
    pub explained: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    SetUp(Muster),
    #[default]
    Enemy,
    Squad,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arms(pub WeaponId, pub Sidearm);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    GoTo(TerrainId),
    Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub attacker: FigureId,
    pub defender: FigureId,
    pub defender_has_cover: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Custody {
    pub prisoner: FigureId,
    pub guard: FigureId,
}

/// An enemy who has run for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fugitive {
    pub enemy: FigureId,
    pub from: Option<TerrainId>,
    /// The turn in which he reached another building.
    pub arrived: Option<u16>,
    /// He has gone to ground there, and no draw has turned him up yet.
    pub is_lying_low: bool,
}

impl Fugitive {
    pub fn from_the_open(enemy: FigureId) -> Self {
        Self { enemy, from: None, arrived: None, is_lying_low: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    #[default]
    Still,
    Cautious,
    Normal,
}

/// What has happened so far this turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ThisTurn {
    /// The buildings that held friends when the turn began.
    #[serde(skip_serializing_if = "is_default")]
    pub occupied: Vec<TerrainId>,
    /// The man who made each building's approach roll.
    #[serde(skip_serializing_if = "is_default")]
    pub approaches: Vec<(FigureId, TerrainId)>,
    #[serde(skip_serializing_if = "is_default")]
    pub entries: Vec<(FigureId, TerrainId)>,
    #[serde(skip_serializing_if = "is_default")]
    pub searched: Vec<TerrainId>,
    #[serde(skip_serializing_if = "is_default")]
    pub moved: Vec<(FigureId, Speed)>,
    /// Friends who have fired or fought, perhaps for free.
    #[serde(skip_serializing_if = "is_default")]
    pub engaged: Vec<FigureId>,
    #[serde(skip_serializing_if = "is_default")]
    pub under_fire: Vec<FigureId>,
    #[serde(skip_serializing_if = "is_default")]
    pub rolled_at_window: Vec<FigureId>,
    #[serde(skip_serializing_if = "is_default")]
    pub tested_indoors: Vec<FigureId>,
}

impl ThisTurn {
    pub fn set_speed(&mut self, figure: FigureId, speed: Speed) {
        self.moved.retain(|(who, _)| *who != figure);
        self.moved.push((figure, speed));
    }
}

impl State {
    pub fn new(muster: Muster) -> Self {
        Self {
            is_against_the_clock: muster.is_against_the_clock,
            phase: Phase::SetUp(muster),
            ..Self::default()
        }
    }

    pub fn task(&self, man: FigureId) -> Option<Task> {
        self.tasks.iter().find(|(who, _)| *who == man).map(|(_, task)| *task)
    }

    pub fn fugitive(&self, enemy: FigureId) -> Option<&Fugitive> {
        self.fugitives.iter().find(|fugitive| fugitive.enemy == enemy)
    }

    /// After this passes, every id held here can be looked up without a check.
    pub fn check_against(&self, board: &Board, numbers: &Numbers) -> Result<(), Impossible> {
        let figures = board.figures();
        let to_hand_out = match &self.phase {
            Phase::SetUp(muster) => {
                let is_bare = figures.is_empty() && board.cards(pile::PILE).next().is_none();
                let is_ready = !muster.arms.is_empty() && muster.entry.iter().next().is_some();
                Impossible::unless(is_bare && is_ready, "its set-up is incomplete")?;
                muster.arms.as_slice()
            }
            _ => {
                let has_squad = figures.iter().any(|figure| figure.side == SQUAD);
                Impossible::unless(has_squad && board.turn() > 0, "it has no squad")?;
                &[]
            }
        };
        let all_armed = self.arms.len() == figures.len()
            && self.arms.iter().chain(to_hand_out).all(|arms| numbers.has(arms.0));
        Impossible::unless(all_armed, "a figure has no weapon")?;
        Impossible::unless(figures.iter().all(|f| !f.concealed), "a figure is concealed")?;
        pile::validate(&self.reckoning, board, numbers)?;

        let is_on = |side: Side, id: FigureId| board.figure(id).is_some_and(|f| f.side == side);
        let turn = &self.turn;
        let mut friends = (self.tasks.iter().map(|(man, _)| *man))
            .chain(self.custody.iter().map(|custody| custody.guard))
            .chain(turn.approaches.iter().chain(&turn.entries).map(|(man, _)| *man));
        let mut enemies = (self.custody.iter().map(|custody| custody.prisoner))
            .chain(self.fugitives.iter().map(|fugitive| fugitive.enemy));
        let mut fighters = self.fights.iter().flat_map(|fight| [fight.attacker, fight.defender]);
        let all_exist = friends.all(|id| is_on(SQUAD, id))
            && enemies.all(|id| is_on(ENEMY, id))
            && fighters.all(|id| board.figure(id).is_some());
        Impossible::unless(all_exist, "it mentions a man who is not on the table")?;

        let is_sound = |(_, task): &(FigureId, Task)| match task {
            Task::GoTo(goal) => board.table().buildings().any(|building| building == *goal),
            Task::Search => true,
        };
        Impossible::unless(self.tasks.iter().all(is_sound), "a man is heading for no building")
    }
}
