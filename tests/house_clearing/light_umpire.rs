//! The light umpire: the player reports, and the article's four sections do the rest.

use sandtable::internal::board::{FigureId, Place};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Draft, Form, Game, MatchId, Sequel, sentences};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::house_clearing::pieces::{ENTERED, HIDING, RUNNING, SEARCHES};
use sandtable::internal::geometry::TerrainId;
use sandtable::internal::referee::{Answer, QuestionKind};
use sandtable::internal::rulebook::{Order, Target, Verb};
use sandtable::internal::storage::read_address;

const FIRST: TerrainId = TerrainId(0);
const SECOND: TerrainId = TerrainId(1);
const ENEMY: FigureId = FigureId(6);

fn start(seed: u64, more: &str) -> Game {
    let address = format!("house-clearing?mode=umpire&detail=light{more}");
    Game::start(read_address(&address, Seed(seed), TITLES).unwrap(), MatchId(1)).unwrap()
}

fn give(game: &mut Game, verb: &'static str, men: &[u16], target: Target) {
    let men: Vec<_> = men.iter().copied().map(FigureId).collect();
    game.play(Order::new(Verb(verb.into()), &men, target)).unwrap();
}

fn report(mut game: Game, verbs: &[(&'static str, TerrainId)]) -> Option<Game> {
    for &(verb, building) in verbs {
        (game.board().figures().len() == 6).then_some(())?;
        give(&mut game, verb, &[], Target::Terrain(building));
    }
    Some(game)
}

/// The first game in which these reports are made, and something is then so.
fn first_where(
    more: &str,
    verbs: &[(&'static str, TerrainId)],
    is_so: impl Fn(&Game) -> bool,
) -> Game {
    (0..2000).filter_map(|seed| report(start(seed, more), verbs)).find(is_so).unwrap()
}

fn is_quiet(game: &Game) -> bool {
    game.board().figures().len() == 6
}

/// The rules under which dice were rolled, after the pile was made.
fn rolls(game: &Game) -> Vec<&str> {
    game.log().filter(|entry| entry.throw.is_some()).map(|entry| &*entry.rule).skip(1).collect()
}

#[test]
fn going_in_rolls_once_for_coming_near_and_for_the_first_two_men() {
    let game = first_where("", &[("report-entry", FIRST)], is_quiet);
    assert_eq!(rolls(&game), ["approach", "entering", "entering"]);
    assert!(game.board().has(FIRST, ENTERED) && game.question().is_none());
    assert!(game.board().figures().iter().all(|man| man.place == Place::In(FIRST)));
    assert_eq!(game.instructions(), [], "he is not told to make his own moves");

    let game = first_where("", &[("report-approach", FIRST), ("report-entry", FIRST)], is_quiet);
    assert_eq!(rolls(&game), ["approach", "entering", "entering"], "one approach roll a turn");
}

#[test]
fn a_report_that_needs_another_turn_gets_one() {
    let game = first_where("", &[("report-approach", FIRST), ("report-approach", FIRST)], is_quiet);
    assert_eq!((rolls(&game), game.board().turn()), (vec!["approach"; 2], 2));

    // Coming out and going in are separate actions, and the last man out rolls Section 4.
    let game = first_where("", &[("report-entry", FIRST), ("report-entry", SECOND)], is_quiet);
    assert_eq!(rolls(&game)[3..], ["leaving", "approach", "entering", "entering"]);
    assert_eq!(game.board().turn(), 4);
}

#[test]
fn only_those_who_went_in_search_and_not_in_the_same_turn() {
    let mut games = (0..).map(|seed| start(seed, "")).map(|mut game| {
        give(&mut game, "report-entry", &[1, 2, 3], Target::Terrain(FIRST));
        game
    });
    let mut game = games.find(is_quiet).unwrap();
    give(&mut game, "report-search", &[], Target::Terrain(FIRST));
    let search = game.log().find(|entry| entry.rule == "searching").unwrap();
    assert!(search.title.starts_with("Reed, Novak and Ortiz search"));
    assert_eq!(search.modifiers.iter().find(|it| it.name == "Extra men").unwrap().value, 2);
    assert_eq!((game.board().turn(), game.board().count(FIRST, SEARCHES)), (2, 1));
}

fn fired_on_by_a_rifleman(more: &str) -> Game {
    first_where(more, &[("report-approach", FIRST)], |game| {
        let form = game.form(&Draft::new());
        form.is_some_and(|form| form.heading == "Rifleman A fires at Hale")
    })
}

fn with(game: &Game, settings: &[(&str, usize)]) -> Form {
    let mut draft = Draft::new();
    for &(label, pick) in settings {
        let switches = game.form(&draft).unwrap().switches;
        let switch = switches.iter().find(|switch| switch.label == label).expect(label);
        draft.push((switch.question.query().unwrap().clone(), vec![pick]));
    }
    game.form(&draft).unwrap()
}

#[test]
fn a_shot_is_one_screen_whose_number_follows_its_switches() {
    let mut game = fired_on_by_a_rifleman("");
    let needs = |settings: &[_]| with(&game, settings).question().unwrap().needs.clone();
    assert_eq!(needs(&[]), "Needs 8", "rifle 7, target cautious 1");
    assert_eq!(needs(&[("Target’s pace", 0)]), "Needs 7");
    assert_eq!(needs(&[("Range", 1), ("Target in cover", 0)]), "Needs 11");
    let hopeless = with(&game, &[("Range", 2), ("Target in cover", 0)]);
    assert_eq!(
        hopeless.sequel,
        Sequel::Nothing("Rifleman A fires at Hale: no roll could matter".into())
    );

    let form = with(&game, &[("Nearest", 2)]);
    assert_eq!(form.heading, "Rifleman A fires at Novak");
    game.answer(form.answer(Some(Answer::Face(8)))).unwrap();
    assert!(sentences(&game.instructions(), game.board()).contains(&"Lay Novak down.".into()));
}

#[test]
fn the_player_says_who_fires() {
    let mut game = fired_on_by_a_rifleman("");
    while game.question().is_some() {
        let form = game.form(&Draft::new());
        game.answer(form.map_or(Answer::Face(1), |it| it.answer(Some(Answer::Face(1))))).unwrap();
    }
    give(&mut game, "fire", &[1, 3], Target::Figure(ENEMY));
    let needs = |who| with(&game, &[("Who", who)]).question().unwrap().needs.clone();
    assert_eq!([needs(0), needs(1)], ["Needs 9", "Needs 6"], "a rifle and an LMG, at a window");
}

#[test]
fn one_who_fights_it_out_himself_says_only_who_is_down() {
    let mut game = fired_on_by_a_rifleman("&combat=own");
    let form = with(&game, &[]);
    let question = form.question().unwrap();
    let choices: Vec<_> = question.choices.iter().map(|choice| &*choice.label).collect();
    assert_eq!((&question.kind, choices), (&QuestionKind::Casualties, vec!["Hale", "Rifleman A"]));
    game.answer(form.answer(Some(Answer::Picks(vec![1])))).unwrap();
    assert!(game.board()[ENEMY].removed && !game.board()[FigureId(0)].removed);
    assert_eq!(rolls(&game), ["approach"]);
}

#[test]
fn a_wanted_officer_whom_he_beats_by_his_own_rules_is_taken_alive() {
    let is_rushing_him = |game: &Game| {
        game.question().is_some_and(|question| question.detail.ends_with("goes for Officer A"))
    };
    let storm = [("report-storm", FIRST)];
    let mut game = first_where("&mission=officer&combat=own", &storm, is_rushing_him);
    let choices = &game.question().unwrap().choices;
    let officer = choices.iter().position(|choice| choice.label.starts_with("Officer")).unwrap();
    game.answer(Answer::Picks(vec![officer])).unwrap();
    assert_eq!(game.verdict().unwrap().headline, "Victory: the officer is taken alive");
}

#[test]
fn he_can_take_up_his_own_rules_with_a_shot_on_the_screen_and_drop_them_again() {
    let mut game = fired_on_by_a_rifleman("");
    let by_the_rules = with(&game, &[]);
    game.fight_it_out(true).unwrap();
    assert_eq!(with(&game, &[]).question().unwrap().kind, QuestionKind::Casualties);
    game.fight_it_out(false).unwrap();
    assert_eq!(with(&game, &[]), by_the_rules);
}

#[test]
fn a_covering_man_fires_at_a_runner_who_is_said_to_reach_his_building() {
    let is_running = |game: &Game| {
        game.question().is_none()
            && game.board().figures().len() == 7
            && game.board().has(ENEMY, RUNNING)
    };
    let mut game = first_where("&rules=field", &[("report-storm", FIRST)], is_running);
    give(&mut game, "cover", &[3], Target::Terrain(SECOND));
    give(&mut game, "report-arrival", &[ENEMY.0], Target::Terrain(SECOND));
    assert!(game.question().unwrap().detail.starts_with("Ortiz has him covered"));
}

#[test]
fn a_runner_runs_until_the_player_says_where_he_got_to() {
    let verbs = [("report-entry", FIRST), ("report-search", FIRST)];
    let mut game = first_where("", &verbs, |game| {
        game.board().figures().len() == 7 && game.board().has(ENEMY, RUNNING)
    });
    let told = sentences(&game.instructions(), game.board()).concat();
    assert!(told.contains("10 cm towards the nearest building without your men"), "{told}");
    give(&mut game, "report-arrival", &[ENEMY.0], Target::Terrain(SECOND));
    assert!(game.board().has(ENEMY, HIDING) && game.board()[ENEMY].place == Place::In(SECOND));
}

#[test]
fn the_player_is_told_who_has_not_gone_in_when_the_first_man_meets_an_enemy() {
    let mut game = first_where("&combat=own", &[("report-entry", FIRST)], |game| {
        game.question().is_some()
            && game.board()[FigureId(0)].place == Place::In(FIRST)
            && game.board()[FigureId(1)].place != Place::In(FIRST)
    });
    game.answer(Answer::Picks(Vec::new())).unwrap();
    let told = sentences(&game.instructions(), game.board());
    assert_eq!(told, ["Contact: leave Reed, Novak, Ortiz, Finch and Adler outside for now."]);
}
