//! What the player chooses before a game.

use serde::{Deserialize, Serialize};

use super::SQUAD;
use super::numbers::{Numbers, Sidearm, WeaponId};
use super::state::Arms;
use crate::geometry::{Edge, Edges};
use crate::rulebook::{OptionKind, OptionSpec, Options};

pub const ALL: &[OptionSpec] = &[BUILDINGS, DIFFICULTY, REINFORCED, CLOCK, ENTRY, WEAPONS, SIDEARM];

pub const BUILDINGS: OptionSpec = OptionSpec {
    key: "buildings",
    label: "Buildings",
    help: "Each adds a man to each side. A big village takes longer, but gives up its enemy more readily.",
    default: "6",
    kind: OptionKind::Number { min: 3, max: 10 },
};

const DIFFICULTY: OptionSpec = OptionSpec {
    key: "difficulty",
    label: "Difficulty",
    help: "Easy halves the blank cards. Very easy also doubles your squad.",
    default: "normal",
    kind: OptionKind::OneOf(&[("normal", "Normal"), ("easy", "Easy"), ("very-easy", "Very easy")]),
};

const REINFORCED: OptionSpec = OptionSpec {
    key: "reinforced",
    label: "Doubled squad",
    help: "Two men for each building, whatever the difficulty.",
    default: "off",
    kind: OptionKind::Switch,
};

const CLOCK: OptionSpec = OptionSpec {
    key: "clock",
    label: "Against the clock",
    help: "A turn limit, but each fully searched building removes a blank card.",
    default: "off",
    kind: OptionKind::Switch,
};

const ENTRY: OptionSpec = OptionSpec {
    key: "entry",
    label: "Come on from",
    help: "Any man may use any edge that you choose.",
    default: "west",
    kind: OptionKind::SomeOf(&[
        ("west", "West"),
        ("north", "North"),
        ("east", "East"),
        ("south", "South"),
    ]),
};

const WEAPONS: OptionSpec = OptionSpec {
    key: "weapons",
    label: "Weapons",
    help: "An LMG hits most often, then the SMG, sniper rifle, rifle and pistol.",
    default: "smg,rifle,rifle,lmg,rifle,rifle,sniper,rifle,pistol,rifle",
    kind: OptionKind::PerFigure(&[
        ("rifle", "Rifle"),
        ("smg", "SMG"),
        ("lmg", "LMG"),
        ("sniper", "Sniper rifle"),
        ("pistol", "Pistol"),
    ]),
};

const SIDEARM: OptionSpec = OptionSpec {
    key: "hand-to-hand",
    label: "Hand to hand",
    help: "What your men fight with at close quarters.",
    default: "as-armed",
    kind: OptionKind::OneOf(&[
        ("as-armed", "To suit each weapon"),
        ("rifle-butt", "Rifle butts"),
        ("entrenching-tool", "Entrenching tools"),
        ("bayonet", "Bayonets"),
        ("sword", "Swords"),
        ("pistol", "Pistols"),
    ]),
};

/// The options as the set-up needs them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Muster {
    pub is_doubled: bool,
    pub has_half_the_blanks: bool,
    pub is_against_the_clock: bool,
    pub entry: Edges,
    /// Handed out in this order, starting again when it runs out.
    pub arms: Vec<Arms>,
}

pub fn muster(options: &Options, numbers: &Numbers) -> Muster {
    let difficulty = options.get(&DIFFICULTY);
    let edges = Edge::ALL.into_iter().filter(|edge| options.list(&ENTRY).contains(&edge.name()));
    let chosen_sidearm = Sidearm::deserialize(&serde_json::Value::from(options.get(&SIDEARM))).ok();
    let chosen = options.list(&WEAPONS).into_iter().map(|id| {
        let position = numbers.weapons.iter().position(|weapon| weapon.id == id);
        WeaponId(position.unwrap_or_default() as u8)
    });
    let arms = numbers.issued_to(SQUAD, chosen).into_iter();
    let arms =
        arms.map(|weapon| Arms(weapon, chosen_sidearm.unwrap_or(numbers.weapon(weapon).sidearm)));
    Muster {
        is_doubled: difficulty == "very-easy" || options.is_on(&REINFORCED),
        has_half_the_blanks: difficulty != "normal",
        is_against_the_clock: options.is_on(&CLOCK),
        entry: edges.collect::<Vec<_>>().into(),
        arms: arms.collect(),
    }
}
