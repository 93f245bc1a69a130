//! The rules core of Sandtable: solo miniature wargames with an enemy that plays itself.
//!
//! ```
//! use sandtable::Game;
//!
//! let mut game = Game::new("house-clearing", 7, &[("buildings", "4")])?;
//! while !game.is_over() {
//!     game.play_for_me()?;
//! }
//! let reopened = Game::open(&game.save())?;
//! assert_eq!(reopened.winner(), game.winner());
//! # Ok::<(), sandtable::Error>(())
//! ```

#![warn(clippy::disallowed_methods)]

mod account;
mod arrange;
mod art;
mod board;
mod chance;
mod editing;
mod engine;
mod games;
mod geometry;
mod interaction;
mod lab;
mod landscape;
mod named;
mod pictures;
mod public;
mod referee;
mod report;
mod rulebook;
mod storage;
mod typed;
mod words;

pub use public::{Error, Game};

/// Lets serde leave out a field that holds its default, which keeps links short.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What Sandtable's own binaries, tests and benchmarks use. None of it is promised to stay.
#[doc(hidden)]
pub mod internal {
    macro_rules! share {
        ($($module:ident),*) => {$(
            pub mod $module {
                pub use crate::$module::*;
            }
        )*};
    }
    share!(
        account,
        arrange,
        art,
        board,
        chance,
        editing,
        engine,
        games,
        geometry,
        interaction,
        lab,
        landscape,
        named,
        pictures,
        referee,
        report,
        rulebook,
        storage,
        typed,
        words
    );
}
