//! Turn on the spot. It is free after a move or a rally, and otherwise counts as a move.

use super::action::{Action, own_elements, point_aimed_at};
use super::command::{Command, Snap};
use super::forecast::foreseen;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::breaking_off::enemy_in_front;
use crate::games::rearguard::rules::facing::{compass_point, is_free_to_turn, turn_on_the_spot};
use crate::games::rearguard::rules::moving_and_contact::crowd_of;
use crate::geometry::elements::in_formation;

/// A drag need only be long enough to show a direction.
pub const AIM: Aim = Aim::Point(Length::inches(2));

/// At a real table there is none, since the player faces a base as he moves it.
pub fn offer(view: &View, actors: &[FigureId]) -> Option<Offer> {
    (!view.is_real_table()).then(|| Action::Turn.offer(OfferKind::Move, actors, AIM))
}

pub fn check(view: &View, order: &Order) -> Step<Command> {
    let point = point_aimed_at(view, order.target)?;
    let actors = own_elements(view, &order.actors)?;
    for &element in &actors {
        if let Some(enemy) = enemy_in_front(view, element) {
            return refuse(Refused::MustFace(view.name(element), view.name(enemy)));
        }
    }
    let command = match *actors {
        [alone] if is_free_to_turn(view, alone) => Command::new(order, actors, 0),
        _ => Command::to_move(view, order, false)?,
    };
    let crowd = crowd_of(view);
    let party = crowd.get_all(&command.party);
    let (Some(point), Some(leader)) = (point, party.first()) else { return Ok(command) };
    let turned = leader.stand.facing((point - leader.stand.centre).bearing());
    let moves = match party.len() {
        1 => turn_on_the_spot(crowd, leader.id, Some(point)).map(|step| vec![step]),
        _ => in_formation(crowd, &party, leader, turned, 0.0),
    };
    match moves.filter(|moves| moves[0].end.facing != leader.stand.facing) {
        Some(moves) => command.moving(view, moves, Snap::Nothing),
        None => refuse(Refused::NoRoomToTurn),
    }
}

pub fn preview(view: &View, command: &Command) -> Preview {
    let who = view.names(&command.party);
    let Some(step) = command.moves.first() else {
        return command.shown_in(Preview::plain(format!("Turn {who}")));
    };
    let does = format!("face {}", compass_point(step.end.facing));
    let words = Preview::new(format!("{who}: {does}"), capitalised(&does));
    let mut preview = foreseen(view, command, words);
    let [before, after] = [crowd_of(view), &crowd_of(view).after(&command.moves)]
        .map(|crowd| command.evalons_group_in(view, crowd));
    // Those who would run for it are named already.
    let parted = only(&before, |it| !after.contains(&it) && view.has(it, ACTED));
    let joined = only(&after, |it| !before.contains(&it));
    preview.overlays.push(facing_arrow(&step.end));
    preview
        .detail_if(!parted.is_empty(), format!("Takes {} out of the group", view.names(&parted)))
        .detail_if(!joined.is_empty(), format!("Brings {} into the group", view.names(&joined)))
}

/// A finger hides the base, and a square one looks much the same every way.
pub fn facing_arrow(stand: &Stand) -> Overlay {
    let [front, tip] = [0.0, FRONT].map(|ahead| stand.point(stand.depth / 2.0 + ahead, 0.0).into());
    Overlay::Arrow { line: Segment::new(front, tip), tone: Tone::Good }
}

pub fn carry_out(play: &mut Play, command: &Command) {
    command.march(play, ["turns", "turn"], Directions::moving(&command.party, "round on the spot"));
}
