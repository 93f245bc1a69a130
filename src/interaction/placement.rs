//! Finds each label a place where it covers no figure and no other label.

use super::bounds::apart;
use super::{Anchor, Bounds, Drawn, Frame, Label, LabelKind, Pixel, Tabletop};

/// Kept clear round every figure, for his weapon and his markers.
const FIGURE_MARGIN: f64 = 2.5;
/// How far a label that has to be shown may stand off, on a stem.
const STEMS: [f64; 7] = [0.0, 10.0, 22.0, 36.0, 52.0, 72.0, 96.0];
/// How much longer a stem may be, to keep off another figure.
const DETOUR: f64 = 14.0;
/// Below, above, and so on round, as shares of the way to the side.
const SIDES: [Pixel; 16] = [
    (0.0, 1.0),
    (0.0, -1.0),
    (1.0, 0.0),
    (-1.0, 0.0),
    (0.5, 1.0),
    (-0.5, 1.0),
    (0.5, -1.0),
    (-0.5, -1.0),
    (1.0, 0.5),
    (-1.0, 0.5),
    (1.0, -0.5),
    (-1.0, -0.5),
    (1.0, 1.0),
    (-1.0, 1.0),
    (1.0, -1.0),
    (-1.0, -1.0),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub bounds: Bounds,
    /// From its edge to its figure's, where it could otherwise be taken for another's.
    pub stem: Option<(Pixel, Pixel)>,
}

/// Earlier labels get the better places, and one that has none is left out. `figures` are those
/// to keep clear of, and all is in the frame's pixels.
pub fn place(
    labels: &[(&Label, Pixel)],
    figures: &[Drawn],
    tabletop: &Tabletop,
    frame: Frame,
    window: Bounds,
) -> Vec<Option<Placed>> {
    let mut taken: Vec<Bounds> = figures.iter().map(|it| it.bounds.grown(FIGURE_MARGIN)).collect();
    let place_one = |&(label, size): &(&Label, Pixel)| {
        let is_free = |place: &Placed| {
            window.holds(place.bounds) && !taken.iter().any(|it| it.overlaps(place.bounds))
        };
        let placed = match &label.anchor {
            Anchor::Figure(id) => {
                let own = figures.iter().find(|it| it.figure == *id)?.bounds;
                let is_needed = label.kind != LabelKind::Name { is_chosen: false };
                let free = by_a_figure(own, size, figures, window).filter(is_free);
                let mut free = free.filter(|it| is_needed || it.stem.is_none()).peekable();
                let nearest = free.peek().copied();
                let length = |it: &Placed| it.stem.map_or(0.0, |(from, to)| apart(from, to));
                let longest = nearest.as_ref().map_or(0.0, length) + DETOUR;
                let mut near = free.filter(|it| length(it) <= longest);
                near.find(|it| !crosses_another(it.stem, own, figures)).or(nearest)
            }
            Anchor::Piece(id) => {
                let corners = tabletop.board.ground().outline(*id).corners();
                let piece = Bounds::of(corners.iter().map(|&corner| frame.pixel(corner)));
                by_a_piece(piece, size, frame, window).find(is_free)
            }
            Anchor::Points(points) => {
                let points = points.iter().map(|&at| Bounds::of([frame.pixel(at)]));
                by_some_points(points.collect(), size, &label.kind).into_iter().find(is_free)
            }
        };
        taken.extend(placed.map(|it| it.bounds.grown(1.0)));
        placed
    };
    labels.iter().map(place_one).collect()
}

fn beside(what: Bounds, size: Pixel, (across, down): Pixel) -> Placed {
    let ((x, y), (width, height)) = (what.centre(), what.size());
    let centre = (x + across * (width + size.0) / 2.0, y + down * (height + size.1) / 2.0);
    Placed { bounds: Bounds::around(centre, size), stem: None }
}

fn all_round(what: Bounds, size: Pixel, gaps: &[f64]) -> impl Iterator<Item = Placed> {
    gaps.iter().flat_map(move |&gap| SIDES.map(|side| beside(what.grown(gap), size, side)))
}

fn by_a_figure(
    own: Bounds,
    size: Pixel,
    figures: &[Drawn],
    window: Bounds,
) -> impl Iterator<Item = Placed> {
    let stems = if window.overlaps(own) { &STEMS[..] } else { &[] };
    all_round(own.grown(FIGURE_MARGIN + 0.1), size, stems).map(move |place| {
        let bounds = place.bounds.kept_within(window);
        let gap_to = |figure: Bounds| apart(bounds.nearest_to(figure.centre()), figure.centre());
        let from = bounds.nearest_to(own.centre());
        let to = own.grown(-2.0).nearest_to(from);
        let is_plainly_his = apart(from, to) < 8.0
            && figures.iter().all(|it| it.bounds == own || gap_to(it.bounds) > gap_to(own) + 6.0);
        Placed { bounds, stem: (!is_plainly_his).then_some((from, to)) }
    })
}

fn crosses_another(stem: Option<(Pixel, Pixel)>, own: Bounds, figures: &[Drawn]) -> bool {
    let Some((from, to)) = stem else { return false };
    let along = |share: f64| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
    let mut points = (0..10).map(|tenth| Bounds::of([along(f64::from(tenth) / 10.0)]));
    points.any(|at| figures.iter().any(|it| it.bounds != own && it.bounds.grown(-2.0).holds(at)))
}

/// For choice, just over the edge that is away from the middle of the table.
fn by_a_piece(
    piece: Bounds,
    size: Pixel,
    frame: Frame,
    window: Bounds,
) -> impl Iterator<Item = Placed> {
    let outwards = if piece.centre().1 < frame.bounds().centre().1 * 1.1 { -1.0 } else { 1.0 };
    let shares = [0.94, -0.94, 0.5, -0.5, 0.0];
    let on_it = shares.map(|share| beside(piece, size, (0.0, share * outwards)));
    let places = on_it.into_iter().chain(all_round(piece, size, &[-8.0, 0.0, 8.0]));
    let in_view = places.map(move |it| Placed { bounds: it.bounds.kept_within(window), ..it });
    in_view.filter(move |it| window.overlaps(piece) && it.bounds.overlaps(piece.grown(9.0)))
}

fn by_some_points(points: Vec<Bounds>, size: Pixel, kind: &LabelKind) -> Vec<Placed> {
    let each = points.iter();
    if matches!(kind, LabelKind::Callout(_)) {
        // Above comes first, since a hand is below.
        let above = |&at: &Bounds| beside(at.grown(22.0), size, (0.0, -1.0));
        let round = each.clone().flat_map(|&at| all_round(at.grown(22.0), size, &STEMS));
        return each.map(above).chain(round).collect();
    }
    let on = each.clone().map(|&at| beside(at, size, (0.0, 0.0)));
    on.chain(each.take(1).flat_map(|&at| all_round(at, size, &STEMS[..2]))).collect()
}
