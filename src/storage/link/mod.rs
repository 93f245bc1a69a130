//! Links: a challenge, a position or a whole game, after the `#` so that no server sees it.

mod address;
mod pasted;
mod plan;
mod reading;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use reading::{BadLink, Shared};

use self::plan::Plan;
use super::address::{short_address, write_address};
use super::document::{FORMAT, write_document};
use super::packing::pack;
use super::save::Save;
use super::{MAX_BYTES, MoveDocument};
use crate::engine::{Game, Mode, Scenario, Score, Setup};
use crate::geometry::Table;
use crate::is_default;
use crate::rulebook::HouseRules;

const NEW: &str = "#/new/";
const PACKED: &str = "#/g/";

/// A challenge longer than this has its lists of choices shortened.
const LONGEST_ADDRESS: usize = 300;
/// A whole game longer than this travels as a file.
const LONGEST_LINK: usize = 30_000;
/// A message of 2,000 characters holds a move this long, and a few words.
const LONGEST_MOVE: usize = 1800;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("this game is too long for a link; send its file, or a link to the position")]
pub struct TooLongForALink;

/// Why a game is not offered as a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NoChallenge {
    #[error("this game has no challenges, since the app enforces none of its rules")]
    NoRules,
    #[error(
        "a challenge would show where hidden men began, so a match by link gives none until it is over"
    )]
    MatchUnderWay,
}

/// A challenge that an address alone cannot carry.
#[derive(Serialize, Deserialize)]
struct PackedChallenge {
    sandtable: u32,
    /// The address.
    challenge: String,
    /// As format 1 wrote it.
    #[serde(default, skip_serializing)]
    table: Option<Table>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plan: Option<Plan>,
    #[serde(default, skip_serializing_if = "is_default")]
    scenario: Option<Scenario>,
    #[serde(default, skip_serializing_if = "is_default")]
    house_rules: HouseRules,
}

/// The challenge link. `base` is the address of the page, and any `#…` on it is dropped.
pub fn setup_link(setup: &Setup, base: &str) -> String {
    if setup.table.is_none() && setup.scenario.is_none() && is_default(&setup.house_rules) {
        let plain = link(base, NEW, &write_address(setup));
        let is_too_long = plain.len() > LONGEST_ADDRESS;
        return if is_too_long { link(base, NEW, &short_address(setup)) } else { plain };
    }
    let challenge = PackedChallenge {
        sandtable: FORMAT,
        challenge: write_address(setup),
        table: None,
        plan: setup.table.as_ref().map(Plan::of),
        scenario: setup.scenario.clone(),
        house_rules: setup.house_rules.clone(),
    };
    packed_link(base, &write_document(&challenge))
}

/// To be asked before a game's challenge is shown to anyone.
pub fn check_challenge(game: &Game) -> Result<(), NoChallenge> {
    if !game.setup().title.has_challenges() {
        Err(NoChallenge::NoRules)
    } else if game.is_by_link() && game.verdict().is_none() {
        Err(NoChallenge::MatchUnderWay)
    } else {
        Ok(())
    }
}

/// The same table and dice from the start. Pass [`Game::score`] to set a result to beat, which is
/// left out unless it is [fair](Game::sets_a_fair_challenge).
pub fn challenge_link(game: &Game, base: &str, to_beat: Option<Score>) -> String {
    setup_link(&challenge_of(game, to_beat), base)
}

pub fn challenge_of(game: &Game, to_beat: Option<Score>) -> Setup {
    let to_beat = to_beat.filter(|_| game.sets_a_fair_challenge());
    let to_beat_is_old = to_beat.is_some() && game.began_under_earlier_rules();
    Setup { to_beat, to_beat_is_old, mode: Mode::Screen, has_own_dice: false, ..game.own_setup() }
}

/// The game as it stands, secrets and all, with no history.
pub fn position_link(game: &Game, base: &str) -> String {
    packed_link(base, &write_for_a_link(game, Save::of_position(&game.as_sent())))
}

/// A move by link, in the fullest form that fits a message: the position and the facts, which
/// open anywhere under any rules; the position and the orders; or the orders alone.
pub fn move_link(game: &Game, base: &str) -> String {
    let with_facts = position_link(game, base);
    let Some(mut made) =
        (with_facts.len() > LONGEST_MOVE).then(|| MoveDocument::of(game)).flatten()
    else {
        return with_facts;
    };
    made.position.iter_mut().for_each(|position| drop_generated_table(game, position));
    let with_orders = packed_link(base, &write_document(&made));
    if with_orders.len() <= LONGEST_MOVE || !game.has_opponent_joined() {
        return with_orders;
    }
    made.position = None;
    packed_link(base, &write_document(&made))
}

/// The game and its journal, to replay or carry on.
pub fn whole_game_link(game: &Game, base: &str) -> Result<String, TooLongForALink> {
    let document = write_for_a_link(game, Save::of(&game.as_sent()));
    if document.len() > MAX_BYTES {
        return Err(TooLongForALink);
    }
    let link = packed_link(base, &document);
    if link.len() > LONGEST_LINK { Err(TooLongForALink) } else { Ok(link) }
}

fn write_for_a_link(game: &Game, mut save: Save) -> String {
    drop_generated_table(game, &mut save);
    write_document(&save)
}

/// The seed can lay it again.
fn drop_generated_table(game: &Game, save: &mut Save) {
    if !save.own_table && save.table == Some(game.setup().generated_table()) {
        save.table = None;
    }
}

impl Shared {
    /// A link to just what was read, however long, and on whichever side it was.
    pub fn link(&self, base: &str) -> String {
        let document = match self {
            Self::Challenge(setup) => return setup_link(setup, base),
            Self::Position(game) => write_for_a_link(game, Save::of_position(game)),
            Self::WholeGame(game) => write_for_a_link(game, Save::of(game)),
            Self::Move(sent) => write_document(sent),
        };
        packed_link(base, &document)
    }
}

fn packed_link(base: &str, document: &str) -> String {
    link(base, PACKED, &pack(document))
}

fn link(base: &str, route: &str, rest: &str) -> String {
    let page = base.split_once('#').map_or(base, |(page, _)| page);
    format!("{page}{route}{rest}")
}
