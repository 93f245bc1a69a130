//! Making the pile, and the chance shown beside it.

use sandtable::internal::board::{Card, Fact, Pile, Side};
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::rulebook::Bot;

use crate::playing::At::Nothing;
use crate::playing::Playing;
use crate::scenario::{BUILDINGS, Scenario, setup, standard};

const PILE: Pile = Pile(0);
const BLANK: Card = Card(0);

fn dealt(options: &[(&str, &str)], face: u8) -> Playing {
    let mut setup = setup();
    options.iter().for_each(|(key, value)| setup.set(key, value).unwrap());
    Playing(Game::start(setup, MatchId(1)).unwrap()).roll(&[face])
}

#[test]
fn forces_for_four_buildings() {
    let forces = |options| {
        let game = dealt(options, 1);
        let board = game.0.board();
        let blanks = board.cards(PILE).filter(|&card| card == BLANK).count();
        (board.figures().len(), board.cards(PILE).count() - blanks, blanks)
    };
    assert_eq!(forces(&[]), (4, 4, 8));
    assert_eq!(forces(&[("difficulty", "easy")]), (4, 4, 4));
    assert_eq!(forces(&[("reinforced", "on")]), (8, 4, 8));
    assert_eq!(forces(&[("difficulty", "very-easy")]), (8, 4, 4));
}

#[test]
fn set_aside_table() {
    for (face, cards) in [(4, 12), (5, 11), (7, 11), (8, 10), (10, 10)] {
        assert_eq!(dealt(&[], face).0.scene().pile.unwrap().cards, cards, "a roll of {face}");
    }
}

#[test]
fn a_soldier_set_aside_does_not_count_against_the_player() {
    let game = BUILDINGS.into_iter().fold(Scenario::new(), Scenario::entered);
    let game = game.pile(0, 8).riflemen_set_aside(1).play().give(&[], "call-clear", Nothing);
    assert_eq!(game.winner(), Some(Side::Blue));
}

/// Tries every set of cards that could have been set aside, and every hand that could have been
/// drawn from the rest, with each card as one bit. The soldiers are the low bits.
fn by_enumeration(game: &Game, soldiers: u32, cards: u32) -> f64 {
    let is_soldier = (1 << soldiers) - 1;
    let subsets = |of: u32, size: usize| {
        (0..1u32 << cards).filter(move |set| set & !of == 0 && set.count_ones() as usize == size)
    };
    let (mut draws, mut is_discard) = (Vec::new(), false);
    for fact in game.facts().skip_while(|fact| !matches!(fact, Fact::TurnBegan(_))) {
        match fact {
            Fact::Noted(entry) => is_discard = entry.rule == "clock",
            Fact::Drew(_, hand) => draws.push((hand, is_discard)),
            _ => {}
        }
    }

    let (mut empty, mut all) = (0.0, 0.0);
    for set_aside in subsets(u32::MAX, game.board().cards(Pile(1)).count()) {
        let (mut pile, mut likelihood) = (((1 << cards) - 1) & !set_aside, 1.0);
        for &(hand, is_discard) in &draws {
            if is_discard {
                pile &= !subsets(pile & !is_soldier, 1).next().unwrap_or(0);
                continue;
            }
            let drawn = hand.iter().filter(|&&card| card != BLANK).count() as u32;
            let alike =
                || subsets(pile, hand.len()).filter(|h| (h & is_soldier).count_ones() == drawn);
            likelihood *= alike().count() as f64 / subsets(pile, hand.len()).count().max(1) as f64;
            pile &= !(alike().next().unwrap_or(0) & is_soldier);
        }
        all += likelihood;
        empty += if pile & is_soldier == 0 { likelihood } else { 0.0 };
    }
    empty / all
}

#[test]
fn the_chance_shown_agrees_with_an_enumeration() {
    let mut doubtful = 0;
    for seed in 0..40 {
        let mut setup: Setup = standard(seed);
        setup.set("buildings", "3").unwrap();
        setup.set("clock", if seed % 2 == 0 { "on" } else { "off" }).unwrap();
        let mut game = Game::start(setup, MatchId(seed)).unwrap();
        while let Some(panel) = game.scene().pile {
            let exact = 100.0 * by_enumeration(&game, 3, 9);
            let is_doubtful = exact > 0.0 && exact < 100.0;
            // No chance at all is not shown as a number.
            let shown: f64 =
                panel.lines[2].split_once('%').map_or(0.0, |(n, _)| n.parse().unwrap());
            let expected = if is_doubtful { exact.clamp(1.0, 99.0) } else { exact };
            assert!((shown - expected).abs() < 0.51, "seed {seed}: {shown}% for {exact}%");
            doubtful += usize::from(is_doubtful);
            game.play_bot(Bot::Default).unwrap();
        }
    }
    assert!(doubtful > 30, "only {doubtful} positions were in doubt");
}
