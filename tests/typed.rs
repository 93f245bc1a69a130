//! Values as people type them. An inch is 254 tenths of a millimetre, and a foot 3,048.

use sandtable::internal::geometry::{Length, Units};
use sandtable::internal::typed::{self, Unreadable};

fn refusal(typed: &str) -> String {
    Units::Inches.read(typed).unwrap_err().to_string()
}

#[test]
fn a_length_means_the_same_however_it_is_typed() {
    let cases: [(i32, &[&str]); 10] = [
        (
            1143,
            &["4.5", "4,5", "4 1/2", "4-1/2", "4½", "4 ½\"", "9/2", "4 1⁄2 in", "+4.50", "114.3mm"],
        ),
        (1047, &["4.125", "4⅛", "4 1/8 inches", "4,1250"]),
        (3048, &["1'", "1’", "1 ft", "1 Foot", "12.", "12''", "12”", "30.48 CM"]),
        (1524, &["0.5 ft", ".5ft", "½ ft.", "6 in.", "6 ins", "6\u{a0}in"]),
        (3000, &["0.3m", "0,3 m", "0,300 metres", "300 millimeters", "30 cm."]),
        (4572, &["1'6", "1' 6\"", "1'-6\"", "1 ft 6 in", "1 ft. 6 in.", "1½ feet"]),
        (12_000, &["1200 mm", "1 200 mm", "1,200.0 mm", "1.200,0 mm", "1.2 m"]),
        (-254, &["-1", "−1", "–1 in"]),
        (84, &["1/3", "⅓", "0.33333333333333333333333333333333333333333333"]),
        (100_000, &["11 m", "99999999999999999999999999999999999999999999 ft"]),
    ];
    for (tenths, spellings) in cases {
        for text in spellings {
            assert_eq!(Units::Inches.read(text), Ok(Length::tenths(tenths)), "{text}");
        }
    }
    assert_eq!(Units::Centimetres.read("4½"), Ok(Length::mm(45)));
}

#[test]
fn a_refusal_gives_the_real_cause() {
    assert_eq!(refusal("41/2"), "“41/2” may have lost a space; type 4 1/2, or a decimal");
    assert!(refusal("1000,000").contains("could mean"));
    assert_eq!(refusal("1,000"), "“1,000” could mean 1000 or 1; type the one that you mean");
    assert!(refusal("1.200 mm").contains("could mean 1200 or 1.2;"));
    assert!(refusal("4,125").contains("could mean 4125 or 4.125;"));
    assert!(refusal("3 paces").starts_with("“paces” is not a unit of length"));
    assert_eq!(refusal(" "), "a number is needed");
    for text in ["four", "1/0", "1..2", "1,2,3", "4 5", "--1", "3-4", ".", "1.5/2", "٣", "2²"] {
        assert_eq!(refusal(text), format!("“{text}” is not a number"));
    }
    for text in ["1e9", "3 x 2", "1 m 20", "1½ ft 2", "1 ft 6 cm"] {
        assert!(refusal(text).contains("is not one length"), "{text}");
    }
}

#[test]
fn whole_numbers_and_angles_are_read_exactly() {
    for text in ["10000", "+10 000", "10\u{202f}000", "10,000.00", "10000,0"] {
        assert_eq!(typed::whole(text), Ok(10_000), "{text}");
    }
    assert_eq!(typed::whole("1,000,000"), Ok(1_000_000));
    assert_eq!(typed::whole("18446744073709551615"), Ok(u64::MAX.into()));
    assert_eq!(typed::whole("2½"), Err(Unreadable::NotWhole("2½".into())));
    assert_eq!(typed::whole("45°"), Err(Unreadable::NotANumber("45°".into())));
    for text in ["45", "45°", "45 º", "45 deg.", "45 Degrees"] {
        assert_eq!(typed::degrees(text), Ok(45), "{text}");
    }
}

#[test]
fn a_field_shows_what_was_typed() {
    let hundredths = (1..2000).map(|n| f64::from(n) / 100.0);
    let in_inches = (1..160).map(|n| f64::from(n) / 8.0).chain(hundredths.clone());
    let cases =
        in_inches.map(|n| (Units::Inches, n)).chain(hundredths.map(|n| (Units::Centimetres, n)));
    for (units, number) in cases {
        let text = number.to_string();
        assert_eq!(units.number(units.read(&text).unwrap()), text);
    }
}

#[test]
fn both_ends_of_a_stated_range_are_within_it() {
    // 8 cm is 3.15 in, and 60 cm is 23.62 in.
    assert_eq!(Units::Inches.range(Length::cm(8), Length::cm(60)), "from 3.2 in to 23.6 in");
    assert_eq!(Units::Inches.range(Length::inches(2), Length::inches(10)), "from 2 in to 10 in");
}
