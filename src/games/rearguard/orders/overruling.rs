//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::leaving_play::{destroy, end_fight};
use crate::games::rearguard::rules::moving_and_contact::{Move, crowd_of, record_move};
use crate::games::rearguard::rules::table::stand_at;
use crate::games::rearguard::rules::troops::profile_of;
use crate::games::rearguard::rules::winning::end_if_evalon_is_gone;

/// The states that the player may set or clear on an element.
pub fn states(view: &View, element: FigureId) -> Vec<Marker> {
    let Some(figure) = view.figure(element).filter(|figure| figure.side == ARMY) else {
        return Vec::new();
    };
    match figure.place {
        Place::Away | Place::OffTable(_) => Vec::new(),
        _ if element == EVALON => vec![ACTED],
        _ => vec![RALLIED, ACTED],
    }
}

pub fn overrule(play: &mut Play, Ruling { figure, change }: Ruling) -> Step<()> {
    play.state.count_a_move();
    match change {
        Change::Move(place) => relocate(play, figure, place)?,
        Change::KnockOut => destroy(play, figure),
        Change::BringBack => {
            play.referee.record(Fact::Restored(figure));
            relocate(play, figure, play.view()[figure].place)?;
        }
        Change::Set(state) => play.referee.mark(figure, state),
        Change::Clear(state) => play.referee.unmark(figure, state),
    }
    end_if_evalon_is_gone(play);
    Ok(())
}

fn relocate(play: &mut Play, element: FigureId, place: Place) -> Step<()> {
    end_fight(play, element);
    play.state.part_from_the_group(element);
    match place {
        Place::At(point) => {
            let view = play.view();
            let depth = profile_of(&view, element).depth.into();
            let stand = stand_at(point.into(), view[element].facing, depth);
            let Some(room) = crowd_of(&view).room_near(stand, &[element], &|_| true) else {
                return refuse(Refused::NoRoomToPlace);
            };
            record_move(play, &Move::to(element, room));
        }
        Place::In(_) => return refuse(Refused::IntoABuilding),
        _ => play.referee.shift(element, place, Vec::new()),
    }
    Ok(())
}
