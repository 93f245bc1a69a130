//! Close combat: who is fighting, the dice, and the winner who follows up.

use CombatOutcome::{Destroyed, Recoils, Stands};

use super::Rule;
use super::combat_factors::{Bout, Fighter, bout_in, bout_of};
use super::comparing_totals::{Comparison, is_a_duel, is_fought_out, roll_both_dice};
use super::directing::depth_in_words;
use super::leaving_play::{destroy, end_fight};
use super::moving_and_contact::{Crowd, crowd_of, record_move};
use super::real_table::{topic_for, which_element, which_elements};
use super::when_beaten::{
    CombatOutcome, HowBeaten, Recoil, give_result, outcome_for, recoil_in, suffer,
};
use super::who_is_where::{army_where, in_play, is_fleeing, is_in_play};
use crate::games::rearguard::prelude::*;
use crate::geometry::elements::step_forward;

pub const FOLLOWING_UP: &[Troop] =
    &[Troop::Knights, Troop::Behemoth, Troop::Beasts, Troop::Warband];

/// Lists this turn's fights, with those of Evalon and the rallied elements first.
pub fn find_the_fights(play: &mut Play) -> Step<()> {
    let charges = std::mem::take(&mut play.state.charges);
    let fresh = play.view().granting(charges, || new_fights(&play.view()))?;
    for &Fight { ours, theirs } in &fresh {
        if is_fleeing(&play.view(), ours) {
            let entry = play.entry(theirs, &format!("catches {}", play.name(ours)), Rule::Pursuit);
            play.referee.note(entry.result("It was running down the nearest"));
        }
    }
    let view = play.view();
    let mut fights = [play.state.locked.clone(), fresh].concat();
    fights.arrange_by_key(|fight| (is_fleeing(&view, fight.ours), fight.ours));
    play.state.locked.clear();
    play.state.fights = fights;
    Ok(())
}

fn new_fights(view: &View) -> Step<Vec<Fight>> {
    let mut theirs = only(&in_play(view, PURSUIT), |pursuer| !view.state.is_locked(pursuer));
    let free = army_where(view, |element| !view.state.is_locked(element) && !theirs.is_empty());
    let has_a_foe = |element| crowd_of(view).foe_id(element).is_some();
    let title = || "Which of your elements now stand front to front with a pursuer?".into();
    let mut fights = Vec::new();
    for ours in which_elements(view, "contact", &free, &has_a_foe, &title)? {
        let (topic, measure) = (topic_for(view, "foe", &[ours]), || crowd_of(view).foe_id(ours));
        let title = || format!("Which pursuer is in front of {}?", view.name(ours));
        let foe = which_element(view, &topic, &theirs, None, &measure, &title)?;
        theirs.retain(|&pursuer| Some(pursuer) != foe);
        fights.extend(foe.map(|theirs| Fight { ours, theirs }));
    }
    Ok(fights)
}

pub fn resolve_fight(play: &mut Play, fight: Fight) -> Step<()> {
    let view = play.view();
    if !is_in_play(&view, fight.ours) || !is_in_play(&view, fight.theirs) {
        end_fight(play, fight.ours);
        return Ok(());
    }
    let does = if is_fleeing(&view, fight.ours) { "turns at bay against" } else { "fights" };
    let clash = Clash { kind: ClashKind::HandToHand, attacker: fight.ours, target: fight.theirs };
    let reply = format!("against {}", view.name(fight.ours));
    if is_fought_out(play, clash, does)? {
        return carry_on_by_other_rules(play, fight);
    }
    let bout = bout_of(&play.view(), fight)?;
    let [ours, theirs] = &bout.0;
    play.referee.hand_over_the_dice(play.state.to_settle.contains(&fight.theirs));
    let result = roll_both_dice(play, clash, [does, &reply], bout.modifiers(play.numbers))?;
    let outcomes = outcomes_of(&bout, result, how_beaten(&play.view(), &bout, result)?);

    end_fight(play, fight.ours);
    match outcomes {
        [Stands, Stands] => {
            give_result(play, "A tie: the fight goes on", Weight::Notable);
            play.referee.fight((fight.ours, Harm::None), (fight.theirs, Harm::None));
            lock(play, fight);
        }
        [Stands, outcome] => win_fight(play, fight, ours, theirs, outcome)?,
        [outcome, Stands] => win_fight(play, fight, theirs, ours, outcome)?,
        _ => {
            give_result(play, "An odd tie between Heroes: both fall", Weight::TurningPoint);
            play.referee.fight((fight.ours, Harm::Down), (fight.theirs, Harm::Down));
            destroy(play, fight.ours);
            destroy(play, fight.theirs);
        }
    }
    Ok(())
}

/// Neither must be told to run or pursue out of a fight that goes on.
fn carry_on_by_other_rules(play: &mut Play, fight: Fight) -> Step<()> {
    end_fight(play, fight.ours);
    let (view, both) = (play.view(), [fight.ours, fight.theirs]);
    if both.iter().all(|&it| is_in_play(&view, it)) && view.do_they_fight_on(&both)? {
        lock(play, fight);
    }
    Ok(())
}

/// Only Knights beaten by Shooters care who made the contact, so only they are asked about.
fn how_beaten(view: &View, Bout([ours, theirs]): &Bout, result: Comparison) -> Step<HowBeaten> {
    let matters = ours.troop == Troop::Shooters
        && theirs.troop == Troop::Knights
        && matches!(result, Comparison::Won(_));
    let title = || format!("Did {} move into this contact this turn?", view.name(theirs.id));
    let topic = topic_for(view, "charged", &[theirs.id]);
    let measure = || view.state.chargers.contains(&theirs.id);
    let wording = || view.as_a_card(Wording::yes_or_no(title()));
    let has_charged = matters && view.whether_as(&topic, &[], measure, wording)?;
    Ok(if has_charged { HowBeaten::AfterCharging } else { HowBeaten::InCombat })
}

/// What a result does to each side. `how` is how a beaten pursuer was met.
fn outcomes_of(
    Bout([ours, theirs]): &Bout,
    result: Comparison,
    how: HowBeaten,
) -> [CombatOutcome; 2] {
    match result {
        Comparison::Won(margin) => [Stands, outcome_for(theirs, ours.troop, margin, how)],
        Comparison::Tied { is_odd: true } if is_a_duel([ours.troop, theirs.troop]) => {
            [Destroyed; 2]
        }
        Comparison::Tied { .. } => [Stands; 2],
        Comparison::Lost(margin) => {
            [outcome_for(ours, theirs.troop, margin, HowBeaten::InCombat), Stands]
        }
    }
}

fn lock(play: &mut Play, fight: Fight) {
    play.state.locked.push(fight);
    play.referee.mark(fight.ours, FIGHTING);
    play.referee.mark(fight.theirs, FIGHTING);
}

fn win_fight(
    play: &mut Play,
    fight: Fight,
    winner: &Fighter,
    loser: &Fighter,
    outcome: CombatOutcome,
) -> Step<()> {
    let outcome = suffer(play, loser, outcome, winner.id, AttackKind::HandToHand)?;
    if !FOLLOWING_UP.contains(&winner.troop) || winner.is_fleeing {
        return Ok(());
    }
    let (view, depth) = (play.view(), play.numbers.of(winner.troop).depth);
    let crowd = crowd_of(&view);
    let step = crowd.get(winner.id).and_then(|base| step_forward(crowd, base, depth.into()));
    let way = format!("straight ahead {}", depth_in_words(&view, winner.id));
    step.iter().for_each(|step| record_move(play, step));
    let advice = "It follows up, and stops if it touches.";
    play.referee.direct(Directions::moving(&[winner.id], way).advising(advice));
    play.state.part_from_the_group(winner.id);
    if outcome == Recoils && depth >= play.numbers.of(loser.troop).depth {
        lock(play, fight);
    }
    Ok(())
}

/// Over every pair of dice, with the crowd standing so. A side with no room to recoil is destroyed.
pub fn odds_in(view: &View, crowd: &Crowd, fight: Fight) -> Odds<[CombatOutcome; 2]> {
    let bout = bout_in(view, crowd, fight);
    let is_trapped = [fight.ours, fight.theirs].map(|id| recoil_in(crowd, id).0 == Recoil::Blocked);
    let has_charged = crowd.get(fight.theirs).is_some_and(|base| base.status.has_charged);
    let how = if has_charged { HowBeaten::AfterCharging } else { HowBeaten::InCombat };
    let one_way = |totals| {
        let outcomes = outcomes_of(&bout, Comparison::of(totals), how);
        let is_caught = |side: usize| is_trapped[side] && outcomes[side].gives_ground();
        ([0, 1].map(|side| if is_caught(side) { Destroyed } else { outcomes[side] }), 1)
    };
    let [ours, theirs] = bout.modifiers(view.numbers).map(|modifiers| modifiers.sum());
    let faces = || view.numbers.close_combat.die.faces().map(i32::from);
    faces().flat_map(|a| faces().map(move |b| [a + ours, b + theirs])).map(one_way).collect()
}
