//! The shared vocabulary in which every game changes the board.

use serde::{Deserialize, Serialize};

use super::{
    Attack, Counter, Directions, Entry, Figure, FigureId, Marker, Paper, Place, Side, Subject,
};
use crate::geometry::{Angle, Point, Table, Terrain, TerrainId};
use crate::is_default;

/// A face-down pile of cards. Each game numbers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pile(pub u8);

/// A card. Only its game knows what the number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Card(pub u8);

/// A stretch of a long game, such as a week of a campaign, whose turns are counted afresh.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chapter {
    /// "Week 3".
    pub name: String,
    /// The game's last turn before it.
    pub after_turn: u16,
}

impl Chapter {
    /// "Turn 7", or in a chapter "Week 3, turn 2". `word` is what the game calls a turn.
    pub fn turn_name(chapter: Option<&Self>, word: &str, turn: u16) -> String {
        match chapter {
            None if turn == 0 => "Setting up".into(),
            None => format!("{word} {turn}"),
            Some(chapter) if turn <= chapter.after_turn => chapter.name.clone(),
            Some(Self { name, after_turn }) => {
                format!("{name}, {} {}", word.to_ascii_lowercase(), turn - after_turn)
            }
        }
    }
}

/// Something that happened. A fact holds the resulting values, never the order that led to them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    TurnBegan(u16),
    Chapter(Chapter),
    /// The table is cleared and laid afresh. Every figure is then [`Place::Away`].
    Relaid(Box<Table>),
    /// One piece is changed, added at the end of the list, or taken away. If it is taken away the
    /// later ones move up, and all terrain loses its markers and counters.
    Rearranged(TerrainId, Option<Box<Terrain>>),
    Placed(Figure),
    /// A figure takes this name, role, miniature, paint, photo and base. The rest of him stays as it is.
    Altered(Figure),
    Moved {
        figure: FigureId,
        to: Place,
        /// The way he went, where it was measured.
        #[serde(default, skip_serializing_if = "is_default")]
        path: Vec<Point>,
    },
    /// Only at a real table.
    Directed(Directions),
    Faced(FigureId, Angle),
    Removed(FigureId),
    /// A casualty is back in action.
    Restored(FigureId),
    Revealed(FigureId),
    Marked(Subject, Marker),
    Unmarked(Subject, Marker),
    Counted(Subject, Counter, i16),
    /// Cards went into a pile. Which ones is secret; the log says what the players saw.
    Stacked(Pile, Vec<Card>),
    /// Cards came out of a pile, just as secretly.
    Drew(Pile, Vec<Card>),
    /// With no passages, the paper is thrown away.
    Wrote(Paper, Vec<String>),
    /// It comes before the facts that say what it did.
    Attacked(Attack),
    /// The bot is about to give an order for a side whose player has handed it over.
    LeftToTheBot(Side),
    Noted(Entry),
}

impl Fact {
    /// Whether it told the player something new, so that taking it back is a rewind.
    pub fn is_roll_or_reveal(&self) -> bool {
        match self {
            Self::Noted(entry) => {
                entry.throw.is_some() || !entry.cards.is_empty() || !entry.handfuls.is_empty()
            }
            Self::Revealed(_) | Self::Drew(..) => true,
            _ => false,
        }
    }

    pub fn entry(&self) -> Option<&Entry> {
        match self {
            Self::Noted(entry) => Some(entry),
            _ => None,
        }
    }
}
