//! A seed means the same dice for good. ChaCha8 is worked out afresh here, from its definition.

use sandtable::internal::board::Fact;
use sandtable::internal::chance::{Random, Seed, Stream};

use crate::games::cases;

fn chacha8_block(seed: u64, stream: u64, counter: u64) -> [u32; 16] {
    let halves = |number: u64| [number as u32, (number >> 32) as u32];
    let mut input = [0; 16];
    input[..4].copy_from_slice(&[0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574]);
    input[4..6].copy_from_slice(&halves(seed));
    input[12..14].copy_from_slice(&halves(counter));
    input[14..].copy_from_slice(&halves(stream));

    let columns = [[0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15]];
    let diagonals = [[0, 5, 10, 15], [1, 6, 11, 12], [2, 7, 8, 13], [3, 4, 9, 14]];
    let mut words: [u32; 16] = input;
    for [a, b, c, d] in [columns, diagonals].repeat(4).into_iter().flatten() {
        for (sum, term, mixed, turn) in [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)] {
            words[sum] = words[sum].wrapping_add(words[term]);
            words[mixed] = (words[mixed] ^ words[sum]).rotate_left(turn);
        }
    }
    std::array::from_fn(|at| words[at].wrapping_add(input[at]))
}

fn words(seed: u64, stream: u64) -> impl Iterator<Item = u32> {
    (0..).flat_map(move |counter| chacha8_block(seed, stream, counter))
}

fn scaled(word: u32, count: u8) -> u32 {
    (f64::from(word) / 2f64.powi(32) * f64::from(count)) as u32
}

#[test]
fn this_chacha8_matches_the_known_answer_for_a_zero_key() {
    let bytes: Vec<u8> = words(0, 0).take(2).flat_map(u32::to_le_bytes).collect();
    assert_eq!(bytes, [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
}

#[test]
fn each_stream_of_a_seed_is_that_stream_of_chacha8() {
    let streams = [Stream::Dice, Stream::Bots, Stream::Layout, Stream::Scenery];
    for seed in [0, 7, 0x0123_4567_89ab_cdef, u64::MAX] {
        for (number, stream) in (0..).zip(streams) {
            let mut random = Random::new(Seed(seed), stream);
            for (position, word) in (0..200).zip(words(seed, number)) {
                assert_eq!(random.below(10), scaled(word, 10));
                assert_eq!(Random::resumed(Seed(seed), stream, position).below(6), scaled(word, 6));
            }
        }
    }
}

#[test]
fn each_die_and_each_card_takes_the_next_word_of_the_dice_stream() {
    // A card taken out by name takes no word, so the optional rules stay off. This game throws
    // one die at a time.
    for case in cases(1).filter(|case| case.setup.title.id == "house-clearing") {
        let mut words = words(case.setup.seed.0, 0);
        let mut throws = 0;
        for fact in case.play(|_, _, _| ()).facts() {
            if let Some(throw) = fact.entry().and_then(|entry| entry.throw) {
                assert_eq!(
                    u32::from(throw.face),
                    scaled(words.next().unwrap(), *throw.die.faces().end()) + 1
                );
                throws += 1;
            } else if let Fact::Drew(_, cards) = fact {
                words.nth(cards.len() - 1);
            }
        }
        assert!(throws > 10, "{case}");
    }
}
