//! Our rules for winning a battle: by control, by losses, or on time.

use super::casualties::{count_the_cost, strike_off_any_prisoner};
use super::deck::put_the_deck_away;
use super::log::note_turning_point;
use super::missions::{defenders_post, is_near_the_objective, lying_unclaimed, mission_row};
use super::who_is_where::{everyone_standing, hexes_held, number_down};
use crate::engine::campaign::{fielded, standing};
use crate::games::kokoda::prelude::*;

pub fn judge_at_the_stop(play: &mut Play) -> Step<()> {
    let attacker = play.state.attacker();
    let MissionRow { turns, stops, .. } = mission_row(&play.view());
    if let Some(objective) = play.state.objective()
        && is_controlled(play, objective)?
    {
        let held = play.state.stops_held().saturating_add(1);
        play.state.in_battle(|battle| battle.held = held);
        if held >= stops {
            return end_battle(play, attacker, Cause::Control);
        }
        let entry = Entry::new(attacker, format!("{} control {objective}", side_name(attacker)));
        let entry = entry.result(format!("{held} of {stops} STOPs"));
        note_turning_point(play, entry, EntryKind::Progress);
    }
    if play.state.battle_turn() >= turns {
        return end_battle(play, attacker.opponent(), Cause::Time);
    }
    Ok(())
}

fn is_controlled(play: &mut Play, objective: &str) -> Step<bool> {
    let view = &play.view();
    if view.is_light() {
        return is_held_as_reported(play, objective);
    }
    let limit = view.numbers.winning.control_range;
    let outnumbered = format!("with the defenders outnumbered within {limit} hexes");
    let title = || format!("Does an attacker stand on {objective}, {outnumbered}?");
    view.whether("control", &everyone_standing(view), || attacker_has_control(view), title)
}

/// As geometry finds it.
pub fn attacker_has_control(view: &View) -> bool {
    let [ours, theirs] = view.state.attacker_first().map(|side| hexes_held(view, side));
    let near = |hexes| only(hexes, |hex| is_near_the_objective(view, hex)).len();
    ours.contains(&defenders_post(view)) && near(&ours) > near(&theirs)
}

/// After anyone falls.
pub fn judge_the_losses(play: &mut Play) -> Step<()> {
    let lost = |side| Some((side, lost_by_losses(&play.view(), side)?));
    match play.state.attacker_first().into_iter().find_map(lost) {
        Some((loser, cause)) => end_battle(play, loser.opponent(), cause),
        None => Ok(()),
    }
}

fn lost_by_losses(view: &View, side: Side) -> Option<Cause> {
    let is_a_patrol = view.state.mission() == Mission::Patrol;
    if is_a_patrol && number_down(view, side) >= breaking_point(view, side) {
        return Some(Cause::Broken);
    }
    standing(view, side).is_empty().then(|| {
        let held = view.state.escorts().iter().map(|&(_, prisoner)| prisoner);
        let prisoner = held.chain(lying_unclaimed(view)).next();
        prisoner.filter(|_| side == view.state.defender()).map_or(Cause::WipedOut, Cause::Captured)
    })
}

/// How many of a patrol must be down for it to break.
pub fn breaking_point(view: &View, side: Side) -> usize {
    view.numbers.winning.breaking_point.of(fielded(view, side).len())
}

/// How many more of a side must fall for it to lose.
pub fn falls_to_lose(view: &View, side: Side) -> usize {
    match view.state.mission() {
        Mission::Patrol => breaking_point(view, side).saturating_sub(number_down(view, side)),
        _ => standing(view, side).len(),
    }
}

pub fn end_battle(play: &mut Play, winner: Side, cause: Cause) -> Step<()> {
    let result = BattleResult { winner, cause };
    let entry = Entry::new(winner, result_in_words(&play.view(), result));
    note_turning_point(play, entry, EntryKind::Milestone);
    put_the_deck_away(play);
    strike_off_any_prisoner(play, result);
    play.state.wins[winner] = play.state.wins[winner].saturating_add(1);
    play.state.last_winner = Some(winner);
    play.state.phase = if play.state.terms.is_single_battle() {
        count_the_cost(play, result)?;
        Phase::Over(Ending::SingleBattle(result))
    } else {
        Phase::Decided(result)
    };
    Ok(())
}

/// A sentence, without its full stop.
pub fn result_in_words(view: &View, BattleResult { winner, cause }: BattleResult) -> String {
    let (winners, losers) = (side_name(winner), side_name(winner.opponent()));
    let objective = view.state.objective().unwrap_or("the ground");
    match cause {
        Cause::Captured(man) => format!("{winners} bring {} in as a prisoner", view.name(man)),
        Cause::Control => format!("{winners} take {objective}"),
        Cause::Broken => {
            format!("{losers} break, with {} of them down", view.numbers.winning.breaking_point)
        }
        Cause::WipedOut => format!("{losers} have nobody left standing"),
        Cause::Time => format!("{winners} hold out until dark"),
        Cause::BrokenOff => format!("{losers} break off the fight"),
        Cause::Forfeit => format!("{losers} have nobody to send"),
        Cause::Entered => format!("{winners} win on the table"),
    }
}

/// For the light umpire: control at a STOP, which needs no asking until an attacker has arrived.
fn is_held_as_reported(play: &mut Play, objective: &str) -> Step<bool> {
    const OUTNUMBER: usize = 0;
    const HAS_LEFT: usize = 2;
    let view = &play.view();
    let Some(man) = view.state.on_the_objective() else { return Ok(false) };
    let wording = || {
        let (name, limit) = (view.name(man), view.numbers.winning.control_range);
        let title = format!(
            "STOP, with {name} on {objective}. Do the attackers outnumber the defenders within {limit} hexes of it?"
        );
        let choices = vec!["They do".into(), "They do not".into(), format!("{name} has left it")];
        Wording::new(title, choices).intention()
    };
    let answer = view.which_one_as("held", &[man], || HAS_LEFT, wording)?;
    if answer == HAS_LEFT {
        play.state.in_battle(|battle| battle.on_the_objective = None);
    }
    Ok(answer == OUTNUMBER)
}
