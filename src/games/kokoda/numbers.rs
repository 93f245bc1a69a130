//! Every number in the game. Rules, odds, bots, house rules and the rule page all read these.

use Damage::{Destroyed, Tracks, Turret, TurretAndTracks, Unharmed};

use super::pieces::{Damage, GRENADE, LMG, Mission};
use crate::rulebook::prelude::*;
use crate::rulebook::spec::*;

numbers! {
    /// A block for each file in `rules/`, in the article's order.
    pub struct Numbers {
        campaign_track as "missions": CampaignTrack => under("Missions"),
        squad_selection as "squad": SquadSelection => under("Squads"),
        top_up as "squad": TopUp => under("Squads"),
        enlisting as "squad": Enlisting => under("Squads"),
        deployment as "missions": Deployment => under("Missions"),
        deck: Deck => under("The deck"),
        movement as "moves": Movement => under("Moving"),
        shooting as "": Shooting => under("Shooting"),
        weapons: Vec<Weapon> = standard_weapons() => weapons(|it: &Weapon| (&it.id, &it.name)),
        hand_to_hand: HandToHand => under("Hand to hand"),
        combat_effectiveness as "": CombatEffectiveness => under("Combat effectiveness"),
        rest as "": Rest => under("Combat effectiveness"),
        additional_rules: AdditionalRules,
        winning as "missions": Winning => under("Missions"),
    }

    pub struct CampaignTrack {
        prisoner: MissionRow = row(14, [0, 0], 0) => under(Mission::Prisoner.name()),
        outpost: MissionRow = row(14, [-1, 1], 1) => under(Mission::Outpost.name()),
        crossing: MissionRow = row(16, [0, 0], 2) => under(Mission::Crossing.name()),
        patrol: MissionRow = row(16, [0, 2], 0) => under(Mission::Patrol.name()),
        headquarters: MissionRow = row(18, [2, 0], 3) => under(Mission::Headquarters.name()),
    }

    #[derive(Copy)]
    pub struct MissionRow for (_, mission) {
        turns: u8 => ours("Turns", 4..=30),
        attacker_blanks: i8 => printed("Attacker’s extra blanks", -4..=6),
        defender_blanks: i8 => printed("Defender’s extra blanks", -4..=6),
        /// None, in a mission with no objective.
        stops: u8 => ours("STOPs in control", 1..=6).fixed_if(mission.stops == 0),
    }

    pub struct SquadSelection {
        /// Besides the machine gun and the mortar.
        riflemen: u8 = 12 => printed("Riflemen", 4..=16),
        blanks: u8 = 7 => printed("Blanks", 0..=14),
        dice: u8 = 3 => printed("Dice for the cards drawn", FIXED),
        morale: u8 = 1 => printed("Blanks taken out by a victory", 0..=4),
        illness_cards: u8 = 4 => printed("Illness cards", 0..=8),
        illness_week: u8 = 3 => printed("Week when illness begins", 1..=13),
    }

    pub struct TopUp {
        at_least: u8 = 4 => ours("Top the smaller squad up to", 0..=14),
        within: u8 = 2 => ours("And to within so many of the other", FIXED),
    }

    pub struct Enlisting {
        short_deck: u8 = 8 => ours("A replacement comes to a deck of fewer men than", FIXED),
        replacement_cards: u8 = 1 => ours("Cards for his rating", FIXED),
    }

    pub struct Deployment {
        edge_depth: u8 = 2 => ours("Columns of hexes in which attackers start", FIXED),
        post_range: u8 = 3 => ours("Hexes from their post within which defenders start", FIXED),
    }

    pub struct Deck {
        cards_each: u8 = 2 => printed("Cards for each figure", FIXED),
    }

    pub struct Movement {
        cautious: u8 = 2 => printed("Cautious move, in hexes", 1..=6),
        normal: u8 = 3 => printed("Normal move, in hexes", 1..=8),
        fast: u8 = 4 => printed("Fast move, in hexes", 1..=10),
        fatigue: u8 = 1 => printed("Cost of a fast move", 0..=3),
        wading: u8 = 2 => ours("A river hex counts as", 1..=3),
    }

    pub struct Shooting {
        grenades as "squad.grenades": u8 = 1 => ours("Grenades for each man", 0..=5),
    }

    pub struct Weapon for (place, weapon) {
        id: String,
        name: String => printed("Name", NAME),
        cards: u8 => printed("Cards turned", 1..=7)
            .printed_if(place != LMG.place() && place != GRENADE.place()),
        fright: u8 => printed("Cost of being missed", 0..=4),
        range: u8 => if place == GRENADE.place() {
            printed("Range in hexes", 1..=4)
        } else {
            printed("Range in hexes (99 for anywhere)", 3..=Weapon::ANYWHERE.into())
        },
        least_range: u8 => printed("Least range", 4..=10).fixed_if(weapon.least_range == 1),
        issued: PerSide<u8> => [
            ours("Australian riflemen who carry it", 0..=12).fixed_if(place == GRENADE.place()),
            ours("Japanese riflemen who carry it", 0..=12).fixed_if(place == GRENADE.place()),
        ],
        /// Small arms do nothing to a vehicle itself.
        is_small_arm: bool,
        model: Model,
    }

    pub struct HandToHand {
        cards: u8 = 3 => printed("Cards turned", FIXED),
        losers_dice: u8 = 2 => ours("Dice that the loser loses", FIXED),
    }

    pub struct CombatEffectiveness {
        rating_cards as "squad.rating_cards": u8 = 3 => printed("Cards for a first rating", 1..=5),
        spent: u8 = 5 => ours("At or below this, one hit can put a man down", FIXED),
        tired: u8 = 13 => ours("Below this, he is unlikely to last out a battle", FIXED),
    }

    pub struct Rest {
        weeks as "squad.rest_weeks": u8 = 3 => printed("Weeks running that rest helps", 1..=13),
    }

    pub struct AdditionalRules {
        /// By the picture cards turned: a red one scores 3, and a black one 1.
        armour: Bands<Damage> = Bands::new(
            &[(0, Unharmed), (1, Tracks), (2, Destroyed), (3, Turret), (4, TurretAndTracks)],
            Destroyed,
        ),
        /// By the number of picture cards.
        softskin: Bands<Damage> = Bands::new(&[(0, Unharmed)], Destroyed),
    }

    pub struct Winning {
        control_range: u8 = 2 => ours("Hexes from the objective within which men count", FIXED),
        breaking_point: Share = Share::TWO_THIRDS => ours("Losses that break a patrol", FIXED),
    }
}

fn row(turns: u8, [attacker_blanks, defender_blanks]: [i8; 2], stops: u8) -> MissionRow {
    MissionRow { turns, attacker_blanks, defender_blanks, stops }
}

/// In the order of [`WeaponId`].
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
        let moves = &self.movement;
        let are_in_order = moves.cautious <= moves.normal && moves.normal <= moves.fast;
        Impossible::unless(are_in_order, "a pace cannot be shorter than a slower one")?;

        let throw = self.grenade_range();
        for weapon in &self.weapons {
            let is_in_order = weapon.least_range <= weapon.range;
            Impossible::unless(is_in_order, "a range cannot end before it begins")?;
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

impl Numbers {
    /// A number from an edited save reads as a rifle.
    pub fn weapon(&self, arms: WeaponId) -> &Weapon {
        self.weapons.get(arms.place()).unwrap_or(&self.weapons[0])
    }

    pub fn mission(&self, mission: Mission) -> MissionRow {
        match mission {
            Mission::Prisoner => self.campaign_track.prisoner,
            Mission::Outpost => self.campaign_track.outpost,
            Mission::Crossing => self.campaign_track.crossing,
            Mission::Patrol => self.campaign_track.patrol,
            Mission::Headquarters => self.campaign_track.headquarters,
        }
    }

    pub fn grenade_range(&self) -> u8 {
        self.weapon(GRENADE).range
    }
}

impl Weapon {
    /// Further than any table reaches.
    pub const ANYWHERE: u8 = 99;

    /// Roughly the harm that it does, where three cards do 1.
    pub fn firepower(&self) -> f64 {
        0.7 + 0.1 * f64::from(self.cards)
    }

    pub fn reaches(&self, range: u8) -> bool {
        (self.least_range..=self.range).contains(&range)
    }
}
