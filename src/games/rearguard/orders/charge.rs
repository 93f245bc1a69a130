//! Charge: the shortest move into contact with a pursuer.

use super::action::Action;
use super::command::{Command, Snap};
use super::forecast::preview_march;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::moving_and_contact::{check_charge, is_in_contact};
use crate::games::rearguard::rules::troops::{longest_move, profile_of};
use crate::games::rearguard::rules::who_is_where::{in_play, is_in_play};

pub fn offer(view: &View, action: Action, actors: &[FigureId]) -> Offer {
    let (leader, reach) = (actors[0], longest_move(view, actors[0]));
    let mut enemies = only(&in_play(view, PURSUIT), |enemy| {
        let is_near = view.range(leader, enemy).is_some_and(|range| range <= reach);
        (view.is_real_table() || is_near) && !is_in_contact(view, leader, enemy)
    });
    // At a real table the first is the one that gets a card, so it is the weakest.
    enemies.arrange_by_key(|&it| (profile_of(view, it).against_others, view.range(leader, it)));
    action.offer(OfferKind::Attack, actors, Aim::figures(&enemies))
}

pub fn check(view: &View, order: &Order, enemy: FigureId) -> Step<Command> {
    if !is_in_play(view, enemy) || view[enemy].side != PURSUIT {
        return refuse(Refused::NotAPursuer);
    }
    let command = Command::to_move(view, order, Action::of(order)? == Action::ChargeAlone)?;
    let moves = check_charge(view, &command.party, enemy)?;
    command.moving(view, moves, Snap::Contact(enemy))
}

pub fn preview(view: &View, command: &Command, enemy: FigureId) -> Preview {
    let title = format!("{}: charge {}", view.names(&command.party), view.name(enemy));
    preview_march(view, command, title)
}

pub fn carry_out(play: &mut Play, command: &Command, enemy: FigureId) {
    let (view, whom) = (play.view(), play.name(enemy));
    let is_fresh = !view.state.has_a_fight(enemy);
    let advice = match is_fresh {
        true => format!("Line them up. Hit in flank or rear, {whom} turns to face."),
        false => "Line up on its flank or rear.".into(),
    };
    let directions = Directions::moving(&command.party, format!("into contact with {whom}"));
    let known =
        (is_fresh && view.is_real_table()).then(|| Fight { ours: command.party[0], theirs: enemy });
    let does = [format!("charges {whom}"), format!("charge {whom}")];
    command.march(play, [&does[0], &does[1]], directions.advising(advice));
    play.state.charges.extend(known);
    play.state.to_settle.extend(play.referee.is_settling().then_some(enemy));
}
