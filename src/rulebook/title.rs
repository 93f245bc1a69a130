//! What is known of a game before it is played.

use std::fmt;
use std::marker::PhantomData;

use super::{
    Accounting, AnyRulebook, Bot, HouseRules, Impossible, OptionSpec, Options, Preset, RulePage,
    Rulebook,
};
use crate::board::{Board, Chapter, Losses, NO_PIECES, Pieces, Side};
use crate::chance::Seed;
use crate::geometry::{Length, Table, TerrainKind, Units};
use crate::words::counted;

/// A game as it sits on the shelf: one of these is its line in the list of games.
pub struct Title {
    pub id: &'static str,
    pub name: &'static str,
    pub blurb: &'static str,
    /// "30 min · Solo".
    pub playing_time: &'static str,
    /// Blue, then red. A person takes Blue, unless an option seats him otherwise.
    pub sides: [SideName; 2],
    pub bots: &'static [Bot],
    /// Where none are enforced, the player moves both sides and the terrain, and names figures as he
    /// places them. Any table will do, and there is nothing to umpire, overrule or play for him.
    pub enforces_rules: bool,
    pub words: Words,
    pub pieces: &'static Pieces,
    pub accounting: &'static Accounting,
    /// Those that its rules are printed in, which stand until the player chooses.
    pub units: Units,
    pub options: &'static [OptionSpec],
    /// One is shown with each of a first game’s orders. A phone has room for about 110 characters.
    pub tips: &'static [&'static str],
    pub other_tips: Option<OtherTips>,
    /// What the editor offers. A table of hexes is painted instead.
    pub tray: &'static [TerrainKind],
    /// How the editor generates a table to order. Without one, the options decide, as for a game.
    pub builder: Option<Builder>,
    /// Whether the ground hidden by the table's pieces is shaded for the chosen figure.
    pub shades_sight: bool,
    pub fallen: Fallen,
    /// One that the home screen offers, and that a single game can march on into.
    pub campaign: Option<Campaign>,
    /// The set-ups that its game of the day takes in turn, if it has one.
    pub dailies: &'static [Preset],
    pub rules: &'static dyn AnyRulebook,
}

/// For a way of playing so different that the usual tips and lesson would mislead.
#[derive(Clone, Copy)]
pub struct OtherTips {
    /// What they are put away under.
    pub id: &'static str,
    pub apply: fn(&Options) -> bool,
    pub tips: &'static [&'static str],
}

#[derive(Clone, Copy, Debug)]
pub struct Campaign {
    pub name: &'static str,
    pub blurb: &'static str,
    pub options: Preset,
    /// For the button on a single game's result.
    pub invitation: &'static str,
}

impl Campaign {
    pub fn is_chosen(&self, options: &Options) -> bool {
        let written = options.written();
        self.options.iter().all(|&(key, value)| written.contains(&(key.into(), value.into())))
    }
}

/// What is done with a casualty's miniature at a real table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallen {
    LaidDown,
    TakenOff,
}

/// Lays a table with so many buildings, or as many as fit, at a width and a depth.
pub type Builder = fn(Seed, usize, Length, Length) -> Table;

impl Title {
    /// The rest of a game's title, once it has given its id, its name and whatever else differs.
    pub const fn of<G: Rulebook>() -> Self {
        Self {
            id: "",
            name: "",
            blurb: "",
            playing_time: "",
            sides: [SideName { id: "blue", name: "Blue" }, SideName { id: "red", name: "Red" }],
            bots: Bot::USUAL,
            enforces_rules: true,
            words: Words::PLAIN,
            pieces: &NO_PIECES,
            accounting: &Accounting::PLAIN,
            units: Units::Centimetres,
            options: &[],
            tips: &[],
            other_tips: None,
            tray: &[],
            builder: None,
            shades_sight: true,
            fallen: Fallen::TakenOff,
            campaign: None,
            dailies: &[],
            rules: &PhantomData::<G>,
        }
    }

    /// With its distances in the article's units.
    pub fn rule_page(&self, house_rules: &HouseRules) -> Result<RulePage, Impossible> {
        self.rules.rule_page(house_rules, self.units)
    }

    /// The tips for a game with these options, and the id that they are put away under.
    pub fn tips_for(&self, options: &Options) -> (&'static str, &'static [&'static str]) {
        let other = self.other_tips.filter(|other| (other.apply)(options));
        other.map_or((self.id, self.tips), |other| (other.id, other.tips))
    }

    pub fn can_be_umpired(&self) -> bool {
        self.enforces_rules
    }

    /// With no rules to share, the same table and dice are no challenge.
    pub fn has_challenges(&self) -> bool {
        self.enforces_rules
    }

    /// Whether its rules provide the figures, so that the player can name them beforehand.
    pub fn has_set_forces(&self) -> bool {
        self.enforces_rules
    }

    pub fn side(&self, side: Side) -> &SideName {
        &self.sides[side as usize]
    }

    /// Whether a table is of this game's sort, though it may still need work.
    pub fn suits(&self, table: &Table) -> bool {
        let is_from_the_tray = table.terrain.iter().all(|piece| self.tray.contains(&piece.kind));
        table.hexes.is_some() == self.tray.is_empty()
            && (is_from_the_tray || self.rules.inspect_table(table).is_ok())
    }

    pub fn losses(&self, board: &Board, side: Side) -> Losses {
        self.accounting.casualties.losses(board, side)
    }

    /// "Turn 7", "Week 3, turn 2".
    pub fn turn_name(&self, board: &Board) -> String {
        Chapter::turn_name(board.chapter(), self.words.turn, board.turn())
    }
}

impl fmt::Debug for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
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
    /// What house rules may add to the game: "weapon", "unit type".
    pub weapon: &'static str,
    /// What it means when a roll draws only blank cards.
    pub blank_draw: &'static str,
}

impl Words {
    pub const PLAIN: Self = Self {
        turn: "Turn",
        force: "force",
        table: "table",
        weapon: "weapon",
        blank_draw: "blank",
    };

    /// "1 turn", "11 bounds".
    pub fn turns(&self, count: usize) -> String {
        let turn = self.turn.to_ascii_lowercase();
        counted(count, &turn, &format!("{turn}s"))
    }
}
