//! What the game is played with: sides, stands, markers, counters, cards and results.

use std::fmt;

use crate::rulebook::prelude::*;

/// The attackers.
pub const GERMANS: Side = Side::Blue;
pub const BRITISH: Side = Side::Red;

/// "German", as in "a German unit".
pub const ADJECTIVES: [&str; 2] = ["German", "British"];

pub fn adjective(side: Side) -> &'static str {
    ADJECTIVES[side as usize]
}

/// "the Germans", to begin or end a sentence with.
pub fn army(side: Side) -> &'static str {
    if side == GERMANS { "the Germans" } else { "the British" }
}

/// The edge that a side begins with its back to.
pub fn home_edge(side: Side) -> Edge {
    if side == GERMANS { Edge::North } else { Edge::South }
}

pieces! {
    markers {
        FIGHTING = stock::FIGHTING
            .means("It cannot fire or be fired at, and only a tank can drive away, from infantry.");
        ACTED = stock::ACTED.means("It has moved or fired in this phase.");
    }
    counters {
        LEVELS = counter("levels")
            .pips("levels", LEVELS_LOST)
            .means("These are its efficiency levels, and with none left it is destroyed.");
        LEVELS_LOST = counter("levels-lost");
        LOSS_POINTS = counter("loss-points")
            .number("loss points", "", |_| Alarm::Amber)
            .means("These losses are carried over, and enough of them strike off a level.");
        CASUALTY_MARKERS = counter("casualty-markers")
            .number("casualty markers", "✚", |_| Alarm::Red)
            .means("Each is diced for further losses as a bound ends.");
    }
    record {
        /// The types of unit are the list that house rules add to, as others add weapons.
        UNIT_TYPE: WeaponId = "profile";
        /// The morale checks that it must take at the end of this phase.
        CHECKS_DUE: i16 = "checks-due";
        /// Once it is lost: the levels that it last had.
        LAST_LEVELS: i16 = "last-levels";
        /// Once it is lost: whether its casualty markers finished it.
        SUCCUMBED: bool = "succumbed";
    }
}

pub const FRONT: Length = Length::mm(40);
pub const DEPTH: Length = Length::mm(50);
pub const STAND: Base = Base::Rectangle { front: FRONT, depth: DEPTH };

named! {
    pub enum Arm {
        Infantry = "infantry", "Infantry";
        LightTank = "light-tank", "Light tank";
        HeavyTank = "heavy-tank", "Heavy tank";
    }
}

impl Arm {
    /// The printed types come first in the list, in this order.
    pub fn unit_type(self) -> WeaponId {
        WeaponId(self as u8)
    }

    pub fn model(self) -> Model {
        match self {
            Self::Infantry => Model::INFANTRY,
            Self::LightTank => Model::LIGHT_TANK,
            Self::HeavyTank => Model::HEAVY_TANK,
        }
    }

    pub fn is_tank(self) -> bool {
        self != Self::Infantry
    }

    /// One for each unit of this kind that a side may field.
    pub fn call_signs(self, side: Side) -> &'static [&'static str] {
        match (side, self) {
            (GERMANS, Self::Infantry) => {
                &["Anton", "Berta", "Dora", "Emil", "Fritz", "Gustav", "Ida", "Konrad"]
            }
            (GERMANS, Self::LightTank) => &["Luchs", "Puma", "Marder", "Wespe"],
            (GERMANS, Self::HeavyTank) => &["Tiger", "Panther", "Elefant"],
            (BRITISH, Self::Infantry) => {
                &["Able", "Baker", "Charlie", "Fox", "George", "King", "Peter", "Roger"]
            }
            (BRITISH, Self::LightTank) => &["Stuart", "Honey", "Locust", "Tetrarch"],
            (BRITISH, Self::HeavyTank) => &["Churchill", "Matilda", "Cromwell"],
        }
    }
}

pub const DECK: Pile = Pile(0);
pub const BLANK: Card = Card(0);

pub const CALLS: [(Card, Call); 4] = [
    (Card(1), Call { side: GERMANS, weapon: Weapon::Artillery }),
    (Card(2), Call { side: GERMANS, weapon: Weapon::Aircraft }),
    (Card(3), Call { side: BRITISH, weapon: Weapon::Artillery }),
    (Card(4), Call { side: BRITISH, weapon: Weapon::Aircraft }),
];

/// What a card gives, and to whom.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub side: Side,
    pub weapon: Weapon,
}

impl Call {
    pub fn on(card: Card) -> Option<Self> {
        CALLS.iter().find(|(face, _)| *face == card).map(|(_, call)| *call)
    }

    /// "German artillery".
    pub fn name(self) -> String {
        format!("{} {}", adjective(self.side), self.weapon.name())
    }
}

named! {
    pub enum Weapon {
        Artillery = "artillery", "artillery";
        Aircraft = "aircraft", "aircraft";
    }
}

outcomes! {
    /// What a percentage throw can come to.
    pub enum PercentageTest {
        Hit = "hit", "hit", Routine;
        Miss = "miss", "miss", Routine;
        Stopped = "stopped", "stopped", Notable;
        CarryOn = "carry on", "carry on", Routine;
        Holds = "holds", "holds", Notable;
        Fails = "fails", "fails", Notable;
        Received = "received", "received", Routine;
        NeverReceived = "never received", "never received", Notable;
    }
}

/// What a casualty marker costs.
#[derive(Clone, Copy, PartialEq)]
pub struct Loss(pub u8);

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} loss points", self.0)
    }
}

impl Outcome for Loss {}
