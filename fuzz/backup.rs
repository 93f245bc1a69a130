//! Backups, restored and then looked through.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use sandtable::internal::games::TITLES;
use sandtable::internal::storage::{Backup, MemoryStore, Shelf};
use sandtable_fuzz::{mutate, play_on};

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate(data, size, most, seed)
});

fuzz_target!(|text: &str| {
    let Ok(backup) = Backup::from_json(text, TITLES) else { return };
    let shelf = Shelf::new(MemoryStore::default(), TITLES);
    shelf.restore(&backup);

    shelf.settings();
    shelf.tables();
    shelf.service_record().medals();
    for title in TITLES {
        shelf.rule_sets(title);
    }
    let games = shelf.list().into_iter().filter_map(|listing| shelf.open(listing.id)?.ok());
    games.for_each(play_on);
});
