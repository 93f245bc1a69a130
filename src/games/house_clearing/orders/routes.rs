//! What the two orders to move share: who goes, where each lands, and what he sets off.

use super::action::men_of;
use super::danger::danger;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::drawing_cards::could_hold_a_surprise;
use crate::games::house_clearing::rules::enemy_surrender::{posting, wanted_as_guards};
use crate::games::house_clearing::rules::field::shares::may_be_held;
use crate::games::house_clearing::rules::movement::{
    Course, Leg, full_allowance, leg_to, leg_towards, paces, why_halved,
};
use crate::games::house_clearing::rules::section_1_approaching::{
    buildings_near, is_unrolled, why_no_approach_roll,
};
use crate::games::house_clearing::rules::section_1_windows::at_windows;
use crate::games::house_clearing::rules::section_2_entering::why_no_entry_roll;
use crate::games::house_clearing::rules::standing_orders::marchers;

/// The men of a group who go, which leaves out any whom prisoners will need. A group that is
/// all guards takes its prisoners along.
pub fn check_movers(view: &View, order: &Order) -> Step<Vec<FigureId>> {
    let group = men_of(view, order)?;
    if group.len() == 1 || group.iter().all(|&man| view.has(man, GUARDING)) {
        return Ok(group);
    }
    let staying = wanted_as_guards(view, &group)?;
    let movers = only(&group, |man| !staying.contains(&man));
    if movers.is_empty() { refuse(Refused::AllNeeded) } else { Ok(movers) }
}

/// `men` are those of the `chosen` who will go.
pub fn with_routes(
    view: &View,
    mut preview: Preview,
    chosen: &[FigureId],
    men: &[FigureId],
    course: Course,
) -> Step<Preview> {
    if view.is_real_table() {
        return Ok(preview);
    }

    // Each man finds room among those who went before him, just as he will in play.
    let mut afterwards = view.clone();
    let moving_now = match course.goal {
        Goal::Building(building) => marchers(view, men, building),
        Goal::Spot(_) | Goal::OpenGround => men.to_vec(),
    };
    for man in moving_now {
        let Some(leg) = leg_towards(&afterwards, man, course)? else { continue };
        if preview.routes.is_empty() {
            describe_leg(view, man, course, &leg, &mut preview)?;
            let stormers = if course.pace == ChosenPace::Storm { men } else { &[] };
            preview.danger = Some(danger(view, man, &leg, stormers)?);
            preview.details.extend(risk_at_the_door(view, man, course, &leg, stormers)?);
        }
        describe_risks(&afterwards, man, &leg, &mut preview)?;
        afterwards = afterwards.supposing(man, leg.end());
        preview.routes.extend(leg.stride.route.map(|route| (man, route)));
    }

    // The danger is only the first man's.
    if preview.routes.len() > 1 && !preview.watchers.is_empty() {
        preview.details.push("In the enemy’s sight: he rolls for each man".into());
    }
    if let Goal::Building(building) = course.goal {
        let outside = men.iter().filter(|&&man| afterwards.building_of(man) != Some(building));
        let turns = outside.map(|&man| turns_to_enter(view, man, course).max(2)).max();
        if let (Some(turns), Some(summary)) = (turns, preview.details.first_mut()) {
            *summary += &format!(": about {turns} turns, or until contact");
        }
        preview.takes = Some(turns.map_or("this turn".into(), |turns| format!("{turns} turns")));
    }
    let alerted: Vec<String> = preview.alerts.iter().map(|&id| view.name(id)).collect();
    if !alerted.is_empty() {
        preview.details.insert(1, format!("Then roll for {}", listed(&alerted, "and")));
    }
    let guards = wanted_as_guards(view, chosen)?;
    let is_escort = men.iter().any(|&man| view.has(man, GUARDING));
    if posting(&afterwards, &[])?.len() < guards.len() && !is_escort {
        preview.details.insert(0, "This leaves a prisoner unguarded".into());
    }
    let mut staying = chosen.to_vec();
    staying.retain(|man| guards.contains(man) && !men.contains(man));
    if !staying.is_empty() {
        preview.details.push(format!("{} will stay on guard", view.names(&staying)));
    }
    Ok(preview)
}

/// Under the field rules, for a journey of several turns: its last step, as things stand now.
fn risk_at_the_door(
    view: &View,
    man: FigureId,
    course: Course,
    leg: &Leg,
    stormers: &[FigureId],
) -> Step<Option<String>> {
    let is_to_come = |building| leg.enters.is_none() && may_be_held(view, building);
    let journey = match course.goal {
        Goal::Building(building) if view.state.field.is_some() && is_to_come(building) => {
            view.journey(man, course.goal, full_allowance(view, man, course.pace))
        }
        _ => None,
    };
    let Some(there) = journey.map(|it| view.supposing(man, Place::At(it.end()))) else {
        return Ok(None);
    };
    let Some(last) = leg_to(&there, man, course)? else { return Ok(None) };
    Ok(Some(format!("{} to be hit going in", danger(&there, man, &last, stormers)?.chance)))
}

/// The leading man's move, in words.
fn describe_leg(
    view: &View,
    man: FigureId,
    course: Course,
    leg: &Leg,
    preview: &mut Preview,
) -> Step<()> {
    let Some(route) = &leg.stride.route else { return Ok(()) };
    let length = view.numbers.ruler(view.units()).label(route.length);
    let pace = if leg.speed == Speed::Normal { "normal" } else { "cautious" };
    preview.distance = Some((route.length, pace.into()));

    let by_the_door = leg.enters.filter(|_| course.pace != ChosenPace::Storm);
    let halved =
        why_halved(view, man, route, course.pace).or(by_the_door.map(|_| "going in".into()));
    let mut summary = format!("{} pace", capitalised(pace));
    summary.extend(halved.map(|why| format!(", halved {why}")));
    match course.goal {
        Goal::Building(_) if leg.enters.is_none() => {
            preview.journey =
                view.journey(man, course.goal, full_allowance(view, man, course.pace));
            if let Some(journey) = &preview.journey {
                preview.distance = Some((journey.length, "in all".into()));
                summary = format!(
                    "{} at {pace} pace",
                    view.numbers.ruler(view.units()).label(journey.length)
                );
            }
        }
        Goal::Building(_) => {}
        Goal::Spot(_) | Goal::OpenGround => {
            preview.title = format!("{} {length}", preview.title);
            preview.button = format!("Move {length}");
        }
    }
    preview.details.push(summary);
    let near = buildings_passed(view, man, leg)?.into_iter();
    preview.details.extend(near.filter_map(|building| why_no_approach_roll(view, building)));
    let entered = leg.enters.filter(|&building| could_hold_a_surprise(view, building));
    preview.details.extend(entered.and_then(|building| why_no_entry_roll(view, building)));
    Ok(())
}

/// The building that he goes into, and any others that he is near while still outdoors.
fn buildings_passed(view: &View, man: FigureId, leg: &Leg) -> Step<Vec<TerrainId>> {
    let mut near = buildings_near(&view.supposing(man, leg.stride.end), man)?;
    near.arrange_by_key(|&building| Some(building) != leg.enters);
    Ok(near)
}

/// Roughly how many turns a man needs to get inside, if nothing happens on the way.
fn turns_to_enter(view: &View, man: FigureId, Course { goal, pace }: Course) -> i32 {
    let Some(journey) = view.journey(man, goal, full_allowance(view, man, pace)) else {
        return 1;
    };
    let half = Pace::fastest(&paces(view, man, pace, true)).open.in_tenths();
    if pace == ChosenPace::Storm {
        let length =
            journey.length.in_tenths() + if journey.crosses.is_some() { half / 2 } else { 0 };
        return (length + half - 1) / half;
    }
    let slowed = [view.building_of(man).is_some(), journey.crosses.is_some()];
    let half_moves = (journey.length.in_tenths() + half - 1) / half
        + slowed.iter().filter(|&&is| is).count() as i32;
    // Going in is a half move too, and cannot follow coming out in the same turn.
    ((half_moves + 2) / 2).max(1 + i32::from(slowed[0]))
}

fn describe_risks(view: &View, man: FigureId, leg: &Leg, preview: &mut Preview) -> Step<()> {
    for building in buildings_passed(view, man, leg)? {
        if is_unrolled(view, building) && !preview.alerts.contains(&building) {
            preview.alerts.push(building);
        }
    }
    if preview.routes.is_empty() {
        let there = view.supposing(man, leg.stride.end);
        let lines = at_windows(&there).into_iter().filter_map(|enemy| there.sight_line(enemy, man));
        preview.watchers.extend(lines);
    }
    Ok(())
}
