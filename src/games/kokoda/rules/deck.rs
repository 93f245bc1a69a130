//! Command and control: the deck, with cards for each figure and a STOP.

use super::who_is_where::everyone_standing;
use crate::games::kokoda::prelude::*;

pub const DECK: Pile = Pile(0);
pub const STOP: Card = Card(255);

/// A figure's card bears his number.
pub fn card_of(man: FigureId) -> Card {
    Card(man.0 as u8)
}

/// His cards that have not been turned since the shuffle.
pub fn cards_to_come(view: &View, man: FigureId) -> Vec<Card> {
    let turned = view.state.battle().into_iter().flat_map(|battle| &battle.turned);
    let each = usize::from(view.numbers.deck.cards_each);
    vec![card_of(man); each.saturating_sub(turned.filter(|&&other| other == man).count())]
}

fn everyones_cards(view: &View) -> Vec<Card> {
    everyone_standing(view).into_iter().flat_map(|man| cards_to_come(view, man)).collect()
}

/// All that is in the deck, as anyone can tell from the cards that have been turned.
pub fn cards_left(view: &View) -> Vec<Card> {
    view.state.battle().map_or_else(Vec::new, |_| [everyones_cards(view), vec![STOP]].concat())
}

pub fn make_the_deck(play: &mut Play) {
    play.referee.stack(DECK, cards_left(&play.view()));
}

pub fn put_the_deck_away(play: &mut Play) {
    play.referee.take(DECK, everyones_cards(&play.view()));
    play.referee.take(DECK, vec![STOP]);
}
