//! Where the bound stands. Each unit's own record is kept beside it on the board.

use super::numbers::Numbers;
use super::options::ForceSizes;
use super::pieces::{
    BRITISH, CASUALTY_MARKERS, CHECKS_DUE, Call, GERMANS, LEVELS, LOSS_POINTS, STAND, UNIT_TYPE,
    adjective,
};
use crate::is_default;
use crate::rulebook::prelude::*;

pub type View<'a> = crate::rulebook::View<'a, State>;
pub type Play<'a, 'r> = crate::rulebook::Play<'a, 'r, State>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub stage: Stage,
    pub phase: Phase,
    /// Reaction points.
    pub points: PerSide<u8>,
    /// The towns that the Germans held at the end of the last bound.
    #[serde(default, skip_serializing_if = "is_default")]
    pub taken: Vec<TerrainId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub contacts: Vec<Contact>,
    /// Those that charged at the order of a player who means to enter the result himself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_settle: Vec<FigureId>,
    /// How many orders have been given in this phase.
    #[serde(default, skip_serializing_if = "is_default")]
    pub orders: u8,
    /// Where each unit that has moved in a general move began it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origins: Vec<Origin>,
    /// Whether this general move has been made as the bot advises.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_advised: bool,
    /// The support cards drawn and not yet used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub calls: Vec<Call>,
    /// Every card drawn since the deck was shuffled, which both sides have seen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub discards: Vec<Card>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reports: Reports,
}

/// What the light umpire has been told of the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reports {
    /// The towns that the Germans have entered, and not lost since.
    pub entered: Vec<TerrainId>,
    /// Whether a player has ended a phase in this bound, and so could have reported a town.
    #[serde(skip_serializing_if = "is_default")]
    pub is_attended: bool,
    /// The units that have a target in this phase, once that has been said.
    pub firers: Option<Vec<FigureId>>,
    /// The last that had one on each side.
    pub last_firers: PerSide<Vec<FigureId>>,
    /// Each unit's last shot, oldest first. The switches of the next start from these.
    pub last_shots: Vec<Sighting>,
}

/// All that the table has to do with a shot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    pub firer: FigureId,
    pub target: FigureId,
    /// Over half range.
    pub is_far: bool,
    pub is_covered: bool,
}

impl State {
    const MOST_UNITS: usize = 15;
    /// More than any unit could earn between one phase (h) and the next.
    const MOST_MARKERS: i16 = 40;

    pub fn new(sizes: ForceSizes, numbers: &Numbers) -> Self {
        Self {
            stage: Stage::SettingUp(sizes),
            phase: Phase::GeneralMove,
            points: PerSide([numbers.reaction_points.start; 2]),
            taken: Vec::new(),
            contacts: Vec::new(),
            to_settle: Vec::new(),
            orders: 0,
            origins: Vec::new(),
            is_advised: false,
            calls: Vec::new(),
            discards: Vec::new(),
            reports: Reports::default(),
        }
    }

    pub fn is_in_contact(&self, unit: FigureId) -> bool {
        !self.opponents_of(unit).is_empty()
    }

    /// The enemies that a unit is in contact with.
    pub fn opponents_of(&self, unit: FigureId) -> Vec<FigureId> {
        self.contacts.iter().filter_map(|contact| contact.opponent_of(unit)).collect()
    }

    /// Where a unit began this general move, if it has made it.
    pub fn origin(&self, unit: FigureId) -> Option<Origin> {
        self.origins.iter().copied().find(|origin| origin.0 == unit)
    }

    pub fn take_call(&mut self) -> Option<Call> {
        (!self.calls.is_empty()).then(|| self.calls.remove(0))
    }

    pub fn check_against(&self, board: &Board, numbers: &Numbers) -> Result<(), Impossible> {
        let is_in_action = |unit| board.figure(unit).is_some_and(|figure| !figure.removed);
        let are_opponents = |&Contact(one, other): &Contact| {
            is_in_action(one) && is_in_action(other) && board[one].side != board[other].side
        };
        let is_on_the_table = |&Origin(unit, point, _): &Origin| {
            let holds = |point| board.table().holds(point, Default::default());
            board.figure(unit).is_some() && point.is_none_or(holds)
        };
        let is_town = |&id| board.table().get(id).is_some_and(|at| at.kind == TerrainKind::Town);
        let is_before_set_up = matches!(self.stage, Stage::SettingUp(_));
        let awaits_a_target = self.stage == Stage::Deciding && self.phase == Phase::Support;
        let awaits_nobody = self.stage == Stage::Deciding && !self.phase.takes_orders();
        let most_points = numbers.reaction_points.start.max(numbers.reaction_points.most);

        let fielded = |side| match &self.stage {
            Stage::SettingUp(sizes) => sizes.units(side, numbers).len(),
            _ => board.figures().iter().filter(|unit| unit.side == side).count(),
        };
        let is_a_force = |side| (1..=Self::MOST_UNITS).contains(&fielded(side));

        let conditions = [
            (Side::BOTH.into_iter().all(is_a_force), "a side has too few units, or too many"),
            (self.origins.is_empty() || self.phase.is_general(), "a general move is not over"),
            (is_before_set_up == board.figures().is_empty(), "the forces are not as set up"),
            (board.figures().iter().all(is_a_unit), "a figure is not a unit of this game"),
            (
                board.figures().iter().all(|unit| has_a_record(unit, board, numbers)),
                "a unit's record is impossible",
            ),
            (self.contacts.iter().all(are_opponents), "a contact is not between two opponents"),
            (self.origins.iter().all(is_on_the_table), "a move began off the table"),
            (self.taken.iter().all(is_town), "something other than a town has been taken"),
            (self.reports.entered.iter().all(is_town), "something other than a town is entered"),
            (self.points.0.iter().all(|&held| held <= most_points), "too many reaction points"),
            (!(awaits_nobody || awaits_a_target && self.calls.is_empty()), "nobody is to act"),
        ];
        conditions.into_iter().try_for_each(|(holds, fault)| Impossible::unless(holds, fault))
    }
}

fn is_a_unit(figure: &Figure) -> bool {
    figure.base == STAND
        && !figure.concealed
        && matches!(figure.place, Place::At(_) | Place::Unmeasured)
}

fn has_a_record(unit: &Figure, board: &Board, numbers: &Numbers) -> bool {
    let count = |counter| board.count(unit.id, counter);
    let Some(unit_type) = numbers.unit_type(board.get(unit.id, UNIT_TYPE)) else { return false };
    let full = i16::from(unit_type.levels);
    let least = i16::from(!unit.removed);
    (least..=full).contains(&count(LEVELS))
        && (0..numbers.loss_points.level.into()).contains(&count(LOSS_POINTS))
        && (0..=State::MOST_MARKERS).contains(&count(CASUALTY_MARKERS))
        && (0..=full - count(LEVELS)).contains(&board.get(unit.id, CHECKS_DUE))
}

named! {
    /// Phase (f) has two halves, one for each side.
    pub enum Phase {
        GeneralMove = "general-move", "General move";
        Vehicles = "vehicles", "Tanks move";
        ChosenUnits = "chosen-units", "Chosen units";
        ReturnFire = "return-fire", "Return fire";
        Support = "support", "Support";
        ActiveReaction = "active-reaction", "Reaction";
        PassiveReaction = "passive-reaction", "Reaction";
        CloseAssault = "close-assault", "Close assault";
        Markers = "markers", "Casualties";
    }
}

impl Phase {
    pub fn following(self) -> Option<Self> {
        Self::ALL.get(self.position() + 1).copied()
    }

    pub fn takes_orders(self) -> bool {
        self < Self::CloseAssault
    }

    /// Whether many units move together, and each may be adjusted until the phase is over.
    pub fn is_general(self) -> bool {
        matches!(self, Self::GeneralMove | Self::Vehicles)
    }

    pub fn is_reaction(self) -> bool {
        matches!(self, Self::ActiveReaction | Self::PassiveReaction)
    }

    /// Whether an order goes to one unit, which either moves or fires.
    pub fn is_one_at_a_time(self) -> bool {
        self == Self::ChosenUnits || self.is_reaction()
    }

    pub fn allows_moving(self) -> bool {
        self.is_general() || self.is_one_at_a_time()
    }

    pub fn allows_firing(self) -> bool {
        self == Self::ReturnFire || self.is_one_at_a_time()
    }
}

/// How far the phase has got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    SettingUp(ForceSizes),
    Opening,
    Deciding,
    Closing,
    Over(Ending),
}

/// The unit that charged, and the unit that it reached.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contact(pub FigureId, pub FigureId);

impl Contact {
    pub fn opponent_of(self, unit: FigureId) -> Option<FigureId> {
        match self {
            Self(one, other) | Self(other, one) if one == unit => Some(other),
            _ => None,
        }
    }
}

/// A unit, with its place and facing. On a real table it has no place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin(pub FigureId, pub Option<Point>, pub Angle);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Beaten(Side),
    TownsTaken,
    HeldOut,
}

impl Ending {
    pub fn winner(self) -> Side {
        match self {
            Self::Beaten(side) => side.opponent(),
            Self::TownsTaken => GERMANS,
            Self::HeldOut => BRITISH,
        }
    }

    pub fn headline(self) -> String {
        format!("{} victory", adjective(self.winner()))
    }
}
