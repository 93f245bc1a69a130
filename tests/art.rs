//! The art is sound markup of a bounded size, whatever it is asked to draw.

use sandtable::internal::board::*;
use sandtable::internal::chance::*;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::*;
use sandtable::internal::pictures::Album;
use sandtable::internal::{art, landscape};

fn kinds() -> impl Iterator<Item = TerrainKind> + Clone {
    use {Style::*, TerrainKind::*};
    let buildings = [Cottage, House, Shop, Workshop, Inn, Chapel, Barn].map(Building);
    let others = [
        Tree, Wall, HighWall, Hedge, Fence, Cart, Haystack, Well, Pond, Lane, Square, Garden, Field,
    ];
    buildings.into_iter().chain(others)
}

/// Those that figures stand in or on, which a village has none of.
fn areas() -> [TerrainKind; 7] {
    use TerrainKind::*;
    [Wood, Marsh, Hill, River, Bridge, Camp, Town]
}

fn usual_tables() -> impl Iterator<Item = Table> {
    TITLES.iter().map(|title| Setup::standard(title, Seed(4)).generated_table())
}

fn all_defs() -> String {
    art::figure_defs() + &art::scenery_defs()
}

fn usual_village(seed: u64) -> Table {
    landscape::village(Seed(seed), 6, Length::feet(3), Length::feet(2))
}

fn whole_table(table: &Table, roofs_off: bool) -> String {
    art::ground(table) + &art::Scenery::of(table, &Album::default()).standing(&|_| roofs_off)
}

fn nodes(markup: &str) -> usize {
    markup.matches('<').count() - markup.matches("</").count()
}

/// Tags nest, no attribute is repeated, no size is negative and every reference is to the defs.
fn assert_sound(markup: &str, defs: &str) {
    let mut open = Vec::new();
    for tag in markup.split('<').skip(1) {
        let (tag, _text) = tag.split_once('>').expect("a tag ends");
        let (name, attributes) = tag.split_once(' ').unwrap_or((tag, ""));
        assert!(!["filter", "image", "style", "script"].contains(&name));
        match name.strip_prefix('/') {
            Some(name) => assert_eq!(open.pop(), Some(name)),
            None if tag.ends_with('/') => {}
            None => open.push(name),
        }
        let mut seen = Vec::new();
        for (key, value) in attributes.split_inclusive("\" ").filter_map(|a| a.split_once("=\"")) {
            assert!(!seen.contains(&key), "{tag}");
            seen.push(key);
            let sizes = ["width", "height", "r", "rx", "ry", "stroke-width", "stroke-dasharray"];
            assert!(!(sizes.contains(&key) && value.contains('-')), "{tag}");
            assert!(key != "d" || value.starts_with(['M', '"']), "{tag}");
        }
    }
    assert!(open.is_empty());
    for reference in markup.split("#art-").skip(1) {
        let id = reference.split(['"', ')']).next().unwrap();
        assert_eq!(defs.matches(&format!("id=\"art-{id}\"")).count(), 1, "{id}");
    }
}

#[test]
fn a_village_is_light_and_the_same_every_time() {
    // These serve every game, and are on the page once.
    let defs = all_defs();
    assert_sound(&defs, &defs);
    assert!(defs.len() < 160_000 && defs == all_defs(), "{} bytes", defs.len());
    for seed in 0..12 {
        let table = usual_village(seed);
        let page = || {
            let rim = art::rim(&table, Units::Centimetres, false);
            whole_table(&table, seed % 2 == 0) + &rim
        };
        let markup = page();
        assert_sound(&markup, &defs);
        assert!(nodes(&markup) < 1500 && markup.len() < 250_000, "{} bytes", markup.len());
        assert!(markup == page());
    }
}

#[test]
fn every_kind_is_sound_and_bounded_at_extreme_sizes() {
    let defs = all_defs();
    let sides = [*Table::PIECE_SIZES.start(), Length::mm(60), *Table::PIECE_SIZES.end()];
    let sizes = sides.into_iter().flat_map(|width| sides.map(|depth| (width, depth)));
    for (look, (width, depth)) in [0, 1, 2, 3, u16::MAX].into_iter().cycle().zip(sizes) {
        for kind in kinds().chain(areas()) {
            let mut table = Table::bare(Length::feet(1), Length::feet(1));
            let (centre, angle) = (table.centre(), Angle::degrees(i32::from(look) * 45));
            let footprint = Footprint { centre, width, depth, angle };
            let piece = Terrain { footprint, ..landscape::piece(kind, centre, look) };
            let alone = art::piece(&piece) + &art::window_cutaway(&piece, Point::default());
            assert!(alone.len() < 20_000, "{} bytes for {piece:?}", alone.len());
            table.terrain.push(piece);
            assert_sound(&(alone + &whole_table(&table, true)), &defs);
        }
    }
}

#[test]
fn the_fullest_table_stays_reasonable() {
    let mut table = Table::bare(Length::feet(6), Length::feet(4));
    let pieces =
        kinds().cycle().zip(0..).map(|(kind, n)| landscape::piece(kind, table.centre(), n));
    table.terrain = pieces.take(Table::MAX_PIECES).collect();
    assert!(whole_table(&table, false).len() < 1_500_000);
}

#[test]
fn an_image_takes_the_definitions_that_it_needs_and_no_others() {
    // A hut's thatch is a definition that only another refers to.
    let mut huts = Table::bare(Length::feet(1), Length::feet(1));
    huts.hexes = Some(HexMap::filled(2, 2, HexKind::Hut));
    for table in usual_tables().chain([huts]) {
        let markup = whole_table(&table, true);
        let defs = art::defs_for(&markup);
        let image = defs.clone() + &markup;
        assert_sound(&image, &defs);
        let ids: Vec<_> =
            defs.split("id=\"").skip(1).filter_map(|it| it.split('"').next()).collect();
        assert!(!ids.is_empty());
        for id in ids {
            assert!(
                image.contains(&format!("#{id}\"")) || image.contains(&format!("#{id})")),
                "{id}"
            );
        }
        assert!(nodes(&image) < 1000 && image.len() < 200_000, "{} bytes", image.len());
    }
}

#[test]
fn names_never_reach_the_markup() {
    let mut table = usual_village(1);
    let draw = |table: &Table| {
        let first = &table.terrain[0];
        let cutaway = art::window_cutaway(first, first.footprint.centre);
        [whole_table(table, false), whole_table(table, true), art::piece(first), cutaway]
    };
    let before = draw(&table);
    table.terrain.iter_mut().for_each(|piece| piece.name = "<b>Mill & Sons</b>".into());
    assert!(draw(&table) == before);
}

#[test]
fn moving_a_piece_changes_nothing_but_its_place() {
    // Lanes are drawn in the table's own frame, so that they can merge.
    for kind in kinds().chain(areas()).filter(|&kind| kind != TerrainKind::Lane) {
        let at = |x: f64, y: f64| art::piece(&landscape::piece(kind, Point::from_mm(x, y), 5));
        let moved = at(111.0, 222.0).replacen("translate(111 222)", "translate(333 444)", 1);
        assert!(moved == at(333.0, 444.0), "{kind:?}");
    }
}

#[test]
fn only_the_entered_building_loses_its_roof() {
    let table = usual_village(2);
    let standing = art::Scenery::of(&table, &Album::default()).standing(&|id| id == TerrainId(1));
    for id in table.buildings() {
        let roofed = art::piece(&table[id]);
        let (_wrapper, drawing) = roofed.strip_suffix("</g>").unwrap().split_once('>').unwrap();
        assert_eq!(standing.contains(drawing), id != TerrainId(1));
    }
}

#[test]
fn the_ruler_counts_in_the_chosen_units() {
    let table = Table::bare(Length::feet(3), Length::feet(2));
    for turned in [false, true] {
        let metric = art::rim(&table, Units::Centimetres, turned);
        assert!(metric.contains(">90<") && metric.contains(">cm<") && !metric.contains(">100<"));
        let imperial = art::rim(&table, Units::Inches, turned);
        assert!(
            imperial.contains(">36<") && imperial.contains(">in<") && !imperial.contains(">42<")
        );
    }
}

#[test]
fn each_edge_has_its_compass_letter_upright_and_between_two_numerals() {
    // 600 by 400 mm has a numeral at the very middle of each edge, in centimetres.
    let table = Table::bare(Length::mm(600), Length::mm(400));
    for (turned, turn) in [(false, ""), (true, " rotate(90)")] {
        let rim = art::rim(&table, Units::Centimetres, turned);
        for (letter, at) in [("N", "350 -10"), ("E", "610 250"), ("S", "350 410"), ("W", "-10 250")]
        {
            let (before, _) = rim.split_once(&format!(">{letter}<")).unwrap();
            let (_, place) = before.rsplit_once("transform=\"").unwrap();
            assert!(place.starts_with(&format!("translate({at}){turn}\"")), "{letter}: {place}");
        }
    }
}

fn assert_sound_and_all_different(drawings: &[String]) {
    let defs = all_defs();
    for (index, drawing) in drawings.iter().enumerate() {
        assert_sound(drawing, &defs);
        assert!(!drawings[..index].contains(drawing), "{drawing}");
    }
}

fn drawn(pieces: &Pieces, side: Side, model: Model, base: Base, armed: bool) -> String {
    let figure = Figure { base, ..Figure::new(FigureId(0), side, "", "", model, Place::Away) };
    art::figure(pieces, &figure, Angle::default(), armed)
}

#[test]
fn the_stock_figures_and_props_are_sound_and_all_different() {
    let mut drawings = vec![art::pile(), art::die(None)];
    for side in Side::BOTH {
        let man = Figure::new(FigureId(0), side, "", "", Model::RIFLE, Place::Away);
        drawings.extend(Model::STOCK.map(|model| drawn(&NO_PIECES, side, model, man.base, true)));
        drawings.push(drawn(&NO_PIECES, side, man.model, man.base, false));
        drawings.extend([art::casualty(&man), art::die(Some(side))]);
    }
    assert_sound_and_all_different(&drawings);
}

#[test]
fn only_heavy_weapons_bring_an_emblem_and_it_goes_with_the_weapon() {
    let has_one =
        |model, armed| drawn(&NO_PIECES, Side::Red, model, Base::Round, armed).contains("emblem");
    let marked: Vec<_> = Model::STOCK.into_iter().filter(|&model| has_one(model, true)).collect();
    assert_eq!(marked, [Model::LMG, Model::MACHINE_GUN, Model::MORTAR]);
    assert!(!has_one(Model::LMG, false));
}

#[test]
fn a_leader_is_drawn_apart_from_his_men() {
    let title = TITLES.iter().find(|title| title.id == "firefight").unwrap();
    let game = Game::start(Setup::standard(title, Seed(4)), MatchId(1)).unwrap();
    let (board, defs, mut leaders) = (game.board(), all_defs(), 0);
    for man in board.figures() {
        let has_rank =
            ["Lt ", "Sgt ", "Cpl ", "Uffz ", "Gefr "].iter().any(|it| man.name.starts_with(it));
        let drawing = art::figure_on(board, man, man.facing);
        assert_sound(&drawing, &defs);
        assert_eq!(drawing != art::figure(board.pieces(), man, man.facing, true), has_rank);
        leaders += usize::from(has_rank);
    }
    assert!(leaders >= 2);
}

#[test]
fn each_games_badges_and_miniatures_are_sound_and_all_different() {
    let stand = Base::Rectangle { front: Length::mm(40), depth: Length::mm(30) };
    for pieces in TITLES.iter().map(|title| title.pieces) {
        let badges = pieces.markers.iter().filter_map(|marker| marker.badge);
        let mut drawings: Vec<String> = badges.map(art::badge).collect();
        for own in pieces.miniatures {
            for base in [Base::Round, stand] {
                drawings.extend(Side::BOTH.map(|side| drawn(pieces, side, own.model, base, true)));
            }
        }
        assert_sound_and_all_different(&drawings);
    }
}

#[test]
fn only_the_markers_that_are_shown_in_some_other_way_have_no_badge() {
    let markers = TITLES.iter().flat_map(|title| title.pieces.markers);
    let without: Vec<_> = markers.filter(|it| it.badge.is_none()).map(|it| it.name).collect();
    let house_clearing = ["At a window", "Entered", "Watched", "The patrol", "Besiegers"];
    assert_eq!(
        without,
        [&house_clearing[..], &["Under fire", "Entered"], &["Leader", "Active", "Entered"]]
            .concat()
    );
}

#[test]
fn whatever_is_shown_explains_itself_in_one_sentence() {
    for pieces in TITLES.iter().map(|title| title.pieces) {
        let markers = pieces.markers.iter().filter(|it| it.badge.is_some() || it.look.is_some());
        let counters = pieces.counters.iter().filter(|it| it.readout.is_some());
        let shown: Vec<_> = markers
            .map(|it| (it.name, it.meaning))
            .chain(counters.map(|it| (it.name, it.meaning)))
            .collect();
        assert!(shown.len() > 3);
        for (name, meaning) in shown {
            let sentence = meaning.strip_suffix('.').unwrap_or_else(|| panic!("{name}: {meaning}"));
            assert!(sentence.starts_with(char::is_uppercase) && sentence.len() < 100, "{name}");
            // House rules can change any number.
            assert!(!sentence.contains(|it: char| it == '.' || it.is_ascii_digit()), "{name}");
        }
    }
}
