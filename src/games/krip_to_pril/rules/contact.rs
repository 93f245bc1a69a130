//! Ours: moving into contact with an enemy, and leaving it.

use super::Rule;
use super::stands::{gap_from, remember_origin, route_in_words, stand, stand_at, starting_stand};
use super::units::{all_units, units_of, which_units};
use crate::games::krip_to_pril::prelude::*;

#[derive(Clone, Copy)]
pub struct Charge {
    pub unit: FigureId,
    pub target: FigureId,
    /// Where it lines up. Missing on a real table.
    pub place: Option<Footprint>,
}

pub fn check_charge(view: &View, unit: FigureId, target: FigureId) -> Step<Charge> {
    if view.state.opponents_of(unit).contains(&target) {
        return refuse(Refused::Touching(view.name(unit), view.name(target)));
    }
    if within_charge(view, unit)?.contains(&target) {
        return Ok(Charge { unit, target, place: place_against(view, unit, target) });
    }
    let (name, full_move) = (view.name(target), view.numbers.full_move());
    if gap_from(view, starting_stand(view, unit), target) <= full_move {
        return refuse(Refused::NoFreeSide(name));
    }
    refuse(Refused::TooFar(name, view.label(full_move)))
}

/// The enemies that a unit could move into contact with.
pub fn within_charge(view: &View, unit: FigureId) -> Step<Vec<FigureId>> {
    let (side, full_move) = (view[unit].side, view.numbers.full_move());
    let (topic, whence) = match view.state.origin(unit) {
        Some(_) => ("charge-instead", " from where it began"),
        None => ("charge", ""),
    };
    let mut friends = units_of(view, side);
    friends.arrange_by_key(|&friend| friend != unit);
    let is_in_reach = |enemy| {
        gap_from(view, starting_stand(view, unit), enemy) <= full_move
            && place_against(view, unit, enemy).is_some()
    };
    let title = || {
        let (name, reach) = (view.name(unit), view.label(full_move));
        format!("Which could {name} touch by moving {reach}{whence}?")
    };
    let enemies = units_of(view, side.opponent());
    let ask = || which_units(view, topic, (&enemies, &friends), &is_in_reach, &title);
    view.granting(enemies.clone(), ask)
}

/// Where a charging stand lines up: squarely against the nearest side of its target that is
/// free, and that it can get to without crossing an enemy.
fn place_against(view: &View, unit: FigureId, target: FigureId) -> Option<Footprint> {
    let (from, theirs) = (starting_stand(view, unit)?.centre, stand(view, target)?);
    let sides = [(0, DEPTH), (90, FRONT), (180, DEPTH), (270, FRONT)].map(|(turn, across)| {
        let outwards = theirs.angle.turned(turn);
        let centre = theirs.centre.offset(outwards, (across + DEPTH) / 2, Length::ZERO);
        stand_at(centre, outwards.turned(180))
    });
    let others = all_units(view).into_iter().filter(|&other| other != unit && other != target);
    let others: Vec<_> = others.filter_map(|other| stand(view, other)).collect();
    let is_free = |place: &Footprint| {
        // Stands may touch, so only the inside of this one has to be clear.
        let inside = place.grown(Length::mm(-1)).rectangle();
        inside.corners().iter().all(|&corner| view.table().holds(corner, Length::ZERO))
            && others.iter().all(|other| !inside.overlaps(&other.rectangle()))
    };
    let enemies = view.in_action(view[target].side).filter_map(|enemy| stand(view, enemy));
    let enemies: Vec<_> = enemies.map(Footprint::rectangle).collect();
    let is_open = |place: &Footprint| {
        enemies.iter().all(|enemy| !enemy.touches(Segment::new(from, place.centre)))
    };
    let open = sides.into_iter().filter(is_free).filter(is_open);
    open.min_by_key(|place| place.centre.distance(from))
}

/// The contacts that there would be after a charge.
pub fn contacts_after(view: &View, unit: FigureId, target: FigureId) -> Vec<Contact> {
    let others = view.state.contacts.iter().filter(|contact| contact.opponent_of(unit).is_none());
    others.copied().chain([Contact(unit, target)]).collect()
}

pub fn make_contact(play: &mut Play, Charge { unit, target, place }: Charge, reason: &str) {
    let view = play.view();
    let to = place.map_or(view[unit].place, |place| Place::At(place.centre));
    let ends = starting_stand(&view, unit).into_iter().chain(place);
    let path = ends.map(|stand| stand.centre).collect();
    let enemy = play.name(target);
    let way = route_in_words(&view, &[unit], &format!("into contact with {enemy}"));
    let is_his_own_news = view.is_reported(reason);

    remember_origin(play, unit);
    drive_out(play, unit);
    play.referee.record(Fact::Moved { figure: unit, to, path });
    if let Some(place) = place {
        play.referee.record(Fact::Faced(unit, place.angle));
    }
    play.state.contacts.push(Contact(unit, target));
    play.referee.mark(unit, FIGHTING);
    play.referee.mark(target, FIGHTING);
    let entry = play.entry(unit, &format!("charges {enemy}"), Rule::Assault);
    play.referee.note(entry.result(reason).weight(Weight::Notable));
    if !is_his_own_news {
        play.referee.direct(Directions::moving(&[unit], way));
    }
}

/// Ours: a tank that moves leaves any infantry that it was in contact with.
pub fn drive_out(play: &mut Play, unit: FigureId) {
    let opponents = play.state.opponents_of(unit);
    if !opponents.is_empty() {
        let does = format!("drives out of contact with {}", play.view().names(&opponents));
        play.announce(unit, &does, Rule::Assault);
        break_contact(play, unit);
    }
}

pub fn break_contact(play: &mut Play, unit: FigureId) {
    let opponents = play.state.opponents_of(unit);
    play.state.contacts.retain(|contact| contact.opponent_of(unit).is_none());
    play.state.to_settle.retain(|&charger| charger != unit);
    for freed in opponents.into_iter().chain([unit]) {
        if !play.state.is_in_contact(freed) {
            play.referee.unmark(freed, FIGHTING);
        }
    }
}
