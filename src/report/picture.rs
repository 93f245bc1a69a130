//! A board as one SVG document that needs nothing else.

use crate::art::{self, RIM, Scenery};
use crate::board::{Board, Look, Place, VisibleBoard, spots};
use crate::geometry::{Point, Table, Units};
use crate::pictures::Album;

/// For a thumbnail or a link's preview. It holds no player's text.
pub fn picture(board: &VisibleBoard) -> String {
    picture_with(board, &Album::default())
}

/// The same, with those of the player's own pictures that it shows.
pub fn picture_with(board: &VisibleBoard, album: &Album) -> String {
    let drawing = scenery(board, Units::default(), album) + &figures(board, album);
    document(board.table(), 0.0, &drawing, album)
}

/// One unit is a millimetre and a pixel. `footer` is the depth of a band below the table.
pub(super) fn document(table: &Table, footer: f64, drawing: &str, album: &Album) -> String {
    let width = whole(table.width.in_mm() + 2.0 * RIM);
    let height = whole(table.depth.in_mm() + 2.0 * RIM + footer);
    let (corner, mut defs) = (whole(-RIM), art::defs_for(drawing));
    for picture in album.named_in(drawing).pictures() {
        defs += &art::picture_def(picture.id(), &picture.data_address());
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{corner} {corner} {width} {height}\"><defs>{defs}</defs>{drawing}</svg>"
    )
}

pub(super) fn scenery(board: &Board, units: Units, album: &Album) -> String {
    let table = board.table();
    let scenery = Scenery::of(table, album);
    let ground = scenery.backdrop() + &scenery.ground();
    let standing = scenery.standing(&|building| board.looks(building, Look::RoofOff));
    let (width, depth) = (whole(table.width.in_mm()), whole(table.depth.in_mm()));
    // An inner `svg` clips what overhangs, and needs no id that could clash on a page.
    format!("<svg width=\"{width}\" height=\"{depth}\">{ground}{standing}</svg>")
        + &art::rim(table, units, false)
}

pub(super) fn figures(board: &VisibleBoard, album: &Album) -> String {
    let (mut windows, mut fallen, mut standing) = (String::new(), String::new(), String::new());
    for (id, spot) in spots(board) {
        let figure = &board[id];
        if let Place::In(building) = figure.place
            && !board.looks(building, Look::RoofOff)
        {
            windows += &Scenery::of(board.table(), album).window_cutaway(building, spot);
        }
        if figure.removed {
            fallen += &placed(spot, &art::casualty(figure));
        } else {
            standing += &placed(spot, &art::figure_on(board, figure, figure.facing));
        }
    }
    windows + &fallen + &standing
}

pub(super) fn placed(at: Point, drawing: &str) -> String {
    format!("<g transform=\"translate({})\">{drawing}</g>", coordinates(at))
}

pub(super) fn coordinates(point: Point) -> String {
    let (x, y) = point.in_mm();
    format!("{} {}", whole(x), whole(y))
}

/// Whole millimetres are fine enough, and keep the formatting of floats out of the download.
pub(super) fn whole(millimetres: f64) -> i32 {
    millimetres.round() as i32
}
