//! Painting a table of hexes.

use sandtable::internal::geometry::{Hex, HexKind, HexMap};

use crate::bench::*;

fn clearing() -> Bench {
    let bare = table(Vec::new());
    let hexes = Some(HexMap::covering(bare.width, bare.depth, HexKind::Open));
    let mut bench = Bench::of("kokoda", Table { hexes, ..bare });
    bench.act(Action::Brush(HexKind::Hut));
    bench
}

fn centre(column: u8, row: u8) -> (f64, f64) {
    Hex { column, row }.centre().in_mm()
}

fn huts(bench: &Bench) -> Vec<(u8, u8)> {
    let map = bench.table().hexes.as_ref().unwrap();
    map.all(HexKind::Hut).map(|hex| (hex.column, hex.row)).collect()
}

#[test]
fn a_quick_stroke_misses_no_hex_and_is_one_edit() {
    let mut bench = clearing();
    bench.drag(centre(2, 1), centre(2, 4));
    assert_eq!(huts(&bench), [(2, 1), (2, 2), (2, 3), (2, 4)]);
    bench.act(Action::Undo);
    assert_eq!(huts(&bench), []);
}

#[test]
fn a_click_that_wobbles_over_an_edge_paints_one_hex() {
    let mut bench = clearing();
    let (x, edge) = (centre(2, 1).0, (centre(2, 1).1 + centre(2, 2).1) / 2.0);
    bench.drag((x, edge - 2.0), (x, edge + 3.0));
    assert_eq!(huts(&bench), [(2, 1)]);
}

#[test]
fn a_stroke_that_is_called_off_stays_off() {
    for interruption in interruptions() {
        let mut bench = clearing();
        bench.carry(centre(2, 1), centre(2, 2));
        assert_eq!(bench.editor.marks().outlines.len(), 1);
        bench.send(interruption);
        bench.input(Input::Drag(mouse(centre(2, 3))));
        bench.input(Input::Drop);
        bench.assert_unedited();
        assert_eq!(bench.editor.marks().outlines, []);
    }
}

#[test]
fn the_keyboard_keeps_its_place_while_the_brush_is_changed() {
    let mut bench = clearing();
    bench.press("Enter");
    bench.assert_unedited();
    bench.press("ArrowDown Enter");
    let [(column, row)] = huts(&bench)[..] else { panic!("one hex is painted") };

    bench.act(Action::Brush(HexKind::Jungle));
    bench.act(Action::Brush(HexKind::Hut));
    bench.hold(key("ArrowDown"), 1);
    bench.press("Enter");
    assert_eq!(huts(&bench), [(column, row), (column, row + 2)]);
}

#[test]
fn hexes_have_no_size_to_change_and_no_pieces_to_list() {
    let mut bench = clearing();
    for kind in [SheetKind::Size, SheetKind::Pieces, SheetKind::Details] {
        bench.act(Action::Open(kind));
        assert_eq!(bench.editor.sheet(), None);
    }
}
