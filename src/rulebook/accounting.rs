//! How a game accounts for what happened in it: its casualties, and the words for its story.

use super::Options;
use crate::board::{Board, Card, Casualties, Entry, Fact, Figure, FigureId, Phrase, Side, Subject};
use crate::geometry::TerrainId;
use crate::referee::Seen;

#[derive(Debug)]
pub struct Accounting {
    pub casualties: Casualties,
    /// Blue, then red: "Allied", "German".
    pub adjectives: [&'static str; 2],
    /// What one figure is, and several: "man" and "men".
    pub figure: [&'static str; 2],
    /// Follows a count of losses, in a game where not all who fall are lost: ", dead or captured".
    pub losses_are: &'static str,
    /// "who", or "which".
    pub who: &'static str,
    /// Whether it belongs in a list of forces, as a template does not.
    pub is_listed: fn(&Board, &Figure) -> bool,
    /// What a figure is, for that list.
    pub type_of: fn(&Figure) -> String,

    /// The story's first sentences, from the options and the board as the reader knows it.
    pub opening: fn(&Options, &Board) -> String,
    pub name_of: fn(&Figure, Mention) -> String,
    /// What a story should make of a fact, besides casualties and milestones. The board is the one it led to.
    pub highlight: fn(&Fact, &Board) -> Option<Highlight>,
    /// "hand to hand". Nothing, if that is how most of the fighting is done.
    pub close_combat: Option<&'static str>,
    /// "mauled", in a game where figures are lost some time after the attacks that hurt them.
    pub worn_down: Option<&'static str>,

    /// The side that a card from a pile helps, given the latest log entry before it was drawn.
    pub draw_favours: fn(&Entry, Card) -> Option<Side>,
    /// Whether a side wants the playing cards in its log entries to be high.
    pub high_cards_help: bool,
}

/// Whether a story has named a figure before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    First,
    Later,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Highlight {
    /// "Reed leads the way into the Barn".
    Did { actor: FigureId, verb: &'static str, object: Subject },
    /// "Rifleman A is found in the Barn".
    Befell { figure: FigureId, verb: Phrase, place: Option<TerrainId> },
}

impl Accounting {
    /// For a game that has stated its casualties, and has nothing particular to say.
    pub const PLAIN: Self = Self {
        casualties: Casualties::PLAIN,
        adjectives: ["Blue", "Red"],
        figure: ["man", "men"],
        losses_are: "",
        who: "who",
        is_listed: |_, _| true,
        type_of: |figure| figure.role.to_string(),
        opening: |_, _| String::new(),
        name_of: |figure, _| figure.name.to_string(),
        highlight: |_, _| None,
        close_combat: Some("hand to hand"),
        worn_down: None,
        draw_favours: |_, _| None,
        high_cards_help: false,
    };

    /// Each side's losses, for a verdict: "Allied losses" and "5 of 12".
    pub fn loss_tallies(&self, seen: &Seen) -> [(String, String); 2] {
        Side::BOTH.map(|side| {
            let losses = seen.losses_of(side, &self.casualties);
            let name = format!("{} losses", self.adjectives[side as usize]);
            (name, format!("{} of {}", losses.lost, losses.of))
        })
    }
}
