//! Details, size, new tables and keeping.

use sandtable::internal::games::TITLES;
use sandtable::internal::storage::TableNotKept;

use crate::bench::*;

fn rename(bench: &mut Bench, name: &str) {
    bench.act(Action::Open(SheetKind::Details));
    bench.enter(Entry::Name(name.into()));
    bench.enter(Entry::Apply);
}

fn fault(bench: &Bench) -> Option<&str> {
    match bench.editor.sheet().unwrap() {
        Sheet::Details(Details { fault, .. }) | Sheet::Keep(Keeping { fault, .. }) => {
            fault.as_deref()
        }
        other => panic!("{other:?} has no fault to show"),
    }
}

#[test]
fn names_are_never_blank_and_stop_at_40_characters() {
    let mut bench = Bench::village();
    bench.press("n");
    let longest = "李".repeat(40);
    for (typed, kept) in [("Zoë 李", "Zoë 李"), ("  ", "House"), (&longest, &longest)] {
        rename(&mut bench, typed);
        assert_eq!((bench.names()[0], bench.editor.sheet()), (kept, None));
    }
    rename(&mut bench, &"x".repeat(41));
    assert_eq!(fault(&bench), Some("A name has at most 40 characters, and this one has 41."));
    bench.enter(Entry::Name("Farm".into()));
    assert_eq!(fault(&bench), None);
}

#[test]
fn details_are_applied_whole_or_not_at_all() {
    let mut bench = Bench::village();
    bench.press("n Enter");
    bench.enter(Entry::Measure(Measure::Angle, "45°".into()));
    bench.enter(Entry::Measure(Measure::Width, "1e99".into()));
    for submit in [Entry::Apply, Entry::PlaceByTap] {
        bench.enter(submit);
        assert!(fault(&bench).unwrap().starts_with("“Width”: “1e99” is not one length"));
        bench.assert_unedited();
    }
    bench.enter(Entry::Measure(Measure::Width, "4½ in".into()));
    bench.enter(Entry::Apply);
    assert_eq!(bench.footprint(0).width, Length::tenths(1143));
    assert_eq!(bench.footprint(0).angle, Angle::degrees(45));
}

#[test]
fn a_smaller_table_says_what_becomes_of_its_pieces() {
    for (fate, left, told) in
        [(Strays::MoveIn, 2, "Moved 1 piece in"), (Strays::Delete, 1, "Deleted 1 piece")]
    {
        let mut bench = Bench::village();
        bench.act(Action::Open(SheetKind::Size));
        bench.enter(Entry::Width(HalfFeet(3)));
        let Some(Sheet::Size(sizing)) = bench.editor.sheet() else { panic!("it is still open") };
        assert_eq!(sizing.strays(bench.editor.desk().draft()), 1);
        bench.enter(Entry::Resize(fate));
        assert_eq!(bench.said(), format!("The table is 1.5 × 2 ft. {told}."));
        assert_eq!(bench.table().terrain.len(), left);
    }
}

#[test]
fn a_village_is_generated_at_the_tables_size_and_can_be_undone() {
    let large = Table { width: Length::feet(6), depth: Length::feet(4), ..two_houses() };
    let mut bench = Bench::with(large.clone());
    bench.act(Action::Open(SheetKind::New));
    bench.enter(Entry::Generate);
    assert_eq!((bench.table().width, bench.table().buildings().count()), (Length::feet(6), 6));
    assert_eq!(bench.verdict(), Verdict::Ready);
    bench.press("u");
    assert_eq!(*bench.table(), large);
}

#[test]
fn a_cramped_village_says_what_it_left_out() {
    let mut bench = Bench::with(Table::bare(Length::feet(1), Length::feet(1)));
    bench.act(Action::Open(SheetKind::New));
    bench.enter(Entry::Buildings(12));
    bench.enter(Entry::Generate);
    let built = bench.table().buildings().count();
    assert!(bench.said().contains(&format!("room for only {built} of the 12 buildings")));
}

#[test]
fn every_game_generates_a_table_of_its_own_sort() {
    for title in TITLES {
        let mut bench = Bench::of(title.id, setup(title.id).generated_table().cleared());
        bench.act(Action::Open(SheetKind::New));
        let asks_for_buildings = matches!(bench.editor.sheet(), Some(Sheet::New(Some(_))));
        assert_eq!(asks_for_buildings, ["house-clearing", "free-table"].contains(&title.id));
        bench.enter(Entry::Generate);
        assert!(title.suits(&bench.stored().unwrap().table), "{}", title.id);
    }
}

#[test]
fn generating_again_gives_another_table_or_says_that_it_cannot() {
    for (game, told) in [
        ("house-clearing", "A new table. Undo brings back the old one."),
        ("rearguard", "That is the table you have already."),
    ] {
        let mut bench = Bench::of(game, table(Vec::new()));
        for _ in 0..2 {
            bench.act(Action::Open(SheetKind::New));
            bench.enter(Entry::Generate);
        }
        assert_eq!(bench.said(), told);
    }
}

#[test]
fn keep_replaces_no_table_unasked() {
    let hamlet = |table| KeptTable { name: "Hamlet".into(), table };
    for (entry, name) in [
        (Entry::Keep(Vec::new()), "Hamlet"),
        (Entry::Keep(vec![hamlet(two_houses())]), "Hamlet"),
        (Entry::Keep(vec![hamlet(table(Vec::new()))]), "Hamlet (2)"),
        (Entry::Replace, "Hamlet"),
    ] {
        let mut bench = Bench::village();
        bench.act(Action::Open(SheetKind::Keep));
        bench.enter(Entry::Name(" Hamlet ".into()));
        let kept = KeptTable { name: name.into(), table: two_houses() };
        assert_eq!(bench.enter(entry), [Effect::Shelve(kept.clone())]);
        assert_eq!(bench.enter(Entry::Shelved(Ok(name.into()))), [Effect::KeepDraft(kept)]);
        assert_eq!((bench.said(), bench.editor.sheet()), (format!("Kept as “{name}”."), None));
    }
}

#[test]
fn a_table_that_could_not_be_kept_stays_nameless() {
    let mut bench = Bench::village();
    bench.act(Action::Open(SheetKind::Keep));
    bench.enter(Entry::Name("Hamlet".into()));
    assert_eq!(bench.enter(Entry::Shelved(Err(TableNotKept::Full))), []);
    assert!(fault(&bench).is_some());
    assert_eq!(bench.editor.desk().name, "");
}
