//! Prime grenades, and throw them.

use super::action::Action;
use super::odds::{chance, suppressions_to_stick};
use super::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::grenades::{Blast, check_prime, check_throw, throw_grenades};
use crate::games::firefight::rules::who_is_where::place_of;
use crate::games::firefight::rules::wounds::wound_penalty;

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
    let suppressed = living[suppressions_to_stick(view, blast.target)..].iter().sum();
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
    let button = format!("Grenade {}", view.name(place_of(view, blast.target)));
    Preview {
        forecast: Some(forecast),
        confirmation: (!friends.is_empty())
            .then(|| format!("The blast will catch {} too. Throw?", view.names(&friends))),
        line_of_fire: view.sight_line(throwers[0], blast.target),
        ..Preview::plain(button).detail(format!("Catches {}", view.names(&blast.caught)))
    }
}

pub fn carry_out(play: &mut Play, throwers: &[FigureId], blast: &Blast) -> Step<()> {
    throw_grenades(play, throwers, blast)
}
