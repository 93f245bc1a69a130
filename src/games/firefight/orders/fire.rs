//! Fire and Aim.

use super::action::Action;
use super::odds::{extra_saves, volley_odds};
use super::plan::{Effect, Plan};
use super::worth::{best_shot, worth_of_volley};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::advance::may_advance;
use crate::games::firefight::rules::aiming::check_aim;
use crate::games::firefight::rules::close_assault::after_meeting_the_charge;
use crate::games::firefight::rules::costs::afford;
use crate::games::firefight::rules::firing_back::{has_a_claim, men_just_hit};
use crate::games::firefight::rules::groups::{acting_units, firing_units};
use crate::games::firefight::rules::range::band_in_words;
use crate::games::firefight::rules::saves::named_saves;
use crate::games::firefight::rules::shooting::{Volley, fire_dice, spray_shares, volley_at};
use crate::games::firefight::rules::targets::{check_fire, open_fire};
use crate::games::firefight::rules::weapon_teams::firers_among;
use crate::games::firefight::rules::who_is_where::enemy_men;

/// How many of the best shots are put forward unasked.
const FEW: usize = 3;

/// In men that it can be expected to put down.
const GOOD_SHOT: f64 = 0.5;

/// Every target, so that pointing at any of them says why not. The best come first.
pub fn offer_to_fire(view: &View, men: &[FigureId]) -> Offer {
    let mut targets = enemy_men(view);
    if !view.is_real_table() {
        let firers = firers_among(view, men).unwrap_or_default();
        let worth = |enemy| {
            volley_at(view, &firers, enemy).map_or(0.0, |volley| worth_of_volley(view, &volley))
        };
        targets.arrange_by_key(|&enemy| (worth(enemy) * -1000.0) as i32);
    }
    Action::Fire.offer(OfferKind::Attack, men, Aim::figures(&targets))
}

/// For each man just hit who has a target. The dead cannot be chosen, so this is the only way to
/// order their fire.
pub fn offers_to_fire_back(view: &View) -> Vec<Offer> {
    let hit = men_just_hit(view);
    let can_pay = afford(view, view.numbers.costs.fire).is_ok();
    let could_fire = |men: &Vec<FigureId>| {
        can_pay
            && hit.contains(&men[0])
            && firers_among(view, men).is_ok()
            && (view.is_real_table() || best_shot(view, men).is_some())
    };
    let units = firing_units(view).into_iter().filter(could_fire);
    units.map(|men| Offer { name: "Fire back at", ..offer_to_fire(view, &men) }).collect()
}

/// Only geometry can find these without a string of questions.
pub fn offers_of_best_shots(view: &View) -> Vec<Offer> {
    if view.is_real_table() || afford(view, view.numbers.costs.fire).is_err() {
        return Vec::new();
    }
    let best = |men: Vec<FigureId>| {
        best_shot(view, &men).map(|(worth, volley)| ((worth, volley.mark.man), men))
    };
    let mut shots: Vec<_> = acting_units(view).into_iter().filter_map(best).collect();
    shots.arrange_by_key(|((worth, _), _)| (worth * -1000.0) as i32);
    // Long shots would crowd out better orders, and two alike need only one card.
    let is_opening = may_advance(view, view.side());
    shots.retain(|((worth, _), _)| *worth >= if is_opening { GOOD_SHOT } else { GOOD_SHOT / 4.0 });
    shots.dedup_by_key(|(shot, _)| *shot);
    let offer = |men: &[_], at| Action::Fire.offer(OfferKind::Attack, men, Aim::figures(&[at]));
    shots.iter().take(FEW).map(|((_, enemy), men)| offer(men, *enemy)).collect()
}

pub fn check(view: &View, men: &[FigureId], target: Target) -> Step<Plan> {
    let (volley, firers) = check_fire(view, men, target)?;
    Ok(plan_volley(view, volley, firers))
}

pub fn plan_volley(view: &View, volley: Volley, firers: Vec<FigureId>) -> Plan {
    let first_to_fire = volley.shots().map(|shot| shot.firer).collect();
    Plan::new(view.numbers.costs.fire, first_to_fire, Effect::Fire(volley, firers))
}

pub fn preview(view: &View, volley: &Volley) -> Preview {
    let (mark, first) = (volley.mark, &volley.bursts[0].shot);
    let total: i32 = volley.shots().map(|shot| fire_dice(view, shot, shot.range.band).sum()).sum();
    let saves = named_saves(view, first.range.band, first.cover, mark.is_crossing);
    let who = match volley.bursts.len() {
        1 => format!("{}, {}", view.name(first.firer), view.numbers.weapon(first.weapon).name),
        men => format!("{men} men’s dice"),
    };
    let dice = counted(total.max(0) as usize, "die", "dice");
    let forecast = Forecast {
        headline: format!("{dice} against his {}", saves.sum()),
        modifiers: [Modifiers::from_base(who, total.min(127) as i8).list(), extra_saves(&saves)]
            .concat(),
        faces: Vec::new(),
        chances: volley_odds(view, volley),
    };

    let band = band_in_words(view, first.range.band);
    let is_an_answer = volley.shots().all(|shot| has_a_claim(view, shot.firer));
    let button = match is_an_answer {
        _ if view.state.spray.is_some() => Action::OpenFire.name().into(),
        true => format!("Fire back at {}", view.name(mark.man)),
        false => format!("Fire at {}", view.name(mark.man)),
    };
    let sprayed = spray_in_words(view, volley);
    let preview = Preview::plain(button)
        .detail(format!(
            "Range {band}; he saves with {}",
            counted(saves.sum() as usize, "die", "dice")
        ))
        .detail_if(is_an_answer, "Fired at the moment of being hit")
        .detail_if(mark.is_on_the_way, "Caught on the move")
        .detail_if(!sprayed.is_empty(), format!("Sprays {}", listed(&sprayed, "and")));
    let sight = view.ground().sight(view.position(first.firer), mark.at);
    let line_of_fire = sight.line().filter(|_| !view.is_real_table());
    Preview { forecast: Some(forecast), line_of_fire, ..preview }
}

/// "2 dice at Karl", for each man who takes any.
fn spray_in_words(view: &View, volley: &Volley) -> Vec<String> {
    let shares = volley.bursts.iter().flat_map(|burst| {
        spray_shares(view, burst, fire_dice(view, &burst.shot, burst.shot.range.band).sum())
    });
    let dice: Vec<_> = shares.flat_map(|(shot, dice)| vec![shot.mark.man; dice as usize]).collect();
    let in_words = |&man: &FigureId| {
        let share = dice.iter().filter(|&&at| at == man).count();
        (share > 0).then(|| format!("{} at {}", counted(share, "die", "dice"), view.name(man)))
    };
    volley.bunch.iter().filter_map(in_words).collect()
}

pub fn carry_out(play: &mut Play, volley: Volley, firers: &[FigureId]) -> Step<()> {
    play.state.spray = None;
    open_fire(play, firers, volley)?;
    after_meeting_the_charge(play)
}

pub fn plan_aim(view: &View, men: &[FigureId]) -> Step<Plan> {
    Ok(Plan::new(view.numbers.costs.aim, check_aim(view, men)?, Effect::Aim))
}

pub fn preview_aim(view: &View) -> Preview {
    let dice = counted(view.numbers.aiming.dice as usize, "die", "dice");
    Preview::plain(Action::Aim.name())
        .detail(format!("Adds {dice} to each man’s next shot this turn"))
}

pub fn carry_out_aim(play: &mut Play, men: &[FigureId]) {
    men.iter().for_each(|&man| play.referee.mark(man, AIMING));
}
