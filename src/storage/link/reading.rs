//! The one reader of links, however they were pasted.

use thiserror::Error;

use super::pasted::Pasted;
use super::plan::Plan;
use super::{NEW, PACKED, PackedChallenge, address};
use crate::chance::Seed;
use crate::engine::{Game, Setup};
use crate::rulebook::Title;
use crate::storage::document::{Kind, kind_of, read_document};
use crate::storage::packing::{BadPacking, unpack};
use crate::storage::save::Save;
use crate::storage::{BadAddress, BadSave, MAX_BYTES, MoveDocument, read_address};

/// A forum often shows a shortened link before the real one, so the first few are all tried.
const MOST_TRIES: usize = 3;

/// What a link holds.
#[derive(Clone, Debug)]
pub enum Shared {
    Challenge(Setup),
    Position(Game),
    WholeGame(Game),
    /// A move by link that can be played only on a copy of its match.
    Move(MoveDocument),
}

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadLink {
    #[error("there is no Sandtable link in this text")]
    NotALink,
    #[error("this link is incomplete, or is not a link to a Sandtable game")]
    NoGame,
    #[error("this link is incomplete: part of it was lost or changed on the way")]
    Incomplete,
    #[error(transparent)]
    Address(#[from] BadAddress),
    #[error(transparent)]
    Save(#[from] BadSave),
}

impl Shared {
    /// Finds a link in any text, from a bare `#/g/…` to a quoted mail, and opens it as a
    /// game of one of `titles`.
    pub fn read(text: &str, titles: &[&'static Title]) -> Result<Self, BadLink> {
        if text.len() > MAX_BYTES {
            return Err(BadSave::TooLarge.into());
        }
        let pasted = Pasted::new(text);
        let mut fault =
            if pasted.is_a_bare_address() { BadLink::NoGame } else { BadLink::NotALink };
        let routes = pasted.text.match_indices('#').filter_map(|(at, _)| {
            let route =
                [PACKED, NEW].into_iter().find(|route| pasted.text[at..].starts_with(route));
            route.map(|route| (route, at + route.len()))
        });
        for (route, start) in routes.take(MOST_TRIES) {
            let outcome = match route {
                NEW => address::read(&pasted, start, titles).map(Self::Challenge),
                _ => Self::from_payload(&pasted.text[start..], titles),
            };
            match outcome {
                Err(BadLink::Incomplete) => fault = BadLink::Incomplete,
                outcome => return outcome,
            }
        }
        Err(fault)
    }

    /// Opens what follows `#/g/`.
    fn from_payload(payload: &str, titles: &[&'static Title]) -> Result<Self, BadLink> {
        let document = match unpack(payload) {
            Ok(document) => document,
            Err(BadPacking::Broken) => return Err(BadLink::Incomplete),
            Err(BadPacking::TooLarge) => return Err(BadSave::TooLarge.into()),
        };
        let kind = kind_of(&document)?;
        if kind == Kind::Challenge {
            return Self::from_challenge(read_document(&document, Kind::Challenge)?, titles);
        }
        if kind == Kind::Move {
            let sent: MoveDocument = read_document(&document, Kind::Move)?;
            return Ok(sent.to_game(titles).transpose()?.map_or(Self::Move(sent), Self::WholeGame));
        }
        let save: Save = read_document(&document, Kind::Game)?;
        let holding = if save.pages.is_empty() { Self::Position } else { Self::WholeGame };
        Ok(holding(save.into_game(titles)?))
    }

    fn from_challenge(packed: PackedChallenge, titles: &[&'static Title]) -> Result<Self, BadLink> {
        let setup = Setup {
            table: packed.plan.map(Plan::into_table).transpose()?.or(packed.table),
            scenario: packed.scenario,
            house_rules: packed.house_rules,
            ..read_address(&packed.challenge, Seed::default(), titles)?
        };
        // The table will be drawn before the game is started, so it is checked now.
        setup.ground().map_err(BadSave::from)?;
        setup.check_its_choices().map_err(|fault| BadSave::Damaged(fault.to_string()))?;
        setup.house_rules.check(setup.title).map_err(BadSave::from)?;
        setup.title.rules.start(&setup.options, &setup.house_rules).map_err(BadSave::from)?;
        Ok(Self::Challenge(setup))
    }
}
