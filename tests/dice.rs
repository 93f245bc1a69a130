//! Every kind of die, against counts made by listing each throw.

use sandtable::internal::table::Die;

fn die(name: &str) -> Die {
    Die::try_from(name.to_owned()).unwrap()
}

/// Throws so many dice in every possible way, and counts each reading.
fn counted(dice: u32, faces: &[u8], read: impl Fn(u8) -> u8) -> Vec<(u8, u32)> {
    let mut counts = std::collections::BTreeMap::new();
    for throw in 0..faces.len().pow(dice) {
        let shown = (0..dice).map(|place| faces[throw / faces.len().pow(place) % faces.len()]);
        *counts.entry(shown.map(&read).sum::<u8>()).or_insert(0) += 1;
    }
    counts.into_iter().collect()
}

#[test]
fn each_face_comes_up_in_as_many_ways_as_real_dice_give() {
    let sides = |count: u8| (1..=count).collect::<Vec<_>>();
    let expected = [
        ("d10", counted(1, &sides(10), |pips| pips)),
        ("2d6", counted(2, &sides(6), |pips| pips)),
        ("3d6", counted(3, &sides(6), |pips| pips)),
        ("2d12", counted(2, &sides(12), |pips| pips)),
        ("d100", counted(1, &sides(100), |pips| pips)),
        ("average", counted(1, &[2, 3, 3, 4, 4, 5], |pips| pips)),
        ("7d6>=5", counted(7, &sides(6), |pips| u8::from(pips >= 5))),
        ("card", counted(1, &sides(52), |card| card)),
    ];
    for (name, ways) in expected {
        let die = die(name);
        assert_eq!(die.ways(), ways, "{name}");
        assert_eq!(String::from(die), name);
        for (face, count) in ways {
            let thrown = (0..die.total_ways()).filter(|&way| die.face_of(way) == face).count();
            assert_eq!(thrown as u32, count, "{face} on {name}");
        }
    }
}

#[test]
fn the_player_is_told_what_to_throw() {
    let told =
        ["d10", "2d6", "5d6>=5", "average", "d100", "card"].map(|name| die(name).instruction());
    let expected = [
        "Roll a d10",
        "Roll 2d6 and add them",
        "Roll 5d6: how many are 5 or more?",
        "Roll the average die",
        "Roll percentage dice",
        "Turn over a card",
    ];
    assert_eq!(told, expected);
    assert_eq!([1, 13, 25, 52].map(|face| Die::PlayingCard.label(face)), ["A♠", "K♠", "Q♥", "K♣"]);
}

#[test]
fn a_die_that_cannot_be_counted_is_refused() {
    for name in
        ["", "d", "d0", "d1", "0d6", "d101", "200d200", "13d6>=5", "2d6>=7", "2d6>=0", "dice"]
    {
        assert!(Die::try_from(name.to_owned()).is_err(), "{name}");
    }
}
