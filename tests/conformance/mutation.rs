//! An edited save is refused with a reason, or can be played on without a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sandtable::internal::record::{Bot, Game, MatchId, Mode, Setup};
use sandtable::internal::referee::{Answer, QuestionKind};
use sandtable::internal::table::{Random, Seed, Stream, spots};
use serde_json::{Value, json};

use crate::games::{Case, cases, previews, shown};

const EDITS_A_SAVE: usize = 100;
const NUMBERS: [i64; 14] =
    [0, 1, 2, 3, 7, -1, 127, 255, 32_767, -32_768, 65_535, 100_000, u32::MAX as i64, i64::MAX];

/// Answers the open question at random, or else has a bot give an order.
fn step(game: &mut Game, bot: Bot, random: &mut Random) -> bool {
    let answer = game.question().map(|question| match question.kind {
        QuestionKind::Roll(_) => Answer::RollForMe,
        QuestionKind::Table(_) => Answer::Picks(vec![random.index(question.choices.len())]),
    });
    match answer {
        Some(answer) => game.answer(answer).is_ok(),
        None => game.play_bot(bot).is_ok(),
    }
}

/// A game part of the way through: on screen, with own dice or on a real table.
fn save_of(case: &Case, number: usize, random: &mut Random) -> Value {
    let mode = if number % 4 == 3 { Mode::Umpire } else { Mode::Screen };
    let setup = Setup { mode, has_own_dice: number % 4 == 2, ..case.setup.clone() };
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    for _ in 0..random.within(4..=24) {
        step(&mut game, case.bot, random);
    }
    serde_json::from_str(&game.to_json()).unwrap()
}

/// The JSON pointer of everything inside a value.
fn pointers(value: &Value, at: &str, found: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(map) => map.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(list) => (0..).map(|index: u32| index.to_string()).zip(list).collect(),
        _ => Vec::new(),
    };
    for (key, child) in children {
        let pointer = format!("{at}/{key}");
        pointers(child, &pointer, found);
        found.push(pointer);
    }
}

/// Makes one edit, and says what it was.
fn edit(save: &mut Value, pointer: &str, random: &mut Random) -> String {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    let changed = match save.pointer(pointer) {
        _ if random.chance(20) => None,
        Some(Value::Number(_)) => Some(json!(random.pick(&NUMBERS))),
        Some(Value::Bool(is_true)) => Some(json!(!is_true)),
        Some(Value::Array(list)) => Some(json!([list.clone(), list.clone()].concat())),
        _ => None,
    };
    let description = format!("{pointer} = {changed:?}");
    match (changed, save.pointer_mut(parent)) {
        (Some(changed), _) => *save.pointer_mut(pointer).unwrap() = changed,
        (None, Some(Value::Object(map))) => drop(map.remove(key)),
        (None, Some(Value::Array(list))) if key.parse().is_ok_and(|at: usize| at < list.len()) => {
            list.remove(key.parse().unwrap());
        }
        _ => {}
    }
    description
}

fn play_on(mut game: Game, bot: Bot, random: &mut Random) {
    previews(&game);
    for _ in 0..6 {
        shown(&game);
        spots(game.board(), game.player());
        step(&mut game, bot, random);
    }
    for _ in 0..8 {
        game.undo().ok();
        shown(&game);
    }
    step(&mut game, bot, random);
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
                Game::from_json(&save.to_string()).map(|game| play_on(game, case.bot, &mut random))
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
