//! The after-action report: plain data, set out as blocks, and written as Markdown, BBCode or a map.
//!
//! It is made from the game's replay, so it holds only what the player has seen.

mod bbcode;
mod blocks;
mod forces;
mod luck;
mod map;
mod markdown;
mod picture;
mod story;
mod tracks;
mod wording;

pub use blocks::{Block, Span};
pub use forces::{Fate, Force, Soldier};
pub use luck::{Dice, Histogram, Luck};
pub use picture::picture;
pub use story::{Chapter, Sentence};
pub use tracks::{Fight, Track};

use crate::record::{Comparison, Game, Mode, Score, Setup};
use crate::rules::{OptionKind, OptionSpec, Title, Verdict};
use crate::table::{Board, Seed, Side, is_default};

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub title: &'static Title,
    /// The player's name for the game.
    pub name: Option<String>,
    /// How the game differed from the standard one: "Difficulty: Easy", "House rules".
    pub conditions: Vec<String>,
    /// Later than 1 if the game came from a link to a position.
    pub first_turn: u16,
    /// As it stands, with its secrets wiped.
    pub board: Board,
    /// The player's first.
    pub forces: [Force; 2],
    pub tracks: Vec<Track>,
    pub fights: Vec<Fight>,
    pub story: Vec<Chapter>,
    /// Short phrases on how far the game has got.
    pub progress: Vec<String>,
    pub verdict: Option<Verdict>,
    pub to_beat: Option<Score>,
    pub comparison: Option<Comparison>,
    pub rewinds: u32,
    pub dice: Dice,
    /// Only once the game is over, since it foretells every roll.
    pub seed: Option<Seed>,
}

impl Report {
    pub fn of(game: &Game) -> Self {
        let (setup, replay, player) = (game.setup(), game.replay(), game.player());
        let verdict = game.verdict();
        let board = replay.board_at(replay.events().len());
        let (tracks, fights) = tracks::trace(&replay, player);
        let force = |side: Side| Force::of(side, setup.title, &replay, &board, player);
        Self {
            title: setup.title,
            name: game.name().map(Into::into),
            conditions: conditions(setup),
            first_turn: game.starting_board().turn().max(1),
            forces: [force(player), force(player.opponent())],
            tracks,
            fights,
            story: story::tell(&replay, &board),
            progress: game.scene().progress,
            seed: verdict.is_some().then_some(setup.seed),
            verdict,
            to_beat: setup.to_beat,
            comparison: game.comparison(),
            rewinds: game.rewinds(),
            dice: Dice::of(game.log().filter_map(|entry| entry.throw).collect(), player),
            board,
        }
    }

    pub fn heading(&self) -> &str {
        self.name.as_deref().unwrap_or(self.title.name)
    }
}

fn conditions(setup: &Setup) -> Vec<String> {
    let changed = setup.title.options.iter().filter(|spec| setup.options.get(spec) != spec.default);
    let mut conditions: Vec<String> = changed.filter_map(|spec| option(spec, setup)).collect();
    let others = [
        (setup.table.is_some(), "The player’s own table"),
        (!is_default(&setup.house_rules), "House rules"),
        (setup.mode == Mode::Umpire, "Played with miniatures"),
        (setup.has_own_dice, "The player’s own dice"),
    ];
    conditions.extend(others.iter().filter(|(holds, _)| *holds).map(|(_, words)| (*words).into()));
    conditions
}

fn option(spec: &OptionSpec, setup: &Setup) -> Option<String> {
    let value = match spec.kind {
        // The list of forces shows it better.
        OptionKind::PerFigure(_) | OptionKind::ListOf(_) => return None,
        OptionKind::Switch if setup.options.is_on(spec) => return Some(spec.label.into()),
        OptionKind::Switch | OptionKind::Number { .. } => setup.options.get(spec).into(),
        OptionKind::OneOf(choices) | OptionKind::SomeOf(choices) => {
            let chosen = choices.iter().filter(|(id, _)| setup.options.list(spec).contains(id));
            chosen.map(|(_, label)| *label).collect::<Vec<_>>().join(", ")
        }
    };
    Some(format!("{}: {value}", spec.label))
}

/// Text on one line, with nothing in it that could reorder or break what is round it.
fn on_one_line(text: &str) -> String {
    let is_layout = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(letter, '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_layout, " ")
}

/// The characters that Markdown and SVG both take for markup.
fn entity(letter: char) -> Option<&'static str> {
    match letter {
        '<' => Some("&lt;"),
        '>' => Some("&gt;"),
        '&' => Some("&amp;"),
        _ => None,
    }
}
