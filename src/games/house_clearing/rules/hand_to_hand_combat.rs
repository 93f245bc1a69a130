//! Hand-To-Hand Combat: both men roll, and the lower is out of action.

use std::cmp::Ordering;

use super::Rule;

use super::field::men::brawling;
use super::firing::{check_sight, check_target};
use super::friendly_actions::{check_ready, is_pinned};
use super::out_of_action::{beat, mark_the_fighters};
use super::own_combat::is_fought_out;
use super::who_is_where::{at_hand, is_wanted_alive};
use crate::games::house_clearing::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Round {
    First,
    AfterATie,
}

/// Those of some men who could start a fight. Our ruling: he must be at hand, and in sight.
pub fn check_attackers(view: &View, men: &[FigureId], enemy: FigureId) -> Step<Vec<FigureId>> {
    check_target(view, enemy)?;
    let ready = those_who(men, Refused::Nobody, &|man| check_ready(view, man))?;
    let out_of_reach = Refused::OutOfReach(view.name(ready[0]));
    those_who(&at_hand(view, enemy, &ready)?, out_of_reach, &|man| check_sight(view, man, enemy))
}

/// What the attacker adds to his die, and what the defender adds to his.
pub fn fight_modifiers(view: &View, fight: Fight, round: Round) -> (Modifiers, Modifiers) {
    let adds = &view.numbers.hand_to_hand;
    let his_own = |man: FigureId| {
        let Arms(_, sidearm) = view.state.arms_of(man);
        brawling(view, man, fighters_modifiers(adds, sidearm, is_pinned(view, man)))
    };
    let attacker = his_own(fight.attacker)
        .when(round == Round::First, "Starts the fight", adds.starting)
        .when(fight.defender_has_cover, "Target in cover", adds.cover);
    (attacker, his_own(fight.defender))
}

/// What a man adds, whichever side of the fight he is on.
pub fn fighters_modifiers(adds: &HandToHand, sidearm: Sidearm, is_pinned: bool) -> Modifiers {
    let armed = Modifiers::default().with(sidearm.name(), adds.with(sidearm));
    armed.when(is_pinned, "Suppressed", adds.suppressed)
}

/// How the attacker's score will compare with the defender's.
pub fn fight_odds(view: &View, fight: Fight) -> Odds<Ordering> {
    let (attacker, defender) = fight_modifiers(view, fight, Round::First);
    Contest::odds(view.numbers.die, &attacker, &defender)
}

pub fn fight_a_round(play: &mut Play, fight: Fight, round: Round) -> Step<()> {
    let Fight { attacker, defender, .. } = fight;
    play.state.make_contact();
    play.referee.face(attacker, defender);
    play.referee.face(defender, attacker);
    let friend = if play.view()[attacker].side == SQUAD { attacker } else { defender };
    play.state.turn.engaged.push(friend);

    let (attack_modifiers, defence_modifiers) = fight_modifiers(&play.view(), fight, round);
    let verb = if round == Round::First { "goes for" } else { "fights on with" };
    let does = format!("{verb} {}", play.name(defender));
    let attack = play.entry(attacker, &does, Rule::HandToHand).weight(Weight::Notable).clash(
        ClashKind::HandToHand,
        attacker,
        defender,
    );
    if is_fought_out(play, attack.clone(), AttackKind::HandToHand, attacker, &[defender, attacker])?
    {
        return Ok(());
    }
    let defence = play.entry(defender, "defends himself", Rule::HandToHand).weight(Weight::Notable);
    let wins = |man: FigureId| format!("{} wins", play.name(man));
    let rulings = [wins(attacker), "a tie".into(), wins(defender)];
    let sides = [(attack, attack_modifiers), (defence, defence_modifiers)];
    let (outcome, totals) =
        play.referee.contest(Contest { die: play.numbers.die, sides, rulings })?;

    let fares = |man, loses: bool| match (loses, is_wanted_alive(&play.view(), man)) {
        (false, _) => (man, Harm::None),
        (true, false) => (man, Harm::Down),
        (true, true) => (man, Harm::Shaken),
    };
    let harms = (fares(attacker, outcome.is_lt()), fares(defender, outcome.is_gt()));
    play.referee.fight(harms.0, harms.1);
    match outcome {
        Ordering::Greater => win(play, attacker, defender, totals),
        Ordering::Less => win(play, defender, attacker, totals),
        Ordering::Equal => {
            play.referee.amend(|entry| entry.result = "a tie: they fight on next turn".into());
            play.state.fights.push(fight);
            mark_the_fighters(play);
        }
    }
    Ok(())
}

fn win(play: &mut Play, winner: FigureId, loser: FigureId, totals: Option<[i32; 2]>) {
    let score = totals.map(|[a, b]| format!(", {} to {}", a.max(b), a.min(b)));
    let does = format!("beats {}{}", play.name(loser), score.unwrap_or_default());
    let entry = play.entry(winner, &does, Rule::HandToHand);
    let is_taken = is_wanted_alive(&play.view(), loser);
    let result = if is_taken { "taken alive" } else { "out of action" };
    play.referee.note(entry.result(result).weight(Weight::TurningPoint));
    beat(play, loser, winner);
}

/// Last turn's ties are fought again. That is each man's action for this turn.
pub fn continue_fights(play: &mut Play) -> Step<()> {
    for fight in std::mem::take(&mut play.state.fights) {
        let fighters = [fight.attacker, fight.defender];
        if fighters.iter().any(|&man| play.view()[man].removed) {
            continue;
        }
        for man in fighters {
            if play.view()[man].side == SQUAD {
                play.referee.mark(man, ACTED);
            } else {
                play.state.turn.tested_indoors.push(man);
            }
        }
        fight_a_round(play, fight, Round::AfterATie)?;
    }
    mark_the_fighters(play);
    Ok(())
}
