//! How a game came out, in terms that every game shares, so that two attempts can be compared.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::is_default;
use crate::rulebook::Title;
use crate::words::{counted, listed};

/// From the player's side of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub is_win: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_drawn: bool,
    pub turns: u16,
    /// As the game itself counts them.
    pub losses: u16,
    pub enemy_losses: u16,
    pub rewinds: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: u32,
    /// In a game that is played for a score.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: Option<u16>,
}

/// A finished challenge, set beside the result that it was to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub ours: Score,
    pub theirs: Score,
    /// Whether theirs was made under earlier rules, so that neither is the better.
    pub is_across_rules: bool,
}

impl Score {
    /// "won in 34 turns, with 1 loss to the enemy’s 6".
    pub fn in_words(self, title: &Title) -> String {
        self.in_brief(&title.words.turns(self.turns.into())) + &self.cost()
    }

    /// ", with 1 loss to the enemy’s 6, 2 rewinds and 1 hint".
    pub(crate) fn cost(self) -> String {
        let losses = counted(self.losses.into(), "loss", "losses");
        let losses = format!("{losses} to the enemy’s {}", self.enemy_losses);
        format!(", with {}", listed(&[vec![losses], self.help()].concat(), "and"))
    }

    /// "2 rewinds" and "1 hint", so far as there were any.
    pub fn help(self) -> Vec<String> {
        let help = [(self.rewinds, "rewind", "rewinds"), (self.hints, "hint", "hints")];
        let had = help.into_iter().filter(|&(count, ..)| count > 0);
        had.map(|(count, one, many)| counted(count as usize, one, many)).collect()
    }

    pub fn outcome(self) -> &'static str {
        match self {
            Self { is_drawn: true, .. } => "drew",
            Self { is_win: true, .. } => "won",
            _ => "lost",
        }
    }

    /// "won in 11 bounds", "won in week 5".
    pub(crate) fn in_brief(self, when: &str) -> String {
        let outcome = match self.points {
            Some(points) => format!("scored {points}"),
            None => self.outcome().into(),
        };
        format!("{outcome} in {when}")
    }
}

impl Comparison {
    /// `Greater` if ours is the better result.
    pub fn standing(self) -> Ordering {
        self.deciding_test().map_or(Ordering::Equal, |(standing, _)| standing)
    }

    /// "Challenge beaten, on losses."
    pub fn headline(self) -> String {
        match self.deciding_test() {
            Some((Ordering::Greater, test)) => format!("Challenge beaten, on {test}."),
            Some((_, test)) => format!("The challenge stands, on {test}."),
            None if self.is_across_rules => "This challenge was set under earlier rules.".into(),
            None => "Honours even.".into(),
        }
    }

    /// A quick defeat is no achievement, so defeats are ranked by the harm done to the enemy.
    fn deciding_test(self) -> Option<(Ordering, &'static str)> {
        let Self { ours, theirs, is_across_rules: false } = self else { return None };
        let outcome = match ours.points.zip(theirs.points) {
            Some((ours, theirs)) => (ours.cmp(&theirs), "points"),
            None => (ours.is_win.cmp(&theirs.is_win), "the outcome"),
        };
        let losses = (theirs.losses.cmp(&ours.losses), "losses");
        let speed = (theirs.turns.cmp(&ours.turns), "turns taken");
        let harm = (ours.enemy_losses.cmp(&theirs.enemy_losses), "the enemy’s losses");
        let rewinds = (theirs.rewinds.cmp(&ours.rewinds), "rewinds");
        let hints = (theirs.hints.cmp(&ours.hints), "hints");
        let tests = if ours.is_win {
            [outcome, losses, speed, rewinds, hints]
        } else {
            [outcome, harm, losses, rewinds, hints]
        };
        tests.into_iter().find(|(standing, _)| standing.is_ne())
    }
}
