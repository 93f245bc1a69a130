//! The sides, the markers and counters, and each man's record.

use super::kit::{Role, Weapon};
use crate::board::badge::*;
use crate::rulebook::prelude::*;

pub const ALLIES: Side = Side::Blue;
pub const GERMANS: Side = Side::Red;

named! {
    /// How a man left the game.
    pub enum Removal {
        Dead = "dead";
        Taken = "taken";
        Fled = "fled";
    }
}

pieces! {
    markers {
        ESCAPED = stock::ESCAPED;
        ROUTING = marker("routing", "Routing").badge(DIAMOND, AMBER, BACK_CHEVRONS, CRIMSON, 2.0);
        NEUTRALIZED = stock::NEUTRALIZED;
        STUNNED = marker("stunned", "Stunned").badge(BURST, RUST, LETTER_Z, IVORY, 1.8);
        WOUNDED = marker("wounded", "Wounded").badge(DISC, IVORY, CROSS, CRIMSON, 3.0);
        FIGHTING = stock::FIGHTING;
        CARRYING = stock::CARRYING;
        LEADER = marker("leader", "Leader").badge(SHIELD, CHARCOAL, STRIPES, AMBER, 2.0);
        PRIMED = marker("primed", "Grenade primed").badge(OCTAGON, AMBER, GRENADE, INK, 1.7);
        AIMING = marker("aiming", "Aiming").badge(DISC, IVORY, SIGHTS, INK, 1.8);
        GROUPED = marker("grouped", "In a group").badge(SQUARE, SKY, LINKS, INK, 1.4);
        MOTIVATED = marker("motivated", "Motivated").badge(DISC, BRACKEN, EXCLAMATION, IVORY, 2.6);
        ADVANCING = stock::ADVANCING;
        HOLDING = stock::HOLDING;
        UNDER_FIRE = marker("under-fire", "Under fire");
        ENTERED = stock::ENTERED;
    }
    counters {
        SUPPRESSIONS = counter("suppressions").number("suppressions", "S", |_| Alarm::Amber);
    }
    record {
        ROLE: Role = "role";
        WEAPON: Weapon = "weapon";
        /// Grenade attacks left.
        GRENADES: i16 = "grenades";
        /// The step at which he last moved.
        MOVED: u16 = "moved";
        /// The step at which he last moved or fired.
        SHOWED: u16 = "showed";
        /// The turn in which he last fired.
        FIRED: u16 = "fired";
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
    }
}
