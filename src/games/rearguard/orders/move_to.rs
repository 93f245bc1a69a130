//! Move: the player points at a place, and the base finds its own way, facing and alignment.

use glam::DVec2;

use super::action::{Action, point_aimed_at};
use super::command::{Command, Snap};
use super::forecast::preview_march;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::directing::advice_if;
use crate::games::rearguard::rules::facing::facing_the_enemy;
use crate::games::rearguard::rules::moving_and_contact::{
    Crowd, Element, Move, crowd_of, passing_in_words,
};
use crate::games::rearguard::rules::pursuing_elements::free_pursuers;
use crate::games::rearguard::rules::troops::{longest_move, pace_in_words};
use crate::geometry::elements::{charge_edge, head_for, in_formation, line_up, move_group};

/// A place in contact or in line draws a base that is dropped this near it.
const PULL: f64 = 0.6 * FRONT;

pub fn offer(view: &View, action: Action, actors: &[FigureId]) -> Offer {
    let reach = longest_move(view, actors[0]);
    let aim = if view.is_real_table() { Aim::no_target() } else { Aim::Point(reach) };
    action.offer(OfferKind::Move, actors, aim)
}

pub fn check(view: &View, order: &Order) -> Step<Command> {
    let point = point_aimed_at(view, order.target)?;
    let command = Command::to_move(view, order, Action::of(order)? == Action::MoveAlone)?;
    let Some(point) = point else { return Ok(command) };
    let crowd = crowd_of(view);
    let party = crowd.get_all(&command.party);
    let in_the_open = || Some((go_freely(crowd, &party, point)?, Snap::Nothing));
    match snap_to(crowd, &party, point).or_else(in_the_open) {
        Some((moves, snap)) => command.moving(view, moves, snap),
        None if command.party.len() > 1 => refuse(Refused::NoRoomForGroup),
        None => refuse(Refused::NoRoomToMove),
    }
}

/// The moves to the nearest place by a point where the leader would line up with another element.
fn snap_to(crowd: &Crowd, party: &[Element], to: DVec2) -> Option<(Vec<Move>, Snap)> {
    let leader = party.first()?;
    let (depth, mut places) = (leader.stand.depth, Vec::new());
    let is_outside = |other: &&Element| party.iter().all(|member| member.id != other.id);
    for other in crowd.on_the_table().filter(is_outside) {
        if other.side == PURSUIT {
            // One who breaks off is not drawn back into the fight.
            if crowd.foe_id(leader.id) == Some(other.id) {
                continue;
            }
            let against = |face| other.stand.against(face, depth);
            places
                .extend(Face::ALL.map(|face| (against(face), Snap::Contact(other.id), Some(face))));
        } else if !other.status.is_fleeing {
            places.extend(other.stand.abreast(depth).map(|it| (it, Snap::Beside(other.id), None)));
            places.push((other.stand.against(Face::Rear, depth), Snap::Behind(other.id), None));
        }
    }
    places.retain(|(place, ..)| place.centre.distance(to) <= PULL);
    places.arrange_by(|a, b| a.0.centre.distance(to).total_cmp(&b.0.centre.distance(to)));
    places.into_iter().find_map(|(place, snap, face)| {
        let moves = match (snap, party) {
            (Snap::Contact(enemy), _) => {
                charge_edge(crowd, party, leader, crowd.get(enemy)?, face?, crowd.rules.slide)?
            }
            (_, [alone]) => vec![line_up(crowd, alone, place, 0.0)?],
            _ => in_formation(crowd, party, leader, place, 0.0)?,
        };
        Some((moves, snap))
    })
}

/// As near to a point in the open as the party can get. A lone element ends facing the enemy.
pub fn go_freely(crowd: &Crowd, party: &[Element], to: DVec2) -> Option<Vec<Move>> {
    let [alone] = party else { return move_group(crowd, party, to) };
    let step = head_for(crowd, alone, to)?;
    let end = crowd.turned_to(alone.id, step.end, facing_the_enemy(crowd, step.end.centre))?;
    Some(vec![Move { end, ..step }])
}

pub fn preview(view: &View, command: &Command) -> Preview {
    let who = view.names(&command.party);
    let title = match view.state.locked_with(command.party[0]) {
        Some(enemy) => format!("{who}: break off from {}", view.name(enemy)),
        None => format!("Move {who}"),
    };
    preview_march(view, command, title)
}

pub fn carry_out(play: &mut Play, command: &Command) {
    let (view, party) = (play.view(), &command.party);
    let way = format!("up to {}", pace_in_words(&view, party));
    let could_meet = !free_pursuers(&view).is_empty();
    let turning = advice_if(could_meet, " A pursuer hit in flank or rear turns to face.");
    let advice = format!("End facing any way.{turning}{}", passing_in_words(&view, party));
    command.march(play, ["moves", "move"], Directions::moving(party, way).advising(advice));
}
