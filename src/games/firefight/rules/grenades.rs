//! Grenades: priming, throwing, and running out.

use super::Rule;
use super::costs::{able_among, afford, check_may_attack};
use super::cover::is_dug_in;
use super::fire_teams::end_fire_teams;
use super::firing_back::{acts_as, claim_against, grant_claim, stun};
use super::out_of_action::tidy_melees;
use super::range::{Mark, where_he_stands};
use super::real_table::{switched_off, switched_on};
use super::simultaneous_fire::{has_just_moved, nearest_on_the_way, stop_short};
use super::spotting::{come_under_fire, give_away};
use super::targets::check_is_a_target;
use super::who_is_where::{all_men, friends_of, just_now, man_at, place_of};
use super::wounds::{suffer, wound_penalty};
use crate::games::firefight::prelude::*;

pub fn has_grenades(view: &View, man: FigureId) -> bool {
    view.get(man, GRENADES) != Supply::Attacks(0)
}

#[derive(Clone, Debug)]
pub struct Blast {
    pub mark: Mark,
    /// The target first. It may catch friends.
    pub caught: Vec<FigureId>,
    /// In a house or a trench, where it leaves its survivors stunned.
    pub is_confined: bool,
}

fn check_has_grenades(view: &View, man: FigureId) -> Step<()> {
    check_may_attack(view, man)?;
    if has_grenades(view, man) { Ok(()) } else { refuse(Refused::NoGrenades(view.name(man))) }
}

pub fn check_prime(view: &View, men: &[FigureId]) -> Step<Vec<FigureId>> {
    let men = those_who(&able_among(view, men)?, Refused::Nobody, &|man| {
        check_lacks(view, man, PRIMED, Refused::Primed)?;
        check_has_grenades(view, man)
    })?;
    afford(view, view.numbers.costs.prime)?;
    let entrenched = view.granting(Vec::new(), || entrenched_among(view, &men, Manner::Alone))?;
    let men = only(&men, |man| !entrenched.contains(&man));
    if men.is_empty() { refuse(Refused::DugIn) } else { Ok(men) }
}

/// Those of some men who are in a trench or a pillbox.
fn entrenched_among(view: &View, men: &[FigureId], manner: Manner) -> Step<Vec<FigureId>> {
    let is_dug = |man| is_dug_in(view.ground(), view.position(man));
    let outdoors = only(men, |man| view.building_of(man).is_none());
    let in_trenches =
        view.which_are_as(manner, "trench", (&outdoors, &[]), &is_dug, &|| "in a trench".into())?;
    Ok(only(men, |man| in_trenches.contains(&man) || !outdoors.contains(&man) && is_dug(man)))
}

pub fn grenade_reach(view: &View, enemy: FigureId) -> Length {
    let grenades = &view.numbers.grenades;
    if view.building_of(enemy).is_some() { grenades.into_house } else { grenades.reach }
}

/// Those of some men who could reach an enemy with grenades.
pub fn in_throwing_range(view: &View, men: &[FigureId], enemy: FigureId) -> Step<Vec<FigureId>> {
    let reach = grenade_reach(view, enemy);
    let within = || format!("within {} of {}", view.label(reach), view.name(place_of(view, enemy)));
    let is_within = |man| view.gap(man, enemy) <= reach;
    view.granting(men.to_vec(), || {
        view.which_are_as(
            switched_on("In grenade reach"),
            "throw",
            (men, &[enemy]),
            &is_within,
            &within,
        )
    })
}

/// Those of some men whom an enemy passed near enough, in the moves of his last phase.
fn passed_by(view: &View, men: &[FigureId], enemy: FigureId) -> Step<Vec<FigureId>> {
    let reach = view.numbers.grenades.reach;
    let gap =
        |man| view.ground().range(view.position(man), nearest_on_the_way(view, man, enemy).at);
    view.which_are_as(
        switched_off("He passed in reach"),
        &just_now(view, "passed", &[men, &[enemy]].concat()),
        (if has_just_moved(view, enemy) { men } else { &[] }, &[enemy]),
        &|man| gap(man) <= reach,
        &|| {
            format!("within {} of any point of {}’s last move", view.label(reach), view.name(enemy))
        },
    )
}

/// Those of some men whose grenades are primed, or need not be.
pub fn ready_to_throw(view: &View, men: &[FigureId]) -> Step<Vec<FigureId>> {
    let is_primed = |man| acts_as(view, man, PRIMED);
    let entrenched =
        entrenched_among(view, &only(men, |man| !is_primed(man)), switched_off("Thrower dug in"))?;
    Ok(only(men, |man| is_primed(man) || entrenched.contains(&man)))
}

/// Those of some men who could throw grenades at an enemy, were they ready and he near enough.
pub fn check_throwers(view: &View, men: &[FigureId], enemy: FigureId) -> Step<Vec<FigureId>> {
    let men = those_who(men, Refused::Nobody, &|man| check_has_grenades(view, man))?;
    afford(view, view.numbers.costs.throw)?;
    check_is_a_target(view, enemy)?;
    Ok(men)
}

pub fn check_throw(view: &View, men: &[FigureId], target: Target) -> Step<(Blast, Vec<FigureId>)> {
    let enemy = man_at(view, target, view.side().opponent())?;
    let men = check_throwers(view, men, enemy)?;
    let in_range = in_throwing_range(view, &men, enemy)?;
    let is_on_the_way = in_range.is_empty();
    let men = if is_on_the_way { passed_by(view, &men, enemy)? } else { in_range };
    if men.is_empty() {
        return refuse(Refused::TooFarToThrow(view.label(grenade_reach(view, enemy))));
    }
    let men = ready_to_throw(view, &men)?;
    let blast = match men.first() {
        None => return refuse(Refused::NotPrimed),
        Some(&man) if is_on_the_way => {
            let mark = nearest_on_the_way(view, man, enemy);
            Blast { mark, caught: vec![enemy], is_confined: false }
        }
        Some(_) => blast_at(view, enemy, &men)?,
    };
    Ok((blast, men))
}

/// Ours: everyone in a house; or everyone near the target, and further along a trench. Grenades
/// that meet a charge burst before it arrives, and so catch only those who make it.
pub fn blast_at(view: &View, target: FigureId, throwers: &[FigureId]) -> Step<Blast> {
    let mark = where_he_stands(view, target);
    let at_risk = match &view.state.phase {
        Phase::Charged(_, charge) => only(&all_men(view), |man| charge.men.contains(&man)),
        _ => all_men(view),
    };
    let others = only(&at_risk, |man| man != target && !throwers.contains(&man));
    if let Some(building) = view.building_of(target) {
        let inside = only(&others, |man| view.building_of(man) == Some(building));
        return Ok(Blast { mark, caught: [vec![target], inside].concat(), is_confined: true });
    }
    // The light umpire does not follow the enemy indoors.
    let label = if view.is_light() { "In a house or trench" } else { "Target in a trench" };
    let is_confined = !entrenched_among(view, &[target], switched_off(label))?.is_empty();
    let grenades = &view.numbers.grenades;
    let radius = if is_confined { grenades.blast_in_trench } else { grenades.blast };
    let shares_the_ground = |man| is_dug_in(view.ground(), view.position(man)) == is_confined;
    let ground = if is_confined { "in the trench" } else { "above ground" };
    let near = view.which_are_as(
        switched_off("Also in the blast"),
        if is_confined { "blast:trench" } else { "blast" },
        (&only(&others, |man| view.building_of(man).is_none() && !view[man].concealed), &[target]),
        &|man| view.gap(man, target) <= radius && shares_the_ground(man),
        &|| format!("{ground} within {} of {}", view.label(radius), view.name(target)),
    )?;
    Ok(Blast { mark, caught: [vec![target], near].concat(), is_confined })
}

pub fn throw_grenades(play: &mut Play, throwers: &[FigureId], blast: &Blast) -> Step<()> {
    let (target, mut is_hit) = (blast.mark.man, false);
    play.state.has_contact = true;
    for &thrower in throwers {
        let caught = only(&blast.caught, |man| !play.view()[man].removed);
        if caught.is_empty() {
            break;
        }
        let_fly(play, thrower, target)?;
        for man in caught {
            let claim = claim_against(&play.view(), thrower, Mark { man, ..blast.mark });
            come_under_fire(play, man, 0);
            let hurt = roll_for_blast(play, thrower, man)?;
            play.referee.attack(AttackKind::Grenade, thrower, man, Harm::None);
            suffer(play, man, hurt)?;
            grant_claim(play, man, claim);
            is_hit |= hurt != Hurt::Unharmed;
            if blast.is_confined {
                stun(play, man);
            }
        }
        spend_grenades(play, thrower)?;
    }
    if is_hit && blast.mark.is_on_the_way {
        stop_short(play, blast.mark);
    }
    tidy_melees(play);
    end_fire_teams(play, &[throwers, &blast.caught].concat());
    Ok(())
}

pub fn let_fly(play: &mut Play, thrower: FigureId, target: FigureId) -> Step<()> {
    give_away(play, thrower, target.into())?;
    play.referee.face(thrower, target);
    play.referee.unmark(thrower, PRIMED);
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

pub fn spend_grenades(play: &mut Play, man: FigureId) -> Step<()> {
    if let Supply::Attacks(left) = play.view().get(man, GRENADES) {
        play.referee.set(man, GRENADES, Supply::Attacks(left - 1));
        return Ok(());
    }
    // It settles no attack, so the light umpire must not take it for a roll of the player's.
    let rule = if play.view().is_light() { Rule::Actions } else { Rule::Grenades };
    let entry = play.entry(man, "checks the supply of grenades", rule);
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
