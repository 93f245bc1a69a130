//! Universal VTT files. Whatever is accepted must be a table that can be measured on.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use sandtable::internal::geometry::{Ground, Point, Position};
use sandtable::internal::pictures::Map;
use sandtable_fuzz::mutate;

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate(data, size, most, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let Ok(map) = Map::read(bytes) else { return };
    let table = map.laid(None).table;
    assert_eq!(table.validate(), Ok(()));
    let corners = [Point::default(), Point::new(table.width, table.depth)].map(Position::Spot);
    Ground::new(table).sight(corners[0], corners[1]);
});
