use sandtable::internal::interaction::{Camera, Frame, Gesture, Pixel, Pointer, Wheel, WheelTurn};

use crate::player::*;

/// 900 by 600 mm, and 940 by 640 with its rim.
const TABLE: Frame = Frame { table: (900.0, 600.0), scale: 1.0, is_turned: false };

/// The table fits it exactly, at half a pixel to the millimetre.
fn phone() -> Camera {
    Camera::fitted(TABLE, (470.0, 320.0))
}

fn middle(camera: &Camera) -> Point {
    camera.point_under(camera.middle())
}

fn is_near(one: Point, other: Point) -> bool {
    one.distance(other) < Length::mm(2)
}

#[test]
fn it_goes_to_a_contact_and_comes_back() {
    let mut camera = phone();
    camera.visit(&[at(400.0, 280.0), at(500.0, 320.0)]);
    assert!(is_near(middle(&camera), at(450.0, 300.0)));
    assert_eq!(camera.frame().scale, 0.5 * 2.4);
    assert!(!camera.is_zoomed(), "the player has not zoomed");

    camera.visit(&[at(650.0, 400.0)]);
    assert!(is_near(middle(&camera), at(650.0, 400.0)));
    camera.come_back();
    assert_eq!(camera, phone());
}

#[test]
fn it_stays_put_for_a_shot_across_the_whole_table_or_while_it_is_held() {
    let mut camera = phone();
    camera.visit(&[at(40.0, 300.0), at(860.0, 300.0)]);
    assert_eq!(camera, phone());

    camera.visit(&[at(450.0, 300.0)]);
    camera.pan((60.0, 0.0));
    camera.hold();
    camera.visit(&[at(800.0, 500.0)]);
    camera.come_back();
    assert!(is_near(middle(&camera), at(400.0, 300.0)) && camera.is_zoomed());
}

#[test]
fn it_comes_back_to_the_players_own_zoom() {
    let mut camera = phone();
    camera.zoom(4.0, (50.0, 50.0));
    camera.settle();
    let his = camera;
    camera.visit(&[at(700.0, 400.0)]);
    assert!(is_near(middle(&camera), at(700.0, 400.0)));
    camera.come_back();
    assert_eq!(camera, his);
}

#[test]
fn a_wheel_or_a_pinch_zooms_and_two_fingers_pan() {
    let after = |turns: &[WheelTurn]| {
        let (mut camera, mut wheel) = (phone(), Wheel::default());
        camera.zoom(2.0, camera.middle());
        turns.iter().for_each(|&turn| wheel.turn(turn, &mut camera));
        camera.settle();
        (camera.frame().scale, middle(&camera))
    };
    let turn = |by, time_ms| WheelTurn { by, time_ms, at: (235.0, 160.0), ..WheelTurn::default() };
    let centre = at(450.0, 300.0);
    assert_eq!(after(&[turn((0.0, -100.0), 0.0)]), (1.2, centre));
    assert_eq!(after(&[WheelTurn { is_coarse: true, ..turn((0.0, -3.0), 0.0) }]), (1.2, centre));
    assert!(after(&[WheelTurn { has_control: true, ..turn((0.0, -10.0), 0.0) }]).0 > 1.0);
    assert_eq!(after(&[turn((30.0, 50.0), 0.0)]), (1.0, at(480.0, 350.0)));
    // Fingers that have sped up are still fingers.
    assert_eq!(after(&[turn((0.0, 4.0), 0.0), turn((0.0, 96.0), 16.0)]), (1.0, at(450.0, 400.0)));
}

#[test]
fn a_click_that_wobbles_is_a_tap_and_a_drag_that_is_called_off_stays_off() {
    let pointer =
        |at: Pixel| Pointer { id: 1, at, is_finger: false, is_adding: false, label: None };
    let (mut camera, mut gesture) = (phone(), Gesture::default());
    gesture.press(pointer((100.0, 100.0)), &camera, |_| true);
    assert_eq!(gesture.slide(pointer((103.0, 104.0)), &mut camera), []);
    assert!(matches!(gesture.release(1, &camera)[..], [Input::Tap(_)]));

    gesture.press(pointer((100.0, 100.0)), &camera, |_| true);
    assert!(matches!(gesture.slide(pointer((130.0, 100.0)), &mut camera)[..], [Input::Lift(_), _]));
    assert_eq!(gesture.cancel(), [Input::Cancel]);
    assert!(matches!(gesture.slide(pointer((131.0, 100.0)), &mut camera)[..], [Input::Hover(_)]));
    assert_eq!(gesture.release(1, &camera), []);
}
