//! Prime grenades, and throw them.

use super::action::Action;
use super::odds::{chance, suppressions_to_stick};
use super::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_assault::after_meeting_the_charge;
use crate::games::firefight::rules::firing_back::has_a_claim;
use crate::games::firefight::rules::grenades::{Blast, check_prime, check_throw, throw_grenades};
use crate::games::firefight::rules::targets::possible_targets;
use crate::games::firefight::rules::who_is_where::place_of;
use crate::games::firefight::rules::wounds::wound_penalty;

/// For men whose chance is brief: one just hit, or any who face a charge. Only throws that might
/// be made are listed, and each place once.
pub fn offers_to_throw_now(view: &View, units: &[Vec<FigureId>]) -> Vec<Offer> {
    let offer = |men: &Vec<FigureId>| {
        let (mut targets, mut places) = (Vec::new(), Vec::new());
        for enemy in possible_targets(view) {
            let place = match check_throw(view, men, Target::Figure(enemy)) {
                Ok((blast, _)) => burst_at(view, &blast),
                Err(Stop::Ask(_)) => place_of(view, enemy),
                Err(Stop::Refused(_)) => continue,
            };
            if !places.contains(&place) {
                places.push(place);
                targets.push(enemy);
            }
        }
        Action::Throw.offer(OfferKind::Attack, men, Aim::figures(&targets))
    };
    units.iter().map(offer).collect()
}

/// A building, or the man himself if he is outdoors or is caught on his way there.
pub fn burst_at(view: &View, blast: &Blast) -> Subject {
    let man = blast.mark.man;
    if blast.mark.is_on_the_way { man.into() } else { place_of(view, man) }
}

pub fn plan_priming(view: &View, men: &[FigureId]) -> Step<Plan> {
    Ok(Plan::new(view.numbers.costs.prime, check_prime(view, men)?, Effect::Prime))
}

pub fn preview_priming(view: &View) -> Preview {
    let detail = format!("Throwing them costs {} AP more", view.numbers.costs.throw);
    Preview::plain(Action::Prime.name()).detail(detail)
}

pub fn carry_out_priming(play: &mut Play, men: &[FigureId]) {
    men.iter().for_each(|&man| play.referee.mark(man, PRIMED));
}

pub fn check(view: &View, men: &[FigureId], target: Target) -> Step<Plan> {
    let (blast, throwers) = check_throw(view, men, target)?;
    Ok(Plan::new(view.numbers.costs.throw, throwers, Effect::Throw(blast)))
}

pub fn preview(view: &View, throwers: &[FigureId], blast: &Blast) -> Preview {
    let table = view.numbers.grenade_table();
    let roll_by =
        |man| Roll::on(&table, Die::D6, Entry::default()).adding(wound_penalty(view, man));
    let roll = roll_by(throwers[0]);
    let severity = |hurt| match hurt {
        Hurt::Dead => Severity::Decisive,
        Hurt::Unharmed => Severity::Nothing,
        Hurt::Suppressed | Hurt::Wounded => Severity::Light,
    };
    // The chance that he is still alive with no suppression, with one, and with more.
    let mut living = [1.0, 0.0, 0.0];
    for &thrower in throwers {
        let odds = roll_by(thrower).odds();
        let [miss, pin] =
            [Hurt::Unharmed, Hurt::Suppressed].map(|hurt| odds.of(hurt).probability());
        let [none, one, more] = living;
        living = [none * miss, none * pin + one * miss, one * pin + more * (pin + miss)];
    }
    let suppressed = living[suppressions_to_stick(view, blast.mark.man)..].iter().sum();
    let survives: f64 = living.iter().sum();
    // Whatever befalls the enemy, a throw that kills a friend has gone badly.
    let friends = only(&blast.caught, |man| view[man].side == view.side());
    let all_live: f64 = friends.iter().map(|_| survives).product();
    let mut chances = Vec::from(
        [(1.0 - survives, Hurt::Dead), (suppressed, Hurt::Suppressed)].map(|(share, hurt)| {
            Possibility::for_us(chance(share * all_live), hurt.to_string(), severity(hurt))
        }),
    );
    if !friends.is_empty() {
        chances.push(Possibility::against_us(
            chance(1.0 - all_live),
            "friend dies",
            Severity::Decisive,
        ));
    }
    let forecast = Forecast {
        headline: format!("{} at each man", counted(throwers.len(), "die", "dice")),
        modifiers: roll.modifiers.list(),
        faces: (1..=6).map(|face| severity(roll.outcome(face))).collect(),
        chances,
    };
    let button = format!("Grenade {}", view.name(burst_at(view, blast)));
    let is_an_answer = throwers.iter().all(|&man| has_a_claim(view, man));
    let preview = Preview::plain(button)
        .detail_if(is_an_answer, format!("By {}, at the moment of being hit", view.names(throwers)))
        .detail(format!("Catches {}", view.names(&blast.caught)))
        .detail_if(blast.mark.is_on_the_way, "Caught on the move");
    Preview {
        forecast: Some(forecast),
        confirmation: (!friends.is_empty())
            .then(|| format!("The blast will catch {} too. Throw?", view.names(&friends))),
        line_of_fire: view.ground().sight(view.position(throwers[0]), blast.mark.at).line(),
        ..preview
    }
}

pub fn carry_out(play: &mut Play, throwers: &[FigureId], blast: &Blast) -> Step<()> {
    throw_grenades(play, throwers, blast)?;
    after_meeting_the_charge(play)
}
