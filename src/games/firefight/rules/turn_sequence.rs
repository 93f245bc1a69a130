//! The turn sequence: the roll for action points, and who has the phase.

use super::Rule;
use super::who_is_where::men_of;
use crate::games::firefight::prelude::*;

pub fn begin_turn(play: &mut Play) {
    play.state.phase = Phase::RollForPoints;
    play.referee.begin_turn();
}

pub fn roll_for_points(play: &mut Play) -> Step<()> {
    for side in Side::BOTH {
        let title = format!("{} roll for action points", side_name(side));
        let entry = Entry::new(side, title).rule(Rule::Turn).weight(Weight::Notable);
        let meaning = |points| format!("{points} AP");
        play.state.points[side] =
            play.referee.throw(Die::BestTwo, entry, &Modifiers::default(), &meaning)?;
    }
    let points = play.state.points;
    match play.state.terms.scenario.defender() {
        _ if points[ALLIES] > points[GERMANS] => give_phase(play, ALLIES),
        _ if points[ALLIES] < points[GERMANS] => give_phase(play, GERMANS),
        Some(defender) => play.state.phase = Phase::Tied(defender),
        None => {
            let title = "Level, with neither side defending: both roll again";
            play.referee.note(play.entry_for(&[], title, Rule::Turn));
        }
    }
    Ok(())
}

/// After an action: the side goes on only while it has more points than the other.
pub fn pass_phase_on(play: &mut Play, side: Side) {
    let (ours, theirs) = (play.state.points[side], play.state.points[side.opponent()]);
    match (ours, theirs) {
        _ if ours > theirs => play.state.phase = Phase::Act(side),
        (_, 0) => play.state.phase = Phase::Nerve,
        _ => give_phase(play, side.opponent()),
    }
}

/// Once the other side has had its phase, the chance to fire on this side's moves is gone, and so
/// is any claim that its own men have not made.
pub fn give_phase(play: &mut Play, side: Side) {
    let ours: Vec<FigureId> = play.view().in_action(side).collect();
    let theirs: Vec<FigureId> = men_of(&play.view(), side.opponent());
    let is_unanswered = play.state.last_phase == Some(side);
    let stays = |man| theirs.contains(&man) || is_unanswered && ours.contains(&man);
    play.state.trails.retain(|trail| stays(trail.0));
    let claims = std::mem::take(&mut play.state.claims).into_iter();
    play.state.claims = claims.filter(|claim| play.view()[claim.man].side == side).collect();
    play.state.last_phase = Some(side);
    play.state.phase = Phase::Act(side);
}

pub fn check_hold(view: &View) -> Step<()> {
    let enemy_points = view.state.points[view.side().opponent()];
    if enemy_points > 0 { Ok(()) } else { refuse(Refused::NothingToWaitFor) }
}

/// Ours: the enemy's phase goes on as if it had not ended, so all its moves can still be fired on.
pub fn hold_points(play: &mut Play, side: Side) {
    play.state.last_phase = Some(side.opponent());
    play.state.phase = Phase::Act(side.opponent());
}
