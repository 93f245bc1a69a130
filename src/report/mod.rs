//! The after-action report: plain data, set out as blocks, and written as Markdown, BBCode or a map.
//!
//! It is made from the game's account, so it holds only what its viewer may know.

mod bbcode;
mod blocks;
mod forces;
mod histogram;
mod luck;
mod map;
mod markdown;
mod picture;
mod story;
mod tracks;
mod wear;

pub use blocks::{Block, Span};
pub use forces::{Force, Soldier};
pub use histogram::Histogram;
pub use luck::{Fortune, Luck};
pub use picture::{picture, picture_with};
pub use tracks::{Fight, Track};

use crate::account::Account;
use crate::board::{Chapter, EntryKind, Fact, Side, VisibleBoard};
use crate::chance::Seed;
use crate::engine::{Comparison, Event, Game, Mode, Scenario, Setup};
use crate::is_default;
use crate::rulebook::{OptionKind, OptionSpec, Seats, Title, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub title: &'static Title,
    /// The player's name for the game.
    pub name: Option<String>,
    /// How the game differed from the standard one: "Difficulty: Easy", "House rules".
    pub conditions: Vec<String>,
    pub board: VisibleBoard,
    /// The viewer's first.
    pub forces: [Force; 2],
    pub tracks: Vec<Track>,
    pub fights: Vec<Fight>,
    /// Paragraphs.
    pub story: Vec<Vec<Span>>,
    /// Whether that is a war diary, which the game has written as it went.
    pub is_a_diary: bool,
    /// The notes that the player has written in the log, each with the name of its turn.
    pub remarks: Vec<(String, String)>,
    pub scenario: Option<Scenario>,
    /// Short phrases on how far the game has got.
    pub progress: Vec<String>,
    pub verdict: Option<Verdict>,
    pub to_beat: Option<String>,
    pub comparison: Option<Comparison>,
    pub rewinds: u32,
    pub hints: u32,
    /// How often a player overruled the game.
    pub rulings: usize,
    pub luck: Luck,
    pub histograms: Vec<Histogram>,
    /// Only once the game is over, since it foretells every roll.
    pub seed: Option<Seed>,
}

impl Report {
    /// The report for the game's [audience](Game::audience).
    pub fn of(game: &Game) -> Self {
        let (setup, viewer, verdict) = (game.setup(), game.audience(), game.verdict());
        let account = Account::of(game, viewer);
        let replay = game.replay(viewer);
        let (mut tracks, fights) = tracks::trace(&replay);
        tracks.retain(|track| {
            (setup.title.accounting.is_listed)(&account.board, &account.board[track.figure])
        });
        let diary: Vec<_> = game.diary().collect();
        let name = Some(game.heading()).filter(|&name| name != setup.title.name);
        let name = name.or(game.board().force_name().filter(|_| !diary.is_empty()));
        let first = viewer.near_side();
        let force = |side: Side| Force::of(side, setup.title, &account, verdict.is_some());
        let log = || game.facts().filter_map(Fact::entry).filter(|entry| viewer.may_read(entry));
        Self {
            title: setup.title,
            name: name.map(Into::into),
            conditions: conditions(game),
            forces: [first, first.opponent()].map(force),
            tracks,
            fights,
            story: story::tell(&account, setup, &diary, verdict.as_ref()),
            is_a_diary: !diary.is_empty(),
            remarks: replay
                .events()
                .iter()
                .filter_map(|event| remark(event, setup.title))
                .collect(),
            scenario: setup.scenario.clone(),
            progress: game.scene_on_show().progress,
            seed: verdict.is_some().then_some(setup.seed),
            verdict,
            to_beat: setup.to_beat_in_words(),
            comparison: game.comparison(),
            rewinds: game.rewinds(),
            hints: game.hints(),
            rulings: game.rulings_known_to(viewer),
            luck: Luck::of(game, viewer, first),
            histograms: Histogram::of(log()),
            board: account.board,
        }
    }

    pub fn kind(&self) -> &'static str {
        if self.is_a_diary { "War diary" } else { "After-action report" }
    }

    pub fn heading(&self) -> &str {
        self.name.as_deref().unwrap_or(self.title.name)
    }
}

fn remark(event: &Event, title: &Title) -> Option<(String, String)> {
    let entry = event.entry().filter(|entry| entry.kind == EntryKind::Remark)?;
    Some((
        Chapter::turn_name(event.chapter.as_ref(), title.words.turn, event.turn),
        entry.title.clone(),
    ))
}

fn conditions(game: &Game) -> Vec<String> {
    let setup = game.setup();
    let changed = setup
        .title
        .options
        .iter()
        .filter(|spec| setup.heeds(spec) && !setup.options.is_default(spec));
    // By link, the option that seats the players speaks only to the one who started.
    let is_by_link = Seats::of(setup.title, &setup.options).is_by_link();
    let changed = changed.filter(|spec| !is_by_link || !matches!(spec.kind, OptionKind::Seats(_)));
    let mut conditions: Vec<String> = changed.filter_map(|spec| option(spec, setup)).collect();
    let others = [
        (is_by_link, "Played by link"),
        (setup.table.is_some(), "The player’s own table"),
        (!is_default(&setup.house_rules), "House rules"),
        (setup.mode == Mode::Umpire, "Played with miniatures"),
        (setup.has_own_dice || game.has_entered_throws(), "The player’s own dice"),
    ];
    conditions.extend(others.iter().filter(|(holds, _)| *holds).map(|(_, words)| (*words).into()));
    conditions
}

fn option(spec: &OptionSpec, setup: &Setup) -> Option<String> {
    let value = match spec.kind {
        // The list of forces shows it better.
        OptionKind::PerFigure(..) | OptionKind::ListOf(..) => return None,
        OptionKind::Switch => return Some(spec.label.into()),
        OptionKind::Number { .. } => setup.options.text(spec),
        OptionKind::OneOf(_) | OptionKind::Seats(_) | OptionKind::SomeOf(_) => {
            let (choices, picks) = (spec.choices(), setup.options.picks(spec));
            let chosen = (0..choices.len()).filter(|at| picks.contains(at));
            chosen.map(|at| choices[at].1).collect::<Vec<_>>().join(", ")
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
