//! What a leader can do for a man in his command: motivate, unsuppress, rally, or give him orders.

use super::Rule;
use super::command::{command_in_words, commanded_among, is_commanded_by};
use super::costs::{able_among, afford, check_able};
use super::firing_back::has_a_claim;
use super::quality::test_quality;
use super::simple_orders::{Task, TaskKind};
use super::who_is_where::{
    able_leaders, group_of, is_leader, is_under_fire, man_at, men_of, place_of, shelter_at,
    suppressions_on,
};
use super::wounds::shed_a_suppression;
use crate::games::firefight::prelude::*;

/// A leader's word to one man, which takes a quality roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppealKind {
    Motivate,
    Unsuppress,
    Rally,
}

#[derive(Clone, Copy)]
pub struct Appeal {
    pub kind: AppealKind,
    pub leader: FigureId,
    pub man: FigureId,
    pub is_beside: bool,
}

pub fn cost_of_appeal(view: &View, kind: AppealKind) -> u8 {
    let costs = &view.numbers.costs;
    [costs.motivate, costs.unsuppress, costs.rally][kind as usize]
}

pub fn check_appeal(view: &View, kind: AppealKind, by: &[FigureId], at: Target) -> Step<Appeal> {
    let (leader, man) = check_may_appeal(view, kind, by, at)?;
    let is_beside = man != leader && is_beside_leader(view, man, leader)?;
    Ok(Appeal { kind, leader, man, is_beside })
}

/// All of the check that needs no measuring. Gives the leader, and the man.
pub fn check_may_appeal(
    view: &View,
    kind: AppealKind,
    by: &[FigureId],
    at: Target,
) -> Step<(FigureId, FigureId)> {
    let side = view.side();
    let leader = match *by {
        [leader] if men_of(view, side).contains(&leader) && is_leader(view, leader) => leader,
        _ => return refuse(Refused::NeedsOneLeader),
    };
    let man = man_at(view, at, side)?;
    check_needs(view, kind, man)?;
    match (man == leader, kind) {
        (true, AppealKind::Unsuppress) => {}
        (true, _) => return refuse(Refused::NotForHimself),
        (false, _) if has_a_claim(view, leader) => {}
        (false, _) => check_able(view, leader)?,
    }
    afford(view, cost_of_appeal(view, kind))?;
    Ok((leader, man))
}

/// Refuses if a man has no use for an appeal.
pub fn check_needs(view: &View, kind: AppealKind, man: FigureId) -> Step<()> {
    check_lacks(view, man, FIGHTING, Refused::Fighting)?;
    let refusal = match (kind, view.has(man, ROUTING)) {
        (AppealKind::Rally, false) => Refused::NotRouting,
        (AppealKind::Motivate | AppealKind::Unsuppress, true) => Refused::NeedsRallying,
        (AppealKind::Unsuppress, _) if suppressions_on(view, man) == 0 => Refused::NotSuppressed,
        (AppealKind::Motivate, _) if view.has(man, MOTIVATED) => Refused::Motivated,
        _ => return Ok(()),
    };
    refuse(refusal(view.name(man)))
}

/// Refuses if he is out of command altogether. One question settles both.
fn is_beside_leader(view: &View, man: FigureId, leader: FigureId) -> Step<bool> {
    const BESIDE: usize = 0;
    const IN_COMMAND: usize = 1;
    const FURTHER_OFF: usize = 2;
    let beside = view.numbers.command.beside;
    let measure = || match is_commanded_by(view, man, leader) {
        true => usize::from(view.gap(man, leader) > beside),
        false => FURTHER_OFF,
    };
    let wording = || {
        let choices = vec![
            format!("Within {}", view.label(beside)),
            "In command".into(),
            "Further off".into(),
        ];
        let (man, leader, command) = (view.name(man), view.name(leader), command_in_words(view));
        Wording::new(format!("How near is {man} to {leader}? In command is {command}."), choices)
            .switch("From his leader", Start::AtLastAnswerOr(IN_COMMAND))
    };
    let topic = format!("elbow:{}", is_under_fire(view, man));
    match view.which_one_as(&topic, &[man, leader], measure, wording)? {
        FURTHER_OFF => refuse(Refused::OutOfCommand(view.name(man), view.name(leader))),
        answer => Ok(answer == BESIDE),
    }
}

pub fn make_appeal(play: &mut Play, Appeal { kind, leader, man, is_beside }: Appeal) -> Step<()> {
    let title = format!("{} rolls against his quality", play.name(leader));
    let entry = play.entry_for(&[leader, man], title, Rule::Leaders);
    if test_quality(play, leader, is_beside, entry)? {
        match kind {
            AppealKind::Motivate => play.referee.mark(man, MOTIVATED),
            AppealKind::Unsuppress => shed_a_suppression(play, man),
            AppealKind::Rally => play.referee.unmark(man, ROUTING),
        }
    }
    Ok(())
}

pub fn check_task(
    view: &View,
    kind: TaskKind,
    men: &[FigureId],
    target: Target,
) -> Step<(Vec<FigureId>, Task)> {
    let side = view.side();
    let place = match target {
        Target::Terrain(id) => shelter_at(view, id)?.into(),
        other => place_of(view, man_at(view, other, side.opponent())?),
    };
    let men = able_among(view, men)?;
    afford(view, view.numbers.costs.orders)?;
    for leader in able_leaders(view, side) {
        let strays = only(&men, |man| group_of(view, man).is_none_or(|g| g.leader != leader));
        if commanded_among(view, &strays, &[leader])? == strays {
            return Ok((men, Task { kind, place, leader }));
        }
    }
    refuse(Refused::NoLeaderNear(view.names(&men)))
}
