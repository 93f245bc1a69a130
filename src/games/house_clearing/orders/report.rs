//! The light umpire's Approach, Enter, Search, Leave and Storm.

use super::action::{Action, building_aimed_at, men_of};
use super::search::warning;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::wanted_as_guards;
use crate::games::house_clearing::rules::friendly_actions::on_call;
use crate::games::house_clearing::rules::reports::{Stage, check_report};
use crate::games::house_clearing::rules::section_3_searching::last_search;
use crate::games::house_clearing::rules::turn::carry_on_the_report;
use crate::games::house_clearing::rules::who_is_where::friends_in;

pub struct Checked {
    report: Report,
    stage: Stage,
}

fn action_for(deed: Deed) -> Action {
    match deed {
        Deed::Approach => Action::ReportApproach,
        Deed::Enter => Action::ReportEntry,
        Deed::Search => Action::ReportSearch,
        Deed::Leave => Action::ReportLeaving,
        Deed::Storm => Action::ReportStorm,
    }
}

pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    let actions =
        [Deed::Approach, Deed::Enter, Deed::Search, Deed::Leave, Deed::Storm].map(action_for);
    let offer =
        |action: Action| action.offer(OfferKind::Task, chosen, Aim::pieces(view.buildings()));
    only(&actions, |action| action.is_in_use(view)).into_iter().map(offer).collect()
}

pub fn check(view: &View, order: &Order, deed: Deed) -> Step<Checked> {
    let building = building_aimed_at(view, order)?;
    let men = match men_of(view, order)? {
        nobody if nobody.is_empty() => likeliest_men(view, deed, building)?,
        chosen => chosen,
    };
    let (men, stage) = check_report(view, &Report { deed, building, men })?;
    if is_the_last_search(view, deed, building) && matches!(stage, Stage::NextTurn) {
        return refuse(Refused::LastSearchNextTurn);
    }
    Ok(Checked { report: Report { deed, building, men }, stage })
}

/// Those inside, or else those in the open, or else everyone. Guards stay if anyone else can go.
fn likeliest_men(view: &View, deed: Deed, building: TerrainId) -> Step<Vec<FigureId>> {
    let free = only(&on_call(view), |man| !view.has(man, COVERING));
    let free = if free.is_empty() { on_call(view) } else { free };
    let outdoors = only(&free, |man| view.building_of(man).is_none());
    let men = match deed {
        Deed::Search => return Ok(friends_in(view, building)),
        Deed::Leave => friends_in(view, building),
        _ if outdoors.is_empty() => free,
        _ => outdoors,
    };
    let guards = wanted_as_guards(view, &men)?;
    let free = only(&men, |man| !guards.contains(&man));
    Ok(if free.is_empty() { men } else { free })
}

fn is_the_last_search(view: &View, deed: Deed, building: TerrainId) -> bool {
    deed == Deed::Search && last_search(view) == Some(building)
}

pub fn preview(view: &View, Checked { report, stage }: Checked) -> Preview {
    let (Report { deed, building, men }, name) = (&report, action_for(report.deed).name());
    let who = match men[..] {
        [man] => view.name(man),
        _ => format!("{} men", men.len()),
    };
    let is_later = match stage {
        Stage::NextTurn => true,
        Stage::ComeOut(_) => matches!(deed, Deed::Enter | Deed::Storm),
        Stage::Act => false,
    };
    let title = format!("{}: {} {}", view.names(men), name.to_lowercase(), view.name(*building));
    Preview {
        confirmation: is_the_last_search(view, *deed, *building)
            .then(|| warning(view, *building, men)),
        ..Preview::new(title, format!("{name} {}", view.name(*building)))
            .detail(who)
            .detail_if(is_later, "next turn")
    }
}

pub fn carry_out(play: &mut Play, checked: Checked) -> Step<()> {
    play.state.report = Some(checked.report);
    carry_on_the_report(play)
}
