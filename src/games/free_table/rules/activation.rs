//! The activation deck: a card for each unit on the table, and one that ends the turn if wanted.

use super::Rule;
use super::figures::{ids_where, units};
use crate::games::free_table::prelude::*;

pub fn those_who_act(view: &View) -> Vec<FigureId> {
    ids_where(view, |figure| is_troops(figure) || figure.model == BLIND)
}

/// A unit that is lost takes its card with it.
pub fn units_to_come(view: &View) -> Vec<Vec<FigureId>> {
    let mut waiting = those_who_act(view);
    waiting.retain(|&figure| view.get(figure, IS_IN_THE_DECK));
    units(view, &waiting)
}

pub fn cards_left(view: &View) -> usize {
    match view.state.activation {
        Some(Deck { is_ended: false, has_an_end_card }) => match units_to_come(view).len() {
            0 => 0,
            units => units + usize::from(has_an_end_card),
        },
        _ => 0,
    }
}

pub fn active(view: &View) -> Vec<FigureId> {
    ids_where(view, |figure| view.has(figure.id, ACTIVE))
}

/// Puts every card back, or with no deck takes them all away.
pub fn shuffle(play: &mut Play) {
    let dealt = play.state.activation.as_mut().map(|deck| deck.is_ended = false);
    let everyone: Vec<FigureId> = play.view().figures().map(|figure| figure.id).collect();
    let acting = those_who_act(&play.view());
    for figure in everyone {
        play.referee.unmark(figure, ACTIVE);
        play.referee.set(figure, IS_IN_THE_DECK, dealt.is_some() && acting.contains(&figure));
    }
}

pub fn draw(play: &mut Play) {
    for figure in active(&play.view()) {
        play.referee.unmark(figure, ACTIVE);
        play.referee.mark(figure, ACTED);
    }
    let (units, cards) = (units_to_come(&play.view()), cards_left(&play.view()));
    let entry = match units.get(play.referee.draw_lots(cards as u32) as usize) {
        Some(unit) => {
            for &figure in unit {
                play.referee.set(figure, IS_IN_THE_DECK, false);
                play.referee.mark(figure, ACTIVE);
            }
            let (side, names) = (play.view()[unit[0]].side, play.view().names(unit));
            Entry::new(side, "Next to act").result(names)
        }
        None => {
            play.state.activation.iter_mut().for_each(|deck| deck.is_ended = true);
            Entry::new(OWN, "Next to act").result("nobody, for that is the end card")
        }
    };
    play.referee.note(entry.weight(Weight::Notable).rule(Rule::Activation));
}
