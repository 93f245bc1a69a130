//! Dice as people write them, against arithmetic done here on the faces that fell.

use sandtable::internal::chance::{BadFormula, Formula, Random, Seed, Stream, Thrown};

fn random(seed: u64) -> Random {
    Random::new(Seed(seed), Stream::Dice)
}

fn read(typed: &str) -> Formula {
    typed.parse().unwrap_or_else(|fault| panic!("{typed}: {fault}"))
}

fn faces(thrown: &Thrown) -> Vec<i32> {
    thrown.handfuls.iter().flat_map(|it| &it.fell).map(|&face| face.into()).collect()
}

fn throws(typed: &str, count: u64) -> impl Iterator<Item = Thrown> {
    let (formula, mut random) = (read(typed), random(7));
    (0..count).map(move |_| formula.throw(&mut random))
}

#[test]
fn every_spelling_reads_as_the_plain_one() {
    let spellings = [
        (
            "3d6+1",
            &[
                "3D6+1",
                " 3 d 6 + 1 ",
                "Roll 3d6 +1.",
                "+3d6+1",
                "3 x d6 + 1",
                "3 dice+1",
                "3d6\u{a0}+\u{a0}1",
            ][..],
        ),
        ("2d6−1", &["2d6-1", "2d6 – 1", "2d6 − 1"]),
        ("5d6≥5", &["5d6>=5", "5d6 => 5", "5d6 ≥ 5", "5d6 5+", "5D6  5 +", "5d6>=5+"]),
        ("d100", &["1d100", "d%", "a d100", "D%"]),
        ("dAv", &["dav", "average", "the average die", "an average die", "d6av", "AvD", "1dAvg"]),
        ("2dAv", &["2 average dice", "2dav"]),
        ("4d6 kh3", &["4d6kh3", "4d6k3", "4d6dl1"]),
        ("2d20 kl1", &["2d20kl", "2d20 dh1"]),
        ("d6×10", &["d6x10", "1d6 * 10"]),
        ("(2d6)≥5", &["(2d6) >= 5", "(2d6) 5+"]),
        ("2d6≤7", &["2d6<=7", "(2d6)<=7"]),
    ];
    for (plain, others) in spellings {
        assert_eq!(read(plain).to_string(), plain);
        others.iter().for_each(|other| assert_eq!(read(other), read(plain), "{other}"));
    }
}

#[test]
fn what_is_not_dice_is_refused_with_its_cause() {
    use BadFormula::*;
    let not_dice = [
        "", "7", "d", "2d", "2d6 3", "2d6+", "d6++1", "2d6>=", "d6>=4>=5", "2.5d6", "d6×0", "(d6",
        "d6 k 2 2", "d66!", "２d６", "d6; drop",
    ];
    let others = [
        ("0d6", HowMany),
        ("101d6", HowMany),
        ("60d6+41d4", HowMany),
        ("51d66", HowMany),
        ("d1", Sides),
        ("d0", Sides),
        ("d101", Sides),
        ("3d6kh4", Kept),
        ("3d6kl0", Kept),
        ("d6+1001", TooLarge),
        ("99999999999999999999d6", TooLarge),
    ];
    for (typed, fault) in not_dice.map(|typed| (typed, NotDice)).into_iter().chain(others) {
        assert_eq!(typed.parse::<Formula>(), Err(fault), "{typed}");
    }
    assert_eq!("d6+".repeat(100_000).parse::<Formula>(), Err(TooLong));
}

#[test]
fn the_number_is_what_the_faces_come_to() {
    fn sorted(faces: &[i32]) -> Vec<i32> {
        let mut faces = faces.to_vec();
        faces.sort();
        faces
    }
    type Sum = fn(&[i32]) -> i32;
    let cases: [(&str, usize, Sum); 9] = [
        ("3d6+1", 3, |it| it[0] + it[1] + it[2] + 1),
        ("2d6-d4", 3, |it| it[0] + it[1] - it[2]),
        ("d6x10-5", 1, |it| it[0] * 10 - 5),
        ("d66", 2, |it| it[0] * 10 + it[1]),
        ("4d6kh3", 4, |it| sorted(it)[1..].iter().sum()),
        ("3d20kl1", 3, |it| sorted(it)[0]),
        ("5d6>=5", 5, |it| it.iter().filter(|&&face| face == 5 || face == 6).count() as i32),
        ("4d10<3", 4, |it| it.iter().filter(|&&face| face == 1 || face == 2).count() as i32),
        ("6d6=6", 6, |it| it.iter().filter(|&&face| face == 6).count() as i32),
    ];
    for (typed, dice, sum) in cases {
        for thrown in throws(typed, 300) {
            assert_eq!(
                (faces(&thrown).len(), thrown.number),
                (dice, sum(&faces(&thrown))),
                "{typed}"
            );
            assert_eq!(thrown.has_passed, None);
        }
    }
}

#[test]
fn a_test_that_no_one_die_could_be_meant_for_is_of_the_total() {
    for (typed, bonus, passing) in [
        ("2d6<=7", 0, 2..=7),
        ("2d6<=6", 0, 2..=6),
        ("2d6>6", 0, 7..=12),
        ("2d10<=10", 0, 2..=10),
        ("(2d6)>5", 0, 6..=12),
        ("d20+3>=15", 3, 15..=23),
        ("d6 4+", 0, 4..=6),
    ] {
        for thrown in throws(typed, 200) {
            let total = faces(&thrown).iter().sum::<i32>() + bonus;
            assert_eq!(
                (thrown.number, thrown.has_passed),
                (total, Some(passing.contains(&total))),
                "{typed}"
            );
            assert!(thrown.words.ends_with(if passing.contains(&total) {
                "passed"
            } else {
                "failed"
            }));
        }
    }
}

#[test]
fn each_best_face_of_an_exploding_die_earns_one_more() {
    let mut longest = 0;
    for fell in throws("3d4!", 500).map(|thrown| faces(&thrown)) {
        assert_eq!(fell.len(), 3 + fell.iter().filter(|&&face| face == 4).count());
        longest = longest.max(fell.len());
    }
    assert!(longest > 6);
    assert!(throws("100d2!", 50).all(|thrown| faces(&thrown).len() <= 200));
}

#[test]
fn faces_come_up_as_often_as_on_real_dice() {
    const THROWS: u64 = 12_000;
    let percent: Vec<i32> = (1..=100).collect();
    for (typed, marked) in [("dAv", &[2, 3, 3, 4, 4, 5][..]), ("d3", &[1, 2, 3]), ("d%", &percent)]
    {
        let numbers: Vec<i32> = throws(typed, THROWS).map(|thrown| thrown.number).collect();
        assert!(numbers.iter().all(|number| marked.contains(number)));
        for face in marked {
            let share =
                marked.iter().filter(|&other| other == face).count() as f64 / marked.len() as f64;
            let (seen, expected) =
                (numbers.iter().filter(|&it| it == face).count() as f64, THROWS as f64 * share);
            assert!(
                (seen - expected).abs() < 4.5 * (expected * (1.0 - share)).sqrt(),
                "{typed}: {face} came {seen} times"
            );
        }
    }
}

#[test]
fn it_knows_every_total_that_it_can_make() {
    assert_eq!(read("2d6+1").totals(), Some((3..=13).collect()));
    assert_eq!(read("dAv").totals(), Some(vec![2, 3, 4, 5]));
    assert_eq!(read("d3x10").totals(), Some(vec![10, 20, 30]));
    assert_eq!(read("d66").totals().unwrap()[4..8], [15, 16, 21, 22]);
    assert_eq!([read("d6!").totals(), read("5d6>=5").totals()], [None, None]);
}

#[test]
fn any_jumble_is_refused_or_reads_back_as_itself_and_throws_one_of_its_totals() {
    const PIECES: &str =
        "d d d6 d6 d10 d66 d% av 0 1 2 3 6 20 100 1000 + + - x ( ) ! kh kl >= < = é";
    let (pieces, mut random, mut accepted) =
        (Vec::from_iter(PIECES.split(' ').chain([" "])), random(1), 0);
    for _ in 0..60_000 {
        let typed: String = (0..=random.below(7)).map(|_| *random.pick(&pieces).unwrap()).collect();
        let Ok(formula) = typed.parse::<Formula>() else { continue };
        assert_eq!(formula.to_string().parse().as_ref(), Ok(&formula), "{typed}");
        let number = formula.throw(&mut random).number;
        if accepted % 10 == 0 {
            assert!(
                formula.totals().is_none_or(|totals| totals.contains(&number)),
                "{typed}: {number}"
            );
        }
        accepted += 1;
    }
    assert!(accepted > 2000, "{accepted}");
}

#[test]
fn every_die_scores_on_one_or_more() {
    assert_eq!(throws("5d6 1+", 1).next().unwrap().words, "5 of 5 dice at 1 or more");
}
