//! A game's own pieces: on a board, in a save, and as format 1 spelt them.

use std::fmt::Debug;

use sandtable::internal::board::badge::*;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::{TITLES, firefight, kokoda, krip_to_pril, rearguard};
use sandtable::internal::named::Named;
use sandtable::internal::rulebook::prelude::*;
use sandtable::internal::storage::{BadSave, Store, pack, read_save, write_save};
use serde_json::{Value, json};

use crate::support::empty_shelf;

named! {
    pub enum Mood {
        Calm = "calm";
        Cross = "cross";
    }
}

pieces! {
    markers {
        ASLEEP = marker("asleep", "Asleep").badge(DISC, SKY, LETTER_Z, INK, 2.0).look(Look::Faint);
        ACTED = stock::ACTED;
    }
    counters {
        APPLES = counter("apples").number("apples", "", |_| Alarm::None);
    }
    record {
        MOOD: Mood = "mood";
        JUMPS: i16 [3] = "jumps";
        BOUND_FOR: Subject = "bound-for";
    }
    miniatures {
        MULE = Miniature::new("mule", &[Part::stroke("M-8 0H8", Paint::plain(0x8a5a2c), 6.0)]);
    }
}

const NED: FigureId = FigureId(0);

fn placed(id: FigureId, model: Model) -> Fact {
    Fact::Placed(Figure {
        concealed: true,
        ..Figure::new(id, Side::Red, "", "", model, Place::Away)
    })
}

fn set<T: Recordable>(field: RecordField<T>, value: T) -> Fact {
    Fact::Counted(NED.into(), field.counter, value.to_count())
}

fn ned() -> Board {
    let ground = Ground::new(Table::bare(Length::feet(1), Length::feet(1)));
    let mut board = Board::new(ground.into(), &PIECES);
    let facts = [
        placed(NED, MULE),
        Fact::Marked(NED.into(), ACTED),
        Fact::Marked(NED.into(), ASLEEP),
        Fact::Counted(NED.into(), APPLES, 3),
        set(MOOD, Mood::Cross),
        set(JUMPS.at(2), 7),
        set(BOUND_FOR, TerrainId(4).into()),
    ];
    facts.iter().for_each(|fact| board.apply(fact).unwrap());
    board
}

#[test]
fn pieces_are_written_by_their_ids_in_the_order_declared() {
    let facts = ned().as_facts();
    let on = json!({"figure": 0});
    assert_eq!(json!(facts[0])["placed"]["model"], "mule");
    let tokens = json!([
        {"marked": [on, "asleep"]},
        {"marked": [on, "acted"]},
        {"counted": [on, "apples", 3]},
        {"counted": [on, "mood", 1]},
        {"counted": [on, "jumps/2", 7]},
        {"counted": [on, "bound-for", -5]},
    ]);
    assert_eq!(json!(facts[1..7]), tokens);
    assert_eq!(serde_json::from_value::<Vec<Fact>>(tokens).unwrap(), facts[1..7]);
    for id in ["", "Mood", "seventeen-letters", "jumps/", "jumps/256", "é"] {
        assert!(serde_json::from_value::<Counter>(json!(id)).is_err(), "{id}");
    }
}

#[test]
fn a_casualty_keeps_his_record_and_nothing_else() {
    let mut board = ned();
    assert!(board.looks(NED, Look::Faint) && !board.looks(NED, Look::HandsUp));
    board.apply(&Fact::Removed(NED)).unwrap();
    assert_eq!((board.has(NED, ASLEEP), board.count(NED, APPLES)), (false, 0));
    assert_eq!(board.get(NED, MOOD), Mood::Cross);
    assert_eq!([0, 1, 2, 3].map(|item| board.get(NED, JUMPS.at(item))), [0, 0, 7, 0]);
    assert_eq!(board.get(NED, BOUND_FOR), TerrainId(4).into());
}

#[test]
fn a_hidden_figures_record_is_secret() {
    assert_eq!(ned().seen_by(Side::Red).get(NED, MOOD), Mood::Cross);
    assert_eq!(ned().seen_by(Side::Blue).get(NED, MOOD), Mood::Calm);
}

#[test]
fn a_board_refuses_what_its_game_has_not_declared() {
    let strangers = [
        (Fact::Marked(NED.into(), kokoda::pieces::ILL), "ill"),
        (Fact::Counted(NED.into(), kokoda::pieces::RATING, 1), "rating"),
        (set(JUMPS.at(3), 1), "jumps/3"),
        (placed(FigureId(1), rearguard::pieces::DRAGON), "dragon"),
    ];
    for (fact, id) in strangers {
        assert_eq!(ned().apply(&fact), Err(BadFact::NoPiece(id.into())));
    }
}

#[test]
fn no_game_declares_an_id_twice() {
    fn assert_distinct<T: PartialEq + Debug>(ids: Vec<T>) {
        (0..ids.len()).for_each(|at| assert!(!ids[..at].contains(&ids[at]), "{:?}", ids[at]));
    }
    for pieces in TITLES.iter().map(|title| title.pieces) {
        assert_distinct(pieces.markers.iter().map(|spec| spec.marker).collect());
        assert_distinct(pieces.counters.iter().map(|spec| spec.counter).collect());
        assert_distinct(
            pieces.miniatures.iter().map(|own| own.model).chain(Model::STOCK).collect(),
        );
    }
}

#[test]
fn each_troop_has_the_miniature_of_its_name() {
    for &troop in rearguard::pieces::Troop::ALL {
        assert_eq!(json!(troop.model()), json!(troop));
    }
}

/// A new game, marked as format 1, with some more facts on its last page.
fn format_1(game: &str, counts: &[(u8, i16)]) -> Value {
    let game = Game::start(Setup::new(game, Seed(1), TITLES).unwrap(), MatchId(1)).unwrap();
    let mut save: Value = serde_json::from_str(&write_save(&game)).unwrap();
    save["sandtable"] = json!(1);
    let page = save["pages"].as_array_mut().unwrap().last_mut().unwrap();
    let counted = |(own, n): &(u8, i16)| json!({"counted": [{"figure": 0}, {"own": own}, n]});
    page["facts"].as_array_mut().unwrap().extend(counts.iter().map(counted));
    save
}

fn opened(save: &Value) -> Result<Board, BadSave> {
    read_save(&format!("{save:#}"), TITLES).map(|game| game.board().clone())
}

#[test]
fn format_1s_numbered_fields_are_given_their_ids() {
    use firefight::pieces::*;
    let man = FigureId(0);
    // An NCO is role 3 and an SMG weapon 2. The third piece of terrain was kept as −3.
    let board = opened(&format_1("firefight", &[(0, 302), (2, 17), (7, -3), (9, 1)])).unwrap();
    assert_eq!((board.get(man, ROLE).id(), board.get(man, WEAPON).0), ("nco", 2));
    assert_eq!((board.get(man, MOVED), board.get(man, HAS_GUN)), (17, true));
    assert_eq!(board.get(man, TASK_PLACE), TerrainId(2).into());

    let board = opened(&format_1("kokoda", &[(4, 6), (13, 21), (23, 8)])).unwrap();
    assert_eq!(board.get(man, kokoda::pieces::FELLED), 6);
    assert_eq!([3, 13].map(|week| board.get(man, kokoda::pieces::RATING_AFTER.at(week))), [21, 8]);

    let board = opened(&format_1("krip-to-pril", &[(2, 3)])).unwrap();
    assert_eq!(board.get(man, krip_to_pril::pieces::LAST_LEVELS), 3);

    for (game, own) in [("firefight", 14), ("kokoda", 24), ("krip-to-pril", 3), ("rearguard", 0)] {
        assert!(opened(&format_1(game, &[(own, 1)])).is_err(), "{game}");
    }
}

#[test]
fn format_1s_packed_pages_are_read_under_a_newer_head() {
    let mut old = format_1("firefight", &[(0, 405)]);
    let shelf = empty_shelf();
    let game = read_save(&old.to_string(), TITLES).unwrap();
    shelf.keep(&game, None, 1).unwrap();

    let head_key = format!("sandtable.game.{}", game.id());
    let mut head: Value = serde_json::from_str(&shelf.store.get(&head_key).unwrap()).unwrap();
    (head["parts"], head["save"]["pages"]) = (json!([1]), json!([]));
    shelf.store.set(&head_key, &head.to_string()).unwrap();
    let part = pack(&old["pages"].take().to_string());
    shelf.store.set(&format!("sandtable.part.{}.1", game.id()), &part).unwrap();

    let reopened = shelf.open(game.id()).unwrap().unwrap();
    let (board, man) = (reopened.board(), FigureId(0));
    assert_eq!(board.get(man, firefight::pieces::ROLE).id(), "officer");
    assert_eq!(board.get(man, firefight::pieces::WEAPON).0, 5);
}

#[test]
fn a_damaged_format_1_save_is_not_placed_in_text_that_the_player_never_had() {
    let mut save = format_1("kokoda", &[(3, 2)]);
    save["revision"] = json!("x");
    let cause = opened(&save).unwrap_err().to_string();
    assert!(cause.contains("expected u32") && !cause.contains("column"), "{cause}");
}
