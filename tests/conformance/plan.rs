//! A table plan says where things start, at a real table as on screen, and gives nothing away.

use sandtable::internal::board::Side;
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::geometry::{Length, Point, Table, Units};
use sandtable::internal::interaction::Bounds;
use sandtable::internal::interaction::plan::{Lettering, TablePlan};
use sandtable::internal::rulebook::{Bot, Extent, Next};

use crate::games::{TITLES, every_option};

fn start(id: &str, mode: Mode, options: &[(&str, &str)]) -> Game {
    let mut setup = Setup { mode, ..Setup::new(id, Seed(5), &TITLES).unwrap() };
    options.iter().for_each(|(key, value)| setup.set(key, value).unwrap());
    Game::start(setup, MatchId(1)).unwrap()
}

fn landmarks(plan: &TablePlan) -> Vec<String> {
    let words = |extent| plan.in_words(extent, Units::Inches);
    plan.landmarks.iter().map(|it| format!("{}: {}", it.name, words(it.extent))).collect()
}

fn at_a_real_table(id: &str, options: &[(&str, &str)]) -> TablePlan {
    TablePlan::of(&start(id, Mode::Umpire, options))
}

#[test]
fn it_is_the_same_before_a_game_on_screen_and_at_a_real_table() {
    for case in every_option() {
        let plan = TablePlan::of(&case.start());
        let umpired = Game::start(Setup { mode: Mode::Umpire, ..case.setup.clone() }, MatchId(1));
        assert_eq!(TablePlan::of(&umpired.unwrap()), plan, "{case}");
        assert_eq!(TablePlan::before(&case.setup, &plan.table), plan, "{case}");
        assert!(plan.figures.iter().all(|(figure, _)| !figure.concealed), "{case}");
        assert!(plan.landmarks.iter().all(|it| !plan.outline(it.extent).is_empty()), "{case}");
    }
}

#[test]
fn it_shows_the_start_however_far_the_game_has_got() {
    for id in ["house-clearing", "firefight", "krip-to-pril", "rearguard"] {
        let mut game = start(id, Mode::Screen, &[]);
        let at_the_start = TablePlan::of(&game);
        while game.next() != Next::Over && game.orders_given() < 30 {
            game.play(game.suggest(Bot::Default).unwrap()).unwrap();
        }
        assert_eq!(TablePlan::of(&game), at_the_start, "{id}");
    }
}

#[test]
fn a_squad_that_waits_off_the_table_has_its_entry_edge() {
    let plan = at_a_real_table("house-clearing", &[]);
    assert_eq!(landmarks(&plan), ["Entry for the squad: the west edge"]);
}

#[test]
fn a_hidden_defender_has_half_the_table_and_no_man_on_it() {
    for side in ["allies", "germans"] {
        let plan = at_a_real_table("firefight", &[("scenario", "attack"), ("side", side)]);
        let grounds = [
            "The Allies start: within 8 in of the west edge",
            "The Germans hide: within 18 in of the east edge",
        ];
        assert_eq!(landmarks(&plan), grounds);
        assert_eq!(plan.figures, []);
    }
}

#[test]
fn a_scenario_has_its_objective() {
    let of = |scenario| at_a_real_table("firefight", &[("scenario", scenario)]);
    assert_eq!(landmarks(&of("centre"))[2], "The centre: within 4 in of 18 in east, 12 in south");
    assert_eq!(landmarks(&of("breakthrough"))[2], "Way out: within 4 in of the east edge");
    assert_eq!(landmarks(&of("wounded"))[2], "Aid post: within 4 in of the west edge");
    assert_eq!([of("wounded").figures.len(), of("officer").figures.len()], [2, 1]);
}

#[test]
fn the_baggage_and_every_unit_have_their_places() {
    let rearguard = at_a_real_table("rearguard", &[]);
    let names = rearguard.figures.iter().map(|(figure, _)| figure.name.to_string());
    assert!(names.eq((1..=12).map(|number| format!("Baggage {number}"))));
    assert_eq!(
        landmarks(&rearguard),
        ["Fugitives and pursuers come on: the north edge", "Way out: the bridge"]
    );

    let krip = at_a_real_table("krip-to-pril", &[("side", "british")]);
    let (germans, british): (Vec<_>, Vec<_>) =
        krip.figures.iter().partition(|(unit, _)| unit.side == Side::Blue);
    assert_eq!([germans.len(), british.len()], [8, 7]);
    assert!(germans.iter().all(|(_, at)| at.y == Length::inches(6)));
    assert_eq!(landmarks(&krip)[2..], ["Objective: Krip", "Objective: Pril"]);
}

#[test]
fn a_campaigns_plan_is_of_the_battle_in_hand() {
    let mut game = start("kokoda", Mode::Screen, &[("weeks", "3")]);
    let mut battles = Vec::new();
    while game.next() != Next::Over {
        let is_unplanned = battles.last() != Some(game.board().table());
        let men: Vec<_> =
            game.board().figures().iter().filter(|it| it.place.point().is_some()).collect();
        if is_unplanned && !men.is_empty() {
            let plan = TablePlan::of(&game);
            assert_eq!(&plan.table, game.board().table());
            let map = plan.table.hexes.as_ref().unwrap();
            for man in men {
                let hex = map.hex_at(man.place.point().unwrap()).unwrap();
                let ground = plan.landmarks.iter().find(|it| it.side == Some(man.side)).unwrap();
                let outline = plan.outline(ground.extent).concat();
                let bounds = Bounds::of(outline.iter().map(|corner| corner.in_mm()));
                assert!(bounds.holds(Bounds::of([hex.centre().in_mm()])), "{man:?}: {ground:?}");
                if let Extent::HexesRound { centre, .. } = ground.extent {
                    assert!(hex.range(centre) <= 3);
                }
            }
            battles.push(plan.table);
        }
        game.play(game.suggest(Bot::Default).unwrap()).unwrap();
    }
    assert_eq!(battles.len(), 3);
}

#[test]
fn a_table_that_cannot_be_played_on_still_has_a_plan() {
    let bare = Table::bare(Length::feet(3), Length::feet(2));
    let plan = TablePlan::before(start("rearguard", Mode::Screen, &[]).setup(), &bare);
    assert_eq!((plan.table, plan.landmarks), (bare, Vec::new()));
}

#[test]
fn captions_for_one_corner_keep_on_the_table_and_off_each_other() {
    let mut lettering = Lettering::on(&Table::bare(Length::feet(3), Length::feet(2)));
    for number in 10..20 {
        lettering.write(number.to_string(), Point::default(), Bounds::default());
    }
    let (captions, table) = (lettering.captions, Bounds::of([(0.0, 0.0), (914.4, 609.6)]));
    assert_eq!(captions.len(), 10);
    for (at, caption) in captions.iter().enumerate() {
        assert!(table.holds(caption.bounds));
        assert!(!captions[..at].iter().any(|it| it.bounds.overlaps(caption.bounds)));
        assert_eq!(caption.stem.is_some(), at > 0);
    }
}
