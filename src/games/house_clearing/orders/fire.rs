//! Fire: one man after another at one enemy.

use super::action::{Action, men_of};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::firing::{
    Shot, check_shot, fire, fire_factors, shot_roll,
};
use crate::games::house_clearing::rules::friendly_actions::{can_act, is_pinned};
use crate::games::house_clearing::rules::section_1_windows::{
    Plight, When, at_windows, close_windows_react, when_he_rolls, window_odds, windows_react,
};
use crate::games::house_clearing::rules::who_is_where::{
    at_large, is_wanted_alive, share_a_building, weapon,
};

pub struct Volley {
    /// The best shots first.
    pub men: Vec<FigureId>,
    enemy: FigureId,
}

pub fn offer(view: &View, men: &[FigureId]) -> Offer {
    Action::Fire.offer(OfferKind::Attack, men, Aim::figures(&at_large(view)))
}

pub fn check(view: &View, order: &Order) -> Step<Volley> {
    let Target::Figure(enemy) = order.target else { return refuse(Refused::Nonsense) };
    let can_fire = |man| check_shot(view, man, enemy);
    let men = those_who(&men_of(view, order)?, Refused::Nobody, &can_fire)?;
    if view.is_light() {
        return single_shot(view, men, enemy);
    }
    let mut by_need = Vec::new();
    for man in men {
        by_need.push((fire_factors(view, Shot::new(man, enemy))?.sum(), man));
    }
    by_need.arrange_by_key(|(needed, _)| *needed);
    Ok(Volley { men: by_need.into_iter().map(|(_, man)| man).collect(), enemy })
}

/// The light umpire takes one shot at a time, and lets the player say whose it is, and at whom.
fn single_shot(view: &View, mut men: Vec<FigureId>, enemy: FigureId) -> Step<Volley> {
    let likeliest =
        |&man: &FigureId| (!share_a_building(view, man, enemy), weapon(view, man).factor);
    let first = men.iter().copied().min_by_key(likeliest).unwrap_or(men[0]);
    men.arrange();
    let man = view.switch_for("Who", first, &men)?;
    let targets = only(&at_large(view), |other| check_shot(view, man, other).is_ok());
    Ok(Volley { men: vec![man], enemy: view.switch_for("At whom", enemy, &targets)? })
}

pub fn preview(view: &View, Volley { men, enemy }: Volley) -> Step<Preview> {
    let (man, ruler) = (men[0], view.numbers.ruler(view.units()));
    let roll =
        shot_roll(view.numbers, fire_factors(view, Shot::new(man, enemy))?, Entry::default());
    let (needed, odds) = (roll.modifiers.sum(), roll.odds());
    let range = view.range(man, enemy).filter(|_| !share_a_building(view, man, enemy));
    let range = range.map(|range| format!("Range {}", ruler.label(range)));
    let mut details = Vec::from_iter(range);
    if odds.of(Hit::Miss).is_certain() {
        details.push("No roll could matter".into());
    } else if odds.of(Hit::OutOfAction).is_nil() {
        details.push("Only a near miss is possible".into());
    }
    if men.len() > 1 {
        let (first, all) = (view.name(man), men.len());
        details.push(match at_windows(view).contains(&enemy) {
            true => format!("{first} fires first. Between shots the enemy may duck, or fire"),
            false if all == 2 => format!("{first} fires first, and the odds count both"),
            false => format!("{first} fires first, and the odds count all {all}"),
        });
    }
    if when_he_rolls(view, enemy, man) == Some(When::Before) {
        details.push("The enemy is close, so he may duck or fire before any shot".into());
    }
    let chances = volley_odds(view, &men, enemy)?;
    let faces = roll.die.faces().map(|face| severity(roll.outcome(face)));
    let (who, target) = (view.names(&men), view.name(enemy));
    let warning = || format!("{target} is wanted alive. If he is killed, the mission is lost.");
    Ok(Preview {
        confirmation: is_wanted_alive(view, enemy).then(warning),
        details,
        line_of_fire: view.sight_line(man, enemy),
        forecast: Some(Forecast {
            headline: format!(
                "needs {needed}{}",
                if needed < (*roll.die.faces().end()).into() { "+" } else { "" }
            ),
            modifiers: roll.modifiers.list(),
            faces: faces.filter(|_| men.len() == 1).collect(),
            chances,
        }),
        ..Preview::new(format!("{who}: fire at {target}"), format!("Fire at {target}"))
    })
}

/// The worst that befalls an enemy, from the first shot until he ducks or every man has fired.
/// A second suppression neutralizes him.
fn volley_odds(view: &View, men: &[FigureId], enemy: FigureId) -> Step<Vec<Possibility>> {
    let [mut unhurt, mut suppressed, mut neutralized, mut out] = [1.0, 0.0, 0.0, 0.0];
    let mut ducked_suppressed = 0.0;
    let was_pinned = is_pinned(view, enemy);
    for (rank, &man) in men.iter().enumerate() {
        for _ in 0..rank.checked_sub(1).map_or(0, |last| rolls_between(view, enemy, men[last], man))
        {
            unhurt *= chance_of_staying_up(view, enemy, was_pinned)?;
            let stays = chance_of_staying_up(view, enemy, true)?;
            ducked_suppressed += suppressed * (1.0 - stays);
            suppressed *= stays;
        }
        let factors = fire_factors(view, Shot::new(man, enemy))?;
        let odds = shot_roll(view.numbers, factors, Entry::default()).odds();
        let [miss, suppress, neutralize, kill] =
            [Hit::Miss, Hit::Suppressed, Hit::Neutralized, Hit::OutOfAction]
                .map(|hit| odds.of(hit).probability());
        out += (unhurt + suppressed + neutralized) * kill;
        neutralized = neutralized * (1.0 - kill) + (unhurt + suppressed) * neutralize;
        neutralized += suppressed * suppress;
        suppressed = suppressed * miss + unhurt * suppress;
        unhurt *= miss;
        if was_pinned {
            neutralized += std::mem::take(&mut suppressed);
        }
    }
    suppressed += ducked_suppressed;
    let results =
        [(out, Hit::OutOfAction), (neutralized, Hit::Neutralized), (suppressed, Hit::Suppressed)];
    let possibility = |(chance, hit): (f64, Hit)| match hit {
        Hit::OutOfAction if is_wanted_alive(view, enemy) => {
            Possibility::against_us(Chance::of(chance), "mission lost", severity(hit))
        }
        _ => Possibility::for_us(Chance::of(chance), hit.to_string(), severity(hit)),
    };
    Ok(results.map(possibility).into())
}

/// How often an enemy rolls at his window between one man's shot and the next man's.
fn rolls_between(view: &View, enemy: FigureId, last: FigureId, next: FigureId) -> usize {
    let rolls = |man, when| usize::from(when_he_rolls(view, enemy, man) == Some(when));
    rolls(last, When::After) + rolls(next, When::Before)
}

fn chance_of_staying_up(view: &View, enemy: FigureId, is_suppressed: bool) -> Step<f64> {
    let odds = window_odds(view, enemy, Plight { is_suppressed, is_under_fire: true })?;
    Ok(odds.of(AtWindow::Fires).probability())
}

fn severity(hit: Hit) -> Severity {
    match hit {
        Hit::Miss => Severity::Nothing,
        Hit::Suppressed => Severity::Light,
        Hit::Neutralized => Severity::Heavy,
        Hit::OutOfAction => Severity::Decisive,
    }
}

/// Each man fires in turn for as long as there is a target. One who does not fire keeps his action.
pub fn carry_out(play: &mut Play, Volley { men, enemy }: Volley) -> Step<()> {
    play.state.step.in_sight_of = play.view().building_of(enemy);
    for man in men {
        if unless_refused(check_shot(&play.view(), man, enemy))?.is_err() {
            continue;
        }
        close_windows_react(play, man)?;
        match unless_refused(check_shot(&play.view(), man, enemy))? {
            Ok(()) => {
                play.referee.mark(man, ACTED);
                fire(play, Shot::new(man, enemy))?;
                windows_react(play, man)?;
            }
            Err(reason) if can_act(&play.view(), man) => {
                let entry = play.entry(man, "holds his fire, and keeps his action", Rule::Windows);
                play.referee.note(entry.result(reason.to_string()));
            }
            Err(_) => {}
        }
    }
    Ok(())
}
