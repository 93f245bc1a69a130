//! Every number in the game, as one value that rules, odds, bots and the rule page all read.

use super::arms::{Arms, Weapon};
use super::missions::Mission;
use crate::rulebook::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Numbers {
    pub moves: Moves,
    pub weapons: Vec<Weapon>,
    pub squad: Squad,
    pub missions: Missions,
}

/// In hexes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moves {
    pub cautious: u8,
    pub normal: u8,
    pub fast: u8,
    /// The effectiveness that a fast move costs.
    pub fatigue: u8,
    /// What a river hex counts as.
    pub wading: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    /// Besides the machine gun and the mortar.
    pub riflemen: u8,
    pub blanks: u8,
    /// The blanks that a victory takes out.
    pub morale: u8,
    /// A side keeps drawing until it has this many.
    pub at_least: u8,
    pub illness_cards: u8,
    pub illness_week: u8,
    /// The cards that make a man's first rating.
    pub rating_cards: u8,
    /// How many weeks running a man can recover.
    pub rest_weeks: u8,
    /// How many each man takes into a battle.
    pub grenades: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missions {
    pub prisoner: Assignment,
    pub outpost: Assignment,
    pub crossing: Assignment,
    pub patrol: Assignment,
    pub headquarters: Assignment,
    /// Men within this many hexes of the objective count towards its control.
    pub control_range: u8,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    pub turns: u8,
    /// At how many STOPs the attacker must control the objective, where there is one.
    pub stops: u8,
    pub attacker_blanks: i8,
    pub defender_blanks: i8,
}

impl Numbers {
    pub fn with(house_rules: &HouseRules) -> Result<Self, Impossible> {
        let numbers = house_rules.applied_to(Self::standard())?;
        numbers.validate()?;
        Ok(numbers)
    }

    /// Unchecked, so that a form can still show a combination that cannot be played.
    pub fn edited(house_rules: &HouseRules) -> Self {
        house_rules.applied_to(Self::standard()).unwrap_or_else(|_| Self::standard())
    }

    fn standard() -> Self {
        let assignment = |turns, stops, attacker_blanks, defender_blanks| Assignment {
            turns,
            stops,
            attacker_blanks,
            defender_blanks,
        };
        Self {
            moves: Moves { cautious: 2, normal: 3, fast: 4, fatigue: 1, wading: 2 },
            weapons: Weapon::standard(),
            squad: Squad {
                riflemen: 12,
                blanks: 7,
                morale: 1,
                at_least: 8,
                illness_cards: 4,
                illness_week: 3,
                rating_cards: 3,
                rest_weeks: 3,
                grenades: 1,
            },
            missions: Missions {
                prisoner: assignment(14, 0, 0, 0),
                outpost: assignment(14, 1, -1, 1),
                crossing: assignment(16, 2, 0, 0),
                patrol: assignment(16, 0, 0, 2),
                headquarters: assignment(18, 3, 2, 0),
                control_range: 2,
            },
        }
    }

    /// A number from an edited save reads as a rifle.
    pub fn weapon(&self, arms: Arms) -> &Weapon {
        self.weapons.get(usize::from(arms.0)).unwrap_or(&self.weapons[0])
    }

    pub fn assignment(&self, mission: Mission) -> Assignment {
        match mission {
            Mission::Prisoner => self.missions.prisoner,
            Mission::Outpost => self.missions.outpost,
            Mission::Crossing => self.missions.crossing,
            Mission::Patrol => self.missions.patrol,
            Mission::Headquarters => self.missions.headquarters,
        }
    }

    pub fn grenade_range(&self) -> u8 {
        self.weapon(Arms::GRENADE).range
    }

    /// What the knobs' ranges cannot say, since it concerns two numbers at once.
    fn validate(&self) -> Result<(), Impossible> {
        let moves = &self.moves;
        let are_in_order = moves.cautious <= moves.normal && moves.normal <= moves.fast;
        Impossible::unless(are_in_order, "a pace cannot be shorter than a slower one")?;

        let throw = self.grenade_range();
        for weapon in &self.weapons {
            Impossible::unless(
                weapon.least_range <= weapon.range,
                "a range cannot end before it begins",
            )?;
            // A real table is asked only whether a target is within a grenade's throw.
            let is_alike = (1..=throw).all(|range| weapon.reaches(range) == weapon.reaches(1));
            Impossible::unless(
                is_alike,
                "no weapon’s range may begin or end within a grenade’s throw",
            )?;
        }
        Ok(())
    }
}
