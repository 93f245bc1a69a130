use sandtable::internal::interaction::{Extra, Pacing};

#[test]
fn everything_is_painted_in_every_frame_until_one_is_late_and_then_each_has_its_turns() {
    let (mut pacing, frame_ms) = (Pacing::default(), |frame: u32| f64::from(frame) * 1000.0 / 60.0);
    // A pause is no lateness.
    assert!((0..30).chain(60..90).all(|frame| pacing.frame(frame_ms(frame)) == Pacing::ALL));

    let a_second: Vec<Vec<Extra>> = (91..151).map(|frame| pacing.frame(frame_ms(frame))).collect();
    assert!(a_second.iter().all(|extras| extras.len() <= 1));
    let turns = |extra| a_second.concat().iter().filter(|&&it| it == extra).count();
    assert!(turns(Extra::Shade) >= 15 && turns(Extra::Words) >= 9 && turns(Extra::Zones) == 2);
    assert_eq!(pacing.frame(frame_ms(600)), Pacing::ALL);
}
