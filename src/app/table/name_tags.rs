//! Which figures have room for their names.

use sandtable::internal::board::{Base, FigureId, Look};
use sandtable::internal::geometry::Point;

use super::Frame;
use super::figures::Props;

/// A name hangs below its figure, and is shown if it would cover no other figure or name.
pub fn with_room_for_a_name(frame: Frame, props: &Props) -> Vec<FigureId> {
    let pixel =
        |spot: Point| (frame.place(spot).0 * frame.scale, frame.place(spot).1 * frame.scale);
    let radius = (16.0 * frame.scale).max(13.5);
    // Each box is a centre, a half width and a half height.
    let mut boxes: Vec<_> =
        props.spots.iter().map(|&(_, spot)| (pixel(spot), radius - 3.0, radius - 3.0)).collect();
    let mut named = Vec::new();
    for &(id, spot) in props.spots.iter() {
        let figure = &props.board[id];
        let (x, y) = (pixel(spot).0, pixel(spot).1 + radius + 13.0);
        let half_width = figure.name.chars().count() as f64 * 4.2 + 7.0;
        let is_clear = boxes
            .iter()
            .all(|&((bx, by), w, h)| (bx - x).abs() > w + half_width || (by - y).abs() > h + 10.0);
        // Below a building is where its own name may be.
        let foot = frame.point((x / frame.scale, (y + 4.0) / frame.scale));
        let is_clear = is_clear
            && figure
                .place
                .building()
                .is_none_or(|id| props.board.ground().outline(id).contains(foot));
        let is_a_man = figure.base == Base::Round;
        let matters = is_a_man && !figure.removed && !props.board.looks(id, Look::HandsUp);
        let is_wanted = props.targets.contains(&id) || matters && frame.scale > 0.8;
        if props.chosen == [id] || props.targets.first() == Some(&id) || is_wanted && is_clear {
            boxes.push(((x, y), half_width, 10.0));
            named.push(id);
        }
    }
    named
}
