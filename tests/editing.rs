//! The editing model: drafts, their history, handles, picking, free spots and gaps.

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::editing::{
    self, Adjustment, Deed, Draft, Drag, Grip, Measure, Refusal, Region, Strays,
};
use sandtable::internal::geometry::{
    Angle, Ground, Hex, HexKind, HexMap, Length, Point, Style, Table, Terrain, TerrainId,
    TerrainKind, Units,
};
use sandtable::internal::landscape::{self, VILLAGE_KINDS as KINDS};

const BARN: TerrainKind = TerrainKind::Building(Style::Barn);
/// A fingertip on a phone that shows the whole table.
const FINGER: Length = Length::mm(55);

fn piece(kind: TerrainKind, x: f64, y: f64) -> Terrain {
    landscape::piece(kind, Point::from_mm(x, y), 0)
}

fn table(terrain: Vec<Terrain>) -> Table {
    Table { terrain, ..Table::bare(Length::feet(3), Length::feet(2)) }
}

fn village(seed: u64) -> Table {
    landscape::village(Seed(seed), 6, Length::feet(3), Length::feet(2))
}

fn dragged(table: &Table, grip: Grip, (dx, dy): (f64, f64)) -> Terrain {
    let piece = &table.terrain[0];
    let handles = editing::handles(piece, table, Length::mm(16));
    let from = handles.iter().find(|handle| handle.grip == grip).unwrap().at;
    let to = Point::from_mm(from.x.in_mm() + dx, from.y.in_mm() + dy);
    let footprint = Drag { grip, from, reach: Length::mm(16) }.footprint(piece, to, table);
    Terrain { footprint, ..piece.clone() }
}

#[test]
fn a_stroke_of_hexes_is_one_edit() {
    let blank = Table {
        hexes: Some(HexMap::filled(4, 3, HexKind::Open)),
        ..Table::bare(Length::feet(1), Length::feet(1))
    };
    let mut draft = Draft::new(blank.clone());
    let stroke = [Hex { column: 0, row: 1 }, Hex { column: 2, row: 2 }, Hex { column: 9, row: 9 }];
    draft.paint(&stroke, HexKind::Hut).unwrap();
    let huts =
        draft.table().hexes.iter().flat_map(HexMap::iter).filter(|(_, kind)| *kind == HexKind::Hut);
    assert_eq!(huts.map(|(hex, _)| hex).collect::<Vec<_>>(), stroke[..2]);
    assert_eq!(draft.table().cleared(), blank);
    assert_eq!((draft.undo(), draft.table()), (Some(Deed::Paint), &blank));
}

#[test]
fn any_run_of_edits_keeps_the_table_valid_and_can_be_undone_and_redone() {
    for seed in 0..20 {
        let random = &mut Random::new(Seed(seed), Stream::Layout);
        let mut draft = Draft::new(village(seed));
        for _ in 0..150 {
            edit_at_random(&mut draft, random);
            assert_eq!(draft.table().validate(), Ok(()));
        }
        let last = draft.table().clone();
        while draft.undo().is_some() {}
        assert_eq!(draft.table(), &village(seed));
        while draft.redo().is_some() {}
        assert_eq!(draft.table(), &last);
    }
}

fn edit_at_random(draft: &mut Draft, random: &mut Random) {
    let anywhere = |random: &mut Random| (random.between(-9e3, 9e3), random.between(-9e3, 9e3));
    draft.choose(random.pick(&draft.in_order()).copied());
    let step = Length::mm(random.within(-900..=900));
    let (x, y) = anywhere(random);
    let outcome = match (random.below(8), draft.chosen_piece().cloned()) {
        (0, _) | (_, None) => draft.add(piece(*random.pick(&KINDS).unwrap(), x, y)),
        (1, _) => draft.delete(),
        (2, _) => {
            let [width, depth] = [6, 4].map(|most| Length::feet(random.within(1..=most)));
            draft.resize(width, depth, Strays::MoveIn)
        }
        (3..=5, Some(piece)) => {
            let handle = *random.pick(&editing::handles(&piece, draft.table(), FINGER)).unwrap();
            let drag = Drag { grip: handle.grip, from: handle.at, reach: FINGER };
            let footprint = drag.footprint(&piece, Point::from_mm(x, y), draft.table());
            draft.revise(Deed::Resize, Terrain { footprint, ..piece })
        }
        (_, Some(piece)) => {
            let move_by = Adjustment::Move(Angle::degrees(random.within(0..=359)), step);
            let choices = [move_by, Adjustment::Grow(step / 10), Adjustment::Deepen(step)];
            let adjusted = random.pick(&choices).unwrap().applied_to(&piece, draft.table());
            draft.revise(Deed::Move, adjusted)
        }
    };
    assert_eq!(outcome, Ok(()));
}

#[test]
fn the_limits_are_exact_and_a_refusal_changes_nothing() {
    let mut draft = Draft::new(table(vec![piece(TerrainKind::Tree, 99.0, 99.0); 499]));
    assert_eq!(draft.add(piece(BARN, 300.0, 300.0)), Ok(()));
    assert_eq!(draft.add(piece(BARN, 600.0, 300.0)), Err(Refusal::Full));

    let named = |letters| Terrain { name: "李".repeat(letters), ..piece(BARN, 300.0, 300.0) };
    assert_eq!(draft.revise(Deed::Revise, named(40)), Ok(()));
    assert_eq!(draft.revise(Deed::Revise, named(41)), Err(Refusal::NameTooLong(41)));
    assert!(draft.resize(Length::feet(5), Length::feet(5), Strays::Delete).is_err());
    assert_eq!((draft.table().terrain.len(), draft.chosen_piece()), (500, Some(&named(40))));
}

#[test]
fn a_building_always_has_a_name_and_a_new_one_has_its_own() {
    let named = |name: &str| Terrain { name: name.into(), ..piece(BARN, 300.0, 300.0) };
    let mut draft = Draft::new(table(vec![named("")]));
    let long = "x".repeat(40);
    for name in ["Barn", "Barn 2", " \u{200b} ", &long, &long] {
        draft.add(named(name)).unwrap();
    }
    let names: Vec<_> = draft.table().terrain.iter().map(|piece| piece.name.as_str()).collect();
    assert_eq!(names, ["Barn", "Barn 2", "Barn 3", "Barn 4", &long, &format!("{} 2", &long[2..])]);
}

#[test]
fn a_piece_cannot_take_anothers_name_but_stored_twins_can_still_be_edited() {
    let named = |name: &str, x| Terrain { name: name.into(), ..piece(BARN, x, 300.0) };
    let twins = vec![named("Red Lion", 150.0), named("Red Lion", 400.0), named("Mill", 700.0)];
    let mut draft = Draft::new(table(twins));
    draft.choose(Some(TerrainId(2)));
    for name in ["Red Lion", " red  LION", "RedLion", "The Red Lion"] {
        let refusal = Refusal::NameTaken("Red Lion".into());
        assert_eq!(draft.revise(Deed::Revise, named(name, 700.0)), Err(refusal));
    }
    assert_eq!(draft.revise(Deed::Revise, named("MILL", 700.0)), Ok(()));
    draft.choose(Some(TerrainId(1)));
    assert_eq!(draft.revise(Deed::Move, named("Red Lion", 420.0)), Ok(()));
    draft.add(named("mill", 550.0)).unwrap();
    assert_eq!(draft.chosen_piece().unwrap().name, "mill 2");
}

#[test]
fn a_name_gets_the_only_if_it_wants_it() {
    let title = |name: &str| Terrain { name: name.into(), ..piece(BARN, 300.0, 300.0) }.title();
    let common =
        "Barn|old mill|Town Hall|Theatre|Stable|North barn|Château|église|2nd house|Lean-to";
    for name in common.split('|') {
        assert_eq!(title(name), format!("the {name}"));
    }
    let proper = "Pete's farm|Pete’s farm|Jones' place|St Mary's|St. Mary|St-Lô station|\
        The Red Lion|the ruin|THE KEEP|my shed|House 3|Block B|A|7|No. 4|No.4|#4|10 Rue Haute|\
        Château d'If|Café Gondrée|La Haye Sainte|L’Auberge|李家";
    for name in proper.split('|') {
        assert_eq!(title(name), name);
    }
}

#[test]
fn a_smaller_table_moves_or_deletes_exactly_the_pieces_it_counted() {
    let (before, side) = (village(3), Length::feet(2));
    for (fate, share_lost) in [(Strays::MoveIn, 0), (Strays::Delete, 1)] {
        let mut draft = Draft::new(before.clone());
        let strays = draft.strays(side, side);
        draft.resize(side, side, fate).unwrap();
        let after = &draft.table().terrain;
        let untouched = after.iter().filter(|piece| before.terrain.contains(piece)).count();
        assert!(strays > 0);
        assert_eq!(untouched, before.terrain.len() - strays);
        assert_eq!(after.len(), before.terrain.len() - strays * share_lost);
    }
}

#[test]
fn a_corner_resizes_about_the_opposite_corner() {
    let mut table = table(vec![piece(BARN, 300.0, 300.0)]);
    table.terrain[0].footprint.angle = Angle::degrees(90);
    let barn = dragged(&table, Grip::Corner { along: 1, out: 1 }, (-20.0, 40.0));
    assert_eq!((barn.footprint.width, barn.footprint.depth), (Length::mm(192), Length::mm(128)));
    assert_eq!(barn.outline().corners()[0], table.terrain[0].outline().corners()[0]);
}

#[test]
fn a_wall_swings_about_its_other_end_and_joins_a_hedge() {
    let table = table(vec![
        piece(TerrainKind::Wall, 300.0, 300.0),
        piece(TerrainKind::Hedge, 400.0, 100.0),
    ]);
    let wall = dragged(&table, Grip::End { along: -1 }, (103.0, -196.0)).footprint.spine();
    assert_eq!((wall.from, wall.to), (Point::from_mm(350.0, 100.0), Point::from_mm(350.0, 300.0)));
}

#[test]
fn a_finger_can_take_any_piece_by_its_middle_and_by_each_handle() {
    for kind in KINDS {
        let ground = Ground::new(table(vec![piece(kind, 400.0, 300.0)]));
        let grip = |at| editing::grip_at(&ground, Some(TerrainId(0)), at, FINGER).unwrap().1;
        assert_eq!(grip(Point::from_mm(400.0, 300.0)), Grip::Body, "{kind:?}");
        for handle in editing::handles(&ground.table().terrain[0], ground.table(), FINGER) {
            assert_eq!(grip(handle.at), handle.grip, "{kind:?}");
        }
    }
}

#[test]
fn a_press_picks_what_stands_on_a_field_and_the_field_beside_it() {
    let pieces = [TerrainKind::Fence, TerrainKind::Field].map(|kind| piece(kind, 300.0, 300.0));
    let ground = Ground::new(table(pieces.into()));
    let picked = |y| editing::piece_at(&ground, Point::from_mm(300.0, y), FINGER).map(|id| id.0);
    assert_eq!([310.0, 335.0, 390.0, 500.0].map(picked), [Some(0), Some(1), Some(1), None]);
}

#[test]
fn buildings_added_at_free_spots_are_not_misplaced() {
    let mut table = village(5);
    for _ in 0..3 {
        let (mut barn, region) = (piece(BARN, 0.0, 0.0), Region::whole(&table));
        let ground = Ground::new(table.clone());
        barn.footprint.centre = editing::free_spot(&ground, &barn, region, region.middle());
        assert!(!ground.would_misplace(&barn, None));
        table.terrain.push(barn);
    }
    assert_eq!(Ground::new(table).misplaced_buildings(), []);
}

#[test]
fn gaps_join_neighbours_only() {
    let row = [100.0, 352.0, 704.0].map(|x| piece(BARN, x, 300.0));
    let gaps = editing::gaps(row.iter(), Point::default());
    let lengths: Vec<_> = gaps.iter().map(|gap| gap.length).collect();
    assert_eq!(lengths, [Length::cm(10), Length::cm(20)]);
}

#[test]
fn every_building_in_a_heap_is_pointed_at_without_a_report_for_each_pair() {
    let troubles = Ground::new(table(vec![piece(BARN, 300.0, 300.0); 500])).troubles();
    assert_eq!(troubles.len(), 499);
    let is_named = |id| troubles.iter().any(|trouble| trouble.pieces.contains(&TerrainId(id)));
    assert!((0..500).all(is_named));
}

#[test]
fn details_are_read_as_typed_and_a_refusal_names_its_field() {
    let table = table(vec![piece(BARN, 300.0, 300.0)]);
    let mut barn = table.terrain[0].clone();
    let mut set = |measure: Measure, typed: &str| {
        measure.set(&mut barn, typed, &table, Units::Centimetres).map_err(|bad| bad.to_string())
    };
    for (measure, typed) in Measure::ALL.into_iter().zip(["4½ in", "0.3m", "-45°", "1'", "20,5"])
    {
        assert_eq!(set(measure, typed), Ok(()));
    }
    for (measure, typed, refusal) in [
        (Measure::Width, "80", "“Width” must be from 5 cm to 50 cm"),
        (Measure::FromNorth, "3 ft", "“From north” must be from 0 cm to 60.9 cm"),
        (Measure::Angle, "left", "“Turned”: “left” is not a number"),
    ] {
        assert_eq!(set(measure, typed), Err(refusal.into()));
    }
    let footprint = barn.footprint;
    assert_eq!((footprint.width, footprint.depth), (Length::tenths(1143), Length::cm(30)));
    assert_eq!(footprint.centre, Point::new(Length::feet(1), Length::mm(205)));
    assert_eq!(footprint.angle, Angle::degrees(315));
}

#[test]
fn a_village_with_fewer_buildings_than_were_asked_for_says_so() {
    let cramped = landscape::village(Seed(1), 12, Length::feet(1), Length::feet(1));
    let built = cramped.buildings().count();
    let words = editing::shortfall(&cramped, 12).unwrap();
    assert!(words.starts_with(&format!("1 × 1 ft has room for only {built} of the 12")), "{words}");
    assert_eq!(editing::shortfall(&village(1), 6), None);
}
