//! Before a battle: rest men or recall them, draw the squad, leave the sick, and set out.

use super::action::Action;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::rest::{due_a_rest, would_recover};
use crate::games::kokoda::rules::squad_selection::{
    available, deck_in_words, squad_of, squad_strength, yet_to_fall_sick,
};

const KEEP_BACK: &str = "Keep back";

/// Rest is offered only to those whom it would help. Any other may still be kept out of danger.
pub fn offers_before_the_draw(view: &View, side: Side, chosen: &[FigureId]) -> Vec<Offer> {
    let Some(&man) = chosen.first() else {
        let tired = only(&due_a_rest(view, side), |man| would_recover(view, man));
        let rest = (!tired.is_empty()).then(|| Action::Rest.plain(OfferKind::Task, &tired));
        return rest
            .into_iter()
            .chain([Action::DrawSquad.plain(OfferKind::EndTurn, &[])])
            .collect();
    };
    let rest = Action::Rest.plain(OfferKind::Task, &[man]);
    vec![match () {
        _ if view.has(man, RESTING) => Action::Recall.plain(OfferKind::Task, &[man]),
        _ if would_recover(view, man) => rest,
        _ => Offer { name: KEEP_BACK, ..rest },
    }]
}

pub fn offer_after_the_draw(chosen: &[FigureId]) -> Offer {
    match chosen.first() {
        Some(&man) => Action::LeaveSick.plain(OfferKind::Task, &[man]),
        None => Action::SetOut.plain(OfferKind::EndTurn, &[]),
    }
}

pub fn check_rest(view: &View, side: Side, men: &[FigureId]) -> Step<Vec<FigureId>> {
    let deck = available(view, side);
    let are_in_it = !men.is_empty() && men.iter().all(|man| deck.contains(man));
    if are_in_it { Ok(men.into()) } else { refuse(Refused::NotInTheDeck) }
}

pub fn check_recall(view: &View, side: Side, men: &[FigureId]) -> Step<FigureId> {
    match *men {
        [man] if view[man].side == side && view.has(man, RESTING) => Ok(man),
        _ => refuse(Refused::NotResting),
    }
}

pub fn check_sick(view: &View, draw: &Draw, men: &[FigureId]) -> Step<FigureId> {
    match *men {
        _ if yet_to_fall_sick(view, draw).is_empty() => refuse(Refused::NoIllness),
        [man] if squad_of(view, draw).contains(&man) => Ok(man),
        _ => refuse(Refused::NotInTheSquad),
    }
}

pub fn preview_rest(view: &View, men: &[FigureId]) -> Preview {
    let (verb, why) = match men.iter().any(|&man| would_recover(view, man)) {
        true => (Action::Rest.name(), "Out of this week’s draw, to recover"),
        false => (KEEP_BACK, "Out of this week’s draw, but he will be no stronger for it"),
    };
    Preview::plain(format!("{verb} {}", view.names(men))).detail(why)
}

pub fn preview_recall(view: &View, man: FigureId) -> Preview {
    Preview::plain(format!("Recall {}", view.name(man))).detail("Back into the deck")
}

pub fn preview_draw(view: &View, side: Side) -> Preview {
    let (men, numbers) = (available(view, side).len(), &view.numbers.squad_selection);
    let is_short = men < numbers.at_least.into() && men < ROSTER.on_strength(view, side).len();
    let warning = || format!("The deck holds only {}. Draw anyway?", counted(men, "man", "men"));
    Preview { confirmation: is_short.then(warning), ..Preview::plain(Action::DrawSquad.name()) }
        .detail(format!("{}d6 cards from {}", numbers.dice, deck_in_words(view, side)))
}

pub fn preview_sick(view: &View, man: FigureId) -> Preview {
    Preview::plain(format!("Leave {} sick", view.name(man))).detail("He stays behind")
}

pub fn preview_setting_out(view: &View, draw: &Draw) -> Preview {
    let preview = match &yet_to_fall_sick(view, draw)[..] {
        [] => Preview::plain(Action::SetOut.name()),
        sick => Preview::plain(format!("Leave {} and set out", view.names(sick))),
    };
    preview.detail(format!("With {}", counted(squad_strength(view, draw), "man", "men")))
}

pub fn carry_out_rest(play: &mut Play, men: &[FigureId], rests: bool) {
    men.iter().for_each(|&man| play.referee.set_marker(man, RESTING, rests));
}
