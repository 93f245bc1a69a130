//! The support deck, which is all that either side cannot see.

use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::support::full_deck;

/// The cards that have not been drawn since the last shuffle.
pub fn deal(view: &View, random: &mut Random) -> Deal {
    let mut cards = full_deck(view.numbers);
    for drawn in &view.state.discards {
        if let Some(at) = cards.iter().position(|card| card == drawn) {
            cards.remove(at);
        }
    }
    // An older save has no discards, and then any of the cards may be gone.
    random.shuffle(&mut cards);
    cards.truncate(view.pile_size(DECK));
    Deal { piles: vec![(DECK, cards)], ..Deal::default() }
}
