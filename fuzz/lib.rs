//! What the fuzz targets share: a mutator that knows JSON, and playing on from what is accepted.

#[path = "../tests/conformance/edits.rs"]
mod edits;
#[path = "../tests/conformance/exercise.rs"]
mod exercise;

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::rulebook::Bot;
use sandtable::internal::storage::{pack, unpack};
use serde_json::Value;

/// The rest of the mutations are libFuzzer's own, which mostly break the syntax.
const PERCENT_WELL_FORMED: u32 = 80;

pub fn play_on(game: Game) {
    let mut random = Random::new(Seed(game.revision().into()), Stream::Bots);
    let bot = Bot::USUAL[random.index(Bot::USUAL.len())];
    exercise::play_on(game, bot, &mut random);
}

pub fn start(setup: Setup) {
    if let Ok(game) = Game::start(setup, MatchId(1)) {
        play_on(game);
    }
}

/// For `fuzz_mutator!`.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut random = Random::new(Seed(seed.into()), Stream::Bots);
    let text = str::from_utf8(&data[..size]).ok().filter(|_| random.chance(PERCENT_WELL_FORMED));
    match text.and_then(|text| edited(text, &mut random)) {
        Some(text) if text.len() <= most => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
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
    let inner = document.pointer(place)?.as_str().and_then(|inner| edited(inner, random));
    match inner {
        Some(inner) => *document.pointer_mut(place)? = inner.into(),
        None => drop(edits::edit(&mut document, place, random)),
    }
    Some(document.to_string())
}
