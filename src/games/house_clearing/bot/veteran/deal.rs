//! A guess at the pile, and at the cards set aside.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::forces::unfound_weapons;

pub fn deal(view: &View, random: &mut Random) -> Deal {
    let mut soldiers: Vec<Card> = unfound_weapons(view).into_iter().map(soldier_card).collect();
    random.shuffle(&mut soldiers);
    let set_aside = view.state.pile_odds.guess_set_aside(random);
    let in_pile = soldiers.split_off(set_aside.min(soldiers.len()));
    let with_blanks = |(pile, mut cards): (Pile, Vec<Card>)| {
        cards.resize(view.pile_size(pile), BLANK);
        (pile, cards)
    };
    Deal {
        piles: [(PILE, in_pile), (SET_ASIDE, soldiers)].map(with_blanks).into(),
        ..Deal::default()
    }
}
