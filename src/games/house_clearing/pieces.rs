//! What the game is played with: sides, cards, markers, counters, and the results in its tables.

use std::fmt::{self, Display, Formatter};
use std::num::NonZeroU8;

use crate::board::badge::*;
use crate::rulebook::prelude::*;

pub const SQUAD: Side = Side::Blue;
pub const ENEMY: Side = Side::Red;
pub const PILE: Pile = Pile(0);
pub const SET_ASIDE: Pile = Pile(1);

/// Every other card is a soldier, and stands for his weapon.
pub const BLANK: Card = Card(0);

pieces! {
    markers {
        PRISONER = marker("prisoner", "Prisoner")
            .badge(SQUARE, CHARCOAL, FLAG, IVORY, 2.0)
            .look(Look::HandsUp)
            .counted_as("prisoner", "prisoners")
            .put_on_the_table()
            .means("He has given up, and needs a guard or he will slip away.");
        NEUTRALIZED = stock::NEUTRALIZED
            .put_on_the_table()
            .means("He can neither move nor fire for now, and will then be suppressed.");
        SUPPRESSED = marker("suppressed", "Suppressed")
            .badge(BURST, AMBER, LETTER_S, INK, 2.0)
            .put_on_the_table()
            .means("He moves at half speed and fights badly; another such hit neutralizes him.");
        FIGHTING = stock::FIGHTING
            .means("His fight was a tie and goes on next turn; nobody may fire into it.");
        GUARDING = marker("guarding", "Guarding")
            .badge(SHIELD, IVORY, BARS, INK, 1.6)
            .means("He has prisoners to watch, so he neither searches nor fires.");
        COVERING = marker("covering", "Covering")
            .badge(DISC, SKY, SIGHTS, INK, 1.7)
            .means("He fires first at any enemy who shows at his building’s windows, or runs from it.");
        HIDING = marker("hiding", "Hiding")
            .badge(EYE, BRACKEN, SHUT_LID, IVORY, 1.6)
            .look(Look::Faint)
            .means("He cannot be shot at until he shows himself or is found.");
        LOADING = marker("loading", "Loading")
            .badge(CARTRIDGE, SKY, HOURGLASS, INK, 1.6)
            .means("He cannot fire or be shot at for the rest of this turn.");
        RUNNING = marker("running", "Running")
            .badge(ARROW, IVORY, CHEVRONS, INK, 2.2)
            .means("He is making for another building, and can be shot at on the way.");
        AT_WINDOW = marker("at-window", "At a window")
            .look(Look::AtWindow)
            .means("He is in cover, and may fire each time one of your men acts in his sight.");
        ACTED = stock::ACTED.means("He has had his action for this turn.");
        ENTERED = stock::ENTERED
            .means("Your men have been inside, as they must be in every building to win.");
        /// On a building, under the field rules.
        WATCHED = marker("watched", "Watched");
        PATROL = marker("patrol", "The patrol");
        BESIEGERS = marker("besiegers", "Besiegers");
    }
    counters {
        /// On a building: searches made, and searches still allowed.
        SEARCHES = counter("searches")
            .plaque("searches made", SEARCHES_LEFT, "Fully searched")
            .means("Each filled pip is a search made here, and each empty one a search left.");
        SEARCHES_LEFT = counter("searches-left");
        /// On a building: enemies discovered in it, and enemies who gave up in it.
        DISCOVERED = counter("discovered");
        SURRENDERED = counter("surrendered");
        /// On a man: ends of turn to go before he recovers a step.
        RECOVERY = counter("recovery");
        /// On a building: its share of the pile, and ends of turn to go before its smoke lifts.
        CARDS = counter("cards").tally("card", "cards").means("Its share of the pile, under the field rules.");
        SMOKE = counter("smoke");
        /// On an enemy: how often he has been called on to surrender.
        CALLS = counter("calls");
    }
    record {
        /// Who put him out of action, or took him prisoner.
        LOST_TO: Option<FigureId> = "lost-to";
        HAS_TALKED: bool = "talked";
        /// The building that he is covering, while he has that marker.
        COVERS: Subject = "covers";
        TRAIT: Trait = "trait";
        IS_GREEN: bool = "green";
        /// How many buildings he was the first into, and how many villages he has fought in.
        FIRST_INTO: i16 = "first-into";
        VILLAGES_SEEN: i16 = "villages";
        WOUNDS: i16 = "wounds";
        /// The village of a tour that he will be fit for.
        BACK_FOR: u16 = "back-for";
        KILLED_IN: Option<NonZeroU8> = "killed-in";
    }
}

/// An enemy who carries it is an officer.
pub const PISTOL: WeaponId = WeaponId(0);
pub const RIFLE: WeaponId = WeaponId(1);

pub fn soldier_card(weapon: WeaponId) -> Card {
    Card(weapon.0 + 1)
}

/// Nothing, for a blank.
pub fn weapon_on(card: Card) -> Option<WeaponId> {
    card.0.checked_sub(1).map(WeaponId)
}

named! {
    pub enum Sidearm {
        RifleButt = "rifle-butt", "Rifle butt";
        EntrenchingTool = "entrenching-tool", "Entrenching tool";
        Bayonet = "bayonet", "Bayonet";
        Sword = "sword", "Sword";
        Pistol = "pistol", "Pistol";
    }
}

named! {
    /// What a man is good at, under the field rules.
    pub enum Trait {
        None = "none", "None";
        Scout = "scout", "Scout";
        Ferret = "ferret", "Ferret";
        KeenEyed = "keen-eyed", "Keen-eyed";
        CrackShot = "crack-shot", "Crack shot";
        Linguist = "linguist", "Linguist";
        Brawler = "brawler", "Brawler";
    }
}

named! {
    pub enum Mission {
        Clear = "clear", "Clear it";
        ByDusk = "dusk", "Clear it by dusk";
        Officer = "officer", "Take an officer alive";
        Patrol = "patrol", "Reach a cut-off patrol";
        Hold = "hold", "Hold it";
    }
}

named! {
    /// What a section has had to eat.
    #[derive(Default)]
    pub enum Meal {
        #[default]
        Rations = "rations", "On rations";
        Fed = "fed", "Well fed";
        Hungry = "hungry", "Hungry";
    }
}

named! {
    /// What a mission of a tour brings, if it is won.
    pub enum Reward {
        HotMeal = "hot-meal", "A hot meal";
        Smoke = "smoke", "More smoke";
        Lorry = "lorry", "A lorry";
        Doctor = "doctor", "A doctor";
    }
}

/// What one man carries.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arms(pub WeaponId, pub Sidearm);

outcomes! {
    /// Coming near a building, going into it or leaving it.
    pub enum Encounter {
        EnemyFirst = "draw a card; an enemy fires first", "1 card", Notable;
        Nothing = "nothing", "nothing", Routine;
        FriendFirst = "draw a card; you fire first", "1 card", Notable;
    }
}

outcomes! {
    /// What an enemy at a window does.
    pub enum AtWindow {
        Reloads = "he reloads", "reloads", Routine;
        Hides = "he hides", "hides", Routine;
        Fires = "he fires", "fires", Notable;
    }
}

outcomes! {
    /// What happens when an enemy has friends of yours in the room, or nowhere to run.
    pub enum Reaction {
        Assaults = "he attacks hand to hand", "attacks", Notable;
        Fires = "he fires", "fires", Notable;
        IsAssaulted = "your man rushes him", "you rush", Notable;
        IsFiredAt = "your man fires first", "you fire", Notable;
        Runs = "he runs for it", "runs", Notable;
        Surrenders = "he surrenders", "gives up", Notable;
    }
}

outcomes! {
    /// What a shot does.
    pub enum Hit {
        Miss = "miss", "miss", Notable;
        Suppressed = "suppressed", "suppress", Notable;
        Neutralized = "neutralized", "neutralize", Notable;
        OutOfAction = "out of action", "out", TurningPoint;
    }
}

outcomes! {
    /// What an enemy does when he is called on to surrender.
    pub enum Reply {
        Fires = "he fires", "fires", Notable;
        Silence = "no answer", "no answer", Notable;
        Surrenders = "he surrenders", "gives up", Notable;
    }
}

outcomes! {
    /// What has become of a man who fell in a village of a tour.
    pub enum Injury {
        Killed = "killed", "killed", TurningPoint;
        Serious = "badly wounded, and misses two villages", "out for two", Notable;
        Slight = "wounded, and misses the next village", "out for one", Notable;
    }
}

impl Hit {
    pub fn harms(&self) -> bool {
        *self != Self::Miss
    }

    /// Whether it keeps its target from firing back.
    pub fn silences(&self) -> bool {
        matches!(self, Self::Neutralized | Self::OutOfAction)
    }
}

/// How many cards leave the pile unseen before the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SetAside(pub u8);

impl Display for SetAside {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.0.into() {
            0 => f.write_str("no card is set aside"),
            cards => write!(f, "{} set aside unseen", counted(cards, "card is", "cards are")),
        }
    }
}

impl Outcome for SetAside {
    fn in_brief(self) -> String {
        counted(self.0.into(), "card", "cards")
    }
}

/// How many cards a search draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draws(pub u8);

impl Display for Draws {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if self.0 == 0 { f.write_str("nothing") } else { write!(f, "draw {}", self.in_brief()) }
    }
}

impl Outcome for Draws {
    fn in_brief(self) -> String {
        if self.0 == 0 { "none".into() } else { counted(self.0.into(), "card", "cards") }
    }

    fn weight(self) -> Weight {
        if self.0 == 0 { Weight::Routine } else { Weight::Notable }
    }
}
