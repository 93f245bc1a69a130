//! Pictures in drawings and reports.

use sandtable::internal::art::{self, Scenery};
use sandtable::internal::board::{Board, Fact, Figure, FigureId, Place, Side};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::{Ground, Length, Table, Units};
use sandtable::internal::pictures::Album;
use sandtable::internal::report::{Report, picture_with};

use crate::support::*;

fn drawn(table: &Table, album: &Album) -> String {
    let scenery = Scenery::of(table, album);
    scenery.backdrop() + &scenery.ground() + &scenery.standing(&|_| false)
}

#[test]
fn traced_pieces_are_left_to_the_picture_and_drawn_without_it() {
    let mut table = pictured_game().board().table().clone();
    assert_eq!(drawn(&table, &Album::default()), drawn(&setup().generated_table(), &album()));

    let bare = Table { picture: table.picture, ..table.cleared() };
    assert_eq!(drawn(&table, &album()), drawn(&bare, &album()));
    assert!(drawn(&table, &album()).contains(&photo().id().to_string()));

    let building = table.buildings().next().unwrap();
    table.terrain[usize::from(building.0)].is_traced = false;
    let roof = art::piece(&table[building]);
    let within_its_group = &roof[roof.find('>').unwrap() + 1..];
    assert!(drawn(&table, &album()).contains(within_its_group));
}

#[test]
fn a_report_holds_the_pictures_that_it_shows_and_no_other() {
    let map = Report::of(&pictured_game()).to_svg_with(Units::Inches, &album());
    let holds =
        album().pictures().iter().map(|it| map.contains(&it.data_address())).collect::<Vec<_>>();
    assert_eq!(holds, [true, true, false]);
}

#[test]
fn every_game_shows_a_token_for_either_side_unless_the_figure_is_hidden() {
    let (id, mut checked) = (token().id().to_string(), 0);
    for (title, side) in TITLES.iter().flat_map(|title| Side::BOTH.map(|side| (title, side))) {
        let game = Game::start(Setup::standard(title, Seed(2)), MatchId(1)).unwrap();
        let Some(figure) = game.board().figures().iter().find(|it| it.side == side) else {
            continue;
        };
        let mut names = game.setup().names.clone();
        names.give_token(game.board().pictured(figure.id), Some(token().id())).unwrap();
        let alone = |concealed| {
            let table = Table::bare(Length::feet(2), Length::feet(2));
            let place = Place::At(table.centre());
            let mut board = Board::new(Ground::new(table).into(), title.pieces).named(&names);
            board
                .apply(&Fact::Placed(Figure {
                    id: FigureId(0),
                    place,
                    concealed,
                    ..figure.clone()
                }))
                .unwrap();
            Side::BOTH.map(|viewer| picture_with(&board.seen_by(viewer), &album()).contains(&id))
        };
        assert_eq!(alone(false), [true, true], "{}", title.id);
        assert_eq!(alone(true), Side::BOTH.map(|viewer| viewer == side), "{}", title.id);
        checked += 1;
    }
    assert!(checked >= 8);
}
