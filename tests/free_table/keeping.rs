//! Forces and lists that are kept for later games, and what links carry.

use sandtable::internal::games::TITLES;
use sandtable::internal::games::free_table::TITLE;
use sandtable::internal::storage::{
    Backup, MemoryStore, Shelf, read_save, write_position, write_save,
};

use crate::tools::*;

fn shelved(player: &mut Player) -> Shelf<MemoryStore> {
    let shelf = Shelf::new(MemoryStore::default(), TITLES);
    for keeping in player.ui.take_keeping() {
        match keeping {
            Keeping::Keep(kept) => assert_eq!(shelf.keep_order(&TITLE, &kept), Ok(true)),
            Keeping::Forget(kept) => shelf.forget_order(&TITLE, &kept),
        }
    }
    shelf
}

#[test]
fn a_force_and_a_table_go_through_a_backup_to_a_later_game() {
    let mut player = bare(1);
    let chief = player.adds(&[("Name", "Chief"), ("Miniature", "hero")], 100.0, 100.0);
    player.adds(
        &[("Name", "Band"), ("How many", "2"), ("They move as one group", "on")],
        100.0,
        400.0,
    );
    player
        .choose(&[chief])
        .uses("Leader", &[])
        .uses("Pinned", &[])
        .uses("Type a count", &[("Hits", "2"), ("Ammunition", "30")])
        .uses("Name and note", &[("Note", "Fearless")])
        .uses("Out", &[]);
    player.uses("Keep your side", &[("Name", "Raiders")]);
    player
        .uses("Write a random table", &[("Name", "Weather"), ("A result to a line", "Fog\nFog")])
        .uses("Keep", &[]);

    let (backup, elsewhere) =
        (Backup::from_json(&shelved(&mut player).backup(), TITLES).unwrap(), shelved(&mut bare(1)));
    assert_eq!(elsewhere.restore(&backup).to_string(), "Restored 2 forces and lists.");
    assert_eq!(elsewhere.restore(&backup).already_here, 2);

    let mut later = bare(2);
    later.ui.set_kept(elsewhere.kept_orders(&TITLE));
    later.uses("Raiders", &[]).at(400.0, 300.0);
    assert_eq!(later.names(), ["Chief", "Band 1", "Band 2"]);
    assert_eq!(later.choose(&[FigureId(0)]).details(), "Leader, Ammunition 30 | Fearless");
    assert_eq!(
        later.choose(&[FigureId(1)]).ui.orders().offers[0].actors,
        [FigureId(1), FigureId(2)]
    );
    assert_eq!(later.uses("Weather", &[]).uses("Roll", &[]).latest().result, "Fog");
}

#[test]
fn a_kept_order_that_cannot_be_read_is_restored_as_it_is() {
    let key = "sandtable.kept.free-table.force.Patrol";
    let file = format!(r#"{{"sandtable":2,"backup":[["{key}","from a later version"]]}}"#);
    let shelf = shelved(&mut bare(1));
    assert_eq!(shelf.restore(&Backup::from_json(&file, TITLES).unwrap()).kept_orders, 1);
    assert!(shelf.backup().contains("from a later version"));
}

#[test]
fn forgetting_a_force_spares_another_tabs_of_the_same_name() {
    let [mut one, mut other] = [bare(1), bare(1)];
    for (player, name) in [(&mut one, "Ann"), (&mut other, "Bob")] {
        player.adds(&[("Name", name)], 100.0, 100.0);
        player.uses("Keep your side", &[("Name", "Reds")]);
    }
    let shelf = shelved(&mut one);
    shelf.forget_order(&TITLE, other.ui.workbench().kept("force")[0]);
    assert_eq!(Vec::from_iter(&shelf.kept_orders(&TITLE)), one.ui.workbench().kept("force"));
}

#[test]
fn keeping_replaces_nothing_and_forgetting_can_be_taken_back() {
    let mut player = bare(1);
    player.adds(&[], 100.0, 100.0);
    assert_eq!(player.tries("Keep your side", &[]), Err("Name: it cannot be left empty.".into()));
    player.uses("Keep your side", &[("Name", "Patrol")]).adds(&[], 200.0, 100.0);
    assert!(
        player
            .tries("Keep your side", &[("Name", "Patrol")])
            .unwrap_err()
            .starts_with("You keep a different “Patrol” already")
    );

    let kept = player.ui.workbench().kept("force")[0].clone();
    player.send(Event::Forget(kept.clone()));
    assert_eq!(player.ui.workbench().forgotten("force"), Some(&kept));
    assert_eq!(shelved(&mut player).kept_orders(&TITLE), []);
}

#[test]
fn a_position_with_no_figures_keeps_its_cards_and_lists_through_another_save() {
    let mut player = bare(1);
    player
        .uses("Draw 5", &[])
        .uses("Write a pile", &[("Name", "Events"), ("A card to a line", "Rain")])
        .press("e");
    let position = read_save(&write_position(player.ui.game()), TITLES).unwrap();
    assert_eq!(read_save(&write_save(&position), TITLES).unwrap().board(), player.board());
}

#[test]
fn a_name_that_is_only_typed_goes_into_the_force_or_else_stops_the_next_tool() {
    let mut player = bare(1);
    let first = player.adds(&[("How many", "2")], 100.0, 100.0);
    let press = |player: &mut Player, name: &str| {
        let tool = player.tools().into_iter().rfind(|(_, tool)| tool.name == name).unwrap().1;
        player.send(Event::Use(tool.clone().into()));
        player.ui.workbench().upshot_of(&tool).cloned()
    };
    player.choose(&[first]).fills("Keep as a force", &[("Name", "Patrol")]);
    player.fills("Name and note", &[("Name", "Rifleman 2")]);
    assert!(press(&mut player, "Out of action").unwrap().unwrap_err().contains("is not saved"));
    assert_eq!(player.names().len(), 2);

    player.fills("Name and note", &[("Name", "Sgt Rock")]);
    press(&mut player, "Keep as a force");
    assert_eq!(player.uses("Patrol", &[]).at(400.0, 300.0).names()[2], "Sgt Rock 2");
}
