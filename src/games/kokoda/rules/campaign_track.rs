//! The Campaign Track: a battle a week, whose winner moves the front.

use super::Rule;
use super::casualties::count_the_cost;
use super::enlisting::{raise_platoon, replace_a_casualty};
use super::rest::recover;
use super::squad_selection::draw_squads;
use super::table::lay_table;
use crate::engine::campaign::open_chapter;
use crate::games::kokoda::prelude::*;

pub fn begin_campaign(play: &mut Play, arms: &[WeaponId]) -> Step<()> {
    Side::BOTH.into_iter().for_each(|side| raise_platoon(play, side, arms));
    open_the_week(play)
}

fn open_the_week(play: &mut Play) -> Step<()> {
    if play.state.terms.is_single_battle() {
        draw_squads(play)?;
    } else {
        open_chapter(play.referee, "Week", play.state.week);
        Side::BOTH.into_iter().for_each(|side| replace_a_casualty(play, side));
        play.state.phase = Phase::Resting(play.state.terms.host);
    }
    play.referee.begin_turn();
    Ok(())
}

/// Counts the cost of a battle, and moves along the track.
pub fn close_the_week(play: &mut Play, result: BattleResult) -> Step<()> {
    count_the_cost(play, result)?;
    let Some(space) = play.state.space.after(result.winner) else {
        play.state.phase = Phase::Over(Ending::Headquarters);
        return Ok(());
    };
    play.state.space = space;
    let entry = Entry::new(result.winner, format!("The front moves to {}", space.place()));
    play.referee.note(entry.rule(Rule::Track).kind(EntryKind::Milestone));
    if play.state.week >= play.state.terms.weeks {
        play.state.phase = Phase::Over(Ending::Time);
        return Ok(());
    }
    return_to_camp(play);
    play.state.week += 1;
    open_the_week(play)
}

/// At a briefing: whether the attacker could lose every battle left, and still be in enemy territory.
pub fn is_foregone(view: &View) -> bool {
    let battles_left = usize::from(view.state.weeks_to_come()) + 1;
    view.state.mission().number() > battles_left
}

pub fn end_the_campaign(play: &mut Play) {
    let winner = play.state.attacker();
    let title = format!("{} cannot be driven back in the time left", side_name(winner));
    play.referee.note(Entry::new(winner, title).rule(Rule::Track).kind(EntryKind::Milestone));
    play.state.phase = Phase::Over(Ending::Foregone);
}

/// Lets those who stayed behind recover, and writes the week into each man's chart.
fn return_to_camp(play: &mut Play) {
    let Play { numbers, state, referee } = play;
    let (space, week, chart) = (state.space, state.week, state.terms.chart());
    let next_table = |seed| lay_table(seed, space);
    ROSTER.return_to_camp(referee, next_table, |referee, man, was_fielded| {
        if was_fielded {
            referee.set(man, WEEKS_OUT, 0);
        } else {
            recover(&mut Play { numbers, state, referee }, man);
        }
        chart.write(referee, man, week, referee.seen_in_full().count(man, RATING).max(0));
    });
}
