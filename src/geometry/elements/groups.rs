//! Elements that move as one, and keep their shape. The first of a party leads it.

use glam::DVec2;

use super::crowd::{Crowd, CrowdRules, Element, Move};
use super::lining_up::{must_turn, shortest_contact, turn_to_face};
use crate::geometry::{Face, Stand, Vector, cheapest_first};

/// A group moves in straight lines, so its members may brush past a corner by this share of a front.
const BRUSH: f64 = 0.25;
/// A group that cannot go the whole way tries again this much shorter.
const BACK_OFF: f64 = 3.0;

/// Those of some elements that are joined to a leader, each touching the next and facing his way.
pub fn group_of<R: CrowdRules>(crowd: &Crowd<R>, leader: R::Id, among: &[R::Id]) -> Vec<R::Id> {
    let Some(leader) = crowd.get(leader) else { return Vec::new() };
    let rest: Vec<_> = crowd.on_the_table().filter(|element| among.contains(&element.id)).collect();
    let joins = |a: &Stand, b: &Stand| a.touches(b) && a.is_turned_from(b, 0);
    let joined = cheapest_first(f64::MAX, &mut |from| {
        let member = from.map_or(leader, |n| rest[n]);
        let next = (0..rest.len()).filter(|&n| joins(&member.stand, &rest[n].stand));
        next.map(|n| (n, 1.0)).collect()
    });
    joined.iter().map(|member| rest[member.node].id).collect()
}

/// As near to a point as it can get. It wheels if the point is ahead, and keeps its facing otherwise.
pub fn move_group<R: CrowdRules>(
    crowd: &Crowd<R>,
    party: &[Element<R>],
    to: DVec2,
) -> Option<Vec<Move<R>>> {
    let leader = party.first()?;
    let start = leader.stand;
    let heading = (to - start.centre).unit();
    let wheeled = (heading.dot(start.ahead) > 0.5).then(|| start.facing(heading.bearing()));
    let furthest = start.centre.distance(to).min(leader.speeds.best());
    let distances =
        (0..(furthest / BACK_OFF).ceil() as u32).map(|n| furthest - f64::from(n) * BACK_OFF);
    wheeled.into_iter().chain([start]).find_map(|stand| {
        let mut places = distances.clone().map(|gone| stand.at(start.centre + heading * gone));
        places.find_map(|place| in_formation(crowd, party, leader, place, 0.0))
    })
}

/// Each member's move when one of them goes to a place and the rest keep station on him.
pub fn in_formation<R: CrowdRules>(
    crowd: &Crowd<R>,
    party: &[Element<R>],
    guide: &Element<R>,
    place: Stand,
    slide: f64,
) -> Option<Vec<Move<R>>> {
    let wheel = place.facing.in_degrees() - guide.stand.facing.in_degrees();
    let station = |member: &Element<R>| {
        let offset = guide.stand.sees_at(member.stand.centre);
        let wheeled = member.stand.facing(member.stand.facing.turned(wheel));
        Move::straight(member, wheeled.at(place.point(offset.x, offset.y)))
    };
    let moves: Vec<_> = party.iter().map(station).collect();
    let mut rest = crowd.clone();
    rest.elements.retain(|other| party.iter().all(|member| member.id != other.id));

    let furthest = slowest(crowd, party, &moves) + slide;
    for (member, step) in party.iter().zip(&moves) {
        let bases = rest.bases_in_the_way(member, furthest);
        let brushed: Vec<_> = bases.iter().map(|base| base.grown(-BRUSH * place.front)).collect();
        let mut barriers = brushed.iter().chain(crowd.solids_in_the_way(member));
        let jostles = |other: &Move<R>| other.id != step.id && other.end.overlaps(&step.end);
        if step.track.length() > furthest + 0.1
            || barriers.any(|barrier| barrier.bars(member.stand.centre, step.end.centre))
            || !rest.fits(&step.end, &[])
            || !R::may_line_up(crowd, member, &step.end)
            || moves.iter().any(jostles)
        {
            return None;
        }
    }
    Some(moves)
}

/// The allowance of the slowest member, in the going that it meets.
fn slowest<R: CrowdRules>(crowd: &Crowd<R>, party: &[Element<R>], moves: &[Move<R>]) -> f64 {
    let allowances =
        party.iter().zip(moves).map(|(member, step)| crowd.allowance(member, &step.track));
    allowances.fold(f64::MAX, f64::min)
}

/// The shortest moves that bring one of a party into contact with an enemy, the leader if it can.
pub fn shortest_charge<R: CrowdRules>(
    crowd: &Crowd<R>,
    party: &[Element<R>],
    enemy: &Element<R>,
    slide: f64,
) -> Option<Vec<Move<R>>> {
    party.iter().find_map(|attacker| {
        let at = |face| charge_edge(crowd, party, attacker, enemy, face, slide);
        let charges = Face::ALL.into_iter().filter_map(at);
        charges.min_by(|a, b| a[0].track.length().total_cmp(&b[0].track.length()))
    })
}

/// The party's moves that bring one of it against one edge of an enemy, and then any turn to face.
pub fn charge_edge<R: CrowdRules>(
    crowd: &Crowd<R>,
    party: &[Element<R>],
    attacker: &Element<R>,
    enemy: &Element<R>,
    face: Face,
    slide: f64,
) -> Option<Vec<Move<R>>> {
    if party.len() == 1 {
        let contact = shortest_contact(crowd, attacker, enemy, &[face], slide)?;
        return Some([contact.approach].into_iter().chain(contact.turn).collect());
    }
    if !R::may_attack(crowd, attacker, enemy) {
        return None;
    }
    let place = enemy.stand.against(face, attacker.stand.depth);
    let mut moves = in_formation(crowd, party, attacker, place, slide)?;
    if attacker.stand.range(&enemy.stand) > slowest(crowd, party, &moves) {
        return None;
    }
    if must_turn(crowd, enemy, face) {
        moves.push(turn_to_face(&crowd.after(&moves), enemy, &place, &[])?);
    }
    Some(moves)
}
