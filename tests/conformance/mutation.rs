//! An edited save is refused with a reason, or can be played on without a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::storage::{read_save, write_save};
use serde_json::Value;

use crate::edits::{edit, pointers};
use crate::exercise::{play_on, step};
use crate::games::{Case, TITLES, cases};

const EDITS_A_SAVE: usize = 60;

/// A game part of the way through: on screen, with own dice or on a real table.
fn save_of(case: &Case, number: usize, random: &mut Random) -> Value {
    let mode = if number % 4 == 3 { Mode::Umpire } else { Mode::Screen };
    let setup = Setup { mode, has_own_dice: number % 4 == 2, ..case.setup.clone() };
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    for _ in 0..random.within(4..=24) {
        step(&mut game, case.bot, random);
    }
    serde_json::from_str(&write_save(&game)).unwrap()
}

#[test]
fn an_edited_save_is_refused_or_plays_on() {
    let (mut refused, mut played) = (0, 0);
    for (number, case) in cases(12).enumerate() {
        let mut random = Random::new(Seed(number as u64), Stream::Bots);
        let original = save_of(&case, number, &mut random);
        let mut anywhere = Vec::new();
        pointers(&original, "", &mut anywhere);
        // The journal is most of a save, and would otherwise take nearly every edit.
        let mut elsewhere = anywhere.clone();
        elsewhere.retain(|at| !at.starts_with("/pages/") && !at.starts_with("/table/terrain/"));

        for _ in 0..EDITS_A_SAVE {
            let mut save = original.clone();
            let mut edits = Vec::new();
            for _ in 0..random.within(1..=2) {
                let places = if random.chance(50) { &anywhere } else { &elsewhere };
                edits.push(edit(&mut save, random.pick(places).unwrap(), &mut random));
            }
            let open_and_play = AssertUnwindSafe(|| {
                read_save(&save.to_string(), &TITLES)
                    .map(|game| play_on(game, case.bot, &mut random))
            });
            match catch_unwind(open_and_play) {
                Ok(Ok(())) => played += 1,
                Ok(Err(_)) => refused += 1,
                Err(_) => panic!("{case} panics after {edits:?}"),
            }
        }
    }
    assert!(refused > 30 && played > 30, "{refused} refused and {played} played");
}
