//! What the game is played with: sides, markers, each man's record, and the results in its tables.

use crate::board::badge::*;
use crate::rulebook::prelude::*;

pub const ALLIES: Side = Side::Blue;
pub const GERMANS: Side = Side::Red;

pub const SIDES: [SideName; 2] = [
    SideName { id: "allies", name: "The Allies" },
    SideName { id: "germans", name: "The Germans" },
];

pub fn side_name(side: Side) -> &'static str {
    SIDES[side as usize].name
}

pieces! {
    markers {
        ESCAPED = stock::ESCAPED.means("He has left the table safely.");
        ROUTING = marker("routing", "Routing")
            .badge(DIAMOND, AMBER, BACK_CHEVRONS, CRIMSON, 2.0)
            .put_on_the_table()
            .means("He runs from the enemy each turn until a leader rallies him.");
        NEUTRALIZED = stock::NEUTRALIZED
            .means("He is a stretcher case, who moves only if he is carried.");
        STUNNED = marker("stunned", "Stunned")
            .badge(BURST, RUST, LETTER_Z, IVORY, 1.8)
            .means("A grenade has dazed him, so his attacks are weaker this turn.");
        WOUNDED = marker("wounded", "Wounded")
            .badge(DISC, IVORY, CROSS, CRIMSON, 3.0)
            .means("He rolls worse and cannot dive or assault; another wound kills him.");
        FIGHTING = stock::FIGHTING
            .means("He is in close combat until it is settled, and nobody may fire into it.");
        CARRYING = stock::CARRYING
            .put_on_the_table()
            .means("He has a casualty to carry, and can neither fight nor dive.");
        LEADER = marker("leader", "Leader")
            .badge(SHIELD, CHARCOAL, STRIPES, AMBER, 2.0)
            .look(Look::Leader)
            .means("He commands the men near him, and can group, motivate and rally them.");
        PRIMED = marker("primed", "Grenade primed")
            .badge(OCTAGON, AMBER, GRENADE, INK, 1.7)
            .means("His grenades are ready to throw.");
        AIMING = marker("aiming", "Aiming")
            .badge(DISC, IVORY, SIGHTS, INK, 1.8)
            .means("His next shot this turn is better, unless he moves or is suppressed first.");
        GROUPED = marker("grouped", "In a group")
            .badge(SQUARE, SKY, LINKS, INK, 1.4)
            .means("One payment buys an action for his whole group.");
        MOTIVATED = marker("motivated", "Motivated")
            .badge(DISC, BRACKEN, EXCLAMATION, IVORY, 2.6)
            .means("He ignores his first suppression this turn, and may aim under fire.");
        ADVANCING = stock::ADVANCING
            .means("He has orders to clear a place, and is in command until he is inside.");
        HOLDING = stock::HOLDING
            .means("He has orders to cover a place, and is in command until he moves.");
        UNDER_FIRE = marker("under-fire", "Under fire");
        AT_OBJECTIVE = marker("at-objective", "At the objective")
            .badge(DIAMOND, IVORY, BANNER, INK, 1.8)
            .put_on_the_table()
            .means("The light umpire has been told that his last move ended at the objective.");
        ENTERED = stock::ENTERED.means("Someone has been seen inside, so its roof is off.");
    }
    counters {
        SUPPRESSIONS = counter("suppressions")
            .number("suppressions", "S", |_| Alarm::Amber)
            .means("With any he can only dive to cover, and each makes a rout likelier.");
    }
    record {
        ROLE: Role = "role";
        WEAPON: WeaponId = "weapon";
        /// Grenade attacks left.
        GRENADES: Supply = "grenades";
        /// The step at which he last moved.
        MOVED: u16 = "moved";
        /// The step at which he last moved or fired.
        SHOWED: u16 = "showed";
        /// The turn in which he last fired, and how often he did so.
        FIRED: u16 = "fired";
        SHOTS: u16 = "shots";
        /// The turn in which he last came under fire.
        SHOT_AT: u16 = "shot-at";
        /// How much fire has been put on him where he is.
        VOLUME: i16 = "volume";
        /// The place named in his orders, and the leader who gave them.
        TASK_PLACE: Subject = "task-place";
        TASK_LEADER: FigureId = "task-leader";
        /// Whether a loader has taken over the gun.
        HAS_GUN: bool = "has-gun";
        /// The casualty whom he carries.
        LOAD: FigureId = "load";
        REMOVAL: Removal = "removal";
        /// Whether he has been given his place before the game.
        POSTED: bool = "posted";
        QUALITY: i16 = "quality";
        /// Where the app has hidden him outdoors, at a real table.
        SECTOR: Sector = "sector";
    }
}

// Places in the list of weapons.
pub const MG42: WeaponId = WeaponId(0);
pub const LMG: WeaponId = WeaponId(1);
pub const SMG: WeaponId = WeaponId(2);
pub const CARBINE: WeaponId = WeaponId(3);
pub const GARAND: WeaponId = WeaponId(4);
pub const RIFLE: WeaponId = WeaponId(5);
pub const PISTOL: WeaponId = WeaponId(6);

named! {
    pub enum Role {
        Private = "private";
        Assault = "assault";
        /// Always the figure after his gunner.
        Loader = "loader";
        Nco = "nco";
        Officer = "officer";
        /// Lies where he fell until he is carried in.
        Casualty = "casualty";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kit {
    pub role: Role,
    pub weapon: WeaponId,
}

impl Kit {
    pub const LOADER: Self = Self { role: Role::Loader, weapon: PISTOL };
    pub const CASUALTY: Self = Self { role: Role::Casualty, weapon: PISTOL };

    pub fn is_leader(self) -> bool {
        matches!(self.role, Role::Nco | Role::Officer)
    }

    pub fn is_crew(self) -> bool {
        self.role == Role::Loader || self.weapon == MG42
    }
}

named! {
    /// How a man left the game.
    pub enum Removal {
        Dead = "dead";
        Taken = "taken";
        Fled = "fled";
    }
}

named! {
    /// A third of a hidden defence's front.
    pub enum Sector {
        None = "none";
        North = "north";
        Middle = "middle";
        South = "south";
    }
}

named! {
    /// From worst to best.
    pub enum Cover {
        Open = "open", "In the open";
        /// In the open, but with cover at hand.
        Near = "near", "Near cover";
        Light = "light", "Light cover";
        Heavy = "heavy", "Heavy cover";
        Dug = "dug", "Dug in";
    }
}

impl Cover {
    /// Which terrain gives which cover is our ruling.
    pub fn of(kind: TerrainKind) -> Self {
        use TerrainKind::*;
        match kind {
            Trench | Pillbox => Self::Dug,
            Building(_) | Town | Wall | HighWall | Well | Crater => Self::Heavy,
            Tree | Wood | Hedge | Fence | Cart | Haystack => Self::Light,
            _ => Self::Open,
        }
    }
}

/// A range band, counting from the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RangeBand(pub usize);

impl RangeBand {
    /// From here on, a man in cover is hard to spot.
    pub const DISTANT: Self = Self(2);
    pub const LONGEST: Self = Self(3);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

outcomes! {
    pub enum QualityTest {
        Failed = "fails", "fails", Notable;
        Passed = "succeeds", "succeeds", Notable;
    }
}

outcomes! {
    /// What a wound roll or a grenade does to a man.
    pub enum Hurt {
        Unharmed = "unharmed", "unharmed", Notable;
        Suppressed = "suppressed", "suppressed", Notable;
        Wounded = "lightly wounded", "lightly wounded", Notable;
        Dead = "dead", "dead", TurningPoint;
    }
}

outcomes! {
    /// What a suppressed man does as the turn ends.
    pub enum Nerve {
        Routs = "routs", "routs", Notable;
        Holds = "stays down", "stays down", Notable;
        Recovers = "sheds a suppression", "sheds a suppression", Notable;
        RollsAgain = "sheds a suppression, with a 6", "sheds a suppression, with a 6", Notable;
    }
}

/// The grenade attacks that a man has left.
#[derive(Clone, Copy, PartialEq)]
pub enum Supply {
    Attacks(i16),
    /// An assault trooper's, while it goes by the roll of a die.
    Plenty,
}

/// Saves hold plenty as 99.
impl Recordable for Supply {
    fn to_count(self) -> i16 {
        if let Self::Attacks(left) = self { left } else { 99 }
    }

    fn from_count(count: i16) -> Self {
        if count == 99 { Self::Plenty } else { Self::Attacks(count.max(0)) }
    }
}
