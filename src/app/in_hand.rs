//! The game last played on this visit. It is kept in memory too, so that one which could not be
//! saved still reaches its report and replay, and can be exported after a crash.

use std::cell::RefCell;

use sandtable::internal::record::{BadSave, Game, MatchId};

use crate::browser::{fresh_id, now};
use crate::route::Route;
use crate::storage::SHELF;
use crate::widgets::Shared;

#[derive(Clone)]
struct Held {
    game: Shared<Game>,
    /// The revision that was on the shelf when this tab last read or wrote it.
    last_seen: Option<u32>,
}

thread_local! {
    static HELD: RefCell<Option<Held>> = const { RefCell::new(None) };
}

pub fn hold(game: &Shared<Game>, last_seen: Option<u32>) {
    HELD.set(Some(Held { game: game.clone(), last_seen }));
}

pub fn game() -> Option<Shared<Game>> {
    HELD.with_borrow(|held| held.as_ref().map(|held| held.game.clone()))
}

/// The shelf's copy, unless this tab is ahead of it and no other has touched it.
pub fn open(id: MatchId) -> Option<Result<Game, BadSave>> {
    let unsaved = HELD.with_borrow(Clone::clone).filter(|held| {
        held.game.id() == id
            && held.last_seen != Some(held.game.revision())
            && held.last_seen == SHELF.revision(id)
    });
    match unsaved {
        Some(held) => Some(Ok(Game::clone(&held.game))),
        None => SHELF.open(id),
    }
}

/// Plays a game that came from elsewhere, as a save of its own.
pub fn take_up(mut game: Game) {
    // If there is no room for it, the game screen says so.
    SHELF.adopt(&mut game, fresh_id(), now()).ok();
    let id = game.id();
    hold(&Shared::new(game), SHELF.revision(id));
    Route::Play(id).go();
}
