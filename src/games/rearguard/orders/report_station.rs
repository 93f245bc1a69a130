//! For the light umpire: where a rallied element stands, as far as that bears on its PIPs.
//! It is free, and is remembered from turn to turn.

use super::action::{Action, own_elements};
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::Rule;
use crate::games::rearguard::rules::halts_rallies_and_pips::pips;
use crate::games::rearguard::rules::who_is_where::rallied_elements;

#[derive(Clone, Copy, PartialEq)]
pub enum Station {
    InTheGroup,
    InCommand,
    FarOff,
}

pub struct Report {
    elements: Vec<FigureId>,
    action: Action,
    station: Station,
}

pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    let rallied = only(chosen, |element| rallied_elements(view).contains(&element));
    let actions: &[Action] = match rallied.first() {
        Some(first) if view.state.group.contains(first) => &[Action::LeaveGroup],
        Some(first) if view.state.far_off.contains(first) => {
            &[Action::JoinGroup, Action::InCommand]
        }
        Some(_) => &[Action::JoinGroup, Action::OutOfCommand],
        None => &[],
    };
    actions.iter().map(|action| action.plain(OfferKind::Task, &rallied)).collect()
}

pub fn check(view: &View, order: &Order, station: Station) -> Step<Report> {
    let elements = own_elements(view, &order.actors)?;
    match elements.iter().find(|element| !rallied_elements(view).contains(element)) {
        Some(&other) => refuse(Refused::NotRallied(view.name(other))),
        None => Ok(Report { elements, action: Action::of(order)?, station }),
    }
}

fn effect(view: &View, station: Station) -> String {
    let costs = &view.numbers.pips;
    match station {
        Station::InTheGroup => "Stands for nothing, and moves with him".into(),
        Station::InCommand => format!("{} a turn", pips(costs.order)),
        Station::FarOff => format!(
            "Over {} from him: {} a turn",
            view.label(costs.command.length()),
            pips(costs.order + costs.out_of_command)
        ),
    }
}

pub fn preview(view: &View, report: &Report) -> Preview {
    Preview::plain(report.action.name()).detail(effect(view, report.station))
}

pub fn carry_out(play: &mut Play, Report { elements, action, station }: Report) {
    let view = play.view();
    let verb = agreeing(elements.len(), "is", "are");
    let title = format!("{} {verb} {}", view.names(&elements), uncapitalised(action.name()));
    let entry = Entry::new(ARMY, title).result(effect(&view, station));
    play.referee.note(entry.rule(Rule::Pips));
    elements.into_iter().for_each(|element| record(play.state, element, station));
}

pub fn record(state: &mut State, element: FigureId, station: Station) {
    for (list, of) in
        [(&mut state.group, Station::InTheGroup), (&mut state.far_off, Station::FarOff)]
    {
        list.retain(|&other| other != element);
        list.extend((station == of).then_some(element));
    }
}
