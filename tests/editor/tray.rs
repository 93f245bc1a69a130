//! Adding pieces.

use sandtable::internal::art::RIM;
use sandtable::internal::interaction::Bounds;

use crate::bench::*;

const IN_THE_TRAY: (f64, f64) = (100.0, 900.0);

/// One pixel to the millimetre, with the table's own top left at the window's.
fn show(bench: &mut Bench, (across, down): (f64, f64), stage_right: f64) {
    let world = Bounds { left: -RIM, top: -RIM, right: across + RIM, bottom: down + RIM };
    bench.send(Event::Measured(Viewport { world, stage: Bounds { right: stage_right, ..world } }));
}

fn carrying(table: Table, to: (f64, f64)) -> Bench {
    let mut bench = Bench::with(table);
    show(&mut bench, (914.4, 609.6), 1000.0);
    bench.send(Event::Tray(TrayInput::Pressed(HOUSE, IN_THE_TRAY)));
    bench.send(Event::Tray(TrayInput::Moved(to)));
    bench
}

#[test]
fn a_piece_lands_under_the_pointer() {
    let mut bench = carrying(two_houses(), (100.0, 800.0));
    assert_eq!(bench.editor.carried().unwrap().1, (100.0, 800.0));
    bench.send(Event::Tray(TrayInput::Moved((420.0, 110.0))));
    assert_eq!(bench.editor.carried(), None);
    assert_eq!(bench.editor.marks().vacated, None);
    bench.send(Event::Tray(TrayInput::Released));
    assert_eq!(bench.footprint(2).centre, point((420.0, 110.0)));
    assert_eq!(bench.chosen(), Some("House"));
}

#[test]
fn on_a_turned_table_it_lands_as_it_stood_in_the_tray() {
    let mut bench = Bench::village();
    bench.send(Event::Turned(true));
    show(&mut bench, (609.6, 914.4), 1000.0);
    for input in [
        TrayInput::Pressed(HOUSE, (100.0, 1000.0)),
        TrayInput::Moved((110.0, 114.4)),
        TrayInput::Released,
    ] {
        bench.send(Event::Tray(input));
    }
    assert_eq!(bench.footprint(2).centre, point((800.0, 110.0)));
    assert_eq!(bench.footprint(2).angle, Angle::degrees(90));
}

#[test]
fn a_tap_that_wobbles_adds_one_piece_in_view() {
    let mut bench = carrying(two_houses(), (105.0, 903.0));
    show(&mut bench, (914.4, 609.6), 200.0);
    bench.send(Event::Tray(TrayInput::Released));
    bench.send(Event::Tray(TrayInput::Released));
    assert_eq!(bench.names(), ["Farm", "Mill", "House"]);
    assert!(bench.footprint(2).centre.x < Length::mm(200));
}

#[test]
fn a_piece_taken_back_to_the_tray_is_not_added() {
    let mut bench = carrying(two_houses(), (420.0, 110.0));
    bench.send(Event::Tray(TrayInput::Moved(IN_THE_TRAY)));
    bench.send(Event::Tray(TrayInput::Released));
    bench.assert_unedited();
}

#[test]
fn a_carry_that_is_called_off_stays_off() {
    for interruption in interruptions() {
        let mut bench = carrying(two_houses(), (420.0, 110.0));
        assert!(bench.editor.marks().in_hand.is_some());
        bench.send(interruption);
        bench.send(Event::Tray(TrayInput::Moved((421.0, 110.0))));
        bench.send(Event::Tray(TrayInput::Released));
        bench.assert_unedited();
    }
}

#[test]
fn the_500th_piece_goes_on_and_the_next_is_refused() {
    const FULL: &str = "A table holds at most 500 pieces; delete one to make room.";
    let mut crowded = two_houses();
    let spot = |n: i32| (f64::from(20 + n % 28 * 31), f64::from(20 + n / 28 * 32));
    crowded.terrain.extend((0..497).map(|n| piece(TerrainKind::Tree, spot(n), 30, 30)));
    let mut bench = Bench::with(crowded);
    bench.send(Event::Tray(TrayInput::Activated(TerrainKind::Well)));
    bench.press("c");
    assert_eq!((bench.table().terrain.len(), bench.said().as_str()), (500, FULL));

    let mut bench = carrying(bench.table().clone(), FARM);
    bench.send(Event::Tray(TrayInput::Released));
    assert_eq!(bench.editor.notice(), Some(Notice { tone: Tone::Warning, words: FULL.into() }));
    bench.assert_unedited();
}
