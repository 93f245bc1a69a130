//! For the light umpire: fugitives have got over the bridge, or a pursuer has.

use super::action::{Action, own_elements};
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::fleeing_elements::{free_fugitives, those_over_the_bridge};
use crate::games::rearguard::rules::pursuing_elements::take_the_bridge;
use crate::games::rearguard::rules::reports::yet_to_fight;
use crate::games::rearguard::rules::troops::ap_of;
use crate::games::rearguard::rules::turn_sequence::will_take_reports;
use crate::games::rearguard::rules::who_is_where::escaped_elements;
use crate::games::rearguard::rules::winning::{ap_saved, end_game};

/// Nobody has run before the first turn's flight.
fn could_have_crossed(view: &View) -> Vec<FigureId> {
    let have_run = view.turn() > 1 || view.state.phase == Phase::Reports;
    only(&yet_to_fight(view, &free_fugitives(view)), |_| have_run)
}

/// While orders are given it is for those who were not reported last turn.
pub fn offer_escape(view: &View, chosen: &[FigureId]) -> Option<Offer> {
    let able = could_have_crossed(view);
    let is_seldom_wanted = view.state.phase == Phase::Orders && will_take_reports(view);
    let kind = if is_seldom_wanted { OfferKind::Minor } else { OfferKind::Task };
    let is_possible = !able.is_empty() && chosen.iter().all(|element| able.contains(element));
    is_possible.then(|| Action::ReportEscape.plain(kind, chosen))
}

/// Gives those who have crossed. With nobody chosen, that is asked.
pub fn check_escape(view: &View, order: &Order) -> Step<Vec<FigureId>> {
    let able = could_have_crossed(view);
    if able.is_empty() || !order.actors.iter().all(|element| able.contains(element)) {
        return refuse(Refused::NobodyRunning);
    }
    match order.actors.is_empty() {
        true => those_over_the_bridge(view, &able, &[]),
        false => own_elements(view, &order.actors),
    }
}

pub fn preview_escape(view: &View, fugitives: &[FigureId]) -> Preview {
    Preview::plain(Action::ReportEscape.name())
        .detail(format!("Saves {} AP", ap_of(view, fugitives)))
}

pub fn offer_crossing() -> Offer {
    Action::ReportCrossing.plain(OfferKind::EndGame, &[])
}

pub fn check_crossing(view: &View) -> Step<()> {
    if escaped_elements(view).is_empty() { refuse(Refused::NobodyToFollow) } else { Ok(()) }
}

pub fn preview_crossing(view: &View) -> Preview {
    let question = format!("End the game with {} AP saved?", ap_saved(view));
    let preview = Preview::plain(Action::ReportCrossing.name()).detail("Ends the game");
    Preview { confirmation: Some(question), is_timely: true, ..preview }
}

pub fn carry_out_crossing(play: &mut Play) -> Step<()> {
    take_the_bridge(play, None)?;
    end_game(play, Cause::BridgeTaken);
    Ok(())
}
