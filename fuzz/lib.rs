//! What the fuzz targets share: a mutator that knows JSON, and playing on from what is accepted.

#[path = "../tests/conformance/edits.rs"]
mod edits;
#[path = "../tests/conformance/exercise.rs"]
mod exercise;
pub mod making;
#[path = "../tests/conformance/mixing.rs"]
pub mod mixing;

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::interaction::plan::TablePlan;
use sandtable::internal::report::Report;
use sandtable::internal::rulebook::Bot;
use sandtable::internal::storage::{pack, unpack};
use serde_json::Value;

/// So many mutations in a hundred start again from a document that today's code has written.
const PERCENT_NEW: u32 = 2;
/// The rest of the mutations are libFuzzer's own, which mostly break the syntax.
const PERCENT_WELL_FORMED: u32 = 80;
/// He takes as long as dozens of other runs.
const PERCENT_VETERAN: u32 = 2;

/// The same for the same input.
pub fn random_for(text: &str) -> Random {
    let seed = text.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    Random::new(Seed(seed), Stream::Bots)
}

pub fn play_on(mut game: Game, random: &mut Random) {
    let replay = game.replay(game.audience());
    replay.board_at(replay.events().len());
    if let Some(decision) = random.pick(&game.decisions()) {
        game.try_again(decision, MatchId(2)).ok();
    }
    game.march_on(MatchId(2)).ok();
    game.instructions();
    TablePlan::of(&game);
    Report::of(&game).to_bbcode();

    let mut bots = game.setup().title.bots.to_vec();
    bots.retain(|&bot| bot != Bot::Veteran);
    let bot = match random.pick(&bots) {
        Some(_) if random.chance(PERCENT_VETERAN) => Bot::Veteran,
        bot => bot.copied().unwrap_or(Bot::Default),
    };
    if game.awaits_the_veteran() {
        game.hear_the_veteran(game.suggest(bot).ok()).ok();
    }
    for _ in 0..4 {
        making::use_a_tool(&mut game, random);
    }
    exercise::play_on(game, bot, random);
}

pub fn start(setup: Setup, random: &mut Random) {
    if let Ok(game) = Game::start(setup, MatchId(1)) {
        play_on(game, random);
    }
}

/// Gives a target its mutator. `$make` writes a sound input.
#[macro_export]
macro_rules! mutator {
    ($make:expr) => {
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate(data, size, most, seed, $make)
        });
    };
}

pub fn mutate(
    data: &mut [u8],
    size: usize,
    most: usize,
    seed: u32,
    make: fn(&mut Random) -> String,
) -> usize {
    let mut random = Random::new(Seed(seed.into()), Stream::Bots);
    let text = match str::from_utf8(&data[..size]) {
        _ if random.chance(PERCENT_NEW) => Some(make(&mut random)),
        Ok(text) if random.chance(PERCENT_WELL_FORMED) => edited(text, &mut random),
        _ => None,
    };
    match text {
        Some(text) if text.len() <= most => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
}

/// With one of libFuzzer's own mutations.
fn garbled(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize(text.len() + 16, 0);
    let size = libfuzzer_sys::fuzzer_mutate(&mut bytes, text.len(), text.len() + 16);
    String::from_utf8_lossy(&bytes[..size]).into()
}

/// One edit to a document, however it is wrapped. No checksum would survive a blind one.
fn edited(text: &str, random: &mut Random) -> Option<String> {
    if let Some((page, payload)) = text.split_once("#/g/") {
        return Some(format!("{page}#/g/{}", edited(payload, random)?));
    }
    if let Ok(unpacked) = unpack(text) {
        return Some(pack(&edited(&unpacked, random)?));
    }
    let mut document: Value = serde_json::from_str(text).ok()?;
    let mut places = Vec::new();
    edits::pointers(&document, "", &mut places);
    // The journal and the terrain are most of a save, and would otherwise take nearly every edit.
    if random.chance(60) {
        places.retain(|at| !at.contains("/pages/") && !at.contains("/terrain/"));
    }
    let place = random.pick(&places)?;
    // A backup holds its documents as text.
    let inner = document.pointer(place)?.as_str().and_then(|inner| {
        edited(inner, random).or_else(|| random.chance(50).then(|| garbled(inner)))
    });
    match inner {
        Some(inner) => *document.pointer_mut(place)? = inner.into(),
        None => drop(edits::edit(&mut document, place, random)),
    }
    Some(document.to_string())
}
