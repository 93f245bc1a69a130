//! Editing by keyboard.

use crate::bench::*;

#[test]
fn keys_choose_move_turn_resize_copy_and_delete() {
    let mut bench = Bench::village();
    bench.press("n n p ArrowRight Shift+ArrowUp e Shift+Q w f");
    assert_eq!(
        bench.said(),
        "Farm: 13 × 9 cm, medium; 26 cm from the west edge and 29.9 cm from the north; turned 14°."
    );
    bench.press("l c");
    assert_eq!(bench.names(), ["Farm", "Mill", "Farm 2"]);
    assert_eq!(bench.table().terrain[2].look, 1);
    assert!(bench.key_down(key("Delete")).contains(&Effect::Focus(Focus::Table)));
    assert_eq!(bench.names(), ["Farm", "Mill"]);
    assert_eq!(bench.key_down(key("a")), [Effect::TakeKey, Effect::Focus(Focus::Tray)]);
}

#[test]
fn a_held_nudge_repeats_and_is_one_edit() {
    let mut bench = Bench::village();
    bench.press("n");
    bench.hold(key("ArrowDown"), 4);
    assert_eq!(bench.footprint(0).centre, point((250.0, 350.0)));
    bench.press("u");
    assert_eq!(*bench.table(), two_houses());
}

#[test]
fn a_nudge_lasts_until_the_last_key_to_go_down_comes_up() {
    let mut bench = Bench::village();
    bench.press("n");
    bench.key_down(key("ArrowRight"));
    bench.key_down(key("ArrowDown"));
    bench.send(Event::KeyUp(key("ArrowRight")));
    bench.key_down(Keystroke { is_repeat: true, ..key("ArrowDown") });
    bench.send(Event::KeyUp(key("ArrowDown")));
    assert_eq!(bench.footprint(0).centre, point((260.0, 320.0)));
}

#[test]
fn nothing_else_repeats() {
    for keys in ["c", "l", "Delete", "u", "Ctrl+z", "Ctrl+y", "n", "g", "Escape", "Enter"] {
        let outcomes = [0, 3].map(|repeats| {
            let mut bench = Bench::village();
            bench.press("n c c c c c u u");
            bench.hold(key(keys), repeats);
            (bench.table().clone(), bench.editor.marks(), bench.editor.notice())
        });
        assert_eq!(outcomes[0], outcomes[1], "{keys}");
    }
}

#[test]
fn a_held_enter_presses_no_button_twice() {
    let mut bench = Bench::village();
    for target in [KeyTarget::Control, KeyTarget::Dialog] {
        assert_eq!(bench.send(Event::KeyDown(key("Enter"), target)), []);
        let again = Keystroke { is_repeat: true, ..key("Enter") };
        assert_eq!(bench.send(Event::KeyDown(again, target)), [Effect::TakeKey]);
    }
}

#[test]
fn an_arrow_that_chooses_a_piece_does_not_go_on_to_move_it() {
    let mut bench = Bench::village();
    bench.hold(key("ArrowRight"), 3);
    assert_eq!(bench.chosen(), Some("Farm"));
    bench.assert_unedited();
}

#[test]
fn escape_puts_a_nudged_piece_back_and_then_lets_go_of_it() {
    let mut bench = Bench::village();
    bench.press("n");
    bench.key_down(key("e"));
    bench.hold(key("Escape"), 2);
    bench.key_down(Keystroke { is_repeat: true, ..key("e") });
    bench.send(Event::KeyUp(key("e")));
    bench.assert_unedited();
    assert_eq!(bench.chosen(), Some("Farm"));
    bench.press("Escape");
    assert_eq!(bench.chosen(), None);
}

#[test]
fn every_key_for_redo_redoes() {
    for redo in ["Ctrl+Shift+Z", "Ctrl+y", "Shift+U"] {
        let mut bench = Bench::village();
        bench.press("n c c Ctrl+z");
        bench.press(redo);
        assert_eq!(bench.names(), ["Farm", "Mill", "Farm 2", "Farm 3"], "{redo}");
    }
}

#[test]
fn keys_work_on_a_russian_layout() {
    let mut bench = Bench::village();
    for (typed, place) in [("т", "n"), ("у", "e"), ("с", "c"), ("я", "Ctrl+z")] {
        bench.hold(Keystroke { key: typed.into(), ..key(place) }, 0);
    }
    assert_eq!(bench.footprint(0).angle, Angle::degrees(15));
    assert_eq!(bench.said(), "Undid the new piece.");
}

#[test]
fn arrows_go_by_the_screen_when_the_table_is_turned() {
    let mut bench = Bench::village();
    bench.send(Event::Turned(true));
    bench.press("n ArrowUp");
    // The west edge is at the bottom.
    assert_eq!(bench.footprint(0).centre, point((260.0, 300.0)));
}

#[test]
fn the_browser_and_an_open_sheet_keep_their_keys() {
    let mut bench = Bench::village();
    bench.press("n");
    for keys in ["Ctrl+c", "Alt+ArrowLeft", "Tab"] {
        assert_eq!(bench.key_down(key(keys)), [], "{keys}");
    }
    bench.press("Enter");
    assert_eq!(bench.key_down(key("Backspace")), []);
    assert!(matches!(bench.editor.sheet(), Some(Sheet::Details(_))));
    bench.assert_unedited();
}
