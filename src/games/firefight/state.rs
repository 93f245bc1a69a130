//! The game's own small state. What concerns one man is kept with him on the board.

use super::options::{
    ADVANCE, ALLIED_MEN, ALLIED_QUALITY, FIRE_TEAMS, GERMAN_MEN, GERMAN_QUALITY, GRENADE_SUPPLY,
    GrenadeSupply, MOST_MEN, Nation, Quality, Recruit, SCENARIO, Scenario, TURNS, allied_nation,
};
use super::pieces::{Cover, Kit, MG42, side_name};
use crate::is_default;
use crate::rulebook::prelude::*;

pub type View<'a> = crate::rulebook::View<'a, State>;
pub type Play<'a, 'r> = crate::rulebook::Play<'a, 'r, State>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub terms: Terms,
    pub phase: Phase,
    /// Counts every step of play, so that any two events can be put in order.
    pub step: u16,
    pub points: PerSide<u8>,
    /// The side that has the phase, or last had it.
    pub last_phase: Option<Side>,
    /// How many fighting men each side began with.
    pub strength: PerSide<u8>,
    pub has_acted: PerSide<bool>,
    /// Whether a shot has been fired, or (where it matters) an enemy seen.
    pub has_contact: bool,
    /// The last turn in which anything was won or lost.
    pub last_eventful_turn: u16,
    /// Who last held the centre, and for how many turns running he has now done so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub centre: Option<(Side, u8)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub groups: Vec<Group>,
    /// The moves of each side's latest phase, which the other side may still fire on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub trails: Vec<Trail>,
    /// The men hit in the latest phase who may still act as if at the same moment.
    #[serde(default, skip_serializing_if = "is_default")]
    pub claims: Vec<Claim>,
    /// Fire that waits while the side to decide divides its spray.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spray: Option<Spray>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub melees: Vec<Melee>,
}

impl State {
    pub fn new(options: &Options) -> Result<Self, Impossible> {
        let squad = |nation, men: GameOption<Vec<Recruit>>, leaders: GameOption<Vec<Quality>>| {
            let quality = leaders.of(options).into_iter().map(|quality| quality as u8 + 1);
            Squad { nation, rows: men.of(options), quality: quality.collect() }
        };
        let squads = PerSide([
            squad(allied_nation(options), ALLIED_MEN, ALLIED_QUALITY),
            squad(Nation::German, GERMAN_MEN, GERMAN_QUALITY),
        ]);
        let state = Self {
            terms: Terms {
                scenario: SCENARIO.of(options),
                last_turn: Some(TURNS.of(options)).filter(|&turns| turns > 0),
                long_advance: ADVANCE.of(options),
                fire_teams: FIRE_TEAMS.of(options),
                supply_roll: GRENADE_SUPPLY.of(options) == GrenadeSupply::Roll,
            },
            strength: PerSide(Side::BOTH.map(|side| squads[side].kits().len().min(255) as u8)),
            phase: Phase::SetUp(squads),
            step: 0,
            points: PerSide::default(),
            last_phase: None,
            has_acted: PerSide::default(),
            has_contact: false,
            last_eventful_turn: 0,
            centre: None,
            groups: Vec::new(),
            trails: Vec::new(),
            claims: Vec::new(),
            spray: None,
            melees: Vec::new(),
        };
        state.inspect_squads()?;
        Ok(state)
    }

    pub fn next(&self) -> Next {
        match self.phase {
            Phase::Over(_) => Next::Over,
            _ => self.decider().map_or(Next::Automatic, Next::Decision),
        }
    }

    /// The side with a decision to make, if either has.
    pub fn decider(&self) -> Option<Side> {
        match self.phase {
            Phase::Deploy(side) | Phase::Tied(side) | Phase::Act(side) => Some(side),
            Phase::Charged(side, _) => Some(side),
            _ => None,
        }
    }

    /// His last moves can no longer be fired on.
    pub fn forget_trail(&mut self, man: FigureId) {
        self.trails.retain(|trail| trail.0 != man);
    }

    /// These men can no longer act as they were before they were hit.
    pub fn forget_claims(&mut self, men: &[FigureId]) {
        self.claims.retain(|claim| !men.contains(&claim.man));
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn end_step(&mut self) {
        self.step = self.step.saturating_add(1);
    }

    fn inspect_squads(&self) -> Result<(), Impossible> {
        let Phase::SetUp(squads) = &self.phase else { return Ok(()) };
        let fits = |squad: &Squad| (1..=MOST_MEN).contains(&squad.kits().len());
        Impossible::unless(
            squads.0.iter().all(fits),
            &format!("a side must have from 1 to {MOST_MEN} men"),
        )
    }

    pub fn check_against(&self, board: &Board) -> Result<(), Impossible> {
        self.inspect_squads()?;
        let is_setting_up = matches!(self.phase, Phase::SetUp(_));
        Impossible::unless(is_setting_up == board.figures().is_empty(), "the men are missing")?;
        let is_sane = |side| self.points[side] <= 12 && self.strength[side] > 0;
        let has_room =
            |side| board.figures().iter().filter(|f| f.side == side).count() <= MOST_MEN + 2;
        Impossible::unless(
            Side::BOTH.into_iter().all(|side| is_sane(side) && has_room(side)),
            "a side’s numbers are impossible",
        )?;

        let mut parties: Vec<Vec<FigureId>> =
            self.trails.iter().map(|trail| vec![trail.0]).collect();
        for melee in &self.melees {
            parties.extend([melee.attackers.clone(), melee.defenders.clone()]);
        }
        parties.extend(self.groups.iter().map(|group| group.men.clone()));
        parties.extend(self.claims.iter().map(|claim| vec![claim.man]));
        if let Some(spray) = &self.spray {
            let is_firing = matches!(self.phase, Phase::Act(_) | Phase::Charged(..));
            Impossible::unless(is_firing, "it divides a spray that nobody is firing")?;
            parties.extend([spray.men.clone(), vec![spray.target]]);
            parties.extend(spray.dice.iter().flat_map(|die| [vec![die.by], vec![die.at]]));
        }
        if let Phase::Charged(_, charge) = &self.phase {
            parties.extend([charge.men.clone(), vec![charge.target]]);
        }
        let is_sound = |men: &Vec<FigureId>| {
            let side_of = |man| board.figure(man).map(|figure| figure.side);
            let belongs = |(at, man): (usize, &FigureId)| {
                side_of(*man).is_some()
                    && side_of(*man) == side_of(men[0])
                    && !men[..at].contains(man)
            };
            men.iter().enumerate().all(belongs)
        };
        let is_led = |group: &Group| group.men.contains(&group.leader);
        Impossible::unless(
            parties.iter().all(is_sound) && self.groups.iter().all(is_led),
            "it groups men who cannot be together",
        )?;

        let table = board.table();
        let mut points = self.trails.iter().flat_map(|trail| &trail.1);
        let mut buildings = self.melees.iter().filter_map(|melee| melee.building);
        Impossible::unless(
            points.all(|&point| table.holds(point, Length::ZERO))
                && buildings.all(|id| table.get(id).is_some_and(|piece| piece.is_building())),
            "it mentions a place that is not on the table",
        )
    }
}

/// The options that still matter once the men are on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub scenario: Scenario,
    pub last_turn: Option<u16>,
    pub long_advance: bool,
    pub fire_teams: bool,
    pub supply_roll: bool,
}

/// One side's men before they are put on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Squad {
    pub nation: Nation,
    /// Rows of the force editor.
    pub rows: Vec<Recruit>,
    /// Of each leader in order.
    pub quality: Vec<u8>,
}

impl Squad {
    pub const USUAL_QUALITY: i16 = 2;

    /// The last that is listed stands for any later leaders.
    pub fn quality_of(&self, leader: usize) -> i16 {
        self.quality
            .get(leader)
            .or(self.quality.last())
            .map_or(Self::USUAL_QUALITY, |&quality| quality.into())
    }

    /// One for each man: an MG42 brings its loader.
    pub fn kits(&self) -> Vec<Kit> {
        let mut kits = Vec::new();
        for kit in self.rows.iter().map(|row| row.kit()) {
            kits.push(kit);
            kits.extend((kit.weapon == MG42).then_some(Kit::LOADER));
        }
        kits
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[serde(rename = "muster")]
    SetUp(PerSide<Squad>),
    Deploy(Side),
    RollForPoints,
    /// The rolls were level, and this side chooses who starts.
    Tied(Side),
    Act(Side),
    /// The side being charged may fire before the fight.
    Charged(Side, Charge),
    /// A turn ends with rout and recovery, fights to a finish, and the scenario's own business.
    Nerve,
    Melee,
    #[serde(rename = "reckoning")]
    EndOfTurn,
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub leader: FigureId,
    /// The leader included.
    pub men: Vec<FigureId>,
    /// Formed before the game, and so kept from turn to turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_fire_team: bool,
}

/// A man, and the way that he went. At a real table the players remember that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trail(pub FigureId, pub Vec<Point>);

/// A man who has been hit, and the markers that his simultaneous action would be made with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub man: FigureId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub markers: Vec<Marker>,
}

/// An order to fire, and the dice of its spray that have been placed so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spray {
    pub men: Vec<FigureId>,
    pub target: FigureId,
    pub dice: Vec<SprayDie>,
}

impl Spray {
    /// How many of its extra dice have been put on a man.
    pub fn dice_on(&self, man: FigureId) -> usize {
        self.dice.iter().filter(|die| die.at == man).count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SprayDie {
    pub by: FigureId,
    pub at: FigureId,
}

/// An assault that has yet to be fought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charge {
    pub men: Vec<FigureId>,
    pub target: FigureId,
    pub cover: Cover,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Melee {
    pub attackers: Vec<FigureId>,
    pub defenders: Vec<FigureId>,
    /// The defenders', until the attackers are inside.
    pub cover: Cover,
    /// The defenders who have that cover, not having run in to help.
    pub sheltered: Vec<FigureId>,
    pub building: Option<TerrainId>,
}

impl Melee {
    pub fn cover_of(&self, man: FigureId) -> Cover {
        if self.sheltered.contains(&man) { self.cover } else { Cover::Open }
    }

    pub fn men(&self) -> Vec<FigureId> {
        [&self.attackers[..], &self.defenders].concat()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Side,
    pub cause: Cause,
}

impl Ending {
    pub fn headline(self) -> String {
        format!("{} win", side_name(self.winner))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Beaten,
    /// The scenario's own aim has been reached, or put out of reach.
    Objective,
    Time,
    Lull,
}
