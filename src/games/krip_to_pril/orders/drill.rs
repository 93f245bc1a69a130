//! How a side that is left to the light umpire fights. One card says what it means to do in the
//! phase, and the player says how that goes on the table. Its orders are then like any others.

use std::cmp::Reverse;

use super::action::Action;
use super::advice::{first_to_move, is_spared, quarries};
use super::declared_fire::free_to_fire;
use super::targets::enemies_by_strength;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::firing::with_a_target;
use crate::games::krip_to_pril::rules::reaction_points::has_points_to_spare;
use crate::games::krip_to_pril::rules::support::strike_targets;
use crate::games::krip_to_pril::rules::units::{acting_side, free_units, type_of};

/// No more than so many worn enemies are named on a card.
const MOST_QUARRIES: usize = 2;

/// A way in which the card can go.
enum Course {
    SomeFire,
    /// Those that had a target last time have one again, or else nobody has.
    TheseFire(Vec<FigureId>),
    Assault(FigureId),
}

pub fn carry_out(play: &mut Play) -> Step<()> {
    let order = next_order(play)?;
    play.obey(&order)
}

fn next_order(play: &mut Play) -> Step<Order> {
    let view = play.view();
    if play.state.phase == Phase::Support {
        return support(&view);
    }
    let (side, ready) = (acting_side(&view), free_to_fire(&view));
    let firers = match &play.state.reports.firers {
        _ if ready.is_empty() || free_units(&view, side.opponent()).is_empty() => Vec::new(),
        Some(firers) => firers.clone(),
        None => match course(&view)? {
            Course::SomeFire => with_a_target(&view, side, &ready, Manner::Intention)?,
            Course::TheseFire(firers) => firers,
            Course::Assault(enemy) => return assault(&view, enemy),
        },
    };
    let waiting = ready.iter().copied().filter(|unit| firers.contains(unit));
    let order = match waiting.min_by_key(|&unit| Reverse(type_of(&view, unit).hit)) {
        Some(best_gun) => Action::Fire.by(&[best_gun], Target::None),
        None => without_a_shot(&view)?,
    };
    let reports = &mut play.state.reports;
    // A card that comes up again in a phase says nothing of those who have fired.
    if reports.firers.is_none() && play.state.orders == 0 && !firers.is_empty() {
        reports.last_firers[side].clone_from(&firers);
    }
    reports.firers = Some(firers);
    Ok(order)
}

fn course(view: &View) -> Step<Course> {
    let (side, ready) = (acting_side(view), free_to_fire(view));
    let mut quarries = quarries(view);
    let can_assault = view.state.phase.allows_moving() && !chargers(view).is_empty();
    quarries.truncate(if can_assault { MOST_QUARRIES } else { 0 });
    let as_before = only(&ready, |unit| view.state.reports.last_firers[side].contains(&unit));

    let mut courses = vec![Course::SomeFire, Course::TheseFire(Vec::new())];
    courses.extend((!as_before.is_empty()).then_some(Course::TheseFire(as_before)));
    courses.extend(quarries.iter().copied().map(Course::Assault));
    let choice = |course: &Course| match course {
        Course::SomeFire => "Some have a target…".into(),
        Course::TheseFire(units) if units.is_empty() => "None has a target".into(),
        Course::TheseFire(units) => format!("As before: {}", listed(&view.each_name(units), "and")),
        Course::Assault(enemy) => format!("One assaults {}…", view.name(*enemy)),
    };
    let wording = || Wording::new(intention(view, &quarries), courses.iter().map(choice).collect());
    let pick = view.which_one_as("drill", &[], || 0, || wording().intention())?;
    Ok(courses.into_iter().nth(pick).unwrap_or(Course::SomeFire))
}

fn intention(view: &View, quarries: &[FigureId]) -> String {
    let army = capitalised(army(acting_side(view)));
    let assault = match quarries {
        [] => String::new(),
        _ => {
            let (names, reach) = (view.each_name(quarries), view.label(view.numbers.full_move()));
            format!("assault {} if within {reach}, or else ", listed(&names, "or"))
        }
    };
    let fire = match view.state.phase {
        Phase::ReturnFire => "all fire back",
        _ => "fire their best guns",
    };
    let when = if view.state.phase.is_reaction() { "react. They " } else { "" };
    format!("{army} {when}{assault}{fire}, each at the weakest unit that it can hit.")
}

/// Those that are fit to make an assault.
fn chargers(view: &View) -> Vec<FigureId> {
    only(&free_to_fire(view), |unit| !is_spared(view, unit))
}

fn assault(view: &View, enemy: FigureId) -> Step<Order> {
    let mut units = chargers(view);
    units.arrange_by_key(|&unit| Reverse(type_of(view, unit).combat));
    let wording = || {
        let (reach, enemy) = (view.label(view.numbers.full_move()), view.name(enemy));
        let title = format!("The first of these that is within {reach} of {enemy} assaults it.");
        Wording::new(title, view.each_name(&units)).intention()
    };
    let pick =
        if units.len() > 1 { view.which_one_as("charger", &units, || 0, wording)? } else { 0 };
    let charger = Vec::from_iter(units.get(pick).copied());
    Ok(Action::Assault.by(&charger, Target::Figure(enemy)).because("the enemy has more to lose"))
}

fn without_a_shot(view: &View) -> Step<Order> {
    Ok(match view.state.phase {
        Phase::ReturnFire => Action::done("nobody has a target"),
        phase if phase.is_reaction() && !has_points_to_spare(view) => {
            Action::done("they are saving them for a good shot")
        }
        _ => match first_to_move(view)? {
            Some(unit) => Action::MoveAsAdvised.by(&[unit], Target::None),
            None => Action::done("nobody has a target or a better place to be"),
        },
    })
}

/// Aircraft can find anybody, so only artillery needs a card.
fn support(view: &View) -> Step<Order> {
    let exposed = strike_targets(view)?;
    let targets = only(&enemies_by_strength(view), |enemy| exposed.contains(&enemy));
    let wording = || {
        let ours = adjective(acting_side(view));
        let title =
            format!("{ours} artillery shells the first of these that any {ours} unit can see.");
        let choices = [view.each_name(&targets), vec!["None is in sight".into()]].concat();
        Wording::new(title, choices).intention()
    };
    let is_by_air = view.state.calls.first().is_some_and(|call| call.weapon == Weapon::Aircraft);
    let pick = if is_by_air { 0 } else { view.which_one_as("shelled", &targets, || 0, wording)? };
    Ok(match targets.get(pick) {
        Some(&target) => {
            Action::Strike.by(&[], Target::Figure(target)).because("the weakest target")
        }
        None => Action::done("there is no target"),
    })
}
