//! The verdict on a table, and using it.

use crate::bench::*;

/// It runs from the north edge to the south, and shuts off the east.
fn high_wall() -> Terrain {
    let mut wall = piece(TerrainKind::HighWall, (800.0, 305.0), 700, 10);
    wall.footprint.angle = Angle::degrees(90);
    wall
}

fn why(bench: &Bench) -> String {
    match bench.verdict() {
        Verdict::Unplayable { why, .. } => why,
        other => panic!("the verdict is {other:?}"),
    }
}

/// So many corners that the routes wait for a pause.
fn walled_maze() -> Bench {
    let mut maze = two_houses();
    let stub = |n: i32| piece(TerrainKind::HighWall, (f64::from(60 + n * 11), 60.0), 12, 5);
    maze.terrain.extend((0..60).map(stub).chain([high_wall()]));
    Bench::with(maze)
}

#[test]
fn trouble_is_shown_and_told_and_bars_the_table_until_it_is_mended() {
    let houses = [house("Farm", FARM), house("Mill", (300.0, 320.0)), house("Inn", MILL)];
    let mut bench = Bench::with(table(houses.into_iter().chain([high_wall()]).collect()));
    let overlap = "The Farm overlaps the Mill.".into();
    assert_eq!(
        bench.verdict(),
        Verdict::Unplayable { why: overlap, number: 1, count: 2, can_show: true }
    );
    assert_eq!(bench.labels(LabelKind::Fault).len(), 3);
    assert_eq!(bench.act(Action::Use), []);

    bench.act(Action::ShowTrouble);
    assert_eq!(bench.editor.desk().follow, Some(point((300.0, 320.0))));
    bench.press("Delete");
    assert_eq!(why(&bench), "The Farm cannot be reached from the east edge.");
    bench.press("p Delete");
    assert_eq!(bench.labels(LabelKind::Fault).len(), 0);
    let work = bench.stored().unwrap().clone();
    assert_eq!(bench.act(Action::Use), [Effect::SetUpGame(work)]);

    bench.act(Action::Open(SheetKind::New));
    bench.enter(Entry::Clear);
    assert!(why(&bench).contains("needs 2 to 16 buildings"));
}

#[test]
fn a_crowded_table_is_searched_for_routes_in_a_pause_and_never_in_a_drag() {
    let mut bench = walled_maze();
    assert!(matches!(bench.effects[..], [Effect::StartTimer(_)]));
    bench.carry(FARM, (250.0, 400.0));
    assert!(matches!(bench.send(Event::Paused)[..], [Effect::StartTimer(_)]));
    assert_eq!(bench.verdict(), Verdict::Checking);
    bench.input(Input::Cancel);
    bench.send(Event::Paused);
    assert!(why(&bench).contains("cannot be reached"));
}

#[test]
fn a_table_is_not_used_before_its_routes_are_checked() {
    let mut bench = walled_maze();
    assert_eq!(bench.verdict(), Verdict::Checking);
    assert_eq!(bench.act(Action::Use), []);
    assert!(why(&bench).contains("cannot be reached"));
}

#[test]
fn a_table_is_judged_with_the_nudge_that_is_still_held() {
    let mut bench = Bench::with(table(vec![house("Farm", FARM), house("Mill", (430.0, 300.0))]));
    assert_eq!(bench.verdict(), Verdict::Ready);
    bench.press("n");
    for _ in 0..8 {
        bench.key_down(key("ArrowRight"));
    }
    assert!(matches!(bench.act(Action::Use)[..], [Effect::KeepDraft(_)]));
    assert_eq!(why(&bench), "The Farm overlaps the Mill.");
}
