//! The player's real table and force, from one umpired game to the next.

use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::{BuildingSize, Table};
use sandtable::internal::rulebook::Scope;
use sandtable::internal::storage::BuildingChange::{Name, Size};
use sandtable::internal::storage::*;

use crate::support::*;

const KEY: &str = "sandtable.real.house-clearing";
const FROM_HOME: &str = "house-clearing?mode=umpire";

/// One visit to the new-game form.
struct Form<'a> {
    shelf: &'a Shelf<Cramped>,
    setup: Setup,
}

impl<'a> Form<'a> {
    fn open(shelf: &'a Shelf<Cramped>, address: &str, seed: u64) -> Self {
        Self { shelf, setup: shelf.read_form_address(address, Seed(seed)).unwrap() }
    }

    fn real(&self) -> RealTable {
        self.shelf.real_table(self.setup.title)
    }

    fn shown(&self) -> Table {
        self.real().layout(&self.setup).unwrap_or_else(|| self.setup.generated_table())
    }

    fn set(&mut self, key: &str, value: &str) {
        self.setup.set(key, value).unwrap();
        self.shelf.change_real_table(self.setup.title, |real| real.note_option(key, &self.setup));
    }

    fn change(&self, change: BuildingChange) {
        let note = |real: &mut RealTable| real.note_building(change, &self.shown(), &self.setup);
        self.shelf.change_real_table(self.setup.title, note);
    }

    fn name(&self, names: &[&str]) {
        for (place, &name) in names.iter().enumerate() {
            self.change(Name(place, name.into()));
        }
    }

    fn options(&self) -> String {
        let pairs = self.setup.options.written().into_iter();
        pairs.map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join("&")
    }

    fn clash(&self) -> Option<String> {
        self.real().buildings.clash(&self.shown()).map(|clash| clash.to_string())
    }

    /// As the game that starts from it has them.
    fn buildings(&self) -> Vec<(String, BuildingSize)> {
        let setup = Setup { table: self.real().described(&self.setup), ..self.setup.clone() };
        let game = Game::start(setup, MatchId(1)).unwrap();
        let table = game.board().table();
        table.buildings().map(|id| (table[id].name.clone(), table[id].size())).collect()
    }

    fn names(&self) -> Vec<String> {
        self.buildings().into_iter().map(|(name, _)| name).collect()
    }
}

fn with_a_hamlet(names: [&str; 3]) -> Shelf<Cramped> {
    let shelf = empty_shelf();
    let mut form = Form::open(&shelf, FROM_HOME, 1);
    form.set("buildings", "3");
    form.set("weapons", "lmg,pistol");
    form.set("difficulty", "easy");
    form.name(&names);
    shelf
}

const HAMLET: [&str; 3] = ["Pete’s farm", "Zoë 李", "Kirk"];

#[test]
fn the_next_game_has_his_buildings_and_squad_but_not_his_difficulty() {
    let shelf = with_a_hamlet(HAMLET);
    let sizes = [BuildingSize::Large, BuildingSize::Large, BuildingSize::Small];
    for (place, size) in sizes.into_iter().enumerate() {
        Form::open(&shelf, FROM_HOME, 2).change(Size(place, size));
    }
    let next = Form::open(&shelf, FROM_HOME, 3);
    assert_eq!(next.options(), "buildings=3&weapons=lmg,pistol");
    assert_eq!(
        next.buildings(),
        HAMLET.map(String::from).into_iter().zip(sizes).collect::<Vec<_>>()
    );
    assert_eq!(next.setup.seed, Seed(3));
}

#[test]
fn each_game_remembers_the_options_of_its_table_and_miniatures() {
    let remembered = TITLES.iter().filter(|title| title.enforces_rules).map(|title| {
        let specs = title.options.iter().filter(|spec| spec.scope != Scope::Game);
        format!("{}: {}", title.id, specs.map(|spec| spec.key).collect::<Vec<_>>().join(" "))
    });
    let mut remembered: Vec<_> = remembered.collect();
    remembered.sort();
    let expected = [
        "firefight: terrain size nation allies germans",
        "house-clearing: buildings reinforced weapons hand-to-hand",
        "kokoda: arms vehicles",
        "krip-to-pril: terrain german-infantry german-light-tanks german-heavy-tanks \
         british-infantry british-light-tanks british-heavy-tanks",
        "rearguard: layout depth",
    ];
    assert_eq!(remembered, expected);
}

#[test]
fn an_address_wins_and_a_challenge_or_a_game_on_screen_is_left_alone() {
    let shelf = with_a_hamlet(HAMLET);
    for (query, options) in [
        ("mode=umpire&buildings=8", "buildings=8&weapons=lmg,pistol"),
        ("Buildings=6&MODE=umpire&utm_source=x.", "weapons=lmg,pistol"),
        ("seed=4&mode=umpire&beat=won-34-1-6-0", ""),
        ("seed=4", ""),
    ] {
        let form = Form::open(&shelf, &format!("house-clearing?{query}"), 2);
        assert_eq!(form.options(), options, "{query}");
        assert_eq!(Form::open(&shelf, &shelf.form_address(&form.setup), 9).setup, form.setup);
    }
    assert_eq!(Form::open(&shelf, FROM_HOME, 2).names(), HAMLET);
    assert_eq!(Form::open(&shelf, "firefight?mode=umpire", 2).options(), "");
}

#[test]
fn names_outlast_a_lower_count() {
    let shelf = empty_shelf();
    let names = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"];
    Form::open(&shelf, &format!("{FROM_HOME}&buildings=10"), 1).name(&names);
    let mut form = Form::open(&shelf, FROM_HOME, 2);
    assert_eq!(form.names(), names);
    form.set("buildings", "3");
    form.name(&["A"]);
    assert_eq!(form.names(), names[..3]);
    let mut later = Form::open(&shelf, FROM_HOME, 3);
    later.set("buildings", "10");
    assert_eq!(later.names(), names);
}

#[test]
fn buildings_taken_as_offered_are_kept_though_another_seed_would_lay_more_or_fewer() {
    let (shelf, address) = (empty_shelf(), "firefight?mode=umpire&terrain=farmland&size=4x6");
    let first = Form::open(&shelf, address, 1);
    let played = first.buildings();
    let other_seed =
        (2..50).find(|&seed| Form::open(&shelf, address, seed).names().len() != played.len());
    shelf.change_real_table(first.setup.title, |it| it.note_start(&first.shown(), &first.setup));
    assert_eq!(
        Form::open(&shelf, "firefight?mode=umpire", other_seed.unwrap()).buildings(),
        played
    );
}

#[test]
fn two_buildings_with_one_name_are_pointed_out_and_both_stay_as_typed() {
    for twin in ["Pete’s farm", " PETE’S  FARM ", "pete'sfarm", "The Pete’s farm\u{200b}"] {
        let shelf = with_a_hamlet(["Pete’s farm", "Kirk", twin]);
        let form = Form::open(&shelf, FROM_HOME, 2);
        let message = "buildings 1 and 3 are both called “Pete’s farm”; give one another name";
        assert_eq!(form.clash().as_deref(), Some(message));
        assert_eq!(form.real().buildings.rows(&form.shown())[2].name, twin);
        form.change(Name(2, "Pete’s barn".into()));
        assert_eq!(form.clash(), None);
    }
}

#[test]
fn neither_a_stand_in_nor_an_added_building_takes_a_typed_name() {
    let shelf = with_a_hamlet(["", " \u{200b}", "house1"]);
    let form = Form::open(&shelf, FROM_HOME, 2);
    assert_eq!(form.names(), ["House 2", "House 3", "house1"]);

    // Ten buildings always include the barn, the inn or the manor.
    let shelf = with_a_hamlet(["barn", "INN", "The Manor"]);
    let form = Form::open(&shelf, &format!("{FROM_HOME}&buildings=10"), 2);
    assert_eq!((form.names().len(), form.clash()), (10, None));
}

#[test]
fn a_stored_table_with_two_of_a_name_still_opens() {
    let mut table = setup(1, &[]).generated_table();
    table.terrain.iter_mut().filter(|it| it.is_building()).for_each(|it| it.name = "Hut".into());
    assert_eq!(RealBuildings::default().clash(&table), None);
    let game = Game::start(Setup { table: Some(table), ..setup(1, &[]) }, MatchId(1)).unwrap();
    assert_same_position(&read_save(&write_save(&game), TITLES).unwrap(), &game);
}

#[test]
fn the_standard_table_leaves_nothing_in_storage() {
    let shelf = with_a_hamlet(HAMLET);
    let mut form = Form::open(&shelf, &format!("{FROM_HOME}&clock=on"), 2);
    let standard = RealTable::standard(form.setup.title);
    standard.impose_on(&mut form.setup);
    shelf.change_real_table(form.setup.title, |real| *real = standard);
    assert_eq!((form.options(), shelf.store.keys()), ("clock=on".into(), vec![]));
}

#[test]
fn what_is_damaged_is_passed_over() {
    let shelf = with_a_hamlet(HAMLET);
    let whole = shelf.store.get(KEY).unwrap();
    let cuts = whole.char_indices().map(|(at, _)| whole[..at].to_owned());
    let newer = whole.replace(&format!("\"sandtable\":{FORMAT}"), "\"sandtable\":99");
    for text in cuts.chain([newer, "null".into(), whole.replace("size", "sighs")]) {
        shelf.store.set(KEY, &text).unwrap();
        assert!(Form::open(&shelf, FROM_HOME, 2).real().is_standard(), "{text}");
    }

    let odd = serde_json::json!({
        "sandtable": 2,
        "options": [["buildings", "99"], ["weapons", "smg"], ["clock", "on"], ["seed", "1&x"]],
        "layout": "1",
        "buildings": [{"name": "é".repeat(500), "size": "large"}],
    });
    shelf.store.set(KEY, &odd.to_string()).unwrap();
    let form = Form::open(&shelf, FROM_HOME, 2);
    assert_eq!(form.options(), "weapons=smg");
    assert_eq!((form.names().len(), &form.names()[0]), (6, &"é".repeat(40)));
}

#[test]
fn a_restore_brings_it_back_and_leaves_a_different_one_in_place() {
    let backup = Backup::from_json(&with_a_hamlet(HAMLET).backup(), TITLES).unwrap();
    let new = empty_shelf();
    assert_eq!(new.restore(&backup).to_string(), "Restored 1 table.");
    let form = Form::open(&new, FROM_HOME, 2);
    assert_eq!(form.options(), "buildings=3&weapons=lmg,pistol");
    assert_eq!(form.names(), HAMLET);

    let used = with_a_hamlet(["A", "B", "C"]);
    assert_eq!(used.restore(&backup).to_string(), "Restored 1 table.");
    assert_eq!(Form::open(&used, FROM_HOME, 2).names(), ["A", "B", "C"]);
    let [KeptTable { name, table }] = &used.tables()[..] else { panic!() };
    assert_eq!(name, "Real table");
    assert_eq!(table.buildings().map(|id| &table[id].name).collect::<Vec<_>>(), HAMLET);

    for shelf in [&new, &used] {
        assert_eq!(shelf.restore(&backup), Restored { already_here: 1, ..Restored::default() });
    }
}

#[test]
fn a_restore_says_what_it_left_out_of_a_different_one() {
    let message = |elsewhere: Shelf<Cramped>| {
        let backup = Backup::from_json(&elsewhere.backup(), TITLES).unwrap();
        with_a_hamlet(["A", "B", "C"]).restore(&backup).to_string()
    };
    let [rearmed, undescribed, unreadable] = [with_a_hamlet(HAMLET), empty_shelf(), empty_shelf()];
    for shelf in [&rearmed, &undescribed] {
        Form::open(shelf, FROM_HOME, 1).set("weapons", "sniper");
    }
    unreadable.store.set(KEY, "{").unwrap();
    let stays = "Your real table for House Clearing stays as it is here; the backup’s";
    let no_force = "buildings are among your tables, but its force was left out";
    assert_eq!(message(rearmed), format!("Restored 1 table. {stays} {no_force}."));
    assert_eq!(
        message(undescribed),
        format!("Nothing was added. {stays} table and force were left out.")
    );
    assert_eq!(
        message(unreadable),
        format!("Nothing was added. {stays} cannot be read, and was left out.")
    );
}

#[test]
fn a_format_1_backup_with_names_typed_for_one_visit_restores() {
    let table = KeptTable { name: String::new(), table: on_own_table("Kirk").table.unwrap() };
    let value = format!("house-clearing/5 {}", serde_json::json!(table));
    let text = serde_json::json!({"sandtable": 1, "backup": [["sandtable.desk.described", value]]});
    let shelf = empty_shelf();
    shelf.restore(&Backup::from_json(&text.to_string(), TITLES).unwrap());
    assert_eq!(shelf.store.get(DESCRIBED_TABLE), Some(value));
}
