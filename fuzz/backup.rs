//! Backups, and so every kind of value that the shelf stores.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sandtable::internal::board::{Bearer, Pictured, Side, Uniform};
use sandtable::internal::chance::{Random, Seed};
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::games::{TITLES, free_table, house_clearing};
use sandtable::internal::rulebook::KeptOrder;
use sandtable::internal::storage::{
    Backup, Date, Enclosures, KeptTable, MemoryStore, RuleSet, Shelf,
};
use sandtable_fuzz::making::{self, use_a_tool};
use sandtable_fuzz::mixing::any_rules;
use sandtable_fuzz::{mutator, play_on, random_for, start};

const TODAY: Date = Date { year: 2027, month: 1, day: 31 };

fn free_table() -> Game {
    Game::start(Setup::standard(&free_table::TITLE, Seed(1)), MatchId(1)).unwrap()
}

/// A few things at a time, so that an edit is as likely to meet a small one as a game.
fn make(random: &mut Random) -> String {
    let shelf = Shelf::new(MemoryStore::default(), TITLES);
    for _ in 0..2 {
        let setup = making::setup(random);
        let (title, table) = (setup.title, setup.generated_table());
        let rule_set = RuleSet { rules: any_rules(title, random), ..RuleSet::as_printed(title) };
        let kept = KeptTable { name: "The mill".into(), table };
        match random.below(10) {
            0 => _ = shelf.keep_settings(&shelf.settings()),
            1 => _ = shelf.keep_table(&kept),
            2 => _ = shelf.keep_rule_set(&rule_set),
            3 => shelf.keep_draft("sandtable.desk.rules", &rule_set.to_json(), None),
            4 => _ = shelf.start_daily(&house_clearing::TITLE, TODAY, MatchId(1)),
            5 => {
                shelf.keep_name(title, Bearer::Figure(Side::Blue, 0), "Ann");
                let second = Pictured { side: Side::Blue, rank: 1, uniform: Uniform::British };
                shelf.keep_token(title, second, making::album().ids().pop());
            }
            6 => shelf.change_real_table(title, |real| real.note_start(&kept.table, &setup)),
            7 => {
                if let Some(order) = use_a_tool(&mut free_table(), random) {
                    let (kind, name) = ("force".into(), kept.name);
                    let kept = KeptOrder { kind, name, order, needs_a_point: true };
                    shelf.keep_order(&free_table::TITLE, &kept).ok();
                }
            }
            _ => _ = shelf.keep(&making::game(random), None, 1),
        }
    }
    shelf.backup_with(&making::album())
}

mutator!(make);

fn look_through(shelf: &Shelf<MemoryStore>, random: &mut Random) {
    shelf.settings();
    shelf.daily_try(TODAY);
    let record = shelf.service_record();
    record.medals();
    record.commanded().for_each(|line| drop(line.score_in_words(making::any_title(random))));
    for kept in shelf.tables() {
        let title = making::any_title(random);
        start(Setup { table: Some(kept.table), ..Setup::standard(title, Seed(1)) }, random);
    }
    for kept in shelf.kept_orders(&free_table::TITLE) {
        free_table().play(kept.order).ok();
    }
    for title in TITLES {
        shelf.rule_sets(title);
        let standard = Setup::standard(title, Seed(1));
        let (mut setup, real) = (shelf.with_names(standard.clone()), shelf.real_table(title));
        if !real.is_standard() {
            real.impose_on(&mut setup);
            (setup.mode, setup.table) = (Mode::Umpire, real.described(&setup));
        }
        if setup != standard {
            shelf.form_address(&setup);
            start(setup, random);
        }
    }
    for game in shelf.list().into_iter().filter_map(|listing| shelf.open(listing.id)?.ok()) {
        shelf.daily_result(&game);
        record.best_besides(&game);
        shelf.keep(&game, shelf.revision(game.id()), 2).ok();
        play_on(game, random);
    }
}

fuzz_target!(|text: &str| {
    let Ok(backup) = Backup::from_json(text, TITLES) else { return };
    let (shelf, album) = (Shelf::new(MemoryStore::default(), TITLES), Enclosures::of(text).album);
    // The second time, everything meets its like.
    shelf.restore(&backup);
    shelf.restore(&backup);
    shelf.pictures_to_discard(&album.ids(), 2);
    shelf.backup_with(&album);
    // Restoring mends some values, which a browser may hold as they were.
    let mut random = random_for(text);
    look_through(if random.chance(50) { &shelf } else { &backup.0 }, &mut random);
});
