//! Save files and the pictures in them, through the reader that takes any file.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sandtable::internal::games::TITLES;
use sandtable::internal::report::picture_with;
use sandtable::internal::storage::{Enclosures, Import, Shared, enclosing, write_save};
use sandtable_fuzz::{making, mutator, play_on, random_for};

mutator!(|random| enclosing(write_save(&making::game(random)), &making::album()));

fuzz_target!(|text: &str| {
    if let Ok(Import::Save(game) | Import::Link(Shared::WholeGame(game))) =
        Import::read(text, TITLES)
    {
        picture_with(&game.board_on_show(), &Enclosures::of(text).album);
        play_on(game, &mut random_for(text));
    }
});
