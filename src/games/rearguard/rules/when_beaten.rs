//! When an element is beaten: it recoils, flees or is destroyed.

use super::combat_factors::{
    Fighter, Situation, friend_behind, possible_second_ranks, pressure_on,
};
use super::comparing_totals::Margin;
use super::directing::depth_in_words;
use super::leaving_play::{destroy, take_off};
use super::moving_and_contact::{Crowd, Move, crowd_of, record_move};
use super::real_table::{topic_for, which_case, which_element};
use super::winning::escape;
use crate::games::rearguard::prelude::*;
use crate::geometry::elements::{back_away, push_back};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CombatOutcome {
    Stands,
    Recoils,
    /// It recoils, and then runs.
    Flees,
    FliesAway,
    Destroyed,
}

impl CombatOutcome {
    pub fn gives_ground(self) -> bool {
        matches!(self, Self::Recoils | Self::Flees)
    }

    pub fn is_gone(self) -> bool {
        matches!(self, Self::Destroyed | Self::FliesAway)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HowBeaten {
    Shot,
    InCombat,
    /// Close combat, into which the loser moved this turn.
    AfterCharging,
}

named! {
    /// What comes of having to recoil, in the words offered at a real table.
    pub enum Recoil {
        Back = "back", "Yes";
        Blocked = "blocked", "No: it is blocked, or held in flank or rear";
        OverTheBridge = "over", "Yes, off the far end of the bridge";
    }
}

/// What becomes of an element whose total is the lower.
pub fn outcome_for(
    loser: &Fighter,
    winner: Troop,
    margin: Margin,
    how: HowBeaten,
) -> CombatOutcome {
    use Troop::*;

    let (is_doubled, class) = (margin == Margin::Doubled, winner.class());
    let in_bad_going = loser.has(Situation::BadGoing);
    let is_ridden_down = winner == Knights && !in_bad_going;
    let is_destroyed = match loser.troop {
        // The article's rule. Of the rest, only the baggage's is printed.
        _ if loser.is_fleeing => true,
        Flyers if is_doubled && !matches!(winner, Hero | Shooters) && class != Class::Aerial => {
            return CombatOutcome::Flees;
        }
        _ if is_doubled => true,
        Hero => winner == Hero,
        Blades => winner == Warband,
        Spears | Cleric | Hordes => winner == Warband || is_ridden_down,
        Shooters | Beasts => class == Class::Mounted && how != HowBeaten::Shot,
        Riders => in_bad_going,
        Knights => {
            in_bad_going
                || winner == Behemoth
                || winner == Shooters && how == HowBeaten::AfterCharging
        }
        Warband => winner == Behemoth || is_ridden_down,
        Behemoth if winner == Dragon => return CombatOutcome::Flees,
        Behemoth | Flyers => false,
        Dragon if winner != Hero => return CombatOutcome::FliesAway,
        Dragon | Baggage => true,
    };
    if is_destroyed { CombatOutcome::Destroyed } else { CombatOutcome::Recoils }
}

/// Carries out the outcome for a beaten element, and says what it came to in the end.
pub fn suffer(
    play: &mut Play,
    loser: &Fighter,
    outcome: CombatOutcome,
    winner: FigureId,
    kind: AttackKind,
) -> Step<CombatOutcome> {
    let name = play.name(loser.id);
    play.referee.attack(kind, winner, loser.id, Harm::Shaken);
    if outcome == CombatOutcome::FliesAway {
        play.referee.harm(loser.id, Harm::Down);
        give_result(play, &format!("{name} flies away for good"), Weight::TurningPoint);
        take_off(play, loser.id);
        return Ok(outcome);
    }
    if outcome == CombatOutcome::Destroyed {
        return cut_down(play, loser, "is destroyed", winner, kind);
    }
    // It stands in the log while a real table is asked whether there is room.
    give_result(play, &format!("{name} is beaten"), Weight::Notable);
    let (recoil, moves) = try_to_recoil(&play.view(), loser, kind)?;
    match recoil {
        Recoil::Blocked => cut_down(play, loser, "cannot recoil, and is destroyed", winner, kind),
        Recoil::OverTheBridge => {
            give_result(play, &format!("{name} is driven over the bridge"), Weight::Notable);
            escape(play, &[loser.id]);
            Ok(CombatOutcome::Flees)
        }
        Recoil::Back => {
            let does = if outcome == CombatOutcome::Flees { "flees" } else { "recoils" };
            give_result(play, &format!("{name} {does}"), Weight::Notable);
            moves.iter().for_each(|step| record_move(play, step));
            let way = format!("straight back {}", depth_in_words(&play.view(), loser.id));
            let advice = "It pushes back any friends who face its way.";
            play.referee.direct(Directions::moving(&[loser.id], way).advising(advice));
            play.state.part_from_the_group(loser.id);
            if outcome == CombatOutcome::Flees {
                run_from_the_fight(play, loser.id);
            }
            Ok(outcome)
        }
    }
}

/// Gives the moves too, where there are bases to measure.
fn try_to_recoil(view: &View, loser: &Fighter, kind: AttackKind) -> Step<(Recoil, Vec<Move>)> {
    let (element, mut moves) = (loser.id, Vec::new());
    // The player has just said so.
    if view.is_light() && loser.has(Situation::Rear) {
        return Ok((Recoil::Blocked, moves));
    }
    let measure = || {
        let (recoil, found) = recoil_in(crowd_of(view), element);
        moves = found;
        recoil
    };
    let wording = |choices| {
        let (name, depth) = (view.name(element), depth_in_words(view, element));
        let title = format!(
            "{name} must recoil {depth}, pushing any friends who face its way. Is there room?"
        );
        view.as_a_card(Wording::new(title, choices))
    };
    let cause = if kind == AttackKind::Shot { "shot" } else { "recoil" };
    let cases =
        if view[element].side == ARMY { Recoil::ALL } else { &[Recoil::Back, Recoil::Blocked] };
    let recoil = which_case(view, &topic_for(view, cause, &[element]), cases, measure, wording)?;
    Ok((recoil, moves))
}

/// Its own depth straight back, with the friends that it pushes.
pub fn recoil_in(crowd: &Crowd, element: FigureId) -> (Recoil, Vec<Move>) {
    let Some(base) = crowd.get(element) else { return (Recoil::Back, Vec::new()) };
    let end = base.stand.advanced(-base.stand.depth);
    let is_away = base.side == ARMY && crowd.rules.bridge.is_crossed_at(end.centre);
    if pressure_on(crowd, base).is_held {
        (Recoil::Blocked, Vec::new())
    } else if is_away && !crowd.is_taken(&end, &[element]) {
        (Recoil::OverTheBridge, Vec::new())
    } else {
        let moves = push_back(crowd, base, base.stand.depth);
        moves.map_or((Recoil::Blocked, Vec::new()), |moves| (Recoil::Back, moves))
    }
}

fn run_from_the_fight(play: &mut Play, element: FigureId) {
    let (view, flight) = (play.view(), play.numbers.when_beaten.flight);
    let crowd = crowd_of(&view);
    let step = crowd.get(element).and_then(|base| back_away(crowd, base, flight.in_mm()));
    let way = format!("on in flight, {} straight away from the enemy", view.label(flight.length()));
    step.iter().for_each(|step| record_move(play, step));
    let advice = "It turns about, and stops short of anything in its way.";
    play.referee.direct(Directions::moving(&[element], way).advising(advice));
}

fn cut_down(
    play: &mut Play,
    loser: &Fighter,
    how: &str,
    winner: FigureId,
    kind: AttackKind,
) -> Step<CombatOutcome> {
    let view = play.view();
    let behind =
        if loser.is_backed() { possible_second_ranks(&view, loser.id) } else { Vec::new() };
    let measure = || friend_behind(crowd_of(&view), loser.id);
    let title = || format!("Which is the second rank of {}?", view.name(loser.id));
    let topic = topic_for(&view, "rank", &[loser.id]);
    let second_rank = which_element(&view, &topic, &behind, None, &measure, &title)?;

    let fallen: Vec<_> = [loser.id].into_iter().chain(second_rank).collect();
    let with = second_rank.map(|friend| format!(", with {} behind it", view.name(friend)));
    let result = format!("{} {how}{}", view.name(loser.id), with.unwrap_or_default());
    let is_great =
        loser.id == EVALON || matches!(loser.troop, Troop::Hero | Troop::Dragon | Troop::Behemoth);
    give_result(play, &result, if is_great { Weight::TurningPoint } else { Weight::Notable });
    play.referee.harm(loser.id, Harm::Down);
    if let Some(friend) = second_rank {
        play.referee.attack(kind, winner, friend, Harm::Down);
    }
    fallen.into_iter().for_each(|element| destroy(play, element));
    Ok(CombatOutcome::Destroyed)
}

/// Gives the last roll its result.
pub fn give_result(play: &mut Play, result: &str, weight: Weight) {
    play.referee.amend(|entry| (entry.result, entry.weight) = (result.into(), weight));
}
