//! What the game remembers besides the board. None of it is secret.

use super::numbers::Numbers;
use super::options::SetUp;
use super::pieces::{Arms, ENEMY, Meal, Mission, PILE, Reward, SET_ASIDE, SQUAD, weapon_on};
use crate::is_default;
use crate::rulebook::prelude::*;

pub type View<'a> = crate::rulebook::View<'a, State>;
pub type Play<'a, 'r> = crate::rulebook::Play<'a, 'r, State>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub phase: Phase,
    #[serde(skip_serializing_if = "is_default")]
    pub is_against_the_clock: bool,
    /// For every figure, in the board's order.
    pub arms: Vec<Arms>,
    #[serde(rename = "reckoning")]
    pub pile_odds: PileOdds,
    /// Standing orders, which last until contact.
    #[serde(skip_serializing_if = "is_default")]
    pub tasks: Vec<StandingOrder>,
    /// Whether the men are walking, unbidden, into what is left of an empty village.
    #[serde(skip_serializing_if = "is_default")]
    pub is_finishing_the_walk: bool,
    /// With the light umpire, what the player has reported and the men have yet to do.
    #[serde(skip_serializing_if = "is_default")]
    pub report: Option<Report>,
    /// Hand-to-hand fights that were tied.
    #[serde(skip_serializing_if = "is_default")]
    pub fights: Vec<Fight>,
    #[serde(skip_serializing_if = "is_default")]
    pub custody: Vec<Custody>,
    #[serde(rename = "fugitives", skip_serializing_if = "is_default")]
    pub runners: Vec<Runner>,
    /// Set under the field rules, once a village has been begun.
    #[serde(skip_serializing_if = "is_default")]
    pub field: Option<Field>,
    #[serde(skip_serializing_if = "is_default")]
    pub tour: Option<Tour>,
    pub turn: ThisTurn,
    #[serde(skip)]
    pub step: ThisStep,
}

/// What has happened so far in this step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ThisStep {
    pub made_contact: bool,
    /// Whether the men who are moving are storming a building.
    pub is_storming: bool,
    /// The reasons for making no roll that need not be given again.
    pub explained: Vec<String>,
    /// The light umpire knows that the men are in sight of a building that they have to do with,
    pub in_sight_of: Option<TerrainId>,
    /// and close to one that they approach or enter.
    pub close_to: Option<TerrainId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    SetUp(SetUp),
    #[default]
    Enemy,
    Squad,
    Over(Ending),
    /// On a tour: a choice of two missions, a last look at the village, and the reckoning.
    Briefing([Sortie; 2]),
    Lull(Ending),
    Debrief(Ending),
}

/// One village, under the field rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub mission: Mission,
    /// The game's last turn before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub began: u16,
    /// Its last turn of daylight, counted from then.
    pub dusk: u8,
    /// Whether the last cards have been turned up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_sprung: bool,
    pub smoke: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tour {
    pub villages: u8,
    /// What the section carries at full strength, man by man.
    pub kit: Vec<Arms>,
    /// The usual size of a village.
    pub buildings: u8,
    pub garrison: Garrison,
    /// The villages that have been fought for.
    pub road: Vec<Milepost>,
    /// The mission in hand, or else the last.
    pub sortie: Option<Sortie>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub meal: Meal,
    /// What the last mission has brought for the next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earned: Option<Reward>,
}

/// How the difficulty changes the pile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Garrison {
    pub has_half_the_blanks: bool,
    pub is_hard: bool,
}

impl Garrison {
    pub fn of(&SetUp { has_half_the_blanks, is_hard, .. }: &SetUp) -> Self {
        Self { has_half_the_blanks, is_hard }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Milepost {
    pub place: PlaceName,
    /// None, if it was lost.
    pub merits: u8,
}

/// A place in the list of villages' names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaceName(pub u8);

/// A mission that a briefing offers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sortie {
    pub place: PlaceName,
    pub mission: Mission,
    /// Nothing, for the table as it is laid.
    pub site: Option<Site>,
    pub entry: Edges,
    pub is_held_in_strength: bool,
    pub reward: Option<Reward>,
}

/// What it takes to lay a village.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub seed: u32,
    pub buildings: u8,
    /// With no walls, hedges or fences.
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StandingOrder {
    pub man: FigureId,
    pub task: Task,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pace: ChosenPace,
    /// Before this turn, he goes on from each building that he reaches to the next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub patrols_until: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    GoTo(TerrainId),
    Search,
}

/// Something that men have done on a real table, which calls for one of the four sections.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub deed: Deed,
    pub building: TerrainId,
    pub men: Vec<FigureId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Approach,
    Enter,
    Search,
    Leave,
    Storm,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Custody {
    pub prisoner: FigureId,
    pub guard: FigureId,
}

/// An enemy who has run for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Runner {
    pub enemy: FigureId,
    pub from: Option<TerrainId>,
    /// The turn in which he reached another building.
    pub arrived: Option<u16>,
    /// He has gone to ground there, and no draw has turned him up yet.
    pub is_lying_low: bool,
}

impl Runner {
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

/// How fast the player has told a man to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChosenPace {
    /// Cautiously, if that gets him there this turn.
    #[default]
    ToSuit,
    Cautious,
    Normal,
    /// At normal pace, and searching as they go in.
    Storm,
}

impl ChosenPace {
    pub const ALL: [Self; 4] = [Self::ToSuit, Self::Cautious, Self::Normal, Self::Storm];

    /// Slowest first.
    pub fn speeds(self) -> &'static [Speed] {
        match self {
            Self::ToSuit => &[Speed::Cautious, Speed::Normal],
            Self::Cautious => &[Speed::Cautious],
            Self::Normal | Self::Storm => &[Speed::Normal],
        }
    }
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
    /// Each enemy at a window who has had his roll for a man's action, with that man.
    #[serde(skip_serializing_if = "is_default")]
    pub window_rolls: Vec<(FigureId, FigureId)>,
    #[serde(skip_serializing_if = "is_default")]
    pub tested_indoors: Vec<FigureId>,
    /// A covering man, for each shot that he has taken.
    #[serde(skip_serializing_if = "is_default")]
    pub covering_shots: Vec<FigureId>,
}

impl ThisTurn {
    /// The man who has made the approach roll for a building.
    pub fn first_near(&self, building: TerrainId) -> Option<FigureId> {
        self.approaches.iter().find(|(_, near)| *near == building).map(|(man, _)| *man)
    }

    /// How fast a figure counts as moving.
    pub fn speed(&self, figure: FigureId) -> Speed {
        let moved = self.moved.iter().find(|(who, _)| *who == figure);
        moved.map_or(Speed::Still, |(_, speed)| *speed)
    }

    pub fn set_speed(&mut self, figure: FigureId, speed: Speed) {
        self.moved.retain(|(who, _)| *who != figure);
        self.moved.push((figure, speed));
    }
}

impl State {
    pub fn new(choices: SetUp) -> Self {
        Self {
            is_against_the_clock: choices.is_against_the_clock,
            phase: Phase::SetUp(choices),
            ..Self::default()
        }
    }

    pub fn begin_step(&mut self) {
        self.step = ThisStep::default();
    }

    /// Contact stops a group's order and cancels every standing one. Under the field rules it
    /// cancels only those of the men concerned, once the step has shown who they are.
    pub fn make_contact(&mut self) {
        let carried_on = self.field.map(|_| std::mem::take(&mut self.tasks));
        self.step.made_contact = true;
        self.drop_standing_orders();
        self.tasks = carried_on.unwrap_or_default();
    }

    /// A briefing has no village yet, and a printed game that marches on had none.
    pub fn has_field_rules(&self) -> bool {
        self.field.is_some() || self.tour.is_some()
    }

    pub fn mission(&self) -> Option<Mission> {
        self.field.map(|field| field.mission)
    }

    pub fn meal(&self) -> Meal {
        self.tour.as_ref().map(|tour| tour.meal).unwrap_or_default()
    }

    /// Whether a village is being fought for.
    pub fn is_in_action(&self) -> bool {
        matches!(self.phase, Phase::Enemy | Phase::Squad)
    }

    pub fn drop_standing_orders(&mut self) {
        self.tasks.clear();
        self.report = None;
        self.is_finishing_the_walk = false;
    }

    pub fn drop_task(&mut self, man: FigureId) {
        self.tasks.retain(|order| order.man != man);
    }

    pub fn arms_of(&self, figure: FigureId) -> Arms {
        self.arms[usize::from(figure.0)]
    }

    pub fn is_lying_low(&self, enemy: FigureId) -> bool {
        self.runner(enemy).is_some_and(|runner| runner.is_lying_low)
    }

    pub fn stop_running(&mut self, enemy: FigureId) {
        self.runners.retain(|runner| runner.enemy != enemy);
    }

    pub fn task(&self, man: FigureId) -> Option<Task> {
        self.tasks.iter().find(|order| order.man == man).map(|order| order.task)
    }

    pub fn runner(&self, enemy: FigureId) -> Option<&Runner> {
        self.runners.iter().find(|runner| runner.enemy == enemy)
    }

    /// After this passes, every id held here can be looked up without a check.
    pub fn check_against(&self, board: &Board, numbers: &Numbers) -> Result<(), Impossible> {
        let figures = board.figures();
        let to_hand_out = match &self.phase {
            Phase::SetUp(choices) => {
                let is_bare = figures.is_empty() && board.cards(PILE).next().is_none();
                let has_action_left =
                    !choices.arms.is_empty() && choices.entry.iter().next().is_some();
                Impossible::unless(is_bare && has_action_left, "its set-up is incomplete")?;
                choices.arms.as_slice()
            }
            _ => {
                let has_squad = figures.iter().any(|figure| figure.side == SQUAD);
                let has_begun = board.turn() > 0 || matches!(self.phase, Phase::Briefing(_));
                Impossible::unless(has_squad && has_begun, "it has no squad")?;
                self.tour.as_ref().map_or(&[][..], |tour| &tour.kit)
            }
        };
        let all_armed = self.arms.len() == figures.len()
            && self.arms.iter().chain(to_hand_out).all(|arms| numbers.has(arms.0));
        Impossible::unless(all_armed, "a figure has no weapon")?;
        Impossible::unless(figures.iter().all(|f| !f.concealed), "a figure is concealed")?;

        let cards = board.cards(PILE).chain(board.cards(SET_ASIDE));
        let soldiers: Vec<WeaponId> = cards.filter_map(weapon_on).collect();
        let adds_up = soldiers.len() == usize::from(self.pile_odds.unfound)
            && soldiers.len() <= 100
            && figures.len() <= 500
            && soldiers.iter().all(|&weapon| numbers.has(weapon))
            && self.pile_odds.is_in_range();
        Impossible::unless(adds_up, "its pile of cards does not add up")?;

        self.check_the_tour(board)?;
        let is_on = |side: Side, id: FigureId| board.figure(id).is_some_and(|f| f.side == side);
        let turn = &self.turn;
        let mut friends = (self.tasks.iter().map(|order| order.man))
            .chain(self.custody.iter().map(|custody| custody.guard))
            .chain(self.report.iter().flat_map(|report| report.men.iter().copied()))
            .chain(turn.approaches.iter().chain(&turn.entries).map(|(man, _)| *man));
        let mut enemies = (self.custody.iter().map(|custody| custody.prisoner))
            .chain(self.runners.iter().map(|runner| runner.enemy));
        let mut fighters = self.fights.iter().flat_map(|fight| [fight.attacker, fight.defender]);
        let all_exist = friends.all(|id| is_on(SQUAD, id))
            && enemies.all(|id| is_on(ENEMY, id))
            && fighters.all(|id| board.figure(id).is_some());
        Impossible::unless(all_exist, "it mentions a man who is not on the table")?;

        let goals = self.tasks.iter().filter_map(|order| match order.task {
            Task::GoTo(goal) => Some(goal),
            Task::Search => None,
        });
        let mut goals = goals.chain(self.report.as_ref().map(|report| report.building));
        let are_sound =
            goals.all(|goal| board.table().buildings().any(|building| building == goal));
        Impossible::unless(are_sound, "a man is heading for no building")
    }

    fn check_the_tour(&self, board: &Board) -> Result<(), Impossible> {
        let is_sound = match (&self.tour, &self.phase) {
            (_, Phase::SetUp(choices)) => {
                self.tour.is_none() && choices.villages.is_none_or(|villages| villages <= 9)
            }
            (None, phase) => {
                !matches!(phase, Phase::Briefing(_) | Phase::Lull(_) | Phase::Debrief(_))
            }
            (Some(tour), phase) => {
                let offered = if let Phase::Briefing(sorties) = phase { &sorties[..] } else { &[] };
                let can_be_laid = |sortie: &Sortie| {
                    sortie.entry.iter().next().is_some()
                        && sortie.site.is_none_or(|site| (3..=10).contains(&site.buildings))
                };
                tour.villages <= 9
                    && tour.road.len() <= tour.villages.into()
                    && (1..=32).contains(&tour.kit.len())
                    && (!offered.is_empty() || tour.sortie.is_some())
                    && offered.iter().all(can_be_laid)
            }
        };
        let is_timely = self.field.is_none_or(|field| field.began <= board.turn().min(30_000));
        Impossible::unless(is_sound && is_timely, "its tour or its mission does not add up")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub attacker: FigureId,
    pub defender: FigureId,
    pub defender_has_cover: bool,
}

impl Fight {
    pub fn new(attacker: FigureId, defender: FigureId) -> Self {
        Self { attacker, defender, defender_has_cover: false }
    }

    pub fn into_cover(self) -> Self {
        Self { defender_has_cover: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    AllSearched,
    CalledClear,
    WalkFinished,
    SquadLost,
    /// No game ends so now, but stored ones did.
    AllOnGuard,
    OutOfTime,
    Accomplished,
    OfficerKilled,
    PulledOut,
}

impl Cause {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::AllSearched => "Every building has been searched",
            Self::CalledClear => "You call the village clear",
            Self::WalkFinished => "Your men have been into every building",
            Self::SquadLost => "The whole squad is out of action",
            Self::AllOnGuard => "Every man left is needed as a guard",
            Self::OutOfTime => "Time has run out",
            Self::Accomplished => "The job is done",
            Self::OfficerKilled => "The officer has been shot",
            Self::PulledOut => "You pull your men out",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub cause: Cause,
    pub pile: Vec<Card>,
    pub set_aside: Vec<Card>,
}
