//! Which parts a screen cannot do without.

use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{BadSetup, MatchId};
use sandtable::internal::storage::{BadAddress, BadLink, BadSave, Shared as Linked, read_address};

use super::{GAMES, GamePart, Part};
use crate::route::Route;
use crate::storage::shelf;

#[derive(Clone, Copy)]
pub struct Needs(Option<&'static GamePart>);

impl Needs {
    pub const EVERYTHING: Self = Self(None);

    /// An unknown game needs everything, so that the complaint can list those that there are.
    pub fn game(id: &str) -> Self {
        Self(GAMES.iter().find(|game| game.id.eq_ignore_ascii_case(id)))
    }

    /// The way to a first move needs only its own game.
    pub fn of(route: &Route) -> Self {
        if Self::EVERYTHING.are_met() {
            return Self::EVERYTHING;
        }
        let game = match route {
            Route::New(address) | Route::Setup(address) | Route::Lesson(address) => {
                game_at(address)
            }
            Route::Daily => Some(GAMES[0].id.into()),
            Route::Play(id) => game_saved_as(*id),
            Route::Link(_) => game_in_link(&route.href()),
            _ => None,
        };
        game.map_or(Self::EVERYTHING, |id| Self::game(&id))
    }

    pub fn are_met(self) -> bool {
        self.first_missing().is_none()
    }

    pub(super) fn first_missing(self) -> Option<Part> {
        let parts = match self.0 {
            Some(game) => vec![Part::Game(game)],
            None => GAMES.iter().map(Part::Game).chain([Part::Extras]).collect(),
        };
        parts.into_iter().find(|part| !part.has_arrived())
    }
}

// A reader that is given no titles names the game that it wanted.

fn game_at(address: &str) -> Option<String> {
    wanted_by(read_address(address, Seed::default(), &[]).err()?)
}

fn game_in_link(link: &str) -> Option<String> {
    match Linked::read(link, &[]).err()? {
        BadLink::Save(BadSave::UnknownGame(id)) => Some(id),
        BadLink::Address(fault) => wanted_by(fault),
        _ => None,
    }
}

fn wanted_by(fault: BadAddress) -> Option<String> {
    match fault {
        BadAddress::Setup(BadSetup::UnknownGame { id, .. }) => Some(id),
        _ => None,
    }
}

fn game_saved_as(id: MatchId) -> Option<String> {
    let listing = shelf().list().into_iter().find(|listing| listing.id == id)?;
    Some(listing.summary?.game)
}
