//! Universal VTT files, and sight and movement on the tables that they become.

use glam::{DVec2, dvec2};
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::*;
use sandtable::internal::pictures::{BadPicture, MAX_FILE_BYTES, Map};
use sandtable::internal::storage::write_save;
use serde_json::{Value, json};

use crate::support::photo;

/// From the picture's corner, a room runs from (4, 4) to (14, 12). It has a shut door at (8.5, 4)
/// and an open one at (14, 8).
const GUARDROOM: &str = include_str!("guardroom.uvtt");

fn ground_of(text: &str) -> Ground {
    let table = Map::read(text.as_bytes()).unwrap().laid(Some(photo().id())).table;
    table.validate().unwrap();
    Ground::new(table)
}

fn squares(at: impl Into<DVec2>) -> Point {
    (at.into() * 25.4).into()
}

fn blocker(ground: &Ground, from: impl Into<DVec2>, to: impl Into<DVec2>) -> Option<TerrainKind> {
    match ground.sight(Position::Spot(squares(from)), Position::Spot(squares(to))) {
        Sight::Blocked(piece) => Some(ground.table()[piece].kind),
        _ => None,
    }
}

fn map_of(size: (f64, f64), walls: &[Vec<DVec2>]) -> String {
    let points =
        |wall: &Vec<DVec2>| Value::from_iter(wall.iter().map(|at| json!({"x": at.x, "y": at.y})));
    let walls = Value::from_iter(walls.iter().map(points));
    json!({"resolution": {"map_size": {"x": size.0, "y": size.1}}, "line_of_sight": walls})
        .to_string()
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    Map::read(text.as_ref()).unwrap_err().about("keep.dd2vtt")
}

#[test]
fn walls_and_shut_doors_block_sight_and_open_doors_do_not() {
    let (ground, inside) = (ground_of(GUARDROOM), (8.5, 8.0));
    assert_eq!((ground.table().width, ground.table().depth), (Length::feet(2), Length::feet(2)));
    assert_eq!(blocker(&ground, inside, (5.0, 11.0)), None);
    assert_eq!(blocker(&ground, inside, (1.0, 8.0)), Some(TerrainKind::HighWall));
    assert_eq!(blocker(&ground, inside, (8.5, 1.0)), Some(TerrainKind::Door));
    assert_eq!(blocker(&ground, inside, (20.0, 8.0)), None);
    assert_eq!(blocker(&ground, inside, (20.0, 11.0)), Some(TerrainKind::HighWall));
    // An object's outline.
    assert_eq!(blocker(&ground, (17.0, 17.0), (21.0, 17.0)), Some(TerrainKind::HighWall));
    let range =
        ground.range(Position::Spot(squares((5.0, 5.0))), Position::Spot(squares((8.0, 9.0))));
    assert_eq!(range, Length::inches(5));
}

#[test]
fn what_is_outside_the_picture_is_cut_away() {
    let laid = Map::read(GUARDROOM.as_bytes()).unwrap().laid(Some(photo().id()));
    assert_eq!(laid.remark, "8 walls and 2 doors, at 1 in to a square. Size changes the scale.");
    assert!(laid.table.terrain.iter().all(|piece| piece.is_traced));
    let cut =
        laid.table.terrain.iter().find(|piece| piece.footprint.centre.y == Length::inches(20));
    assert_eq!(cut.unwrap().footprint.centre, squares((3.5, 20.0)));
}

#[test]
fn a_man_can_walk_through_a_door_of_one_square() {
    let ground = ground_of(GUARDROOM);
    for (from, to) in [((8.5, 2.0), (8.5, 6.0)), ((16.0, 8.0), (12.0, 8.0))] {
        let [from, to] = [from, to].map(|at| Position::Man(squares(at)));
        let route = ground.route(from, to, Obstacles::Cross).unwrap();
        assert!(route.length <= Length::inches(4), "{route:?}");
    }
}

#[test]
fn a_shut_door_does_not_narrow_the_open_one_beside_it() {
    let portal = |west: f64, closed: bool| json!({"bounds": [{"x": west, "y": 6}, {"x": west + 1.0, "y": 6}], "closed": closed});
    let portals = [portal(4.0, true), portal(5.0, false), portal(6.0, true)];
    let ground = ground_of(
        &json!({"resolution": {"map_size": {"x": 12, "y": 12}}, "portals": portals}).to_string(),
    );
    let through = [4.9, 5.1, 5.9, 6.1].map(|x| blocker(&ground, (x, 2.0), (x, 10.0)).is_none());
    assert_eq!(through, [false, true, true, false]);
}

#[test]
fn a_man_in_a_shut_doorway_is_seen_from_both_sides() {
    let ground = ground_of(GUARDROOM);
    assert_eq!([1.0, 8.0].map(|down| blocker(&ground, (8.5, down), (8.5, 4.0))), [None, None]);
}

#[test]
fn firefight_is_played_to_its_end_on_an_imported_map() {
    let mut setup = Setup::new("firefight", Seed(1), TITLES).unwrap();
    setup.table = Some(ground_of(GUARDROOM).table().clone());
    let save = write_save(&Game::start(setup, MatchId(1)).unwrap());
    let mut game = sandtable::Game::open(&save).unwrap();
    let orders = (0..3000).take_while(|_| game.winner().is_none() && game.play_for_me().is_ok());
    assert!(orders.count() > 10 && game.winner().is_some());
}

#[test]
fn no_sight_leaks_out_of_a_closed_room_of_any_shape() {
    let mut random = Random::new(Seed(3), Stream::Scenery);
    let middle = dvec2(24.0, 24.0);
    for room in 0..60 {
        // From long straight walls to a curve of many short ones.
        let (count, roughness) = [(5, 10.0), (17, 10.0), (300, 0.05)][room % 3];
        let corner = |number: u32| {
            let bearing = (f64::from(number) + random.between(0.0, 0.8)) * 360.0 / f64::from(count);
            middle + DVec2::heading(bearing) * random.between(20.0 - roughness, 20.0)
        };
        let corners = Vec::from_iter((0..count).map(corner));
        let sides = Vec::from_iter(
            (0..corners.len()).map(|at| vec![corners[at], corners[(at + 1) % corners.len()]]),
        );
        let ground = ground_of(&map_of((48.0, 48.0), &sides));
        let anywhere = (0..360).map(|degrees| middle + DVec2::heading(degrees.into()));
        for through in corners.iter().copied().chain(anywhere) {
            let outside = middle + (through - middle).normalize() * 23.0;
            assert!(blocker(&ground, middle, outside).is_some(), "room {room}, through {through}");
        }
    }
}

#[test]
fn a_long_wall_at_an_odd_angle_stays_on_its_line() {
    // 20.5°, which is as far as can be from a whole number.
    let (from, along) = (dvec2(2.0, 2.0), DVec2::heading(20.5));
    let ground = ground_of(&map_of((72.0, 48.0), &[vec![from, from + along * 70.0]]));
    for side in [-0.15, 0.15] {
        let beside = from + along.perp() * side;
        assert_eq!(blocker(&ground, beside, beside + along * 70.0), None);
    }
}

#[test]
fn a_small_map_gets_a_border_and_a_large_one_is_shrunk() {
    let wall = [vec![dvec2(4.0, 0.0), dvec2(4.0, 8.0)]];
    let small = Map::read(map_of((8.0, 8.0), &wall).as_bytes()).unwrap().laid(None);
    assert_eq!((small.table.width, small.table.depth), (Length::feet(1), Length::feet(1)));
    assert_eq!(small.table.terrain[0].footprint.centre, squares((6.0, 6.0)));
    assert!(small.remark.contains("1 in to a square") && small.remark.contains("border"));
    assert!(!small.table.terrain[0].is_traced && small.remark.contains("no picture"));

    let large = Map::read(map_of((96.0, 120.0), &wall).as_bytes()).unwrap().laid(None);
    assert_eq!((large.table.width, large.table.depth), (Length::feet(4), Length::feet(5)));
    assert_eq!(large.table.terrain[0].footprint.centre, squares((2.0, 2.0)));
    assert!(large.remark.contains("0.5 in to a square") && large.remark.contains("50%"));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let with_image =
        |image: &str| GUARDROOM.replace(r#""image": """#, &format!(r#""image": "{image}""#));
    let clean = with_image("TWFwcw==");
    let expected = Map::read(clean.as_bytes()).unwrap();
    assert_eq!(expected.image.as_deref(), Some(&b"Maps"[..]));
    for saved in [
        format!("\u{feff}{clean}"),
        format!("\r\n{}", clean.replace('\n', "\r\n")),
        clean.replace("1.0,", "0.3,"),
        clean.replace("1.0,", "\"1.0.0\","),
        with_image("data:image/png;base64,TWFwcw=="),
        with_image("TWFw\\r\\ncw"),
    ] {
        assert_eq!(Map::read(saved.as_bytes()).as_ref(), Ok(&expected), "{saved}");
        assert!(Map::is_meant("renamed.txt", saved.as_bytes()));
    }
    for name in ["a.dd2vtt", "a.b.UVTT", "a.Df2vtt"] {
        assert!(Map::is_meant(name, b"damaged"));
    }
    assert!(!Map::is_meant("uvtt.png", b"\x89PNG"));
}

#[test]
fn a_bad_file_is_refused_by_name_and_cause() {
    let utf_16 = Vec::from_iter(GUARDROOM.encode_utf16().flat_map(u16::to_le_bytes));
    for (message, cause) in [
        (refusal(""), "is empty"),
        (refusal("[1, 2]"), "is not a Universal VTT map"),
        (refusal(r#"{"sandtable": 2}"#), "is not a Universal VTT map"),
        (refusal(utf_16), "is not UTF-8"),
        (refusal(&GUARDROOM[..400]), "cut short"),
        (refusal(GUARDROOM.replace(r#""x": 40"#, r#""x": 1e300"#)), "impossibly far"),
        (refusal(GUARDROOM.replace(r#""x": 40, "#, "")), "missing field `x`, at line 8"),
        (refusal(GUARDROOM.replace(r#""x": 24"#, r#""x": -24"#)), "has no size"),
        (refusal(GUARDROOM.replace(r#""image": """#, r#""image": "<b>""#)), "picture is garbled"),
        (refusal(vec![b' '; MAX_FILE_BYTES + 1]), "is over 50 MB"),
    ] {
        assert!(message.starts_with("“keep.dd2vtt” ") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_table_takes_five_hundred_walls_and_no_more() {
    let posts = |count: u32| {
        let place = |number: u32| dvec2((number % 40).into(), (number / 40 % 40).into()) + 1.0;
        let posts = (0..count).map(|number| vec![place(number), place(number) + dvec2(0.5, 0.0)]);
        Map::read(map_of((48.0, 48.0), &Vec::from_iter(posts)).as_bytes())
    };
    assert_eq!(posts(500).unwrap().laid(None).table.terrain.len(), 500);
    for count in [501, 60_000] {
        assert_eq!(posts(count), Err(BadPicture::TooManyWalls));
    }
}
