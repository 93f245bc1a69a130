//! A table with a picture: importing it, tracing over it and scaling it.

use sandtable::internal::geometry::{Ground, PictureId, Position};
use sandtable::internal::pictures::Laid;

use crate::bench::*;

/// With a photo of a bare table of 3 × 2 ft just imported.
fn photographed() -> Bench {
    let mut bench = Bench::village();
    let table = Table { picture: Some(PictureId::of(b"photo")), ..table(Vec::new()) };
    bench.send(Event::Imported(Ok(Laid {
        table,
        remark: "Now trace it.".into(),
        keeps_the_pieces: false,
    })));
    bench
}

fn pick(bench: &mut Bench, kind: TerrainKind) {
    bench.send(Event::Tray(TrayInput::Pressed(kind, (0.0, 0.0))));
    bench.send(Event::Tray(TrayInput::Released));
}

fn draw(bench: &mut Bench, from: (f64, f64), to: (f64, f64)) {
    assert!(bench.editor.grabs(mouse(from)));
    for input in [Input::Lift(mouse(from)), Input::Drag(mouse(to)), Input::Drop] {
        bench.send(Event::Pointer(input));
    }
}

fn pieces(bench: &Bench) -> &[Terrain] {
    &bench.editor.desk().table().terrain
}

#[test]
fn a_drag_traces_a_building_from_corner_to_corner() {
    let mut bench = photographed();
    pick(&mut bench, HOUSE);
    assert_eq!(pieces(&bench), []);
    draw(&mut bench, (320.0, 100.0), (200.0, 190.0));
    assert_eq!(pieces(&bench)[0].footprint, piece(HOUSE, (260.0, 145.0), 120, 90).footprint);
    assert!(pieces(&bench)[0].is_traced);

    // Once it is chosen, a drag on it moves it.
    bench.send(Event::Pointer(Input::Tap(mouse((260.0, 145.0)))));
    draw(&mut bench, (260.0, 145.0), (300.0, 145.0));
    assert_eq!(pieces(&bench).len(), 1);
    assert_eq!(pieces(&bench)[0].footprint.centre, point((300.0, 145.0)));
    bench.send(Event::Act(Action::Choose(None)));
    assert_eq!(bench.editor.marks().outlines[0].ink, Ink::Traced);
}

#[test]
fn walls_that_are_traced_nearly_to_each_other_join() {
    let mut bench = photographed();
    pick(&mut bench, TerrainKind::HighWall);
    draw(&mut bench, (100.0, 100.0), (300.0, 100.0));
    draw(&mut bench, (306.0, 108.0), (300.0, 300.0));
    assert_eq!(pieces(&bench)[1].footprint.centre, point((300.0, 200.0)));
    let ground = Ground::new(bench.editor.desk().table().clone());
    let [inside, outside] = [(250.0, 150.0), (350.0, 50.0)].map(|at| Position::Spot(point(at)));
    assert!(!ground.sight(inside, outside).is_clear());
}

#[test]
fn with_tracing_off_a_piece_from_the_tray_has_its_own_art() {
    let mut bench = photographed();
    bench.send(Event::Act(Action::ToggleTracing));
    assert!(!bench.editor.grabs(mouse((50.0, 50.0))));
    pick(&mut bench, TerrainKind::Tree);
    assert!(!pieces(&bench)[0].is_traced);
}

#[test]
fn a_refusal_changes_nothing_and_an_import_can_be_undone() {
    let mut bench = Bench::village();
    let effects = bench.send(Event::Imported(Err("“a.png” is empty".into())));
    assert_eq!((effects, bench.editor.desk().table()), (Vec::new(), &two_houses()));
    assert_eq!(bench.editor.notice().unwrap().words, "“a.png” is empty.");

    let mut bench = photographed();
    bench.send(Event::Act(Action::Undo));
    assert_eq!((bench.editor.desk().table(), bench.editor.desk().tracing()), (&two_houses(), None));
}

#[test]
fn a_new_size_keeps_every_piece_over_its_place_in_the_picture() {
    let mut bench = photographed();
    draw(&mut bench, (200.0, 100.0), (320.0, 190.0));
    bench.send(Event::Act(Action::Open(SheetKind::Size)));
    for width in ["7 ft", "6 ft"] {
        assert_eq!(bench.editor.desk().table().width, Length::feet(3));
        bench.send(Event::Sheet(Entry::Span(width.into())));
        bench.send(Event::Sheet(Entry::Apply));
    }
    assert_eq!(bench.editor.desk().table().depth, Length::feet(4));
    assert_eq!(pieces(&bench)[0].footprint, piece(HOUSE, (520.0, 290.0), 240, 180).footprint);

    bench.send(Event::Act(Action::Open(SheetKind::Size)));
    bench.send(Event::Sheet(Entry::RemovePicture));
    assert_eq!((bench.editor.desk().table().picture, pieces(&bench)[0].is_traced), (None, false));
}

#[test]
fn the_house_next_door_is_a_second_one_and_a_copy_can_be_seen() {
    let mut bench = photographed();
    pick(&mut bench, HOUSE);
    draw(&mut bench, (200.0, 100.0), (320.0, 190.0));
    draw(&mut bench, (324.0, 194.0), (440.0, 290.0));
    bench.send(Event::Pointer(Input::Tap(mouse((260.0, 145.0)))));
    bench.send(Event::Act(Action::Copy));
    assert_eq!(Vec::from_iter(pieces(&bench).iter().map(|it| it.is_traced)), [true, true, false]);
}

#[test]
fn a_picture_that_is_marked_again_keeps_the_tracing_over_the_same_places() {
    let mut bench = photographed();
    draw(&mut bench, (200.0, 100.0), (320.0, 190.0));
    let picture = Some(PictureId::of(b"better"));
    let table = Table { picture, ..Table::bare(Length::feet(3), Length::feet(4)) };
    bench.send(Event::Imported(Ok(Laid { table, remark: String::new(), keeps_the_pieces: true })));
    assert_eq!(bench.editor.desk().table().picture, picture);
    assert_eq!(pieces(&bench)[0].footprint, piece(HOUSE, (260.0, 290.0), 120, 180).footprint);
}
