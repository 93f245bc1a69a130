//! Every kind of die, against counts made by listing each throw.

use sandtable::internal::chance::{Counting, Die, PlayingCard};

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

/// Deals every hand of three cards. Cards 13 to 38 are red, and the last three of a suit are pictures.
#[test]
fn each_reading_of_a_hand_comes_up_as_often_as_a_real_pack_gives_it() {
    let count = |hand: [u8; 3], counts: fn(bool, bool) -> bool| {
        hand.iter().filter(|&&card| counts((13..39).contains(&card), card % 13 >= 10)).count()
    };
    let mut tallies = [[0; 9]; 4];
    for a in 0..52 {
        for b in 0..a {
            for hand in (0..b).map(|c| [a, b, c]) {
                let red = count(hand, |red, picture| red && picture);
                let black = count(hand, |red, picture| !red && picture);
                let readings =
                    [red + black, red, count(hand, |red, _| red), 3 * red.min(2) + black.min(2)];
                for (which, reading) in readings.into_iter().enumerate() {
                    tallies[which][reading] += 1;
                    let cards = hand.map(|card| PlayingCard(card + 1));
                    assert_eq!(usize::from(Counting::ALL[which].read(&cards)), reading);
                }
            }
        }
    }
    for (name, tally) in ["3:pictures", "3:red-pictures", "3:reds", "3:colours"].iter().zip(tallies)
    {
        assert_eq!(String::from(die(name)), *name);
        assert_eq!(die(name).total_ways(), 22_100);
        assert!(
            die(name).ways().iter().all(|&(face, ways)| tally[usize::from(face)] == ways),
            "{name}"
        );
    }
}

#[test]
fn the_best_two_of_three_come_up_as_often_as_real_dice_give_them() {
    let mut tally = [0; 13];
    for throw in 0..216 {
        let dice = [throw % 6 + 1, throw / 6 % 6 + 1, throw / 36 + 1];
        tally[dice.iter().sum::<usize>() - dice.iter().min().unwrap()] += 1;
    }
    assert_eq!(die("best-two").ways(), (2..=12).zip(tally[2..].to_vec()).collect::<Vec<_>>());
}
