//! Every number in the game. Rules, odds, bots, house rules and the rule page all read these.

use super::arms::Arms;
use super::missions::Mission;
use crate::rulebook::prelude::*;
use crate::rulebook::spec::*;

numbers! {
    pub struct Numbers {
        moves: Moves => under("Moving"),
        squad: Squad => under("Squads"),
        missions: Missions => under("Missions"),
        weapons: Vec<Weapon> = standard_weapons() => weapons(|it: &Weapon| (&it.id, &it.name)),
    }

    /// "Movement".
    pub struct Moves {
        cautious: u8 = 2 => printed("Cautious move, in hexes", 1..=6),
        normal: u8 = 3 => printed("Normal move, in hexes", 1..=8),
        fast: u8 = 4 => printed("Fast move, in hexes", 1..=10),
        fatigue: u8 = 1 => printed("Cost of a fast move", 0..=3),
        wading: u8 = 2 => ours("A river hex counts as", 1..=3),
    }

    /// "Squad Selection" and "Combat Effectiveness".
    pub struct Squad {
        /// Besides the machine gun and the mortar.
        riflemen: u8 = 12 => printed("Riflemen", 4..=16),
        grenades: u8 = 1 => ours("Grenades for each man", 0..=5),
        blanks: u8 = 7 => printed("Blanks", 0..=14),
        morale: u8 = 1 => printed("Blanks taken out by a victory", 0..=4),
        at_least: u8 = 8 => ours("Keep drawing up to", 0..=14),
        illness_cards: u8 = 4 => printed("Illness cards", 0..=8),
        illness_week: u8 = 3 => printed("Week when illness begins", 1..=13),
        rating_cards: u8 = 3 => printed("Cards for a first rating", 1..=5),
        rest_weeks: u8 = 3 => printed("Weeks running that rest helps", 1..=13),
    }

    /// "The Campaign Track".
    pub struct Missions {
        prisoner: Assignment = assignment(14, [0, 0], 0) => under(Mission::Prisoner.name()),
        outpost: Assignment = assignment(14, [-1, 1], 1) => under(Mission::Outpost.name()),
        crossing: Assignment = assignment(16, [0, 0], 2) => under(Mission::Crossing.name()),
        patrol: Assignment = assignment(16, [0, 2], 0) => under(Mission::Patrol.name()),
        headquarters: Assignment = assignment(18, [2, 0], 3) => under(Mission::Headquarters.name()),
        control_range: u8 = 2 => ours("Hexes from the objective within which men count", FIXED),
    }

    #[derive(Copy)]
    pub struct Assignment for (_, mission) {
        turns: u8 => ours("Turns", 4..=30),
        attacker_blanks: i8 => printed("Attacker’s extra blanks", -4..=6),
        defender_blanks: i8 => printed("Defender’s extra blanks", -4..=6),
        /// None, in a mission with no objective.
        stops: u8 => ours("STOPs in control", 1..=6).fixed_if(mission.stops == 0),
    }

    /// "Shooting".
    pub struct Weapon for (place, weapon) {
        id: String,
        name: String => printed("Name", NAME),
        cards: u8 => printed("Cards turned", 1..=7)
            .printed_if(!Arms::LMG.is_at(place) && !Arms::GRENADE.is_at(place)),
        fright: u8 => printed("Cost of being missed", 0..=4),
        range: u8 => if Arms::GRENADE.is_at(place) {
            printed("Range in hexes", 1..=4)
        } else {
            printed("Range in hexes (99 for anywhere)", 3..=Weapon::ANYWHERE.into())
        },
        least_range: u8 => printed("Least range", 4..=10).fixed_if(weapon.least_range == 1),
        issued: PerSide<u8> => [
            ours("Australian riflemen who carry it", 0..=12).fixed_if(Arms::GRENADE.is_at(place)),
            ours("Japanese riflemen who carry it", 0..=12).fixed_if(Arms::GRENADE.is_at(place)),
        ],
        /// Small arms do nothing to a vehicle itself.
        is_small_arm: bool,
        model: Model,
    }
}

fn assignment(turns: u8, [attacker_blanks, defender_blanks]: [i8; 2], stops: u8) -> Assignment {
    Assignment { turns, attacker_blanks, defender_blanks, stops }
}

/// In the order of [`Arms`].
fn standard_weapons() -> Vec<Weapon> {
    let small_arm = |name: &str, model, cards, range| Weapon {
        id: name.to_ascii_lowercase().replace(' ', "-"),
        name: name.into(),
        cards,
        fright: 1,
        range,
        least_range: 1,
        issued: PerSide::default(),
        is_small_arm: true,
        model,
    };
    let heavy = |name, model, cards, range| Weapon {
        is_small_arm: false,
        ..small_arm(name, model, cards, range)
    };
    vec![
        small_arm("Rifle", Model::RIFLE, 3, Weapon::ANYWHERE),
        small_arm("Revolver", Model::PISTOL, 3, 25),
        small_arm("SMG", Model::SMG, 4, 10),
        heavy("LMG", Model::LMG, 5, 40),
        heavy("Machine gun", Model::MACHINE_GUN, 5, Weapon::ANYWHERE),
        Weapon { least_range: 5, fright: 2, ..heavy("Mortar", Model::MORTAR, 5, Weapon::ANYWHERE) },
        Weapon { fright: 2, ..heavy("Grenade", Model::RIFLE, 3, 3) },
    ]
}

impl GameNumbers for Numbers {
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

impl Weapon {
    /// Further than any table reaches.
    pub const ANYWHERE: u8 = 99;

    pub fn reaches(&self, range: u8) -> bool {
        (self.least_range..=self.range).contains(&range)
    }
}

impl Numbers {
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
}
