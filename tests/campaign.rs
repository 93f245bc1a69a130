//! Chapters, rosters and charts, on a board that belongs to no game.

use std::num::NonZeroU8;

use sandtable::internal::engine::campaign::*;
use sandtable::internal::rulebook::prelude::*;

pieces! {
    markers {
        HUNGRY = marker("hungry", "Hungry");
        DECORATED = marker("decorated", "Decorated");
    }
    record {
        JOINED: Joined = "joined";
        KILLED: Option<NonZeroU8> = "killed";
        POSTED: Option<NonZeroU8> = "posted";
        SHOTS: i16 = "shots";
        FIRST_NERVE: i16 = "first-nerve";
        NERVE_AFTER: i16 [10] = "nerve-after";
    }
}

const ROSTER: Roster = Roster {
    is_a_man: |figure| figure.model != Model::TRUCK,
    struck_off: &[KILLED, POSTED],
    passing_markers: &[HUNGRY],
    passing_counters: &[SHOTS.counter],
    ..Roster::new(&["Reed", "Hale", "Novak"], &[])
};
const CHART: Chart = Chart { joined: JOINED, first: FIRST_NERVE, after: NERVE_AFTER, length: 3 };

fn table(feet: i32) -> Table {
    Table::bare(Length::feet(feet), Length::feet(2))
}

/// With so many blue men in camp.
fn camp<const MEN: usize>() -> (Referee<'static>, [FigureId; MEN]) {
    let board = Board::new(Ground::new(table(3)).into(), &PIECES);
    let random = Random::new(Seed(1), Stream::Layout);
    let mut referee = Referee::new(board, random, Dice::default(), &Geometry);
    let men = [(); MEN].map(|()| ROSTER.enlist(&mut referee, Side::Blue, "Rifle", Model::RIFLE));
    (referee, men)
}

fn send_out(referee: &mut Referee, figures: &[FigureId]) {
    figures.iter().for_each(|&figure| referee.shift(figure, Place::Unmeasured, Vec::new()));
}

#[test]
fn a_chapter_counts_its_turns_afresh() {
    let (mut referee, []) = camp();
    referee.record(Fact::TurnBegan(7));
    open_chapter(&mut referee, "Day", 2);
    let board = referee.finish().board;
    assert_eq!(Chapter::turn_name(board.chapter(), "Turn", 8), "Day 2, turn 1");
}

#[test]
fn names_are_given_in_order_to_men_only_and_never_run_out() {
    let (mut referee, [reed, hale]) = camp();
    strike_off(&mut referee, hale, KILLED, 1);
    ROSTER.add(&mut referee, Side::Blue, "Blitz", "Truck", Model::TRUCK);
    let [novak, another, nameless] = [Side::Blue, Side::Blue, Side::Red]
        .map(|side| ROSTER.enlist(&mut referee, side, "Scout", Model::RIFLE));
    let names = referee.seen_in_full().each_name(&[reed, hale, novak, another, nameless]);
    assert_eq!(names, ["Reed", "Hale", "Novak", "Reed", "Scout"]);
}

#[test]
fn the_roster_tells_who_is_where() {
    let (mut referee, [up, down, resting, posted]) = camp();
    let truck = ROSTER.add(&mut referee, Side::Blue, "Blitz", "Truck", Model::TRUCK);
    send_out(&mut referee, &[up, down, truck]);
    referee.record(Fact::Removed(down));
    strike_off(&mut referee, posted, POSTED, 4);

    let seen = &referee.seen_in_full();
    assert_eq!(ROSTER.served(seen, Side::Blue), [up, down, resting, posted]);
    assert_eq!(ROSTER.on_strength(seen, Side::Blue), [up, down, resting]);
    assert_eq!(fielded(seen, Side::Blue), [up, down, truck]);
    assert_eq!(standing(seen, Side::Blue), [up, truck]);
    assert_eq!([KILLED, POSTED].map(|how| seen.get(posted, how)), [None, NonZeroU8::new(4)]);
    assert_eq!(ROSTER.served(seen, Side::Red), []);
}

#[test]
fn back_in_camp_the_fallen_who_lived_get_up_and_what_passes_is_gone() {
    let (mut referee, [up, down, dead, resting]) = camp();
    let truck = ROSTER.add(&mut referee, Side::Blue, "Blitz", "Truck", Model::TRUCK);
    send_out(&mut referee, &[up, down, dead, truck]);
    [down, dead].into_iter().for_each(|man| referee.record(Fact::Removed(man)));
    strike_off(&mut referee, dead, KILLED, 1);
    referee.set(up, SHOTS, 5);
    referee.mark(up, DECORATED);
    referee.mark(resting, HUNGRY);

    let mut seen_to = Vec::new();
    ROSTER.return_to_camp(&mut referee, |_| table(4), |_, man, out| seen_to.push((man, out)));
    assert_eq!(seen_to, [(up, true), (down, true), (resting, false)]);

    let seen = &referee.seen_in_full();
    assert_eq!(seen.table().width, Length::feet(4));
    assert_eq!(fielded(seen, Side::Blue), []);
    assert_eq!(Vec::from_iter(seen.fallen(Side::Blue)), [dead]);
    assert_eq!(seen.get(up, SHOTS), 0);
    assert!(seen.has(up, DECORATED) && !seen.has(resting, HUNGRY));
}

#[test]
fn a_chart_begins_when_a_man_joins_and_keeps_only_the_latest() {
    let (mut referee, [man]) = camp();
    let read = |referee: &Referee, chapter| CHART.read(&referee.seen_in_full(), man, chapter);
    referee.set(man, JOINED, Joined(3));
    referee.set(man, FIRST_NERVE, 20);
    assert_eq!(read(&referee, 3), [20]);

    CHART.write(&mut referee, man, 3, 17);
    CHART.write(&mut referee, man, 4, 12);
    assert_eq!(read(&referee, 5), [20, 17, 12]);

    CHART.write(&mut referee, man, 5, 9);
    CHART.write(&mut referee, man, 6, 14);
    assert_eq!(read(&referee, 7), [12, 9, 14]);
    assert_eq!(referee.seen_in_full().get(man, NERVE_AFTER.at(3)), 0);

    CHART.erase(&mut referee, man, 7);
    let board = referee.finish().board;
    assert_eq!(Vec::from_iter(board.counters(man.into())), [(JOINED.counter, 2)]);
}

#[test]
fn any_count_in_a_save_reads_as_some_chapter() {
    let counts = [i16::MIN, 0, 1, i16::MAX];
    assert_eq!(counts.map(Joined::from_count), [1, 1, 2, 255].map(Joined));
    assert_eq!(counts.map(Option::from_count), [0, 0, 1, 255].map(NonZeroU8::new));
}
