//! Squaring up a photo, scaling a map and cropping a token.

use glam::{DVec2, DVec3, dvec2, dvec3};
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::geometry::{BadTable, Length, Units};
use sandtable::internal::pictures::*;

const TABLE: DVec2 = dvec2(1200.0, 900.0);
const PHOTO: DVec2 = dvec2(800.0, 600.0);
const CORNERS: [DVec2; 4] = [DVec2::ZERO, dvec2(TABLE.x, 0.0), TABLE, dvec2(0.0, TABLE.y)];

/// A pinhole camera that looks at the middle of the table. It shares no arithmetic with the code.
struct Camera {
    eye: DVec3,
    right: DVec3,
    down: DVec3,
    ahead: DVec3,
}

impl Camera {
    const FOCAL_LENGTH: f64 = 620.0;

    fn at(place: DVec2, height: f64) -> Self {
        // With x east and y south, z runs down through the table.
        let eye = place.extend(-height);
        let ahead = ((TABLE / 2.0).extend(0.0) - eye).normalize();
        let right = dvec3(0.0, 0.0, 1.0).cross(ahead).normalize();
        Self { eye, right, down: ahead.cross(right), ahead }
    }

    fn sees(&self, place: DVec2) -> DVec2 {
        let ray = place.extend(0.0) - self.eye;
        let on_the_film = dvec2(ray.dot(self.right), ray.dot(self.down)) / ray.dot(self.ahead);
        PHOTO / 2.0 + on_the_film * Self::FOCAL_LENGTH
    }

    fn place_behind(&self, pixel: DVec2) -> DVec2 {
        let film = (pixel - PHOTO / 2.0) / Self::FOCAL_LENGTH;
        let ray = self.ahead + self.right * film.x + self.down * film.y;
        (self.eye - ray * self.eye.z / ray.z).truncate()
    }

    fn squaring(&self) -> Squaring {
        squaring(CORNERS.map(|corner| self.sees(corner))).unwrap()
    }
}

fn squaring(corners: [DVec2; 4]) -> Result<Squaring, BadCorners> {
    Squaring::new(corners, Length::mm(1200), Length::mm(900))
}

#[test]
fn the_middle_of_the_table_is_where_the_diagonals_cross() {
    // The far edge is a third as long as the near one, so they cross a quarter of the way down.
    let corners = [(300.0, 100.0), (500.0, 100.0), (700.0, 500.0), (100.0, 500.0)];
    let middle = squaring(corners.map(DVec2::from)).unwrap().in_the_photo(TABLE / 2.0);
    assert!(middle.distance(dvec2(400.0, 200.0)) < 1e-9, "{middle}");
}

#[test]
fn every_place_is_found_where_a_camera_would_show_it() {
    let mut random = Random::new(Seed(1), Stream::Scenery);
    for _ in 0..200 {
        let eye = dvec2(random.between(-600.0, 1800.0), random.between(1000.0, 2000.0));
        let camera = Camera::at(eye, random.between(500.0, 1800.0));
        let place = TABLE * dvec2(random.between(0.0, 1.0), random.between(0.0, 1.0));
        let found = camera.squaring().in_the_photo(place);
        assert!(found.distance(camera.sees(place)) < 1e-6, "{place} from {eye}");
    }
}

#[test]
fn a_slanted_photo_of_a_chequered_cloth_comes_out_square() {
    let cloth = |place: DVec2| {
        let square = (place / 100.0).floor();
        [(square.x * 20.0) as u8, (square.y * 25.0) as u8, 200, 255]
    };
    let camera = Camera::at(dvec2(850.0, 1700.0), 1100.0);
    let photo = Pixels::painted(PHOTO, |pixel| cloth(camera.place_behind(pixel)));
    let table = camera.squaring().square_up(&photo);

    let (width, height) = (table.width(), table.bytes().len() / 4 / table.width());
    assert!((width as f64 / height as f64 - 4.0 / 3.0).abs() < 0.01);
    for (column, row) in (0..12).flat_map(|column| (0..9).map(move |row| (column, row))) {
        // Within 12 mm of two opposite corners of the square.
        for inset in [12.0, 88.0] {
            let place = dvec2(column.into(), row.into()) * 100.0 + inset;
            let pixel = place * width as f64 / TABLE.x;
            assert_eq!(table.colour_at(pixel), cloth(place), "{place}");
        }
    }
}

#[test]
fn corners_that_no_rectangle_could_have_are_refused() {
    let [a, b, c, d] =
        [(100.0, 100.0), (700.0, 100.0), (700.0, 500.0), (100.0, 500.0)].map(DVec2::from);
    let (dented, in_line) = (dvec2(200.0, 200.0), dvec2(400.0, 300.0));
    for corners in [[a, c, b, d], [a, d, c, b], [a, b, dented, d], [a, b, in_line, d], [a; 4]] {
        assert_eq!(squaring(corners), Err(BadCorners::NotARectangle), "{corners:?}");
    }
    let too_large = Squaring::new([a, b, c, d], Length::feet(5), Length::feet(5));
    assert_eq!(too_large, Err(BadCorners::Size(BadTable::Size)));
}

#[test]
fn two_points_give_a_map_its_size() {
    // 500 pixels apart.
    let marks = [dvec2(100.0, 100.0), dvec2(400.0, 500.0)];
    let scaled = |distance| scaled_by_two_points(dvec2(2000.0, 1000.0), marks, distance);

    let fit = scaled(Length::cm(25)).unwrap();
    assert_eq!(
        (fit.table_size(), fit.corner(), fit.remark()),
        (dvec2(1000.0, 500.0), DVec2::ZERO, None)
    );

    let small = scaled(Length::cm(10)).unwrap();
    assert_eq!((small.size, small.table_size()), (dvec2(400.0, 200.0), dvec2(400.0, 304.8)));
    assert!(small.corner().distance(dvec2(0.0, 52.4)) < 1e-9);
    assert!(small.remark().unwrap().contains("border"));

    let large = scaled(Length::feet(4)).unwrap();
    let table = large.bare_table(None);
    assert_eq!((table.width, table.depth), (Length::feet(6), Length::feet(3)));
    assert!(large.remark().unwrap().contains("37%"));

    assert_eq!(scaled(Length::ZERO), Err(BadScale::Distance));
    assert_eq!(scaled_by_two_points(PHOTO, [marks[0]; 2], Length::cm(1)), Err(BadScale::TooClose));
}

#[test]
fn a_kept_picture_is_scaled_down_and_never_up() {
    let fit = Fit::of(TABLE);
    assert_eq!(fit.canvas(4000.0), dvec2(2048.0, 1536.0));
    assert_eq!(fit.canvas(400.0), dvec2(400.0, 300.0));
}

#[test]
fn a_survey_reads_lengths_as_they_are_typed() {
    let mut survey = Survey::of(PHOTO, (Length::feet(3), Length::feet(2)), Units::Centimetres);
    survey.enter(0, "6 ft".into());
    survey.enter(1, "120".into());
    assert_eq!(survey.outcome().unwrap().fit().table_size(), dvec2(1828.8, 1200.0));
    survey.enter(1, "wide".into());
    assert!(survey.outcome().unwrap_err().contains("wide"));

    survey.method = Method::TwoPoints;
    survey.move_mark(0, dvec2(0.0, 10.0));
    survey.move_mark(1, dvec2(100.0, 10.0));
    survey.enter(0, "10".into());
    assert_eq!(survey.outcome().unwrap().fit().table_size(), dvec2(800.0, 600.0));
}

#[test]
fn a_crop_stays_within_its_photo() {
    let crop = Crop::within(PHOTO, dvec2(790.0, 20.0), 0.5);
    assert_eq!((crop.top_left(), crop.side), (dvec2(500.0, 0.0), 300.0));
}

#[test]
fn marks_may_go_either_way_round_and_a_table_be_given_in_whole_centimetres() {
    let [a, b, c, d] =
        [(200.0, 100.0), (600.0, 100.0), (700.0, 500.0), (100.0, 500.0)].map(DVec2::from);
    let expected = Squaring::new([a, b, c, d], Length::feet(6), Length::feet(4)).unwrap();
    for (marks, sides) in [([a, b, c, d], ["183", "122"]), ([a, d, c, b], ["122", "183"])] {
        let mut survey =
            Survey::of(dvec2(800.0, 600.0), (Length::feet(3), Length::feet(2)), Units::Centimetres);
        marks.into_iter().enumerate().for_each(|(number, at)| survey.move_mark(number, at));
        sides.into_iter().enumerate().for_each(|(number, side)| survey.enter(number, side.into()));
        assert_eq!(survey.outcome(), Ok(Surveyed::Photo(expected)));
    }
}
