//! Save files, through the reader that takes any file.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use sandtable::internal::games::TITLES;
use sandtable::internal::storage::Import;
use sandtable_fuzz::{mutate, play_on};

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate(data, size, most, seed)
});

fuzz_target!(|text: &str| {
    if let Ok(Import::Save(game)) = Import::read(text, TITLES) {
        play_on(game);
    }
});
