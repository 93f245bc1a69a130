//! Turn on the spot, which counts as a move.

use super::action::point_aimed_at;
use super::command::{Command, Snap};
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::moving_and_contact::{crowd_of, turn_on_the_spot};
use crate::geometry::elements::in_formation;

pub fn check(view: &View, order: &Order) -> Step<Command> {
    let point = point_aimed_at(view, order.target)?;
    let command = Command::to_move(view, order, false)?;
    let crowd = crowd_of(view);
    let party = crowd.get_all(&command.party);
    let (Some(point), Some(leader)) = (point, party.first()) else { return Ok(command) };
    let turned = leader.stand.facing((point - leader.stand.centre).bearing());
    let moves = match party.len() {
        1 => turn_on_the_spot(crowd, leader.id, Some(point)).map(|step| vec![step]),
        _ => in_formation(crowd, &party, leader, turned, 0.0),
    };
    match moves.filter(|moves| moves[0].end.facing != leader.stand.facing) {
        Some(moves) => Ok(command.moving(moves, Snap::Nothing)),
        None => refuse(Refused::NoRoomToTurn),
    }
}

pub fn preview(view: &View, command: &Command) -> Preview {
    command.shown_in(Preview::plain(format!("Turn {}", view.names(&command.party))))
}

pub fn carry_out(play: &mut Play, command: &Command) {
    let instruction = format!("Turn {} on the spot.", play.view().names(&command.party));
    play.state.count_a_move();
    command.spend(play, ["turns", "turn"], Some(instruction));
}
