//! Universal VTT files. Whatever is accepted must be a table that can be measured on.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sandtable::internal::geometry::{Ground, Point, Position};
use sandtable::internal::pictures::Map;
use sandtable_fuzz::mutator;

mutator!(|_| include_str!("../tests/pictures/guardroom.uvtt").into());

fuzz_target!(|bytes: &[u8]| {
    Map::is_meant("map", bytes);
    let Ok(map) = Map::read(bytes) else { return };
    let table = map.laid(None).table;
    assert_eq!(table.validate(), Ok(()));
    let corners = [Point::default(), Point::new(table.width, table.depth)].map(Position::Spot);
    Ground::new(table).sight(corners[0], corners[1]);
});
