//! Every file in `tests/samples/` opens to the position recorded beside it, in every version.

use std::fs;
use std::path::{Path, PathBuf};

use sandtable::internal::games::TITLES;
use sandtable::internal::record::*;
use sandtable::internal::table::Units;
use serde_json::{Value, json};

use crate::support::*;

const RECORDED: &str = "expected";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

fn position(game: &Game) -> Value {
    let table = game.board().table();
    let buildings = table.buildings().map(|id| json!([table[id].name, table[id].footprint]));
    json!({
        "heading": game.heading(),
        "terrain": table.terrain.len(),
        "buildings": buildings.collect::<Value>(),
        "board": game.board().as_facts(),
        "log_entries": game.log().count(),
        "score": game.score(),
        "to_beat": game.setup().to_beat,
    })
}

fn opened(sample: &Path) -> Value {
    let import = Import::read(&fs::read_to_string(sample).unwrap());
    match import.unwrap_or_else(|fault| panic!("{}: {fault}", sample.display())) {
        Import::Save(game) | Import::Link(Shared::Position(game) | Shared::WholeGame(game)) => {
            position(&game)
        }
        Import::Link(Shared::Challenge(setup)) => {
            position(&Game::start(setup, MatchId(1)).unwrap())
        }
        Import::RuleSet(set) => json!({ "name": set.name, "changes": set.rules.changes() }),
        Import::Backup(backup) => {
            let shelf = empty_shelf();
            shelf.restore(&backup);
            everything_on(&shelf)
        }
    }
}

fn everything_on(shelf: &Shelf<Cramped>) -> Value {
    let games =
        shelf.list().into_iter().map(|kept| position(&shelf.open(kept.id).unwrap().unwrap()));
    json!({
        "games": games.collect::<Value>(),
        "tables": shelf.tables().into_iter().map(|kept| kept.name).collect::<Value>(),
        "units": shelf.settings().units,
        "results": shelf.service_record().lines.into_iter().map(|line| line.result).collect::<Value>(),
    })
}

#[test]
fn every_sample_opens_to_its_recorded_position() {
    let mut files: Vec<PathBuf> =
        fs::read_dir(folder()).unwrap().map(|f| f.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension != RECORDED));
    // Each game's own tests open its kept save.
    files.retain(|file| TITLES.iter().all(|title| file.file_stem() != Some(title.id.as_ref())));
    assert!(files.len() >= 7);
    for sample in files {
        let recorded = fs::read_to_string(sample.with_extension(RECORDED)).unwrap();
        let recorded: Value = serde_json::from_str(&recorded).unwrap();
        assert!(opened(&sample) == recorded, "{} opens differently", sample.display());
    }
}

/// Records each position from the game as it was played, not from the sample as it is read.
#[test]
#[ignore = "rewrites the samples, which must not be done once their format has been released"]
fn regenerate() {
    let write = |name: &str, text: String, recorded: Value| {
        let sample = folder().join(format!("format-1-{name}"));
        fs::write(sample.with_extension(RECORDED), format!("{recorded}\n")).unwrap();
        fs::write(sample, text + "\n").unwrap();
    };
    let (over, mut live) = (finished(), under_way(6));
    live.rename("Zoë 李 <script>").unwrap();
    write("under-way.json", live.to_json(), position(&live));
    write("finished.json", over.to_json(), position(&over));
    write("whole-game.txt", over.whole_game_link(BASE).unwrap(), position(&over));
    let mut without_history = position(&live);
    without_history["log_entries"] = 0.into();
    write("position.txt", live.position_link(BASE), without_history);

    let challenge = Setup { to_beat: over.score(), ..setup(2001, &[("buildings", "8")]) };
    for (name, setup) in [("challenge.txt", challenge), ("own-table.txt", on_own_table("Old Mill"))]
    {
        write(name, setup.link(BASE), position(&Game::start(setup, MatchId(1)).unwrap()));
    }

    let shelf = empty_shelf();
    shelf.keep(&over, None, 1).unwrap();
    shelf.adopt(&mut live, MatchId(0xc0ffee), 2).unwrap();
    shelf
        .keep_table(&KeptTable { name: "Mill".into(), table: live.board().table().clone() })
        .unwrap();
    shelf.keep_settings(&Settings { units: Some(Units::Inches), ..Settings::default() }).unwrap();
    write("backup.json", shelf.backup(), everything_on(&shelf));
}
