//! One element's move to an exact place: in line with a friend, or edge to edge with an enemy.
//!
//! `slide` is how much further than its move an element may go, free, to line up.

use super::crowd::{Crowd, CrowdRules, Element, Move};
use crate::arrange::Arrange;
use crate::geometry::{Face, Polygon, Stand};

/// A move into contact.
pub struct Contact<R: CrowdRules> {
    pub approach: Move<R>,
    /// The defender's turn to face, if it was hit only in flank or rear.
    pub turn: Option<Move<R>>,
}

/// The move to exactly this place, if it has room and is within reach.
pub fn line_up<R: CrowdRules>(
    crowd: &Crowd<R>,
    mover: &Element<R>,
    place: Stand,
    slide: f64,
) -> Option<Move<R>> {
    let (from, furthest) = (mover.stand.centre, mover.speeds.best() + slide);
    if from.distance(place.centre) > furthest
        || !crowd.fits(&place, &[mover.id])
        || !R::may_line_up(crowd, mover, &place)
    {
        return None;
    }
    let bases = crowd.bases_in_the_way(mover, furthest);
    let track_round = |terrain: &[Polygon]| {
        let near = terrain.iter().filter(|barrier| barrier.is_within(furthest, from));
        let tree = crowd.field.routes_to(place.centre, near.chain(&bases).cloned().collect());
        let track = tree.single_route(from, furthest)?;
        (track.length() <= crowd.allowance(mover, &track) + slide).then_some(track)
    };
    let mut track = None;
    if !R::shuns_bad_going(mover) {
        track = track_round(crowd.solids_in_the_way(mover));
    }
    if track.is_none() && !mover.is_aerial {
        track = track_round(&crowd.field.barriers_but_at(&[from, place.centre]));
    }
    Some(Move::along(mover.id, track?, place))
}

/// The shortest move into contact with one of some edges of an enemy.
pub fn shortest_contact<R: CrowdRules>(
    crowd: &Crowd<R>,
    attacker: &Element<R>,
    defender: &Element<R>,
    faces: &[Face],
    slide: f64,
) -> Option<Contact<R>> {
    if !R::may_attack(crowd, attacker, defender)
        || !attacker.stand.is_within(attacker.speeds.best(), &defender.stand)
    {
        return None;
    }
    let range = attacker.stand.range(&defender.stand);
    let contact_at = |face, place: Stand| {
        let turn = match must_turn(crowd, defender, face) {
            true => Some(turn_to_face(crowd, defender, &place, &[attacker.id])?),
            false => None,
        };
        let approach = line_up(crowd, attacker, place, slide)?;
        (range <= crowd.allowance(attacker, &approach.track)).then_some(Contact { approach, turn })
    };
    let place_at = |&face| (face, defender.stand.against(face, attacker.stand.depth));
    let beeline = |place: &Stand| place.centre.distance(attacker.stand.centre);
    let mut places: Vec<_> = faces.iter().map(place_at).collect();
    places.arrange_by(|a, b| beeline(&a.1).total_cmp(&beeline(&b.1)));

    // A route is costly, so none is sought to a place that is too far off to be the nearest.
    let (mut best, mut least) = (None, f64::MAX);
    for (face, place) in places {
        let contact = (beeline(&place) < least).then(|| contact_at(face, place)).flatten();
        if let Some(contact) = contact.filter(|it| it.approach.track.length() < least) {
            least = contact.approach.track.length();
            best = Some(contact);
        }
    }
    best
}

/// Contact with a defender so wedged against terrain or the table's edge that none of its edges
/// has room. It is squared up first, so that no corner of the table is a sanctuary.
pub fn contact_when_wedged<R: CrowdRules>(
    crowd: &Crowd<R>,
    attacker: &Element<R>,
    defender: &Element<R>,
    slide: f64,
) -> Option<Contact<R>> {
    let is_open = |face| crowd.field.has_room(&defender.stand.against(face, attacker.stand.depth));
    if is_open(Face::Front) || is_open(Face::Rear) || crowd.foe_of(defender).is_some() {
        return None;
    }
    [270, 0, 180, 90].into_iter().find_map(|degrees| {
        let squared = defender.stand.facing(degrees.into());
        let turn = Move::straight(defender, squared);
        let mut after = crowd.clone();
        after.make(&turn);
        let turned = after.get(defender.id)?;
        let contact = shortest_contact(&after, attacker, turned, &[Face::Front], slide)?;
        crowd.fits(&squared, &[defender.id]).then_some(Contact { turn: Some(turn), ..contact })
    })
}

/// Whether a defender that is hit on this edge is hit only in flank or rear.
pub(super) fn must_turn<R: CrowdRules>(
    crowd: &Crowd<R>,
    defender: &Element<R>,
    face: Face,
) -> bool {
    face != Face::Front && crowd.foe_of(defender).is_none()
}

/// The defender's turn, if it has room for it once some movers are out of its way.
pub(super) fn turn_to_face<R: CrowdRules>(
    crowd: &Crowd<R>,
    defender: &Element<R>,
    attacker: &Stand,
    movers: &[R::Id],
) -> Option<Move<R>> {
    let turned = attacker.against(Face::Front, defender.stand.depth);
    let has_room = crowd.fits(&turned, &[movers, &[defender.id]].concat());
    has_room.then(|| Move::straight(defender, turned))
}
