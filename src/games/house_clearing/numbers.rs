//! Every number in the game. Rules, odds, bot, house rules and the rule page all read these.

use std::ops::RangeInclusive;

use Encounter::{EnemyFirst, FriendFirst, Nothing};
use Reaction::{Assaults, Fires, IsAssaulted, IsFiredAt, Runs, Surrenders};

use super::pieces::{
    AtWindow, Draws, ENEMY, Encounter, Hit, Injury, Mission, RIFLE, Reaction, Reply, SetAside,
    Sidearm,
};
use crate::rulebook::prelude::*;
use crate::rulebook::spec::*;

const MODIFIER: RangeInclusive<i32> = -9..=9;
const SCORE: RangeInclusive<i32> = 0..=12;
const MOVE: RangeInclusive<Length> = cm(8)..=cm(60);
const RANGE: RangeInclusive<Length> = cm(2)..=cm(200);

numbers! {
    /// A block for each file in `rules/`, in the article's order.
    pub struct Numbers {
        die: Die = Die::D10,
        forces as "": Forces => under("Forces"),
        movement as "distances": Movement => under("Movement"),
        section_1 as "": Section1 => under("Approaching a building"),
        section_2 as "": Section2 => under("Entering a building"),
        section_3 as "": Section3 => under("Searching"),
        section_4 as "": Section4 => under("Leaving a building"),
        enemy_exiting as "": EnemyExiting => under("Runners"),
        enemy_surrender as "": EnemySurrender => under("Prisoners"),
        firing as "fire": Firing => under("Firing"),
        weapons: Vec<Weapon> = standard_weapons() => weapons(|it: &Weapon| (it.id, &it.name)),
        hand_to_hand: HandToHand => under("Hand to hand"),
        ours: OurAdditions => under("Our additions"),
        field: FieldRules => under("Field rules"),
        tour: TourOfDuty => under("Tour of duty"),
    }

    pub struct Forces {
        blanks_a_building: u8 = 2 => printed("Blanks for each building", 1..=4),
        set_aside: Bands<SetAside> = Bands::new(&[(4, SetAside(0)), (7, SetAside(1))], SetAside(2))
            => printed("Cards set aside", FIXED),
        /// Ours. Places in the list of weapons, in the order that they are dealt.
        enemy_weapons: [WeaponId; 10] = [1, 1, 3, 1, 4, 1, 2, 1, 0, 1].map(WeaponId),
    }

    pub struct Movement {
        cautious: Length = cm(10) => printed("Cautious move", MOVE),
        normal: Length = cm(20) => printed("Normal move", MOVE),
    }

    pub struct Section1 {
        distance as "distances.alert": Length = cm(15) => printed("Alert zone", RANGE),
        approach: Bands<Encounter> = Bands::new(&[(1, EnemyFirst), (9, Nothing)], FriendFirst)
            => printed("Approaching a building", SCORE),
        window: WindowTest => under("An enemy at a window"),
    }

    pub struct WindowTest {
        suppressed: i8 = 1 => printed("Suppressed", FIXED),
        under_fire: i8 = 1 => printed("Shot at this turn", FIXED),
        hidden: i8 = -1 => printed("Hiding", FIXED),
        loading: i8 = -1 => printed("Loading", FIXED),
        each_pursuer: i8 = 1 => printed("Each pursuer", FIXED),
        results: Bands<AtWindow> =
            Bands::new(&[(1, AtWindow::Reloads), (5, AtWindow::Hides)], AtWindow::Fires)
            => printed("An enemy at a window", SCORE),
    }

    pub struct Section2 {
        first_in: u8 = 2 => printed("Men who roll each turn as they go in", FIXED),
        entry: Bands<Encounter> = Bands::new(&[(2, EnemyFirst), (8, Nothing)], FriendFirst)
            => printed("Entering a building", SCORE),
        indoors: IndoorTest => under("An enemy indoors"),
    }

    pub struct IndoorTest {
        each_extra_friend: i8 = 1 => printed("Each extra man", FIXED),
        suppressed: i8 = 2 => printed("Suppressed", FIXED),
        each_enemy_lost: i8 = 1 => printed("Each enemy lost there", FIXED),
        each_friend_lost: i8 = -2 => printed("Each of your men lost there", FIXED),
        results: Bands<Reaction> = Bands::new(&[(2, Assaults), (7, Fires), (9, Runs)], Surrenders)
            => printed("An enemy indoors", SCORE),
    }

    pub struct Section3 {
        search: Search => under("Searching"),
        found: FoundTest => under("An enemy who is found"),
    }

    pub struct Search {
        allowed: u8 = 3 => printed("Searches in a building", 1..=6),
        each_extra_man: i8 = 1 => printed("Each extra man", MODIFIER),
        each_earlier_search: i8 = 2 => printed("Each earlier search", MODIFIER),
        small: i8 = 2 => printed("Small building", MODIFIER),
        large: i8 = -2 => printed("Large building", MODIFIER),
        results: Bands<Draws> =
            Bands::new(&[(7, Draws(0)), (9, Draws(1)), (11, Draws(2))], Draws(3))
            => printed("What a search draws", SCORE),
    }

    pub struct FoundTest {
        each_extra_friend: i8 = 1 => printed("Each extra man", FIXED),
        each_found_before: i8 = 1 => printed("Each enemy found before", FIXED),
        each_surrender: i8 = 2 => printed("Each enemy who gave up", FIXED),
        results: Bands<Reaction> = Bands::new(
            &[(1, Assaults), (3, Fires), (4, IsAssaulted), (5, IsFiredAt), (8, Runs)],
            Surrenders,
        ) => printed("An enemy who is found", SCORE),
    }

    pub struct Section4 {
        leaving: Bands<Encounter> = Bands::new(&[(1, EnemyFirst)], Nothing)
            => printed("Leaving a building", FIXED),
    }

    /// After his first dash, a runner makes normal moves.
    pub struct EnemyExiting {
        first_dash as "distances.runner_exit": Length = cm(10)
            => printed("A runner’s first dash", MOVE),
        cornered: Bands<Reaction> = Bands::new(&[(4, Surrenders)], Fires)
            => printed("A runner with nowhere to go", FIXED),
    }

    pub struct EnemySurrender {
        prisoners_a_guard: u8 = 2 => printed("Prisoners held by one guard", 1..=6),
        escort as "distances.escort": Length = cm(10) => printed("Move with prisoners", MOVE),
    }

    /// Each weapon's own score is in [`standard_weapons`].
    pub struct Firing {
        cover: i8 = 2 => printed("Target in cover", MODIFIER),
        firer_cautious: i8 = 2 => printed("Firer moved cautiously", MODIFIER),
        firer_normal: i8 = 4 => printed("Firer moved normally", MODIFIER),
        target_cautious: i8 = 1 => printed("Target moved cautiously", MODIFIER),
        target_normal: i8 = 2 => printed("Target moved normally", MODIFIER),
        medium_beyond: Length = cm(20) => printed("Medium range from", RANGE),
        medium_range: i8 = 1 => printed("At medium range", MODIFIER),
        long_beyond: Length = cm(30) => printed("Long range from", RANGE),
        long_range: i8 = 3 => printed("At long range", MODIFIER),
        suppressed: i8 = 2 => printed("Firer suppressed", MODIFIER),
        results: Bands<Hit> = Bands::new(
            &[(-3, Hit::Miss), (-2, Hit::Suppressed), (-1, Hit::Neutralized)],
            Hit::OutOfAction,
        ) => printed("The die less the score needed", FIXED),
    }

    pub struct HandToHand {
        rifle_butt: i8 = 1 => printed("Rifle butt", MODIFIER),
        entrenching_tool: i8 = 2 => printed("Entrenching tool", MODIFIER),
        bayonet: i8 = 3 => printed("Bayonet", MODIFIER),
        sword: i8 = 4 => printed("Sword", MODIFIER),
        pistol: i8 = 5 => printed("Pistol", MODIFIER),
        starting: i8 = 2 => printed("Starting the fight", MODIFIER),
        cover: i8 = -2 => printed("Against cover", MODIFIER),
        suppressed: i8 = -5 => printed("Suppressed", MODIFIER),
    }

    pub struct OurAdditions {
        arms_length: Length = cm(3) => ours("Reach to fight, or to take over a prisoner", FIXED),
        clock: TurnsAllowed = TurnsAllowed { each_building: 6, extra: 4 } => under("The clock"),
        blanks_kept: u8 = 3 => ours("Blanks that the clock leaves in the pile", FIXED),
        patrol_turns: u16 = 12 => ours("Turns that a patrol lasts", FIXED),
        /// House rules can leave neither side able to harm the other.
        nightfall: u16 = 300 => ours("The last turn, with no clock", FIXED),
        swift_medal: TurnsAllowed = TurnsAllowed { each_building: 4, extra: 2 }
            => under("Swift Sweep"),
    }

    /// All ours. Each of the new orders has a number that forbids it when it is 0.
    pub struct FieldRules {
        extra_turns: i8 = 0 => ours("Turns added before dusk", MODIFIER),
        twilight: u8 = 2 => ours("Turns from dusk to nightfall", 0..=9),
        fewest_turns: u8 = 4 => ours("Turns before dusk, whatever the weapons", FIXED),
        first_signs: u8 = 3 => ours("Signs before the first turn", 0..=6),
        turns_between_signs: u8 = 3 => ours("Turns between signs", FIXED),
        sign_cards: u8 = 2 => ours("Cards that a sign draws in", FIXED),
        prisoner_cards: u8 = 2 => ours("Cards that a prisoner turns up", 0..=9),
        in_cover: i8 = 2 => ours("Coming near in cover", MODIFIER),
        in_the_open: i8 = -2 => ours("Running up in the open", MODIFIER),
        careful: i8 = 2 => ours("Going in carefully", MODIFIER),
        storming: i8 = -2 => ours("Storming", MODIFIER),
        storm_searches: u8 = 1 => ours("Searches made in a storm", 0..=1),
        watch_cards: u8 = 1 => ours("Cards that watching turns up", 0..=3),
        watch_from_cover: u8 = 1 => ours("More, from cover", FIXED),
        watch_range: Length = cm(30) => ours("Watching, from within", FIXED),
        cover_shots: u8 = 1 => ours("Covering shots a turn", 0..=3),
        cover_range: Length = cm(30) => ours("Covering, from within", FIXED),
        smoke: u8 = 3 => ours("Smoke canisters", 0..=6),
        choking: i8 = 4 => ours("An enemy found in smoke", MODIFIER),
        smoke_range: Length = cm(20) => ours("Smoke, from within", FIXED),
        calls: u8 = 1 => ours("Calls on one enemy to surrender", 0..=3),
        call: Calling => under("Calling for a surrender"),
        traits: Traits => under("Traits"),
        missions: Missions => under("Missions"),
    }

    pub struct Calling {
        range: Length = cm(15) => ours("From within", FIXED),
        each_man: i8 = 1 => ours("Each other man in the building or covering it", FIXED),
        each_comrade: i8 = -1 => ours("Each card or other enemy there", FIXED),
        suppressed: i8 = 2 => ours("He is suppressed or neutralized", FIXED),
        choking: i8 = 2 => ours("His building is full of smoke", FIXED),
        officer: i8 = -2 => ours("A wanted officer is there", FIXED),
        results: Bands<Reply> =
            Bands::new(&[(2, Reply::Fires), (6, Reply::Silence)], Reply::Surrenders)
            => ours("His reply", FIXED),
    }

    pub struct Traits {
        scout: i8 = 2 => ours("Scout", FIXED),
        ferret: i8 = 2 => ours("Ferret", FIXED),
        keen_eyed: u8 = 1 => ours("Keen-eyed", FIXED),
        crack_shot: i8 = -1 => ours("Crack shot", FIXED),
        linguist: i8 = 2 => ours("Linguist", FIXED),
        brawler: i8 = 2 => ours("Brawler", FIXED),
    }

    /// The turns until dusk, before weapons are paid for.
    pub struct Missions {
        clear: TurnsAllowed = TurnsAllowed { each_building: 1, extra: 5 } => under("Clear it"),
        by_dusk: TurnsAllowed = TurnsAllowed { each_building: 1, extra: 7 } => under("By dusk"),
        officer: TurnsAllowed = TurnsAllowed { each_building: 1, extra: 3 } => under("An officer"),
        patrol: TurnsAllowed = TurnsAllowed { each_building: 1, extra: 2 } => under("A patrol"),
        hold: TurnsAllowed = TurnsAllowed { each_building: 0, extra: 13 } => under("Hold it"),
        waves: u8 = 3 => ours("Waves", FIXED),
        turns_between_waves: u8 = 2 => ours("Turns between waves", FIXED),
    }

    pub struct TourOfDuty {
        injury: Bands<Injury> =
            Bands::new(&[(3, Injury::Killed), (6, Injury::Serious)], Injury::Slight)
            => ours("A man who fell", SCORE),
        village_lost: i8 = -2 => ours("The village was lost", FIXED),
        green: i8 = 1 => ours("A green man’s shot", FIXED),
        meal: i8 = 1 => ours("What a meal is worth", FIXED),
        strong_garrison: u8 = 2 => ours("More enemies, where they are in strength", FIXED),
        merits: u8 = 2 => ours("Merits for a mission", FIXED),
        merits_against_strength: u8 = 3 => ours("Merits against strength", FIXED),
        merits_for_five_villages: u8 = 7 => ours("Merits needed in five villages", FIXED),
        merits_for_distinction: u8 = 12 => ours("Merits for a distinguished tour", FIXED),
        more_smoke: u8 = 2 => ours("More smoke", FIXED),
        lorry: u8 = 2 => ours("Turns that a lorry saves", FIXED),
    }

    #[derive(Copy)]
    pub struct TurnsAllowed for (_, _) {
        each_building: u8 => ours("Turns for each building", FIXED),
        extra: u8 => ours("Turns besides", FIXED),
    }

    pub struct Weapon for (_, _) {
        id: &'static str,
        name: String => printed("Name", NAME),
        factor: i8 => printed("Score needed", 1..=12),
        range: Option<Length> => printed("Longest range", RANGE),
        bearer: String => ours("An enemy with it is called", NAME),
        issued: PerSide<u8> => [
            ours("Your riflemen who carry it instead", 0..=6),
            ours("Enemy riflemen who carry it instead", 0..=6),
        ],
        price: u8 => ours("Turns that it costs, under the field rules", 0..=4),
        /// What its bearer fights with at close quarters. Ours.
        sidearm: Sidearm,
        model: Model,
    }
}

fn standard_weapons() -> Vec<Weapon> {
    let weapon = |id, name: &str, (factor, price), range, bearer: &str, sidearm, model| {
        let (name, bearer, issued) = (name.into(), bearer.into(), PerSide::default());
        Weapon { id, name, factor, range, bearer, issued, price, sidearm, model }
    };
    vec![
        weapon("pistol", "Pistol", (8, 0), Some(cm(20)), "Officer", Sidearm::Pistol, Model::PISTOL),
        weapon("rifle", "Rifle", (7, 0), None, "Rifleman", Sidearm::Bayonet, Model::RIFLE),
        weapon("sniper", "Sniper rifle", (6, 1), None, "Sniper", Sidearm::RifleButt, Model::SNIPER),
        weapon("smg", "SMG", (5, 1), None, "SMG gunner", Sidearm::EntrenchingTool, Model::SMG),
        weapon("lmg", "LMG", (4, 2), None, "Machine gunner", Sidearm::RifleButt, Model::LMG),
    ]
}

impl GameNumbers for Numbers {
    /// Two other periods. Their numbers are ours.
    const RULE_SETS: &[Variant<Self>] = &[("Black powder", black_powder), ("Modern", modern)];

    fn validate(&self) -> Result<(), Impossible> {
        let Movement { cautious, normal } = self.movement;
        Impossible::unless(cautious <= normal, "a cautious move is longer than a normal one")?;
        let ranges_rise = self.firing.medium_beyond < self.firing.long_beyond;
        Impossible::unless(ranges_rise, "long range must begin beyond medium range")
    }
}

/// Guns miss, above all at a distance or on the move, so it comes down to cold steel.
fn black_powder(Numbers { weapons, firing, hand_to_hand, .. }: &mut Numbers) {
    weapons[0].replace("Flintlock pistol", 9, Some(cm(12)), "Officer");
    weapons[1].replace("Musket", 8, Some(cm(40)), "Musketeer");
    weapons[2].replace("Baker rifle", 7, None, "Sharpshooter");
    weapons[3].replace("Blunderbuss", 6, Some(cm(15)), "Sapper");
    weapons[4].replace("Volley gun", 6, Some(cm(25)), "Sergeant");
    *firing = Firing { firer_normal: 5, medium_range: 2, long_range: 4, ..Firing::default() };
    *hand_to_hand = HandToHand { bayonet: 4, sword: 5, pistol: 3, starting: 3, ..*hand_to_hand };
}

/// Everyone has an automatic weapon and a sight, so the first to be seen is the first to fall.
fn modern(Numbers { weapons, firing, section_3, .. }: &mut Numbers) {
    weapons[0].replace("Pistol", 7, Some(cm(25)), "Officer");
    weapons[1].replace("Assault rifle", 5, None, "Rifleman");
    weapons[2].replace("Marksman rifle", 4, None, "Marksman");
    weapons[3].replace("Shotgun", 4, Some(cm(20)), "Breacher");
    weapons[4].replace("Minimi", 3, None, "Machine gunner");
    (firing.firer_cautious, firing.firer_normal) = (1, 3);
    (firing.medium_beyond, firing.long_beyond) = (cm(30), cm(50));
    section_3.search.each_earlier_search = 3;
}

impl Weapon {
    fn replace(&mut self, name: &str, factor: i8, range: Option<Length>, bearer: &str) {
        *self = Self { name: name.into(), factor, range, bearer: bearer.into(), ..*self };
    }
}

impl HandToHand {
    pub fn with(&self, sidearm: Sidearm) -> i8 {
        match sidearm {
            Sidearm::RifleButt => self.rifle_butt,
            Sidearm::EntrenchingTool => self.entrenching_tool,
            Sidearm::Bayonet => self.bayonet,
            Sidearm::Sword => self.sword,
            Sidearm::Pistol => self.pistol,
        }
    }
}

impl TurnsAllowed {
    pub fn last_turn(self, buildings: usize) -> usize {
        usize::from(self.each_building) * buildings + usize::from(self.extra)
    }
}

impl Missions {
    /// The turn on which it arrives.
    pub fn last_wave(&self) -> i32 {
        1 + i32::from(self.waves) * i32::from(self.turns_between_waves)
    }

    pub fn turns_for(&self, mission: Mission) -> TurnsAllowed {
        match mission {
            Mission::Clear => self.clear,
            Mission::ByDusk => self.by_dusk,
            Mission::Officer => self.officer,
            Mission::Patrol => self.patrol,
            Mission::Hold => self.hold,
        }
    }
}

impl Numbers {
    /// A side's weapons, with any that house rules issue in the place of its first rifles.
    pub fn issued_to(&self, side: Side, usual: impl Iterator<Item = WeaponId>) -> Vec<WeaponId> {
        let mut issue = WeaponId::issued(&self.weapons, |it| it.issued[side]).into_iter();
        usual.map(|id| if id == RIFLE { issue.next().unwrap_or(id) } else { id }).collect()
    }

    /// Handed out in this order, starting again when it runs out.
    pub fn enemy_weapons(&self) -> Vec<WeaponId> {
        self.issued_to(ENEMY, self.forces.enemy_weapons.iter().copied())
    }

    pub fn has(&self, weapon: WeaponId) -> bool {
        weapon.place() < self.weapons.len()
    }

    pub fn weapon(&self, id: WeaponId) -> &Weapon {
        &self.weapons[id.place()]
    }

    /// A tape that marks every distance that matters.
    pub fn ruler(&self, units: Units) -> Ruler {
        let Self { movement, firing, .. } = self;
        let moves = [movement.cautious, movement.normal, self.enemy_surrender.escort];
        let mut limits = vec![self.section_1.distance, firing.medium_beyond, firing.long_beyond];
        limits.extend(moves.into_iter().flat_map(|full| [full, full / 2]));
        limits.extend(self.weapons.iter().filter_map(|weapon| weapon.range));
        Ruler { units, limits }
    }
}
