//! Playing cards, and hands of them read as one number.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Random;

/// From 1 to 52: ace to king of spades, hearts, diamonds and clubs in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayingCard(pub u8);

impl PlayingCard {
    pub const SUITS: [char; 4] = ['♠', '♥', '♦', '♣'];
    const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

    /// So many different cards from a full pack.
    pub fn deal(count: u8, random: &mut Random) -> Vec<Self> {
        let mut pack: Vec<Self> = (1..=52).map(Self).collect();
        (0..count.min(52)).map(|_| pack.remove(random.index(pack.len()))).collect()
    }

    /// From 1 for an ace to 13 for a king.
    pub fn spots(self) -> u8 {
        self.0.saturating_sub(1) % 13 + 1
    }

    pub fn suit(self) -> char {
        Self::SUITS[usize::from(self.0.saturating_sub(1)) / 13 % 4]
    }

    pub fn is_red(self) -> bool {
        matches!(self.suit(), '♥' | '♦')
    }

    /// A jack, queen or king.
    pub fn is_picture(self) -> bool {
        self.spots() > 10
    }
}

impl fmt::Display for PlayingCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::RANKS[usize::from(self.spots() - 1)], self.suit())
    }
}

/// How a hand is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    Pictures,
    RedPictures,
    Reds,
    /// Three times the red pictures, plus the black. Each colour is counted up to two.
    PicturesByColour,
}

impl Counting {
    pub const ALL: [Self; 4] =
        [Self::Pictures, Self::RedPictures, Self::Reds, Self::PicturesByColour];

    pub fn read(self, hand: &[PlayingCard]) -> u8 {
        let count = |is_red: bool, is_picture: bool| {
            let alike =
                |card: &&PlayingCard| (card.is_red(), card.is_picture()) == (is_red, is_picture);
            hand.iter().filter(alike).count() as u8
        };
        self.face(count(true, true), count(false, true), count(true, false))
    }

    fn face(self, red_pictures: u8, black_pictures: u8, other_reds: u8) -> u8 {
        match self {
            Self::Pictures => red_pictures + black_pictures,
            Self::RedPictures => red_pictures,
            Self::Reds => red_pictures + other_reds,
            Self::PicturesByColour => 3 * red_pictures.min(2) + black_pictures.min(2),
        }
    }

    pub(super) fn highest(self, cards: u8) -> u8 {
        match self {
            Self::Pictures | Self::Reds => cards,
            Self::RedPictures => cards.min(6),
            Self::PicturesByColour => 8,
        }
    }

    /// How many hands of so many cards give each reading, from zero up.
    pub(super) fn ways(self, cards: u8) -> Vec<u32> {
        let mut ways = vec![0; usize::from(self.highest(cards)) + 1];
        for red in 0..=cards.min(6) {
            for black in 0..=(cards - red).min(6) {
                let plain = cards - red - black;
                for other_reds in 0..=plain {
                    let pictures = choose(6, red) * choose(6, black);
                    let others = choose(20, other_reds) * choose(20, plain - other_reds);
                    ways[usize::from(self.face(red, black, other_reds))] += pictures * others;
                }
            }
        }
        ways
    }

    /// As a save spells it.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Pictures => "pictures",
            Self::RedPictures => "red-pictures",
            Self::Reds => "reds",
            Self::PicturesByColour => "colours",
        }
    }

    pub(super) fn question(self) -> &'static str {
        match self {
            Self::Pictures => "how many are J, Q or K?",
            Self::RedPictures => "how many are a red J, Q or K?",
            Self::Reds => "how many are red?",
            Self::PicturesByColour => "how many J, Q or K are red (R) and black (B), up to 2?",
        }
    }
}

fn choose(from: u32, count: u8) -> u32 {
    (0..u32::from(count)).fold(1, |ways, taken| ways * (from - taken) / (taken + 1))
}
