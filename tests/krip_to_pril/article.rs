//! The article's third bound, phase by phase. It gives results and not throws or places, so these
//! are throws and places that lead to its results.

use crate::playing::{At, BRITISH, GERMANS, HIGH, LOW, Playing};
use crate::scenario::*;

const ATTACKERS: [&str; 8] = ["Tiger", "Luchs", "Puma", "Anton", "Berta", "Dora", "Emil", "Fritz"];

fn third_bound() -> Playing {
    Scenario::without_reserves()
        .german("Tiger", HEAVY_TANK, 6.0, 3.0)
        .german("Luchs", LIGHT_TANK, 9.8, 15.5)
        .german("Puma", LIGHT_TANK, 9.0, 6.0)
        .german("Anton", INFANTRY, 3.0, 6.0)
        .german("Berta", INFANTRY, 7.0, 8.3)
        .german("Dora", INFANTRY, 12.0, 6.0)
        .german("Emil", INFANTRY, 20.0, 3.0)
        .german("Fritz", INFANTRY, 23.0, 3.0)
        .british("Able", INFANTRY, 7.0, 16.0)
        .british("Stuart", LIGHT_TANK, 30.0, 19.0)
        .worn_to(5, 10)
        .british("Churchill", HEAVY_TANK, 36.0, 19.0)
        .british("Honey", LIGHT_TANK, 42.0, 19.0)
        .british("Charlie", INFANTRY, 45.0, 23.0)
        .british("Fox", INFANTRY, 48.0, 26.0)
        .british("Baker", INFANTRY, 54.0, 19.0)
        .points(8, 9)
        .deck(&[GERMAN_ARTILLERY, BRITISH_AIRCRAFT])
        .in_phase("general-move")
}

/// Each side strikes once, in whichever order the two cards came.
fn support(mut game: Playing) -> Playing {
    for _ in 0..2 {
        game = match game.awaiting() {
            (3, 'e', GERMANS) => game.give(&[], "strike", At::Unit("Stuart")).roll(&[30, 12]),
            (3, 'e', BRITISH) => game.give(&[], "strike", At::Unit("Dora")).roll(&[40, 33, 8]),
            other => panic!("{other:?}"),
        };
    }
    game
}

#[test]
fn bound_three_goes_as_reported() {
    // (a) Every German unit moves 5 inches.
    let game = third_bound().give(&ATTACKERS, "move", At::Spot(6.0, 30.0));
    assert_eq!([game.place("Tiger"), game.place("Luchs")], [(6.0, 8.0), (9.8, 20.5)]);
    assert_eq!([game.place("Anton"), game.place("Fritz")], [(3.0, 11.0), (23.0, 8.0)]);

    // (b) So do the British tanks.
    let game = game.done();
    assert_eq!(game.awaiting(), (3, 'b', BRITISH));
    let game = game.give(&["Stuart", "Churchill", "Honey"], "move", At::Spot(0.0, 19.0)).done();
    assert_eq!([game.place("Stuart"), game.place("Honey")], [(25.0, 19.0), (37.0, 19.0)]);

    // (c) Three units fire before the dice stop them, and five of their six throws hit.
    assert_eq!(game.awaiting(), (3, 'c', GERMANS));
    let game = game.fire("Tiger", "Able").roll(&[41, 17]).roll(&[21]);
    let game = game.fire("Puma", "Able").roll(&[50, 93]).roll(&[41]);
    let game = game.fire("Anton", "Able").roll(&[8, 36]).roll(&[60]);
    assert_eq!(game.record("Able"), [3, 20, 1]);
    assert_eq!(game.next_roll(), "Able checks morale");
    let game = game.roll(&[88]);
    assert_eq!(game.place("Able"), (7.0, 26.0));

    // (d) The British who have a target fire, to no effect.
    assert_eq!(game.awaiting(), (3, 'd', BRITISH));
    let game = game.give(&["Able", "Stuart", "Churchill", "Honey"], "fire-at-will", At::Nothing);
    let game = game.roll(&[HIGH; 8]);
    assert!(ATTACKERS.iter().all(|name| game.record(name)[1..] == [0, 0]));

    // (e) Artillery and an air strike bring more losses and more markers.
    let game = support(game).roll(&[LOW, LOW]);
    assert_eq!([game.record("Stuart"), game.record("Dora")], [[4, 0, 1], [3, 0, 1]]);

    // (f) Two orders take the Germans south through Krip and into contact, leaving 2 points.
    // All three British orders are lost.
    assert_eq!((game.awaiting(), game.points()), ((3, 'f', GERMANS), vec![8, 9]));
    let game = game.give(&["Berta"], "move", At::Spot(7.0, 26.0)).roll(&[35]);
    let mut game = game.give(&["Luchs"], "assault", At::Unit("Able")).roll(&[80]);
    assert_eq!((game.awaiting(), game.points()), ((3, 'f', BRITISH), vec![2, 9]));
    for throw in [81, 97, 90] {
        game = game.fire("Stuart", "Emil").roll(&[throw]);
    }
    assert_eq!((game.points(), game.record("Emil")), (vec![2, 0], [4, 0, 0]));

    // (g) The infantry win and take 10. The tank takes 20 and a marker, and backs up 10 inches.
    let (x, y) = game.place("Luchs");
    assert_eq!((game.next_roll(), game.total()), ("Luchs assaults Able", 30));
    let game = game.roll(&[38, 71]);
    assert_eq!([game.record("Able"), game.record("Luchs")], [[2, 0, 2], [5, 20, 1]]);
    let (x_after, y_after) = game.place("Luchs");
    assert!((x_after - x).abs() < 1.0 && (y - y_after - 10.0).abs() < 1.0, "{x_after} {y_after}");
    let game = game.roll(&[LOW]);

    // (h) Each marker costs from 5 to 20 more: Luchs's, Dora's, Able's two, and Stuart's.
    let game = game.roll(&[10, 90, 30, 60, 25]);
    assert_eq!([game.record("Luchs"), game.record("Dora")], [[5, 25, 0], [3, 20, 0]]);
    assert_eq!([game.record("Able"), game.record("Stuart")], [[2, 25, 0], [4, 5, 0]]);
    assert_eq!(game.awaiting(), (4, 'a', BRITISH));
}
