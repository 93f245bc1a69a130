//! Links, the report, and the kept save.

use sandtable::internal::games::TITLES;
use sandtable::internal::report::Report;
use sandtable::internal::storage::{MemoryStore, Shelf, position_link, read_save};

use crate::playing::Playing;
use crate::scenario::start;

/// The longest link to a position late in each campaign that lasts into week 13.
fn longest_links(vehicles: &str) -> impl Iterator<Item = usize> {
    (1..).filter_map(move |seed| {
        let mut longest = None;
        start(seed, &[("vehicles", vehicles)]).until(|game| {
            let week = game.0.board().chapter().map(|chapter| chapter.name.as_str());
            if week == Some("Week 13") {
                longest = longest.max(Some(
                    position_link(&game.0, "https://example.github.io/sandtable/").len(),
                ));
            }
            false
        });
        longest
    })
}

#[test]
fn every_position_in_the_last_week_fits_a_link() {
    for vehicles in ["off", "on"] {
        let lengths: Vec<usize> = longest_links(vehicles).take(2).collect();
        assert!(lengths.iter().all(|&length| length <= 2000), "vehicles {vehicles}: {lengths:?}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn print_the_figures_for_links() {
    for vehicles in ["off", "on"] {
        println!("Vehicles {vehicles}: {:?}", longest_links(vehicles).take(20).max());
    }
}

fn kept() -> Playing {
    Playing(read_save(include_str!("../samples/format-1/kokoda/later-week.json"), TITLES).unwrap())
}

#[test]
fn the_kept_save_opens_and_plays_on() {
    assert_eq!(kept().0.scene().progress[0], "Week 2, turn 3 of 14");
    assert!(kept().until(|_| false).0.verdict().is_some());
}

#[test]
fn the_report_is_a_diary_of_the_weeks() {
    let report = Report::of(&kept().0).to_markdown();
    assert!(report.contains("**Week 1.** The Australians attack at Isurava"), "{report}");
    assert!(report.contains("**Week 2.**"));
}

#[test]
fn a_battle_handed_to_the_bot_does_not_count_in_the_service_record() {
    let game = crate::scenario::start(2, &[("mission", "2")]).give("begin").give("hand-over");
    let shelf = Shelf::new(MemoryStore::default(), TITLES);
    shelf.keep(&game.0, None, 1).unwrap();
    let [line] = &shelf.service_record().lines[..] else { panic!("the battle is unfinished") };
    assert!(line.orders == 2 && line.orders_by_bot > 10 && !line.was_commanded(), "{line:?}");
}
