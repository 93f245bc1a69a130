//! For the light umpire: the Germans have entered a town, or lost one. It costs nothing.

use super::action::Action;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::Rule;
use crate::games::krip_to_pril::rules::table::towns;

#[derive(Clone, Copy)]
pub struct TownReport {
    action: Action,
    town: TerrainId,
}

/// The only report that would be news.
fn news_of(view: &View, town: TerrainId) -> Action {
    if view.state.reports.entered.contains(&town) {
        Action::ReportLoss
    } else {
        Action::ReportEntry
    }
}

/// The next town on the Germans' way has a card.
pub fn offers(view: &View) -> Vec<Offer> {
    let towns = towns(view.table());
    let next = towns.iter().copied().find(|&town| news_of(view, town) == Action::ReportEntry);
    let offer = |town| {
        let kind = if Some(town) == next { OfferKind::Task } else { OfferKind::Minor };
        news_of(view, town).offer(kind, &[], Aim::pieces([town]))
    };
    towns.into_iter().map(offer).collect()
}

pub fn check(view: &View, action: Action, target: Target) -> Step<TownReport> {
    match target {
        Target::Terrain(town) if !towns(view.table()).contains(&town) => refuse(Refused::NoTown),
        Target::Terrain(town) if news_of(view, town) == action => Ok(TownReport { action, town }),
        Target::Terrain(town) => refuse(Refused::AlreadyReported(view.name(town))),
        _ => refuse(Refused::NoTown),
    }
}

fn in_words(view: &View, TownReport { action, town }: TownReport) -> String {
    format!("{} {}", action.name(), view.name(town))
}

pub fn preview(view: &View, report: TownReport) -> Preview {
    Preview::plain(in_words(view, report))
}

pub fn carry_out(play: &mut Play, report: TownReport) {
    let entry = Entry::new(GERMANS, format!("The {}", in_words(&play.view(), report)));
    play.referee.note(entry.rule(Rule::Winning).weight(Weight::Notable));
    let entered = &mut play.state.reports.entered;
    match report.action {
        Action::ReportEntry => entered.push(report.town),
        _ => entered.retain(|&town| town != report.town),
    }
}
