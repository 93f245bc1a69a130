//! What the game is played with: sides, cards, markers, counters, and the results in its tables.

use std::fmt::{self, Display, Formatter};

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
    }
}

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
