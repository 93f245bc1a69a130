//! The handles round a chosen piece, and what dragging each of them does.
//!
//! A `reach` is the radius of a fingertip on the table, so it shrinks as the view closes in.

use glam::{DVec2, dvec2};

use super::Deed;
use super::sizes::{is_strip, keeps_its_shape, settled, sized};
use crate::geometry::{Angle, Footprint, Length, Point, Table, Terrain, TerrainKind, Vector};

/// What a piece is held by. A sign is 1 or −1, along the piece's width or out towards its front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Body,
    Turn,
    Corner {
        along: i32,
        out: i32,
    },
    /// One end of a strip, which swings about the other.
    End {
        along: i32,
    },
    /// The edge of a lane, which widens about its middle.
    Verge,
}

impl Grip {
    pub fn deed(self) -> Deed {
        match self {
            Self::Body => Deed::Move,
            Self::Turn => Deed::Turn,
            Self::Corner { .. } | Self::End { .. } | Self::Verge => Deed::Resize,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle {
    pub grip: Grip,
    pub at: Point,
}

/// They stand far enough out to leave a fingertip's room for moving even the smallest piece.
pub fn handles(piece: &Terrain, table: &Table, reach: Length) -> Vec<Handle> {
    let footprint = piece.footprint;
    let beyond = |side: Length, least: Length| (side / 2 + reach / 3).max(least);
    let handle = |grip, along, out| {
        let at = footprint.point(along, out);
        let on_table = Point::new(
            at.x.clamp(Length::ZERO, table.width),
            at.y.clamp(Length::ZERO, table.depth),
        );
        Handle { grip, at: on_table }
    };

    if is_strip(piece.kind) {
        let end = beyond(footprint.width, reach * 2);
        let mut handles: Vec<_> =
            [-1, 1].map(|along| handle(Grip::End { along }, end * along, Length::ZERO)).into();
        if piece.kind == TerrainKind::Lane {
            handles.push(handle(Grip::Verge, Length::ZERO, beyond(footprint.depth, reach * 2)));
        }
        return handles;
    }

    let [end, side] = [footprint.width, footprint.depth].map(|side| beyond(side, reach * 3 / 2));
    let has_room_for_four = footprint.width.min(footprint.depth) > reach * 3;
    let corners = [(1, 1), (-1, -1), (1, -1), (-1, 1)].into_iter();
    let mut handles: Vec<_> = corners
        .take(if has_room_for_four { 4 } else { 2 })
        .map(|(along, out)| handle(Grip::Corner { along, out }, end * along, side * out))
        .collect();
    let stalk = side + reach * 3 / 2;
    let has_room_behind = table.holds(footprint.point(Length::ZERO, -stalk), Length::ZERO);
    handles.push(handle(Grip::Turn, Length::ZERO, if has_room_behind { -stalk } else { stalk }));
    handles
}

/// A pointer's hold on a piece. All is reckoned from the press, so the piece never jumps to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    pub grip: Grip,
    pub from: Point,
    pub reach: Length,
}

impl Drag {
    /// Where a piece that was picked up from the table lies once the pointer has come to a point.
    pub fn footprint(self, piece: &Terrain, to: Point, table: &Table) -> Footprint {
        let old = piece.footprint;
        let shift = DVec2::from(to) - DVec2::from(self.from);
        let pull = shift.seen_from(old.angle.into());
        let footprint = match self.grip {
            Grip::Body => Footprint { centre: (DVec2::from(old.centre) + shift).into(), ..old },
            Grip::Turn => {
                let [before, now] =
                    [self.from, to].map(|at| old.centre.bearing_to(at).in_degrees());
                Footprint { angle: snapped(old.angle.turned(now - before), 15), ..old }
            }
            Grip::Corner { along, out } => pulled(piece, dvec2(along.into(), out.into()), pull),
            Grip::End { along } => self.stretched(piece, along, shift, table),
            Grip::Verge => Footprint { depth: old.depth + length(pull.y) * 2, ..old },
        };
        settled(piece.kind, footprint, table)
    }

    fn stretched(self, piece: &Terrain, along: i32, shift: DVec2, table: &Table) -> Footprint {
        let old = piece.footprint;
        let [fixed, moved] =
            [-along, along].map(|end| old.point(old.width / 2 * end, Length::ZERO));
        let wanted = Point::from(DVec2::from(moved) + shift);
        let (end, bearing) = match self.joint_near(wanted, piece, table) {
            Some(joint) => (joint, fixed.bearing_to(joint)),
            None => (wanted, snapped(fixed.bearing_to(wanted), 45)),
        };
        let (width, depth) = sized(piece.kind, fixed.distance(end), old.depth);
        let centre = fixed.offset(bearing, width / 2, Length::ZERO);
        Footprint { centre, width, depth, angle: bearing.turned(if along < 0 { 180 } else { 0 }) }
    }

    /// The end of another strip to join up with: lanes join lanes, and boundaries join boundaries.
    fn joint_near(self, point: Point, piece: &Terrain, table: &Table) -> Option<Point> {
        let is_lane = |piece: &Terrain| piece.kind == TerrainKind::Lane;
        let is_alike = |other: &&Terrain| is_strip(other.kind) && is_lane(other) == is_lane(piece);
        let others = table.terrain.iter().filter(is_alike).filter(|&other| other != piece);
        others
            .map(|other| other.footprint.spine())
            .flat_map(|spine| [spine.from, spine.to])
            .min_by_key(|end| end.distance(point))
            .filter(|end| end.distance(point) <= self.reach / 2)
    }
}

/// Resized by one corner, while the opposite corner stays where it is.
fn pulled(piece: &Terrain, corner: DVec2, pull: DVec2) -> Footprint {
    let old = piece.footprint;
    let mut growth = pull * corner;
    if keeps_its_shape(piece.kind) {
        growth = dvec2(1.0, 1.0) * ((growth.x + growth.y) / 2.0);
    }
    let (width, depth) =
        sized(piece.kind, old.width + length(growth.x), old.depth + length(growth.y));
    let centre = old.point(
        (width - old.width) / 2 * corner.x as i32,
        (depth - old.depth) / 2 * corner.y as i32,
    );
    Footprint { centre, width, depth, ..old }
}

/// A bearing that is nearly a multiple of so many degrees becomes that multiple.
fn snapped(angle: Angle, step: i32) -> Angle {
    let nearest = (angle.in_degrees() + step / 2) / step * step;
    if (nearest - angle.in_degrees()).abs() <= 2 { Angle::degrees(nearest) } else { angle }
}

fn length(millimetres: f64) -> Length {
    Length::mm(millimetres.round() as i32)
}
