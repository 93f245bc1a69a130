//! Links: a challenge, a position or a whole game, after the `#` so that no server sees it.

mod address;
mod pasted;
mod reading;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use reading::{BadLink, Shared};

use super::document::{FORMAT, write_document};
use super::packing::pack;
use super::save::Save;
use super::{Game, MAX_BYTES, Mode, Score, Setup};
use crate::rules::HouseRules;
use crate::table::{Table, is_default};

const NEW: &str = "#/new/";
const PACKED: &str = "#/g/";

/// A challenge longer than this has its lists of choices shortened.
const LONGEST_ADDRESS: usize = 300;
/// A whole game longer than this travels as a file.
const LONGEST_LINK: usize = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("this game is too long for a link; send its file, or a link to the position")]
pub struct TooLongForALink;

/// A challenge that an address alone cannot carry.
#[derive(Serialize, Deserialize)]
struct PackedChallenge {
    sandtable: u32,
    /// The address.
    challenge: String,
    #[serde(default, skip_serializing_if = "is_default")]
    table: Option<Table>,
    #[serde(default, skip_serializing_if = "is_default")]
    house_rules: HouseRules,
}

impl Setup {
    /// The challenge link. `base` is the address of the page, and any `#…` on it is dropped.
    pub fn link(&self, base: &str) -> String {
        if self.table.is_none() && is_default(&self.house_rules) {
            let plain = link(base, NEW, &self.address());
            let is_too_long = plain.len() > LONGEST_ADDRESS;
            return if is_too_long { link(base, NEW, &self.short_address()) } else { plain };
        }
        let challenge = PackedChallenge {
            sandtable: FORMAT,
            challenge: self.address(),
            table: self.table.clone(),
            house_rules: self.house_rules.clone(),
        };
        link(base, PACKED, &pack(&write_document(&challenge)))
    }
}

impl Game {
    /// The same table and dice from the start. Pass [`Game::score`] to set a result to beat.
    pub fn challenge_link(&self, base: &str, to_beat: Option<Score>) -> String {
        Setup { to_beat, mode: Mode::Screen, has_own_dice: false, ..self.setup.clone() }.link(base)
    }

    /// The game as it stands, secrets and all, with no history.
    pub fn position_link(&self, base: &str) -> String {
        link(base, PACKED, &pack(&self.travelling_light(self.to_position())))
    }

    /// The game and its journal, to replay or carry on.
    pub fn whole_game_link(&self, base: &str) -> Result<String, TooLongForALink> {
        let document = self.travelling_light(self.to_save());
        if document.len() > MAX_BYTES {
            return Err(TooLongForALink);
        }
        let link = link(base, PACKED, &pack(&document));
        if link.len() > LONGEST_LINK { Err(TooLongForALink) } else { Ok(link) }
    }

    /// The document, less a table that the seed can lay again.
    fn travelling_light(&self, mut save: Save) -> String {
        if !save.own_table && save.table == Some(self.setup.generated_table()) {
            save.table = None;
        }
        write_document(&save)
    }
}

fn link(base: &str, route: &str, rest: &str) -> String {
    let page = base.split_once('#').map_or(base, |(page, _)| page);
    format!("{page}{route}{rest}")
}
