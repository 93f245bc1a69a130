//! What is written on the drawing, and where it would best go.

use sandtable::internal::board::{Base, Figure};
use sandtable::internal::geometry::{
    HexKind, HexMap, Length, Point, Position, Terrain, TerrainKind,
};
use sandtable::internal::interaction::Bounds;
use sandtable::internal::interaction::plan::{Lettering, TablePlan};
use sandtable::internal::rulebook::{Extent, Landmark};

use super::ink::Ink;
use super::name_of;

/// Figures come first, so that those with numbers in their names keep them.
pub fn lettering(plan: &TablePlan, numbered: &[&Terrain]) -> Lettering {
    let mut lettering = Lettering::on(&plan.table);
    let bases =
        plan.figures.iter().map(|(figure, at)| (bounds_of(&base_outline(figure, *at)), *at));
    for (number, (base, at)) in (1_usize..).zip(bases.clone()) {
        lettering.write(number.to_string(), at, base);
    }
    bases.for_each(|(base, _)| lettering.keep_off(base));
    for (hex, kind) in plan.table.hexes.iter().flat_map(HexMap::iter) {
        if matches!(kind, HexKind::Bridge | HexKind::Hut | HexKind::Objective) {
            lettering.write(kind.name().into(), hex.centre(), bounds_of(&hex.corners()));
        }
    }
    for landmark in &plan.landmarks {
        write_on_landmark(&mut lettering, plan, landmark);
    }
    for (number, piece) in (plan.figures.len() + 1..).zip(numbered) {
        write_on_piece(&mut lettering, number, piece);
    }
    lettering
}

pub fn base_outline(figure: &Figure, at: Point) -> Vec<Point> {
    match figure.position() {
        Some(Position::Stand(stand)) => stand.rectangle().corners().into(),
        _ => at.ring(Base::RADIUS).collect(),
    }
}

fn bounds_of(corners: &[Point]) -> Bounds {
    Bounds::of(corners.iter().map(|corner| corner.in_mm()))
}

/// Its name goes with its number, if it is large enough.
fn write_on_piece(lettering: &mut Lettering, number: usize, piece: &Terrain) {
    let (in_full, ground) =
        (format!("{number} {}", name_of(piece)), bounds_of(piece.outline().corners()));
    let is_broad = Ink::of(piece.kind) != Ink::Obstacle && piece.kind != TerrainKind::Tree;
    let fits = is_broad && lettering.size_of(&in_full).0 <= ground.size().0 * 1.2;
    // The middle of a river is where its bridge is likely to be.
    let along =
        if piece.kind == TerrainKind::River { piece.footprint.width / 3 } else { Length::ZERO };
    let at = piece.footprint.point(along, Length::ZERO);
    lettering.write(if fits { in_full } else { number.to_string() }, at, ground);
}

fn write_on_landmark(lettering: &mut Lettering, plan: &TablePlan, landmark: &Landmark) {
    let ground = bounds_of(&plan.outline(landmark.extent).concat());
    let ((x, middle), line) = (ground.centre(), lettering.height);
    let y = match landmark.extent {
        Extent::Edge(_) => middle,
        Extent::Piece(_) => ground.top - line,
        // Ground that is fought for often lies within a side's own.
        _ if landmark.side.is_none() => ground.bottom - 2.0 * line,
        _ => ground.top + 2.0 * line,
    };
    lettering.write(landmark.name.clone(), Point::from_mm(x, y), ground);
}
