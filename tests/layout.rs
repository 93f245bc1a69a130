//! The shape of the source, as `docs/architecture.md` describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only from those before it.
const LAYERS: [&str; 20] = [
    "arrange",
    "words",
    "named",
    "typed",
    "geometry",
    "chance",
    "board",
    "landscape",
    "pictures",
    "art",
    "editing",
    "referee",
    "rulebook",
    "engine",
    "games",
    "storage",
    "account",
    "lab",
    "report",
    "interaction",
];

const ENTRIES_OF_A_GAME: [&str; 12] = [
    "bot",
    "display",
    "mod.rs",
    "numbers.rs",
    "options.rs",
    "orders",
    "pieces.rs",
    "prelude.rs",
    "refusals.rs",
    "rules",
    "rules.md",
    "state.rs",
];

/// A module's path from the root of the crate.
type Module = Vec<String>;

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn worked_game() -> PathBuf {
    source().with_file_name("tests").join("night_patrol")
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    entries.sort();
    entries
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn games() -> Vec<PathBuf> {
    let games: Vec<_> =
        entries(&source().join("games")).into_iter().filter(|it| it.is_dir()).collect();
    assert_eq!(games.len(), sandtable::internal::games::TITLES.len());
    games
}

/// The code of every module in a folder, without its comments.
fn modules(folder: &Path) -> BTreeMap<Module, String> {
    let mut found = BTreeMap::new();
    for path in entries(folder) {
        if path.is_dir() {
            found.extend(modules(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let within = path.strip_prefix(source()).unwrap().with_extension("");
            let parts = within.iter().map(|part| part.to_str().unwrap().to_owned());
            let text = fs::read_to_string(&path).unwrap();
            let code: Vec<_> = text.lines().filter(|it| !it.trim().starts_with("//")).collect();
            found.insert(parts.filter(|part| part != "mod").collect(), code.join("\n"));
        }
    }
    found
}

/// Every path that a module takes from the crate, spelt from the root.
fn imports(module: &Module, code: &str) -> Vec<Module> {
    let mut found = Vec::new();
    for (start, base) in
        [("crate::", &[][..]), ("super::", &module[..module.len() - 1]), ("self::", &module[..])]
    {
        for rest in code.split(start).skip(1) {
            let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
            let (path, after) =
                rest.split_at(rest.find(|it| !is_in_path(it)).unwrap_or(rest.len()));
            let list = after.strip_prefix('{').map_or("", |list| list.split('}').next().unwrap());
            for item in list.split(',') {
                let path = format!("{path}{}", item.trim());
                found.push(base.iter().cloned().chain(path.split("::").map(Into::into)).collect());
            }
        }
    }
    found
}

/// The names in some circle, or that lead to one.
fn in_circles(mut uses: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    let is_a_leaf = |uses: &BTreeMap<String, BTreeSet<String>>, name: &String| {
        uses[name].iter().all(|used| used == name || !uses.contains_key(used))
    };
    while let Some(leaf) = uses.keys().find(|name| is_a_leaf(&uses, name)).cloned() {
        uses.remove(&leaf);
    }
    uses.into_keys().collect()
}

#[test]
fn every_game_has_the_same_dozen_entries() {
    for game in games().into_iter().chain([worked_game()]) {
        let entries = entries(&game);
        // A game whose rules are short needs no quick reference of its own.
        let names = entries.iter().map(|entry| name(entry)).filter(|&it| it != "reference.md");
        let names: Vec<_> = names.collect();
        let has_bots = sandtable::internal::games::title(&name(&game).replace('_', "-"))
            .is_none_or(|it| !it.bots.is_empty());
        assert_eq!(names, ENTRIES_OF_A_GAME[usize::from(!has_bots)..], "{}", name(&game));
    }
}

#[test]
fn imports_run_one_way() {
    let layer = |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]);
    let mut checked = 0;
    for (module, code) in modules(&source()) {
        for import in imports(&module, &code) {
            if let (Some(from), Some(to)) = (layer(&module), layer(&import)) {
                assert!(to <= from, "{module:?} imports {import:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 1000);
}

#[test]
fn a_game_imports_no_other_and_nothing_in_a_circle() {
    for game in games() {
        let modules = modules(&game);
        // Between its entries, and then between its files.
        for depth in [3, usize::MAX] {
            let label = |module: &Module| module[..module.len().min(depth)].join("::");
            let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
            for (module, code) in &modules {
                for import in imports(module, code).iter().filter(|import| import[0] == "games") {
                    let home = modules.keys().rfind(|home| import.starts_with(home));
                    let home = home.unwrap_or_else(|| panic!("{module:?} imports {import:?}"));
                    uses.entry(label(module)).or_default().insert(label(home));
                }
            }
            assert!(uses.len() >= 5);
            assert_eq!(in_circles(uses), [""; 0]);
        }
    }
}

#[test]
fn a_game_adds_no_method_to_a_view_or_a_play() {
    for (module, code) in modules(&source().join("games")) {
        let mut blocks = code.lines().filter(|line| line.starts_with("impl"));
        assert!(
            !blocks.any(|line| line.contains(" View<") || line.contains(" Play<")),
            "{module:?}"
        );
    }
}

#[test]
fn circles_are_found() {
    let uses = |pairs: &[(&str, &str)]| {
        pairs.iter().map(|&(from, to)| (from.into(), [to.into()].into())).collect()
    };
    assert_eq!(in_circles(uses(&[("a", "b"), ("b", "c"), ("c", "c")])), [""; 0]);
    assert_eq!(in_circles(uses(&[("a", "b"), ("b", "a"), ("c", "d")])), ["a", "b"]);
}

#[test]
fn the_guide_quotes_the_worked_game() {
    let text_of = |entry: &PathBuf| {
        fs::read_to_string(if entry.is_dir() { entry.join("mod.rs") } else { entry.clone() })
    };
    let game: String = entries(&worked_game()).iter().map(|it| text_of(it).unwrap()).collect();
    let guide =
        fs::read_to_string(source().with_file_name("docs").join("adding-a-game.md")).unwrap();
    let quotations: Vec<_> = guide.split("```").skip(1).step_by(2).collect();
    assert!(quotations.len() > 3);
    for quotation in quotations {
        let (_language, lines) = quotation.split_once('\n').unwrap();
        assert!(game.contains(lines), "{lines}");
    }
}
