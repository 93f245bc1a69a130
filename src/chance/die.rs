//! What can be thrown: a die, a handful read as one number, or a card turned over.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Counting, PlayingCard, Random};
use crate::arrange::Arrange;
use crate::words::counted;

/// Each gives one number, its face. Some faces can come up in more ways than others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Die {
    /// So many dice of so many sides, added up. Percentage dice are one die of 100 sides.
    Total { dice: u8, sides: u8 },
    /// So many d6. The face is how many of them reach `needs`.
    Pool { dice: u8, needs: u8 },
    /// Three d6, with the highest two added.
    BestTwo,
    /// Marked 2, 3, 3, 4, 4, 5.
    Average,
    /// One [`PlayingCard`] from a full pack.
    PlayingCard,
    /// So many cards from a full pack, read as one number.
    Hand { cards: u8, counting: Counting },
}

impl Die {
    pub const D6: Self = Self::sided(6);
    pub const D10: Self = Self::sided(10);
    pub const PERCENT: Self = Self::sided(100);

    pub const fn sided(sides: u8) -> Self {
        Self::Total { dice: 1, sides }
    }

    pub fn faces(self) -> RangeInclusive<u8> {
        match self {
            Self::Total { dice, sides } => dice..=dice * sides,
            Self::Pool { dice, .. } => 0..=dice,
            Self::BestTwo => 2..=12,
            Self::Average => 2..=5,
            Self::PlayingCard => 1..=52,
            Self::Hand { cards, counting } => 0..=counting.highest(cards),
        }
    }

    /// Each face, with the number of equally likely ways in which it comes up.
    pub fn ways(self) -> Vec<(u8, u32)> {
        let (dice, one_die) = match self {
            Self::Total { dice, sides } => (dice, vec![1; sides.into()]),
            Self::Pool { dice, needs } => (dice, vec![u32::from(needs) - 1, 7 - u32::from(needs)]),
            Self::BestTwo => (1, vec![1, 3, 7, 12, 19, 27, 34, 36, 34, 27, 16]),
            Self::Average => (1, vec![1, 2, 2, 1]),
            Self::PlayingCard => (1, vec![1; 52]),
            Self::Hand { cards, counting } => (1, counting.ways(cards)),
        };
        let ways = (0..dice).fold(vec![1], |so_far, _| with_one_more(&so_far, &one_die));
        self.faces().zip(ways).collect()
    }

    pub fn total_ways(self) -> u32 {
        self.ways().iter().map(|(_, ways)| ways).sum()
    }

    /// The face of one of the ways, counting from zero.
    pub fn face_of(self, way: u32) -> u8 {
        let mut passed = 0;
        let face = self.ways().into_iter().find(|(_, ways)| {
            passed += ways;
            way < passed
        });
        face.map_or(*self.faces().end(), |(face, _)| face)
    }

    /// The face, and for a throw of several each die or card as it fell.
    pub fn throw(self, random: &mut Random) -> (u8, Vec<u8>) {
        let mut handful = |dice: u8, sides: u8| -> Vec<u8> {
            (0..dice).map(|_| random.below(sides.into()) as u8 + 1).collect()
        };
        match self {
            Self::Total { dice: dice @ 2.., sides } => {
                let fell = handful(dice, sides);
                (fell.iter().sum(), fell)
            }
            Self::BestTwo => {
                let mut fell = handful(3, 6);
                fell.arrange_by(|a, b| b.cmp(a));
                (fell[0] + fell[1], fell)
            }
            Self::Pool { dice, needs } => {
                let fell = handful(dice, 6);
                (fell.iter().filter(|&&pips| pips >= needs).count() as u8, fell)
            }
            Self::Hand { cards, counting } => {
                let hand = PlayingCard::deal(cards, random);
                (counting.read(&hand), hand.iter().map(|card| card.0).collect())
            }
            _ => (self.face_of(random.below(self.total_ways())), Vec::new()),
        }
    }

    /// A face as a player would say it: "7", "Q♥".
    pub fn label(self, face: u8) -> String {
        match self {
            Self::PlayingCard => PlayingCard(face).to_string(),
            Self::Hand { counting: Counting::PicturesByColour, .. } => {
                format!("{}R {}B", face / 3, face % 3)
            }
            _ => face.to_string(),
        }
    }

    /// What to do with it: "Roll a d10".
    pub fn instruction(self) -> String {
        match self {
            Self::Total { dice: 2.., .. } => format!("Roll {self} and add them"),
            Self::Pool { dice, needs: 6 } => format!("Roll {dice}d6: how many sixes?"),
            Self::Pool { dice, needs } => format!("Roll {dice}d6: how many are {needs} or more?"),
            Self::BestTwo => "Roll 3d6 and add the highest two".into(),
            Self::PlayingCard => "Turn over a card".into(),
            Self::Hand { cards, counting } => {
                format!("Turn {}: {}", counted(cards.into(), "card", "cards"), counting.question())
            }
            _ => format!("Roll {self}"),
        }
    }

    pub fn is_single(self) -> bool {
        matches!(self, Self::Total { dice: 1, .. } | Self::Average)
    }

    /// Whether its instruction ends by asking how many.
    pub fn is_a_count(self) -> bool {
        matches!(self, Self::Pool { .. } | Self::Hand { .. })
    }

    /// Within these limits no face or count of ways overflows.
    pub fn is_sane(self) -> bool {
        match self {
            Self::Total { dice: 1, sides } => (2..=100).contains(&sides),
            Self::Total { dice, sides } => (2..=4).contains(&dice) && (2..=20).contains(&sides),
            Self::Pool { dice, needs } => (1..=12).contains(&dice) && (2..=6).contains(&needs),
            Self::Hand { cards, .. } => (1..=8).contains(&cards),
            Self::BestTwo | Self::Average | Self::PlayingCard => true,
        }
    }
}

/// The ways of each total once another die is added.
fn with_one_more(so_far: &[u32], die: &[u32]) -> Vec<u32> {
    let mut ways = vec![0; so_far.len() + die.len() - 1];
    for (total, before) in so_far.iter().enumerate() {
        for (face, weight) in die.iter().enumerate() {
            ways[total + face] += before * weight;
        }
    }
    ways
}

/// As a sentence names it: "a d10", "2d6".
impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::PERCENT => f.write_str("percentage dice"),
            Self::Total { dice: 1, sides } => write!(f, "a d{sides}"),
            Self::Total { dice, sides } => write!(f, "{dice}d{sides}"),
            Self::Pool { dice, needs } => write!(f, "{dice}d6 needing {needs}"),
            Self::BestTwo => f.write_str("the best two of 3d6"),
            Self::Average => f.write_str("the average die"),
            Self::PlayingCard => f.write_str("a playing card"),
            Self::Hand { cards, .. } => f.write_str(&counted(cards.into(), "card", "cards")),
        }
    }
}

/// As a save spells it: `d10`, `2d6`, `5d6>=5`, `best-two`, `average`, `card`, `3:reds`.
impl From<Die> for String {
    fn from(die: Die) -> Self {
        match die {
            Die::Total { dice: 1, sides } => format!("d{sides}"),
            Die::Total { dice, sides } => format!("{dice}d{sides}"),
            Die::Pool { dice, needs } => format!("{dice}d6>={needs}"),
            Die::BestTwo => "best-two".into(),
            Die::Average => "average".into(),
            Die::PlayingCard => "card".into(),
            Die::Hand { cards, counting } => format!("{cards}:{}", counting.id()),
        }
    }
}

impl TryFrom<String> for Die {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let handful = || {
            let (dice, kind) = text.split_once('d')?;
            let dice = if dice.is_empty() { 1 } else { dice.parse().ok()? };
            Some(match kind.strip_prefix("6>=") {
                Some(needs) => Self::Pool { dice, needs: needs.parse().ok()? },
                None => Self::Total { dice, sides: kind.parse().ok()? },
            })
        };
        let hand = || {
            let (cards, id) = text.split_once(':')?;
            let counting = Counting::ALL.into_iter().find(|counting| counting.id() == id)?;
            Some(Self::Hand { cards: cards.parse().ok()?, counting })
        };
        let die = match text.as_str() {
            "best-two" => Some(Self::BestTwo),
            "average" => Some(Self::Average),
            "card" => Some(Self::PlayingCard),
            _ => hand().or_else(handful),
        };
        die.filter(|die| die.is_sane()).ok_or("there is no such die")
    }
}
