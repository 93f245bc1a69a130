//! What is stated beside a sample. It holds no wording that a later release might improve.

use sandtable::internal::arrange::Arrange;
use sandtable::internal::board::Fact;
use sandtable::internal::engine::*;
use sandtable::internal::referee::QuestionKind;
use sandtable::internal::rulebook::{Next, OfferKind, Target};
use sandtable::internal::storage::*;
use serde_json::{Value, json};

use super::format_1::in_format_1;

pub fn position(game: &Game, format: u32) -> Value {
    let (board, setup) = (game.board(), game.setup());
    let save: Value = serde_json::from_str(&write_save(game)).unwrap();
    let figures = board.figures().iter();
    let asks = game.question().map(|question| match &question.kind {
        QuestionKind::Roll(die) => json!(die),
        QuestionKind::Table(query) => json!(query),
        QuestionKind::Casualties => json!("casualties"),
    });
    let mut stated = json!({
        "name": save["name"],
        "seed": setup.seed,
        "options": setup.options,
        "house_rules": setup.house_rules,
        "to_beat": setup.to_beat,
        "turn": board.turn(),
        "figures": figures.map(|f| json!([f.name, f.place, f.concealed])).collect::<Value>(),
        "table": digest(&json!(board.table())),
        // Written out again, so that a field which is no longer read is missed.
        "now": save["now"],
        "asks": asks,
        "log_entries": game.facts().filter_map(Fact::entry).count(),
        "score": game.score(),
    });
    if format == 1 {
        stated["board"] = digest(&in_format_1(setup.title.id, &board.as_facts())).into();
        return stated;
    }
    let mut facts = Vec::from_iter(board.as_facts().iter().map(|fact| json!(fact).to_string()));
    facts.arrange();
    stated["board"] = digest(&json!(facts)).into();
    stated["habits"] = json!([setup.mode, setup.detail, setup.has_own_dice, setup.fights_it_out]);
    stated["help"] = json!([game.is_a_lesson(), game.hints(), game.rewinds()]);
    stated["names"] = json!(setup.names);
    stated["scenario"] = json!(setup.scenario);
    stated["pictures"] = json!(game.pictures());
    stated
}

/// The opening position, and the first two rolls when the player only ends his turn.
pub fn challenge(setup: Setup, format: u32) -> Value {
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    let mut stated = position(&game, format);
    // The log of a new game is written afresh by each release.
    stated.as_object_mut().unwrap().remove("log_entries");
    if !game.setup().title.enforces_rules {
        return stated;
    }

    let rolls = |game: &Game| -> Vec<Value> {
        let throws = game.facts().filter_map(|fact| fact.entry()?.throw.as_ref());
        throws.take(2).map(|throw| json!([throw.die, throw.face])).collect()
    };
    for _ in 0..10 {
        if rolls(&game).len() < 2 && game.next() != Next::Over {
            let offers = game.offers(&[]);
            let end = offers.iter().find(|offer| offer.kind == OfferKind::EndTurn).unwrap();
            game.play(end.at(Target::None)).unwrap();
        }
    }
    assert!(!rolls(&game).is_empty(), "{} rolls nothing", game.setup().title.id);
    stated["first_rolls"] = rolls(&game).into();
    stated
}

pub fn rule_set(set: &RuleSet) -> Value {
    let changes =
        set.rules.changes().into_iter().map(|(key, to)| json!([super::pointer(&key), to]));
    json!({ "game": set.title.id, "name": set.name, "changes": changes.collect::<Value>() })
}

pub fn shelf(shelf: &Shelf<impl Store>, format: u32) -> Value {
    let games = shelf.list().into_iter().map(|kept| shelf.open(kept.id).unwrap().unwrap());
    let tables = shelf.tables().into_iter();
    let titles = sandtable::internal::games::TITLES.iter();
    let rule_sets = titles.flat_map(|title| shelf.rule_sets(title));
    json!({
        "games": games.map(|game| position(&game, format)).collect::<Value>(),
        "tables": tables.map(|kept| json!([kept.name, digest(&json!(kept.table))])).collect::<Value>(),
        "rule_sets": rule_sets.map(|set| rule_set(&set)).collect::<Value>(),
        "settings": shelf.settings(),
        "results": shelf.service_record().lines.iter().map(result).collect::<Value>(),
    })
}

fn result(line: &ServiceLine) -> Value {
    let mut stated = json!(line);
    stated.as_object_mut().unwrap().retain(|key, _| !["sandtable", "orders"].contains(&&**key));
    stated
}

/// FNV-1a, which unlike the standard hasher is the same in every version of Rust.
fn digest(value: &Value) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", value.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
