//! What is known of a game before it is played.

use serde_json::Value;

use super::{
    Accounting, Bot, HouseRules, Impossible, Knob, OptionSpec, Options, RulePage, Started,
};
use crate::board::{Board, Chapter, Losses, Side};
use crate::chance::Seed;
use crate::geometry::{Table, TerrainKind, Units};
use crate::words::counted;

/// A game as it sits on the shelf: one of these is its line in the list of games.
#[derive(Debug)]
pub struct Title {
    pub id: &'static str,
    pub name: &'static str,
    pub blurb: &'static str,
    /// "30 min · Solo".
    pub playing_time: &'static str,
    /// Blue, then red.
    pub sides: [SideName; 2],
    /// The side that a person takes, unless an option called `side` says otherwise.
    pub player: Side,
    pub bots: &'static [Bot],
    pub words: Words,
    pub accounting: &'static Accounting,
    /// Those that its rules are printed in, which stand until the player chooses.
    pub units: Units,
    pub options: &'static [OptionSpec],
    /// The rows that an `OptionKind::ListOf` stands for while it is left as `standard`.
    pub standard_list: fn(&OptionSpec, &Options) -> Vec<&'static str>,
    /// The options that turn on every optional turn limit.
    pub turn_limit: &'static [(&'static str, &'static str)],
    pub tips: &'static [&'static str],
    /// The keys of the options that only `lay_table` reads, so that one's own table ignores them.
    pub table_options: &'static [&'static str],
    /// What the editor offers. A table of hexes is painted instead.
    pub tray: &'static [TerrainKind],
    /// What a kind of terrain does in this game, in a sentence or two.
    pub terrain_effects: fn(TerrainKind) -> String,
    /// Whether the ground hidden by the table's pieces is shaded for the chosen figure.
    pub shades_sight: bool,
    pub lay_table: fn(Seed, &Options) -> Table,
    /// Says what keeps this game from being played on a table.
    pub inspect_table: fn(&Table) -> Result<(), Impossible>,
    pub start: fn(&Options, &HouseRules) -> Started,
    pub resume: fn(&Value, &HouseRules) -> Started,
    /// The game's numbers as JSON, under some house rules.
    pub numbers: fn(&HouseRules) -> Result<Value, Impossible>,
    /// Those of the numbers that a player may change.
    pub knobs: fn(&HouseRules) -> Vec<Knob>,
    /// Sets of house rules that come with the game, each with its name.
    pub rule_sets: fn() -> Vec<(&'static str, HouseRules)>,
    pub rule_page: fn(&HouseRules) -> Result<RulePage, Impossible>,
}

impl Title {
    pub fn side(&self, side: Side) -> &SideName {
        &self.sides[side as usize]
    }

    /// Whether a table is of this game's sort, though it may still need work.
    pub fn suits(&self, table: &Table) -> bool {
        let is_from_the_tray = table.terrain.iter().all(|piece| self.tray.contains(&piece.kind));
        table.hexes.is_some() == self.tray.is_empty()
            && (is_from_the_tray || (self.inspect_table)(table).is_ok())
    }

    pub fn losses(&self, board: &Board, side: Side) -> Losses {
        self.accounting.casualties.losses(board, side)
    }

    /// "Turn 7", "Week 3, turn 2".
    pub fn turn_name(&self, board: &Board) -> String {
        Chapter::turn_name(board.chapter(), self.words.turn, board.turn())
    }
}

impl PartialEq for Title {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Debug)]
pub struct SideName {
    pub id: &'static str,
    pub name: &'static str,
}

/// What a game calls things.
#[derive(Debug)]
pub struct Words {
    /// "Turn", "Bound".
    pub turn: &'static str,
    /// "squad", "force".
    pub force: &'static str,
    /// "village", "jungle".
    pub table: &'static str,
}

impl Words {
    /// "1 turn", "11 bounds".
    pub fn turns(&self, count: usize) -> String {
        let turn = self.turn.to_ascii_lowercase();
        counted(count, &turn, &format!("{turn}s"))
    }
}
