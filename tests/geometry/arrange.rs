//! The one sort that everything shares.

use sandtable::internal::arrange::Arrange;

#[test]
fn every_short_list_is_put_in_order_and_equals_keep_theirs() {
    for digits in (0..100_000).map(|number: u32| number.to_string()) {
        let numbered: Vec<(usize, char)> = digits.chars().enumerate().collect();
        let with = |digit| numbered.iter().copied().filter(move |&(_, held)| held == digit);
        let expected: Vec<_> = ('0'..='9').flat_map(with).collect();

        let mut arranged = numbered.clone();
        arranged.arrange_by_key(|&(_, digit)| digit);
        assert_eq!(arranged, expected);
    }
}
