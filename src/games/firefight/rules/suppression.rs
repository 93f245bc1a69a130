//! Suppression: recovery, rout and surrender as the turn ends.

use super::Rule;
use super::cover::is_in_cover;
use super::hidden_defence::reveal;
use super::movement::put;
use super::out_of_action::{remove_man, tidy_melees};
use super::routes::{Formation, Leg};
use super::simple_orders::end_task;
use super::stretcher_cases::drop_load;
use super::table::{forwards, from_own_edge};
use super::who_is_where::{enemies_of, friends_of, is_leader, just_now, suppressions_on};
use super::wounds::{set_suppressions, shed_a_suppression, wound_penalty};
use crate::games::firefight::prelude::*;

/// Men who are routing run on, and then the suppressed roll.
pub fn test_nerve(play: &mut Play, men: &[FigureId]) -> Step<()> {
    for man in only(men, |man| play.view().has(man, ROUTING)) {
        flee(play, man, true)?;
    }
    for man in only(men, |man| suppressions_on(&play.view(), man) > 0) {
        roll_for_nerve(play, man)?;
    }
    tidy_melees(play);
    Ok(())
}

fn roll_for_nerve(play: &mut Play, man: FigureId) -> Step<()> {
    let side = play.view()[man].side;
    let is_supported = is_supported(&play.view_of(side), man)?;
    for sixes in 0..suppressions_on(&play.view(), man) {
        let view = play.view();
        let score = rout_score(&view, man, is_supported);
        let modifiers = wound_penalty(&view, man).with("For each 6", sixes);
        let table = nerve_table(&view, score, &modifiers, sixes == 0);
        let does = match sixes {
            0 => format!("tests his nerve, routing on {score} or less"),
            _ => "rolls again".into(),
        };
        let roll = Roll::on(&table, Die::D6, play.entry(man, &does, Rule::Nerve));
        match play.referee.roll(roll.adding(modifiers).high_favours(side))? {
            Nerve::Routs => {
                start_routing(play, man);
                return flee(play, man, false);
            }
            Nerve::Holds => break,
            Nerve::Recovers => {
                shed_a_suppression(play, man);
                break;
            }
            Nerve::RollsAgain => shed_a_suppression(play, man),
        }
    }
    Ok(())
}

/// The highest roll on which he routs.
fn rout_score(view: &View, man: FigureId, is_supported: bool) -> i8 {
    suppressions_on(view, man) + if is_supported { 0 } else { view.numbers.suppression.unsupported }
}

/// The results by total, for a man who routs on `score` or less. A natural 6 overrides the rest,
/// and the further rolls that it earns cannot make him rout.
fn nerve_table(view: &View, score: i8, modifiers: &Modifiers, may_rout: bool) -> Bands<Nerve> {
    let highest_five = 5 + modifiers.sum() as i8;
    let lowest = if may_rout { Nerve::Routs } else { Nerve::Holds };
    let holds = score + view.numbers.suppression.to_shed - 1;
    let rows = [(score, lowest), (holds, Nerve::Holds), (highest_five, Nerve::Recovers)];
    Bands::new(&rows.map(|(top, nerve)| (top.min(highest_five), nerve)), Nerve::RollsAgain)
}

/// For a suppressed man. At a real table a leader is taken to be alone, to save a question.
pub fn chance_of_rout(view: &View, man: FigureId) -> Chance {
    let score = rout_score(view, man, is_supported(view, man).unwrap_or(false));
    let modifiers = wound_penalty(view, man);
    let table = nerve_table(view, score, &modifiers, true);
    Roll::on(&table, Die::D6, Entry::default()).adding(modifiers).odds().of(Nerve::Routs)
}

/// A leader takes heart from a friend close by, or between him and the nearest enemy.
fn is_supported(view: &View, man: FigureId) -> Step<bool> {
    let (friends, close) = (steady_friends(view, man), view.numbers.command.close);
    if !is_leader(view, man) || friends.is_empty() {
        return Ok(false);
    }
    // To ask about a hidden man at a real table would give him away.
    if view[man].concealed {
        return Ok(true);
    }
    let measure = || {
        let enemy = enemies_of(view, man).into_iter().min_by_key(|&enemy| view.gap(man, enemy));
        let is_between = |friend, enemy| {
            let [from, at, to] = [man, friend, enemy].map(|id| view.centre_of(id));
            Segment::new(from, to).distance(at) <= view.numbers.command.beside
                && from.distance(at) < from.distance(to)
        };
        friends.iter().any(|&friend| {
            view.gap(man, friend) <= close || enemy.is_some_and(|enemy| is_between(friend, enemy))
        })
    };
    let title = || {
        let (who, close) = (view.name(man), view.label(close));
        format!("Has {who} a friend within {close}, or between him and the enemy?")
    };
    view.granting(true, || view.whether(&just_now(view, "support", &[man]), &[], measure, title))
}

/// Ours: a man who breaks is past being pinned down, or taking orders.
pub fn start_routing(play: &mut Play, man: FigureId) {
    set_suppressions(play, man, 0);
    drop_load(play, man);
    play.referee.mark(man, ROUTING);
    end_task(play, man);
    play.referee.unmark(man, PRIMED);
    play.referee.unmark(man, AIMING);
}

/// What becomes of a routing man, in the order that a real table is offered them.
#[derive(Clone, Copy)]
enum Flight {
    Runs,
    Surrenders,
    LeavesTheTable,
}

fn flee(play: &mut Play, man: FigureId, was_routing: bool) -> Step<()> {
    reveal(play, &[man]);
    play.state.forget_trail(man);
    let view = play.view_of(play.view()[man].side);
    let way = (!view.is_real_table()).then(|| safest_way(&view, man)).flatten();
    let (does, fate) = match flight_of(&view, man, was_routing, way.is_some())? {
        Flight::Runs => {
            let way = way.unwrap_or(Leg::unmeasured(man, Place::Unmeasured));
            let far = view.label(view.numbers.suppression.rout);
            put(play, man, way.to, way.path());
            let way = format!("{far} away from the enemy, by the safest way");
            play.referee.direct(Directions::moving(&[man], way));
            return Ok(());
        }
        Flight::Surrenders => ("is cut off, and surrenders", Removal::Taken),
        Flight::LeavesTheTable => ("flees the field", Removal::Fled),
    };
    play.referee.note(play.entry(man, does, Rule::Nerve).weight(Weight::TurningPoint));
    remove_man(play, man, fate)
}

/// Ours: a man's first run keeps him on the table if it can, so that there is a turn to rally him.
fn flight_of(view: &View, man: FigureId, was_routing: bool, has_a_way: bool) -> Step<Flight> {
    if view.has(man, FIGHTING) {
        return Ok(Flight::Surrenders);
    }
    let (far, here) = (view.numbers.suppression.rout, view.position(man));

    let measure = || {
        let enemy = nearest_gap(view, here, &enemies_of(view, man));
        let is_cut_off = enemy < far && enemy < nearest_gap(view, here, &steady_friends(view, man));
        let to_go = from_own_edge(view.table(), view[man].side, view.ground().centre(here));
        match () {
            _ if is_cut_off => Flight::Surrenders,
            _ if to_go <= far && (was_routing || !has_a_way) => Flight::LeavesTheTable,
            _ if has_a_way => Flight::Runs,
            _ => Flight::Surrenders,
        }
    };
    let wording = || {
        let far = view.label(far);
        let runs = format!("He can run {far} away from the enemy");
        let surrenders = format!(
            "He is cut off: every way leads nearer the enemy, or one is within {far} and nearer than any friend"
        );
        let leaves = match was_routing {
            true => "That would take him off his own edge",
            false => "He has nowhere to run but off his own table edge",
        };
        let title = format!("{} is routing. Which is it?", view.name(man));
        Wording { title, choices: vec![runs, surrenders, leaves.into()], manner: view.on_a_card() }
    };
    let topic = just_now(view, "rout", &[man]);
    let answer = view.which_one_as(&topic, &[], || measure() as usize, wording)?;
    Ok([Flight::Runs, Flight::Surrenders, Flight::LeavesTheTable][answer])
}

/// The end of a run that brings him no nearer the enemy: homewards, far, and into cover.
fn safest_way(view: &View, man: FigureId) -> Option<Leg> {
    let (enemies, far) = (enemies_of(view, man), view.numbers.suppression.rout);
    let (party, side) = (Formation::new(view), view[man].side);
    let start = view.centre_of(man);
    let gap_now = nearest_gap(view, view.position(man), &enemies);
    let ways = (0..360).step_by(30).filter_map(|turn| {
        let goal = start.offset(forwards(side).turned(turn), far * 2, Length::ZERO);
        let leg = party.towards(man, Position::Man(goal), far)?;
        let end = leg.to.position();
        let gap = nearest_gap(view, end, &enemies);
        let shelter = Length::inches(is_in_cover(view.ground(), leg.to).into());
        let safety =
            gap + shelter - from_own_edge(view.table(), side, view.ground().centre(end)) / 2;
        (gap >= gap_now && leg.length() >= far / 2).then_some((safety, leg))
    });
    ways.max_by_key(|(safety, _)| *safety).map(|(_, leg)| leg)
}

fn nearest_gap(view: &View, from: Position, men: &[FigureId]) -> Length {
    let gaps = men.iter().map(|&man| view.ground().range(from, view.position(man)));
    gaps.min().unwrap_or(Length::LIMIT)
}

fn steady_friends(view: &View, man: FigureId) -> Vec<FigureId> {
    only(&friends_of(view, man), |friend| !view.has(friend, ROUTING))
}
