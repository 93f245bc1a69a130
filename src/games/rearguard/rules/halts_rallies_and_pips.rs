//! Halts, rallies and PIPs: who may take an order, what it costs, and who runs for want of one.

use super::Rule;
use super::breaking_off::check_free_to_move;
use super::moving_and_contact::crowd_of;
use super::real_table::{is_allowed, topic_for, which_elements};
use super::troops::{is_aerial, paces_and_length};
use super::who_is_where::{army_where, in_play, is_fleeing, is_steady, rallied_elements};
use crate::games::rearguard::prelude::*;
use crate::geometry::elements::group_of;

pub fn pips(count: u8) -> String {
    counted(count.into(), "PIP", "PIPs")
}

pub fn roll_for_pips(play: &mut Play) -> Step<()> {
    let (die, entry) =
        (Die::sided(play.numbers.pips.sides), play.entry(EVALON, "rolls for PIPs", Rule::Pips));
    play.state.pips = play.referee.throw(die, entry, &Modifiers::default(), &pips)?;
    Ok(())
}

fn check_pips(view: &View, cost: u8) -> Step<()> {
    match view.state.pips {
        left if left >= cost => Ok(()),
        0 => refuse(Refused::NoPips),
        left => {
            let verb = agreeing(left.into(), "is", "are");
            refuse(Refused::TooFewPips(pips(cost), format!("{verb} {left}")))
        }
    }
}

fn is_in_command(view: &View, element: FigureId) -> Step<bool> {
    if element == EVALON {
        return Ok(true);
    }
    let radius = || paces_and_length(view, view.numbers.pips.command);
    view.granting(!view.state.far_off.contains(&element), || {
        view.whether(
            &topic_for(view, "command", &[element]),
            &[],
            || is_plainly_in_command(view, element),
            || format!("Is {} within {} of Evalon?", view.name(element), radius()),
        )
    })
}

/// Where geometry can say. An element that has not come on yet is out of command.
pub fn is_plainly_in_command(view: &View, element: FigureId) -> bool {
    let radius = view.numbers.pips.command.length();
    view.range(EVALON, element).is_some_and(|range| range <= radius)
}

/// Steady, with no PIP spent on it yet.
pub fn is_unpaid(view: &View, element: FigureId) -> bool {
    is_steady(view, element) && !view.has(element, ACTED)
}

pub fn can_move(view: &View, element: FigureId) -> bool {
    is_unpaid(view, element) && is_allowed(check_free_to_move(view, element))
}

/// Those with no PIP spent on them yet, of the rallied elements.
pub fn unpaid_elements(view: &View) -> Vec<FigureId> {
    army_where(view, |element| element != EVALON && is_unpaid(view, element))
}

fn check_unpaid(view: &View, element: FigureId) -> Step<()> {
    if is_fleeing(view, element) {
        refuse(Refused::Fleeing(view.name(element)))
    } else if view.has(element, ACTED) {
        refuse(Refused::Acted(view.name(element)))
    } else {
        Ok(())
    }
}

pub fn check_can_be_rallied(view: &View, element: FigureId) -> Step<()> {
    match view[element].place {
        _ if !is_fleeing(view, element) => refuse(Refused::NotFleeing(view.name(element))),
        Place::OffTable(_) => refuse(Refused::NotOnYet(view.name(element))),
        _ => Ok(()),
    }
}

/// Gives the cost, if Evalon has the PIPs and is near enough.
pub fn check_rally(view: &View, fugitive: FigureId) -> Step<u8> {
    let costs = &view.numbers.pips;
    check_pips(view, costs.rally)?;
    if !view.granting(true, || is_in_command(view, fugitive))? {
        return refuse(Refused::OutOfCommand(view.name(fugitive), costs.command));
    }
    Ok(costs.rally)
}

/// Gives the cost.
pub fn check_halt(view: &View, party: &[FigureId]) -> Step<u8> {
    party.iter().try_for_each(|&element| check_unpaid(view, element))?;
    check_pips(view, view.numbers.pips.order)?;
    let (wavering, mut cost) = (wavering_elements(view)?, 0_u8);
    for &element in party {
        if !wavering.contains(&element) {
            return refuse(Refused::NeedsNoPip(view.name(element)));
        }
        cost = cost.saturating_add(cost_to_halt(view, element)?);
    }
    check_pips(view, cost)?;
    Ok(cost)
}

/// Gives everyone who goes, and the cost. Evalon takes his group with him, unless he goes alone.
pub fn check_movers(
    view: &View,
    mut party: Vec<FigureId>,
    is_alone: bool,
) -> Step<(Vec<FigureId>, u8)> {
    party.iter().try_for_each(|&element| check_unpaid(view, element))?;
    check_pips(view, view.numbers.pips.order)?;
    party.iter().try_for_each(|&element| check_free_to_move(view, element))?;

    let (mut group, mut cost) = (Vec::new(), 0_u8);
    if party.contains(&EVALON) && !is_alone {
        group = [vec![EVALON], evalons_followers(view)?].concat();
        cost = cost_to_move(view, &group)?;
    }
    for &single in party.iter().filter(|element| !group.contains(element)) {
        cost = cost.saturating_add(cost_to_move(view, &[single])?);
    }
    check_pips(view, cost)?;
    let followers = only(&group, |member| !party.contains(&member));
    followers.iter().try_for_each(|&element| check_free_to_move(view, element))?;
    party.extend(followers);
    Ok((party, cost))
}

/// Our ruling: an order beyond the command radius costs more.
pub fn cost_to_halt(view: &View, element: FigureId) -> Step<u8> {
    let costs = &view.numbers.pips;
    Ok(costs.order + if is_in_command(view, element)? { 0 } else { costs.out_of_command })
}

/// For a group, as for one element. Our ruling: an aerial costs more.
fn cost_to_move(view: &View, group: &[FigureId]) -> Step<u8> {
    let flies = group.iter().any(|&element| is_aerial(view, element));
    Ok(cost_to_halt(view, group[0])? + if flies { view.numbers.pips.aerial } else { 0 })
}

/// The rallied elements that would move with Evalon. One in a fight breaks off only by its own order.
pub fn evalons_followers(view: &View) -> Step<Vec<FigureId>> {
    let free = only(&unpaid_elements(view), |element| !view.state.is_locked(element));
    in_evalons_group(view, &free, &free)
}

/// The rallied elements that will flee again unless something more is done.
pub fn wavering_elements(view: &View) -> Step<Vec<FigureId>> {
    let unpaid = unpaid_elements(view);
    let held = in_evalons_group(view, &unpaid, &rallied_elements(view))?;
    Ok(only(&unpaid, |element| !held.contains(&element)))
}

fn in_evalons_group(view: &View, asked_of: &[FigureId], links: &[FigureId]) -> Step<Vec<FigureId>> {
    let is_in_it = |element| group_of(crowd_of(view), EVALON, links).contains(&element);
    let title =
        || "Which are in Evalon’s group: touching him or each other, and facing his way?".into();
    // One that has just been rallied may be the link to another.
    let topic = format!("group:{}", links.len());
    let as_reported = only(asked_of, |element| view.state.group.contains(&element));
    view.granting(as_reported, || which_elements(view, &topic, asked_of, &is_in_it, &title))
}

pub fn close_the_pips(play: &mut Play) -> Step<()> {
    let running = wavering_elements(&play.view())?;
    if !running.is_empty() {
        let verb = agreeing(running.len(), "runs", "run");
        let entry = Entry::new(ARMY, format!("{} {verb} again", play.view().names(&running)));
        play.referee
            .note(entry.result("No PIP was spent").weight(Weight::Notable).rule(Rule::Pips));
    }
    for element in running {
        play.referee.unmark(element, RALLIED);
    }
    for element in in_play(&play.view(), ARMY) {
        play.referee.unmark(element, ACTED);
    }
    play.state.free_to_turn.clear();
    (play.state.pips, play.state.phase) = (0, Phase::Flight);
    Ok(())
}
