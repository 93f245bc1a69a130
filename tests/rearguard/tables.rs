//! Generated valleys, and edited ones.

use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::geometry::TerrainKind::{Bridge, Camp, Hill, Lane, Marsh, River, Wood};
use sandtable::internal::geometry::{Length, Table};
use sandtable::internal::rulebook::{Bot, Next};

use crate::scenario::{bare_valley, piece, standard, start};

fn valley(seed: u64, layout: &str, depth: u64) -> Game {
    let mut setup = standard(seed);
    setup.set("layout", layout).unwrap();
    setup.set("depth", &depth.to_string()).unwrap();
    start(setup)
}

#[test]
fn every_valley_has_each_feature_and_varied_ones_differ() {
    for seed in 0..52 {
        let depth = 24 + seed % 13;
        let [classic, varied] = ["classic", "varied"].map(|layout| valley(seed, layout, depth));
        assert_eq!(classic.board().table(), valley(seed + 1, "classic", depth).board().table());
        assert_ne!(classic.board().table(), varied.board().table(), "seed {seed}");
        for game in [classic, varied] {
            let table = game.board().table();
            assert_eq!((table.width, table.depth), (Length::feet(2), Length::inches(depth as i32)));
            assert!(
                [River, Bridge, Lane, Camp, Wood, Marsh, Hill]
                    .iter()
                    .all(|&kind| table.terrain.iter().any(|piece| piece.kind == kind))
            );
            assert_eq!(game.board().figures().len(), 13);
        }
    }
}

fn on(table: Table) -> Result<Game, String> {
    Game::start(Setup { table: Some(table), ..standard(5) }, MatchId(1))
        .map_err(|bad| bad.to_string())
}

fn edited(edit: impl FnOnce(&mut Table)) -> Table {
    let mut table = bare_valley();
    edit(&mut table);
    table
}

#[test]
fn a_table_that_cannot_be_played_says_why() {
    let faults = [
        ("exactly one bridge", edited(|table| table.terrain.truncate(1))),
        ("one element wide", edited(|table| table.terrain[1].footprint.depth = Length::mm(41))),
        ("lead south", edited(|table| table.terrain[1].footprint.angle = 0.into())),
        (
            "a way to the bridge",
            edited(|table| table.terrain.push(piece(River, (305.0, 300.0), (700, 40), 0))),
        ),
        (
            "the baggage needs",
            edited(|table| table.terrain.push(piece(Marsh, (305.0, 600.0), (1200, 300), 0))),
        ),
    ];
    for (words, table) in faults {
        let fault = on(table).err().unwrap_or_default().to_lowercase();
        assert!(fault.contains(words), "{words}: {fault}");
    }
}

#[test]
fn odd_tables_are_played_to_the_end_and_the_baggage_can_get_away() {
    let slanted = edited(|table| {
        table.terrain = vec![
            piece(River, (305.0, 640.0), (800, 50), 15),
            piece(Bridge, (305.0, 640.0), (110, 46), 105),
        ]
    });
    let defile = edited(|table| {
        table.terrain.extend([130.0, 480.0].map(|x| piece(Wood, (x, 520.0), (290, 120), 0)))
    });
    let dry = edited(|table| drop(table.terrain.remove(0)));
    for table in [bare_valley(), slanted, defile, dry] {
        let scores = [Bot::Default, Bot::Idle].map(|bot| {
            let mut game = on(table.clone()).unwrap();
            while game.next() != Next::Over {
                assert!(game.board().turn() < 80);
                game.play_bot(bot).unwrap();
            }
            game.verdict().unwrap().points.unwrap()
        });
        assert!(scores.iter().any(|&score| score > 12), "{scores:?}");
    }
}
