//! Moving and contact: who passes whom, who may be attacked, and the way over the bridge.
//!
//! All of this is our ruling. The measuring is in [`crate::geometry::elements`].

use std::sync::Arc;

use glam::DVec2;

use super::real_table::topic_for;
use super::table::{Bridge, entry_place, field_and_bridge, stand_at};
use super::troops::{is_aerial, troop_of};
use super::who_is_where::{in_play, is_fleeing};
use crate::games::rearguard::prelude::*;
use crate::geometry::elements::{
    self, CrowdRules, Field, Speeds, leave_by, make_way, routes_for, shortest_charge,
};

pub type Crowd = elements::Crowd<MovingRules>;
pub type Element = elements::Element<MovingRules>;
pub type Move = elements::Move<MovingRules>;

#[derive(Clone, Copy)]
pub struct MovingRules {
    pub bridge: Bridge,
    /// How much further an element that can reach an enemy may go, free, to line up with it.
    pub slide: f64,
    /// How many degrees two facings may differ by, and be the same for passing through.
    pub askew: i32,
}

#[derive(Clone, Copy)]
pub struct Status {
    pub is_mounted: bool,
    pub is_fleeing: bool,
    /// In a fight that goes on from last turn.
    pub is_locked: bool,
    /// Whether it has made contact in a pursuit tried on this copy of the crowd.
    pub has_charged: bool,
}

impl CrowdRules for MovingRules {
    type Id = FigureId;
    type Side = Side;
    type Status = Status;

    /// Aerials pass over everything. Unless it is fighting, anything passes under one, a fugitive
    /// makes way for a friend under orders, and foot let mounted friends through.
    fn must_go_round(crowd: &Crowd, mover: &Element, other: &Element) -> bool {
        let gives_way = other.is_aerial
            || other.status.is_fleeing && other.side == mover.side && !mover.status.is_fleeing
            || may_pass_through(crowd, mover, other);
        !mover.is_aerial && (!gives_way || crowd.foe_of(other).is_some())
    }

    /// Troops on the ground can attack an aerial only while it is fighting.
    fn may_attack(crowd: &Crowd, attacker: &Element, defender: &Element) -> bool {
        attacker.is_aerial || !defender.is_aerial || crowd.foe_of(defender).is_some()
    }

    /// Nor may they start a fight with one by lining up in front of it.
    fn may_line_up(crowd: &Crowd, mover: &Element, place: &Stand) -> bool {
        let mut aerials = crowd.of_side(mover.side.opponent()).filter(|enemy| enemy.is_aerial);
        mover.is_aerial
            || !aerials.any(|enemy| place.lined_up_on(&enemy.stand) == Some(Face::Front))
    }

    fn shuns_bad_going(mover: &Element) -> bool {
        mover.status.is_mounted && mover.side == PURSUIT
    }

    /// The way that it is going, except that elements file over the bridge square to it.
    fn facings(&self, centre: DVec2, heading: DVec2) -> [Angle; 2] {
        let (onward, square) = (heading.bearing(), self.bridge.facing);
        let is_filing_over =
            self.bridge.is_at_hand(centre) && heading.dot(self.bridge.onward) > 0.0;
        if is_filing_over { [square, onward] } else { [onward, square] }
    }
}

/// Mounted may pass through friendly foot that face the same way, or the opposite.
pub fn may_pass_through(crowd: &Crowd, mover: &Element, other: &Element) -> bool {
    let is_foot = !other.status.is_mounted && !other.is_aerial;
    let apart = (mover.stand.facing.in_degrees() - other.stand.facing.in_degrees()).rem_euclid(180);
    let is_aligned = apart.min(180 - apart) <= crowd.rules.askew;
    mover.status.is_mounted && is_foot && mover.side == other.side && is_aligned
}

/// That rule for a real table, with a space before it, if it could matter to any of some movers.
pub fn passing_in_words(view: &View, movers: &[FigureId]) -> &'static str {
    let is = |element, class| troop_of(view, element).class() == class;
    let has_foot = |side| in_play(view, side).into_iter().any(|friend| is(friend, Class::Foot));
    match movers.iter().any(|&mover| is(mover, Class::Mounted) && has_foot(view[mover].side)) {
        true => " Mounted may pass through friendly foot facing the same or the opposite way.",
        false => "",
    }
}

/// The bases on the table. At a real table there are none to measure.
pub fn crowd_of<'a>(view: &'a View) -> &'a Crowd {
    view.cached(|| {
        let (field, bridge) = field_and_bridge(view.ground());
        let MovingAndContact { slide, askew } = view.numbers.moving_and_contact;
        let rules = MovingRules { bridge, slide: slide.into(), askew: askew.into() };
        let elements =
            view.figures().filter_map(|figure| element_of(view, figure, &field)).collect();
        Crowd { rules, field: Arc::new(field), elements }
    })
}

fn element_of(view: &View, figure: &Figure, field: &Field) -> Option<Element> {
    let (id, troop) = (figure.id, troop_of(view, figure.id));
    let depth = f64::from(view.numbers.of(troop).depth);
    let stand = match figure.place {
        _ if figure.removed => return None,
        Place::At(centre) => stand_at(centre.into(), figure.facing, depth),
        Place::OffTable(_) => {
            let inches = f64::from(view.count(id, ENTRY_POINT)) / Length::inches(1).in_mm();
            entry_place(field, inches.round() as u8, depth).advanced(-depth)
        }
        _ => return None,
    };
    let [good, bad, road] = view.numbers.paces(troop).map(Paces::in_mm);
    let status = Status {
        is_mounted: troop.class() == Class::Mounted,
        is_fleeing: is_fleeing(view, id),
        is_locked: view.state.is_locked(id),
        has_charged: false,
    };
    let (speeds, is_aerial) = (Speeds { good, bad, road }, troop.class() == Class::Aerial);
    Some(Element { id, side: figure.side, stand, speeds, is_aerial, status })
}

/// Records a move that geometry has found. One that leaves stops at the bridge's far end.
pub fn record_move(play: &mut Play, step: &Move) {
    let (place, facing) = (play.view()[step.id].place, play.view()[step.id].facing);
    if facing != step.end.facing {
        play.referee.record(Fact::Faced(step.id, step.end.facing));
    }
    let end = Point::from(step.end.centre);
    if place != Place::At(end) && play.view().table().holds(end, Default::default()) {
        let path = step.track.route().points;
        play.referee.record(Fact::Moved { figure: step.id, to: Place::At(end), path });
    }
}

/// Whether its front is against an enemy. At a real table only a locked fight is known.
pub fn is_in_contact(view: &View, element: FigureId, enemy: FigureId) -> bool {
    let [ours, theirs] = [element, enemy].map(|it| crowd_of(view).get(it));
    view.state.locked_with(element) == Some(enemy)
        || ours.zip(theirs).is_some_and(|(a, b)| a.stand.lined_up_on(&b.stand).is_some())
}

/// Gives the moves that bring a party into contact, where there are bases to measure.
pub fn check_charge(view: &View, party: &[FigureId], enemy: FigureId) -> Step<Vec<Move>> {
    if let Some(&element) = party.iter().find(|&&element| is_in_contact(view, element, enemy)) {
        return refuse(Refused::InContact(view.name(element), view.name(enemy)));
    }
    let crowd = crowd_of(view);
    let (bases, target) = (crowd.get_all(party), crowd.get(enemy).filter(|it| !it.is_waiting()));
    let moves = target.and_then(|target| shortest_charge(crowd, &bases, target, crowd.rules.slide));
    let title = || {
        let aloft = " Ground troops can attack it only while it is fighting.";
        let aloft = if is_aerial(view, enemy) { aloft } else { "" };
        format!("Can {} reach {}?{aloft}", view.names(party), view.name(enemy))
    };
    let topic = topic_for(view, "reach", &[&[enemy], party].concat());
    let is_immune = |target| bases.iter().all(|base| !MovingRules::may_attack(crowd, base, target));
    // The light umpire knows every fight that is under way, though not where anyone stands.
    let is_aloft = view.is_light()
        && is_aerial(view, enemy)
        && !view.state.has_a_fight(enemy)
        && !party.iter().any(|&element| is_aerial(view, element));
    if view.granting(!is_aloft, || view.whether(&topic, &[], || moves.is_some(), title))? {
        Ok(moves.unwrap_or_default())
    } else if is_aloft || target.is_some_and(is_immune) {
        refuse(Refused::InTheAir(view.name(enemy)))
    } else {
        refuse(Refused::OutOfReach(view.names(party), view.name(enemy)))
    }
}

/// Gives the move over the bridge, where there is a base to measure.
pub fn check_crossing(view: &View, element: FigureId) -> Step<Option<Move>> {
    let (crowd, name) = (crowd_of(view), view.name(element));
    let step = crowd.get(element).and_then(|base| cross_the_bridge(crowd, base));
    let title = || format!("Can {name} reach the far end of the bridge?");
    let topic = topic_for(view, "cross", &[element]);
    let can_cross = view.granting(true, || view.whether(&topic, &[], || step.is_some(), title))?;
    if can_cross { Ok(step) } else { refuse(Refused::BridgeTooFar(name)) }
}

fn cross_the_bridge(crowd: &Crowd, mover: &Element) -> Option<Move> {
    let (from, bridge) = (mover.stand.centre, &crowd.rules.bridge);
    if from.distance(bridge.exit()) > mover.speeds.best() {
        return None;
    }
    let routes = match mover.is_aerial {
        true => vec![bridge.flight_path(from)],
        false => routes_for(crowd, mover, bridge.exit()),
    };
    routes.iter().find_map(|route| leave_by(crowd, mover, route, bridge.facing))
}

/// A fugitive's or a pursuer's move along its route to the bridge, and over if it can.
pub fn make_for_the_bridge(
    crowd: &Crowd,
    mover: &Element,
    tree: &RouteTree,
    route: &Polyline,
) -> Option<Move> {
    let crossing = leave_by(crowd, mover, route, crowd.rules.bridge.facing);
    crossing.or_else(|| make_way(crowd, mover, tree, route))
}

/// Puts a lifted element down after its move. With none, it keeps its place, unless one that
/// moved before it has taken that: then it is jostled to the nearest room, never forwards.
pub fn put_down(crowd: &mut Crowd, mover: Element, step: Option<Move>) -> Option<Move> {
    let step = step.or_else(|| jostled(crowd, &mover).map(|end| Move::straight(&mover, end)));
    crowd.elements.push(mover);
    step.inspect(|step| crowd.make(step))
}

fn jostled(crowd: &Crowd, mover: &Element) -> Option<Stand> {
    // An arrival whose own place is still blocked takes the nearest room along the edge.
    if mover.is_waiting() {
        return crowd.room_beside(mover.stand.advanced(mover.stand.depth));
    }
    if crowd.fits(&mover.stand, &[]) {
        return None;
    }
    let exit = crowd.rules.bridge.exit();
    let is_no_gain = |centre: DVec2| centre.distance(exit) >= mover.stand.centre.distance(exit);
    let is_firm = |centre: DVec2| mover.speeds.bad > 0.0 || !crowd.field.is_bad_going(centre);
    let behind = crowd.room_near(mover.stand, &[], &|centre| is_no_gain(centre) && is_firm(centre));
    behind.or_else(|| crowd.room_near(mover.stand, &[], &|_| true))
}
