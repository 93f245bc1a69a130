//! Before a battle: rest men or recall them, draw the squad, leave the sick, and set out.

use super::action::Action;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::campaign_track::is_foregone;
use crate::games::kokoda::rules::combat_effectiveness::rating_of;
use crate::games::kokoda::rules::prospects::Prospects;
use crate::games::kokoda::rules::rest::would_recover;
use crate::games::kokoda::rules::squad_selection::{
    available, came_as_a_top_up, deck_in_words, squad_of, squad_strength, yet_to_fall_sick,
};
use crate::games::kokoda::rules::weighing_rest::due_a_rest;

pub fn offers_before_the_draw(view: &View, side: Side, chosen: &[FigureId]) -> Vec<Offer> {
    let Some(&man) = chosen.first() else { return offers_for_the_platoon(view, side) };
    if view.has(man, RESTING) {
        return vec![Action::Recall.plain(OfferKind::Task, &[man])];
    }
    let name = rest_or_keep_back(view, &[man]);
    vec![Offer { name, ..Action::Rest.plain(OfferKind::Task, &[man]) }]
}

/// A phone has room for one card, which in a decided campaign is the way out of it.
fn offers_for_the_platoon(view: &View, side: Side) -> Vec<Offer> {
    let (due, is_foregone) = (due_a_rest(view, side), is_foregone(view));
    let kind = if is_foregone { OfferKind::Minor } else { OfferKind::Task };
    let rest = (!due.is_empty())
        .then(|| Offer { name: rest_or_keep_back(view, &due), ..Action::Rest.plain(kind, &due) });
    let end = is_foregone.then(|| Action::EndCampaign.plain(OfferKind::EndGame, &[]));
    rest.into_iter().chain(end).chain([Action::DrawSquad.plain(OfferKind::EndTurn, &[])]).collect()
}

/// It is called rest only where it would help. Any other man may still be kept out of the draw.
fn rest_or_keep_back(view: &View, men: &[FigureId]) -> &'static str {
    if men.iter().any(|&man| would_recover(view, man)) { Action::Rest.name() } else { "Keep back" }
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
        [man] if came_as_a_top_up(draw, man) => refuse(Refused::ToppedUp(view.name(man))),
        [man] if squad_of(view, draw).contains(&man) => Ok(man),
        _ => refuse(Refused::NotInTheSquad),
    }
}

pub fn preview_rest(view: &View, men: &[FigureId]) -> Preview {
    let side = view[men[0]].side;
    let deck = available(view, side).len();
    let [with, without] = [deck, deck.saturating_sub(men.len())]
        .map(|deck| Prospects::with(view, side, deck).squad());
    Preview::plain(format!("{} {}", rest_or_keep_back(view, men), view.names(men)))
        .detail(format!("Out of the draw: expect {without:.1} men, not {with:.1}"))
        .detail_if(raises_the_average(view, men), "But stronger ones")
}

/// Whether the men left in the deck would have the better average rating.
fn raises_the_average(view: &View, rested: &[FigureId]) -> bool {
    let left = only(&available(view, view[rested[0]].side), |man| !rested.contains(&man));
    let total =
        |men: &[FigureId]| men.iter().map(|&it| i64::from(rating_of(view, it))).sum::<i64>();
    total(&left) * rested.len() as i64 > total(rested) * left.len() as i64
}

pub fn preview_recall(view: &View, man: FigureId) -> Preview {
    Preview::plain(format!("Recall {}", view.name(man))).detail("Back into the deck")
}

pub fn preview_draw(view: &View, side: Side) -> Preview {
    let (men, numbers) = (available(view, side).len(), &view.numbers.squad_selection);
    let is_short =
        men < view.numbers.top_up.at_least.into() && men < ROSTER.on_strength(view, side).len();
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
