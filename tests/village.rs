//! What every generated village must be, whatever the seed.

use sandtable::internal::chance::*;
use sandtable::internal::geometry::*;
use sandtable::internal::landscape::{piece, village};

fn on_the_usual_table(seed: u64, buildings: usize) -> Table {
    village(Seed(seed), buildings, Length::feet(3), Length::feet(2))
}

/// A village, with the number of buildings asked for and words to find it by.
struct Case {
    table: Table,
    buildings: usize,
    name: String,
}

/// Every number of buildings: many seeds on the usual table, and a few on each of the others.
fn cases() -> impl Iterator<Item = Case> {
    let inches = [(36, 24, 25), (24, 24, 4), (24, 36, 3), (29, 27, 3), (24, 72, 2), (72, 48, 2)];
    inches.into_iter().flat_map(|(width, depth, seeds)| {
        (0..seeds).flat_map(move |seed| {
            (3..=10).map(move |buildings| Case {
                table: village(Seed(seed), buildings, Length::inches(width), Length::inches(depth)),
                buildings,
                name: format!("seed {seed}, {buildings} buildings, {width} × {depth} in"),
            })
        })
    })
}

fn count(table: &Table, kinds: &[TerrainKind]) -> usize {
    table.terrain.iter().filter(|piece| kinds.contains(&piece.kind)).count()
}

fn nearest_neighbour(table: &Table, building: TerrainId) -> Length {
    let others = table.buildings().filter(|&other| other != building);
    others.map(|other| table[building].outline().gap(&table[other].outline())).min().unwrap()
}

#[test]
fn the_buildings_come_first_with_names_of_their_own_and_room_inside() {
    for Case { table, buildings, name } in cases() {
        assert_eq!(table.validate(), Ok(()), "{name}");
        assert_eq!(table.buildings().count(), buildings, "{name}");
        for (index, building) in table.terrain[..buildings].iter().enumerate() {
            assert!(building.is_building() && !building.name.is_empty(), "{name}");
            assert!(table.terrain[..index].iter().all(|b| b.name != building.name), "{name}");
            let Footprint { width, depth, .. } = building.footprint;
            assert!(width.min(depth) >= Length::mm(84), "{name}");
            let outline = building.outline();
            assert!(outline.corners().iter().all(|&at| table.holds(at, Length::mm(35))), "{name}");
        }
    }
}

#[test]
fn neighbours_are_15_to_25_cm_apart_where_that_fits_and_never_under_6() {
    for Case { table, buildings, name } in cases() {
        let is_roomy =
            table.width >= Length::feet(3) && buildings <= 6 || table.width > Length::feet(5);
        let least = Length::cm(if is_roomy { 15 } else { 6 });
        for building in table.buildings() {
            let gap = nearest_neighbour(&table, building);
            assert!(least < gap && gap <= Length::cm(25), "{name}: {gap:?}");
        }
    }
}

#[test]
fn every_door_opens_on_a_lane_that_leads_off_the_table() {
    for Case { table, name, .. } in cases() {
        let lanes = table.terrain.iter().filter(|piece| piece.kind == TerrainKind::Lane);
        let lanes = lanes.map(|lane| lane.outline_grown(Length::mm(1)));
        let (mut joined, mut loose): (Vec<_>, Vec<_>) =
            lanes.partition(|lane| lane.corners().iter().any(|&at| !table.holds(at, Length::ZERO)));
        while let Some(next) = loose.iter().position(|a| joined.iter().any(|b| a.overlaps(b))) {
            joined.push(loose.swap_remove(next));
        }
        for building in table.buildings() {
            let floor = table[building].footprint;
            let doorstep = floor.point(Length::ZERO, floor.depth / 2 + Length::mm(3));
            assert!(joined.iter().any(|lane| lane.contains(doorstep)), "{name}");
        }
    }
}

fn may_overlap(a: &Terrain, b: &Terrain) -> bool {
    use TerrainKind::*;
    match (a.kind, b.kind) {
        (Lane, Lane | Square | Well) | (Square, Well) | (Tree, Tree) => true,
        // A path meets its door.
        (Building(_), Lane) => !a.outline_grown(Length::mm(-8)).overlaps(&b.outline()),
        // Two runs meet at a corner.
        (Wall, Wall) | (Hedge, Hedge) | (Fence, Fence) => {
            a.footprint.spine().from.distance(b.footprint.spine().from) < Length::mm(4)
        }
        _ => false,
    }
}

#[test]
fn nothing_overlaps_that_should_not() {
    for Case { table, name, .. } in cases() {
        let outlines: Vec<_> = table.terrain.iter().map(|piece| (piece, piece.outline())).collect();
        for (index, (later, ours)) in outlines.iter().enumerate() {
            for (earlier, theirs) in &outlines[..index] {
                let is_fine = !ours.overlaps(theirs) || may_overlap(earlier, later);
                assert!(is_fine, "{name}: {earlier:?} and {later:?}");
            }
        }
    }
}

#[test]
fn men_can_come_on_along_the_west_edge() {
    for Case { table, name, .. } in cases() {
        let (width, depth) = (Length::mm(35) - Length::tenths(1), table.depth * 2 / 3);
        let centre = Point::new(width / 2, table.depth / 2);
        let strip = Footprint { centre, width, depth, angle: Angle::default() }.rectangle();
        for piece in table.terrain.iter().filter(|piece| piece.kind.going() != Going::Open) {
            assert!(!piece.outline().overlaps(&strip), "{name}: {piece:?}");
        }
    }
}

#[test]
fn every_building_can_be_reached_from_every_edge_without_climbing() {
    for Case { table, name, .. } in cases().step_by(3) {
        let ground = Ground::new(table);
        for building in ground.table().buildings() {
            for edge in Edge::ALL {
                let from = Position::OffTable(vec![edge].into());
                let route = ground.route(from, Position::In(building), Obstacles::Avoid);
                assert!(route.is_some(), "{name}: {building:?} from {edge:?}");
            }
        }
    }
}

#[test]
fn the_usual_table_has_a_mix_of_buildings_and_enough_cover() {
    use TerrainKind::{Cart, Fence, Hedge, Tree, Wall};
    for seed in 0..100 {
        let table = on_the_usual_table(seed, 6);
        for size in [BuildingSize::Small, BuildingSize::Medium, BuildingSize::Large] {
            assert!(table.buildings().any(|id| table[id].size() == size), "seed {seed}");
        }
        assert!((12..=20).contains(&count(&table, &[Wall, Hedge, Fence, Cart])), "seed {seed}");
        assert!((10..=15).contains(&count(&table, &[Tree])), "seed {seed}");
    }
}

#[test]
fn a_seed_always_gives_the_same_village_and_no_other_seed_does() {
    let villages: Vec<_> = (0..40).map(|seed| on_the_usual_table(seed, 6)).collect();
    for (seed, table) in villages.iter().enumerate() {
        assert_eq!(*table, on_the_usual_table(seed as u64, 6));
        assert!(villages[..seed].iter().all(|other| other.terrain[0] != table.terrain[0]));
    }
    let with_a_square = villages.iter().filter(|table| count(table, &[TerrainKind::Square]) > 0);
    assert!((1..20).contains(&with_a_square.count()));
}

#[test]
fn any_table_takes_any_request() {
    for (width, depth) in [(12, 12), (12, 72), (72, 12), (13, 17), (48, 72)] {
        for (seed, buildings) in (0..).zip([0, 1, 2, 5, 10, 11, usize::MAX]) {
            let table =
                village(Seed(seed), buildings, Length::inches(width), Length::inches(depth));
            assert_eq!(table.validate(), Ok(()), "{buildings} on {width} × {depth} in");
            assert!((buildings.min(1)..=buildings).contains(&table.buildings().count()));
        }
    }
}

#[test]
fn a_piece_from_the_tray_is_valid_and_named_if_it_is_a_building() {
    let mut table = Table::bare(Length::feet(3), Length::feet(2));
    for kind in [TerrainKind::Building(Style::Chapel), TerrainKind::Fence, TerrainKind::Pond] {
        let piece = piece(kind, table.centre(), 7);
        assert_eq!((piece.kind, piece.footprint.centre, piece.look), (kind, table.centre(), 7));
        assert_eq!(piece.name.is_empty(), !piece.is_building());
        table.terrain.push(piece);
    }
    assert_eq!(table.validate(), Ok(()));
}
