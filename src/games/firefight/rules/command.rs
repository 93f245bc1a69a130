//! In command: how near a man must be to a leader.

use super::simple_orders::task_of;
use super::who_is_where::{able_leaders, group_of, is_leader, is_under_fire};
use crate::games::firefight::prelude::*;

/// By geometry alone.
pub fn is_commanded_by(view: &View, man: FigureId, leader: FigureId) -> bool {
    let (command, gap) = (&view.numbers.command, view.gap(man, leader));
    let within_sight =
        gap <= command.in_sight || gap <= command.in_quiet && !is_under_fire(view, man);
    gap <= command.close || within_sight && view.in_sight(man, leader)
}

/// Whether he is led without anyone needing to measure.
fn is_directed(view: &View, man: FigureId) -> bool {
    is_leader(view, man) || group_of(view, man).is_some() || task_of(view, man).is_some()
}

/// By geometry alone.
pub fn is_in_command(view: &View, man: FigureId) -> bool {
    is_directed(view, man) || is_near_a_leader(view, man)
}

pub fn is_near_a_leader(view: &View, man: FigureId) -> bool {
    able_leaders(view, view[man].side).iter().any(|&leader| is_commanded_by(view, man, leader))
}

/// The distances of command, to go with a question.
pub fn command_in_words(view: &View) -> String {
    let Command { close, in_sight, in_quiet, .. } = view.numbers.command;
    let [close, in_sight, in_quiet] = [close, in_sight, in_quiet].map(|it| view.label(it));
    format!("within {close}, or in sight within {in_sight} ({in_quiet} if not under fire)")
}

/// Those of some men who are close enough to one of these leaders to be commanded. The
/// light umpire leaves that to the player.
pub fn commanded_among(view: &View, men: &[FigureId], leaders: &[FigureId]) -> Step<Vec<FigureId>> {
    if view.is_light() && !leaders.is_empty() {
        return Ok(men.to_vec());
    }
    let doubtful = only(men, |man| !leaders.is_empty() && !leaders.contains(&man));
    let shot_at: String =
        doubtful.iter().map(|&man| if is_under_fire(view, man) { 'f' } else { 'q' }).collect();
    let within = view.which_are(
        &format!("command:{shot_at}"),
        (&doubtful, leaders),
        &|man| leaders.iter().any(|&leader| is_commanded_by(view, man, leader)),
        &|| format!("commanded by {}: {}", view.names(leaders), command_in_words(view)),
    )?;
    Ok(only(men, |man| leaders.contains(&man) || within.contains(&man)))
}

/// Those of some men who are in command, for any reason.
pub fn in_command_among(view: &View, men: &[FigureId]) -> Step<Vec<FigureId>> {
    let others = only(men, |man| !is_directed(view, man));
    let commanded = commanded_among(view, &others, &able_leaders(view, view.side()))?;
    Ok(only(men, |man| is_directed(view, man) || commanded.contains(&man)))
}

/// Those of some men who have one of these others at their elbow.
pub fn beside_any(
    view: &View,
    men: &[FigureId],
    others: &[FigureId],
    manner: Manner,
) -> Step<Vec<FigureId>> {
    if others.is_empty() {
        return Ok(Vec::new());
    }
    let beside = view.numbers.command.beside;
    view.which_are_as(
        manner,
        "beside",
        (men, others),
        &|man| others.iter().any(|&other| view.gap(man, other) <= beside),
        &|| format!("within {} of {}", view.label(beside), view.each_name(others).join(" or ")),
    )
}
