//! Close assault: finding the nerve, the charge, and the fire that meets it.

use super::Rule;
use super::close_combat::{fight_round, join_melee};
use super::command::beside_any;
use super::costs::{afford, check_hands_free};
use super::fire_teams::look_for_enemy;
use super::hidden_defence::reveal_men_found;
use super::movement::move_men;
use super::out_of_action::tidy_melees;
use super::quality::test_quality;
use super::range::{COVER, covers_from, where_he_stands};
use super::real_table::{switched_off, switched_on};
use super::routes::{Formation, Leg};
use super::scenarios::has_an_objective;
use super::simple_orders::end_task_unless_at;
use super::turn_sequence::pass_phase_on;
use super::who_is_where::{
    able_leaders, able_men, is_able, is_leader, is_present, just_now, kit_of, man_at, place_of,
};
use crate::games::firefight::prelude::*;

#[derive(Clone, Debug)]
pub struct Assault {
    pub target: FigureId,
    pub cover: Cover,
    pub legs: Vec<Leg>,
    /// Those who must roll for nerve, and have a leader at their elbow.
    pub encouraged: Vec<FigureId>,
}

pub fn must_find_nerve(view: &View, man: FigureId) -> bool {
    !is_leader(view, man) && kit_of(view, man).role != Role::Assault
}

/// Those of some men who could make an assault, were the enemy near enough.
pub fn check_attackers(view: &View, men: &[FigureId]) -> Step<Vec<FigureId>> {
    let men = those_who(men, Refused::Nobody, &|man| {
        check_lacks(view, man, WOUNDED, Refused::Wounded)?;
        check_hands_free(view, man)
    })?;
    afford(view, view.numbers.costs.assault)?;
    Ok(men)
}

pub fn check_assault(view: &View, men: &[FigureId], target: Target) -> Step<Assault> {
    let enemy = man_at(view, target, view.side().opponent())?;
    let men = check_attackers(view, men)?;
    let reach = view.label(view.numbers.close_assault.reach);
    let measured = (!view.is_real_table()).then(|| charge_on_screen(view, &men, enemy));
    let men = view.granting(men.clone(), || {
        view.which_are_as(
            switched_on("In assault reach"),
            &just_now(view, "charge", &[&men[..], &[enemy]].concat()),
            (&men, &[enemy]),
            &|man| measured.iter().flatten().any(|leg| leg.man == man),
            &|| format!("within {reach} of {}", view.name(place_of(view, enemy))),
        )
    })?;
    if men.is_empty() {
        return refuse(Refused::TooFarToAssault(reach));
    }

    let waverers = only(&men, |man| must_find_nerve(view, man));
    // A leader so near the enemy would have been found.
    let leaders = only(&able_leaders(view, view.side()), |man| !view[man].concealed);
    Ok(Assault {
        target: enemy,
        cover: covers_from(view, &men[..1], where_he_stands(view, enemy), COVER)?[0],
        legs: measured.unwrap_or_else(|| Leg::all_to(&men, Place::Unmeasured)),
        encouraged: beside_any(view, &waverers, &leaders, switched_off("Beside a leader"))?,
    })
}

/// The way to the enemy's base, or to the wall of his building, for each man who can reach it.
fn charge_on_screen(view: &View, men: &[FigureId], enemy: FigureId) -> Vec<Leg> {
    let goal = view.position(enemy);
    // A route runs from centre to centre, but the reach is from base to base.
    let bases = if let Position::Man(_) = goal { Base::RADIUS * 2 } else { Length::ZERO };
    let reach = view.numbers.close_assault.reach + bases;
    let mut party = Formation::new(view);
    for &man in men.iter().filter(|&&man| view.gap(man, enemy) <= reach) {
        let Some(route) = party.route_within(man, goal, reach) else { continue };
        let contact = route.after((route.length - bases).max(Length::ZERO));
        let leg = party.towards(man, Position::Man(contact), reach * 2);
        party.legs.extend(leg);
    }
    party.legs
}

fn could_meet_it(view: &View, side: Side) -> bool {
    let costs = &view.numbers.costs;
    view.state.points[side] >= costs.fire.min(costs.throw) && !able_men(view, side).is_empty()
}

pub fn make_assault(play: &mut Play, assault: Assault) -> Step<()> {
    let mut legs = Vec::new();
    for leg in assault.legs {
        let (man, is_encouraged) = (leg.man, assault.encouraged.contains(&leg.man));
        let entry = play.entry(man, "rolls for the nerve to charge", Rule::Assault);
        if !must_find_nerve(&play.view(), man) || test_quality(play, man, is_encouraged, entry)? {
            legs.push(leg);
        }
    }
    let (men, target) = (Leg::men(&legs), assault.target);
    let view = play.view();
    let defender = view[target].side;
    if men.is_empty() {
        pass_phase_on(play, defender.opponent());
        return Ok(());
    }
    let way = format!("into contact with {}", view.name(place_of(&view, target)));
    let is_for_the_objective = view.has(target, AT_OBJECTIVE) && has_an_objective(&view, men[0]);
    play.state.has_contact = true;
    men.iter().try_for_each(|&man| end_task_unless_at(play, man, target.into()))?;
    move_men(play, &legs);
    play.referee.direct(Directions::moving(&men, way));
    men.iter().for_each(|&man| play.referee.set_marker(man, AT_OBJECTIVE, is_for_the_objective));
    look_for_enemy(play)?;

    let can_reply = could_meet_it(&play.view(), defender);
    play.state.phase = Phase::Charged(defender, Charge { men, target, cover: assault.cover });
    if can_reply { Ok(()) } else { close_in(play) }
}

/// Ours: the first shot or grenade at a charge may come out of turn. More need the lead in points.
pub fn after_meeting_the_charge(play: &mut Play) -> Step<()> {
    let Phase::Charged(side, charge) = &play.state.phase else { return Ok(()) };
    let (view, points) = (play.view(), play.state.points);
    let is_still_coming = charge.men.iter().any(|&man| is_able(&view, man));
    if is_still_coming && could_meet_it(&view, *side) && points[*side] > points[side.opponent()] {
        return Ok(());
    }
    close_in(play)
}

/// The charge arrives, and the first round is fought.
pub fn close_in(play: &mut Play) -> Step<()> {
    let Phase::Charged(defender, charge) = play.state.phase.clone() else { return Ok(()) };
    let men = only(&charge.men, |man| is_able(&play.view(), man));
    if !men.is_empty() && is_present(&play.view(), charge.target) {
        let melee = join_melee(play, Charge { men, ..charge })?;
        fight_round(play, melee)?;
        tidy_melees(play);
        reveal_men_found(play)?;
    }
    pass_phase_on(play, defender.opponent());
    Ok(())
}
