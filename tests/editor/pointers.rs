//! Taps and drags on a table of pieces.

use crate::bench::*;

fn knob(bench: &Bench, grip: Grip) -> (f64, f64) {
    let piece = bench.editor.marks().handled.unwrap();
    let knobs = knobs(&piece, bench.table(), Frame::of(bench.table()));
    knobs.iter().find(|knob| knob.grip == grip).unwrap().at.in_mm()
}

#[test]
fn a_piece_is_moved_resized_and_turned_and_each_step_undoes_and_redoes() {
    let mut bench = Bench::village();
    let mut steps = vec![bench.table().clone()];
    bench.drag((260.0, 310.0), (300.0, 330.0));
    assert_eq!(bench.footprint(0).centre, point((290.0, 320.0)));
    steps.push(bench.table().clone());

    let (x, y) = knob(&bench, Grip::Corner { along: 1, out: 1 });
    bench.carry((x, y), (x + 60.0, y + 20.0));
    assert_eq!(bench.labels(LabelKind::Reading), ["18 × 12 cm, large"]);
    bench.input(Input::Drop);
    assert_eq!(bench.footprint(0).centre, point((320.0, 330.0)));
    steps.push(bench.table().clone());

    // From due north of its centre to due east.
    bench.carry(knob(&bench, Grip::Turn), (420.0, 330.0));
    assert_eq!(bench.labels(LabelKind::Reading), ["90°"]);
    bench.input(Input::Drop);
    assert_eq!(bench.footprint(0).angle, Angle::degrees(90));
    steps.push(bench.table().clone());

    for table in steps.iter().rev().skip(1) {
        bench.act(Action::Undo);
        assert_eq!(&bench.stored().unwrap().table, table);
    }
    for table in &steps[1..] {
        bench.act(Action::Redo);
        assert_eq!(&bench.stored().unwrap().table, table);
    }
    assert!(!bench.editor.desk().draft().can_redo());
}

#[test]
fn a_drag_that_is_called_off_stays_off() {
    for interruption in interruptions() {
        let mut bench = Bench::village();
        bench.carry(FARM, (250.0, 150.0));
        assert!(bench.editor.marks().in_hand.is_some());
        bench.send(interruption);
        bench.input(Input::Drag(mouse((251.0, 150.0))));
        bench.input(Input::Drop);
        bench.assert_unedited();
        assert_eq!(bench.chosen(), Some("Farm"));
    }
}

#[test]
fn a_click_that_wobbles_only_chooses() {
    for (is_finger, wobble) in [(false, 5.0), (true, 10.0)] {
        let mut bench = Bench::village();
        bench.input(Input::Lift(Touch { is_finger, ..mouse(MILL) }));
        bench.input(Input::Drag(Touch { is_finger, ..mouse((600.0 + wobble, 300.0)) }));
        bench.input(Input::Drop);
        bench.assert_unedited();
        assert_eq!(bench.chosen(), Some("Mill"));
    }
}

#[test]
fn a_piece_or_a_handle_put_back_about_where_it_was_makes_no_edit() {
    let mut bench = Bench::village();
    bench.input(Input::Tap(mouse(FARM)));
    let corner = knob(&bench, Grip::Corner { along: 1, out: 1 });
    for (x, y) in [FARM, corner, knob(&bench, Grip::Turn)] {
        bench.carry((x, y), (x + 80.0, y + 40.0));
        assert_ne!(bench.editor.marks().in_hand, Some(house("Farm", FARM)));
        bench.input(Input::Drag(mouse((x + 5.0, y - 3.0))));
        assert_eq!(bench.editor.marks().in_hand, Some(house("Farm", FARM)));
        bench.input(Input::Drop);
        bench.assert_unedited();
    }
    bench.drag(FARM, (259.0, 300.0));
    assert_eq!(bench.footprint(0).centre, point((259.0, 300.0)));
}

#[test]
fn a_key_that_edits_ends_a_drag_first() {
    let mut bench = Bench::village();
    bench.carry(FARM, (250.0, 150.0));
    bench.press("Delete");
    bench.input(Input::Drag(mouse((250.0, 140.0))));
    bench.input(Input::Drop);
    assert_eq!(bench.table().terrain, [house("Mill", MILL)]);
}

#[test]
fn gaps_follow_a_drag_in_the_players_units_and_the_table_is_left_alone() {
    let mut bench = Bench::village();
    assert_eq!(bench.labels(LabelKind::Gap), ["23 cm"]);
    bench.carry(MILL, (480.0, 300.0));
    assert_eq!(bench.labels(LabelKind::Gap), ["11 cm"]);
    assert!(bench.editor.marks().vacated.unwrap().contains(&point((660.0, 350.0))));
    assert_eq!(*bench.table(), two_houses());

    bench.send(Event::CallOff);
    bench.send(Event::Units(Units::Inches));
    assert_eq!(bench.labels(LabelKind::Gap), ["9.1 in"]);
    bench.act(Action::ToggleGaps);
    assert_eq!(bench.editor.marks().gaps, []);
}

#[test]
fn a_piece_in_hand_shows_where_it_would_be_at_fault() {
    let mut bench = Bench::village();
    for (to, ink) in [((560.0, 300.0), Ink::Misplaced), ((280.0, 300.0), Ink::Chosen)] {
        bench.carry(FARM, to);
        let inks: Vec<_> = bench.editor.marks().outlines.iter().map(|it| it.ink).collect();
        assert_eq!(inks, [ink]);
        bench.input(Input::Cancel);
    }
}

#[test]
fn taps_alone_move_a_piece_even_after_a_pinch() {
    let mut bench = Bench::village();
    bench.input(Input::Tap(mouse(FARM)));
    bench.act(Action::Open(SheetKind::Details));
    bench.enter(Entry::PlaceByTap);
    bench.send(Event::CallOff);
    assert_eq!(bench.said(), "Tap where it should go.");
    assert!(!bench.editor.grabs(mouse(MILL)));
    bench.input(Input::Tap(mouse((250.0, 120.0))));
    assert_eq!(bench.footprint(0).centre, point((250.0, 120.0)));

    assert!(bench.editor.grabs(mouse(MILL)));
    bench.input(Input::Tap(mouse((450.0, 500.0))));
    assert_eq!(bench.chosen(), None);
}
