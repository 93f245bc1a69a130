//! Dividing a spray, die by die. A plain order to fire shares it out evenly.

use super::action::Action;
use super::fire::plan_volley;
use super::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::automatic_fire::bunched_with;
use crate::games::firefight::rules::divided_spray::{check_divided_fire, undivided};
use crate::games::firefight::rules::range::where_he_stands;
use crate::games::firefight::rules::targets::possible_targets;
use crate::games::firefight::rules::who_is_where::{man_at, weapon_of};

/// On screen, a second card for a target in a bunch. A real table would have to be asked first.
pub fn offer_to_divide(view: &View, men: &[FigureId]) -> Offer {
    let can_spray = men.iter().any(|&man| weapon_of(view, man).is_automatic());
    let is_in_a_bunch = |enemy| {
        view.is_real_table()
            || bunched_with(view, men, where_he_stands(view, enemy)).is_ok_and(|it| it.len() > 1)
    };
    let targets = only(&possible_targets(view), |enemy| can_spray && is_in_a_bunch(enemy));
    let kind = if view.is_real_table() { OfferKind::Minor } else { OfferKind::Attack };
    Action::Spray.offer(kind, men, Aim::figures(&targets))
}

pub fn offers_while_dividing(view: &View, spray: &Spray) -> Vec<Offer> {
    let volley = check_divided_fire(view, spray).ok().map(|(volley, _)| volley);
    let burst = volley.as_ref().and_then(|volley| undivided(view, volley));
    let bunch: Vec<_> = burst.iter().flat_map(|it| &it.0.spray).map(|shot| shot.mark.man).collect();
    vec![
        Action::PlaceDie.offer(OfferKind::Task, &[], Aim::figures(&bunch)),
        Action::HoldFire.plain(OfferKind::Task, &[]),
    ]
}

fn under_way<'a>(view: &View<'a>) -> Step<&'a Spray> {
    view.state.spray.as_ref().map_or_else(|| refuse(Refused::NotNow), Ok)
}

pub fn check(view: &View, men: &[FigureId], target: Target) -> Step<Plan> {
    let target = man_at(view, target, view.side().opponent())?;
    let spray = Spray { men: men.to_vec(), target, dice: Vec::new() };
    match undivided(view, &check_divided_fire(view, &spray)?.0) {
        Some((burst, _)) => Ok(Plan::new(0, vec![burst.shot.firer], Effect::Divide(Some(spray)))),
        None => refuse(Refused::NothingToDivide),
    }
}

pub fn plan_die(view: &View, target: Target) -> Step<Plan> {
    let (mut spray, at) = (under_way(view)?.clone(), man_at(view, target, view.side().opponent())?);
    let (volley, _) = check_divided_fire(view, &spray)?;
    let Some((burst, _)) = undivided(view, &volley) else { return refuse(Refused::SprayDivided) };
    if burst.spray.iter().all(|shot| shot.mark.man != at) {
        return refuse(Refused::NotInTheSpray(view.name(at)));
    }
    spray.dice.push(SprayDie { by: burst.shot.firer, at });
    Ok(Plan::new(0, vec![burst.shot.firer], Effect::Divide(Some(spray))))
}

pub fn plan_fire(view: &View) -> Step<Plan> {
    let (volley, firers) = check_divided_fire(view, under_way(view)?)?;
    Ok(plan_volley(view, volley, firers))
}

pub fn plan_to_hold_fire(view: &View) -> Step<Plan> {
    Ok(Plan::new(0, under_way(view)?.men.clone(), Effect::Divide(None)))
}

pub fn preview(view: &View, spray: Option<&Spray>) -> Preview {
    let Some(spray) = spray else {
        return Preview::plain(Action::HoldFire.name()).detail("Nothing is spent");
    };
    match spray.dice.last() {
        None => Preview::plain("Divide the spray").detail(format!(
            "Choose who takes the extra dice, then fire at {}",
            view.name(spray.target)
        )),
        Some(die) => {
            let share = counted(spray.dice_on(die.at), "extra die", "extra dice");
            Preview::plain(format!("{} {}", Action::PlaceDie.name(), view.name(die.at)))
                .detail(format!("{}, who then takes {share}", view[die.at].role))
        }
    }
}
