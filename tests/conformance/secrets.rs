//! Changing a secret changes nothing that the player sees.

use sandtable::internal::record::Game;
use sandtable::internal::table::{Fact, Pile};
use serde_json::{Value, json};

use crate::games::{cases, previews, shown};

/// The same game with two unlike cards swapped between piles, if it has any.
fn with_cards_swapped(game: &Game) -> Option<Game> {
    let piles = (0..=u8::MAX).map(Pile);
    let cards: Vec<_> =
        piles.flat_map(|pile| game.board().cards(pile).map(move |card| (pile, card))).collect();
    let mut pairs = cards.iter().flat_map(|&a| cards.iter().map(move |&b| (a, b)));
    let ((here, this), (there, that)) = pairs.find(|(a, b)| a.0 != b.0 && a.1 != b.1)?;
    let swap = [
        Fact::Drew(here, vec![this]),
        Fact::Drew(there, vec![that]),
        Fact::Stacked(here, vec![that]),
        Fact::Stacked(there, vec![this]),
    ];

    let mut save: Value = serde_json::from_str(&game.to_json()).unwrap();
    let last_page = save["pages"].as_array_mut().unwrap().last_mut().unwrap();
    last_page["facts"].as_array_mut().unwrap().extend(swap.map(|fact| json!(fact)));
    Some(Game::from_json(&save.to_string()).unwrap())
}

#[test]
fn swapping_cards_between_piles_changes_nothing_that_the_player_sees() {
    let mut swaps = 0;
    // Only House Clearing keeps a secret in which pile holds a card.
    for case in cases(12).filter(|case| case.setup.title.id == "house-clearing") {
        case.sample(|game, _, _| {
            let Some(other) = with_cards_swapped(game) else { return };
            assert!(other.board() != game.board(), "{case}");
            assert_eq!(shown(&other), shown(game), "{case}");
            assert_eq!(previews(&other), previews(game), "{case}");
            for &bot in case.setup.title.bots {
                assert_eq!(other.suggest(bot), game.suggest(bot), "{case}");
            }
            swaps += 1;
        });
    }
    assert!(
        swaps > 50 || std::env::var("GAME").is_ok(),
        "only {swaps} positions had cards to swap"
    );
}
