use sandtable::internal::board::{Pictured, Side, Uniform};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::pictures::{Album, Picture};

pub const FIRST_MAN: Pictured = Pictured { side: Side::Blue, rank: 0, uniform: Uniform::Plain };

/// It begins as a JPEG does, which is all that the library asks.
pub fn picture(filler: u8, bytes: usize) -> Picture {
    Picture::new([0xff, 0xd8, 0xff].into_iter().chain([filler].repeat(bytes)).collect()).unwrap()
}

pub fn photo() -> Picture {
    picture(1, 30)
}

pub fn token() -> Picture {
    picture(2, 30)
}

pub fn album() -> Album {
    [photo(), token(), picture(3, 30)].into_iter().collect()
}

pub fn setup() -> Setup {
    Setup::new("house-clearing", Seed(7), TITLES).unwrap()
}

/// On a village that is all traced over [`photo`], with [`token`] for the first man.
pub fn pictured_game() -> Game {
    let mut setup = setup();
    let mut table = setup.generated_table();
    table.picture = Some(photo().id());
    table.terrain.iter_mut().for_each(|piece| piece.is_traced = true);
    setup.table = Some(table);
    setup.names.give_token(FIRST_MAN, Some(token().id())).unwrap();
    Game::start(setup, MatchId(1)).unwrap()
}
