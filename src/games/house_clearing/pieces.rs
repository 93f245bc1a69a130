//! The sides, and the cards, and the markers and counters on men and buildings.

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
            .counted_as("prisoner", "prisoners");
        NEUTRALIZED = stock::NEUTRALIZED;
        SUPPRESSED = marker("suppressed", "Suppressed").badge(BURST, AMBER, LETTER_S, INK, 2.0);
        FIGHTING = stock::FIGHTING;
        GUARDING = marker("guarding", "Guarding").badge(SHIELD, IVORY, BARS, INK, 1.6);
        HIDING = marker("hiding", "Hiding")
            .badge(EYE, BRACKEN, SHUT_LID, IVORY, 1.6)
            .look(Look::Faint);
        LOADING = marker("loading", "Loading").badge(CARTRIDGE, SKY, HOURGLASS, INK, 1.6);
        RUNNING = marker("running", "Running").badge(ARROW, IVORY, CHEVRONS, INK, 2.2);
        AT_WINDOW = marker("at-window", "At a window").look(Look::AtWindow);
        ACTED = stock::ACTED;
        ENTERED = stock::ENTERED;
    }
    counters {
        /// On a building: searches made, and searches still allowed.
        SEARCHES = counter("searches").plaque("searches made", SEARCHES_LEFT, "Fully searched");
        SEARCHES_LEFT = counter("searches-left");
        /// On a building: enemies discovered in it, and enemies who gave up in it.
        DISCOVERED = counter("discovered");
        SURRENDERED = counter("surrendered");
        /// On a man: ends of turn to go before he recovers a step.
        RECOVERY = counter("recovery");
    }
}
