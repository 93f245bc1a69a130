//! How a game came out, in terms that every game shares, so that two attempts can be compared.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Game;
use super::journal::{Opening, Page};
use crate::board::{EntryKind, Fact, Side};
use crate::is_default;
use crate::rulebook::Title;
use crate::words::counted;

/// From the player's side of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub is_win: bool,
    pub turns: u16,
    /// As the game itself counts them.
    pub losses: u16,
    pub enemy_losses: u16,
    pub rewinds: u32,
    /// In a game that is played for a score.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: Option<u16>,
}

/// A finished challenge, set beside the result that it was to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub ours: Score,
    pub theirs: Score,
}

impl Score {
    /// As it is written in an address: `won-34-1-6-0`, and then any points.
    pub(crate) fn code(self) -> String {
        let Self { turns, losses, enemy_losses, rewinds, .. } = self;
        let outcome = if self.is_win { "won" } else { "lost" };
        let points = self.points.map(|points| format!("-{points}")).unwrap_or_default();
        format!("{outcome}-{turns}-{losses}-{enemy_losses}-{rewinds}{points}")
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let parts: Vec<&str> = code.split('-').collect();
        let [outcome @ ("won" | "lost"), turns, losses, enemy_losses, rewinds, ref rest @ ..] =
            parts[..]
        else {
            return None;
        };
        Some(Self {
            is_win: outcome == "won",
            turns: turns.parse().ok()?,
            losses: losses.parse().ok()?,
            enemy_losses: enemy_losses.parse().ok()?,
            rewinds: rewinds.parse().ok()?,
            points: match rest {
                [] => None,
                [points] => Some(points.parse().ok()?),
                _ => return None,
            },
        })
    }
}

impl Score {
    /// "won in 34 turns, with 1 loss to the enemy’s 6".
    pub fn in_words(self, title: &Title) -> String {
        self.in_brief(&title.words.turns(self.turns.into())) + &self.cost()
    }

    /// ", with 1 loss to the enemy’s 6 and 2 rewinds".
    pub(crate) fn cost(self) -> String {
        let losses = counted(self.losses.into(), "loss", "losses");
        let mut words = format!(", with {losses} to the enemy’s {}", self.enemy_losses);
        if self.rewinds > 0 {
            words += &format!(" and {}", counted(self.rewinds as usize, "rewind", "rewinds"));
        }
        words
    }

    /// "won in 11 bounds", "won in week 5".
    pub(crate) fn in_brief(self, when: &str) -> String {
        let outcome = match self.points {
            Some(points) => format!("scored {points}"),
            None => if self.is_win { "won" } else { "lost" }.into(),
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
            None => "Honours even.".into(),
        }
    }

    /// A quick defeat is no achievement, so defeats are ranked by the harm done to the enemy.
    fn deciding_test(self) -> Option<(Ordering, &'static str)> {
        let Self { ours, theirs } = self;
        let outcome = match ours.points.zip(theirs.points) {
            Some((ours, theirs)) => (ours.cmp(&theirs), "points"),
            None => (ours.is_win.cmp(&theirs.is_win), "the outcome"),
        };
        let losses = (theirs.losses.cmp(&ours.losses), "losses");
        let speed = (theirs.turns.cmp(&ours.turns), "turns taken");
        let harm = (ours.enemy_losses.cmp(&theirs.enemy_losses), "the enemy’s losses");
        let rewinds = (theirs.rewinds.cmp(&ours.rewinds), "rewinds");
        let tests = if ours.is_win {
            [outcome, losses, speed, rewinds]
        } else {
            [outcome, harm, losses, rewinds]
        };
        tests.into_iter().find(|(standing, _)| standing.is_ne())
    }
}

impl Game {
    pub fn losses(&self, side: Side) -> u16 {
        self.setup.title.losses(&self.board, side).lost as u16
    }

    /// How many orders the player gave himself, and how many he left to a bot.
    pub(crate) fn orders_by_hand_and_by_bot(&self) -> (usize, usize) {
        let is_his = |page: &&Page| {
            let first = page.facts.first().and_then(Fact::entry);
            let is_a_ruling =
                first.is_some_and(|it| it.kind == EntryKind::Overruling && it.clash.is_none());
            page.opens == Opening::Order
                && !is_a_ruling
                && page.by.is_none_or(|side| side == self.player())
        };
        let orders = || self.journal.pages.iter().map(|page| &**page).filter(is_his);
        let by_bot = orders().filter(|page| page.by_bot).count();
        let handed_over = self.facts().filter(|&fact| *fact == Fact::LeftToTheBot(self.player()));
        let (his, bots) = self.journal.earlier_orders;
        (
            usize::from(his) + orders().count() - by_bot,
            usize::from(bots) + by_bot + handed_over.count(),
        )
    }

    /// Nothing until the game is over.
    pub fn score(&self) -> Option<Score> {
        let verdict = self.verdict()?;
        Some(Score {
            is_win: verdict.winner == self.player(),
            points: verdict.points,
            turns: self.board.turn(),
            losses: self.losses(self.player()),
            enemy_losses: self.losses(self.player().opponent()),
            rewinds: self.rewinds - if self.is_by_link() { self.opponents_rewinds() } else { 0 },
        })
    }

    /// Something only for a finished game that began with a result to beat.
    pub fn comparison(&self) -> Option<Comparison> {
        Some(Comparison { theirs: self.setup.to_beat?, ours: self.score()? })
    }
}
