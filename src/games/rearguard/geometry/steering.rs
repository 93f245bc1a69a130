//! The player's moves. He points at a place, and the base finds its own way, facing and alignment.

use glam::DVec2;

use super::contact::Contact;
use super::crowd::{Crowd, Element, Move};
use super::field::FRONT;
use crate::arrange::Arrange;
use crate::board::{FigureId, Side};
use crate::geometry::{Angle, Face, Polyline, Stand, Vector};

/// A place in contact or in line draws a base that is dropped this near it.
const PULL: f64 = 0.6 * FRONT;

/// A group moves in straight lines, so its members may brush this far past a corner.
const BRUSH: f64 = FRONT / 4.0;

/// An ordered move of one element or several.
#[derive(Clone, Debug)]
pub struct March {
    /// The leader's first, and last of all any enemy's turn to face.
    pub moves: Vec<Move>,
    pub snap: Snap,
}

/// What the leader's move ends against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snap {
    Nothing,
    Contact(FigureId),
    Beside(FigureId),
    Behind(FigureId),
}

impl March {
    /// Of one element, which lines up on nothing.
    pub fn of(step: Move) -> Self {
        Self { moves: vec![step], snap: Snap::Nothing }
    }

    fn into_contact(contact: Contact, enemy: FigureId) -> Self {
        Self {
            moves: [contact.approach].into_iter().chain(contact.turn).collect(),
            snap: Snap::Contact(enemy),
        }
    }

    fn length(&self) -> f64 {
        self.moves.first().map_or(0.0, |step| step.track.length())
    }
}

impl Crowd {
    /// The move to a point, or as near it as the party can get. The first of the party leads.
    pub fn march(&self, party: &[Element], to: DVec2) -> Option<March> {
        let leader = party.first()?;
        let mut places = self.places_in_line(party);
        places.retain(|(place, ..)| place.centre.distance(to) <= PULL);
        places.arrange_by(|a, b| a.0.centre.distance(to).total_cmp(&b.0.centre.distance(to)));
        let snapped = places.into_iter().find_map(|(place, snap, face)| match (snap, party) {
            (Snap::Contact(enemy), _) => self.charge_at(party, leader, self.get(enemy)?, face),
            (_, [alone]) => Some(March { moves: vec![self.line_up(alone, place, 0.0)?], snap }),
            _ => Some(March { moves: self.in_formation(party, leader, place, 0.0)?, snap }),
        });
        snapped.or_else(|| {
            let moves = if let [alone] = party {
                vec![self.roam(alone, to)?]
            } else {
                self.manoeuvre(party, to)?
            };
            Some(March { moves, snap: Snap::Nothing })
        })
    }

    /// The shortest move that brings one of the party into contact with an enemy, the leader if it can.
    pub fn charge(&self, party: &[Element], enemy: &Element) -> Option<March> {
        party.iter().find_map(|attacker| {
            let marches = Face::ALL
                .into_iter()
                .filter_map(|face| self.charge_at(party, attacker, enemy, face));
            marches.min_by(|a, b| a.length().total_cmp(&b.length()))
        })
    }

    pub fn leave(&self, mover: &Element) -> Option<Move> {
        let (from, exit) = (mover.stand.centre, self.field.bridge.exit());
        if from.distance(exit) > mover.speeds.best() {
            return None;
        }
        if mover.is_aerial {
            return self.cross(mover, &self.flight_path(from));
        }
        self.routes(mover, exit).iter().find_map(|route| self.cross(mover, route))
    }

    /// The way to face when the player has not said: at the nearest enemy, or else up the table.
    pub fn watchful_facing(&self, from: DVec2) -> Angle {
        let enemies = self.of_side(Side::Red).map(|enemy| enemy.stand.centre - from);
        enemies
            .min_by(|a, b| a.length().total_cmp(&b.length()))
            .map_or(Angle::degrees(270), DVec2::bearing)
    }

    /// How far a party could go in a straight line on each of many bearings, other bases aside.
    pub fn reach(&self, party: &[Element]) -> Vec<DVec2> {
        let Some(leader) = party.first() else { return Vec::new() };
        let water = self.field.water_barriers();
        let towards = |degrees: u16| {
            let heading = DVec2::heading(degrees.into());
            let run = |member: &Element| {
                let from = member.stand.centre;
                let ray = Polyline::from(from).to(from + heading * member.speeds.best());
                self.run(member, &ray, if member.is_aerial { &[] } else { &water })
            };
            leader.stand.centre + heading * party.iter().map(run).fold(f64::MAX, f64::min)
        };
        (0..360).step_by(4).map(towards).collect()
    }

    /// Every place where the leader would be lined up with an enemy or with a steady friend.
    fn places_in_line(&self, party: &[Element]) -> Vec<(Stand, Snap, Face)> {
        let depth = party[0].stand.depth;
        let mut places = Vec::new();
        for other in
            self.on_the_table().filter(|other| party.iter().all(|member| member.id != other.id))
        {
            if other.side == Side::Red {
                places.extend(
                    Face::ALL.map(|face| {
                        (other.stand.against(face, depth), Snap::Contact(other.id), face)
                    }),
                );
            } else if !other.is_fleeing {
                places.extend(
                    other
                        .stand
                        .abreast(depth)
                        .map(|place| (place, Snap::Beside(other.id), Face::Left)),
                );
                places.push((
                    other.stand.against(Face::Rear, depth),
                    Snap::Behind(other.id),
                    Face::Rear,
                ));
            }
        }
        places
    }

    fn charge_at(
        &self,
        party: &[Element],
        attacker: &Element,
        enemy: &Element,
        face: Face,
    ) -> Option<March> {
        if party.len() == 1 {
            return Some(March::into_contact(self.contact(attacker, enemy, &[face])?, enemy.id));
        }
        if !self.may_attack(attacker, enemy) {
            return None;
        }
        let place = enemy.stand.against(face, attacker.stand.depth);
        let mut moves = self.in_formation(party, attacker, place, FRONT / 2.0)?;
        if attacker.stand.range(&enemy.stand) > self.pace(party, &moves) {
            return None;
        }
        let mut after = self.clone();
        moves.iter().for_each(|step| after.make(step));
        if face != Face::Front && self.foe_of(enemy).is_none() {
            moves.push(after.turn_to_face(enemy, face, &place, &[])??);
        }
        Some(March { moves, snap: Snap::Contact(enemy.id) })
    }

    /// The ways to a point: through any bad going, and round it.
    fn routes(&self, mover: &Element, to: DVec2) -> Vec<Polyline> {
        let from = mover.stand.centre;
        let straight = Polyline::from(from).to(to);
        if mover.is_aerial {
            return vec![straight];
        }
        let bases = self.in_the_way(mover, mover.speeds.best());
        let ways = [self.field.water_barriers(), self.field.barriers_but_at(&[from, to])];
        let routes = ways.into_iter().filter_map(|terrain| {
            self.field.routes_to(to, [terrain, bases.clone()].concat()).route(from)
        });
        routes.chain([straight]).collect()
    }

    /// One element's move towards a point in the open.
    fn roam(&self, mover: &Element, to: DVec2) -> Option<Move> {
        let mut barriers = self.in_the_way(mover, mover.speeds.best());
        if !mover.is_aerial {
            barriers.extend(self.field.water_barriers());
        }
        let routes = self.routes(mover, to);
        let moves = routes
            .iter()
            .filter_map(|route| self.walk(mover, route, self.run(mover, route, &barriers)));
        let miss = |step: &Move| step.end.centre.distance(to).round();
        let step = moves.min_by(|a, b| miss(a).total_cmp(&miss(b)))?;
        let end = self.turned_to(mover.id, step.end, self.watchful_facing(step.end.centre))?;
        Some(Move { end, ..step })
    }

    /// A group wheels towards a point that is ahead of it, and keeps its facing otherwise.
    fn manoeuvre(&self, party: &[Element], to: DVec2) -> Option<Vec<Move>> {
        const STEP: f64 = 3.0;
        let (leader, start) = (&party[0], party[0].stand);
        let heading = (to - start.centre).unit();
        let wheeled = (heading.dot(start.ahead) > 0.5).then(|| start.facing(heading.bearing()));
        let furthest = start.centre.distance(to).min(leader.speeds.best());
        let distances =
            (0..(furthest / STEP).ceil() as u32).map(|n| furthest - f64::from(n) * STEP);
        let mut facings = wheeled.into_iter().chain([start]);
        facings.find_map(|stand| {
            distances.clone().find_map(|gone| {
                self.in_formation(party, leader, stand.at(start.centre + heading * gone), 0.0)
            })
        })
    }

    /// The allowance of the slowest member, in the going that it meets.
    fn pace(&self, party: &[Element], moves: &[Move]) -> f64 {
        let paces =
            party.iter().zip(moves).map(|(member, step)| self.allowance(member, &step.track));
        paces.fold(f64::MAX, f64::min)
    }

    /// Each member's move when one of them goes to a place and the rest keep station on him.
    pub fn in_formation(
        &self,
        party: &[Element],
        guide: &Element,
        place: Stand,
        slide: f64,
    ) -> Option<Vec<Move>> {
        let wheel = place.facing.in_degrees() - guide.stand.facing.in_degrees();
        let station = |member: &Element| {
            let offset = guide.stand.sees_at(member.stand.centre);
            let end = member
                .stand
                .facing(member.stand.facing.turned(wheel))
                .at(place.point(offset.x, offset.y));
            Move::straight(member, end)
        };
        let moves: Vec<Move> = party.iter().map(station).collect();
        let mut rest = self.clone();
        rest.elements.retain(|other| party.iter().all(|member| member.id != other.id));

        let pace = self.pace(party, &moves) + slide;
        for (member, step) in party.iter().zip(&moves) {
            let bases = rest.in_the_way(member, pace);
            let mut barriers: Vec<_> = bases.iter().map(|base| base.grown(-BRUSH)).collect();
            if !member.is_aerial {
                barriers.extend(self.field.water_barriers());
            }
            let is_barred =
                barriers.iter().any(|barrier| barrier.bars(member.stand.centre, step.end.centre));
            let jostles = |other: &Move| other.id != step.id && other.end.overlaps(&step.end);
            if step.track.length() > pace + 0.1
                || is_barred
                || !rest.fits(&step.end, &[])
                || self.would_pin_an_aerial(member, &step.end)
                || moves.iter().any(jostles)
            {
                return None;
            }
        }
        Some(moves)
    }
}
