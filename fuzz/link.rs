//! Links and addresses, as pasted.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use sandtable::internal::games::TITLES;
use sandtable::internal::storage::Shared;
use sandtable_fuzz::{mutate, play_on, start};

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate(data, size, most, seed)
});

fuzz_target!(|text: &str| {
    match Shared::read(text, TITLES) {
        Ok(Shared::Challenge(setup)) => start(setup),
        Ok(Shared::Position(game) | Shared::WholeGame(game)) => play_on(game),
        Ok(Shared::Move(_)) | Err(_) => {}
    }
});
