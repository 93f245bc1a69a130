//! What is in the box: markers, counters, templates, and the miniatures of every game.

use crate::board::badge::*;
use crate::rulebook::prelude::*;

pub const OWN: Side = Side::Blue;
pub const ENEMY: Side = Side::Red;

pub const PACK: Pile = Pile(0);
pub const ENEMY_PILE: Pile = Pile(1);
/// One for each side.
pub const BLINDS: [Pile; 2] = [Pile(2), Pile(3)];
/// The player's own piles follow.
pub const FIRST_OWN_PILE: u8 = 10;

pub const MOST_RINGS: u8 = 3;

const UP_TO_YOU: &str = "It does whatever your rules say.";
const CHALK: Paint = Paint::plain(0xfffaf0);

pieces! {
    markers {
        HIDDEN = marker("hidden", "Hidden").badge(EYE, CHARCOAL, SHUT_LID, IVORY, 1.6).look(Look::Faint)
            .means("He is drawn faint, and is no secret from anyone who opens the game.");
        WOUNDED = marker("wounded", "Wounded").badge(DISC, IVORY, CROSS, CRIMSON, 2.8)
            .means(UP_TO_YOU);
        PINNED = marker("pinned", "Pinned").badge(BURST, AMBER, EXCLAMATION, INK, 2.2)
            .means(UP_TO_YOU);
        SHAKEN = marker("shaken", "Shaken").badge(OCTAGON, RUST, LETTER_S, IVORY, 2.0)
            .means(UP_TO_YOU);
        FIGHTING = stock::FIGHTING
            .means(UP_TO_YOU);
        PRONE = marker("prone", "Down").badge(SQUARE, BRACKEN, DOWN, IVORY, 2.0)
            .means(UP_TO_YOU);
        OVERWATCH = marker("overwatch", "Overwatch").badge(SHIELD, SKY, SIGHTS, INK, 1.7)
            .means(UP_TO_YOU);
        RUNNING = marker("running", "Running").badge(ARROW, SKY, CHEVRONS, INK, 2.0)
            .means(UP_TO_YOU);
        RELOADING = marker("reloading", "Reloading").badge(CARTRIDGE, AMBER, HOURGLASS, INK, 1.4)
            .means(UP_TO_YOU);
        ACTED = stock::ACTED
            .means("It comes off when the turn ends.");
        LEADER = marker("leader", "Leader").look(Look::Leader)
            .means("He wears a star, and keeps it in a force that you keep.");
        ACTIVE = marker("active", "Active").look(Look::Ringed)
            .means("His activation card is the latest drawn.");
        OCCUPIED = stock::ENTERED
            .means("Its roof is off while anyone is in it.");
    }
    counters {
        HITS = counter("hits").number("hits", "", |_| Alarm::Red)
            .means(UP_TO_YOU);
        SHOCK = counter("shock").number("shock", "S", |_| Alarm::Amber)
            .means(UP_TO_YOU);
        AMMUNITION = counter("ammunition").number("ammunition", "A", |_| Alarm::None)
            .means(UP_TO_YOU);
    }
    record {
        /// Figures with the same number, other than zero, move together.
        GROUP: u16 = "group";
        /// The card that he is hidden as, or zero.
        ENEMY_CARD: u16 = "enemy-card";
        BLIND_CARD: u16 = "blind-card";
        IS_IN_THE_DECK: bool = "in-deck";
        IS_DELETED: bool = "deleted";
        RINGS: Length [MOST_RINGS] = "ring";
        /// Of a template.
        LENGTH: Length = "length";
        BREADTH: Length = "breadth";
    }
    miniatures {
        HERO = fantasy::HERO;
        BLADES = fantasy::BLADES;
        SPEARS = fantasy::SPEARS;
        SHOOTERS = fantasy::SHOOTERS;
        RIDERS = fantasy::RIDERS;
        KNIGHTS = fantasy::KNIGHTS;
        FLYERS = fantasy::FLYERS;
        BEHEMOTH = fantasy::BEHEMOTH;
        CLERIC = fantasy::CLERIC;
        HORDES = fantasy::HORDES;
        BEASTS = fantasy::BEASTS;
        WARBAND = fantasy::WARBAND;
        DRAGON = fantasy::DRAGON;
        BAGGAGE = fantasy::BAGGAGE;
        OBJECTIVE = Miniature::new("objective", &[
            Part::stroke("M-4 9V-9", CHALK, 1.8),
            Part::fill("M-3-9L8-4.5L-3 0Z", CHALK),
        ]).drawn_for(27, 27);
        BLIND = Miniature::new("blind", &[
            Part::stroke("M-4.5-4C-4.5-10 4.5-10 4.5-4.5C4.5-1 0-1.5 0 2.5M0 8h0", CHALK, 3.0),
        ]);
        BLAST = Miniature::new("blast", &[Part::stroke("M-7 0H7M0-7V7", CHALK, 2.4)]);
        CONE = Miniature::new("cone", &[Part::fill("M-8 0L7-6V6Z", CHALK)]);
        STRIP = Miniature::new("strip", &[Part::fill("M-8-2.5H8V2.5H-8Z", CHALK)]);
    }
}

/// Those that the player sets and clears: all but the last two.
pub fn players_markers() -> &'static [MarkerSpec] {
    &PIECES.markers[..PIECES.markers.len() - 2]
}

pub const COUNTERS: [Counter; 3] = [HITS, SHOCK, AMMUNITION];

named! {
    /// A miniature that can be put on the table.
    pub enum Sort {
        Rifleman = "rifle", "Rifleman";
        Carbine = "carbine", "Carbine";
        Smg = "smg", "SMG";
        Lmg = "lmg", "LMG";
        Sniper = "sniper", "Sniper";
        Officer = "pistol", "Officer";
        MachineGun = "machine-gun", "Machine gun";
        Mortar = "mortar", "Mortar";
        Infantry = "infantry", "Infantry";
        LightTank = "light-tank", "Light tank";
        HeavyTank = "heavy-tank", "Heavy tank";
        Truck = "truck", "Truck";
        Hero = "hero", "Hero";
        Blades = "blades", "Blades";
        Spears = "spears", "Spears";
        Shooters = "shooters", "Shooters";
        Riders = "riders", "Riders";
        Knights = "knights", "Knights";
        Flyers = "flyers", "Flyers";
        Behemoth = "behemoth", "Behemoth";
        Cleric = "cleric", "Cleric";
        Hordes = "hordes", "Hordes";
        Beasts = "beasts", "Beasts";
        Warband = "warband", "Warband";
        Dragon = "dragon", "Dragon";
        Baggage = "baggage", "Baggage";
        Objective = "objective", "Objective";
    }
}

impl Sort {
    pub fn of(figure: &Figure) -> Option<Self> {
        Self::ALL.iter().copied().find(|sort| sort.model() == figure.model)
    }

    pub fn model(self) -> Model {
        Model::with_id(self.id())
    }

    pub fn usual_base(self) -> Base {
        let rectangle = |[front, depth]: [u8; 2]| Base::Rectangle {
            front: Length::mm(front.into()),
            depth: Length::mm(depth.into()),
        };
        match (self, PIECES.miniature(self.model()).and_then(|own| own.drawn_for)) {
            (Self::Infantry | Self::LightTank | Self::HeavyTank | Self::Truck, _) => {
                rectangle([40, 50])
            }
            (Self::Objective, _) | (_, None) => Base::Disc(Length::mm(25)),
            (_, Some(size)) => rectangle(size),
        }
    }
}

named! {
    pub enum Shape {
        Blast = "blast", "Circle";
        Cone = "cone", "Cone";
        Strip = "strip", "Line";
    }
}

impl Shape {
    /// Of a template. It is carried and turned by a small base, like any figure.
    pub fn of(figure: &Figure) -> Option<Self> {
        Self::ALL.iter().copied().find(|shape| shape.model() == figure.model)
    }

    pub fn model(self) -> Model {
        Model::with_id(self.id())
    }
}

/// Whether it is one of a side's fighting strength, and not a blind, a template or an objective.
pub fn is_troops(figure: &Figure) -> bool {
    Sort::of(figure).is_some_and(|sort| sort != Sort::Objective)
}
