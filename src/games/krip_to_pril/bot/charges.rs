//! Whether a charge pays. Everything is reckoned in units: a loss that takes half of what a unit
//! has left is worth a half, so the fresh do well to close with the worn.

use std::cmp::Ordering;

use crate::games::krip_to_pril::orders::action::Action;
use crate::games::krip_to_pril::orders::lookout::{is_in_town, near_the_enemy};
use crate::games::krip_to_pril::orders::targets::best_shot;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::close_assault::{Fight, combat_points, fights};
use crate::games::krip_to_pril::rules::contact::{contacts_after, within_charge};
use crate::games::krip_to_pril::rules::firing::{HIT, firers, in_cover};
use crate::games::krip_to_pril::rules::table::towns;
use crate::games::krip_to_pril::rules::units::{acting_side, strength};

/// How much better than its unit's best shot a charge must be, since it masks its friends' fire.
const MARGIN: f64 = 0.03;

/// What a unit that is thrown back is thrown out of.
#[derive(Clone, Copy, PartialEq)]
enum Footing {
    Open,
    Cover,
    LastTown,
}

impl Footing {
    fn of(view: &View, unit: FigureId) -> Step<Self> {
        if !in_cover(view, view[unit].side)?.contains(&unit) {
            return Ok(Self::Open);
        }
        Ok(match towns(view.table()).last() {
            Some(&town) if is_in_town(view, unit, town)? => Self::LastTown,
            _ => Self::Cover,
        })
    }

    fn worth(self) -> f64 {
        match self {
            Self::Open => 0.0,
            Self::Cover => 0.1,
            Self::LastTown => 0.5,
        }
    }
}

/// The charge by one of these units that pays best, if any pays.
pub fn best_charge(view: &View, units: &[FigureId]) -> Step<Option<Order>> {
    // This is asked for the shooting in any case, and mostly spares the questions of reach.
    if view.state.contacts.is_empty() && firers(view, acting_side(view))?.is_empty() {
        return Ok(None);
    }
    let (mut best, mut most) = (None, MARGIN);
    for unit in near_the_enemy(view, &only(units, |unit| !view.state.is_in_contact(unit)))? {
        let without = prospects(view, &view.state.contacts)? + shot_worth(view, unit)?;
        for target in within_charge(view, unit)? {
            let gain = prospects(view, &contacts_after(view, unit, target))? - without;
            if gain > most {
                (best, most) = (Some((unit, target)), gain);
            }
        }
    }
    let Some((unit, target)) = best else { return Ok(None) };
    Ok(Some(Action::Assault.by(&[unit], Target::Figure(target)).because(reason(view, target)?)))
}

fn reason(view: &View, target: FigureId) -> Step<&'static str> {
    Ok(match Footing::of(view, target)? {
        _ if view.state.is_in_contact(target) => "to tip the fight",
        _ if share(view, target, cost_of_defeat(view)) >= 1.0 => "to finish it off",
        Footing::LastTown => "to drive it out of the town",
        Footing::Cover => "to drive it out of cover",
        Footing::Open => "the enemy has more to lose",
    })
}

fn shot_worth(view: &View, unit: FigureId) -> Step<f64> {
    let Some((shot, _)) = best_shot(view, unit)? else { return Ok(0.0) };
    let hits = f64::from(view.numbers.firing.throws) * HIT.odds(&shot.chance).probability();
    Ok(share(view, shot.target, hits * f64::from(view.numbers.loss_points.hit)))
}

/// What the acting side can expect to gain by the fights that some contacts lead to.
fn prospects(view: &View, contacts: &[Contact]) -> Step<f64> {
    fights(view, contacts).iter().map(|fight| prospect(view, fight)).sum()
}

fn prospect(view: &View, fight: &Fight) -> Step<f64> {
    let [attacker, target] = fight.sides.each_ref().map(|units| units[0]);
    let [attack, defence] = combat_points(view, fight);
    let odds = Contest::odds(Die::PERCENT, &attack, &defence);
    let [wins, loses] = [Ordering::Greater, Ordering::Less].map(|it| odds.of(it).probability());
    let expected_loss = |unit, beaten: f64| {
        beaten * share(view, unit, cost_of_defeat(view))
            + (1.0 - beaten) * share(view, unit, view.numbers.close_assault.winner.into())
    };
    let ground = wins * Footing::of(view, target)?.worth();
    let gain = ground + expected_loss(target, wins) - expected_loss(attacker, loses);
    Ok(if view[attacker].side == acting_side(view) { gain } else { -gain })
}

/// The loser's loss points, and those of an average casualty marker.
fn cost_of_defeat(view: &View) -> f64 {
    f64::from(view.numbers.close_assault.loser) + view.numbers.casualty_markers.average()
}

/// How much of what a unit has left a loss would take.
fn share(view: &View, unit: FigureId, loss: f64) -> f64 {
    (loss / f64::from(strength(view, unit).max(1))).min(1.0)
}
