//! Grenades: priming, throwing, and running out.

use super::Rule;
use super::costs::{afford, check_hands_free};
use super::cover::is_dug_in;
use super::fire_teams::end_fire_teams;
use super::out_of_action::tidy_melees;
use super::spotting::{come_under_fire, give_away};
use super::who_is_where::{all_men, friends_of, man_at, place_of};
use super::wounds::{suffer, wound_penalty};
use crate::games::firefight::prelude::*;

pub fn has_grenades(view: &View, man: FigureId) -> bool {
    view.get(man, GRENADES) != Supply::Attacks(0)
}

#[derive(Clone, Debug)]
pub struct Blast {
    pub target: FigureId,
    /// The target first. It may catch friends.
    pub caught: Vec<FigureId>,
    /// In a house or a trench, where it leaves its survivors stunned.
    pub is_confined: bool,
}

fn check_has_grenades(view: &View, man: FigureId) -> Step<()> {
    check_hands_free(view, man)?;
    if has_grenades(view, man) { Ok(()) } else { refuse(Refused::NoGrenades(view.name(man))) }
}

pub fn check_prime(view: &View, men: &[FigureId]) -> Step<Vec<FigureId>> {
    let men = those_who(men, Refused::Nobody, &|man| {
        check_lacks(view, man, PRIMED, Refused::Primed)?;
        check_has_grenades(view, man)
    })?;
    afford(view, view.numbers.costs.prime)?;
    let entrenched = entrenched_among(view, &men)?;
    let men = only(&men, |man| !entrenched.contains(&man));
    if men.is_empty() { refuse(Refused::DugIn) } else { Ok(men) }
}

/// Those of some men who are in a trench or a pillbox.
fn entrenched_among(view: &View, men: &[FigureId]) -> Step<Vec<FigureId>> {
    let is_dug = |man| is_dug_in(view.ground(), view.position(man));
    let outdoors = only(men, |man| view.building_of(man).is_none());
    let in_trenches =
        view.which_are("trench", (&outdoors, &[]), &is_dug, &|| "in a trench".into())?;
    Ok(only(men, |man| in_trenches.contains(&man) || !outdoors.contains(&man) && is_dug(man)))
}

pub fn grenade_reach(view: &View, enemy: FigureId) -> Length {
    let grenades = &view.numbers.grenades;
    if view.building_of(enemy).is_some() { grenades.into_house } else { grenades.reach }
}

/// Those of some men who could reach an enemy with grenades.
pub fn in_throwing_range(view: &View, men: &[FigureId], enemy: FigureId) -> Step<Vec<FigureId>> {
    let reach = grenade_reach(view, enemy);
    let within = || format!("within {} of {}", inches(reach), view.name(place_of(view, enemy)));
    view.which_are("throw", (men, &[enemy]), &|man| view.gap(man, enemy) <= reach, &within)
}

pub fn check_throw(view: &View, men: &[FigureId], target: Target) -> Step<(Blast, Vec<FigureId>)> {
    let enemy = man_at(view, target, view.side().opponent())?;
    let men = those_who(men, Refused::Nobody, &|man| check_has_grenades(view, man))?;
    afford(view, view.numbers.costs.throw)?;
    check_lacks(view, enemy, FIGHTING, Refused::Fighting)?;
    let men = in_throwing_range(view, &men, enemy)?;
    if men.is_empty() {
        return refuse(Refused::TooFarToThrow(inches(grenade_reach(view, enemy))));
    }
    let entrenched = entrenched_among(view, &only(&men, |man| !view.has(man, PRIMED)))?;
    let men = only(&men, |man| view.has(man, PRIMED) || entrenched.contains(&man));
    if men.is_empty() {
        return refuse(Refused::NotPrimed);
    }
    Ok((blast_at(view, enemy, &men)?, men))
}

/// Ours: everyone in a house; or everyone near the target, and further along a trench.
pub fn blast_at(view: &View, target: FigureId, throwers: &[FigureId]) -> Step<Blast> {
    let others = only(&all_men(view), |man| man != target && !throwers.contains(&man));
    if let Some(building) = view.building_of(target) {
        let inside = only(&others, |man| view.building_of(man) == Some(building));
        return Ok(Blast { target, caught: [vec![target], inside].concat(), is_confined: true });
    }
    let is_confined = !entrenched_among(view, &[target])?.is_empty();
    let grenades = &view.numbers.grenades;
    let radius = if is_confined { grenades.blast_in_trench } else { grenades.blast };
    let shares_the_ground = |man| is_dug_in(view.ground(), view.position(man)) == is_confined;
    let ground = if is_confined { "in the trench" } else { "above ground" };
    let near = view.which_are(
        if is_confined { "blast:trench" } else { "blast" },
        (&only(&others, |man| view.building_of(man).is_none()), &[target]),
        &|man| view.gap(man, target) <= radius && shares_the_ground(man),
        &|| format!("{ground} within {} of {}", inches(radius), view.name(target)),
    )?;
    Ok(Blast { target, caught: [vec![target], near].concat(), is_confined })
}

/// What a stunned man loses from each attack.
pub fn less_if_stunned(view: &View, man: FigureId, dice: Modifiers) -> Modifiers {
    dice.when(view.has(man, STUNNED), "Stunned", view.numbers.grenades.stunned)
}

pub fn throw_grenades(play: &mut Play, throwers: &[FigureId], blast: &Blast) -> Step<()> {
    play.state.has_contact = true;
    for &thrower in throwers {
        let caught = only(&blast.caught, |man| !play.view()[man].removed);
        if caught.is_empty() {
            break;
        }
        give_away(play, thrower, blast.target);
        play.referee.unmark(thrower, PRIMED);
        for man in caught {
            come_under_fire(play, man, 0);
            let hurt = roll_for_blast(play, thrower, man)?;
            play.referee.attack(AttackKind::Grenade, thrower, man, Harm::None);
            suffer(play, man, hurt)?;
            if blast.is_confined && hurt != Hurt::Dead {
                play.referee.mark(man, STUNNED);
            }
        }
        spend_grenades(play, thrower)?;
    }
    tidy_melees(play);
    end_fire_teams(play, &[throwers, &blast.caught].concat());
    Ok(())
}

fn roll_for_blast(play: &mut Play, attacker: FigureId, target: FigureId) -> Step<Hurt> {
    let (view, table) = (play.view(), play.numbers.grenade_table());
    let title = format!("{}’s grenades burst by {}", view.name(attacker), view.name(target));
    let entry = play.entry_for(&[attacker], title, Rule::Grenades);
    let entry = entry.clash(ClashKind::Shot, attacker, target);
    let roll = Roll::on(&table, Die::D6, entry).adding(wound_penalty(&view, attacker));
    play.referee.roll(roll.high_favours(view[target].side.opponent()))
}

fn spend_grenades(play: &mut Play, man: FigureId) -> Step<()> {
    if let Supply::Attacks(left) = play.view().get(man, GRENADES) {
        play.referee.set(man, GRENADES, Supply::Attacks(left - 1));
        return Ok(());
    }
    let entry = play.entry(man, "checks the supply of grenades", Rule::Grenades);
    let runs_out_on = play.numbers.grenades.runs_out_on;
    let meaning = |face| if face == runs_out_on { "running out" } else { "plenty left" }.into();
    if play.referee.throw(Die::D6, entry, &Modifiers::default(), &meaning)? == runs_out_on {
        let view = play.view();
        for friend in only(&friends_of(&view, man), |f| view.get(f, GRENADES) == Supply::Plenty) {
            play.referee.set(friend, GRENADES, Supply::Attacks(1));
        }
        play.referee.set(man, GRENADES, Supply::Attacks(0));
    }
    Ok(())
}
