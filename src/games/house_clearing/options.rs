//! What the player chooses before a game.

use super::numbers::Numbers;
use super::pieces::{Arms, Mission, SQUAD, Sidearm};
use crate::is_default;
use crate::rulebook::prelude::*;

pub const ALL: &[OptionSpec] = &[
    RULES.spec,
    MISSION.spec,
    VILLAGES.spec,
    BUILDINGS.spec,
    DIFFICULTY.spec,
    REINFORCED.spec,
    CLOCK.spec,
    ENTRY.spec,
    WEAPONS.spec,
    SIDEARM.spec,
];

named! {
    pub enum RuleBook {
        Printed = "printed", "As printed";
        Field = "field", "Field rules";
    }
}

const RULES: GameOption<RuleBook> = GameOption::one_of("rules", "Rules")
    .only_if(|options| !is_a_tour(options) && MISSION.of(options) == Mission::Clear)
    .help(
        "The field rules are ours: a race with dusk, and orders to watch, cover, storm and smoke.",
    );

const MISSION: GameOption<Mission> = GameOption::one_of("mission", "Mission")
    .only_if(|options| !is_a_tour(options) && has_field_rules(options))
    .help("Missions are played under the field rules.");

pub const VILLAGES: GameOption<u16> = GameOption::number("villages", "Villages", 1, 1..=9)
    .help("More than one is a tour of duty: the same men throughout, under the field rules.");

fn is_a_tour(options: &Options) -> bool {
    VILLAGES.of(options) > 1
}

pub fn has_field_rules(options: &Options) -> bool {
    RULES.of(options) == RuleBook::Field
        || MISSION.of(options) != Mission::Clear
        || is_a_tour(options)
}

pub const BUILDINGS: GameOption<u16> = GameOption::number("buildings", "Buildings", 6, 3..=10)
    .of_the_table()
    .help("Each adds a man to each side. A big village takes longer, but is no harder.");

named! {
    pub enum Difficulty {
        Normal = "normal", "Normal";
        Easy = "easy", "Easy";
        VeryEasy = "very-easy", "Very easy";
        Hard = "hard", "Hard";
    }
}

const DIFFICULTY: GameOption<Difficulty> = GameOption::one_of("difficulty", "Difficulty")
    .help("Easy halves the blank cards. Very easy also doubles your squad. Hard adds enemies.");

const REINFORCED: GameOption<bool> = GameOption::switch("reinforced", "Doubled squad")
    .of_the_force(SQUAD)
    .help("Two men for each building, whatever the difficulty.");

const CLOCK: GameOption<bool> = GameOption::switch("clock", "Against the clock")
    .only_if(|options| !has_field_rules(options))
    .help("A turn limit, but each fully searched building removes a blank card.");

named! {
    pub enum EntryEdge {
        West = "west", "West";
        North = "north", "North";
        East = "east", "East";
        South = "south", "South";
    }
}

const ENTRY: GameOption<Vec<EntryEdge>> =
    GameOption::some_of("entry", "Come on from").help("Any man may use any edge that you choose.");

named! {
    pub enum Firearm {
        Rifle = "rifle", "Rifle";
        Smg = "smg", "SMG";
        Lmg = "lmg", "LMG";
        Sniper = "sniper", "Sniper rifle";
        Pistol = "pistol", "Pistol";
    }
}

fn usual_weapons() -> Vec<usize> {
    use Firearm::*;
    positions(&[Smg, Rifle, Rifle, Lmg, Rifle, Rifle, Sniper, Rifle, Pistol, Rifle])
}

const WEAPONS: GameOption<Vec<Firearm>> =
    GameOption::per_figure("weapons", "Weapons", usual_weapons)
        .of_the_force(SQUAD)
        .help("An LMG hits most often, then the SMG, sniper rifle, rifle and pistol. Under the field rules the best cost time.");

named! {
    pub enum CloseQuarters {
        AsArmed = "as-armed", "To suit each weapon";
        RifleButt = "rifle-butt", "Rifle butts";
        EntrenchingTool = "entrenching-tool", "Entrenching tools";
        Bayonet = "bayonet", "Bayonets";
        Sword = "sword", "Swords";
        Pistol = "pistol", "Pistols";
    }
}

const SIDEARM: GameOption<CloseQuarters> = GameOption::one_of("hand-to-hand", "Hand to hand")
    .of_the_force(SQUAD)
    .help("What your men fight with at close quarters.");

/// The options as the set-up needs them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetUp {
    pub is_doubled: bool,
    pub has_half_the_blanks: bool,
    pub is_against_the_clock: bool,
    pub entry: Edges,
    /// Handed out in this order, starting again when it runs out.
    pub arms: Vec<Arms>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_hard: bool,
    /// Only under the field rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mission: Option<Mission>,
    /// Only on a tour of duty.
    #[serde(default, skip_serializing_if = "is_default")]
    pub villages: Option<u8>,
}

pub fn set_up(options: &Options, numbers: &Numbers) -> SetUp {
    let difficulty = DIFFICULTY.of(options);
    let edge = |chosen| match chosen {
        EntryEdge::West => Edge::West,
        EntryEdge::North => Edge::North,
        EntryEdge::East => Edge::East,
        EntryEdge::South => Edge::South,
    };
    let chosen_edges: Vec<Edge> = ENTRY.of(options).into_iter().map(edge).collect();
    let edges = Edge::ALL.into_iter().filter(|edge| chosen_edges.contains(edge));
    let chosen_sidearm = match SIDEARM.of(options) {
        CloseQuarters::AsArmed => None,
        CloseQuarters::RifleButt => Some(Sidearm::RifleButt),
        CloseQuarters::EntrenchingTool => Some(Sidearm::EntrenchingTool),
        CloseQuarters::Bayonet => Some(Sidearm::Bayonet),
        CloseQuarters::Sword => Some(Sidearm::Sword),
        CloseQuarters::Pistol => Some(Sidearm::Pistol),
    };
    let chosen = WEAPONS.of(options).into_iter().map(|firearm| {
        let position = numbers.weapons.iter().position(|weapon| weapon.id == firearm.id());
        WeaponId(position.unwrap_or_default() as u8)
    });
    let arms = numbers.issued_to(SQUAD, chosen).into_iter();
    let arms =
        arms.map(|weapon| Arms(weapon, chosen_sidearm.unwrap_or(numbers.weapon(weapon).sidearm)));
    SetUp {
        is_doubled: difficulty == Difficulty::VeryEasy || REINFORCED.of(options),
        has_half_the_blanks: matches!(difficulty, Difficulty::Easy | Difficulty::VeryEasy),
        is_against_the_clock: CLOCK.of(options) && !has_field_rules(options),
        entry: edges.collect::<Vec<_>>().into(),
        arms: arms.collect(),
        is_hard: difficulty == Difficulty::Hard,
        mission: has_field_rules(options).then(|| MISSION.of(options)),
        villages: is_a_tour(options).then(|| VILLAGES.of(options) as u8),
    }
}
